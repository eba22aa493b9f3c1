//! The odds of the forms that an argument can take: a literal of some class, a walk from some
//! origin, or a table.

use std::sync::{LazyLock, OnceLock};

use arc_dsl::{Arg, Directions, Grid, Kind, Operation, Origin, State, Turn, Value, operations};

use super::Bits;
use super::model::blended;

/// The weight, in observations, of the default odds of an argument's forms.
const FORM_WEIGHT: f32 = 8.0;

/// The length of naming a colour. Few tasks use all ten.
pub const COLOUR_BITS: Bits = 2.3;

/// Each form's name, its default weight, and the type of the literals in it. Directions go by class
/// and colours are all alike, so that the prior favours no orientation and no colour.
const FORMS: [(&str, f32, Option<State>); 21] = [
    ("scene", 2.0, None),
    ("earlier", 0.3, None),
    ("self", 2.0, None),
    ("layer", 1.0, None),
    ("table", 0.5, None),
    ("0", 1.5, Some(State::Number)),
    ("1", 4.0, Some(State::Number)),
    ("2", 4.0, Some(State::Number)),
    ("3", 2.0, Some(State::Number)),
    ("4", 1.0, Some(State::Number)),
    ("other number", 1.0, Some(State::Number)),
    ("side", 6.0, Some(State::Direction)),
    ("corner", 2.0, Some(State::Direction)),
    ("axis", 2.0, Some(State::Direction)),
    ("diagonal axis", 0.5, Some(State::Direction)),
    ("straight", 1.5, Some(State::Direction)),
    ("diagonal", 1.0, Some(State::Direction)),
    ("all", 1.5, Some(State::Direction)),
    ("other directions", 0.1, Some(State::Direction)),
    ("colour", 12.0, Some(State::Colour)),
    ("picture", 1.0, Some(State::Grid)),
];

/// The default weight of `self` for an argument that is computed for each layer.
const OWN_LAYER_WEIGHT: f32 = 60.0;

/// The default weight of a form that does not go with the parameter's type.
const STRAY_WEIGHT: f32 = 0.01;

/// The index of an argument's form, and the length of its choice within that form.
pub(super) fn form_of(arg: &Arg) -> (usize, Bits) {
    let (name, bits) = match arg {
        Arg::Choice(index) => return (usize::from(*index), 0.0),
        Arg::Walk(walk) => (Origin::word(walk.origin()), 0.0),
        Arg::Literal(Value::Number(small @ 0..=4)) => {
            (["0", "1", "2", "3", "4"][*small as usize], 0.0)
        }
        Arg::Literal(Value::Number(other)) => {
            ("other number", 1.5 * (other.abs() as f32 + 1.0).log2() - 1.5)
        }
        Arg::Literal(Value::Direction(set)) => match (*set, set.steps().count()) {
            (_, 1) => (if set.straight_step().is_some() { "side" } else { "corner" }, 2.0),
            (Directions::HORIZONTAL | Directions::VERTICAL, _) => ("axis", 1.0),
            (_, 2) if set.rotated(2) == *set => ("diagonal axis", 1.0),
            (Directions::STRAIGHT, _) => ("straight", 0.0),
            (Directions::DIAGONAL, _) => ("diagonal", 0.0),
            (Directions::ALL, _) => ("all", 0.0),
            _ => ("other directions", 4.0),
        },
        Arg::Literal(Value::Grid(picture) | Value::Shape(picture)) => {
            ("picture", picture_bits(picture))
        }
        Arg::Literal(_) => ("colour", COLOUR_BITS),
        _ => ("table", 0.0),
    };
    (FORMS.iter().position(|form| form.0 == name).expect("every form is listed"), bits)
}

/// A symmetric picture is described by a part of it.
fn picture_bits(picture: &Grid) -> Bits {
    let same = |&turn: &Turn| picture.turned(turn) == *picture;
    let symmetries = Turn::ALL.into_iter().filter(same).count() as f32;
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
        let weight = |form: usize| match (kind, FORMS[form]) {
            (Kind::Choice(_), _) => 1.0,
            (Kind::Action | Kind::Key, ("self", ..)) => OWN_LAYER_WEIGHT,
            (_, (_, weight, None)) | (Kind::AnyKey, (_, weight, _)) => weight,
            (_, (_, weight, Some(state))) if kind == Kind::Value(state) => weight,
            _ => STRAY_WEIGHT,
        };
        let default: Vec<_> = (0..names.len()).map(weight).collect();
        blended(&context, &names, &default, FORM_WEIGHT).iter().map(|it| -it.log2()).collect()
    };
    let all = || (0..operation.parameters.len()).map(lengths).collect();
    &FORM_BITS[operation.index()].get_or_init(all)[index]
}
