//! Values between Python and Rust. They cross as JSON, so the readers of task files check them and
//! name their flaws, and neither NumPy nor arckit needs to be installed.

use arc_evolve::Grid;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::errors::invalid;

/// A grid as lists of integers. Rows of `u8` would become `bytes`.
pub type Rows = Vec<Vec<u16>>;

/// What `__reduce__` returns: a function that rebuilds an object, and the text to give it.
pub type Pickled<'py> = (Bound<'py, PyAny>, (String,));

pub fn rows(grid: &Grid) -> Rows {
    grid.rows().into_iter().map(|row| row.into_iter().map(u16::from).collect()).collect()
}

/// The JSON of Python data, which may hold arrays and task objects.
pub fn json_of(data: &Bound<PyAny>) -> PyResult<String> {
    let py = data.py();
    let hook = [("default", wrap_pyfunction!(plain, py)?)].into_py_dict(py)?;
    py.import("json")?.call_method("dumps", (data,), Some(&hook))?.extract()
}

/// Arrays and their scalars have `tolist`; our tasks and arckit's have `to_dict`.
#[pyfunction]
fn plain<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    for method in ["tolist", "to_dict"] {
        if value.hasattr(method)? {
            return value.call_method0(method);
        }
    }
    let found = value.get_type().name()?;
    Err(PyTypeError::new_err(format!("expected lists, dicts, arrays or tasks, but found {found}")))
}

/// A value as the dicts and lists that its JSON stands for.
pub fn data_of<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (encode(value),))
}

/// Pickles a value for the `_unpickle` method of its class.
pub fn pickled<'py>(object: &Bound<'py, PyAny>, value: &impl Serialize) -> PyResult<Pickled<'py>> {
    Ok((object.get_type().getattr("_unpickle")?, (encode(value),)))
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the library's types have only text for keys")
}

pub fn decode<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(invalid)
}
