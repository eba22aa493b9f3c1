//! `arc-evolve learn DIR... --task PATH --out DIR`: writes the tables that guide the search, from
//! programs that are right.

use std::path::PathBuf;

use anyhow::Result;

use super::Exit;
use super::selection::Selection;
use crate::formats::disk::{self, Durability};
use crate::formats::program_file;
use crate::learn;
use crate::scoring::Replay;

/// The most steps of a program from any folder but the first. A search's longer programs are right
/// by patching more than by their ideas, and would teach bad habits.
const MOST_STEPS: usize = 7;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Folders of .arc files. A task's first right program counts toward the prior; after the first
    /// folder, only short programs count at all
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The folder that receives the tables
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let set = flags.selection.read()?;
    flags.folders.iter().try_for_each(|folder| program_file::list(folder).map(drop))?;
    let mut subjects = Vec::new();
    for (id, full) in set.tasks() {
        let files = flags.folders.iter().map(|folder| folder.join(program_file::file_name(id)));
        let mut programs = Vec::new();
        for (rank, file) in files.enumerate().filter(|(_, file)| file.exists()) {
            let program = program_file::read(&file)?;
            let teaches = rank == 0 || program.operations().len() <= MOST_STEPS;
            if teaches && !programs.contains(&program) && Replay::new(&program, full).is_right() {
                programs.push(program);
            }
        }
        subjects.push((full, programs));
    }
    for (name, text) in learn::tables(&subjects) {
        disk::replace(&flags.out.join(name), Durability::Synced, |it| {
            it.write_all(text.as_bytes())
        })?;
    }
    Ok(Exit::finished_if(set.refusals().next().is_none()))
}
