//! The L operations, which change, choose or reorder layers.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::joins::{Quorum, frame_for, overlay, pieces, seats};
use super::motion::clearance;
use crate::eval::Scope;
use crate::geometry::{Directions, Point, Size};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::{choice, operations};
use crate::param::{Action, Heading, Key};
use crate::value::{INLINE_LAYERS, Layers, Value};

choice! {
    /// Which keys to pick, judged against the other layers' keys.
    Pick {
        Largest = "largest" => "the largest",
        Smallest = "smallest" => "the smallest",
        Unique = "unique",
        Commonest = "commonest" => "the commonest",
        Rarest = "rarest" => "the rarest",
        Second = "second_largest" => "the second largest",
        Median = "median" => "the median",
        Defined = "defined",
    }
}

impl Pick {
    /// Whether it goes by the keys' order, and so picks among numbers only.
    pub fn goes_by_order(self) -> bool {
        matches!(self, Self::Largest | Self::Smallest | Self::Second | Self::Median)
    }

    /// Which of `keys` are picked. Ties are all picked, and a missing key never is.
    pub fn among(self, keys: &[Option<Value>]) -> SmallVec<[bool; INLINE_LAYERS]> {
        let is_candidate = |key: &&Value| !self.goes_by_order() || key.as_number().is_some();
        let present = || keys.iter().flatten().filter(is_candidate);
        let largest = || present().max_by(|a, b| a.compare(b));
        let level_with = |wanted: Option<&Value>| {
            let level = |key: &Value| wanted.is_some_and(|wanted| key.compare(wanted).is_eq());
            keys.iter().map(|key| key.as_ref().is_some_and(level)).collect()
        };
        match self {
            Self::Largest => level_with(largest()),
            Self::Smallest => level_with(present().min_by(|a, b| a.compare(b))),
            Self::Second => {
                let top = largest();
                let lower = present().filter(|key| top.is_some_and(|top| key.compare(top).is_lt()));
                level_with(lower.max_by(|a, b| a.compare(b)))
            }
            Self::Median => {
                let mut sorted: SmallVec<[_; INLINE_LAYERS]> = present().collect();
                sorted.sort_by(|a, b| a.compare(b));
                level_with(sorted.get(sorted.len() / 2).copied())
            }
            Self::Defined => keys.iter().map(Option::is_some).collect(),
            Self::Unique | Self::Commonest | Self::Rarest => {
                let count = |key: &Value| present().filter(|&other| other == key).count();
                let counts: SmallVec<[_; INLINE_LAYERS]> =
                    keys.iter().map(|key| key.as_ref().map(count)).collect();
                let wanted = match self {
                    Self::Commonest => counts.iter().flatten().max().copied(),
                    Self::Rarest => counts.iter().flatten().min().copied(),
                    _ => Some(1),
                };
                counts.iter().map(|&count| count.is_some() && count == wanted).collect()
            }
        }
    }
}

choice! {
    /// How a key must compare with a value.
    Comparison {
        Is = "is",
        IsNot = "is_not",
        Above = "above" => "is above",
        Below = "below" => "is below",
    }
}

impl Comparison {
    /// Whether `key` compares so with `value`. A missing key is not anything.
    pub fn holds(self, key: Option<&Value>, value: &Value) -> bool {
        match self {
            Self::Is => key == Some(value),
            Self::IsNot => key != Some(value),
            Self::Above => key.is_some_and(|key| key.compare(value).is_gt()),
            Self::Below => key.is_some_and(|key| key.compare(value).is_lt()),
        }
    }
}

choice! {
    /// Where a layer lies, beside another grid's cells.
    Placement {
        On = "on" => "partly on",
        Off = "off" => "wholly off",
        Within = "within" => "wholly on",
        By = "by" => "on or next to",
    }
}

impl Placement {
    /// The test of whether some cells lie so beside `other`. Only a shared side makes them lie next to it.
    pub fn beside(self, other: &Mask) -> impl Fn(&Mask) -> bool + use<> {
        let other =
            if self == Self::By { other.grown(Directions::STRAIGHT) } else { other.clone() };
        move |cells| match self {
            Self::On | Self::By => cells.meets(&other),
            Self::Off => !cells.meets(&other),
            Self::Within => other.covers(cells),
        }
    }
}

choice! {
    /// The way that a sort runs, from the bottom layer to the top.
    Order { Ascending = "ascending", Descending = "descending" }
}

