//! Mutation and crossover. Trees are only ever cut and joined where the automaton's states match.

use arc_dsl::{Arg, Kind, Operation, Origin, State, Step, Walk, automaton};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use crate::prior::{Hole, Lead, Place, Setting, Vocabulary, dishes, odds};
use crate::signs::leaning::Leaning;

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

/// The chance that a crossover joins two walks end to end.
const SPLICING: f64 = 0.4;

/// The chance that a new stretch of steps goes on when it could end.
const LINGERING: f64 = 0.15;

/// How often a random choice is drawn again before the mutation is given up.
const TRIES: usize = 24;

/// How many operations are drawn from the prior, for the leaning to choose among.
const RIVALS: usize = 4;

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
    pub leaning: &'a Leaning,
    pub setting: Setting,
    pub vocabulary: Vocabulary,
}

/// An index drawn with the chances whose running total is `cumulative`.
fn draw(cumulative: &[f32], rng: &mut ChaCha8Rng) -> Option<usize> {
    let point = rng.random::<f32>() * cumulative.last()?;
    Some(cumulative.partition_point(|&total| total <= point).min(cumulative.len() - 1))
}

fn operand_slot(operation: &Operation, operand: &Walk) -> Option<usize> {
    operation.parameters.iter().position(|parameter| parameter.kind == Kind::Value(operand.state()))
}

/// `step` with `operand` as its first argument of that type, if it has one.
fn with_operand(step: &Step, operand: &Walk) -> Option<Step> {
    let (slot, mut step) = (operand_slot(step.operation, operand)?, step.clone());
    step.args[slot] = operand.into();
    Some(step)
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
        let child = if self.rng.random_bool(SPLICING) {
            let cuts = father.prefixes();
            let matching: Vec<_> =
                cuts.iter().filter(|cut| cut.state() == prefixes[at].state()).collect();
            matching.choose(self.rng)?.chain(steps[at..].iter().copied()).ok()
        } else {
            let donor = match father.origin() {
                Origin::This => Walk::from(Origin::Layer).chain(father.steps()).ok()?,
                _ => father.clone(),
            };
            match steps.get(at).and_then(|step| with_operand(step, &donor)) {
                Some(step) => {
                    prefixes[at].then(step).ok()?.chain(steps[at + 1..].iter().copied()).ok()
                }
                None => self.relate(mother, &donor),
            }
        };
        child.filter(|child| child.steps().len() <= LONGEST_WALK)
    }

    /// `walk` with one more step, which has `operand` as an argument. Every operation that takes
    /// such an argument is as likely as the signs say, since each is rare on its own.
    pub fn relate(&mut self, walk: &Walk, operand: &Walk) -> Option<Walk> {
        let takes_it = |operation: &&'static Operation| {
            operation.output == walk.state() && operand_slot(operation, operand).is_some()
        };
        let ranked = odds(Lead::of(walk), self.setting).ranked.iter();
        let takers: SmallVec<[_; 64]> = ranked.map(|&(_, it)| it).filter(takes_it).collect();
        let operation = takers.choose_weighted(self.rng, |it| self.leaning.factor(it)).ok()?;
        walk.then(with_operand(&self.dish(operation)?, operand)?).ok()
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
    fn step(&mut self, walk: &Walk, allowed: impl Fn(&Operation) -> bool) -> Option<Step> {
        let odds = odds(Lead::of(walk), self.setting);
        let drawn =
            (0..TRIES).filter_map(|_| Some(odds.ranked[draw(&odds.cumulative, self.rng)?].1));
        let rivals: SmallVec<[_; RIVALS]> = drawn.filter(|it| allowed(it)).take(RIVALS).collect();
        let operation = rivals.choose_weighted(self.rng, |it| self.leaning.factor(it)).ok()?;
        let mut step = self.dish(operation)?;
        if !step.args.is_empty() && self.rng.random_bool(BORROWING) {
            let index = self.rng.random_range(0..step.args.len());
            if let Some(arg) = self.borrow(&step, index) {
                step.args[index] = arg;
            }
        }
        Some(step)
    }

    /// A step with `operation` from the menu, with any hole filled from the population.
    pub fn dish(&mut self, operation: &'static Operation) -> Option<Step> {
        let menu = dishes(operation);
        let mut drawn =
            (0..TRIES).filter_map(|_| Some(&menu.dishes[draw(&menu.cumulative, self.rng)?]));
        let dish = drawn.find(|dish| self.vocabulary.covers(dish.mentions))?;
        let mut step = dish.step.clone();
        if let Some(Hole { index, .. }) = dish.hole {
            step.args[index] = self.borrow(&step, index)?;
        }
        Some(step)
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
                Breeder { rng: self.rng, setting, vocabulary, ..*self }.mutate(walk)?.into()
            }
            (Arg::Walk(_) | Arg::Literal(_), 2) => self.borrow(step, index)?,
            _ => self.dish(step.operation)?.args[index].clone(),
        };
        let mut retuned = step.clone();
        retuned.args[index] = arg;
        Some(retuned)
    }
}

#[cfg(test)]
mod tests {
    use arc_dsl::{Colour, Program};
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use rand::SeedableRng;

    use super::*;
    use crate::prior::Change;
    use crate::signs::leaning::Spot;
    use crate::store::Signs;

    /// Lends the walks bred so far.
    struct Lineage(Vec<Walk>);

    impl Lender for Lineage {
        fn operand(&self, state: State, _: Place, rng: &mut ChaCha8Rng) -> Option<Walk> {
            let prefixes = self.0.choose(rng)?.prefixes();
            prefixes.into_iter().rfind(|walk| walk.state() == state).cloned()
        }

        fn beginning(&self, state: State, place: Place, rng: &mut ChaCha8Rng) -> Option<Walk> {
            self.operand(state, place, rng)
        }
    }

    proptest! {
        #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        /// The parser checks every step afresh, so what it reads back is well typed.
        #[test]
        fn offspring_are_well_typed(seed: u64) {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let mut lineage = Lineage(vec![Walk::from(Origin::Scene)]);
            for round in 0..60 {
                let [mother, father] = [(); 2].map(|()| lineage.0.choose(rng).unwrap().clone());
                let setting = Setting { change: Change::Mixed, place: Place::Scene };
                let vocabulary = Vocabulary { colours: Colour::all().collect(), layer: false, earlier: true };
                let leaning = &Leaning::new(Spot::Anywhere, Signs::default(), setting);
                let mut breeder = Breeder { rng, lender: &lineage, leaning, setting, vocabulary };
                let child = if round % 3 == 2 { breeder.cross(&mother, &father) } else { breeder.mutate(&mother) };
                if let Some(child) = child {
                    let program = Program::default().then(&child).unwrap();
                    prop_assert_eq!(program.to_string().parse(), Ok(program));
                    lineage.0.push(child);
                }
            }
            prop_assert!(lineage.0.len() > 30, "most breeding fails");
        }
    }
}
