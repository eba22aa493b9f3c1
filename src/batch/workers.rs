//! The threads of a batch. Each pulls whole tasks from one queue, and helps inside the remaining
//! tasks once the queue is empty. The caller's thread stays free for the clock and the disk.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use super::Solver;
use super::passes::Pass;
use super::warm_start::WarmStart;
use crate::formats::FileError;
use crate::formats::results::Record;
use crate::record::Solution;
use crate::task::Task;

/// How often the caller's thread looks at the clock and the interrupt flag.
const TICK: Duration = Duration::from_millis(10);

/// An overflow ends the whole process, and untouched stack costs no memory.
const STACK_BYTES: usize = 16 << 20;

/// A task that is not done, and its record so far.
pub struct Job<'a> {
    pub task: &'a Task,
    pub record: Record,
}

pub struct Workers<'a> {
    pool: ThreadPool,
    solver: Solver<'a>,
    warm_start: &'a WarmStart,
    interrupt: &'a AtomicBool,
}

impl<'a> Workers<'a> {
    pub fn new(
        threads: usize,
        solver: Solver<'a>,
        warm_start: &'a WarmStart,
        interrupt: &'a AtomicBool,
    ) -> Result<Self, ThreadPoolBuildError> {
        Ok(Self { pool: pool(threads)?, solver, warm_start, interrupt })
    }

    pub fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Searches the jobs in order, and returns those that it reached with their new records.
    /// `tick` gets each new record, and `None` between them; its error stops every search.
    pub fn search<'t>(
        &self,
        jobs: Vec<Job<'t>>,
        pass: &Pass,
        mut tick: impl FnMut(Option<&Record>) -> Result<(), FileError>,
    ) -> Result<Vec<Job<'t>>, FileError> {
        let must_stop = || self.interrupt.load(Ordering::Relaxed) || pass.is_out_of_time();
        let (jobs, next, stop) = (&jobs, &AtomicUsize::new(0), &AtomicBool::new(false));
        let (sender, receiver) = mpsc::channel();
        // With one loop a thread, a thread that waits inside a task never steals another whole task.
        let work = move |_: rayon::BroadcastContext| {
            while !stop.load(Ordering::Relaxed)
                && !must_stop()
                && let Some(job) = jobs.get(next.fetch_add(1, Ordering::Relaxed))
                && sender.send(self.search_one(job, pass, stop)).is_ok()
            {}
        };
        thread::scope(|scope| {
            scope.spawn(|| self.pool.broadcast(work));
            let _stop_on_exit = StopOnDrop(stop);
            let mut searched = Vec::new();
            loop {
                let job: Option<Job> = match receiver.recv_timeout(TICK) {
                    Ok(job) => Some(job),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return Ok(searched),
                };
                stop.fetch_or(must_stop(), Ordering::Relaxed);
                tick(job.as_ref().map(|job| &job.record))?;
                searched.extend(job);
            }
        })
    }

    fn search_one<'t>(&self, job: &Job<'t>, pass: &Pass, stop: &AtomicBool) -> Job<'t> {
        let mut record = job.record.clone();
        let search = || {
            let saved = self.warm_start.programs_for(&record.id, job.task, stop);
            pass.search(job, saved, |settings, seeds| {
                (self.solver)(job.task, settings, seeds, stop)
            })
        };
        let outcome = contained(search);
        record.set_outcome(outcome);
        Job { task: job.task, record }
    }
}

/// Threads that can run searches; 0 for one a core.
pub fn pool(threads: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()
}

/// The search's solution, or the message of its panic.
pub fn contained(search: impl FnOnce() -> Solution) -> Result<Solution, String> {
    panic::catch_unwind(AssertUnwindSafe(search)).map_err(|panic| message(&*panic).to_owned())
}

/// Ends the searches however the caller's loop ends, as its scope waits for them.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref().copied()).unwrap_or("a panic with no message")
}
