//! Many tasks in one run: resume from earlier results, search what is left in one pass or several,
//! and keep a valid submission on disk throughout.

pub mod dispatch;
pub mod merge;
mod out_folder;
mod passes;
mod resume;
#[cfg(test)]
mod tests;
mod warm_start;
mod workers;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use arc_dsl::Program;

use self::passes::Pass;
use self::resume::Start;
use self::workers::Workers;
use crate::formats::results::Record;
use crate::formats::{FileError, TaskSet};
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
    /// The folder that receives the results, the submission and the programs. With none, a run has
    /// nothing to resume from, and only returns its records.
    pub out: Option<PathBuf>,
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
    /// Some milliseconds passed with no news, and the caller may want to look for an interrupt.
    Waiting,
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
    let Start { mut out, warm_start, mut jobs } = Start::resume(set, options)?;
    if let done @ 1.. = set.tasks().count() - jobs.len() {
        observe(Event::Resumed(done));
    }

    let deadline = options.total_time.map(|total| passes::search_deadline(options.started, total));
    let workers = Workers::new(options.threads, solver, &warm_start, interrupt)?;
    for number in 1.. {
        let Some(pass) = Pass::plan(number, deadline, workers.count(), &mut jobs) else { break };
        observe(Event::Pass { number, tasks: jobs.len() });
        jobs = workers.search(jobs, &pass, |finished| {
            observe(finished.map_or(Event::Waiting, Event::Searched));
            if let Some(record) = finished {
                out.add(record.clone());
            }
            out.checkpoint_if_due()
        })?;
        if interrupt.load(Ordering::Relaxed) {
            break;
        }
        jobs.retain(|job| job.record.error.is_none() && !passes::is_done(&job.record, true));
    }
    out.finish(interrupt.load(Ordering::Relaxed))?;
    Ok(out.into_records(set.entries.iter().map(|entry| entry.id.as_str())))
}
