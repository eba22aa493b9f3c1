//! Tasks: the public `Task`, and the private `TaskSet` that a batch runs on.

use std::path::PathBuf;

use arc_evolve::FullTask;
use arc_evolve::formats::counted;
use arc_evolve::report::{Picture, Sheet};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{Pickled, Rows, data_of, decode, json_of, pickled, rows};
use crate::errors::{self, invalid};

/// A puzzle: `train` holds `(input, output)` pairs, `test` the inputs to answer, and `answers`
/// their outputs if those are known. A grid is a list of rows or an array.
#[pyclass(module = "arc_evolve", frozen, eq)]
#[derive(PartialEq)]
pub struct Task {
    /// The task's name, which plays no part in the search.
    #[pyo3(get)]
    pub id: Option<String>,
    pub full: FullTask,
}

#[pymethods]
impl Task {
    #[new]
    #[pyo3(signature = (train, test, answers = None, id = None))]
    fn new<'py>(
        py: Python<'py>,
        train: Vec<[Bound<'py, PyAny>; 2]>,
        test: Vec<Bound<'py, PyAny>>,
        answers: Option<Vec<Bound<'py, PyAny>>>,
        id: Option<String>,
    ) -> PyResult<Self> {
        let answers = answers.unwrap_or_else(|| vec![py.None().into_bound(py); test.len()]);
        if answers.len() != test.len() {
            let (answers, tests) =
                (counted(answers.len(), "answer"), counted(test.len(), "test input"));
            return Err(invalid(format_args!("{answers} for {tests}")));
        }
        let test = test.into_iter().zip(answers).map(Into::into).collect();
        let task = [("train", dicts(train)?), ("test", dicts(test)?)].into_py_dict(py)?;
        Ok(Self { id, full: FullTask::from_json(&json_of(&task)?).map_err(invalid)? })
    }

    /// The training pairs, each `(input, output)`.
    #[getter]
    fn train(&self) -> Vec<(Rows, Rows)> {
        self.full.task.train.iter().map(|pair| (rows(&pair.input), rows(&pair.output))).collect()
    }

    /// The test inputs.
    #[getter]
    fn test(&self) -> Vec<Rows> {
        self.full.task.tests.iter().map(rows).collect()
    }

    /// The output of each test input, or `None` where it is not known.
    #[getter]
    fn answers(&self) -> Vec<Option<Rows>> {
        self.full.answers.iter().map(|answer| answer.as_ref().map(rows)).collect()
    }

    /// The task as a task file holds it, with its `id` if it has one.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let task = data_of(py, &self.full)?;
        if let Some(id) = &self.id {
            task.set_item("id", id)?;
        }
        Ok(task)
    }

    fn __repr__(&self) -> String {
        let pairs = counted(self.full.task.train.len(), "training pair");
        let tests = counted(self.full.task.tests.len(), "test input");
        let id = self.id.as_ref().map(|id| format!(" {id:?}")).unwrap_or_default();
        format!("<Task{id}: {pairs}, {tests}>")
    }

    fn _repr_svg_(&self) -> String {
        let sheet = self.id.iter().fold(Sheet::default(), |sheet, id| sheet.heading(id));
        Picture::new(&sheet.pairs(&self.full), false).svg()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        pickled(this, &(&this.get().id, &this.get().full))
    }

    #[staticmethod]
    fn _unpickle(json: &str) -> PyResult<Self> {
        decode(json).map(|(id, full)| Self { id, full })
    }
}

/// Pairs as a task file holds them.
fn dicts<'py>(pairs: Vec<[Bound<'py, PyAny>; 2]>) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let dict = |[input, output]: [Bound<'py, PyAny>; 2]| {
        [("input", &input), ("output", &output)].into_py_dict(input.py())
    };
    pairs.into_iter().map(dict).collect()
}

/// Tasks with distinct ids, of which at least one is readable.
#[pyclass(module = "arc_evolve._native", frozen)]
pub struct TaskSet(pub arc_evolve::TaskSet);

#[pymethods]
impl TaskSet {
    #[staticmethod]
    fn read(py: Python, paths: Vec<PathBuf>) -> PyResult<Self> {
        let set = py.detach(|| arc_evolve::TaskSet::read(&paths));
        Self::with_a_task(set.map_err(errors::of_file)?)
    }

    #[staticmethod]
    fn from_data(py: Python, data: &Bound<PyAny>) -> PyResult<Self> {
        let json = json_of(data)?;
        Self::with_a_task(py.detach(|| arc_evolve::TaskSet::from_json(&json)).map_err(invalid)?)
    }

    fn __len__(&self) -> usize {
        self.0.entries.len()
    }

    /// A line for each file that was skipped and each task that was renamed.
    fn notes(&self) -> Vec<String> {
        self.0.notes.clone()
    }

    /// A line for each file and task that was refused.
    fn refusals(&self) -> Vec<String> {
        self.0.refusals().map(ToString::to_string).collect()
    }

    /// Every task by its id, or else the first refusal as an exception.
    fn tasks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.raise_any_refusal()?;
        let task = |id: &str, full: &FullTask| Task { id: Some(id.into()), full: full.clone() };
        self.0.tasks().map(|(id, full)| (id, task(id, full))).into_py_dict(py)
    }
}

impl TaskSet {
    fn with_a_task(set: arc_evolve::TaskSet) -> PyResult<Self> {
        let set = Self(set);
        if set.0.tasks().next().is_none() {
            set.raise_any_refusal()?;
        }
        Ok(set)
    }

    fn raise_any_refusal(&self) -> PyResult<()> {
        self.0.refusals().next().cloned().map(errors::of_file).map_or(Ok(()), Err)
    }
}
