//! A goal: scenes to turn into targets. The task is the first goal, and a choice of background,
//! a reshaping, a partial program or a view each open another.

mod clues;
mod links;
mod nature;
mod sheet;
mod territories;
mod windows;

use std::hash::BuildHasher;

use arc_dsl::{Grid, Mask, Palette, Rect, State, Value};
use links::Link;
pub use links::painted;
pub use nature::Nature;
use rustc_hash::FxBuildHasher;
pub use sheet::Sheet;

use crate::prior::{Bits, Change, Place, Setting, Vocabulary};
use crate::store::{CellSet, Tree};
use crate::task::Pair;

/// One example's inputs.
#[derive(Clone, Hash)]
pub struct Example {
    pub scene: Grid,
    pub earlier: Grid,
}

/// What one part of the search is trying to do.
pub struct Goal {
    /// The training examples, then the tests.
    pub examples: Vec<Example>,
    /// The training examples' outputs.
    pub targets: Vec<Grid>,
    pub change: Change,
    /// The training cells as sets, if every target has its scene's size.
    pub sheet: Option<Sheet>,
    /// Where each target lies in its scene, if the targets are smaller and all lie somewhere.
    pub windows: Option<Vec<Rect>>,
    /// The length of the way here.
    pub bits: Bits,
    /// Whether `earlier` holds something that the scene does not.
    pub has_earlier: bool,
    links: Vec<Link>,
}

impl Goal {
    /// The goal of turning the inputs into the outputs.
    pub fn new(train: &[&Pair], tests: &[Grid]) -> Self {
        let inputs = train.iter().map(|pair| &pair.input).chain(tests);
        let examples =
            inputs.map(|it| Example { scene: it.clone(), earlier: it.clone() }).collect();
        Self::assemble(
            examples,
            train.iter().map(|it| it.output.clone()).collect(),
            Vec::new(),
            0.0,
        )
    }

    fn assemble(examples: Vec<Example>, targets: Vec<Grid>, links: Vec<Link>, bits: Bits) -> Self {
        let change = Change::of(examples.iter().map(|example| &example.scene).zip(&targets));
        let sheet = change.keeps_size().then(|| Sheet::new(&examples, &targets));
        let has_earlier = examples.iter().any(|it| it.earlier.flattened() != it.scene.flattened());
        let window = |(example, target): (&Example, &Grid)| {
            let corner = example.scene.solid().occurrences(target).points().next()?;
            Some(target.size().at(corner + example.scene.frame().origin))
        };
        let windows = (change == Change::Smaller)
            .then(|| examples.iter().zip(&targets).map(window).collect())
            .flatten();
        Self { examples, targets, change, sheet, windows, bits, has_earlier, links }
    }

    /// Whether `tree`, on whole scenes, gives every target.
    pub fn is_met_by(&self, tree: &Tree) -> bool {
        tree.walk.state() == State::Grid
            && tree.grids().zip(&self.targets).all(|(grid, it)| grid.shows(it))
    }

    /// Whether `tree`, on whole scenes, has cells in every training example but none in some test.
    pub fn is_silent_on_test(&self, tree: &Tree) -> bool {
        let is_empty = |value: &Option<Value>| value.as_ref().is_some_and(Value::is_empty);
        let (train, tests) = tree.values.split_at(self.targets.len());
        tests.iter().any(is_empty) && !train.iter().any(is_empty)
    }

    /// Whether training example `example` has anything left to change.
    pub fn changes(&self, example: usize) -> bool {
        self.sheet.as_ref().is_none_or(|sheet| !sheet.changed_masks[example].is_empty())
    }

    /// The training examples' scenes with their targets.
    pub fn pairs(&self) -> impl Iterator<Item = (&Grid, &Grid)> + Clone {
        self.examples.iter().map(|example| &example.scene).zip(&self.targets)
    }

    /// The clues of one training example, one of each kind.
    pub fn clues_in(&self, sheet: &Sheet, example: usize) -> [Mask; clues::KINDS] {
        clues::of(
            &self.examples[example].scene,
            &self.targets[example],
            &sheet.changed_masks[example],
        )
    }

    /// The cells of the training scenes that their changes seem to come from.
    pub fn clues(&self, sheet: &Sheet) -> Vec<CellSet> {
        let each: Vec<_> = (0..self.targets.len()).map(|at| self.clues_in(sheet, at)).collect();
        let mut sets = Vec::new();
        for kind in 0..clues::KINDS {
            let shown = each.iter().filter(|clues| !clues[kind].is_empty()).count();
            let set = sheet.set_of(each.iter().map(|clues| clues[kind].clone()).enumerate());
            if 3 * shown >= 2 * each.len() && set != sheet.filled && !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets
    }

    /// The setting of walks at `place` in this goal.
    pub fn setting(&self, place: Place) -> Setting {
        Setting { change: self.change, place }
    }

    /// What walks at `place` may mention.
    pub fn vocabulary(&self, place: Place) -> Vocabulary {
        let train = &self.examples[..self.targets.len()];
        let grids = train.iter().flat_map(|it| [&it.scene, &it.earlier]).chain(&self.targets);
        let colours = grids.fold(Palette::default(), |all, grid| all | grid.palette());
        Vocabulary { colours, layer: place == Place::Layer, earlier: self.has_earlier }
    }

    /// A hash of the scenes and targets: two goals that share it need only one search.
    pub fn fingerprint(&self) -> u64 {
        let scenes: Vec<_> = self.examples.iter().map(|example| &example.scene).collect();
        FxBuildHasher.hash_one((scenes, &self.targets))
    }
}