choice! {
    /// Which layer gives something to which.
    Passing {
        Reversed = "reversed" => "first to last and last to first",
        Forward = "forward" => "each to the next",
        Backward = "backward" => "each to the one before",
    }
}

impl Passing {
    /// The index of the layer that gives to layer `at`, of `count`.
    pub fn giver(self, at: usize, count: usize) -> usize {
        match self {
            Self::Reversed => count - 1 - at,
            Self::Forward => (at + count - 1) % count,
            Self::Backward => (at + 1) % count,
        }
    }
}

fn retained(layers: &Layers, kept: impl IntoIterator<Item = bool>) -> Layers {
    layers.with(layers.items().iter().zip(kept).filter(|pair| pair.1).map(|pair| pair.0.clone()))
}

/// The step that `directions` come to together.
fn net_step(directions: Directions) -> Point {
    directions.steps().fold(Point::ZERO, |sum, step| sum + step).signum()
}

operations!(
    /// For each layer, `action`. A layer for which the action fails is left out.
    #[example("1..2.", "objects(plain) | each(grow(right))", "[11...] [...22]")]
    fn each(layers: &Layers, action: Action<'_>) -> Layers {
        layers.with(action.each(layers).filter_map(|value| value?.into_grid()))
    }

    /// Keep the layers whose `key` is `pick`. Ties are all kept. Only numbers are large or small.
    #[example("11.2", "objects(plain) | filter(area, largest)", "[11..]")]
    fn filter(layers: &Layers, key: Key<'_>, pick: Pick) -> Layers {
        retained(layers, pick.among(&key.all(layers)))
    }

    /// Remove the layers whose `key` is `pick`.
    #[example("11.2", "objects(plain) | reject(area, largest)", "[...2]")]
    fn reject(layers: &Layers, key: Key<'_>, pick: Pick) -> Layers {
        retained(layers, pick.among(&key.all(layers)).into_iter().map(|picked| !picked))
    }

    /// Keep the layers whose `key` `comparison` `value`.
    #[example("11.2", "objects(plain) | having(area, below, 2)", "[...2]")]
    fn having(layers: &Layers, key: Key<'_>, comparison: Comparison, value: Value) -> Layers {
        retained(layers, key.each(layers).map(|key| comparison.holds(key.as_ref(), &value)))
    }

    /// Keep the layers that lie `placement` `other`.
    #[example(
        "1.2/..2/3..",
        "objects(plain) | lying(on, keep(blue) | ray(right))",
        "[..2/..2/...]"
    )]
    fn lying(layers: &Layers, placement: Placement, other: Grid, scope: Scope<'_>) -> Layers {
        let lies_so = placement.beside(&other.mask_on(scope.scene()));
        retained(layers, layers.items().iter().map(|it| lies_so(&it.mask_on(scope.scene()))))
    }

    /// Sort the layers by `key`, `order`. Equals keep their order, and layers with no key go.
    #[example("11.2", "objects(plain) | sort(area, ascending)", "[...2] [11..]")]
    fn sort(layers: &Layers, key: Key<'_>, order: Order) -> Layers {
        let keyed = key.each(layers).zip(layers.items());
        let mut keyed: SmallVec<[_; INLINE_LAYERS]> =
            keyed.filter_map(|(key, layer)| Some((key?, layer))).collect();
        let directed = if order == Order::Ascending { |it| it } else { Ordering::reverse };
        keyed.sort_by(|a, b| directed(a.0.compare(&b.0)));
        layers.with(keyed.into_iter().map(|(_, layer)| layer.clone()))
    }

    /// Reverse the order of the layers.
    #[example("1.2", "objects(plain) | reverse", "[..2] [1..]")]
    fn reverse(layers: &Layers) -> Layers {
        layers.with(layers.items().iter().rev().cloned())
    }

    /// Merge the layers that have the same `key`.
    #[example("1.22.3", "objects(plain) | group(area)", "[1....3] [..22..]")]
    fn group(layers: &Layers, key: Key<'_>) -> Layers {
        let (keys, items) = (key.all(layers), layers.items());
        let firsts = keys.iter().enumerate().filter(|(at, key)| !keys[..*at].contains(key));
        layers.with(firsts.map(|(_, key)| {
            let members = items.iter().zip(&keys).filter(|member| member.1 == key);
            layers.ground().redrawn(|canvas| members.for_each(|(layer, _)| canvas.draw(layer)))
        }))
    }

    /// Slide the layers going `toward`, each until it rests on `walls`, the frame or another.
    #[example("1.22.", "objects(plain) | settle(right, scene)", "[...22] [..1..]")]
    fn settle(layers: &Layers, toward: Heading, walls: Grid) -> Layers {
        let (ground, step) = (layers.ground(), toward.0);
        let mut moving: Vec<_> =
            layers.items().iter().map(|it| it.reframed(ground.frame())).collect();
        let mut taken = moving.iter().fold(walls.mask_on(ground), |walls, it| walls - &it.mask());
        moving.sort_by_cached_key(|layer| layer.mask().points().map(|at| -at.dot(step)).min());
        layers.with(moving.into_iter().map(|layer| {
            let rested = layer.shifted(clearance(&layer.mask(), step, &taken));
            taken |= &rested.mask();
            rested
        }))
    }

    /// Put the layers in one another's places so that they read in their order, flush going
    /// `anchor`. Directions that cancel out centre them.
    #[example(
        "1..../1.2../1.2.3",
        "objects(plain) | reverse | reseat(down) | union",
        "[....1/..2.1/3.2.1]"
    )]
    fn reseat(layers: &Layers, anchor: Directions) -> Layers {
        let pieces = pieces(layers);
        let places: Vec<_> = pieces.iter().map(Grid::frame).collect();
        let mut seated: Vec<_> = seats(&places).into_iter().zip(places).collect();
        seated.sort_by_key(|(seat, place)| (seat.y, seat.x, place.origin));
        let toward = net_step(anchor);
        layers.with(
            pieces.iter().zip(seated).map(|(piece, (_, place))| {
                piece.moved_to(place.anchored(piece.size(), toward).origin)
            }),
        )
    }

    /// Give the layers frames of one extent, with their cells flush going `anchor`. Objects are
    /// cropped first. Only the axes of those directions count, and opposite ones centre the cells.
    #[example("1.2/1..", "objects(plain) | level(down) | line_up(right, 0)", "[1./12]")]
    fn level(layers: &Layers, anchor: Directions) -> Option<Layers> {
        let pieces = pieces(layers);
        let largest = frame_for(&pieces)?.size;
        let counts = |axis: fn(Point) -> i32| anchor.steps().any(|step| axis(step) != 0);
        let levelled = |piece: &Grid| {
            let width = if counts(|it| it.x) { largest.width() } else { piece.width() };
            let height = if counts(|it| it.y) { largest.height() } else { piece.height() };
            Some(
                piece.reframed(piece.frame().anchored(Size::new(width, height)?, net_step(anchor))),
            )
        };
        Some(layers.with(pieces.iter().filter_map(levelled)))
    }

    /// Pass the layers' colours along, `passing`.
    #[example("1.22.3", "objects(plain) | pass_colours(forward)", "[3.....] [..11..] [.....2]")]
    fn pass_colours(layers: &Layers, passing: Passing) -> Layers {
        let items = layers.items();
        layers.with(items.iter().enumerate().filter_map(|(at, layer)| {
            Some(layer.filled(&layer.mask(), items[passing.giver(at, items.len())].commonest()?))
        }))
    }

    /// Give the layers the colours of `legend`, one each in reading order. The colours start again
    /// when they run out.
    #[example(
        "12.5.5.5",
        "keep(grey) | objects(plain) | dye(scene | drop(grey)) | union",
        "[...1.2.1]"
    )]
    fn dye(layers: &Layers, legend: Grid) -> Layers {
        let colours = legend.sequence().into_iter().cycle();
        layers.with(
            layers.items().iter().zip(colours).map(|(layer, it)| layer.filled(&layer.mask(), it)),
        )
    }

    /// Replace each layer with all of them laid on one another, keeping the cells that `quorum` of
    /// them fill. See `overlay`.
    #[example("1.5.25..", "panels | share(any) | union", "[12.12.12]")]
    fn share(layers: &Layers, quorum: Quorum) -> Option<Layers> {
        let shared = overlay(layers, quorum)?;
        let whole = |layer: &Grid| layer.frame() == layers.ground().frame();
        let place = |layer: &Grid| if whole(layer) { layer.place() } else { Some(layer.frame()) };
        Some(
            layers.with(
                layers.items().iter().filter_map(|it| Some(shared.moved_to(place(it)?.origin))),
            ),
        )
    }
);
