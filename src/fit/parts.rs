//! The parts that the assembler builds rules from, laid out for fast scans.

use std::sync::Arc;

use arc_dsl::{Arg, Colour, Grid, Origin, State, Value, Walk};
use rustc_hash::FxHashSet;

use crate::goal::{Goal, Sheet};
use crate::prior::{Bits, COLOUR_BITS};
use crate::store::{CellRows, CellSet, Footprint, Pool, Tree, fingerprint};

/// The length of reading a tree's colour off it.
const READING_BITS: Bits = 3.5;

/// The most computed colours to try.
const MOST_ROLES: usize = 60;

/// A rule's source that gives every cell of an example one colour.
pub struct Tint {
    pub source: Arg,
    pub bits: Bits,
    /// The cells whose target has that colour.
    pub right: CellSet,
}

/// Trees that can be conditions, or sources with their own colours.
#[derive(Default)]
pub struct Shelf {
    pub trees: Vec<Arc<Tree>>,
    pub bits: Vec<Bits>,
    pub has: CellRows,
}

impl Shelf {
    fn push(&mut self, tree: &Arc<Tree>, footprint: &Footprint) {
        self.trees.push(Arc::clone(tree));
        self.bits.push(tree.bits);
        self.has.push(&footprint.has);
    }

    /// The footprint of tree `index`.
    pub fn footprint(&self, index: usize) -> &Footprint {
        self.trees[index].footprint.as_ref().expect("only trees with footprints are shelved")
    }
}

/// Everything that the assembler can use.
pub struct Parts {
    /// One shortest tree for each distinct set of cells.
    pub conditions: Shelf,
    /// The trees that get some changed cell right.
    pub sources: Shelf,
    /// Where each source has the target's colour.
    pub right: CellRows,
    pub tints: Vec<Tint>,
}

impl Parts {
    /// The parts among `trees`, and the colours that `pool` can compute.
    pub fn new(goal: &Goal, sheet: &Sheet, pool: &Pool, mut trees: Vec<&Arc<Tree>>) -> Self {
        trees.sort_by(|a, b| a.bits.total_cmp(&b.bits));
        let (mut conditions, mut sources) = (Shelf::default(), Shelf::default());
        let mut right = CellRows::default();
        let (mut outlines, mut results) = (FxHashSet::default(), FxHashSet::default());
        for &tree in &trees {
            let Some(footprint) = &tree.footprint else { continue };
            let tests = tree.grids().zip(&goal.examples).skip(goal.targets.len());
            let outline = tests.fold(fingerprint(&footprint.has), |hash, (grid, it)| {
                fingerprint((hash, grid.mask_on(&it.scene)))
            });
            if !footprint.has.is_empty() && outlines.insert(outline) {
                conditions.push(tree, footprint);
            }
            if !footprint.right.is_empty() && results.insert(tree.fingerprint) {
                sources.push(tree, footprint);
                right.push(&footprint.right);
            }
        }
        Self { conditions, sources, right, tints: tints(goal, sheet, pool, &trees) }
    }
}

/// The literal colours of the targets, and the shortest ways to compute colours that vary.
fn tints(goal: &Goal, sheet: &Sheet, pool: &Pool, trees: &[&Arc<Tree>]) -> Vec<Tint> {
    let literal = |colour: Colour| Tint {
        source: colour.into(),
        bits: COLOUR_BITS,
        right: sheet.colours[colour.index()].clone(),
    };
    let mut tints: Vec<_> =
        Colour::all().map(literal).filter(|tint| !tint.right.is_empty()).collect();

    let mut seen = FxHashSet::default();
    let mut roles = Vec::new();
    let mut offer = |bits: Bits, colours: Option<Vec<Colour>>, walk: &dyn Fn() -> Walk| {
        let Some(colours) = colours.filter(|all| all.iter().any(|&colour| colour != all[0])) else {
            return;
        };
        let shown = colours
            .iter()
            .zip(&goal.targets)
            .filter(|(it, target)| target.palette().contains(**it));
        if 2 * shown.count() > goal.targets.len() && seen.insert(colours.clone()) {
            roles.push(Tint {
                source: walk().into(),
                bits,
                right: sheet.matching(colours.into_iter()),
            });
        }
    };
    let backdrops = goal.examples.iter().map(|example| example.scene.backdrop()).collect();
    offer(COLOUR_BITS, Some(backdrops), &|| Walk::from(Origin::Scene).step("backdrop", []));
    for tree in pool.shortest(State::Colour, MOST_ROLES) {
        let colours = tree.values.iter().map(|value| value.as_ref().and_then(Value::as_colour));
        offer(tree.bits, colours.collect(), &|| tree.walk.clone());
    }
    for tree in trees.iter().filter(|tree| tree.grids().all(|grid| grid.palette().len() == 1)) {
        let colours = tree.grids().map(Grid::commonest).collect();
        offer(tree.bits + READING_BITS, colours, &|| tree.walk.step("colour", []));
    }
    tints.extend(roles.into_iter().take(MOST_ROLES));
    tints
}
