//! Mutation and crossover. Trees are only ever cut and joined where the automaton's states match.

use arc_dsl::{Arg, Kind, Origin, State, Step, Walk, automaton};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::prior::{Lead, Place, Setting, Vocabulary, dishes, odds};

/// The ways to mutate a walk, with their weights.
const MUTATIONS: [(Mutation, u32); 7] = [
    (Mutation::Append, 25),
    (Mutation::Insert, 20),
    (Mutation::Replace, 15),
    (Mutation::Delete, 4),
    (Mutation::Retune, 24),
    (Mutation::Lift, 4),
    (Mutation::Rebase, 8),
];

/// The chance that a new step takes one of its arguments from the population.
const BORROWING: f64 = 0.3;

/// The chance that a new stretch of steps goes on when it could end.
const LINGERING: f64 = 0.15;

/// How often a random choice is drawn again before the mutation is given up.
const TRIES: usize = 24;

/// The most steps that a bred walk may have.
const LONGEST_WALK: usize = 12;

#[derive(Clone, Copy)]
enum Mutation {
    /// Add steps at the end.
    Append,
    /// Add steps that come back to the same state, anywhere.
    Insert,
    /// Put other steps in the place of one.
    Replace,
    /// Remove steps that come back to the same state.
    Delete,
    /// Change one argument.
    Retune,
    /// Apply the last steps to each layer of a split.
    Lift,
    /// Start from another tree of the population.
    Rebase,
}

/// The walks that a population can lend to an offspring.
pub trait Lender {
    /// A walk that ends in `state`, to be an argument of a step at `place`.
    fn operand(&self, state: State, place: Place, rng: &mut ChaCha8Rng) -> Option<Walk>;

    /// A walk that ends in `state`, to be a whole walk at `place`, or the beginning of one.
    fn beginning(&self, state: State, place: Place, rng: &mut ChaCha8Rng) -> Option<Walk>;
}

/// Makes one offspring, from its own random stream.
pub struct Breeder<'a> {
    pub rng: &'a mut ChaCha8Rng,
    pub lender: &'a dyn Lender,
    pub setting: Setting,
    pub vocabulary: Vocabulary,
}

/// An index drawn with the chances whose running total is `cumulative`.
fn draw(cumulative: &[f32], rng: &mut ChaCha8Rng) -> Option<usize> {
    let point = rng.random::<f32>() * cumulative.last()?;
    Some(cumulative.partition_point(|&total| total <= point).min(cumulative.len() - 1))
}

