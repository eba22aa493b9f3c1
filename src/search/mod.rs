//! The search for one task: one driver that shares the budget among goals, for every strategy.

mod archive;
mod breed;
mod budget;
mod cases;
mod enumerate;
mod evaluate;
mod generation;
mod likeness;
mod openings;
mod population;
mod quest;
mod recombine;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arc_dsl::Program;
pub use budget::Budget;
use quest::Quest;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use crate::goal::Goal;
use crate::prior::Bits;
use crate::rank::Leaderboard;
use crate::record::Stop;
use crate::settings::{Settings, Strategy};

/// A new quest waits as if it had already had this many evaluations.
const ENTRY_FEE: f32 = 200.0;

/// The work that a fit must stand unbeaten: this much for no length, doubling every few bits.
const LEAST_SCRUTINY: f32 = 400.0;
const BITS_A_DOUBLING: Bits = 4.5;

/// What all of a search's quests share.
pub struct Context<'a> {
    settings: &'a Settings,
    budget: &'a Budget<'a>,
    leaderboard: Mutex<Leaderboard<'a>>,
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
        seed: u64,
    ) -> Self {
        let (streams, generation) = Default::default();
        Self { settings, budget, leaderboard: Mutex::new(leaderboard), seed, streams, generation }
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
            leaderboard.enter(
                program(),
                bits,
                self.generation.load(Relaxed) as u32,
                self.budget.spent(),
            );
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

/// Searches for programs that meet `task`, until it is convinced or its budget is spent.
pub fn search(context: &Context<'_>, task: &Goal) -> Stop {
    let mut quests = openings::backgrounds(task);
    let mut known: FxHashSet<_> = quests.iter().map(|quest| quest.goal.fingerprint()).collect();
    loop {
        context.generation.fetch_add(1, Relaxed);
        let Some(quest) = most_owed(&mut quests, context.longest_useful()) else {
            return Stop::Convinced;
        };
        let opened = quest.advance(context);
        quests.extend(opened.into_iter().filter(|quest| known.insert(quest.goal.fingerprint())));
        keep_within(&mut quests, context.settings.memory);
        if context.is_convinced() {
            return Stop::Convinced;
        }
        if let Some(stop) = context.budget.stop() {
            return stop;
        }
    }
}

/// The quest that is furthest behind its share of the work, among those that could still matter.
fn most_owed(quests: &mut [Quest], longest: Bits) -> Option<&mut Quest> {
    let lag = |quest: &Quest| (quest.spent as f32 + ENTRY_FEE) / quest.weight;
    quests
        .iter_mut()
        .filter(|quest| quest.goal.bits < longest)
        .min_by(|a, b| lag(a).total_cmp(&lag(b)))
}

/// Makes the largest population forget, if the quests hold more than `memory`.
fn keep_within(quests: &mut [Quest], memory: usize) {
    /// The share of the cap for what is counted. The rest is for the allocator and a generation.
    const COUNTED_SHARE: f32 = 0.7;
    if quests.iter().map(Quest::bytes).sum::<usize>() as f32 > COUNTED_SHARE * memory as f32 {
        let populations = quests.iter_mut().flat_map(|quest| &mut quest.populations);
        populations
            .max_by_key(|population| population.bytes())
            .into_iter()
            .for_each(|it| it.forget());
    }
}
