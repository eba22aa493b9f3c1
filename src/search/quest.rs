//! A quest: the search of one goal, with a population on its scenes and one for each likely split.

use std::sync::Arc;

use arc_dsl::{Origin, Program, State, Value, Walk};
use rustc_hash::FxHashSet;

use super::agenda::Slot;
use super::cases::Cases;
use super::evaluate::SILENCE_BITS;
use super::order::Guide;
use super::population::Population;
use super::turn::Turn;
use crate::fit::objects::Split;
use crate::fit::predicates::MOST_OBJECTS;
use crate::goal::{Goal, Nature};
use crate::prior::{Bits, Place, Vocabulary, program_bits};
use crate::settings::Strategy;
use crate::store::{Tree, fingerprint};

/// The index of the population on whole scenes.
pub const SCENES: usize = 0;

/// The splits that every quest looks at, whatever the enumeration has reached.
const USUAL_SPLITS: [&str; 8] = [
    "objects(plain)",
    "objects(mixed)",
    "objects(strict)",
    "split_colours",
    "regions",
    "panels",
    "objects(mixed_strict)",
    "bands",
];

/// The `n`th split is opened after this many evaluations, times `n + 1` cubed.
const SPLIT_PACE: u64 = 150;

/// A split's claim beside that of the scenes, what counts in place of a score before it has one,
/// and the power by which the claims of later splits fall off.
const SPLIT_CLAIM: f32 = 1.3;
const UNPROVEN: f32 = 0.13;
const SPLIT_FALL_OFF: f32 = 1.7;

/// The least work between two rounds of fitting, and the work of the first generations.
const LEAST_WORK: u64 = 150;

/// The most that a quest's work grows between two rounds of fitting: by a share of the work so
/// far, and by a multiple of the last round's own work.
const FITTING_GROWTH: f32 = 0.5;
const MOST_BREEDING_PER_FITTING: u64 = 8;
const LEAST_BREEDING_PER_FITTING: u64 = 2;

/// The length that it is worth adding to a program, to fix every cell that has to change.
pub const FULL_STAKE: Bits = 170.0;

/// The evaluations before a quest is judged by its results.
const FAIR_TRY: u64 = 2000;

/// The search of one goal.
pub struct Quest {
    pub goal: Goal,
    pub vocabulary: Vocabulary,
    pub populations: Vec<Population>,
    /// How likely it seemed when it was opened, beside the quest that opened it.
    pub promise: f32,
    /// The length that it is worth adding to a program, to fix every cell that is still wrong here.
    pub(super) stake: Bits,
    /// The least length and misfit together of any program here, once the assembler has run.
    pub(super) outlook: Option<Bits>,
    /// The evaluations spent on it.
    pub spent: u64,
    /// The work at which the next round of fitting is due.
    next_fitting: u64,
    /// Hashes of what has been fitted or opened, so that nothing is done twice.
    pub(super) done: FxHashSet<u64>,
    /// The best program that does not fit yet.
    pub(super) best_partial: Option<Walk>,
    /// How many goals it has opened.
    pub(super) children: u64,
}

/// A hash of the layers that `split` gives, whatever their order.
fn unordered(split: &Tree) -> u64 {
    let layers = split.values.iter().flatten().filter_map(Value::as_layers);
    layers.flat_map(|it| it.items()).map(fingerprint).fold(0, u64::wrapping_add)
}

impl Quest {
    pub fn new(goal: Goal, promise: f32) -> Self {
        Self {
            vocabulary: goal.vocabulary(Place::Scene),
            goal,
            populations: Vec::new(),
            promise,
            stake: FULL_STAKE,
            outlook: None,
            spent: 0,
            next_fitting: LEAST_WORK,
            done: FxHashSet::default(),
            best_partial: None,
            children: 0,
        }
    }

    /// What steers its populations. Many quests never get a turn, so it has none until its first.
    pub fn guide(&self) -> &Arc<Guide> {
        &self.populations[SCENES].agenda.guide
    }

    /// How well the quest is doing, in bits; none until it has had a fair try.
    pub fn outlook(&self) -> Option<Bits> {
        self.outlook.filter(|_| self.spent >= FAIR_TRY)
    }

    /// Does the next piece of work: a round of fitting if one is due, and else a generation.
    pub fn advance(&mut self, turn: &mut Turn<'_>) {
        let whole_programs_only = turn.settings.strategy == Strategy::Classic;
        if self.populations.is_empty() {
            self.seed(turn, whole_programs_only);
        }
        if self.spent >= self.next_fitting {
            let before = self.spent;
            if whole_programs_only {
                self.report_nearest(turn)
            } else {
                self.fit(turn)
            }
            let fitting = (self.spent - before).max(LEAST_WORK);
            let growth = (self.spent as f32 * FITTING_GROWTH) as u64;
            let longest = (MOST_BREEDING_PER_FITTING * fitting).max(self.spent / 16);
            self.next_fitting =
                self.spent + growth.clamp(LEAST_BREEDING_PER_FITTING * fitting, longest);
            if !whole_programs_only {
                let opened = self.open_goals(turn);
                turn.opened.extend(opened);
            }
            return;
        }
        if !whole_programs_only {
            self.open_split(turn);
        }
        let index = self.most_owed();
        self.breed(turn, index, (self.populations[index].spent / 3).max(LEAST_WORK / 2));
    }

