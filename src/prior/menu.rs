//! The menu: each operation's likeliest lists of arguments, shortest first.
//! Arguments here are literals and one-step walks from `self`. One may be a hole, for the search to
//! fill with a value that it has found in the scene.

use std::sync::{LazyLock, OnceLock};

use arc_dsl::{
    Arg, Colour, Directions, Kind, Operation, Origin, Palette, State, Step, Value, Walk, automaton,
    operations,
};

use super::model::{is_fitted, running_chances};
use super::{Bits, Change, Lead, Place, Purpose, Setting, argument_bits, odds};

/// The most lists of arguments for one operation.
const LONGEST_MENU: usize = 400;

/// The most walks that are tried as one argument.
const MOST_WALKS: usize = 160;

/// The length of a very short operand.
pub const LEAST_OPERAND_BITS: Bits = 3.0;

const NUMBERS: [i32; 8] = [0, 1, 2, 3, 4, 5, 6, -1];

/// What a step's arguments mention, or what a search has to offer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vocabulary {
    pub colours: Palette,
    pub layer: bool,
    pub earlier: bool,
}

impl Vocabulary {
    /// Whether everything that `other` mentions is on offer here.
    pub fn covers(self, other: Self) -> bool {
        (other.colours - self.colours).is_empty()
            && self.layer >= other.layer
            && self.earlier >= other.earlier
    }

    fn of(step: &Step) -> Self {
        let mut mentioned = Self::default();
        let mut note = |step: &Step| {
            for arg in &step.args {
                match arg {
                    Arg::Literal(Value::Colour(colour)) => {
                        mentioned.colours = mentioned.colours.with(*colour)
                    }
                    Arg::Walk(walk) => mentioned.earlier |= walk.origin() == Origin::Earlier,
                    _ => {}
                }
            }
        };
        note(step);
        step.args
            .iter()
            .for_each(|arg| arg.for_each_walk(&mut |walk| walk.for_each_step(&mut note)));
        let eager =
            step.args.iter().zip(&step.operation.parameters).filter(|it| !it.1.kind.is_per_layer());
        let layer =
            eager.into_iter().any(|(arg, _)| matches!(arg, Arg::Walk(walk) if walk.reads_layer()));
        Self { layer, ..mentioned }
    }
}

/// A step on the menu.
pub struct Dish {
    pub step: Step,
    /// The length of its arguments.
    pub bits: Bits,
    pub mentions: Vocabulary,
    /// The argument that is still to be chosen. `step` has a stand-in there, and `bits` counts
    /// [`LEAST_OPERAND_BITS`] for it.
    pub hole: Option<Hole>,
}

/// An argument that the search is to fill.
#[derive(Clone, Copy)]
pub struct Hole {
    pub index: usize,
    pub state: State,
    pub purpose: Purpose,
}

/// One operation's steps.
pub struct Menu {
    /// Shortest first.
    pub dishes: Vec<Dish>,
    /// The running total of their chances.
    pub cumulative: Vec<f32>,
}

