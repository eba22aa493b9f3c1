//! A batch on other machines: the library's dispatcher, with its orders and outcomes as text that
//! any cluster can carry.

use arc_evolve::batch::dispatch::{self, Order};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::batch::Options;
use crate::convert::{decode, encode};
use crate::errors;
use crate::result::TaskResult;
use crate::task::TaskSet;

/// Holds the output folder until `finish` is called.
#[pyclass(module = "arc_evolve._native")]
pub struct Dispatcher(Option<dispatch::Dispatcher>);

#[pymethods]
impl Dispatcher {
    #[new]
    fn new(py: Python, tasks: &TaskSet, options: &Options) -> PyResult<Self> {
        let dispatcher = py.detach(|| dispatch::Dispatcher::open(&tasks.0, &options.0));
        Ok(Self(Some(dispatcher.map_err(errors::of_file)?)))
    }

    fn orders(&mut self) -> PyResult<usize> {
        Ok(self.open()?.orders())
    }

    fn order(&mut self, number: usize) -> PyResult<String> {
        Ok(encode(&self.open()?.order(number)))
    }

    fn receive(&mut self, number: usize, outcome: &str) -> PyResult<TaskResult> {
        Ok(TaskResult(self.open()?.receive(number, decode(outcome)?)))
    }

    fn fail(&mut self, number: usize, cause: String) -> PyResult<TaskResult> {
        Ok(TaskResult(self.open()?.receive(number, Err(cause))))
    }

    fn checkpoint_if_due(&mut self, py: Python) -> PyResult<()> {
        let dispatcher = self.open()?;
        py.detach(|| dispatcher.checkpoint_if_due()).map_err(errors::of_file)
    }

    fn finish(&mut self, py: Python, interrupted: bool) -> PyResult<Vec<TaskResult>> {
        let dispatcher = self.0.take().ok_or_else(finished)?;
        let records = py.detach(|| dispatcher.finish(interrupted)).map_err(errors::of_file)?;
        Ok(records.into_iter().map(TaskResult).collect())
    }
}

impl Dispatcher {
    fn open(&mut self) -> PyResult<&mut dispatch::Dispatcher> {
        self.0.as_mut().ok_or_else(finished)
    }
}

fn finished() -> PyErr {
    PyRuntimeError::new_err("the batch is finished")
}

/// Searches as an order says, and returns the outcome for `Dispatcher.receive`.
#[pyfunction]
pub fn carry_out(py: Python, order: &str) -> PyResult<String> {
    let order: Order = decode(order)?;
    Ok(encode(&py.detach(|| order.carry_out(&arc_evolve::solve))))
}
