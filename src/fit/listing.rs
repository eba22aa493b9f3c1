//! Fits outputs that list objects: which of them are there, in what order, and how they are joined.

use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

use arc_dsl::{Arg, Directions, Grid, Order, Point, State, Step, Value, Walk, operation};

use super::objects::{ObjectFitter, Split, acted};
use super::predicates::{Filter, Objects};
use super::wish::Wish;
use crate::goal::Goal;
use crate::store::Tree;

/// How many of the shortest numbers are tried as keys, and how many of those that suit are reported.
const LIKELY_KEYS: usize = 300;
const RIVALS: usize = 2;

/// A key may leave one in so many comparisons to the order that the objects had.
const COMPARISONS_A_TIE: usize = 3;

/// The least share of the outputs that pieces must make up, to be worth joining.
const LEAST_SHARE: f32 = 0.85;

/// The ways to put layers in a row, so that they read in their order.
static ROWS: LazyLock<[Join; 14]> = LazyLock::new(|| {
    [
        "line_up(right, 0)",
        "line_up(right, 1)",
        "each(dot) | line_up(right, 0)",
        "each(crop) | line_up(right, 0)",
        "line_up(down, 0)",
        "line_up(down, 1)",
        "each(dot) | line_up(down, 0)",
        "each(crop) | line_up(down, 0)",
        "level(down) | line_up(right, 0)",
        "level(down) | line_up(right, 1)",
        "level(right) | line_up(down, 0)",
        "level(horizontal) | line_up(down, 0)",
        "level(vertical) | line_up(right, 0)",
        "concentric",
    ]
    .map(Join::parse)
});

/// The ways to join whole pieces in which their order hardly matters.
static PILES: LazyLock<[Join; 4]> =
    LazyLock::new(|| ["overlay(any)", "nest", "summary", "interlock"].map(Join::parse));

/// The steps that make one grid of some layers.
pub(super) struct Join(Vec<Step>);

impl Join {
    pub(super) fn parse(text: &str) -> Self {
        // Steps on layers parse only after a split.
        let walk: Walk = format!("cells | {text}").parse().expect("the joins are well formed");
        Self(walk.steps().into_iter().skip(1).cloned().collect())
    }

    pub(super) fn of(&self, layers: &Walk) -> Walk {
        layers.chain(&self.0).expect("a join starts from layers")
    }
}

/// Each listed object's site, with its place in the output.
type Places = Vec<Vec<(usize, i32)>>;

/// Where `piece` first occurs in `target`.
fn place_in(target: &Grid, piece: &Grid) -> Option<Point> {
    let size = piece.bounds()?.size;
    (size.width() <= target.width() && size.height() <= target.height()).then_some(())?;
    target.occurrences(&piece.cropped()?).points().next()
}

/// Where the commonest colour of `piece` begins in `target`.
fn colour_in(target: &Grid, piece: &Grid) -> Option<Point> {
    Some(target.plane(piece.commonest()?).bounds()?.origin)
}

/// How nearly those of an action's results that occur in the outputs make them up.
pub fn as_pieces(goal: &Goal, split: &Split, action: &Tree) -> f32 {
    let share = |(sites, (scene, target)): (&std::ops::Range<usize>, (&Grid, &Grid))| {
        let pieces = sites.clone().filter_map(|site| action.grid(site));
        let found = pieces.filter(|piece| place_in(target, piece).is_some());
        let (cells, all) = (found.map(Grid::area).sum::<i32>() as f32, target.area() as f32);
        let ratio = |wanted: f32| cells.min(wanted) / cells.max(wanted).max(1.0);
        ratio(all).max(ratio(all - target.plane(scene.backdrop()).count() as f32))
    };
    split.examples.iter().zip(goal.pairs()).map(share).sum::<f32>() / goal.targets.len() as f32
}

