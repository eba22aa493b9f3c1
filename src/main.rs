//! The `arc-evolve` command. It lives in `cli`, which turns flags into calls to the library and
//! their results into text.

mod cli;

use std::process::ExitCode;

/// A search makes and frees many small values on every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::main()
}
