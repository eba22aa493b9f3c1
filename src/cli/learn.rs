//! `arc-evolve learn DIR...`: prints the prior's counts, from programs that were right on the test.

use std::path::PathBuf;

use anyhow::Result;
use arc_dsl::Program;

use super::{Exit, console};
use crate::Tally;
use crate::formats::results;
use crate::scoring::Replay;

/// A longer program is right by patching more than by its ideas, and would teach bad habits.
const LONGEST_LESSON: f32 = 110.0;

#[derive(clap::Args)]
pub struct Flags {
    /// Output folders of runs on tasks whose test outputs are known
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let mut tally = Tally::default();
    for folder in &flags.folders {
        for record in results::read_current(folder)? {
            let Some(full) = &record.task else { continue };
            let candidates = record.solution.tests.iter().flat_map(|test| &test.candidates);
            let short = candidates.filter(|candidate| candidate.bits <= LONGEST_LESSON);
            let mut programs =
                short.filter_map(|candidate| candidate.program.parse::<Program>().ok());
            if let Some(program) = programs.find(|program| Replay::new(program, full).is_right()) {
                tally.add(&program, &full.task);
            }
        }
    }
    console::print(tally.to_string().trim_end())?;
    Ok(Exit::Finished)
}
