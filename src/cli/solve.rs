//! `arc-evolve --task PATH`: solves tasks, shows progress, and prints a summary or the records.
//! Ctrl-C and SIGTERM end the searches, and everything found so far is written.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use signal_hook::{consts, flag};

use super::drawing::Drawing;
use super::progress::Progress;
use super::search_flags::SearchFlags;
use super::selection::Selection;
use super::summary::summary;
use super::{Exit, console};
use crate::batch::{self, Options};
use crate::formats::TaskSet;
use crate::formats::results::Record;
use crate::solve::solve;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    selection: Selection,
    /// The folder for results.jsonl, submission.json and programs/; a second run resumes from it
    #[arg(long, value_name = "DIR", default_value = "arc-out")]
    out: PathBuf,
    /// Write the submission here too: Kaggle's JSON, or the 2020 CSV if the name ends in .csv
    #[arg(long, value_name = "FILE")]
    submission: Option<PathBuf>,
    /// Seed the search with the programs in an output folder, or in any folder of .arc files
    #[arg(long, value_name = "DIR")]
    warm_start: Option<PathBuf>,
    /// Print each task's record on stdout as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    search: SearchFlags,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let options = Options {
        out: Some(flags.out),
        submission: flags.submission,
        warm_start: flags.warm_start,
        ..flags.search.options()
    };
    let set = flags.selection.read()?;
    if set.tasks().next().is_none() {
        return Ok(Exit::NothingRan);
    }
    let interrupt = catch_signals()?;
    let mut progress = Progress::new(options.total_time.is_some());
    let records = batch::run(&set, &options, &solve, &interrupt, &mut |event| progress.show(event));
    drop(progress);
    let records = records?;

    let summary = summary(&set, &records, &options);
    if flags.json {
        records.iter().try_for_each(console::print_json)?;
        console::note(summary);
    } else {
        console::print(summary)?;
        flags.drawing.print_if_single(&records)?;
    }
    if interrupt.load(Ordering::Relaxed) {
        console::note("Interrupted. The same command goes on from here.");
        return Ok(Exit::Interrupted);
    }
    Ok(exit_after(&set, &records))
}

/// A run is flawed if some input was refused, or if some search failed.
fn exit_after(set: &TaskSet, records: &[Record]) -> Exit {
    let searched = records.iter().all(|record| record.error.is_none());
    Exit::finished_if(searched && set.refusals().next().is_none())
}

/// The flag that Ctrl-C and SIGTERM raise. SIGHUP is left alone, so that `nohup` still works.
fn catch_signals() -> Result<Arc<AtomicBool>> {
    let interrupt = Arc::default();
    for signal in [consts::SIGINT, consts::SIGTERM] {
        flag::register(signal, Arc::clone(&interrupt))?;
    }
    // Once this is caught, a write past the file size limit fails like one to a full disk.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default())?;
    Ok(interrupt)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn a_failed_search_flaws_the_run_and_an_unsolved_task_does_not() {
        let mut records = ["a", "b"].map(|id| Record::blank(id, "", &Settings::default(), 1));
        assert!(exit_after(&TaskSet::default(), &records) == Exit::Finished);
        records[0].set_outcome(Err("a bug".to_owned()));
        assert!(exit_after(&TaskSet::default(), &records) == Exit::Flawed);
    }
}
