//! What a population tries next: four enumerations, and how long each tree waits in them.

use std::sync::Arc;

use arc_dsl::{Arg, Kind, Origin, State, Walk};
use rustc_hash::FxHashSet;

use super::Budget;
use super::enumerate::{Enumerator, Extension, Gap};
use super::order::{Guide, Orders};
use crate::goal::{Goal, Nature};
use crate::prior::{Bits, Place, Purpose, going_on_bits};
use crate::signs::leaning::Leaning;
use crate::store::Tree;

/// How much an operation's length counts in the survey, for favourites and for neighbours.
const SURVEY_SHARPNESS: f32 = 0.3;
const FAVOURITE_SHARPNESS: f32 = 0.6;
const NEIGHBOUR_SHARPNESS: f32 = 0.6;

/// How much sooner the seeds try an object's keys of one step. Every filter, order, table and fitted
/// argument is made from keys, so each is worth many actions.
const KEYS_HEAD_START: Bits = 6.0;

/// How much a tree's own length counts in the survey, and an operand's outside the seeds.
const SURVEY_DISCOUNT: f32 = 0.6;
const OPERAND_DISCOUNT: f32 = 0.75;

/// How much sooner than its fertility says an operand is tried. Steps with a fertile operand lead
/// to more solutions for their time than any others.
const OPERAND_HEAD_START: Bits = 1.5;

/// How much the goal's leaning to a tree's own steps counts: for a seed, and for a favourite, whose
/// signs say much the same.
const SEED_LEANING: f32 = 0.7;
const FAVOURITE_LEANING: f32 = 0.3;

/// The longest tree that the survey extends.
const LONGEST_SURVEYED: Bits = 25.0;

/// What the survey makes a part of the scene wait for if it cuts through patches, and a split.
const WAIT_IF_CUT: Bits = 2.5;
const WAIT_IF_SPLIT: Bits = 1.0;

/// What an elite's neighbours wait for, besides a bit for each place: each bit of its length, a
/// score of nothing, and a change that is not at its end.
const WAIT_A_BIT: Bits = 0.15;
const WAIT_FOR_NO_SCORE: Bits = 5.0;
const WAIT_INSIDE: Bits = 0.5;

/// How much of an elite's wait its operands wait for, when they are lent to the other elites.
const LOAN_DISCOUNT: f32 = 0.5;

/// What every favourite waits for, so that the most fertile do not wait for less than nothing.
const HEADROOM: Bits = 30.0;

/// The bits that an operand waits for: by its length alone, and by its fertility for each purpose.
#[derive(Clone, Copy)]
pub struct OperandWait {
    pub plain: Bits,
    pub selected: Option<[Bits; Purpose::ALL.len()]>,
}

impl OperandWait {
    /// This wait, with `bits` more where selection has a say.
    pub fn deferred(self, bits: Bits) -> Self {
        Self { selected: self.selected.map(|all| all.map(|it| it + bits)), ..self }
    }
}

/// Where an offspring comes from.
pub enum Slot {
    /// The enumeration, or the favourites: a tree, and the step to add.
    Seed(Extension),
    /// An elite, and the next step to try on it.
    Neighbour(Extension),
    /// Mutation and crossover.
    Bred,
    /// A fitter, or the caller.
    Given(Walk),
}

/// The extensions that one population has yet to try.
pub struct Agenda {
    place: Place,
    pub guide: Arc<Guide>,
    /// Extends every tree, in the prior's order.
    seeds: Enumerator,
    /// Extends only the scene's parts and splits, but with rare operations nearly as soon as common ones.
    survey: Enumerator,
    /// Extends the most fertile trees first.
    favourites: Enumerator,
    /// Changes the elites, one step at a time.
    neighbours: Enumerator,
    /// The walks that fill the holes in steps, each with the bits that it waits for.
    operands: Vec<(Walk, OperandWait)>,
    /// How many of the scene's operands have been taken over.
    borrowed: usize,
    /// The walks that elites have lent as operands.
    lent: FxHashSet<u64>,
}

impl Agenda {
    pub fn new(goal: &Goal, guide: &Arc<Guide>, place: Place) -> Self {
        let orders = |sharpness| Orders::new(guide, goal.setting(place), sharpness);
        let enumerator =
            |orders, reads_signs| Enumerator::new(orders, goal.vocabulary(place), reads_signs);
        let head_start = if place == Place::Layer { KEYS_HEAD_START } else { 0.0 };
        Self {
            place,
            guide: Arc::clone(guide),
            seeds: enumerator(orders(1.0).with_keys_sooner(head_start), false),
            survey: enumerator(orders(SURVEY_SHARPNESS), false),
            favourites: enumerator(orders(FAVOURITE_SHARPNESS), true),
            neighbours: enumerator(orders(NEIGHBOUR_SHARPNESS), true),
            operands: Vec::new(),
            borrowed: 0,
            lent: FxHashSet::default(),
        }
    }

    /// Queues the extensions of a new tree.
    pub fn add(&mut self, tree: &Arc<Tree>, nature: Nature) {
        let bits = tree.bits
            + going_on_bits(&tree.walk)
            + SEED_LEANING * self.guide.leaning.wait_of(&tree.walk);
        if !tree.is_constant_key() {
            self.seeds.add(tree, Gap::END, bits);
        }
        let wait = match (self.place, tree.walk.state(), nature) {
            (Place::Layer, State::Grid, _) | (_, _, Nature::Whole) => 0.0,
            (_, _, Nature::Cut) => WAIT_IF_CUT,
            (Place::Scene, State::Layers, _) => WAIT_IF_SPLIT,
            _ => return,
        };
        if tree.bits < LONGEST_SURVEYED {
            self.survey.add(tree, Gap::END, SURVEY_DISCOUNT * bits + wait);
        }
    }

