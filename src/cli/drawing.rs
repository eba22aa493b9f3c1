//! Drawing on standard output, for every command that does: the `--digits` flag, and what the
//! terminal can show.

use std::env;

use anyhow::Result;

use super::console;
use crate::formats::results::Record;
use crate::report::{Colours, Sheet, Terminal};

/// The width to assume in a pipe.
const DEFAULT_WIDTH: usize = 100;

#[derive(clap::Args)]
pub struct Drawing {
    /// Show each cell's digit, as in a pipe or with NO_COLOR
    #[arg(long)]
    pub digits: bool,
}

impl Drawing {
    /// Prints the sheet, with an empty line after it.
    pub fn print(&self, sheet: &Sheet) -> Result<()> {
        let measured = || Some(usize::from(::console::Term::stdout().size_checked()?.1));
        let asked = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let colours = match (::console::colors_enabled(), ::console::true_colors_enabled()) {
            (false, _) => Colours::None,
            (true, false) => Colours::Indexed,
            (true, true) => Colours::True,
        };
        let width = asked.or_else(measured).unwrap_or(DEFAULT_WIDTH);
        console::print(Terminal { width, colours, digits: self.digits }.draw(sheet) + "\n")
    }

    /// Prints the reading and the predictions of a run that had one task only.
    pub fn print_if_single(&self, records: &[Record]) -> Result<()> {
        let [Record { solution, task: Some(full), error: None, .. }] = records else {
            return Ok(());
        };
        let mut sheet = Sheet::default();
        if let Some(Ok(program)) = solution.program.as_deref().map(str::parse) {
            sheet = sheet.reading(&program);
        }
        console::print("")?;
        self.print(&sheet.attempts(solution, full))
    }
}
