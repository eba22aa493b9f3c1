//! Counts a search's work and time, and says when either has run out.
//! Work alone steers the search, so that a clock only ever cuts it short.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;

use crate::record::Stop;
use crate::settings::Settings;

/// The share of the time that is spent searching. The rest is for ranking and freeing memory.
const SEARCH_SHARE: f64 = 0.97;

/// The cells of a grid on which every step is worth a look at the clock.
const SLOW_CELLS: u32 = 128 * 128;

thread_local! {
    /// This thread's CPU clock, when its time was last added to a budget or written off.
    static PAID_UNTIL: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    /// The squares of the cells that this thread has worked on since it last looked at the clock.
    static UNTIMED: Cell<u32> = const { Cell::new(0) };
}

/// Leaves out of every budget the time that this thread has taken since it last paid.
fn write_off() {
    PAID_UNTIL.set(ThreadTime::now().as_duration());
}

/// The limits of one search, and what has been used.
pub struct Budget<'a> {
    time: Option<Duration>,
    evaluations: Option<u64>,
    interrupt: &'a AtomicBool,
    spent: AtomicU64,
    /// The CPU time that all threads have added.
    nanos: AtomicU64,
    is_over: AtomicBool,
}

impl<'a> Budget<'a> {
    /// Starts the clock, on the thread that will drive the search.
    pub fn start(settings: &Settings, interrupt: &'a AtomicBool) -> Self {
        write_off();
        Self {
            time: settings.time.map(|time| time.mul_f64(SEARCH_SHARE)),
            evaluations: settings.evaluations,
            interrupt,
            spent: AtomicU64::new(0),
            nanos: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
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

    /// The evaluations that the limit on work leaves.
    pub fn left(&self) -> u64 {
        self.evaluations.map_or(u64::MAX, |limit| limit.saturating_sub(self.spent()))
    }

    /// The CPU time so far, over all threads. Only the driver and its jobs may ask.
    pub fn elapsed(&self) -> Duration {
        let now = ThreadTime::now().as_duration();
        let unpaid = (now - PAID_UNTIL.replace(now)).as_nanos() as u64;
        Duration::from_nanos(self.nanos.fetch_add(unpaid, Relaxed) + unpaid)
    }

    /// Why the search must end now, if it must.
    pub fn stop(&self) -> Option<Stop> {
        let out_of_work = self.evaluations.is_some_and(|limit| self.spent() >= limit);
        self.cut_short().or(out_of_work.then_some(Stop::Budget))
    }

    /// Whether time or the user has ended the search, so that work in hand should be dropped.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short().is_some()
    }

    fn cut_short(&self) -> Option<Stop> {
        let elapsed = self.elapsed();
        let stop = if self.interrupt.load(Relaxed) {
            Stop::Interrupted
        } else {
            self.time.filter(|&limit| elapsed >= limit).map(|_| Stop::Budget)?
        };
        self.is_over.store(true, Relaxed);
        Some(stop)
    }

    /// The same, cheap enough to ask before every step on a grid of this many `cells`. The clock
    /// costs as much as a step on a small grid, and slow steps grow with the square of the cells.
    pub fn halts_step(&self, cells: i32) -> bool {
        let untimed = UNTIMED.get() + cells.pow(2) as u32;
        let is_due = untimed >= SLOW_CELLS.pow(2);
        UNTIMED.set(if is_due { 0 } else { untimed });
        self.is_over.load(Relaxed) || is_due && self.is_cut_short()
    }

    /// Adds this thread's time, and notes for all threads if that uses it up.
    fn pay(&self) {
        self.cut_short();
    }

    /// Runs `jobs` in parallel, and gives their results in order. Those that would start after the
    /// time is up are only dropped. A job may run jobs of its own.
    pub fn run<J: Send, R: Send>(&self, jobs: Vec<J>, run: impl Fn(J) -> R + Sync) -> Vec<R> {
        self.pay();
        // A thread that waits here may take a job from another search, so each job pays for itself.
        let timed = |job| {
            write_off();
            let result = (!self.is_over.load(Relaxed)).then(|| run(job));
            self.pay();
            result
        };
        let results: Vec<_> = jobs.into_par_iter().map(timed).collect();
        write_off();
        results.into_iter().flatten().collect()
    }
}
