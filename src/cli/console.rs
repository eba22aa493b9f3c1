//! The two output streams: results on stdout, messages on stderr. A reader that goes away, as
//! `head` does, is no error and ends no run.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Result, bail};
use serde::Serialize;

/// Prints a line of results.
pub fn print(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!("cannot write to standard output: {error}")
        }
        _ => Ok(()),
    }
}

/// Prints a value as one line of JSON.
pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(serde_json::to_string(value)?)
}

/// Prints a message. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn error(cause: impl Display) {
    note(format_args!("error: {cause}"));
}