impl Breeder<'_> {
    /// `walk`, changed in one way. The result ends in the same state.
    pub fn mutate(&mut self, walk: &Walk) -> Option<Walk> {
        let (prefixes, steps) = (walk.prefixes(), walk.steps());
        let mutation = match steps.len() {
            0 => Mutation::Append,
            _ => MUTATIONS.choose_weighted(self.rng, |it| it.1).ok()?.0,
        };
        let at = self.rng.random_range(0..steps.len().max(1));
        let (before, state) = (prefixes[at], prefixes[at].state());
        let rejoined = |start: Walk, from: usize| start.chain(steps[from..].iter().copied()).ok();
        let mutant = match mutation {
            Mutation::Append => self.wander(walk, walk.state()),
            Mutation::Insert => rejoined(self.wander(before, state)?, at),
            Mutation::Replace => rejoined(self.wander(before, prefixes[at + 1].state())?, at + 1),
            Mutation::Delete => rejoined(
                before.clone(),
                (at + 1..prefixes.len()).find(|&it| prefixes[it].state() == state)?,
            ),
            Mutation::Retune => {
                let at = (at..steps.len()).chain(0..at).find(|&it| !steps[it].args.is_empty())?;
                rejoined(prefixes[at].then(self.retune(steps[at])?).ok()?, at + 1)
            }
            Mutation::Lift => {
                let action = rejoined(Walk::from(Origin::This), at)
                    .filter(|it| it.state() == State::Grid)?;
                Some(
                    self.wander(before, State::Layers)?
                        .step("each", [action.into()])
                        .step("union", []),
                )
            }
            Mutation::Rebase => {
                let place = self.setting.place;
                let start = self.lender.beginning(state, place, self.rng)?;
                rejoined(start, at).filter(|it| place == Place::Layer || !it.reads_layer())
            }
        };
        mutant.filter(|mutant| mutant.steps().len() <= LONGEST_WALK)
    }

    /// A child of two walks: the beginning of one with the end of the other, or one with the other
    /// as an argument. It ends in `mother`'s state.
    pub fn cross(&mut self, mother: &Walk, father: &Walk) -> Option<Walk> {
        let (prefixes, steps) = (mother.prefixes(), mother.steps());
        let at = self.rng.random_range(0..prefixes.len());
        let child = if self.rng.random_bool(0.4) {
            let cuts = father.prefixes();
            let matching: Vec<_> =
                cuts.iter().filter(|cut| cut.state() == prefixes[at].state()).collect();
            matching.choose(self.rng)?.chain(steps[at..].iter().copied()).ok()
        } else {
            let donor = match father.origin() {
                Origin::This => Walk::from(Origin::Layer).chain(father.steps()).ok()?,
                _ => father.clone(),
            };
            let slot = |step: &Step| {
                step.operation
                    .parameters
                    .iter()
                    .position(|it| it.kind == Kind::Value(donor.state()))
            };
            let (before, mut step, from) = match steps.get(at).filter(|step| slot(step).is_some()) {
                Some(&step) => (prefixes[at], step.clone(), at + 1),
                None => {
                    let mut tries = (0..TRIES)
                        .filter_map(|_| self.step(mother, |it| it.output == mother.state()));
                    (mother, tries.find(|step| slot(step).is_some())?, steps.len())
                }
            };
            let index = slot(&step)?;
            step.args[index] = donor.into();
            before.then(step).ok()?.chain(steps[from..].iter().copied()).ok()
        };
        child.filter(|child| child.steps().len() <= LONGEST_WALK)
    }

    /// `walk` with at least one more step, ending in `end`.
    fn wander(&mut self, walk: &Walk, end: State) -> Option<Walk> {
        let mut walk = walk.clone();
        for spare in (0..3).rev() {
            let reaches =
                |state| automaton().distance(state, end).is_some_and(|steps| steps <= spare);
            walk = walk.then(self.step(&walk, |operation| reaches(operation.output))?).ok()?;
            if walk.state() == end && (spare == 0 || !self.rng.random_bool(LINGERING)) {
                break;
            }
        }
        Some(walk)
    }

    /// A step that can follow `walk`, drawn from the prior.
    fn step(&mut self, walk: &Walk, allowed: impl Fn(&arc_dsl::Operation) -> bool) -> Option<Step> {
        let odds = odds(Lead::of(walk), self.setting);
        let mut drawn =
            (0..TRIES).filter_map(|_| Some(odds.ranked[draw(&odds.cumulative, self.rng)?].1));
        let operation = drawn.find(|operation| allowed(operation))?;
        let mut step = self.dish(operation)?.clone();
        if !step.args.is_empty() && self.rng.random_bool(BORROWING) {
            let index = self.rng.random_range(0..step.args.len());
            if let Some(arg) = self.borrow(&step, index) {
                step.args[index] = arg;
            }
        }
        Some(step)
    }

    fn dish(&mut self, operation: &'static arc_dsl::Operation) -> Option<&'static Step> {
        let menu = dishes(operation);
        let mut drawn =
            (0..TRIES).filter_map(|_| Some(&menu.dishes[draw(&menu.cumulative, self.rng)?]));
        drawn.find(|dish| self.vocabulary.covers(dish.mentions)).map(|dish| &dish.step)
    }

    /// A walk from the population that can stand in for argument `index` of `step`.
    fn borrow(&mut self, step: &Step, index: usize) -> Option<Arg> {
        let state = step.args[index].state()?;
        let walk = match step.operation.parameters[index].kind.is_per_layer() {
            true => self.lender.beginning(state, Place::Layer, self.rng),
            false => self.lender.operand(state, self.setting.place, self.rng),
        };
        walk.map(Arg::Walk)
    }

    fn retune(&mut self, step: &Step) -> Option<Step> {
        let index = self.rng.random_range(0..step.args.len());
        let arg = match (&step.args[index], self.rng.random_range(0..4)) {
            (Arg::Walk(walk), 0 | 1) => {
                let place = match step.operation.parameters[index].kind.is_per_layer() {
                    true => Place::Layer,
                    false if walk.is_closed() => Place::Scene,
                    false => self.setting.place,
                };
                let setting = Setting { place, ..self.setting };
                let vocabulary = Vocabulary { layer: place == Place::Layer, ..self.vocabulary };
                Breeder { rng: self.rng, lender: self.lender, setting, vocabulary }
                    .mutate(walk)?
                    .into()
            }
            (Arg::Walk(_) | Arg::Literal(_), 2) => self.borrow(step, index)?,
            _ => self.dish(step.operation)?.args[index].clone(),
        };
        let mut retuned = step.clone();
        retuned.args[index] = arg;
        Some(retuned)
    }
}
