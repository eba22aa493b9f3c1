//! Opens goals from a quest: the stages that its best trees make, and its views.

use std::sync::Arc;

use arc_dsl::{State, Walk};

use super::likeness;
use super::quest::{FULL_STAKE, Quest, SCENES};
use super::turn::Turn;
use crate::fit::resize::has_right_size;
use crate::goal::Goal;
use crate::prior::Bits;
use crate::store::Tree;

/// The most stages and views that lead to a goal, the background included.
const DEEPEST: usize = 5;

/// A quest opens its `n`th goal after this many evaluations, times `n` cubed.
const RESHAPE_PACE: u64 = 100;
const STAGE_PACE: u64 = 5000;

/// The promise of going on from a program that gets some of the cells right.
const PARTIAL_PROMISE: f32 = 0.6;

/// The length of cutting a window out in the end, and the promise of that beside doing it first.
const FRAMING_BITS: Bits = 3.0;
const FRAMED_PROMISE: f32 = 0.8;

/// How much longer a stage may be than the cells that it fixes are worth.
const STAGE_LEEWAY: Bits = 5.0;

impl Quest {
    /// The goals that are due to be opened from this one.
    pub(super) fn open_goals(&mut self, turn: &Turn<'_>) -> Vec<Self> {
        if self.goal.depth() >= DEEPEST || turn.budget.is_cut_short() {
            return Vec::new();
        }
        // A view is most useful before anything is painted, and a goal needs only one.
        let unpainted = self.stake == FULL_STAKE && !self.goal.is_in_view();
        let mut opened = if unpainted { self.views() } else { Vec::new() };
        let pace = if self.goal.sheet.is_some() { STAGE_PACE } else { RESHAPE_PACE };
        let due = self.spent >= pace * (self.children + 1).pow(3);
        for (promise, walk) in self.next_stages() {
            // A reshaping that lacks only the right colours is not kept waiting.
            if (due || promise >= 1.0)
                && self.bits_with(&walk) < turn.leaderboard.longest_useful()
                && self.is_new(walk.id())
            {
                self.children += 1;
                let promise = promise / (self.children as f32).sqrt();
                let bits = self.bits_with(&walk) - self.goal.bits;
                opened.extend(self.goal.after(&walk, bits).and_then(|it| self.stage(it, promise)));
                let window = self.populations[SCENES].pool.recall(&walk);
                let framed = window
                    .and_then(|it| self.goal.framed(&it.walk, it.grids(), bits + FRAMING_BITS));
                opened.extend(framed.map(|it| Self::new(it, FRAMED_PROMISE * promise.min(1.0))));
                break;
            }
        }
        opened
    }

    /// The quest for `goal`, which a stage here leads to; none if that stage gains too little.
    fn stage(&self, goal: Goal, promise: f32) -> Option<Self> {
        let (Some(before), Some(after)) = (&self.goal.sheet, &goal.sheet) else {
            return Some(Self::new(goal, promise));
        };
        let left = after.changed.count() as f32 / before.changed.count().max(1) as f32;
        let pays = goal.bits - self.goal.bits < (1.0 - left) * self.stake + STAGE_LEEWAY;
        let mut quest = Self::new(goal, promise);
        // However few cells are left, finishing the task is worth something.
        quest.stake = self.stake * (0.25 + 0.75 * left).min(0.99);
        pays.then_some(quest)
    }

    /// The walks that might be this goal's stage, with their promise, best first.
    fn next_stages(&self) -> Vec<(f32, Walk)> {
        let scenes = &self.populations[SCENES];
        if let Some(sheet) = &self.goal.sheet {
            let whole = scenes.archive.case(0).first().filter(|it| {
                let wrong = it.tree.grids().zip(&self.goal.targets).map(|(a, b)| a.wrong_cells(b));
                (wrong.sum::<i32>() as f32) < 0.8 * sheet.changed.count() as f32
            });
            let partial = self.best_partial.iter().map(|walk| (PARTIAL_PROMISE, walk.clone()));
            return partial
                .chain(whole.map(|elite| (PARTIAL_PROMISE, elite.tree.walk.clone())))
                .collect();
        }
        let elites = [likeness::CELLS, likeness::LAYOUT].map(|case| scenes.archive.case(case));
        let sized = elites
            .into_iter()
            .flatten()
            .filter(|elite| elite.score > 0.5)
            .map(|it| (it.score, &it.tree));
        let shortest = scenes.pool.shortest(State::Grid, 2000).into_iter();
        let shortest = shortest.filter(|tree| has_right_size(&self.goal, tree)).take(2);
        let promise = |(score, tree): (f32, &Arc<Tree>)| {
            let complete = if score == 1.0 { 1.0 } else { 0.0 };
            (
                (score * (-tree.bits / 30.0).exp2()).min(0.99)
                    + complete * (-tree.bits / 60.0).exp2(),
                tree.walk.clone(),
            )
        };
        let mut stages: Vec<_> =
            sized.chain(shortest.map(|tree| (0.7, tree))).map(promise).collect();
        stages.sort_by(|a, b| b.0.total_cmp(&a.0));
        stages
    }
}
