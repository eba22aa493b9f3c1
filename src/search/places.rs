//! Lends the scene's trees to the objects' fitters, as places that an object may lie on or off.
//! So whatever the scene's population finds, such as a ray or a room, can pick objects too.

use std::ops::Range;

use arc_dsl::State;

use super::quest::{Quest, SCENES};
use super::turn::Turn;
use crate::fit::predicates::Predicate;
use crate::goal::Example;
use crate::store::fingerprint;

/// The evaluations that a population needs for each short tree that it borrows, and the most of those.
const WORK_A_PLACE: u64 = 10;
const MOST_PLACES: usize = 3000;

/// How many short trees it borrows for each fertile one.
const SHORT_A_FERTILE: usize = 4;

/// How many objects are placed in the time of one evaluation.
const SITES_AN_EVALUATION: usize = 30;

impl Quest {
    /// Gives population `index` the tests of where its objects lie, beside the scene's likeliest trees.
    pub(super) fn lend_places(&mut self, turn: &Turn<'_>, index: usize) {
        let Ok([scenes, objects]) = self.populations.get_disjoint_mut([SCENES, index]) else {
            return;
        };
        let Some(split) = &objects.split else { return };
        let count = MOST_PLACES.min((objects.spent / WORK_A_PLACE) as usize);
        let mut trees = scenes.pool.shortest(State::Grid, count);
        trees.extend(scenes.fertile.trees().take(count / SHORT_A_FERTILE));
        trees.retain(|tree| self.done.insert(fingerprint(("places", index, tree.fingerprint))));

        let cells = |(at, (sites, example)): (usize, (&Range<usize>, &Example))| {
            sites.clone().map(|site| split.object(at, site).mask_on(&example.scene)).collect()
        };
        let cells: Vec<_> =
            split.examples.iter().zip(&self.goal.examples).enumerate().map(cells).collect();
        for tree in &trees {
            let tests = Predicate::of_places(tree, &self.goal, &cells, &objects.predicates);
            tests.into_iter().for_each(|test| objects.predicates.insert(test));
        }
        let work = trees.len() * split.sites() / SITES_AN_EVALUATION;
        self.charge(turn, work as u64);
    }
}
