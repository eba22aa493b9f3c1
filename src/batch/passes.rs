//! How a total time is spent: a quick pass over every task, then longer ones over those still open,
//! the most promising first. With no total time there is one pass, under the user's own limits.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use arc_dsl::Program;

use super::workers::Job;
use crate::formats::results::Record;
use crate::record::{Milestone, Predictions, Solution, Stop};
use crate::settings::Settings;

/// The share of the remaining time that each pass takes. A pass keeps only the best programs of the
/// one before, so most of the time goes to one long pass. The last ones use what that leaves over.
const SHARES: [f64; 6] = [0.05, 0.2, 1.0, 1.0, 1.0, 1.0];

/// The most seconds that a task gets in the first pass, so that a long run has answers early.
const QUICK_SECONDS: f64 = 5.0;

/// A pass takes more than its share rather than give a task fewer seconds than this.
const USEFUL_SECONDS: f64 = 0.02;

/// The most that such a pass takes, so that it reaches its last task even if searches overrun.
const STRETCHED_SHARE: f64 = 0.8;

/// What a task gets when those before it have overrun the pass.
const LEAST_SECONDS: f64 = 0.0001;

/// A task that has used this share of its time limit is done; searches end a little early or late.
const SPENT_SHARE: f64 = 0.95;

/// The claim on time of the least promising task, where the most promising has 1.
const LEAST_PROMISE: f64 = 0.25;

/// When searching must end, if everything is to be written within the total time.
pub fn search_deadline(started: Instant, total: Duration) -> Instant {
    let for_a_slow_disk = (total / 50).clamp(Duration::from_millis(150), Duration::from_secs(60));
    // Writing the results takes about as long as reading the tasks and setting up did.
    let reserve = for_a_slow_disk + started.elapsed();
    started + total - reserve.min(total / 2)
}

/// Whether more search under the record's settings is pointless. A failed search is tried again.
pub fn is_done(record: &Record, in_passes: bool) -> bool {
    let Record { solution, settings, .. } = record;
    let limit_is_spent = || {
        settings.time.is_some_and(|time| solution.seconds >= SPENT_SHARE * time.as_secs_f64())
            || settings.evaluations.is_some_and(|limit| solution.evaluations >= limit)
    };
    record.error.is_none()
        && match solution.stop {
            Stop::Convinced => true,
            _ if in_passes => limit_is_spent(),
            stop => stop != Stop::Interrupted,
        }
}

/// One round of searches.
pub enum Pass {
    /// Each task from scratch, up to its own limit.
    Only,
    /// Each task from its best programs, for a slice of the time.
    Timed(Timetable),
}

pub struct Timetable {
    deadline: Instant,
    /// When this pass means to end, at or before the deadline.
    end: Instant,
    threads: f64,
    longest_slice: f64,
    /// The seconds, summed over threads, and the promise of the tasks, that are not yet dealt out.
    undealt: Mutex<(f64, f64)>,
}

impl Pass {
    /// Plans the pass with this number, from 1, and puts its jobs in order; `None` if all is over.
    pub fn plan(
        number: usize,
        deadline: Option<Instant>,
        threads: usize,
        jobs: &mut [Job],
    ) -> Option<Self> {
        if jobs.is_empty() {
            return None;
        }
        let Some(deadline) = deadline else { return (number == 1).then_some(Self::Only) };
        let (now, threads) = (Instant::now(), threads as f64);
        let left = deadline.checked_duration_since(now)?.as_secs_f64();
        let useful = USEFUL_SECONDS * jobs.len() as f64 / threads;
        let length = (left * SHARES.get(number - 1)?).max(useful.min(left * STRETCHED_SHARE));
        jobs.sort_by(|a, b| promise(&b.record.solution).total_cmp(&promise(&a.record.solution)));
        let claims = jobs.iter().map(|job| promise(&job.record.solution)).sum();
        Some(Self::Timed(Timetable {
            deadline,
            end: now + Duration::from_secs_f64(length),
            threads,
            longest_slice: if number == 1 { QUICK_SECONDS } else { f64::INFINITY },
            undealt: Mutex::new((length * threads, claims)),
        }))
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self, Self::Timed(timetable) if Instant::now() >= timetable.deadline)
    }

    /// Gives `solve` the job's settings and starting programs for this pass.
    pub fn search(
        &self,
        job: &Job,
        mut seeds: Vec<Program>,
        solve: impl FnOnce(&Settings, &[Program]) -> Solution,
    ) -> Solution {
        let Record { solution: earlier, settings, .. } = &job.record;
        let Self::Timed(timetable) = self else { return solve(settings, &seeds) };
        let unspent = settings.time.map(|limit| limit.as_secs_f64() - earlier.seconds);
        let slice = timetable.deal(promise(earlier), unspent.unwrap_or(f64::INFINITY));
        let settings = Settings {
            time: Some(Duration::from_secs_f64(slice)),
            evaluations: settings.evaluations.map(|all| all.saturating_sub(earlier.evaluations)),
            // The same seed would retrace the earlier search.
            seed: settings.seed.wrapping_add(earlier.evaluations),
            ..settings.clone()
        };
        seeds.extend(best_programs(earlier));
        let later = solve(&settings, &seeds);
        timetable.hand_back(slice - later.seconds);
        continued(earlier, later)
    }
}

