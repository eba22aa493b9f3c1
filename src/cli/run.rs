//! `arc-evolve run PROGRAM_FILE --task PATH`: applies a program, and says which pairs it gets right.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::drawing::Drawing;
use super::selection::Selection;
use super::{Exit, console};
use crate::formats::{printable, program_file};
use crate::report::Sheet;
use crate::scoring::Replay;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The program, such as arc-out/programs/<id>.arc
    program_file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Print a line of JSON for each task, with the program's outputs
    #[arg(long)]
    json: bool,
    /// Draw the value after each step, and mark the wrong cells
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    #[command(flatten)]
    drawing: Drawing,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    #[serde(flatten)]
    replay: &'a Replay,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let program = program_file::read(&flags.program_file)?;
    let set = flags.selection.read()?;
    if set.tasks().next().is_none() {
        return Ok(Exit::NothingRan);
    }
    let mut all_fit = true;
    for (id, full) in set.tasks() {
        let replay = Replay::new(&program, full);
        all_fit &= replay.fits;
        if flags.steps {
            let steps = Sheet::default().heading(id).steps(&program, full);
            flags.drawing.print(&steps.heading("Result").results(&program, full))?;
        }
        if flags.json {
            console::print_json(&Line { id, replay: &replay })?;
        } else {
            print_verdicts(id, &replay)?;
        }
    }
    Ok(Exit::finished_if(all_fit && set.refusals().next().is_none()))
}

fn print_verdicts(id: &str, replay: &Replay) -> Result<()> {
    let fit = if replay.fits { "fits" } else { "does not fit" };
    console::print(format_args!("{}: {fit} the training pairs", printable(id)))?;
    for (part, verdicts) in [("training", &replay.train), ("test", &replay.test)] {
        for (verdict, number) in verdicts.iter().zip(1..) {
            console::print(format_args!("  {part} pair {number}: {verdict}"))?;
        }
    }
    Ok(())
}
