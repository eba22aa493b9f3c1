//! Computes a walk's value at every site, starting from the longest beginning that is known.

use std::borrow::Cow;

use arc_dsl::{Grid, Meter, Scope, Stage, State, Step, Value, Walk};
use smallvec::SmallVec;

use super::Budget;
use crate::fit::objects::Split;
use crate::goal::Goal;
use crate::prior::{Place, walk_bits};
use crate::store::{Pool, Tree, fingerprint};

/// The most steps that a walk may take in one example.
const MOST_STEPS: u64 = 3000;

/// How many times the cells of its scene and its target a useful grid may have.
const MOST_GROWTH: i32 = 2;

/// The length charged to a tree that finds something in every training example, but not in a test.
pub const SILENCE_BITS: f32 = 6.0;

/// How much longer than a tree that is the same in training a tree may be, to be kept as its rival.
const TWIN_BITS: f32 = 7.0;

/// What a walk's last step did, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    /// It had nothing to work on.
    Untested,
    /// It failed, changed nothing or left nothing.
    Idle,
    Active,
}

fn is_reframed(before: &Value, after: &Value) -> bool {
    before.as_grid().zip(after.as_grid()).is_some_and(|(old, new)| old.size() != new.size())
}

/// A walk, cut where its known beginning ends.
struct Plan<'a> {
    start: &'a Walk,
    known: Option<&'a Tree>,
    rest: SmallVec<[&'a Step; 8]>,
}

impl Plan<'_> {
    /// The walk's value at `site`, and what its last step did.
    fn run(&self, scope: Scope<'_>, site: usize) -> Option<(Value, Effect)> {
        let mut value = match self.known {
            Some(known) => Cow::Borrowed(known.values[site].as_ref()?),
            None => Cow::Owned(scope.value(self.start)?),
        };
        let mut effect = Effect::Active;
        for step in &self.rest {
            let next = scope.apply(step, &value)?;
            effect = match (value.is_empty(), next == *value) {
                (true, true) => Effect::Untested,
                (false, true) => Effect::Idle,
                // A new canvas is meant to be empty, and a short selection may be so in some examples.
                _ if next.is_empty()
                    && self.start.last().is_some()
                    && !is_reframed(&value, &next) =>
                {
                    Effect::Idle
                }
                _ => Effect::Active,
            };
            value = Cow::Owned(next);
        }
        Some((value.into_owned(), effect))
    }
}

/// Where a population's walks are evaluated: on whole scenes, or on each object of a split.
#[derive(Clone, Copy)]
pub struct Sites<'a> {
    pub goal: &'a Goal,
    pub place: Place,
    pub split: Option<&'a Split>,
    /// The trees that are known at these sites.
    pub pool: &'a Pool,
    /// The trees that are known on whole scenes.
    pub scene_pool: &'a Pool,
    /// Once its time is up, every walk fails.
    pub budget: &'a Budget<'a>,
}

