//! Moves the trees whose pictures are right but for their place.

use std::sync::Arc;

use arc_dsl::State;

use super::agenda::Slot;
use super::generalise::PARAMETERS_AFTER;
use super::population::Population;
use super::quest::{Quest, SCENES};
use super::turn::Turn;
use crate::fit::placing::Placer;
use crate::fit::strays::{StrayFinder, Strays};
use crate::prior::Bits;
use crate::store::{Tree, fingerprint};

/// The most short trees that are looked for in the targets, on scenes and on objects, and the
/// evaluations that a population needs for each.
const LIKELY_PICTURES: usize = 1500;
const LIKELY_ACTIONS: usize = 40;
const WORK_A_PICTURE: u64 = 20;

/// How many of a population's shortest trees, and of its most fertile, serve as landmarks.
const LIKELY_LANDMARKS: usize = 150;

/// How many trees of one population are moved in one round, and the evaluations that each is worth.
const MOST_MOVED: usize = 4;
const PLACING_WORK: u64 = 50;

/// The length that is as bad as explaining nothing.
const FUTILE_BITS: Bits = 60.0;

impl Quest {
    /// Gives population `index` its likeliest strays, moved to their places.
    pub(super) fn relocate(&mut self, turn: &mut Turn<'_>, index: usize) {
        let strays = self.strays(turn, index);
        if strays.is_empty() {
            return;
        }
        let mut placer = Placer::default();
        let objects = (index != SCENES).then_some(index);
        for Population { pool, fertile, .. } in
            objects.into_iter().chain([SCENES]).map(|it| &self.populations[it])
        {
            let shortest = pool.shortest(State::Grid, LIKELY_LANDMARKS).into_iter();
            placer.learn(shortest.chain(fertile.trees().take(LIKELY_LANDMARKS)), pool);
        }
        let placings = strays.iter().flat_map(|(tree, it)| placer.placings(&tree.walk, &it.each));
        let walks: Vec<_> = placings.collect();
        self.charge(turn, PLACING_WORK * strays.len() as u64);
        self.raise(turn, index, walks.iter().cloned().map(Slot::Given).collect());
        self.populations[index].propose(&walks);
    }

    /// The best trees of population `index` that have strays, and have not been moved at its age.
    fn strays(&mut self, turn: &Turn<'_>, index: usize) -> Vec<(Arc<Tree>, Strays)> {
        let (goal, population) = (&self.goal, &self.populations[index]);
        let Some(sheet) = goal.sheet.as_ref().filter(|_| population.spent >= PARAMETERS_AFTER)
        else {
            return Vec::new();
        };
        let most = if index == SCENES { LIKELY_PICTURES } else { LIKELY_ACTIONS };
        let count = most.min((population.spent / WORK_A_PICTURE) as usize);
        let mut trees = population.pool.shortest(State::Grid, count);
        trees.extend(population.fertile.trees());
        let mark = |tree: &Tree, age| fingerprint(("strays", index, tree.fingerprint, age));
        let (for_good, for_now) = (None, Some(population.age()));
        trees.retain(|it| {
            [for_good, for_now].iter().all(|&age| !self.done.contains(&mark(it, age)))
        });
        let work = trees.len() * population.sites_an_example(goal) / 2;

        let (finder, mut found) = (StrayFinder::new(goal, sheet), Vec::new());
        for tree in trees {
            match finder.strays(tree, population.split.as_ref()) {
                Some(strays) => found.push((Arc::clone(tree), strays)),
                None => _ = self.done.insert(mark(tree, for_good)),
            }
        }
        let merit = |(tree, strays): &(Arc<Tree>, Strays)| strays.share - tree.bits / FUTILE_BITS;
        found.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let fresh = found.into_iter().filter(|(tree, _)| self.done.insert(mark(tree, for_now)));
        let best = fresh.take(MOST_MOVED).collect();
        self.charge(turn, work as u64);
        best
    }
}
