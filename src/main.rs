//! The `arc-evolve` command. It lives in the library's `cli`, so that the Python package can offer
//! the same command.

use std::env;
use std::process::ExitCode;

/// A search makes and frees many small values on every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    arc_evolve::cli::main(env::args_os()).into()
}
