//! The training cells of a goal that keeps its size, laid end to end as sets.

use arc_dsl::{Colour, Grid, Mask, Word};

use super::Example;
use crate::store::{CellSet, Footprint};

/// Sets over the cells of all training targets.
pub struct Sheet {
    /// Each training example's first word, and then the end of the last.
    offsets: Vec<usize>,
    /// Every cell.
    pub all: CellSet,
    /// Each example's cells.
    pub examples: Vec<CellSet>,
    /// The cells that the scene fills.
    pub filled: CellSet,
    /// The cells whose target differs from the scene.
    pub changed: CellSet,
    /// The same, example by example.
    pub changed_masks: Vec<Mask>,
    /// The cells whose target has the backdrop's colour.
    pub background: CellSet,
    /// The cells of each colour in the targets.
    pub colours: [CellSet; Colour::COUNT],
}

/// The set of `masks`, each after the index of its example, whose words begin at `offsets`.
fn packed(offsets: &[usize], masks: impl IntoIterator<Item = (usize, Mask)>) -> CellSet {
    let mut set = CellSet::empty(offsets[offsets.len() - 1]);
    for (example, mask) in masks {
        set.insert(offsets[example], mask.words().iter().copied());
    }
    set
}

impl Sheet {
    pub(super) fn new(examples: &[Example], targets: &[Grid]) -> Self {
        let mut offsets = vec![0];
        targets
            .iter()
            .for_each(|it| offsets.push(offsets[offsets.len() - 1] + it.filled_words().len()));
        let set = |mask_of: &dyn Fn(usize) -> Mask| {
            packed(&offsets, (0..targets.len()).map(|at| (at, mask_of(at))))
        };
        let changed_masks: Vec<_> = examples
            .iter()
            .zip(targets)
            .map(|(it, target)| !it.scene.solid().agreement(target))
            .collect();
        Self {
            all: set(&|at| targets[at].mask()),
            examples: (0..targets.len())
                .map(|at| packed(&offsets, [(at, targets[at].mask())]))
                .collect(),
            filled: set(&|at| examples[at].scene.mask()),
            changed: set(&|at| changed_masks[at].clone()),
            background: set(&|at| targets[at].plane(examples[at].scene.backdrop())),
            colours: std::array::from_fn(|digit| {
                let colour = Colour::new(digit as u8).expect("there is a set for each colour");
                set(&|at| targets[at].plane(colour))
            }),
            changed_masks,
            offsets,
        }
    }

    /// The set with no cell.
    pub fn none(&self) -> CellSet {
        self.set_of([])
    }

    /// The set of `masks`, each after the index of its example.
    pub fn set_of(&self, masks: impl IntoIterator<Item = (usize, Mask)>) -> CellSet {
        packed(&self.offsets, masks)
    }

    /// The words of `set` that belong to `example`, packed like a mask of its size.
    pub fn words_of<'a>(
        &self,
        set: &'a CellSet,
        example: usize,
    ) -> impl Iterator<Item = Word> + 'a {
        set.words(self.offsets[example])
    }

    /// The cells whose target has the colour given for their example.
    pub fn matching(&self, colours: impl Iterator<Item = Colour>) -> CellSet {
        let each = self.examples.iter().zip(colours);
        each.fold(self.none(), |all, (cells, colour)| {
            all.or(&cells.and(&self.colours[colour.index()]))
        })
    }

    /// What `grids`, one for each training example, do when they are laid on the scenes.
    pub fn footprint<'a>(
        &self,
        goal: &super::Goal,
        grids: impl Iterator<Item = &'a Grid>,
    ) -> Footprint {
        let (mut has, mut right) = (self.none(), self.none());
        for (at, (grid, (scene, target))) in grids.zip(goal.pairs()).enumerate() {
            let agreeing = grid.agreement_on(scene.frame(), target);
            has.insert(self.offsets[at], grid.mask_on(scene).words().iter().copied());
            right.insert(self.offsets[at], agreeing.words().iter().copied());
        }
        Footprint { has, right }
    }
}
