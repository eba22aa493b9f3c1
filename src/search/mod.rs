//! The search for one task: one driver that shares the budget among goals, for every strategy.

mod agenda;
mod archive;
mod backgrounds;
mod breed;
mod budget;
mod cases;
mod drawing;
mod enumerate;
mod evaluate;
mod generalise;
mod generation;
mod likeness;
mod nursery;
mod openings;
mod pairing;
mod population;
mod quest;
mod recombine;
mod schedule;
mod views;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arc_dsl::{Program, Walk};
pub use budget::Budget;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use schedule::Schedule;

use crate::goal::Goal;
use crate::prior::Bits;
use crate::rank::{Leaderboard, Moment};
use crate::record::Stop;
use crate::settings::{Settings, Strategy};

/// The work that a fit must stand unbeaten: this much for no length, doubling every few bits.
const LEAST_SCRUTINY: f32 = 150.0;
const BITS_A_DOUBLING: Bits = 1.9;

/// The most walks that are taken from a warm start.
const MOST_HEIRLOOMS: usize = 200;

/// What all of a search's quests share.
pub struct Context<'a> {
    settings: &'a Settings,
    budget: &'a Budget<'a>,
    leaderboard: Mutex<Leaderboard<'a>>,
    /// The walks within the programs of a warm start, which every quest begins with.
    heirlooms: Vec<Walk>,
    seed: u64,
    streams: AtomicU64,
    generation: AtomicU64,
}

impl<'a> Context<'a> {
    /// The context of a search whose random choices all derive from `seed`.
    pub fn new(
        settings: &'a Settings,
        budget: &'a Budget<'a>,
        leaderboard: Leaderboard<'a>,
        warm_start: &[Program],
        seed: u64,
    ) -> Self {
        let mut heirlooms = Vec::new();
        warm_start.iter().flat_map(Program::stages).for_each(|it| inherit(it, &mut heirlooms));
        let (streams, generation) = Default::default();
        Self {
            settings,
            budget,
            leaderboard: Mutex::new(leaderboard),
            heirlooms,
            seed,
            streams,
            generation,
        }
    }

    /// The programs that the search found.
    pub fn into_leaderboard(self) -> Leaderboard<'a> {
        self.leaderboard.into_inner().expect("a panic ends the search")
    }

    fn leaderboard(&self) -> std::sync::MutexGuard<'_, Leaderboard<'a>> {
        self.leaderboard.lock().expect("a panic ends the search")
    }

    /// The next random stream. Only the driver asks, so a job's stream does not depend on threads.
    fn stream(&self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.streams.fetch_add(1, Relaxed));
        rng
    }

    fn report(&self, program: impl FnOnce() -> Program, bits: Bits, fits: bool) {
        let mut leaderboard = self.leaderboard();
        if leaderboard.wants(bits, fits) {
            let (generation, evaluations) =
                (self.generation.load(Relaxed) as u32, self.budget.spent());
            leaderboard.enter(program(), bits, fits, Moment { generation, evaluations });
        }
    }

    /// The length past which a program could no longer sway the answer.
    fn longest_useful(&self) -> Bits {
        self.leaderboard().longest_useful()
    }

    /// Whether a short program fits, and its rivals have had a look.
    fn is_convinced(&self) -> bool {
        self.leaderboard().best_fit().is_some_and(|(bits, found_at)| {
            let scrutiny = LEAST_SCRUTINY * (bits / BITS_A_DOUBLING).exp2();
            self.settings.strategy == Strategy::Classic
                || self.budget.spent() as f32 >= found_at as f32 + scrutiny
        })
    }
}

/// Adds `walk` and the walks within it to `heirlooms`, if they need nothing but a scene.
fn inherit(walk: &Walk, heirlooms: &mut Vec<Walk>) {
    let Some((before, step)) = walk.last() else { return };
    inherit(before, heirlooms);
    step.args.iter().for_each(|arg| arg.for_each_walk(&mut |within| inherit(within, heirlooms)));
    if walk.is_closed() && heirlooms.len() < MOST_HEIRLOOMS && !heirlooms.contains(walk) {
        heirlooms.push(walk.clone());
    }
}

/// How a search ends.
pub enum Outcome {
    Ended(Stop),
    /// A short program met the goal, but fails the task's pair with this index.
    Surprised(usize),
}

/// Searches for programs that meet `task`, until it is convinced or its budget is spent. A pair
/// that refutes a short program ends it too, if `is_news` says so of its index.
pub fn search(context: &Context<'_>, task: &Goal, is_news: impl Fn(usize) -> bool) -> Outcome {
    let mut schedule = Schedule::default();
    schedule.add(None, backgrounds::quests(task));
    while let Some(next) = schedule.most_owed(context.longest_useful()) {
        context.generation.fetch_add(1, Relaxed);
        let opened = schedule.quests[next].advance(context);
        schedule.add(Some(next), opened);
        schedule.keep_within(context.settings.memory);
        if context.is_convinced() {
            break;
        }
        if let Some(stop) = context.budget.stop() {
            return Outcome::Ended(stop);
        }
        if let Some(pair) = context.leaderboard().take_surprise().filter(|&pair| is_news(pair)) {
            return Outcome::Surprised(pair);
        }
    }
    Outcome::Ended(Stop::Convinced)
}
