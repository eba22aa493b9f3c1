//! Shares the budget among quests. A quest's claim comes from its promise and from how its best
//! program compares with the others', and the quests that one opens share a bounded part of its own.

use rustc_hash::FxHashSet;

use super::quest::Quest;
use crate::prior::Bits;

/// A new quest waits as if it had already had this many evaluations.
const ENTRY_FEE: f32 = 200.0;

/// The most that the goals opened by one quest get together, as a multiple of its own claim: when
/// it keeps the size, and when it must leave the painting to them.
const BROOD: f32 = 0.7;
const RESIZING_BROOD: f32 = 1.2;

/// A claim halves for every so many bits that a quest's outlook is worse than the best, down to a floor.
const BITS_A_HALVING: Bits = 10.0;
const LEAST_STANDING: f32 = 0.2;

/// What the menus and one generation take beside the populations, and the share of the rest of the
/// cap that populations may count up to. The allocator keeps the remainder.
const UNCOUNTED_BYTES: usize = 40_000_000;
const COUNTED_SHARE: f32 = 0.65;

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

    /// The quest that is furthest behind its share, among those whose way is shorter than `longest`.
    pub fn most_owed(&self, longest: Bits) -> Option<usize> {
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
        let lags = self
            .quests
            .iter()
            .zip(claims)
            .map(|(quest, claim)| (quest.spent as f32 + ENTRY_FEE) / claim);
        let owed =
            lags.enumerate().filter(|(_, lag)| lag.is_finite()).min_by(|a, b| a.1.total_cmp(&b.1));
        owed.map(|(index, _)| index)
    }

    /// Makes the largest population forget, if the quests hold more than `memory` bytes.
    pub fn keep_within(&mut self, memory: usize) {
        let allowed = COUNTED_SHARE * memory.saturating_sub(UNCOUNTED_BYTES).max(memory / 4) as f32;
        if self.quests.iter().map(Quest::bytes).sum::<usize>() as f32 > allowed {
            let populations = self.quests.iter_mut().flat_map(|quest| &mut quest.populations);
            populations.max_by_key(|it| it.bytes()).into_iter().for_each(|it| it.forget());
        }
    }
}
