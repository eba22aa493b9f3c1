//! Fits colours that go by the objects' order: they take turns, follow a legend, or are passed along.

use std::ops::Range;

use arc_dsl::{Arg, Colour, Grid, Order, Passing, Point, Size, State, Value, Walk};
use rustc_hash::FxHashSet;

use super::objects::{ObjectFitter, acted};
use super::predicates::Filter;
use crate::store::Tree;

/// How many of the shortest numbers are tried as keys, and of the scene's parts as legends.
const LIKELY_KEYS: usize = 60;
const LIKELY_LEGENDS: usize = 150;

/// The most colours that take turns.
const LONGEST_CYCLE: usize = 5;

/// How many trees are reported.
const RIVALS: usize = 4;

/// One object, with the colour that it has and the one that it should get, where those are known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Member {
    site: usize,
    own: Option<Colour>,
    wanted: Option<Colour>,
}

/// The objects of each training example, in some order.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Queues(Vec<Vec<Member>>);

impl Queues {
    fn sorted(&self, key: &Tree, order: Order) -> Option<Self> {
        let mut queues = self.0.clone();
        let number = |it: &Member| key.values[it.site].as_ref()?.as_number();
        let sign = if order == Order::Ascending { 1 } else { -1 };
        queues.iter().flatten().all(|it| number(it).is_some()).then(|| {
            queues.iter_mut().for_each(|it| it.sort_by_key(|it| number(it).map(|it| sign * it)));
        })?;
        Some(Self(queues))
    }

    /// Whether every object wants the colour that `giving` has for its example and its place.
    fn agree(&self, giving: impl Fn(usize, usize) -> Option<Colour>) -> bool {
        self.0.iter().enumerate().all(|(example, queue)| {
            let mut members = queue.iter().enumerate();
            members.all(|(at, it)| it.wanted.is_none() || it.wanted == giving(example, at))
        })
    }

    /// The L operation that gives every object the colour that it wants, with its argument.
    fn colouring(&self, legends: &[Legend<'_>]) -> Option<(&'static str, Arg)> {
        let passing = Passing::ALL.iter().find(|passing| {
            self.agree(|example, at| self.0[example][passing.giver(at, self.0[example].len())].own)
        });
        let is_followed = |legend: &&Legend<'_>| {
            self.agree(|example, at| legend.colours[example].iter().cycle().nth(at).copied())
        };
        (passing.map(|&it| ("pass_colours", it.into())))
            .or_else(|| Some(("dye", legends.iter().find(is_followed)?.walk.into())))
            .or_else(|| Some(("dye", Value::Grid(self.cycle()?).into())))
    }

    /// The fewest colours that the objects take in turn, as a legend.
    fn cycle(&self) -> Option<Grid> {
        let longest = self.0.iter().max_by_key(|queue| queue.len())?;
        let colours: Vec<_> =
            longest.iter().map_while(|it| it.wanted).take(LONGEST_CYCLE).collect();
        let period = (2..=colours.len()).find(|it| self.agree(|_, at| Some(colours[at % it])))?;
        let frame = Size::new(period as i32, 1)?.at(Point::ZERO);
        Some(Grid::from_fn(frame, Colour::BLACK, |at| Some(colours[at.x as usize])))
    }
}

/// A part of the scene, with its colours in reading order in each example.
struct Legend<'a> {
    walk: &'a Walk,
    colours: Vec<Vec<Colour>>,
}

impl ObjectFitter<'_> {
    /// Trees that draw `action` for the objects of `filter`, each in its label's colour.
    pub(super) fn dyed(
        &self,
        filter: &Filter,
        action: &Tree,
        labels: &[(usize, Colour)],
    ) -> Vec<Walk> {
        let member = |site| Member {
            site,
            own: action.grid(site).and_then(Grid::commonest),
            wanted: labels.iter().find(|label| label.0 == site).map(|label| label.1),
        };
        let train = self.split.examples[..self.goal.targets.len()].iter().cloned();
        let queue = |sites: Range<usize>| {
            sites.filter(|&it| filter.keeps.contains(it)).map(member).collect()
        };
        let plain = Queues(train.map(queue).collect());
        let legends: Vec<_> = (self.parts.iter().take(LIKELY_LEGENDS))
            .filter(|part| part.grids().all(|it| it.palette().len() > 1))
            .map(|part| Legend {
                walk: &part.walk,
                colours: part.grids().map(Grid::sequence).collect(),
            })
            .collect();

        let keys = self.pool.shortest(State::Number, LIKELY_KEYS).into_iter();
        let sorts = keys.flat_map(|key| Order::ALL.iter().map(move |&order| (key, order)));
        let sorted =
            sorts.filter_map(|(key, order)| Some((Some((key, order)), plain.sorted(key, order)?)));
        let mut seen = FxHashSet::default();
        let orders = [(None, plain.clone())]
            .into_iter()
            .chain(sorted)
            .filter(|it| seen.insert(it.1.clone()));
        let dyed = orders.filter_map(|(sort, queues)| {
            let (name, arg) = queues.colouring(&legends)?;
            let list = sort.into_iter().fold(self.filtered(filter), |list, (key, order)| {
                list.step("sort", [(&key.walk).into(), order.into()])
            });
            Some(acted(&list, &action.walk).step(name, [arg]).step("union", []))
        });
        dyed.take(RIVALS).collect()
    }
}
