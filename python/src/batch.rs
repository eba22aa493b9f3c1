//! A batch on this machine's threads. The calling thread gives up the GIL, and takes it back for a
//! moment at each event, to report progress and to let Python handle Ctrl-C.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use arc_evolve::batch::{self, Event};
use arc_evolve::cli::SearchFlags;
use pyo3::prelude::*;

use crate::errors;
use crate::result::TaskResult;
use crate::task::TaskSet;

/// How to run a batch. A total time counts from the moment that this is made.
#[pyclass(module = "arc_evolve._native", frozen)]
pub struct Options(pub batch::Options);

#[pymethods]
impl Options {
    #[new]
    #[pyo3(signature = (flags, out = None, submission = None, warm_start = None))]
    fn new(
        flags: Vec<String>,
        out: Option<PathBuf>,
        submission: Option<PathBuf>,
        warm_start: Option<PathBuf>,
    ) -> PyResult<Self> {
        let search = SearchFlags::parse(flags).map_err(errors::of_flags)?;
        Ok(Self(batch::Options { out, submission, warm_start, ..search.options() }))
    }
}

/// Solves the tasks. An exception from a signal handler or from `progress` ends the searches, and
/// is raised once their results are written.
#[pyfunction]
pub fn run(
    py: Python,
    tasks: &TaskSet,
    options: &Options,
    progress: Py<PyAny>,
) -> PyResult<Vec<TaskResult>> {
    let interrupt = AtomicBool::new(false);
    let mut raised = None;
    let mut observe = |event: Event| {
        if raised.is_none() {
            raised = Python::attach(|py| report(progress.bind(py), event)).err();
            interrupt.store(raised.is_some(), Ordering::Relaxed);
        }
    };
    let records = py
        .detach(|| batch::run(&tasks.0, &options.0, &arc_evolve::solve, &interrupt, &mut observe));
    let records = records.map_err(errors::of_batch)?;
    raised.map_or_else(|| Ok(records.into_iter().map(TaskResult).collect()), Err)
}

fn report(progress: &Bound<PyAny>, event: Event) -> PyResult<()> {
    match event {
        Event::Pass { tasks, .. } => _ = progress.call_method1("begin", (tasks,))?,
        Event::Searched(record) => {
            _ = progress.call_method1("advance", (TaskResult(record.clone()),))?
        }
        Event::Resumed(_) | Event::Waiting => {}
    }
    progress.py().check_signals()
}
