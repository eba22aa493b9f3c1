//! `Program`: a program of the language, which is called on a grid like a function.

use arc_evolve::formats::{grid_from_json, program_file};
use arc_evolve::report::{Picture, Sheet};
use pyo3::prelude::*;

use crate::convert::{Pickled, Rows, json_of, rows};
use crate::errors::invalid;

/// A program. Call it on a grid for its output; `str` gives its text.
#[pyclass(module = "arc_evolve", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Program(arc_evolve::Program);

#[pymethods]
impl Program {
    /// Reads a program's text, or the content of an `.arc` file.
    #[staticmethod]
    pub fn parse(text: &str) -> PyResult<Self> {
        program_file::parse(text).map(Self).map_err(invalid)
    }

    fn __call__(&self, py: Python, grid: &Bound<PyAny>) -> PyResult<Rows> {
        let input = grid_from_json(&json_of(grid)?).map_err(invalid)?;
        Ok(rows(&py.detach(|| self.0.run(&input)).map_err(invalid)?))
    }

    /// The program in plain English.
    #[getter]
    fn reading(&self) -> String {
        self.0.reading()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Program.parse({:?})", self.0.to_string())
    }

    fn _repr_svg_(&self) -> String {
        Picture::new(&self.added_to(Sheet::default()), false).svg()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Pickled<'py>> {
        Ok((this.get_type().getattr("parse")?, (this.get().0.to_string(),)))
    }
}

impl Program {
    /// The sheet with this program's text and reading.
    pub fn added_to(&self, sheet: Sheet) -> Sheet {
        sheet.program(&self.0).reading(&self.0)
    }
}
