//! Fits outputs that list objects: which of them are there, in what order, and how they are joined.

use std::sync::LazyLock;

use arc_dsl::{Arg, Colour, Grid, Order, State, Walk};

use super::objects::ObjectFitter;
use super::predicates::{Filter, Objects};
use crate::store::Tree;

/// How many of the shortest numbers are tried as keys, and how many of those that suit are reported.
const LIKELY_KEYS: usize = 300;
const RIVALS: usize = 2;

/// The ways to put layers in a row, so that their colours read in their order.
static JOINS: LazyLock<[Walk; 13]> = LazyLock::new(|| {
    [
        "line_up(right, 0)",
        "line_up(right, 1)",
        "each(dot) | line_up(right, 0)",
        "each(crop) | line_up(right, 0)",
        "line_up(down, 0)",
        "line_up(down, 1)",
        "each(dot) | line_up(down, 0)",
        "each(crop) | line_up(down, 0)",
        "chart(area, up)",
        "chart(area, down)",
        "chart(area, left)",
        "chart(area, right)",
        "concentric",
    ]
    .map(|join| format!("split_colours | {join}").parse().expect("the joins are well formed"))
});

/// Each listed object's site, with the place of its colour in the output.
type Places = Vec<Vec<(usize, i32)>>;

impl ObjectFitter<'_> {
    /// Trees that list the objects whose colours the outputs show, in the order in which they do.
    pub fn listings(&self) -> Vec<Walk> {
        let Some(objects) = self.pool.trees(State::Grid).first() else { return Vec::new() };
        let colour = |site| objects.grid(site).and_then(Grid::commonest);
        let (mut listed, mut absent) = (Objects::default(), Objects::default());
        for (example, site) in self.split.training_sites(self.goal) {
            let palette = self.goal.targets[example].palette();
            if colour(site).is_some_and(|it| palette.contains(it)) {
                listed.insert(site)
            } else {
                absent.insert(site)
            }
        }
        let share = |kept: Objects| kept.count() as f32 / listed.count() as f32;
        let filters = self.predicates.separating(listed, absent, &share);
        let Some(filter) = filters.first().filter(|_| !listed.is_empty()) else {
            return Vec::new();
        };

        let kept = self.filtered(filter);
        let mut lists = vec![kept.clone()];
        for across in [true, false] {
            let places = self.places(filter, colour, across);
            let sorts =
                self.pool.shortest(State::Number, LIKELY_KEYS).into_iter().filter_map(|key| {
                    Some(kept.step("sort", [Arg::from(&key.walk), order(key, &places)?.into()]))
                });
            lists.extend(sorts.take(RIVALS));
        }
        let joined =
            |list: &Walk| JOINS.each_ref().map(|join| list.chain(join.steps().into_iter().skip(1)));
        lists.iter().flat_map(joined).flatten().collect()
    }

    /// Where each kept object's colour begins in its output, `across` it or else down it.
    fn places(
        &self,
        filter: &Filter,
        colour: impl Fn(usize) -> Option<Colour>,
        across: bool,
    ) -> Places {
        let of_example = |(sites, target): (&std::ops::Range<usize>, &Grid)| {
            let place = |site| {
                let first = target.plane(colour(site)?).bounds()?.origin;
                Some((site, if across { first.x } else { first.y }))
            };
            sites.clone().filter(|&site| filter.keeps.contains(site)).filter_map(place).collect()
        };
        self.split.examples.iter().zip(&self.goal.targets).map(of_example).collect()
    }
}

/// The order in which `key` sorts every two objects of different places as the outputs do.
fn order(key: &Tree, places: &Places) -> Option<Order> {
    let pairs = places.iter().flat_map(|sites| {
        sites.iter().flat_map(move |one| {
            sites.iter().filter(|other| one.1 < other.1).map(|other| (one.0, other.0))
        })
    });
    let mut comparisons = pairs
        .map(|(one, other)| Some(key.values[one].as_ref()?.compare(key.values[other].as_ref()?)));
    let first = comparisons.next()??;
    let order = if first.is_lt() { Order::Ascending } else { Order::Descending };
    (first.is_ne() && comparisons.all(|it| it == Some(first))).then_some(order)
}
