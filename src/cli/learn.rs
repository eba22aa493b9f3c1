//! `arc-evolve learn DIR... --task PATH`: prints the prior's counts, from programs that are right.

use std::path::PathBuf;

use anyhow::Result;

use super::selection::Selection;
use super::{Exit, console};
use crate::Tally;
use crate::formats::program_file;
use crate::scoring::Replay;

/// The most steps of a program from any folder but the first. A search's longer programs are right
/// by patching more than by their ideas, and would teach bad habits.
const MOST_STEPS: usize = 7;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Folders of .arc files. Each task counts once, with the first right program; after the first
    /// folder, only short programs count
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let set = flags.selection.read()?;
    flags.folders.iter().try_for_each(|folder| program_file::list(folder).map(drop))?;
    let mut tally = Tally::default();
    for (id, full) in set.tasks() {
        let files = flags.folders.iter().map(|folder| folder.join(program_file::file_name(id)));
        for (rank, file) in files.enumerate().filter(|(_, file)| file.exists()) {
            let program = program_file::read(&file)?;
            let teaches = rank == 0 || program.operations().len() <= MOST_STEPS;
            if teaches && Replay::new(&program, full).is_right() {
                tally.add(&program, &full.task);
                break;
            }
        }
    }
    console::print(tally.to_string().trim_end())?;
    Ok(Exit::finished_if(set.refusals().next().is_none()))
}
