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
mod order;
mod pairing;
mod places;
mod population;
mod quest;
mod recombine;
mod relocate;
mod rivals;
mod schedule;
mod selection;
mod study;
mod trim;
mod turn;
mod views;
mod yields;

use arc_dsl::{Program, Walk};
pub use budget::Budget;
use schedule::Schedule;
pub use study::study;
use turn::{Finding, Turn};

use crate::fit::rewrite;
use crate::goal::Goal;
use crate::prior::Bits;
use crate::rank::{Leaderboard, Moment};
use crate::record::Stop;
use crate::settings::{Settings, Strategy};

/// The work that a fit must stand unbeaten: this much for no length, doubling every few bits.
const LEAST_SCRUTINY: f32 = 150.0;
const BITS_A_DOUBLING: Bits = 1.9;

/// The most walks that are taken from programs that are already known.
const MOST_BEGINNINGS: usize = 200;

/// What all of a search's quests share.
pub struct Context<'a> {
    settings: &'a Settings,
    budget: &'a Budget<'a>,
    leaderboard: Leaderboard<'a>,
    /// The walks within the programs of a warm start, which every quest begins with.
    heirlooms: Vec<Walk>,
    seed: u64,
    /// How many turns and rounds there have been, and how often the memory has been full.
    turns: u64,
    rounds: u32,
    era: u32,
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
        let heirlooms = beginnings(warm_start.iter().flat_map(Program::stages));
        Self { settings, budget, leaderboard, heirlooms, seed, turns: 0, rounds: 0, era: 0 }
    }

    /// The programs that the search found.
    pub fn into_leaderboard(self) -> Leaderboard<'a> {
        self.leaderboard
    }

    /// Gives the quests that are most owed a turn each, side by side. Says whether any was left.
    fn round(&mut self, schedule: &mut Schedule) -> bool {
        let longest = self.leaderboard.longest_useful();
        let due = schedule.next_round(longest, self.budget, self.settings.memory);
        if due.is_empty() {
            return false;
        }
        let jobs: Vec<_> = due.into_iter().zip(self.turns..).collect();
        self.turns += jobs.len() as u64;
        self.rounds += 1;
        let results = self.budget.run(jobs, |((index, quest, allowance), serial)| {
            (index, Turn::new(self, allowance, serial).take(quest))
        });
        let moment = Moment { generation: self.rounds, evaluations: self.budget.spent() };
        for (index, (findings, opened)) in results {
            schedule.add(Some(index), opened);
            for Finding { program, bits, meets_goal } in findings {
                if self.leaderboard.wants(bits, meets_goal) {
                    self.leaderboard.enter(program, bits, meets_goal, moment);
                }
            }
        }
        true
    }

    /// Whether a short program fits, and its rivals have had a look.
    fn is_convinced(&self) -> bool {
        self.leaderboard.best_fit().is_some_and(|(bits, found_at)| {
            let scrutiny = LEAST_SCRUTINY * (bits / BITS_A_DOUBLING).exp2();
            self.settings.strategy == Strategy::Classic
                || self.budget.spent() as f32 >= found_at as f32 + scrutiny
        })
    }
}

/// The parts of `walks` that need nothing but a scene.
fn beginnings<'a>(walks: impl IntoIterator<Item = &'a Walk>) -> Vec<Walk> {
    let parts = rewrite::parts(walks).into_iter();
    parts.filter(|it| it.is_closed() && it.last().is_some()).take(MOST_BEGINNINGS).collect()
}

/// How a search ends.
pub enum Outcome {
    Ended(Stop),
    /// A short program met the goal, but fails the task's pair with this index.
    Surprised(usize),
    /// Its trees reached the memory cap, and have been freed. The next search is a new era.
    Full,
}

/// Searches for programs that meet `task`, until it is convinced, its budget is spent or its memory
/// is full. A pair that refutes a short program ends it too, if `is_news` says so of its index.
pub fn search(context: &mut Context<'_>, task: &Goal, is_news: impl Fn(usize) -> bool) -> Outcome {
    let mut schedule = Schedule::default();
    schedule.add(None, backgrounds::quests(task));
    let outcome = loop {
        if !context.round(&mut schedule) || context.is_convinced() {
            break Outcome::Ended(Stop::Convinced);
        }
        if let Some(stop) = context.budget.stop() {
            break Outcome::Ended(stop);
        }
        if let Some(pair) = context.leaderboard.take_surprise().filter(|&pair| is_news(pair)) {
            break Outcome::Surprised(pair);
        }
        if schedule.is_full(context.settings.memory) {
            context.era += 1;
            break Outcome::Full;
        }
    };
    // Freeing the trees takes a few hundredths of the search's time, so all threads share it.
    let populations = schedule.quests.into_iter().flat_map(|quest| quest.populations);
    context.budget.run(populations.collect(), drop);
    outcome
}
