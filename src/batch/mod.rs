//! Many tasks in one run: resume from earlier results, search what is left in one pass or several,
//! and keep a valid submission on disk throughout.

pub mod merge;
mod out_folder;
mod passes;
#[cfg(test)]
mod tests;
mod warm_start;
mod workers;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use arc_dsl::Program;

use self::out_folder::OutFolder;
use self::passes::Pass;
use self::warm_start::WarmStart;
use self::workers::{Job, Workers};
use crate::formats::results::{self, Record};
use crate::formats::{ATTEMPTS, FileError, TaskSet};
use crate::record::Solution;
use crate::settings::Settings;
use crate::task::Task;

/// Searches one task, given its settings, programs to start from, and a flag that asks it to stop.
pub type Solver<'a> = &'a (dyn Fn(&Task, &Settings, &[Program], &AtomicBool) -> Solution + Sync);

/// How to run a batch.
#[derive(Clone, Debug)]
pub struct Options {
    /// The settings of each task. Under a total time, their limits span all of its passes.
    pub settings: Settings,
    /// The number of search threads; 0 for one a core.
    pub threads: usize,
    /// The folder that receives the results, the submission and the programs.
    pub out: PathBuf,
    /// A second place for the submission.
    pub submission: Option<PathBuf>,
    /// A folder of saved programs to seed the searches with.
    pub warm_start: Option<PathBuf>,
    /// The wall time by which everything is written.
    pub total_time: Option<Duration>,
    /// The moment that the total time counts from, which is best taken before tasks are read.
    pub started: Instant,
}

/// What a batch reports as it goes.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// This many tasks were done by an earlier run, and are skipped.
    Resumed(usize),
    /// A pass begins.
    Pass {
        /// Its number, from 1.
        number: usize,
        /// How many tasks it will search.
        tasks: usize,
    },
    /// A search ended.
    Searched(&'a Record),
}

/// Why a batch could not start or go on. Whatever was on disk before is whole.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The system refused the threads.
    #[error("cannot start the search threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// Runs the tasks, and returns their records in the set's order. A task that the run ended before
/// reaching has no record, only placeholders in the submission.
pub fn run(
    set: &TaskSet,
    options: &Options,
    solver: Solver,
    interrupt: &AtomicBool,
    observe: &mut dyn FnMut(Event),
) -> Result<Vec<Record>, Error> {
    let warm_start = options.warm_start.as_deref().map(WarmStart::read).transpose()?;
    let warm_start = warm_start.unwrap_or_default();
    let mut out = OutFolder::open(&options.out, options.submission.as_deref(), &set.files)?;
    let mut jobs = resume(set, options, &warm_start, &mut out);
    out.rewrite()?;
    if let done @ 1.. = set.tasks().count() - jobs.len() {
        observe(Event::Resumed(done));
    }

    let deadline = options.total_time.map(|total| passes::search_deadline(options.started, total));
    let workers = Workers::new(options.threads, solver, &warm_start, interrupt)?;
    for number in 1.. {
        let Some(pass) = Pass::plan(number, deadline, workers.count(), &mut jobs) else { break };
        observe(Event::Pass { number, tasks: jobs.len() });
        jobs = workers.search(jobs, &pass, |finished| {
            if let Some(record) = finished {
                observe(Event::Searched(record));
                out.add(record.clone());
            }
            out.checkpoint_if_due()
        })?;
        if interrupt.load(Ordering::Relaxed) {
            break;
        }
        jobs.retain(|job| job.record.error.is_none() && !passes::is_done(&job.record, true));
    }
    // Tidying a large results file would keep an interrupted user waiting.
    if interrupt.load(Ordering::Relaxed) {
        out.checkpoint()?
    } else {
        out.finish()?
    }
    Ok(out.into_records(set.entries.iter().map(|entry| entry.id.as_str())))
}

/// Enters every task in the folder, with any earlier result for it, and returns those not done.
fn resume<'a>(
    set: &'a TaskSet,
    options: &Options,
    warm_start: &WarmStart,
    out: &mut OutFolder,
) -> Vec<Job<'a>> {
    let settings = Settings { top: options.settings.top.max(ATTEMPTS), ..options.settings.clone() };
    let in_passes = options.total_time.is_some();
    let mut jobs = Vec::new();
    for entry in &set.entries {
        let mut record = Record::blank(&entry.id, "", &settings, entry.test_count());
        let full = match &entry.content {
            Ok(full) => full,
            Err(unreadable) => {
                out.add(Record { error: Some(unreadable.error.to_string()), ..record });
                continue;
            }
        };
        let search = (&settings, in_passes, warm_start.fingerprint(&entry.id));
        record.key = results::key(&full.task, &search);
        record.task = Some(full.clone());
        if let Some(earlier) = out.earlier(&record) {
            record.set_solution(earlier.solution.clone());
            record.error.clone_from(&earlier.error);
            out.add(record.clone());
        } else {
            out.reserve(&record);
        }
        if !passes::is_done(&record, in_passes) {
            jobs.push(Job { task: &full.task, record });
        }
    }
    jobs
}
