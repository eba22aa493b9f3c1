//! The properties that an input with its output can have, and what lacking each is charged.

use std::hash::Hash;

use arc_dsl::{Colour, Directions, Grid, Mask, Palette, Turn};

use crate::prior::Bits;
use crate::store::fingerprint;

/// The most patches of one grid that are looked at.
const MOST_PATCHES: usize = 100;

/// An input and an output, taken apart. One colour is the background of both.
pub struct Specimen<'a> {
    input: &'a Grid,
    output: &'a Grid,
    /// The cells that are not of the background, and their patches of one colour.
    filled: [Mask; 2],
    before: Vec<Mask>,
    after: Vec<Mask>,
    /// The cells that change, and the patches that they draw, if the size stays.
    change: Option<(Mask, Vec<Mask>)>,
}

fn patches(grid: &Grid, cells: &Mask) -> Vec<Mask> {
    grid.masked(cells).patches().take(MOST_PATCHES).collect()
}

impl<'a> Specimen<'a> {
    pub fn new(input: &'a Grid, output: &'a Grid, background: Colour) -> Self {
        let filled = [input, output].map(|grid| !grid.plane(background));
        let changed = (input.size() == output.size()).then(|| !input.agreement(output));
        Self {
            before: patches(input, &filled[0]),
            after: patches(output, &filled[1]),
            change: changed.map(|cells| (cells.clone(), patches(output, &(cells & &filled[1])))),
            input,
            output,
            filled,
        }
    }

    /// Whether it has more patches than were looked at.
    fn is_crowded(&self) -> bool {
        let drawn = self.drawn().unwrap_or_default();
        [&self.before[..], &self.after, drawn].iter().any(|all| all.len() == MOST_PATCHES)
    }

    fn changed(&self) -> Option<&Mask> {
        Some(&self.change.as_ref()?.0)
    }

    fn drawn(&self) -> Option<&[Mask]> {
        Some(&self.change.as_ref()?.1)
    }

    /// The colours of the input that the output lacks, and those that only the output has.
    fn lost(&self) -> Palette {
        self.input.palette() - self.output.palette()
    }

    fn gained(&self) -> Palette {
        self.output.palette() - self.input.palette()
    }

    fn is_symmetric(&self, turn: Turn) -> Option<u64> {
        holds(self.output.turned(turn) == *self.output)
    }

    /// How many more objects of any colours the output has.
    fn more_objects(&self) -> i32 {
        let [before, after] =
            self.filled.each_ref().map(|it| it.pieces(true).take(MOST_PATCHES).count());
        after as i32 - before as i32
    }
}

/// The different shapes of `patches`, however they are turned.
fn shapes(patches: &[Mask]) -> Vec<u64> {
    let shape = |patch| fingerprint(Grid::shape_of(patch).map(|it| it.canonical()));
    let mut shapes: Vec<_> = patches.iter().map(shape).collect();
    shapes.sort_unstable();
    shapes.dedup();
    shapes
}

fn is_mirrored(patch: &Mask) -> bool {
    let mirrors = [Turn::LeftRight, Turn::TopBottom];
    Grid::shape_of(patch).is_some_and(|it| mirrors.iter().any(|&turn| it.turned(turn) == it))
}

fn specks(patches: &[Mask]) -> usize {
    patches.iter().filter(|patch| patch.count() == 1).count()
}

fn are_rectangles(patches: &[Mask]) -> bool {
    patches.iter().all(|patch| patch.boxed() == *patch)
}

fn all_touch(patches: &[Mask], cells: &Mask) -> bool {
    let near = cells.grown(Directions::ALL);
    patches.iter().all(|patch| patch.meets(&near))
}