impl Sites<'_> {
    /// The tree of `walk` on the training sites alone, unless it fails, does nothing, or gives what
    /// a much shorter tree gives. Adds the steps that it took to `steps`.
    pub fn on_training(&self, walk: Walk, steps: &mut u64) -> Option<Tree> {
        let mut values =
            Vec::with_capacity(self.split.map_or(self.goal.examples.len(), Split::sites));
        let (plan, examples) = (self.plan(&walk), self.goal.targets.len());
        // Most offspring change nothing or leave nothing, and most examples are enough to show it.
        let mut patience = Some((examples / 2 + 1).max(2));
        for example in 0..examples {
            patience = match self.extend(&plan, example, &mut values, steps)? {
                Effect::Idle if patience == Some(1) => return None,
                Effect::Idle if self.goal.changes(example) => patience.map(|left| left - 1),
                Effect::Active => None,
                _ => patience,
            };
        }
        drop(plan);
        let (training, bits) =
            (fingerprint((walk.state(), &values)), walk_bits(&walk, self.goal.setting(self.place)));
        if self.pool.shortest_like(training).is_some_and(|known| known + TWIN_BITS < bits) {
            return None;
        }
        let mut tree = Tree {
            walk,
            bits,
            values,
            training,
            fingerprint: training,
            footprint: None,
            signs: None,
        };
        if let (Some(sheet), None, State::Grid) = (&self.goal.sheet, self.split, tree.walk.state())
        {
            tree.footprint = Some(sheet.footprint(self.goal, tree.grids()));
        }
        Some(tree)
    }

    /// `tree` with its values on the test sites too, unless it fails there or a tree as short gives
    /// the same everywhere.
    pub fn on_tests(&self, mut tree: Tree, steps: &mut u64) -> Option<Tree> {
        let (plan, first) = (self.plan(&tree.walk), tree.values.len());
        for example in self.goal.targets.len()..self.goal.examples.len() {
            self.extend(&plan, example, &mut tree.values, steps)?;
        }
        drop(plan);
        tree.fingerprint = fingerprint((tree.training, &tree.values[first..]));
        if self.split.is_none() && self.goal.is_silent_on_test(&tree) {
            tree.bits += SILENCE_BITS;
        }
        self.pool
            .with_result(tree.fingerprint)
            .is_none_or(|known| known.bits > tree.bits)
            .then_some(tree)
    }

    /// The tree of `walk` at every site, whatever is known already, unless it fails.
    pub fn anywhere(&self, walk: Walk) -> Option<Tree> {
        let fresh = Sites { pool: &Pool::default(), ..*self };
        fresh.on_tests(fresh.on_training(walk, &mut 0)?, &mut 0)
    }

    /// The value of `walk` at each training site, unless it fails.
    pub fn training_values(&self, walk: &Walk, steps: &mut u64) -> Option<Vec<Option<Value>>> {
        let (plan, mut values) = (self.plan(walk), Vec::new());
        (0..self.goal.targets.len())
            .try_for_each(|it| self.extend(&plan, it, &mut values, steps).map(drop))?;
        Some(values)
    }

    /// The grids that `walk`, on whole scenes, gives for the tests, if it gives every target.
    pub fn answers(&self, walk: &Walk, steps: &mut u64) -> Option<Vec<Grid>> {
        let (plan, mut values, mut answers) = (self.plan(walk), Vec::new(), Vec::new());
        for example in 0..self.goal.examples.len() {
            self.extend(&plan, example, &mut values, steps)?;
            let grid = values[example].as_ref()?.as_grid()?;
            match self.goal.targets.get(example) {
                Some(target) => grid.shows(target).then_some(())?,
                None => answers.push(grid.flattened()),
            }
        }
        Some(answers)
    }

    fn plan<'w>(&'w self, walk: &'w Walk) -> Plan<'w> {
        let (mut start, mut rest) = (walk, SmallVec::new());
        loop {
            match (self.pool.recall(start), start.last()) {
                (None, Some((before, step))) => {
                    rest.insert(0, step);
                    start = before;
                }
                (known, _) => return Plan { start, known: known.map(|tree| &**tree), rest },
            }
        }
    }

    /// Adds the values at the sites of `example` to `values`, and gives the greatest effect there.
    fn extend(
        &self,
        plan: &Plan<'_>,
        example: usize,
        values: &mut Vec<Option<Value>>,
        steps: &mut u64,
    ) -> Option<Effect> {
        let (inputs, cells) = (&self.goal.examples[example], self.most_cells(example));
        let brake = || self.budget.halts_step(cells);
        let meter = Meter::new(MOST_STEPS).with_brake(&brake);
        let memo = |walk: &Walk| self.scene_pool.recall(walk)?.values[example].clone();
        let stage = Stage::new(&inputs.scene, &inputs.earlier, &meter).with_memo(&memo);
        let (first, mut effect) = (values.len(), Effect::Untested);
        let mut add = |scope: Scope<'_>| {
            let outcome = plan.run(scope, values.len());
            effect = effect.max(outcome.as_ref().map_or(Effect::Idle, |outcome| outcome.1));
            values.push(outcome.map(|(value, _)| value));
        };
        match self.split {
            None => add(stage.scope()),
            Some(split) => {
                let layers = split.tree.values[example].as_ref()?.as_layers()?;
                (0..layers.items().len())
                    .for_each(|object| add(stage.scope().within(layers, object)));
            }
        }
        let added = &values[first..];
        *steps += meter.spent().max(added.len() as u64);
        let failed = meter.is_exhausted() || (self.split.is_none() && added[0].is_none());
        let is_training = example < self.goal.targets.len();
        let mut grids = added.iter().flatten().filter_map(Value::as_grid);
        let is_too_large = is_training && grids.any(|it| it.size().area() > MOST_GROWTH * cells);
        (!failed && !is_too_large).then_some(effect)
    }

    /// The cells of the largest grid of `example`.
    fn most_cells(&self, example: usize) -> i32 {
        let inputs = &self.goal.examples[example];
        let grids =
            [&inputs.scene, &inputs.earlier].into_iter().chain(self.goal.targets.get(example));
        grids.map(|it| it.size().area()).fold(0, i32::max)
    }
}
