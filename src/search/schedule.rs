//! Shares the budget among quests. A quest's claim comes from its promise and from how its best
//! program compares with the others', and the quests that one opens share a bounded part of its own.

use rustc_hash::FxHashSet;

use super::Budget;
use super::population::Population;
use super::quest::Quest;
use super::turn::Allowance;
use crate::prior::Bits;

/// A new quest waits as if it had already had this many evaluations.
const ENTRY_FEE: f32 = 200.0;

/// The most that the goals opened by one quest get together, as a multiple of its own claim: when
/// it keeps the size, and when it must leave the painting to them.
const BROOD: f32 = 0.7;
const RESIZING_BROOD: f32 = 1.2;

/// A claim halves for every so many bits that a quest's outlook is worse than the best, down to a floor.
const BITS_A_HALVING: Bits = 20.0;
const LEAST_STANDING: f32 = 0.2;

/// A round adds this share to the work so far, within limits, and is dealt out in portions. The
/// shorter the rounds, the sooner claims follow results; the more portions, the more threads have a turn.
const ROUND_GROWTH: f32 = 0.08;
const LONGEST_ROUND: u64 = 64_000;
const LEAST_PORTION: u64 = 500;
const MOST_PORTIONS: u64 = 32;

/// The memory cap would hold what this many rounds add.
const ROUNDS_IN_MEMORY: usize = 16;

/// What the program, the prior and one generation take beside the quests.
const UNCOUNTED_BYTES: usize = 43_000_000;

/// What the allocator holds back for each cell of the largest grid, as large values come and go.
const UNCOUNTED_BYTES_A_CELL: usize = 2000;

/// The quests of one search, each after the one that opened it.
#[derive(Default)]
pub struct Schedule {
    pub quests: Vec<Quest>,
    parents: Vec<Option<usize>>,
    known: FxHashSet<u64>,
}

impl Schedule {
    /// Adds those of `quests` whose goals are new.
    pub fn add(&mut self, parent: Option<usize>, quests: Vec<Quest>) {
        self.quests
            .extend(quests.into_iter().filter(|quest| self.known.insert(quest.goal.fingerprint())));
        self.parents.resize(self.quests.len(), parent);
    }

    /// The quests that have a turn in the next round, each with its index and its allowance. Every
    /// portion goes to the one that is then furthest behind its share.
    pub fn next_round(
        &mut self,
        longest: Bits,
        budget: &Budget<'_>,
        memory: usize,
    ) -> Vec<(usize, &mut Quest, Allowance)> {
        let spent: u64 = self.quests.iter().map(|quest| quest.spent).sum();
        let work = ((spent as f32 * ROUND_GROWTH) as u64).min(LONGEST_ROUND).min(budget.left());
        let portions = (work / LEAST_PORTION).clamp(1, MOST_PORTIONS);
        let claims = self.claims(longest);
        let mut dealt = vec![0; claims.len()];
        for _ in 0..portions {
            let lag = |index: usize| {
                let spent = self.quests[index].spent + dealt[index] * work / portions;
                (spent as f32 + ENTRY_FEE) / claims[index]
            };
            let claiming = (0..claims.len()).filter(|&index| claims[index] > 0.0);
            let Some(owed) = claiming.min_by(|&a, &b| lag(a).total_cmp(&lag(b))) else { break };
            dealt[owed] += 1;
        }
        let allowance = |dealt: u64| Allowance {
            work: work * dealt / portions,
            room: memory / ROUNDS_IN_MEMORY / portions as usize * dealt as usize,
        };
        let quests = self.quests.iter_mut().zip(dealt).enumerate();
        let due = quests.filter(|(_, (_, dealt))| *dealt > 0);
        due.map(|(index, (quest, dealt))| (index, quest, allowance(dealt))).collect()
    }

    /// Each quest's claim on the work; nothing if the way to its goal is as long as `longest`.
    fn claims(&self, longest: Bits) -> Vec<f32> {
        let best = self.quests.iter().filter_map(Quest::outlook).fold(Bits::INFINITY, Bits::min);
        let merit = |quest: &Quest| {
            let standing = quest.outlook().map_or(1.0, |it| ((best - it) / BITS_A_HALVING).exp2());
            if quest.goal.bits < longest {
                quest.promise * standing.max(LEAST_STANDING)
            } else {
                0.0
            }
        };
        let mut claims: Vec<_> = self.quests.iter().map(merit).collect();
        let mut broods = vec![0.0; claims.len()];
        for (parent, claim) in self.parents.iter().zip(&claims) {
            parent.inspect(|&parent| broods[parent] += claim);
        }
        // What each quest hands down does not depend on its standing, which its children may outdo.
        let mut inherited = vec![1.0; claims.len()];
        for (index, parent) in self.parents.iter().enumerate() {
            if let Some(parent) = *parent {
                let most =
                    if self.quests[parent].goal.sheet.is_some() { BROOD } else { RESIZING_BROOD };
                inherited[index] = inherited[parent] * self.quests[parent].promise
                    / (broods[parent] / most).max(1.0);
            }
            claims[index] *= inherited[index];
        }
        claims
    }

    /// Whether the quests hold all that a search with `memory` bytes may.
    pub fn is_full(&self, memory: usize) -> bool {
        let pairs = self.quests.first().into_iter().flat_map(|quest| quest.goal.pairs());
        let cells =
            pairs.map(|(scene, target)| scene.size().area().max(target.size().area())).max();
        let uncounted = UNCOUNTED_BYTES + UNCOUNTED_BYTES_A_CELL * cells.unwrap_or(0) as usize;
        let held: usize = self.quests.iter().map(Quest::bytes).sum();
        // A round of fitting lays a population out for its scans, which takes about as much again.
        let populations = self.quests.iter().flat_map(|quest| &quest.populations);
        let largest = populations.map(Population::bytes).max().unwrap_or(0);
        held + largest > memory.saturating_sub(uncounted).max(memory / 4)
    }
}
