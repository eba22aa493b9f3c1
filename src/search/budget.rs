//! Counts a search's work and time, and says when either has run out.
//! Work alone steers the search, so that a clock only ever cuts it short.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;

use crate::record::Stop;
use crate::settings::Settings;

/// The share of the time that is spent searching. The rest is for ranking and freeing memory.
const SEARCH_SHARE: f64 = 0.97;

/// The limits of one search, and what has been used.
pub struct Budget<'a> {
    time: Option<Duration>,
    evaluations: Option<u64>,
    interrupt: &'a AtomicBool,
    spent: AtomicU64,
    /// The thread that drives the search, and its CPU clock at the start.
    driver: (ThreadId, Duration),
    /// The CPU time of that thread when it last looked, and of all the jobs on other threads.
    driver_nanos: AtomicU64,
    helper_nanos: AtomicU64,
}

impl<'a> Budget<'a> {
    /// Starts the clock, on the thread that will drive the search.
    pub fn start(settings: &Settings, interrupt: &'a AtomicBool) -> Self {
        Self {
            time: settings.time.map(|time| time.mul_f64(SEARCH_SHARE)),
            evaluations: settings.evaluations,
            interrupt,
            spent: AtomicU64::new(0),
            driver: (thread::current().id(), ThreadTime::now().as_duration()),
            driver_nanos: AtomicU64::new(0),
            helper_nanos: AtomicU64::new(0),
        }
    }

    /// Records `work` evaluations.
    pub fn charge(&self, work: u64) {
        self.spent.fetch_add(work, Relaxed);
    }

    /// The evaluations so far.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// The CPU time so far, over all threads.
    pub fn elapsed(&self) -> Duration {
        if thread::current().id() == self.driver.0 {
            let own = ThreadTime::now().as_duration() - self.driver.1;
            self.driver_nanos.store(own.as_nanos() as u64, Relaxed);
        }
        Duration::from_nanos(self.driver_nanos.load(Relaxed) + self.helper_nanos.load(Relaxed))
    }

    /// Why the search must end now, if it must.
    pub fn stop(&self) -> Option<Stop> {
        let out_of_work = self.evaluations.is_some_and(|limit| self.spent() >= limit);
        self.cut_short().or(out_of_work.then_some(Stop::Budget))
    }

    fn cut_short(&self) -> Option<Stop> {
        if self.interrupt.load(Relaxed) {
            return Some(Stop::Interrupted);
        }
        self.time.is_some_and(|limit| self.elapsed() >= limit).then_some(Stop::Budget)
    }

    /// Runs `jobs` in parallel, and gives their results in order. Those that would start after the
    /// time is up are skipped.
    pub fn run<J: Send, R: Send>(&self, jobs: Vec<J>, run: impl Fn(J) -> R + Sync) -> Vec<R> {
        let timed = |job| {
            if self.cut_short().is_some() {
                return None;
            }
            let clock = (thread::current().id() != self.driver.0).then(ThreadTime::now);
            let result = run(job);
            clock.inspect(|clock| {
                self.helper_nanos.fetch_add(clock.elapsed().as_nanos() as u64, Relaxed);
            });
            Some(result)
        };
        let results: Vec<_> = jobs.into_par_iter().map(timed).collect();
        results.into_iter().flatten().collect()
    }
}