    /// Lets `operand` fill the holes in steps, once they have waited for `wait` bits.
    pub fn add_operand(&mut self, operand: Walk, wait: OperandWait) {
        let discounted = OPERAND_DISCOUNT * wait.plain;
        self.seeds.add_operand(&operand, |_| wait.plain);
        self.survey.add_operand(&operand, |_| discounted);
        let selected = |purpose: Purpose| {
            let selected = wait.selected.map(|all| all[purpose as usize] - OPERAND_HEAD_START);
            selected.unwrap_or(discounted).max(0.0)
        };
        self.neighbours.add_operand(&operand, selected);
        if self.place == Place::Scene {
            self.favourites.add_operand(&operand, selected);
        }
        self.operands.push((operand, wait));
    }

    /// Queues the extensions of `tree` among the favourites, once they have waited for `wait` bits.
    pub fn favour(&mut self, tree: &Arc<Tree>, wait: Bits) {
        let leaning = FAVOURITE_LEANING * self.guide.leaning.wait_of(&tree.walk);
        self.favourites.add(tree, Gap::END, HEADROOM + wait + leaning);
    }

    /// Takes over the operands that `scenes` has gained since the last time.
    pub fn borrow_from(&mut self, scenes: &Self) {
        for (operand, wait) in &scenes.operands[self.borrowed..] {
            self.add_operand(operand.clone(), *wait);
        }
        self.borrowed = scenes.operands.len();
    }

    /// Queues the neighbours of `elite`, by the best of its places and their scores. Its operands
    /// become early operands for the other elites, and so does the elite if it is a part of the scene.
    pub fn polish(
        &mut self,
        elite: &Arc<Tree>,
        nature: Nature,
        places: impl IntoIterator<Item = (usize, f32)>,
    ) {
        let wait = |(place, score)| place as Bits + WAIT_FOR_NO_SCORE * (1.0 - score);
        let Some(least) = places.into_iter().map(wait).min_by(Bits::total_cmp) else { return };
        let wait = least + WAIT_A_BIT * elite.bits;
        self.neighbours.add(elite, Gap::END, wait);
        for gap in Gap::inside(elite.walk.steps().len()) {
            self.neighbours.add(elite, gap, wait + WAIT_INSIDE);
        }
        for operand in operands(&elite.walk, self.place) {
            for part in operand.prefixes().into_iter().skip(1) {
                if self.lent.insert(part.id()) {
                    self.neighbours.add_operand(part, |_| LOAN_DISCOUNT * wait);
                }
            }
        }
        if nature != Nature::Other {
            self.neighbours.add_operand(&elite.walk, |_| OPERAND_DISCOUNT * wait);
        }
    }

    /// Lets `experience` order the steps of the favourites and the neighbours from now on.
    pub fn heed(&mut self, experience: Leaning) {
        self.favourites.heed(experience.clone());
        self.neighbours.heed(experience);
    }

    /// The length that the seeds have reached.
    pub fn frontier(&self) -> Bits {
        self.seeds.frontier()
    }

    /// The next slots of the seeds, the survey, the favourites and the neighbours: `counts` of each.
    pub fn next_slots(&mut self, counts: [usize; 4], budget: &Budget<'_>) -> Vec<Slot> {
        let kinds = [Slot::Seed, Slot::Seed, Slot::Seed, Slot::Neighbour];
        let queues =
            [&mut self.seeds, &mut self.survey, &mut self.favourites, &mut self.neighbours];
        let jobs = queues.into_iter().zip(counts).zip(kinds).filter(|it| it.0.1 > 0);
        let slots = budget.run(jobs.collect(), |((enumerator, count), kind)| {
            enumerator.take(count).map(kind).collect::<Vec<_>>()
        });
        slots.into_iter().flatten().collect()
    }

    /// Stops trying the neighbours of trees that are no elites any more.
    pub fn retire(&mut self, is_elite: impl Fn(&Tree) -> bool) {
        self.neighbours.retain(is_elite);
    }

    pub fn bytes(&self) -> usize {
        let queues =
            [&self.seeds, &self.survey, &self.favourites, &self.neighbours].map(Enumerator::bytes);
        queues.iter().sum::<usize>()
            + self.operands.capacity() * size_of::<(Walk, OperandWait)>()
            + 2 * self.lent.capacity() * size_of::<u64>()
    }
}

/// The operands of the steps of `walk`, written so that they mean the same in any other step.
fn operands(walk: &Walk, place: Place) -> Vec<Walk> {
    let start = Walk::from(if place == Place::Layer { Origin::Layer } else { walk.origin() });
    let mut operands = Vec::new();
    for (at, step) in walk.steps().into_iter().enumerate() {
        for (arg, parameter) in step.args.iter().zip(&step.operation.parameters) {
            let (Arg::Walk(operand), Kind::Value(_)) = (arg, parameter.kind) else { continue };
            // Only in the first step is `self` a grid that other steps can name.
            match (operand.origin(), at) {
                (Origin::This, 0) => operands.extend(start.chain(operand.steps())),
                (Origin::This, _) => {}
                _ => operands.push(operand.clone()),
            }
        }
    }
    operands
}
