//! What is known about an operation, and the macros that declare one.
//!
//! The parser, the printer, the automaton, the reference page and the example tests all read
//! these declarations, so an operation is written in one place only.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::eval::Scope;
use crate::program::Arg;
use crate::value::{State, Value};

/// What an argument must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A literal, a walk or a table that gives a value of this type.
    Value(State),
    /// The same, for a key of any type.
    AnyKey,
    /// A walk or a table that gives a grid for each layer.
    Action,
    /// A walk or a table that gives a key for each layer.
    Key,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// The rules of `paint`.
    Rules,
    /// A list of walks that each give a grid.
    Walks,
    /// A program with a scene of its own.
    Block,
}

impl Kind {
    /// Whether a value of type `state` can be this argument.
    pub fn admits(self, state: State) -> bool {
        match self {
            Self::Value(wanted) => state == wanted,
            Self::AnyKey | Self::Key => state.is_key(),
            Self::Action => state == State::Grid,
            Self::Choice(_) | Self::Rules | Self::Walks | Self::Block => false,
        }
    }

    /// Whether the argument is computed once for each layer.
    pub fn is_per_layer(self) -> bool {
        matches!(self, Self::Action | Self::Key)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(state) => state.fmt(out),
            Self::AnyKey => out.write_str("a key"),
            Self::Action => out.write_str("a grid for each layer"),
            Self::Key => out.write_str("a key for each layer"),
            Self::Choice(words) => write!(out, "one of {}", words.join(", ")),
            Self::Rules => out.write_str("rules"),
            Self::Walks => out.write_str("a list of grids"),
            Self::Block => out.write_str("a program"),
        }
    }
}

/// One argument of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The name that the operation's description uses.
    pub name: &'static str,
    /// What the argument must be.
    pub kind: Kind,
    /// Whether the operation can succeed with this value: `slide` needs a single direction.
    pub suits: fn(&Value) -> bool,
    /// For a choice, how each of its words is said in a program's reading.
    pub phrases: &'static [&'static str],
}

/// A use of an operation, checked by the tests and shown in the reference.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// The scene, as a picture literal.
    pub scene: &'static str,
    /// A walk that uses the operation.
    pub walk: &'static str,
    /// The walk's value, as it prints.
    pub result: &'static str,
}

/// One operation of the language: an edge of the automaton.
pub struct Operation {
    /// The word that programs use.
    pub name: &'static str,
    /// The family that declares it.
    pub family: &'static str,
    /// The state that it starts from.
    pub input: State,
    /// The state that it leads to.
    pub output: State,
    /// Its arguments, in order.
    pub parameters: Vec<Parameter>,
    /// A use of it.
    pub example: Example,
    /// Whether it looks at the other layers, and so means something only within one.
    pub reads_siblings: bool,
    pub(crate) index: usize,
    pub(crate) doc: &'static str,
    pub(crate) apply: fn(&Value, &[Arg], &Scope<'_>) -> Option<Value>,
}

impl Operation {
    /// The operation's place in [`operations`](crate::operations).
    pub fn index(&self) -> usize {
        self.index
    }

    /// T, S, L or J by the edge that it is; K for one that gives a key.
    pub fn class(&self) -> char {
        match (self.input, self.output) {
            (State::Grid, State::Grid) => 'T',
            (State::Grid, State::Layers) => 'S',
            (State::Layers, State::Layers) => 'L',
            (State::Layers, State::Grid) => 'J',
            _ => 'K',
        }
    }

    /// The name with the names of the arguments, such as `shift(direction, distance)`.
    pub fn signature(&self) -> String {
        let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
        match names.as_slice() {
            [] => self.name.to_owned(),
            names => format!("{}({})", self.name, names.join(", ")),
        }
    }

    /// The whole description. Arguments are named in backticks.
    pub fn description(&self) -> String {
        self.doc.trim().to_owned()
    }

    /// The description's first sentence: a command for a T, S, L or J, a noun phrase for a key.
    pub fn summary(&self) -> String {
        let description = self.doc.trim();
        description.split_inclusive(". ").next().unwrap_or(description).trim().to_owned()
    }
}

impl fmt::Debug for Operation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

impl PartialEq for Operation {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Operation {}

impl Hash for Operation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// Declares a family's operations as ordinary functions, and a `family()` that lists them.
///
/// The first parameter is the operation's input. The others implement `Param`, and the result
/// implements `Output`; `None` means that the operation fails.
macro_rules! operations {
    ($(
        $(#[doc = $doc:literal])+
        #[example($scene:literal, $walk:literal, $result:literal)]
        fn $name:ident($input:ident: &$from:ty $(, $arg:ident: $type:ty)* $(,)?) -> $to:ty $body:block
    )+) => {
        $(
            $(#[doc = $doc])+
            pub(crate) fn $name($input: &$from $(, $arg: $type)*) -> $to $body
        )+

        pub(super) fn family() -> Vec<$crate::operation::Operation> {
            use $crate::operation::{Example, Operation, Parameter};
            use $crate::param::{Input, Output, Param};
            vec![$({
                let parameters: Vec<Option<Parameter>> =
                    vec![$(<$type as Param>::declare(stringify!($arg))),*];
                Operation {
                    name: stringify!($name).trim_start_matches("r#"),
                    family: module_path!().rsplit("::").next().unwrap_or_default(),
                    input: <$from as Input>::STATE,
                    output: <$to as Output>::STATE,
                    parameters: parameters.into_iter().flatten().collect(),
                    example: Example { scene: $scene, walk: $walk, result: $result },
                    reads_siblings: false $(|| <$type as Param>::READS_SIBLINGS)*,
                    index: 0,
                    doc: concat!($($doc),+),
                    apply: |input, args, _scope| {
                        let mut _args = args.iter();
                        let input = <$from as Input>::of(input)?;
                        $name(input $(, <$type as Param>::read(&mut _args, _scope)?)*).into_value()
                    },
                }
            }),+]
        }
    };
}

/// Declares an argument that is one of a few words. A word that would not read well in its
/// operations' summaries is followed by `=>` and the phrase to say for it.
macro_rules! choice {
    (
        $(#[doc = $doc:literal])+
        $name:ident { $($variant:ident = $word:literal $(=> $phrase:literal)?),+ $(,)? }
    ) => {
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $variant),+
        }

        impl $name {
            /// Every choice, in the order of their words.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl From<$name> for $crate::program::Arg {
            fn from(choice: $name) -> Self {
                Self::Choice(choice as u8)
            }
        }

        impl<'a> $crate::param::Param<'a> for $name {
            const KIND: Option<$crate::operation::Kind> =
                Some($crate::operation::Kind::Choice(&[$($word),+]));
            const PHRASES: &'static [&'static str] = &[$([$($phrase,)? $word][0]),+];

            fn read(args: &mut $crate::param::Args<'a>, _: &$crate::eval::Scope<'a>) -> Option<Self> {
                let $crate::program::Arg::Choice(index) = args.next()? else { return None };
                Self::ALL.get(usize::from(*index)).copied()
            }
        }
    };
}

pub(crate) use {choice, operations};
