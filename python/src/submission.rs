//! Submissions and the truth that they are scored against, from files or from Python data.

use std::path::PathBuf;

use arc_evolve::formats::{self, ATTEMPTS};
use arc_evolve::scoring::Score;
use pyo3::prelude::*;

use crate::convert::{data_of, json_of};
use crate::errors::{self, invalid};
use crate::result::TaskResult;

/// Any solver's attempts.
#[pyclass(module = "arc_evolve._native", frozen)]
pub struct Submission {
    attempts: formats::Submission,
    /// A line for each entry that could not be read.
    #[pyo3(get)]
    flaws: Vec<String>,
}

#[pymethods]
impl Submission {
    #[classattr]
    const ATTEMPTS: usize = ATTEMPTS;

    #[staticmethod]
    fn read(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| formats::Submission::read(&path)).map(Self::new).map_err(errors::of_file)
    }

    #[staticmethod]
    fn from_data(data: &Bound<PyAny>) -> PyResult<Self> {
        formats::Submission::from_json(&json_of(data)?).map(Self::new).map_err(invalid)
    }

    #[staticmethod]
    fn from_results(results: Vec<(String, Bound<TaskResult>)>) -> PyResult<Self> {
        let mut attempts = formats::Submission::default();
        for (id, result) in &results {
            if attempts.tasks.contains_key(id) {
                return Err(invalid(formats::Flaw::new("the id appears twice").in_task(id)));
            }
            attempts.answer(id, result.get().0.predictions());
        }
        Ok(Self { attempts, flaws: Vec::new() })
    }

    fn write(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.attempts.write(&path)).map_err(errors::of_file)
    }

    /// The fields of a score, as a dict.
    fn score<'py>(
        &self,
        py: Python<'py>,
        truth: &Truth,
        attempts: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let score = Score::new(&self.attempts, &truth.0, attempts);
        score
            .mismatch()
            .map_or_else(|| data_of(py, &score), |flaw| Err(invalid(flaw.within("submission"))))
    }
}

impl Submission {
    fn new((attempts, flaws): (formats::Submission, Vec<impl ToString>)) -> Self {
        Self { attempts, flaws: flaws.iter().map(ToString::to_string).collect() }
    }
}

/// The right outputs of every test input.
#[pyclass(module = "arc_evolve._native", frozen)]
pub struct Truth(formats::Truth);

#[pymethods]
impl Truth {
    #[staticmethod]
    fn read(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| formats::read_truth(&path)).map(Self).map_err(errors::of_file)
    }

    #[staticmethod]
    fn from_data(data: &Bound<PyAny>) -> PyResult<Self> {
        formats::truth_from_json(&json_of(data)?).map(Self).map_err(errors::of_file)
    }
}
