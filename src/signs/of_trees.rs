//! The signs that a tree can show. None says what rule a task has: each is a plain fact about a
//! tree's grids, alone or beside the targets, and what it is worth is learned.

use arc_dsl::{Colour, Directions, Grid, Size, Value};

use super::facts::{Facts, between, is_scattered};
use super::look::Look;
use crate::goal::Nature;

/// A fact about one grid, with its name.
pub type GridSign = (&'static str, fn(&Look<'_>) -> bool);

/// A quantity of one grid, which is a sign if several examples all give the same.
pub type Constant = (&'static str, fn(&Look<'_>) -> [i32; 2]);

/// A fact about a key in one example. Layers are judged by their number.
pub type KeySign = (&'static str, fn(&Value, &Facts) -> bool);

fn sides(size: Size) -> [i32; 2] {
    [size.width(), size.height()]
}

fn is_alike(one: Size, other: Size) -> bool {
    one == other || one == other.transposed()
}

fn divides(part: Size, whole: Size) -> bool {
    part != whole && whole.width() % part.width() == 0 && whole.height() % part.height() == 0
}

/// `size` over `other`, side by side, in thousandths.
fn ratio(size: Size, other: Size) -> [i32; 2] {
    [1000 * size.width() / other.width(), 1000 * size.height() / other.height()]
}

fn is_clue<const KIND: usize>(it: &Look<'_>) -> bool {
    it.cells == it.facts.clues[KIND]
}

fn is_within_clue<const KIND: usize>(it: &Look<'_>) -> bool {
    it.facts.clues[KIND].covers(&it.cells)
}

fn has_counts_of(grid: &Grid, other: &Grid) -> bool {
    grid.palette() == other.palette() && grid.counts().eq(other.counts())
}

/// The signs of any goal.
pub const ALWAYS: &[GridSign] = &[
    ("has cells", |_| true),
    ("part of the scene", |it| it.is_part()),
    ("whole patches", |it| it.nature() == Nature::Whole),
    ("whole objects", |it| {
        it.facts.filled.covers(&it.cells)
            && !it.cells.grown(Directions::ALL).meets(&(&it.facts.filled - &it.cells))
    }),
    ("whole colours", |it| {
        it.is_part()
            && it.palette().iter().all(|colour| it.cells.covers(&it.facts.scene.plane(colour)))
    }),
    ("on empty cells", |it| !it.cells.meets(&it.facts.filled)),
    ("on filled cells", |it| it.facts.filled.covers(&it.cells)),
    ("on all filled cells", |it| it.cells.covers(&it.facts.filled)),
    ("the scene's colours", |it| it.palette() == it.facts.scene.palette()),
    ("at the border", |it| {
        it.facts
            .scene
            .size()
            .at(Default::default())
            .grown(-1)
            .is_none_or(|inner| !inner.encloses(it.bounds))
    }),
    ("one colour", |it| it.palette().len() == 1),
    ("the background's colour", |it| it.palette().contains(it.facts.scene.backdrop())),
    ("one cell", |it| it.count == 1),
    ("few cells", |it| 16 * it.count <= it.facts.scene.size().area()),
    ("most cells", |it| 2 * it.count > it.facts.scene.size().area()),
    ("a rectangle", |it| it.count == it.bounds.size.area()),
    ("a line", |it| it.bounds.size.area() == it.bounds.size.longer_side()),
    ("square bounds", |it| it.bounds.size.width() == it.bounds.size.height()),
    ("no neighbours", |it| is_scattered(&it.cells)),
    ("one piece", |it| it.cells.pieces(true).next().is_some_and(|piece| piece == it.cells)),
    ("a new frame", |it| it.grid.frame() != it.facts.scene.frame()),
    ("fills its frame", |it| it.bounds.size == it.grid.size()),
    ("the drawn colours", |it| it.palette() == it.facts.drawn.palette()),
    ("only drawn colours", |it| (it.palette() - it.facts.drawn.palette()).is_empty()),
    ("all drawn colours", |it| (it.facts.drawn.palette() - it.palette()).is_empty()),
    ("no drawn colour", |it| it.palette() - it.facts.drawn.palette() == it.palette()),
    ("as many cells as are drawn", |it| it.count == it.facts.drawn_count),
    ("the drawn counts", |it| has_counts_of(it.grid, &it.facts.drawn)),
    ("divides the drawn cells", |it| it.count > 1 && it.facts.drawn_count % it.count == 0),
    ("a cell for each figure", |it| it.count == it.facts.figures.len() as i32),
    ("a figure's size", |it| {
        it.facts.figures.iter().any(|figure| is_alike(figure.size, it.bounds.size))
    }),
    ("within the change", |it| it.facts.changed.covers(&it.cells)),
    ("covers the change", |it| it.hits() == it.facts.changed_count),
    ("touches the change", |it| it.cells.meets(&it.facts.near)),
    ("the change's bounds", |it| it.facts.changed_bounds == Some(it.bounds)),
    ("bounds the change", |it| it.bounds_change()),
    ("bounded by the change", |it| {
        it.facts.changed_bounds.is_some_and(|all| all.encloses(it.bounds))
    }),
    ("centred on the change", |it| {
        it.facts
            .changed_bounds
            .is_some_and(|all| all.doubled_centre() == it.bounds.doubled_centre())
    }),
];

/// The signs of a goal that keeps the size.
pub const KEEPING: &[GridSign] = &[
    ("all right", |it| it.agreeing(&it.facts.target).covers(&it.cells)),
    ("fixes a cell", |it| it.agreeing(&it.facts.target).meets(&it.facts.changed)),
    ("meets the change", |it| it.cells.meets(&it.facts.changed)),
    ("misses the change", |it| !it.cells.meets(&it.facts.changed)),
    ("half of the change", |it| 2 * it.hits() >= it.facts.changed_count),
    ("half in the change", |it| 2 * it.hits() >= it.count),
    ("adds only changed cells", |it| {
        it.cells.meets(&it.facts.changed)
            && it.facts.changed.covers(&(&it.cells - &it.facts.filled))
    }),
    ("all near the change", |it| it.facts.near.covers(&it.cells)),
    ("all the change is near", |it| it.cells.grown(Directions::ALL).covers(&it.facts.changed)),
    ("reaches every change", |it| {
        it.cells.meets(&it.facts.near)
            && it
                .cells
                .grown(Directions::ALL)
                .flooded(&it.facts.changed, true)
                .covers(&it.facts.changed)
    }),
    ("every piece reaches a change", |it| it.facts.near.flooded(&it.cells, true).covers(&it.cells)),
    ("in line with the change", |it| it.lines_cover_change(Directions::STRAIGHT)),
    ("diagonal to the change", |it| it.lines_cover_change(Directions::DIAGONAL)),
    ("along one axis with the change", |it| {
        it.lines_cover_change(Directions::HORIZONTAL) || it.lines_cover_change(Directions::VERTICAL)
    }),
    ("on both sides of the change", |it| {
        it.bounds_change()
            && it.sights_change(Directions::STRAIGHT)
            && between(&it.cells).covers(&it.facts.changed)
    }),
    ("around the change", |it| it.bounds_change() && it.cells.holes().meets(&it.facts.changed)),
    ("a figure's count", |it| {
        it.count > 2 && it.facts.figure_cells.iter().any(|cells| cells.count() == it.count)
    }),
    ("a figure's bounds", |it| it.facts.figures.contains(&it.bounds)),
    ("a figure's centre", |it| {
        it.facts.figures.iter().any(|figure| figure.doubled_centre() == it.bounds.doubled_centre())
    }),
    ("changes wholly or not at all", |it| it.hits() == 0 || it.hits() == it.count),
    ("one colour in the target", |it| {
        it.facts.target.planes().any(|(_, cells)| cells.covers(&it.cells))
    }),
    ("bounds a figure", |it| it.facts.figures.iter().any(|&figure| it.bounds.encloses(figure))),
    ("bounded by a figure", |it| it.facts.figures.iter().any(|figure| figure.encloses(it.bounds))),
    ("the touching patches of drawn colours", is_clue::<0>),
    ("the other touching patches", is_clue::<1>),
    ("the touching patches", is_clue::<2>),
    ("the cells of drawn colours", is_clue::<3>),
    ("the things apart", is_clue::<4>),
    ("the copied things", is_clue::<5>),
    ("the figures' middles", is_clue::<6>),
    ("among the touching patches", is_within_clue::<2>),
    ("among the things apart", is_within_clue::<4>),
    ("among the copied things", is_within_clue::<5>),
];

/// The signs of a goal that changes the size.
pub const RESIZING: &[GridSign] = &[
    ("the target's frame", |it| it.grid.size() == it.target_size()),
    ("the target's size", |it| is_alike(it.bounds.size, it.target_size())),
    ("one of the target's sides", |it| {
        let (own, wanted) = (sides(it.bounds.size), sides(it.target_size()));
        own[0] == wanted[0] || own[1] == wanted[1]
    }),
    ("the target's size with a rim", |it| {
        let rimmed = |size: Size| sides(size).map(|side| side + 2);
        rimmed(it.bounds.size) == sides(it.target_size())
            || rimmed(it.target_size()) == sides(it.bounds.size)
    }),
    ("divides the target", |it| it.count > 1 && divides(it.bounds.size, it.target_size())),
    ("its frame divides the target", |it| divides(it.grid.size(), it.target_size())),
    ("divided by the target", |it| divides(it.target_size(), it.bounds.size)),
    ("the target's root", |it| {
        sides(it.bounds.size).map(|side| side * side) == sides(it.target_size())
    }),
    ("smaller than the target", |it| it.bounds.size.area() < it.target_size().area()),
    ("a cell for each along a side", |it| sides(it.target_size()).contains(&it.count)),
    ("a cell for each of the target's", |it| it.count == it.target_size().area()),
    ("a multiple of the drawn cells", |it| it.count % it.facts.drawn_count.max(1) == 0),
    ("lies in the target", |it| {
        it.count > 2
            && it.bounds.size.area() <= it.target_size().area()
            && it.grid.cropped().is_some_and(|own| !it.facts.target.occurrences(&own).is_empty())
    }),
    ("a colour for each along a side", |it| {
        sides(it.target_size()).contains(&(it.palette().len() as i32))
    }),
];

/// The quantities of any goal.
pub const CONSTANTS: [Constant; 9] = [
    ("same count", |it| [it.count, 0]),
    ("same size", |it| sides(it.bounds.size)),
    ("same frame", |it| sides(it.grid.size())),
    ("same number of colours", |it| [it.palette().len() as i32, 0]),
    ("same colours", |it| [it.palette().iter().map(|colour| 1 << colour.index()).sum(), 0]),
    ("same share of the target's size", |it| ratio(it.bounds.size, it.target_size())),
    ("same share of the drawn cells", |it| [1000 * it.facts.drawn_count / it.count, 0]),
    ("same cells short of the drawn", |it| [it.facts.drawn_count - it.count, 0]),
    ("same size short of the change", |it| {
        let wanted = it.facts.changed_bounds.map_or(it.target_size(), |all| all.size);
        [wanted.width() - it.bounds.size.width(), wanted.height() - it.bounds.size.height()]
    }),
];

fn is_among(key: &Value, numbers: impl IntoIterator<Item = i32>) -> bool {
    numbers.into_iter().any(|number| key.as_number() == Some(number))
}

fn is_colour(key: &Value, holds: impl Fn(Colour) -> bool) -> bool {
    key.as_colour().is_some_and(holds)
}

/// The signs of keys.
pub const KEYS: &[KeySign] = &[
    ("a number", |key, _| key.as_number().is_some()),
    ("positive", |key, _| key.as_number().is_some_and(|number| number > 0)),
    ("several", |key, _| key.as_number().is_some_and(|number| number > 1)),
    ("many", |key, _| key.as_number().is_some_and(|number| number > 12)),
    ("few", |key, _| is_among(key, 1..=6)),
    ("the number of figures", |key, it| is_among(key, [it.figures.len() as i32])),
    ("the number of drawn colours", |key, it| is_among(key, [it.drawn.palette().len() as i32])),
    ("the number of drawn cells", |key, it| {
        is_among(key, [it.drawn_count, it.target.size().area()])
    }),
    ("a side of the target", |key, it| is_among(key, sides(it.target.size()))),
    ("a side of a figure", |key, it| {
        is_among(key, it.figures.iter().flat_map(|figure| sides(figure.size)))
    }),
    ("divides a side of the target", |key, it| {
        key.as_number().is_some_and(|number| {
            number > 1 && sides(it.target.size()).iter().any(|side| side % number == 0)
        })
    }),
    ("a colour", |key, _| key.as_colour().is_some()),
    ("a drawn colour", |key, it| is_colour(key, |colour| it.drawn.palette().contains(colour))),
    ("the chief drawn colour", |key, it| {
        is_colour(key, |colour| it.drawn.commonest() == Some(colour))
    }),
    ("a colour that changes", |key, it| {
        is_colour(key, |colour| it.scene.plane(colour).meets(&it.changed))
    }),
    ("a colour near the change", |key, it| {
        is_colour(key, |colour| it.scene.plane(colour).meets(&it.near))
    }),
    ("a colour that goes", |key, it| {
        is_colour(key, |colour| !it.target.palette().contains(colour))
    }),
    ("a direction", |key, _| matches!(key, Value::Direction(_))),
    ("one direction", |key, _| matches!(key, Value::Direction(it) if it.step().is_some())),
    (
        "toward the change",
        |key, it| matches!(key, Value::Direction(way) if it.filled.rays(*way, &!&it.filled).covers(&(&it.changed - &it.filled))),
    ),
];
