//! `arc-evolve merge DIR...`: joins result folders into one, and can put their confident answers
//! into another solver's submission.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::search_flags::probability;
use super::{Exit, console};
use crate::batch::merge;
use crate::formats::results::{self, Record};
use crate::formats::{FileError, Submission, counted, printable};

#[derive(clap::Args)]
pub struct Flags {
    /// The output folders of earlier runs
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// The folder for the joined results, submission and programs
    #[arg(long, value_name = "DIR", default_value = "arc-merged")]
    out: PathBuf,
    /// Write the submission here too: Kaggle's JSON, or the 2020 CSV if the name ends in .csv
    #[arg(long, value_name = "FILE")]
    submission: Option<PathBuf>,
    /// Start from this submission of another solver, and put confident answers first
    #[arg(long, value_name = "SUBMISSION")]
    fill: Option<PathBuf>,
    /// The least confidence at which an answer goes ahead of the other solver's
    #[arg(long, value_name = "P", default_value_t = 0.8, value_parser = probability)]
    #[arg(requires = "fill")]
    min_confidence: f64,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let records = merge::join(&flags.folders)?;
    let (submission, errors) = match &flags.fill {
        Some(path) => filled(path, &records, flags.min_confidence as f32)?,
        None => (records.iter().collect(), Vec::new()),
    };
    errors.iter().for_each(console::error);
    let tasks = counted(submission.tasks.len(), "task");
    let sources = flags.folders.iter().map(|folder| folder.join(results::FILE_NAME));
    let inputs: Vec<_> = sources.chain(flags.fill).collect();
    merge::write(&records, submission, &flags.out, flags.submission.as_deref(), &inputs)?;
    console::print(format_args!("Wrote {tasks} to {}.", printable(&flags.out.to_string_lossy())))?;
    Ok(Exit::finished_if(errors.is_empty()))
}

fn filled(
    path: &Path,
    records: &[Record],
    confidence: f32,
) -> Result<(Submission, Vec<FileError>)> {
    let (mut submission, errors) = Submission::read(path)?;
    let changed =
        merge::fill(&mut submission, records, confidence).map_err(|flaw| flaw.in_file(path))?;
    console::note(format_args!(
        "Changed the first attempt for {}.",
        counted(changed, "test input")
    ));
    Ok((submission, errors))
}
