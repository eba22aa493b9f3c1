//! The `chatir` command.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use chatir::cli::Command;
use chatir::terminal::note;
use clap::Parser;

/// The system's allocator hands each large tensor back to the kernel, and faults it in again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match Command::parse().run() {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            note(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
