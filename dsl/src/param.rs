//! How the Rust types in an operation's declaration stand for the language's types.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::colour::Colour;
use crate::eval::Scope;
use crate::geometry::{Directions, Point};
use crate::grid::Grid;
use crate::operation::{Kind, Parameter};
use crate::program::{Arg, Program, Rule, Walk};
use crate::value::{INLINE_LAYERS, Layers, MAX_NUMBER, State, Value};

/// The arguments of a step that have not been read yet.
pub(crate) type Args<'a> = std::slice::Iter<'a, Arg>;

/// A type that an operation can start from.
pub(crate) trait Input {
    const STATE: State;
    fn of(value: &Value) -> Option<&Self>;
}

/// A type that an operation can give.
pub(crate) trait Output {
    const STATE: State;
    fn into_value(self) -> Option<Value>;
}

/// A type that an operation can ask for besides its input.
pub(crate) trait Param<'a>: Sized {
    /// What the program must write for it; none if it comes from the scope.
    const KIND: Option<Kind>;
    const READS_SIBLINGS: bool = false;
    const PHRASES: &'static [&'static str] = &[];

    fn read(args: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self>;

    fn suits(_value: &Value) -> bool {
        true
    }

    fn declare(name: &'static str) -> Option<Parameter> {
        Some(Parameter { name, kind: Self::KIND?, suits: Self::suits, phrases: Self::PHRASES })
    }
}

/// A picture used as a key.
pub(crate) struct Shape(pub Grid);

/// A single direction, as its step.
pub(crate) struct Heading(pub Point);

/// One of up, right, down and left, as its step.
pub(crate) struct Side(pub Point);

/// A number that is at least one.
pub(crate) struct Positive(pub i32);

macro_rules! input {
    ($($type:ty = $state:ident),+) => {$(
        impl Input for $type {
            const STATE: State = State::$state;
            fn of(value: &Value) -> Option<&Self> {
                if let Value::$state(inner) = value { Some(inner) } else { None }
            }
        }
    )+};
}

input!(Grid = Grid, Layers = Layers, i32 = Number, Directions = Direction);

macro_rules! output {
    ($($type:ty = $state:ident: $convert:expr),+ $(,)?) => {$(
        impl Output for $type {
            const STATE: State = State::$state;
            fn into_value(self) -> Option<Value> {
                $convert(self).map(Value::$state)
            }
        }
    )+};
}

output!(
    Grid = Grid: Some,
    Layers = Layers: |layers| Some(Arc::new(layers)),
    i32 = Number: |number: i32| (number.abs() <= MAX_NUMBER).then_some(number),
    Colour = Colour: Some,
    Directions = Direction: Some,
    Shape = Shape: |shape: Shape| Some(shape.0),
);

impl<T: Output> Output for Option<T> {
    const STATE: State = T::STATE;
    fn into_value(self) -> Option<Value> {
        self?.into_value()
    }
}

macro_rules! value_param {
    ($($type:ty = $state:ident: $convert:expr),+ $(,)?) => {$(
        impl<'a> Param<'a> for $type {
            const KIND: Option<Kind> = Some(Kind::Value(State::$state));

            fn read(args: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self> {
                let Value::$state(inner) = scope.argument(args.next()?)? else { return None };
                $convert(inner)
            }

            fn suits(value: &Value) -> bool {
                let convert: fn(_) -> Option<Self> = $convert;
                matches!(value.clone(), Value::$state(inner) if convert(inner.to_owned()).is_some())
            }
        }
    )+};
}

value_param!(
    Grid = Grid: Some,
    Arc<Layers> = Layers: Some,
    Colour = Colour: Some,
    i32 = Number: Some,
    Positive = Number: |number: i32| (number > 0).then_some(Positive(number)),
    Directions = Direction: Some,
    Heading = Direction: |set: Directions| set.step().map(Heading),
    Side = Direction: |set: Directions| set.straight_step().map(Side),
);

impl<'a> Param<'a> for Value {
    const KIND: Option<Kind> = Some(Kind::AnyKey);
    fn read(args: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self> {
        scope.argument(args.next()?)
    }
}

/// An argument that the operation computes for each layer: a key if `KEY`, else a grid.
pub(crate) struct PerLayer<'a, const KEY: bool>(&'a Arg, Scope<'a>);

/// A grid computed from each layer.
pub(crate) type Action<'a> = PerLayer<'a, false>;

/// A key computed from each layer.
pub(crate) type Key<'a> = PerLayer<'a, true>;

impl<const KEY: bool> PerLayer<'_, KEY> {
    /// The argument's value for each layer in turn; none where it fails.
    pub(crate) fn each(&self, layers: &Layers) -> impl Iterator<Item = Option<Value>> {
        (0..layers.items().len()).map(|at| self.1.within(layers, at).argument(self.0))
    }

    /// The same, side by side.
    pub(crate) fn all(&self, layers: &Layers) -> SmallVec<[Option<Value>; INLINE_LAYERS]> {
        self.each(layers).collect()
    }
}

impl<'a, const KEY: bool> Param<'a> for PerLayer<'a, KEY> {
    const KIND: Option<Kind> = Some(if KEY { Kind::Key } else { Kind::Action });
    fn read(args: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self> {
        Some(Self(args.next()?, *scope))
    }
}

macro_rules! borrowed_param {
    ($($type:ty = $kind:ident),+) => {$(
        impl<'a> Param<'a> for &'a $type {
            const KIND: Option<Kind> = Some(Kind::$kind);
            fn read(args: &mut Args<'a>, _: &Scope<'a>) -> Option<Self> {
                if let Arg::$kind(inner) = args.next()? { Some(inner) } else { None }
            }
        }
    )+};
}

borrowed_param!([Rule] = Rules, [Walk] = Walks, Program = Block);

impl<'a> Param<'a> for Scope<'a> {
    const KIND: Option<Kind> = None;
    fn read(_: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self> {
        Some(*scope)
    }
}

/// The layer being worked on, and those that were split off with it.
pub(crate) struct Siblings<'a> {
    pub layer: &'a Grid,
    /// The layer's place in its list, from the bottom.
    pub index: usize,
    pub all: &'a [Grid],
    /// The list that the layer is in, which filters may have shortened.
    pub list: &'a Layers,
}

impl<'a> Siblings<'a> {
    /// The siblings besides the layer itself.
    pub(crate) fn others(&self) -> impl Iterator<Item = &'a Grid> + use<'a> {
        let layer = self.layer;
        self.all.iter().filter(move |&sibling| sibling != layer)
    }
}

impl<'a> Param<'a> for Siblings<'a> {
    const KIND: Option<Kind> = None;
    const READS_SIBLINGS: bool = true;
    fn read(_: &mut Args<'a>, scope: &Scope<'a>) -> Option<Self> {
        let (layers, index) = scope.layers?;
        scope.spend(layers.siblings().len() as u64 / 4)?;
        Some(Self { layer: &layers.items()[index], index, all: layers.siblings(), list: layers })
    }
}
