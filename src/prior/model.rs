//! The probabilities of operations and of the forms of their arguments, from learned counts.

use std::sync::{LazyLock, OnceLock};

use arc_dsl::{
    Arg, Directions, Grid, Kind, Operation, Origin, State, Value, Walk, automaton, operations,
};
use rustc_hash::FxHashMap;

use super::Bits;

/// The weight, in observations, of the even odds that keep unseen operations within reach.
const EVEN_WEIGHT: f32 = 150.0;

/// The weight, in observations, of an operation's overall odds against those after one lead.
const OVERALL_WEIGHT: f32 = 25.0;

/// The weight, in observations, of the default odds of an argument's forms.
const FORM_WEIGHT: f32 = 8.0;

/// How the outputs' size compares with the inputs'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Same,
    Smaller,
    Larger,
}

impl Growth {
    /// The growth from each input to its output.
    pub fn of<'a>(pairs: impl Iterator<Item = (&'a Grid, &'a Grid)> + Clone) -> Self {
        if pairs.clone().all(|(input, output)| input.size() == output.size()) {
            return Self::Same;
        }
        let change = pairs.map(|(input, output)| output.size().area() - input.size().area());
        if change.sum::<i32>() > 0 { Self::Larger } else { Self::Smaller }
    }
}

/// Whether a walk works on a whole scene or on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Scene,
    Layer,
}

/// What the odds depend on, besides the step before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub growth: Growth,
    pub place: Place,
}

impl Setting {
    const COUNT: usize = 6;

    fn index(self) -> usize {
        self.growth as usize * 2 + self.place as usize
    }

    /// The name of the counts of operations in this setting.
    pub(super) fn context(self) -> String {
        format!("{:?} {:?}", self.growth, self.place).to_lowercase()
    }
}

/// What comes before a step.
#[derive(Clone, Copy, Debug)]
pub enum Lead {
    /// The start of a stage, a rule or a per-layer argument.
    Start,
    /// The start of an argument that must end in this state.
    Argument(State),
    /// A step with this operation.
    After(&'static Operation),
}

impl Lead {
    /// What comes before a step that is added to `walk`.
    pub fn of(walk: &Walk) -> Self {
        walk.last().map_or(Self::Start, |(_, step)| Self::After(step.operation))
    }

    fn index(self) -> usize {
        match self {
            Self::Start => 0,
            Self::Argument(state) => 1 + state as usize,
            Self::After(operation) => 1 + State::ALL.len() + operation.index(),
        }
    }

    /// The name of the counts of operations after this lead.
    pub(super) fn context(self, setting: Setting) -> String {
        let resizing = if setting.growth == Growth::Same { "" } else { ", resizing" };
        match self {
            Self::Start => format!("start {}", setting.context()),
            Self::Argument(state) => format!("start for {state}"),
            Self::After(operation) => format!("after {}{resizing}", operation.name),
        }
    }
}

/// The learned count of `token` in `context`.
fn count(context: &str, token: &str) -> f32 {
    static COUNTS: LazyLock<FxHashMap<(&str, &str), f32>> = LazyLock::new(|| {
        let entry = |line: &'static str| {
            let mut fields = line.split('\t');
            Some(((fields.next()?, fields.next()?), fields.next()?.parse().ok()?))
        };
        include_str!("counts.tsv").lines().filter_map(entry).collect()
    });
    let counts: &FxHashMap<(&str, &str), f32> = &COUNTS;
    counts.get(&(context, token)).copied().unwrap_or(0.0)
}

/// The chances of `tokens`: their counts in `context`, plus `weight` observations of `default`.
fn blended(context: &str, tokens: &[&str], default: &[f32], weight: f32) -> Vec<f32> {
    let counts: Vec<_> = tokens.iter().map(|token| count(context, token)).collect();
    let (seen, defaults) = (counts.iter().sum::<f32>(), default.iter().sum::<f32>());
    let chance =
        |(count, share): (&f32, &f32)| (count + weight * share / defaults) / (seen + weight);
    counts.iter().zip(default).map(chance).collect()
}

/// Whether only fitters and goals write this operation, since its arguments cannot be guessed.
pub(super) fn is_fitted(operation: &Operation) -> bool {
    operation.name == "show"
        || operation
            .parameters
            .iter()
            .any(|it| matches!(it.kind, Kind::Rules | Kind::Walks | Kind::Block))
}

/// The odds of the next operation.
pub struct Odds {
    /// The operations that can come next with their lengths, shortest first.
    pub ranked: Vec<(Bits, &'static Operation)>,
    /// The running total of their chances, in the same order.
    pub cumulative: Vec<f32>,
    by_index: Vec<Bits>,
}

impl Odds {
    fn new(lead: Lead, setting: Setting) -> Self {
        /// The length of an operation that is never guessed.
        const FITTED_BITS: Bits = 2.0;
        let state = if let Lead::After(operation) = lead { operation.output } else { State::Grid };
        let usable = |it: &&Operation| {
            !is_fitted(it) && (setting.place == Place::Layer || !it.reads_siblings)
        };
        let edges: Vec<_> = automaton().edges(state).filter(usable).collect();
        let names: Vec<_> = edges.iter().map(|operation| operation.name).collect();
        let even = vec![1.0; edges.len()];
        let share = EVEN_WEIGHT * edges.len() as f32 / operations().len() as f32;
        let overall = blended(&setting.context(), &names, &even, share);
        let chances = blended(&lead.context(setting), &names, &overall, OVERALL_WEIGHT);

        let mut ranked: Vec<_> = chances.iter().map(|chance| -chance.log2()).zip(edges).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.index().cmp(&b.1.index())));
        let mut by_index = vec![FITTED_BITS; operations().len()];
        ranked.iter().for_each(|(bits, operation)| by_index[operation.index()] = *bits);
        Self { cumulative: running_chances(ranked.iter().map(|it| it.0)), ranked, by_index }
    }

    /// The length of `operation` here.
    pub fn bits(&self, operation: &Operation) -> Bits {
        self.by_index[operation.index()]
    }
}

