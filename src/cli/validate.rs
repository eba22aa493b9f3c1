//! `arc-evolve validate SUBMISSION --task PATH`: lists what would make Kaggle reject a submission.

use std::path::PathBuf;

use anyhow::Result;

use super::selection::Selection;
use super::{Exit, console};
use crate::formats::{Submission, counted};
use crate::scoring::validate;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Kaggle's JSON, or the 2020 CSV if the name ends in .csv
    submission: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let (submission, mut errors) = Submission::read(&flags.submission)?;
    let set = flags.selection.read()?;
    if set.entries.is_empty() {
        return Ok(Exit::NothingRan);
    }
    let mismatches = validate(&submission, &set.entries).into_iter();
    errors.extend(mismatches.map(|flaw| flaw.in_file(&flags.submission)));
    errors.iter().for_each(console::error);
    console::print(match errors.len() {
        0 => format!("The submission is valid for {}.", counted(set.entries.len(), "task")),
        count => format!("The submission is not valid: {}.", counted(count, "problem")),
    })?;
    Ok(Exit::finished_if(errors.is_empty() && set.refusals().next().is_none()))
}