    fn seed(&mut self, turn: &mut Turn<'_>, whole_programs_only: bool) {
        let cases =
            if whole_programs_only { Cases::Closeness } else { Cases::new(&self.goal, false) };
        let guide = Arc::new(Guide::new(&self.goal, turn.accent()));
        self.populations.push(Population::new(&self.goal, &guide, None, cases));
        let origins = [Origin::Scene, Origin::Earlier].map(Walk::from);
        self.adopt(turn, origins.into_iter().take(1 + usize::from(self.goal.has_earlier)));
        self.adopt(
            turn,
            USUAL_SPLITS.map(|split| split.parse().expect("the splits are well formed")),
        );
        let heirlooms = turn.heirlooms;
        self.adopt(turn, heirlooms.iter().cloned());
    }

    /// Starts a population on the likeliest split that has none, when one is due.
    fn open_split(&mut self, turn: &mut Turn<'_>) {
        if self.spent < SPLIT_PACE * (self.populations.len() as u64 + 1).pow(3) {
            return;
        }
        let scenes = &self.populations[SCENES];
        let trees = scenes.splits.trees().chain(scenes.pool.shortest(State::Layers, 400));
        // Only the scene and its parts are worth splitting.
        let is_part = |walk: &Walk| {
            let tree = scenes.pool.recall(walk);
            walk.last().is_none() || tree.is_some_and(|it| self.goal.nature_of(it) != Nature::Other)
        };
        let fresh = trees.filter(|it| {
            it.walk
                .last()
                .is_some_and(|(before, step)| step.operation.class() == 'S' && is_part(before))
        });
        let usable = |split: &Split| {
            split.sites() <= MOST_OBJECTS
                && split.sites() > split.examples.len()
                && split.examples.iter().all(|sites| !sites.is_empty())
        };
        let Some(split) =
            fresh.filter(|it| self.done.insert(unordered(it))).map(Split::new).find(usable)
        else {
            return;
        };
        let cases = Cases::new(&self.goal, true);
        self.populations.push(Population::new(&self.goal, self.guide(), Some(split), cases));
        let actions = ["self", "self | crop", "self | cutout"]
            .map(|it| it.parse().expect("the actions are well formed"));
        let index = self.populations.len() - 1;
        actions.into_iter().for_each(|action| self.raise(turn, index, vec![Slot::Given(action)]));
    }

    /// The population that is furthest behind its share of the work.
    fn most_owed(&self) -> usize {
        let weight = |(index, population): (usize, &Population)| match index {
            SCENES => 1.0,
            _ => {
                SPLIT_CLAIM * (UNPROVEN + population.best_fitness().powi(2))
                    / (index as f32).powf(SPLIT_FALL_OFF)
            }
        };
        let times =
            self.populations.iter().enumerate().map(|it| (it.1.spent as f32 / weight(it), it.0));
        times.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(SCENES, |(_, index)| index)
    }

    pub(super) fn charge(&mut self, turn: &Turn<'_>, work: u64) {
        self.spent += work;
        turn.budget.charge(work);
    }

    /// Charges `steps` that were each taken in one example.
    pub(super) fn charge_steps(&mut self, turn: &Turn<'_>, steps: u64) {
        self.charge(turn, steps / self.goal.examples.len() as u64);
    }

    /// The walks that some jobs wrote, once their steps have been charged.
    pub(super) fn charged(&mut self, turn: &Turn<'_>, fitted: Vec<(Vec<Walk>, u64)>) -> Vec<Walk> {
        let (walks, steps): (Vec<_>, Vec<u64>) = fitted.into_iter().unzip();
        self.charge_steps(turn, steps.iter().sum());
        walks.concat()
    }

    /// The length of the whole program that ends with `walk`.
    pub(super) fn bits_with(&self, walk: &Walk) -> Bits {
        let stage = Program::default().then(walk).expect("only grids are reported");
        self.goal.bits + program_bits(&stage, self.goal.setting(Place::Scene))
    }

    /// Enters the program that ends with `walk` for ranking. `doubt` adds to its length.
    pub(super) fn report(&self, turn: &mut Turn<'_>, walk: &Walk, doubt: Bits, fits: bool) {
        let bits = self.bits_with(walk) + doubt + self.silence(walk);
        turn.report(|| self.goal.complete(walk), bits, fits);
    }

    /// The length charged to `walk` for a part that finds nothing in a test.
    pub(super) fn silence(&self, walk: &Walk) -> Bits {
        if self.falls_silent(walk) { SILENCE_BITS } else { 0.0 }
    }

    /// Whether some known part of `walk` finds something in every training example, but not in a test.
    fn falls_silent(&self, walk: &Walk) -> bool {
        let (pool, mut silent) = (&self.populations[SCENES].pool, false);
        walk.for_each_part(&mut |part| {
            silent |= pool.recall(part).is_some_and(|tree| self.goal.is_silent_on_test(tree));
        });
        silent
    }

    /// Enters the tree that is nearest the targets as it stands.
    pub(super) fn report_nearest(&self, turn: &mut Turn<'_>) {
        if let Some(nearest) = self.populations[SCENES].archive.case(0).first() {
            self.report(turn, &nearest.tree.walk, 0.0, false);
        }
    }

    pub fn bytes(&self) -> usize {
        let done = 2 * self.done.capacity() * size_of::<u64>();
        done + self.populations.iter().map(Population::bytes).sum::<usize>()
    }
}