/// The running total of the chances of `lengths`, flattened so that mutation explores more
/// widely than the prior would.
pub(super) fn running_chances(lengths: impl Iterator<Item = Bits>) -> Vec<f32> {
    const FLATTENING: f32 = 0.75;
    let add = |total: &mut f32, bits: Bits| {
        *total += (-bits * FLATTENING).exp2();
        Some(*total)
    };
    lengths.scan(0.0, add).collect()
}

/// The odds of the operation after `lead`.
pub fn odds(lead: Lead, setting: Setting) -> &'static Odds {
    static ODDS: LazyLock<Vec<OnceLock<Odds>>> = LazyLock::new(|| {
        let leads = 1 + State::ALL.len() + operations().len();
        (0..leads * Setting::COUNT).map(|_| OnceLock::new()).collect()
    });
    ODDS[lead.index() * Setting::COUNT + setting.index()].get_or_init(|| Odds::new(lead, setting))
}

/// The forms that a value argument can take, with their default weights. Directions go by class
/// and colours are all alike, so that the prior favours no orientation and no colour.
const FORMS: [(&str, f32); 21] = [
    ("scene", 2.0),
    ("earlier", 0.3),
    ("self", 2.0),
    ("layer", 1.0),
    ("table", 0.5),
    ("literal", 12.0),
    ("0", 1.5),
    ("1", 4.0),
    ("2", 4.0),
    ("3", 2.0),
    ("4", 1.0),
    ("other number", 1.0),
    ("side", 6.0),
    ("corner", 2.0),
    ("axis", 2.0),
    ("diagonal axis", 0.5),
    ("straight", 1.5),
    ("diagonal", 1.0),
    ("all", 1.5),
    ("other directions", 0.1),
    ("picture", 1.0),
];

/// The index of an argument's form, and the length of its choice within that form.
pub(super) fn form_of(arg: &Arg) -> (usize, Bits) {
    const COLOUR_BITS: Bits = 2.3;
    match arg {
        Arg::Choice(index) => (usize::from(*index), 0.0),
        Arg::Walk(walk) => (walk.origin() as usize, 0.0),
        Arg::Literal(Value::Number(small @ 0..=4)) => (6 + *small as usize, 0.0),
        Arg::Literal(Value::Number(other)) => (11, 1.5 * (other.abs() as f32 + 1.0).log2() - 1.5),
        Arg::Literal(Value::Direction(set)) => match (*set, set.steps().count()) {
            (_, 1) => (if set.straight_step().is_some() { 12 } else { 13 }, 2.0),
            (Directions::HORIZONTAL | Directions::VERTICAL, _) => (14, 1.0),
            (_, 2) if set.rotated(2) == *set => (15, 1.0),
            (Directions::STRAIGHT, _) => (16, 0.0),
            (Directions::DIAGONAL, _) => (17, 0.0),
            (Directions::ALL, _) => (18, 0.0),
            _ => (19, 4.0),
        },
        Arg::Literal(Value::Grid(picture) | Value::Shape(picture)) => (20, picture_bits(picture)),
        Arg::Literal(_) => (5, COLOUR_BITS),
        _ => (Origin::ALL.len(), 0.0),
    }
}

/// A symmetric picture is described by a part of it.
fn picture_bits(picture: &Grid) -> Bits {
    let same = |&turn: &arc_dsl::Turn| picture.turned(turn) == *picture;
    let symmetries = arc_dsl::Turn::ALL.into_iter().filter(same).count() as f32;
    let colours = picture.palette().len() as f32;
    let cells = 0.25 * picture.size().area() as f32
        + (0.75 + colours.max(1.0).log2()) * picture.area() as f32;
    2.0 * colours + cells / symmetries.sqrt()
}

/// The name of the counts of forms for one parameter, and the names of those forms.
pub(super) fn form_names(operation: &Operation, index: usize) -> (String, Vec<&'static str>) {
    let parameter = operation.parameters[index];
    let names = match parameter.kind {
        Kind::Choice(words) => words.to_vec(),
        _ => FORMS.iter().map(|form| form.0).collect(),
    };
    (format!("{} of {}", parameter.name, operation.name), names)
}

/// The length of each form for one parameter.
pub(super) fn form_bits(operation: &Operation, index: usize) -> &'static [Bits] {
    static FORM_BITS: LazyLock<Vec<OnceLock<Vec<Vec<Bits>>>>> =
        LazyLock::new(|| operations().iter().map(|_| OnceLock::new()).collect());
    let lengths = |index: usize| {
        let (context, names) = form_names(operation, index);
        let kind = operation.parameters[index].kind;
        let weight = |form: usize| match (kind, form) {
            (Kind::Choice(_), _) => 1.0,
            (Kind::Action | Kind::Key, 2) => 60.0,
            (_, 0..=4)
            | (Kind::Value(State::Colour) | Kind::AnyKey, 5)
            | (Kind::Value(State::Number) | Kind::AnyKey, 6..=11)
            | (Kind::Value(State::Direction), 12..=19)
            | (Kind::Value(State::Grid) | Kind::AnyKey, 20) => FORMS[form].1,
            _ => 0.01,
        };
        let default: Vec<_> = (0..names.len()).map(weight).collect();
        blended(&context, &names, &default, FORM_WEIGHT).iter().map(|it| -it.log2()).collect()
    };
    let all = || (0..operation.parameters.len()).map(lengths).collect();
    &FORM_BITS[operation.index()].get_or_init(all)[index]
}