/// A property's value; none where it does not hold or says nothing.
pub type Trait = fn(&Specimen<'_>) -> Option<u64>;

fn code(value: impl Hash) -> Option<u64> {
    Some(fingerprint(value))
}

fn holds(fact: bool) -> Option<u64> {
    fact.then_some(0)
}

/// The properties that can be told of all `specimens`, each with the length charged for lacking it
/// when every training pair has it. Those of patches come last, and only if all patches were seen.
pub fn known(specimens: &[Specimen<'_>]) -> impl Iterator<Item = (Trait, Bits)> + use<> {
    let of_patches = if specimens.iter().any(Specimen::is_crowded) { &[] } else { PATCHES };
    [SIZES, COLOURS, LAYOUTS, CHANGES, of_patches].into_iter().flatten().copied()
}

const SIZES: &[(Trait, Bits)] = &[
    (|it| holds(it.input.size() == it.output.size()), 15.0),
    (|it| code(it.output.size()), 2.0),
    (|it| holds(it.output.width() == it.output.height()), 2.0),
    (|it| holds(it.output.size().area() < it.input.size().area()), 8.0),
    (|it| code(it.output.size().last() - it.input.size().last()), 3.0),
    (|it| code((it.output.size().area() as f32 / it.input.size().area() as f32).to_bits()), 3.0),
    (|it| holds(it.filled[1].bounds()?.size == it.output.size()), 3.0),
];

const COLOURS: &[(Trait, Bits)] = &[
    (|it| holds(it.output.palette().len() > 1), 15.0),
    (|it| code(it.gained()), 8.0),
    (|it| code(it.lost()), 6.0),
    (|it| code(it.lost().len()), 3.0),
    (|it| code(it.output.palette()), 3.0),
    (|it| code(it.output.palette().len()), 2.0),
    (|it| holds(it.input.counts().all(|(own, cells)| it.output.plane(own).count() == cells)), 10.0),
    (|it| holds(it.filled[0].count() == it.filled[1].count()), 3.0),
    (|it| code(it.filled[0].count().cmp(&it.filled[1].count())), 2.0),
];

const LAYOUTS: &[(Trait, Bits)] = &[
    (|it| it.is_symmetric(Turn::LeftRight), 6.0),
    (|it| it.is_symmetric(Turn::TopBottom), 6.0),
    (|it| it.is_symmetric(Turn::Transpose), 6.0),
    (|it| it.is_symmetric(Turn::Half), 4.0),
    (|it| holds(it.change.is_none() && !it.input.occurrences(it.output).is_empty()), 4.0),
];

const CHANGES: &[(Trait, Bits)] = &[
    (|it| holds(it.input != it.output), 25.0),
    (|it| holds(it.filled[0].covers(it.changed()?)), 6.0),
    (|it| holds(!it.changed()?.meets(&it.filled[0])), 6.0),
    (|it| code(it.changed()?.count()), 2.0),
    (|it| code(it.input.masked(it.changed()?).palette()), 3.0),
];

const PATCHES: &[(Trait, Bits)] = &[
    (|it| holds(specks(&it.after) <= specks(&it.before)), 4.0),
    (|it| holds(specks(&it.after) == 0), 2.0),
    (|it| holds(are_rectangles(&it.after)), 2.0),
    (|it| code(it.more_objects()), 2.0),
    (|it| code(it.after.len() as i32 - it.before.len() as i32), 1.0),
    (
        |it| {
            let known = shapes(&it.before);
            holds(shapes(&it.after).iter().all(|shape| known.contains(shape)))
        },
        3.0,
    ),
    (|it| holds(all_touch(&it.before, it.changed()?)), 2.5),
    (|it| holds(all_touch(it.drawn()?, &it.filled[0])), 3.0),
    (|it| holds(it.drawn()?.iter().all(|patch| it.after.contains(patch))), 4.0),
    (|it| holds(it.drawn()?.iter().all(is_mirrored)), 4.0),
    (|it| holds(are_rectangles(it.drawn()?)), 1.5),
    (|it| holds(specks(it.drawn()?) == 0), 1.5),
    (|it| code(shapes(it.drawn()?)), 3.0),
];
