//! Computes a walk's value at every site, starting from the longest beginning that is known.

use arc_dsl::{Meter, Stage, State, Value, Walk};
use smallvec::SmallVec;

use crate::fit::objects::Split;
use crate::goal::Goal;
use crate::prior::{Place, walk_bits};
use crate::store::{Pool, Tree, fingerprint};

/// The most steps that a walk may take in one example.
const MOST_STEPS: u64 = 3000;

/// How many times the cells of its scene and its target a useful grid may have.
const MOST_GROWTH: i32 = 2;

/// Where a population's walks are evaluated: on whole scenes, or on each object of a split.
#[derive(Clone, Copy)]
pub struct Sites<'a> {
    pub goal: &'a Goal,
    pub split: Option<&'a Split>,
    /// The trees that are known at these sites.
    pub pool: &'a Pool,
    /// The trees that are known on whole scenes.
    pub scene_pool: &'a Pool,
}

impl Sites<'_> {
    pub fn place(&self) -> Place {
        if self.split.is_some() { Place::Layer } else { Place::Scene }
    }

    /// The tree of `walk`, unless it fails or its result has a tree as short.
    /// Adds the steps that it took to `steps`.
    pub fn evaluate(&self, walk: Walk, steps: &mut u64) -> Option<Tree> {
        let values = self.values(&walk, steps)?;
        let (fingerprint, bits) =
            (fingerprint(&values), walk_bits(&walk, self.goal.setting(self.place())));
        if self.pool.with_result(fingerprint).is_some_and(|known| known.bits <= bits) {
            return None;
        }
        let mut tree = Tree { walk, bits, values, fingerprint, footprint: None };
        if let (Some(sheet), None, State::Grid) = (&self.goal.sheet, self.split, tree.walk.state())
        {
            tree.footprint = Some(sheet.footprint(self.goal, tree.grids()));
        }
        Some(tree)
    }

    fn values(&self, walk: &Walk, steps: &mut u64) -> Option<Box<[Option<Value>]>> {
        let (mut start, mut rest) = (walk, SmallVec::<[_; 8]>::new());
        let known = loop {
            match (self.pool.recall(start), start.last()) {
                (None, Some((before, step))) => {
                    rest.push(step);
                    start = before;
                }
                (known, _) => break known,
            }
        };

        let mut values =
            Vec::with_capacity(self.split.map_or(self.goal.examples.len(), Split::sites));
        for (index, example) in self.goal.examples.iter().enumerate() {
            let meter = Meter::new(MOST_STEPS);
            let memo = |walk: &Walk| self.scene_pool.recall(walk)?.values[index].clone();
            let stage = Stage::new(&example.scene, &example.earlier, &meter).with_memo(&memo);
            let value_at = |scope: arc_dsl::Scope<'_>, site: usize| {
                let mut rest = rest.iter().rev();
                let first = match (known, rest.clone().next()) {
                    (Some(known), Some(_)) => {
                        scope.apply(rest.next()?, known.values[site].as_ref()?)
                    }
                    (Some(known), None) => known.values[site].clone(),
                    (None, _) => scope.value(start),
                };
                rest.try_fold(first?, |value, step| scope.apply(step, &value))
            };
            let first_site = values.len();
            match self.split {
                None => values.push(value_at(stage.scope(), index)),
                Some(split) => {
                    let layers = split.tree.values[index].as_ref()?.as_layers()?;
                    for object in 0..layers.items().len() {
                        values.push(value_at(
                            stage.scope().within(layers, object),
                            first_site + object,
                        ));
                    }
                }
            }
            *steps += meter.spent().max((values.len() - first_site) as u64);
            let own = &values[first_site..];
            let failed = own.iter().all(Option::is_none)
                && (self.split.is_none() || index == 1 && values[0].is_none());
            if failed
                || meter.spent() > MOST_STEPS
                || own.iter().flatten().any(|it| self.is_too_large(index, it))
            {
                return None;
            }
        }
        Some(values.into())
    }

    fn is_too_large(&self, example: usize, value: &Value) -> bool {
        let (Some(grid), Some(target)) = (value.as_grid(), self.goal.targets.get(example)) else {
            return false;
        };
        let inputs = &self.goal.examples[example];
        let largest =
            [target, &inputs.scene, &inputs.earlier].map(|it| it.size().area()).into_iter().max();
        largest.is_some_and(|largest| grid.size().area() > MOST_GROWTH * largest)
    }
}
