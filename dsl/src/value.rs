//! What a walk computes: a grid, layers, or a key such as a number or a colour.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::colour::Colour;
use crate::geometry::Directions;
use crate::grid::Grid;

/// The most layers that a split may give.
pub const MAX_LAYERS: usize = 1024;

/// The most layers that can be gathered without allocating.
pub(crate) const INLINE_LAYERS: usize = 32;

/// The largest magnitude of a number: above the cells of the largest grid.
pub const MAX_NUMBER: i32 = 99_999;

/// The type of a value, which is a state of the automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum State {
    /// One picture. Programs start and end here.
    Grid,
    /// An ordered list of grids.
    Layers,
    /// A key: a whole number.
    Number,
    /// A key: one colour.
    Colour,
    /// A key: a set of directions.
    Direction,
    /// A key: a picture with no position, which can only be compared.
    Shape,
}

impl State {
    /// Every state, in the order of their discriminants.
    pub const ALL: [Self; 6] =
        [Self::Grid, Self::Layers, Self::Number, Self::Colour, Self::Direction, Self::Shape];

    /// Whether values of this type can sort and filter layers, and index a table.
    pub fn is_key(self) -> bool {
        !matches!(self, Self::Grid | Self::Layers)
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Grid => "a grid",
            Self::Layers => "layers",
            Self::Number => "a number",
            Self::Colour => "a colour",
            Self::Direction => "a direction",
            Self::Shape => "a shape",
        })
    }
}

/// An ordered list of grids, each at its own position. The last is on top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layers {
    ground: Grid,
    items: Arc<[Grid]>,
    siblings: Arc<[Grid]>,
}

/// `items` in one allocation. Collecting them directly would grow a vector, and then copy it.
fn gathered(items: impl IntoIterator<Item = Grid>) -> Arc<[Grid]> {
    let mut stack = SmallVec::<[Grid; INLINE_LAYERS]>::new();
    stack.extend(items);
    let mut items = stack.drain(..);
    (0..items.len()).map(|_| items.next().expect("the length is known")).collect()
}

impl Layers {
    /// The layers that `ground` splits into; none if there are more than [`MAX_LAYERS`].
    pub fn split(ground: &Grid, items: impl IntoIterator<Item = Grid>) -> Option<Self> {
        let items = gathered(items.into_iter().take(MAX_LAYERS + 1));
        let layers = Self { ground: ground.clone(), siblings: Arc::clone(&items), items };
        (layers.items.len() <= MAX_LAYERS).then_some(layers)
    }

    /// Other layers from the same split.
    pub fn with(&self, items: impl IntoIterator<Item = Grid>) -> Self {
        let (ground, siblings) = (self.ground.clone(), Arc::clone(&self.siblings));
        Self { ground, items: gathered(items), siblings }
    }

    /// The grid that was split, whose frame and backdrop a join goes back to.
    pub fn ground(&self) -> &Grid {
        &self.ground
    }

    /// The layers, bottom first.
    pub fn items(&self) -> &[Grid] {
        &self.items
    }

    /// The layers as the split gave them, so that a filter hides no partner.
    pub fn siblings(&self) -> &[Grid] {
        &self.siblings
    }
}

/// The result of a walk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant is documented as a `State`")]
pub enum Value {
    Grid(Grid),
    Layers(Arc<Layers>),
    Number(i32),
    Colour(Colour),
    Direction(Directions),
    Shape(Grid),
}

impl Value {
    /// The value's type.
    pub fn state(&self) -> State {
        match self {
            Self::Grid(_) => State::Grid,
            Self::Layers(_) => State::Layers,
            Self::Number(_) => State::Number,
            Self::Colour(_) => State::Colour,
            Self::Direction(_) => State::Direction,
            Self::Shape(_) => State::Shape,
        }
    }

    /// Whether this is a grid with no cell, or a list of no layers.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Grid(grid) => grid.is_empty(),
            Self::Layers(layers) => layers.items.is_empty(),
            _ => false,
        }
    }

    /// The grid, if this is one.
    pub fn as_grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    /// The same, by value.
    pub(crate) fn into_grid(self) -> Option<Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    /// The layers, if these are layers.
    pub fn as_layers(&self) -> Option<&Layers> {
        if let Self::Layers(layers) = self { Some(layers) } else { None }
    }

    /// The number, if this is one.
    pub fn as_number(&self) -> Option<i32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The colour, if this is one.
    pub fn as_colour(&self) -> Option<Colour> {
        if let Self::Colour(colour) = self { Some(*colour) } else { None }
    }

    /// The order of two keys of one type. Colours go by digit and shapes by area.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(ours), Self::Number(theirs)) => ours.cmp(theirs),
            (Self::Colour(ours), Self::Colour(theirs)) => ours.cmp(theirs),
            (Self::Direction(ours), Self::Direction(theirs)) => ours.cmp(theirs),
            (Self::Shape(ours), Self::Shape(theirs)) => ours.area().cmp(&theirs.area()),
            _ => self.state().cmp(&other.state()),
        }
    }

    /// The bytes that the value occupies, counting shared cells as its own.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Grid(grid) | Self::Shape(grid) => grid.bytes(),
                Self::Layers(layers) => {
                    size_of::<Layers>() + layers.items.iter().map(Grid::bytes).sum::<usize>()
                }
                _ => 0,
            }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(grid) | Self::Shape(grid) => grid.fmt(out),
            Self::Layers(layers) => {
                let pictures: Vec<_> = layers.items.iter().map(Grid::to_string).collect();
                out.write_str(&pictures.join(" "))
            }
            Self::Number(number) => number.fmt(out),
            Self::Colour(colour) => out.write_str(colour.name()),
            Self::Direction(directions) => {
                let name = |set| Directions::NAMED.iter().find(|named| named.1 == set).map(|n| n.0);
                let singles = || directions.steps().filter_map(|step| name(Directions::of(step)));
                match name(*directions) {
                    Some(name) => out.write_str(name),
                    None => out.write_str(&singles().collect::<Vec<_>>().join("+")),
                }
            }
        }
    }
}
