//! `arc_evolve._native`: the library's types and functions as Python sees them. It converts values
//! and errors, and releases the GIL around the work; `_native.pyi` gives its types.

mod batch;
mod convert;
mod dispatch;
mod errors;
mod program;
mod result;
mod submission;
mod task;

/// A search makes and frees many small values on every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::{Options, run},
        dispatch::{Dispatcher, carry_out},
        program::Program,
        result::{Candidate, TaskResult},
        submission::{Submission, Truth},
        task::{Task, TaskSet},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, and returns its exit code.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| arc_evolve::cli::main(arguments))
    }
}