/// The menu of `operation`.
pub fn dishes(operation: &'static Operation) -> &'static Menu {
    static MENUS: LazyLock<Vec<OnceLock<Menu>>> =
        LazyLock::new(|| operations().iter().map(|_| OnceLock::new()).collect());
    MENUS[operation.index()].get_or_init(|| {
        let dish = |(bits, step): (Bits, Step)| {
            let hole = step.args.iter().enumerate().find_map(|(index, arg)| {
                let state = hole_in(arg)?;
                Some(Hole { index, state, purpose: Purpose::of(&operation.parameters[index]) })
            });
            Dish { mentions: Vocabulary::of(&step), step, bits, hole }
        };
        let dishes: Vec<_> = steps(operation, true).into_iter().map(dish).collect();
        Menu { cumulative: running_chances(dishes.iter().map(|dish| dish.bits)), dishes }
    })
}

/// The shortest steps with `operation`. Unless `computed`, an argument is a literal or the scene.
fn steps(operation: &'static Operation, computed: bool) -> Vec<(Bits, Step)> {
    let setting = Setting { change: Change::Mixed, place: Place::Layer };
    let mut lists = vec![(0.0, Vec::<Arg>::new())];
    for (index, parameter) in operation.parameters.iter().enumerate() {
        let suits = |arg: &&Arg| !matches!(arg, Arg::Literal(value) if !(parameter.suits)(value));
        let (plain, walks) =
            (plain_args(parameter.kind), computed.then(|| walk_args(parameter.kind)));
        let options = plain
            .iter()
            .filter(suits)
            .chain(walks.into_iter().flatten().map(|arg| -> &Arg { arg }));
        let length = |arg: &Arg| match hole_in(arg) {
            Some(_) => hole_bits(operation, index) + LEAST_OPERAND_BITS,
            None => argument_bits(operation, index, arg, setting),
        };
        let mut options: Vec<_> = options.map(|arg| (length(arg), arg)).collect();
        options.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut longer = Vec::new();
        for (rank, (bits, list)) in lists.iter().enumerate() {
            // A value is only ever compared with a key of its own type.
            let fits = |option: &&(Bits, &Arg)| {
                (parameter.kind != Kind::AnyKey || list[0].state() == option.1.state())
                    && (hole_in(option.1).is_none() || list.iter().all(|it| hole_in(it).is_none()))
            };
            let options = options.iter().filter(fits).take(LONGEST_MENU / (rank + 1));
            longer.extend(options.map(|&(more, arg)| (bits + more, list, arg)));
        }
        longer.sort_by(|a, b| a.0.total_cmp(&b.0));
        let extended = |(bits, list, arg): (Bits, &Vec<Arg>, &Arg)| {
            (bits, [&list[..], std::slice::from_ref(arg)].concat())
        };
        lists = longer.into_iter().take(LONGEST_MENU).map(extended).collect();
    }
    lists.into_iter().map(|(bits, args)| (bits, Step { operation, args })).collect()
}

fn plain_args(kind: Kind) -> Vec<Arg> {
    if let Kind::Choice(words) = kind {
        return (0..words.len() as u8).map(Arg::Choice).collect();
    }
    let directions =
        Directions::NAMED.iter().map(|named| named.1).filter(|&it| it != Directions::NOWHERE);
    let literals = (Colour::all().map(Arg::from).chain(NUMBERS.map(Arg::from)))
        .chain(directions.map(Arg::from));
    let args = literals.chain([Origin::Scene.into()]);
    args.filter(|arg| !kind.is_per_layer() && arg.is(kind)).collect()
}

/// The walks of at most one step that can be an argument of `kind`.
fn walk_args(kind: Kind) -> impl Iterator<Item = &'static Arg> {
    static WALKS: [OnceLock<Vec<Arg>>; State::ALL.len()] = [const { OnceLock::new() }; _];
    let states = State::ALL.into_iter().filter(move |&state| kind.admits(state));
    let walks = states.flat_map(|state| WALKS[state as usize].get_or_init(|| short_walks(state)));
    walks.filter(move |arg| {
        !kind.is_per_layer() || matches!(arg, Arg::Walk(it) if it.origin() == Origin::This)
    })
}

fn short_walks(state: State) -> Vec<Arg> {
    let setting = Setting { change: Change::Mixed, place: Place::Layer };
    let odds = odds(Lead::Argument(state), setting);
    let edges = automaton().edges(State::Grid).filter(|it| it.output == state && !is_fitted(it));
    let with_odds = |operation| {
        steps(operation, false)
            .into_iter()
            .map(move |(bits, step)| (bits + odds.bits(operation), step))
    };
    let mut last_steps: Vec<_> = edges.flat_map(with_odds).collect();
    last_steps.sort_by(|a, b| a.0.total_cmp(&b.0));
    last_steps.truncate(MOST_WALKS);

    let this = Walk::from(Origin::This);
    let own = last_steps.iter().filter_map(|(_, step)| this.then(step.clone()).ok());
    // The stand-in must mention nothing, or its dishes would be kept from some searches.
    let mut steps = last_steps.iter().map(|(_, step)| step);
    let stand_in = steps
        .find(|step| {
            !step.operation.reads_siblings && Vocabulary::default().covers(Vocabulary::of(step))
        })
        .and_then(|step| Walk::from(Origin::Scene).then(step.clone()).ok());
    let bare = [Origin::Earlier, Origin::This, Origin::Layer].map(Walk::from);
    bare.into_iter()
        .filter(|_| state == State::Grid)
        .chain(own)
        .chain(stand_in)
        .map(Arg::Walk)
        .collect()
}

/// The type of the hole that `arg` stands in for: no other argument on a menu goes on from the scene.
fn hole_in(arg: &Arg) -> Option<State> {
    let Arg::Walk(walk) = arg else { return None };
    (walk.origin() == Origin::Scene && walk.last().is_some()).then(|| walk.state())
}

/// The length of saying that an argument is computed from the scene or from the layer.
fn hole_bits(operation: &'static Operation, parameter: usize) -> Bits {
    let setting = Setting { change: Change::Mixed, place: Place::Layer };
    let origins = [Origin::Scene, Origin::Layer, Origin::This];
    let lengths = origins.map(|it| argument_bits(operation, parameter, &it.into(), setting));
    lengths.into_iter().fold(Bits::INFINITY, Bits::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_search_can_fill_every_computed_argument() {
        for operation in operations().iter().filter(|it| !is_fitted(it)) {
            for (index, parameter) in operation.parameters.iter().enumerate() {
                let Kind::Value(state) = parameter.kind else { continue };
                let offered = Vocabulary {
                    colours: Palette::default().with(Colour::BLUE),
                    ..Vocabulary::default()
                };
                let is_open = |it: &Dish| {
                    it.hole.is_some_and(|hole| (hole.index, hole.state) == (index, state))
                        && offered.covers(it.mentions)
                };
                assert!(dishes(operation).dishes.iter().any(is_open), "{operation:?} {index}");
            }
        }
    }
}