impl Timetable {
    /// A task's seconds: its share, by promise, of what the pass has left.
    fn deal(&self, promise: f64, limit: f64) -> f64 {
        let (seconds, claims) = &mut *self.undealt.lock().expect("dealing does not panic");
        // On a busy machine the clock runs out before the threads' seconds do.
        let by_clock =
            self.end.saturating_duration_since(Instant::now()).as_secs_f64() * self.threads;
        let share = seconds.min(by_clock) * promise / claims.max(promise);
        let slice = share.min(self.longest_slice).min(limit).max(LEAST_SECONDS);
        *seconds -= slice;
        *claims -= promise;
        slice
    }

    fn hand_back(&self, seconds: f64) {
        self.undealt.lock().expect("dealing does not panic").0 += seconds;
    }
}

/// How likely more search is to change a wrong answer into a right one: most for a task not yet
/// searched, a doubtful fit, or a near miss that has mended most of its first program's wrong cells.
fn promise(solution: &Solution) -> f64 {
    let doubt =
        |test: &Predictions| test.candidates.first().map_or(1.0, |best| 1.0 - best.confidence);
    let likelihood = match (solution.progress.first(), solution.progress.last()) {
        _ if solution.evaluations == 0 => 1.0,
        _ if solution.fits => solution.tests.iter().map(doubt).fold(0.0, f32::max).into(),
        (Some(first), Some(last)) => {
            1.0 - f64::from(last.wrong_cells) / f64::from(first.wrong_cells.max(1))
        }
        _ => 0.0,
    };
    LEAST_PROMISE + (1.0 - LEAST_PROMISE) * likelihood.clamp(0.0, 1.0)
}

fn best_programs(solution: &Solution) -> impl Iterator<Item = Program> {
    let candidates = solution.tests.iter().flat_map(|test| &test.candidates);
    let mut texts: Vec<_> =
        candidates.map(|found| &found.program).chain(&solution.program).collect();
    texts.sort();
    texts.dedup();
    texts.into_iter().filter_map(|text| text.parse().ok())
}

/// Two searches as one: the answers of the better, and the work and progress of both.
fn continued(earlier: &Solution, later: Solution) -> Solution {
    let misses = |solution: &Solution| {
        (!solution.fits, solution.progress.last().map_or(u32::MAX, |best| best.wrong_cells))
    };
    // Between equal fits, the longer search has weighed more rivals.
    let keep_earlier = misses(earlier) < misses(&later)
        || misses(earlier) == misses(&later)
            && later.stop != Stop::Convinced
            && later.evaluations < earlier.evaluations / 2;

    let reached = earlier.progress.last();
    let improves = |step: &&Milestone| {
        reached.is_none_or(|best| (step.wrong_cells, step.bits) < (best.wrong_cells, best.bits))
    };
    let shifted = |step: &Milestone| Milestone {
        generation: step.generation + reached.map_or(0, |best| best.generation),
        evaluations: step.evaluations + earlier.evaluations,
        ..*step
    };
    let mut progress = earlier.progress.clone();
    if !keep_earlier {
        progress.extend(later.progress.iter().filter(improves).map(shifted));
    }
    Solution {
        stop: later.stop,
        evaluations: earlier.evaluations + later.evaluations,
        seconds: earlier.seconds + later.seconds,
        progress,
        ..if keep_earlier { earlier.clone() } else { later }
    }
}
