//! `arc-evolve completions SHELL`: prints the script that completes subcommands and flags, which
//! clap makes from their declarations.

use anyhow::Result;
use clap_complete::Shell;

use super::{Exit, console};

#[derive(clap::Args)]
pub struct Flags {
    /// The shell that will read the script
    shell: Shell,
}

pub fn main(Flags { shell }: Flags, mut command: clap::Command) -> Result<Exit> {
    let name = command.get_name().to_owned();
    // The generator panics if its reader goes away, so it does not get stdout itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    console::print(String::from_utf8(script)?.trim_end())?;
    Ok(Exit::Finished)
}
