//! The library's errors as Python's built-in exceptions, with the command line's messages.

use std::fmt::Display;
use std::io;

use arc_evolve::batch;
use arc_evolve::formats::FileError;
use clap::error::ErrorKind;
use pyo3::PyErr;
use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The matching `OSError` if the system refused, and a `ValueError` if the content is at fault.
pub fn of_file(error: FileError) -> PyErr {
    match error.io_kind {
        Some(kind) => io::Error::new(kind, error.to_string()).into(),
        None => invalid(error),
    }
}

pub fn of_batch(error: batch::Error) -> PyErr {
    match error {
        batch::Error::File(error) => of_file(error),
        batch::Error::Threads(_) => PyOSError::new_err(error.to_string()),
    }
}

/// The message without the usage of a command that the caller never typed.
pub fn of_flags(error: clap::Error) -> PyErr {
    let text = error.to_string();
    let message = text.trim_start_matches("error: ").split("\nUsage:").next().unwrap_or_default();
    match error.kind() {
        ErrorKind::UnknownArgument => PyTypeError::new_err(message.trim_end().to_owned()),
        _ => invalid(message.trim_end()),
    }
}