impl ObjectFitter<'_> {
    /// Trees that list those results of `action` that the outputs show, in the order in which they
    /// do. Of the objects themselves, the outputs may show the colours alone.
    pub(super) fn listings(&self, action: &Tree) -> Vec<Walk> {
        let is_whole = as_pieces(self.goal, self.split, action) >= LEAST_SHARE;
        let mut walks =
            if is_whole { self.listings_by(action, place_in, &*PILES) } else { Vec::new() };
        if action.walk.last().is_none() {
            walks.extend(self.listings_by(action, colour_in, &[]));
        }
        walks
    }

    fn listings_by(
        &self,
        action: &Tree,
        find: fn(&Grid, &Grid) -> Option<Point>,
        piles: &[Join],
    ) -> Vec<Walk> {
        let (mut listed, mut absent, mut found) =
            (Objects::default(), Objects::default(), Vec::new());
        for (example, site) in self.split.training_sites(self.goal) {
            found.push(action.grid(site).and_then(|it| find(&self.goal.targets[example], it)));
            if found[site].is_some() { listed.insert(site) } else { absent.insert(site) }
        }
        let share = |kept: Objects| kept.count() as f32 / listed.count() as f32;
        let filters = self.predicates.separating(listed, absent, &share);
        let Some(filter) = filters.first().filter(|_| !listed.is_empty()) else {
            return Vec::new();
        };

        let kept = self.filtered(filter);
        let mut lists = vec![kept.clone()];
        let keys = self.pool.shortest(State::Number, LIKELY_KEYS);
        for axis in [Point::new(1, 0), Point::new(0, 1)] {
            let place = |site: usize| {
                Some((site, found[site].filter(|_| filter.keeps.contains(site))?.dot(axis)))
            };
            let train = self.split.examples[..self.goal.targets.len()].iter();
            let places: Places =
                train.map(|sites| sites.clone().filter_map(place).collect()).collect();
            let sorts = keys.iter().filter_map(|key| {
                Some(kept.step("sort", [Arg::from(&key.walk), order(key, &places)?.into()]))
            });
            lists.extend(sorts.take(RIVALS));
        }
        let charts = self.charts(filter, &keys);
        let joins = || ROWS.iter().chain(&charts);
        let rows = lists.iter().flat_map(|list| joins().map(move |join| (list, join)));
        let joined = |(list, join): (&Walk, &Join)| join.of(&acted(list, &action.walk));
        let compasses = if piles.is_empty() { Vec::new() } else { self.compasses(action, filter) };
        rows.chain(piles.iter().chain(&compasses).map(|pile| (&kept, pile))).map(joined).collect()
    }

    /// The joins that put the results of `action`, for the objects of `filter`, on the sides and
    /// in the corners in which the outputs have them.
    fn compasses(&self, action: &Tree, filter: &Filter) -> Vec<Join> {
        let side = |(example, site): (usize, usize)| {
            let piece = action.grid(site).filter(|_| filter.keeps.contains(site))?;
            let target = &self.goal.targets[example];
            let place = piece.bounds()?.size.at(place_in(target, piece)?);
            let side = Directions::of(place.doubled_centre() - target.size().last());
            Some((site, vec![Value::Direction(side)]))
        };
        let liked = self.split.training_sites(self.goal).filter_map(side).collect();
        let wish = Wish { state: State::Direction, liked };
        let keys = Some(wish.keys(self.pool)).filter(|keys| !keys.is_empty());
        let operation = operation("compass").expect("the compass is declared");
        let compass = |key: Walk| Join(vec![Step { operation, args: vec![key.into()] }]);
        keys.unwrap_or_else(|| self.readings(&wish)).into_iter().map(compass).collect()
    }

    /// The joins that draw a bar for each object of `filter`, with as many cells as the outputs show.
    fn charts(&self, filter: &Filter, keys: &[&Arc<Tree>]) -> Vec<Join> {
        let is_charted = |key: &&&Arc<Tree>| {
            self.split.examples.iter().zip(self.goal.pairs()).all(|(sites, (scene, target))| {
                let kept = sites.clone().filter(|&site| filter.keeps.contains(site));
                let lengths = kept.filter_map(|site| key.values[site].as_ref()?.as_number());
                let (cells, longest) =
                    lengths.fold((0, 0), |(sum, most), it| (sum + it, it.max(most)));
                [target.width(), target.height()].contains(&longest)
                    && cells == target.area() - target.plane(scene.backdrop()).count()
            })
        };
        let operation = operation("chart").expect("the chart is declared");
        let charts = keys.iter().filter(is_charted).take(RIVALS).flat_map(|key| {
            let args = |side| vec![Arg::from(&key.walk), Directions::of(side).into()];
            Directions::STRAIGHT
                .steps()
                .map(move |it| Join(vec![Step { operation, args: args(it) }]))
        });
        charts.collect()
    }
}

/// The order in which `key` sorts every two objects of different places as the outputs do, but
/// for a few ties.
fn order(key: &Tree, places: &Places) -> Option<Order> {
    let pairs = places.iter().flat_map(|sites| {
        sites.iter().flat_map(move |one| {
            sites.iter().filter(|other| one.1 < other.1).map(|other| (one.0, other.0))
        })
    });
    let comparisons = pairs
        .map(|(one, other)| Some(key.values[one].as_ref()?.compare(key.values[other].as_ref()?)));
    let ties = comparisons.clone().filter(|it| it.is_some_and(Ordering::is_eq)).count();
    (ties * COMPARISONS_A_TIE <= comparisons.clone().count()).then_some(())?;
    let mut comparisons = comparisons.filter(|it| it.is_none_or(Ordering::is_ne));
    let first = comparisons.next()??;
    let order = if first.is_lt() { Order::Ascending } else { Order::Descending };
    comparisons.all(|it| it == Some(first)).then_some(order)
}
