//! A batch whose searches run elsewhere. The [`Dispatcher`] holds the output folder and writes an
//! [`Order`] for each task that is not done; the caller carries orders out and outcomes back.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::out_folder::OutFolder;
use super::resume::Start;
use super::warm_start::WarmStart;
use super::{Options, Solver, workers};
use crate::formats::results::{Record, SOLVER};
use crate::formats::{FileError, FullTask, TaskSet};
use crate::record::Solution;
use crate::settings::Settings;

/// What a search found, or why it failed.
pub type Outcome = Result<Solution, String>;

/// All that another machine needs to search one task.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    solver: String,
    task: FullTask,
    settings: Settings,
    warm_start: Vec<String>,
}

impl Order {
    /// Searches on one thread. Another build of the solver refuses, as its answer would be filed
    /// under the dispatcher's key.
    pub fn carry_out(&self, solver: Solver) -> Outcome {
        if self.solver != SOLVER {
            return Err(format!("the worker has arc-evolve {SOLVER}, not {}", self.solver));
        }
        let seeds: Vec<_> = self.warm_start.iter().filter_map(|text| text.parse().ok()).collect();
        let search = || solver(&self.task.task, &self.settings, &seeds, &AtomicBool::new(false));
        let pool = workers::pool(1).map_err(|error| error.to_string())?;
        pool.install(|| workers::contained(search))
    }
}

/// The keeper of a batch's results. It makes one pass, so a total time does not apply.
pub struct Dispatcher {
    out: OutFolder,
    warm_start: WarmStart,
    ids: Vec<String>,
    /// The tasks that were not done at the start, which orders are numbered by.
    pending: Vec<Record>,
}

impl Dispatcher {
    /// Takes the output folder and resumes from it, as [`run`](super::run) does.
    pub fn open(set: &TaskSet, options: &Options) -> Result<Self, FileError> {
        let one_pass = Options { total_time: None, ..options.clone() };
        let Start { out, warm_start, jobs } = Start::resume(set, &one_pass)?;
        let ids = set.entries.iter().map(|entry| entry.id.clone()).collect();
        Ok(Self { out, warm_start, ids, pending: jobs.into_iter().map(|job| job.record).collect() })
    }

    /// How many orders there are.
    pub fn orders(&self) -> usize {
        self.pending.len()
    }

    /// The order with this number, from 0. It holds no id and no test output.
    pub fn order(&self, number: usize) -> Order {
        let Record { id, task, settings, .. } = &self.pending[number];
        let task = task.as_ref().expect("a pending task was readable").task.clone();
        let saved = self.warm_start.programs_for(id, &task, &AtomicBool::new(false));
        Order {
            solver: SOLVER.to_owned(),
            task: FullTask { answers: vec![None; task.tests.len()], task },
            settings: settings.clone(),
            warm_start: saved.iter().map(ToString::to_string).collect(),
        }
    }

    /// Takes the outcome of an order, and gives the task's new record.
    pub fn receive(&mut self, number: usize, outcome: Outcome) -> Record {
        let mut record = self.pending[number].clone();
        record.set_outcome(outcome);
        self.out.add(record.clone());
        record
    }

    /// Writes what has been received, about once a second however often it is called.
    pub fn checkpoint_if_due(&mut self) -> Result<(), FileError> {
        self.out.checkpoint_if_due()
    }

    /// Writes the rest, frees the folder, and returns the records in the set's order.
    pub fn finish(mut self, interrupted: bool) -> Result<Vec<Record>, FileError> {
        self.out.finish(interrupted)?;
        Ok(self.out.into_records(self.ids.iter().map(String::as_str)))
    }
}
