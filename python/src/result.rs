//! `Result` and `Candidate`: views of one task's record. Grids stay packed until Python asks for
//! them, so that the results of a large sweep fit in memory.

use arc_evolve::formats::Submission;
use arc_evolve::formats::results::Record;
use arc_evolve::record::{self, Predictions};
use arc_evolve::report::{Picture, Sheet};
use arc_evolve::scoring::outcome;
use pyo3::prelude::*;

use crate::convert::{Pickled, Rows, data_of, decode, pickled, rows};
use crate::program::Program;
use crate::task::Task;

/// What the solver made of one task.
#[pyclass(module = "arc_evolve", name = "Result", frozen, eq)]
#[derive(PartialEq)]
pub struct TaskResult(pub Record);

#[pymethods]
impl TaskResult {
    /// The task's id.
    #[getter]
    fn id(&self) -> &str {
        &self.0.id
    }

    /// For each test input, the two grids that a submission gets.
    #[getter]
    fn attempts(&self) -> Vec<Vec<Rows>> {
        let submission = Submission::from_iter([&self.0]);
        let grids = |test| submission.attempts(&self.0.id, test).iter().flatten().map(rows);
        (0..self.0.solution.tests.len()).map(|test| grids(test).collect()).collect()
    }

    /// For each test input, the estimated chance that the first attempt is right.
    #[getter]
    fn confidence(&self) -> Vec<f32> {
        let first = |test: &Predictions| test.candidates.first().map_or(0.0, |it| it.confidence);
        self.0.solution.tests.iter().map(first).collect()
    }

    /// For each test input, the distinct predictions with their programs, best first.
    #[getter]
    fn candidates(&self) -> Vec<Vec<Candidate>> {
        let all = |test: &Predictions| test.candidates.iter().cloned().map(Candidate).collect();
        self.0.solution.tests.iter().map(all).collect()
    }

    /// The best program, if any ran on every training pair.
    #[getter]
    fn program(&self) -> PyResult<Option<Program>> {
        self.0.solution.program.as_deref().map(Program::parse).transpose()
    }

    /// Whether that program gets every training pair right. If not, the task is unsolved.
    #[getter]
    fn fits(&self) -> bool {
        self.0.solution.fits
    }

    /// Why the task could not be read, or why its search failed.
    #[getter]
    fn error(&self) -> Option<&str> {
        self.0.error.as_deref()
    }

    /// The task, unless it could not be read.
    #[getter]
    fn task(&self) -> Option<Task> {
        self.0.task.clone().map(|full| Task { id: Some(self.0.id.clone()), full })
    }

    /// The whole record, as a line of `results.jsonl` holds it.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        data_of(py, &self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Result {:?}: {}>", self.0.id, outcome(&self.0))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        let mut sheet = Sheet::default().heading(&format!("{}: {}", self.0.id, outcome(&self.0)));
        if let Some(program) = self.program()? {
            sheet = program.added_to(sheet);
        }
        if let Some(full) = &self.0.task {
            sheet = sheet.attempts(&self.0.solution, full);
        }
        Ok(Picture::new(&sheet, false).svg())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        pickled(this, &this.get().0)
    }

    #[staticmethod]
    fn _unpickle(json: &str) -> PyResult<Self> {
        decode(json).map(Self)
    }
}

/// One prediction, with the best program that makes it.
#[pyclass(module = "arc_evolve", frozen, eq)]
#[derive(PartialEq)]
pub struct Candidate(record::Candidate);

#[pymethods]
impl Candidate {
    /// The predicted output.
    #[getter]
    fn grid(&self) -> Rows {
        rows(&self.0.grid)
    }

    /// The program that predicts it.
    #[getter]
    fn program(&self) -> PyResult<Program> {
        Program::parse(&self.0.program)
    }

    /// The estimated chance that the prediction is right.
    #[getter]
    fn confidence(&self) -> f32 {
        self.0.confidence
    }

    /// True when the program misses a training pair, so that this is only a near miss.
    #[getter]
    fn guess(&self) -> bool {
        self.0.guess
    }

    fn __repr__(&self) -> String {
        format!("<Candidate at confidence {:.2}: {:?}>", self.0.confidence, self.0.program)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        pickled(this, &this.get().0)
    }

    #[staticmethod]
    fn _unpickle(json: &str) -> PyResult<Self> {
        decode(json).map(Self)
    }
}
