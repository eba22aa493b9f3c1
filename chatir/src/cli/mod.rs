//! The command line: its arguments, and a function for each command.

mod args;
mod commands;
mod setup;

use anyhow::Result;

pub use args::Command;

impl Command {
    /// Carries out the command.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Index(photos) => commands::index(&photos),
            Self::Search(search) => commands::search(&search),
            Self::Serve(serve) => commands::serve(&serve),
            Self::Simulate(simulate) => commands::simulate(&simulate),
            Self::Eval(eval) => commands::eval(&eval),
        }
    }
}
