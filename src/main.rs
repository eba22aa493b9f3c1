//! The `arc-evolve` command. It lives in the library's `cli`, so that the Python package can offer
//! the same command.

use std::env;
use std::process::ExitCode;

/// A search makes and frees many small values on every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Clearing huge pages can double the wait for an easy task, and only a search of several
    // seconds gains from them, by about a tenth. A kernel that refuses only keeps them.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(true);
    arc_evolve::cli::main(env::args_os()).into()
}
