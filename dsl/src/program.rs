//! Syntax trees. A walk shares its beginning with the walk that it extends, and every step is
//! checked as it is added, so no ill-typed tree can be built.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::automaton::automaton;
use crate::colour::Colour;
use crate::geometry::Directions;
use crate::operation::{Kind, Operation};
use crate::ops::operation;
use crate::value::{State, Value};

/// The grid that a walk starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The stage's input.
    Scene,
    /// The input of the stage before; the scene itself in the first stage.
    Earlier,
    /// The grid that the enclosing step works on; the scene if that step works on no grid.
    This,
    /// The layer that the enclosing `each`, `sort` or filter is at; the scene outside any.
    Layer,
}

impl Origin {
    /// Every origin, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Scene, Self::Earlier, Self::This, Self::Layer];

    /// The word that programs use.
    pub fn word(self) -> &'static str {
        ["scene", "earlier", "self", "layer"][self as usize]
    }
}

/// An argument of a step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arg {
    /// A value written out.
    Literal(Value),
    /// The index of a word among those that the parameter allows.
    Choice(u8),
    /// A value that is computed.
    Walk(Walk),
    /// An argument that depends on a key.
    Table(Arc<Table>),
    /// The rules of `paint`.
    Rules(Arc<[Rule]>),
    /// A list of grids that are computed.
    Walks(Arc<[Walk]>),
    /// A program with a scene of its own.
    Block(Program),
}

/// A choice of argument by key. A key with no entry takes `otherwise`; failing that, a number
/// takes the nearest entry (the first of two), and any other key makes the step fail.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// The walk that gives the key.
    pub key: Walk,
    /// Each key with its argument.
    pub entries: Vec<(Value, Arg)>,
    /// The argument for every other key.
    pub otherwise: Option<Arg>,
}

/// One rule of `paint`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// A colour, or a grid that brings its own cells and colours.
    pub source: Arg,
    /// What must all hold of a cell.
    pub conditions: Vec<Condition>,
}

/// That a cell is, or is not, among a walk's cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    /// The walk, which gives a grid.
    pub cells: Walk,
    /// True for among them, false for outside them.
    pub inside: bool,
}

/// An operation with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The operation.
    pub operation: &'static Operation,
    /// One argument for each of its parameters.
    pub args: Vec<Arg>,
}

/// Why a step or a program is not well typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages document the variants")]
pub enum TypeError {
    #[error("`{}` needs {}, but here it gets {found}", operation.name, operation.input)]
    Input { operation: &'static Operation, found: State },
    #[error("wrong number of arguments: write `{}`", operation.signature())]
    Count { operation: &'static Operation },
    #[error("`{}` of `{}` must be {}", operation.parameters[*index].name, operation.name, operation.parameters[*index].kind)]
    Argument { operation: &'static Operation, index: usize },
    #[error("a stage must end with a grid, but this one ends with {found}")]
    Stage { found: State },
}

#[derive(Debug, PartialEq, Eq)]
struct Node {
    id: u64,
    origin: Origin,
    state: State,
    reads_layer: bool,
    last: Option<(Walk, Step)>,
}

/// An origin, followed by steps that are a path through the automaton.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk(Arc<Node>);

impl Walk {
    /// The walk that gives `origin` unchanged.
    pub fn from(origin: Origin) -> Self {
        thread_local! {
            // Sharing these between threads would have every thread fight over four counters.
            static STARTS: [Walk; 4] = Origin::ALL.map(Walk::start);
        }
        STARTS.with(|starts| starts[origin as usize].clone())
    }

    fn start(origin: Origin) -> Self {
        let (id, reads_layer) = (FxBuildHasher.hash_one(origin.word()), origin == Origin::Layer);
        Self(Arc::new(Node { id, origin, state: State::Grid, reads_layer, last: None }))
    }

    /// This walk with one more step.
    pub fn then(&self, step: Step) -> Result<Self, TypeError> {
        let (operation, found) = (step.operation, self.state());
        let state =
            automaton().follow(found, operation).ok_or(TypeError::Input { operation, found })?;
        if step.args.len() != operation.parameters.len() {
            return Err(TypeError::Count { operation });
        }
        let mut reads_layer = self.0.reads_layer || operation.reads_siblings;
        for (index, (arg, parameter)) in step.args.iter().zip(&operation.parameters).enumerate() {
            if !arg.is(parameter.kind) {
                return Err(TypeError::Argument { operation, index });
            }
            if !parameter.kind.is_per_layer() && !matches!(arg, Arg::Block(_)) {
                arg.for_each_walk(&mut |walk| reads_layer |= walk.0.reads_layer);
            }
        }
        let id = scramble(FxBuildHasher.hash_one((self.id(), &step)));
        let last = Some((self.clone(), step));
        Ok(Self(Arc::new(Node { id, origin: self.origin(), state, reads_layer, last })))
    }

    /// This walk with a step that the caller knows to be well typed.
    ///
    /// # Panics
    /// If there is no operation called `name`, or if the step is not well typed.
    pub fn step(&self, name: &str, args: impl Into<Vec<Arg>>) -> Self {
        let operation = operation(name).unwrap_or_else(|| panic!("no operation is called {name}"));
        self.then(Step { operation, args: args.into() }).unwrap_or_else(|error| panic!("{error}"))
    }

    /// This walk followed by `steps`.
    pub fn chain<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> Result<Self, TypeError> {
        steps.into_iter().try_fold(self.clone(), |walk, step| walk.then(step.clone()))
    }

    /// A hash of the whole tree.
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Where the walk starts.
    pub fn origin(&self) -> Origin {
        self.0.origin
    }

    /// The type of the walk's value.
    pub fn state(&self) -> State {
        self.0.state
    }

    /// Whether the value depends on which layer is being worked on.
    pub fn reads_layer(&self) -> bool {
        self.0.reads_layer
    }

    /// Whether the value depends on the stage's scenes alone, and so can be remembered.
    pub fn is_closed(&self) -> bool {
        self.origin() != Origin::This && !self.reads_layer()
    }

    /// The last step and the walk before it; none for a bare origin.
    pub fn last(&self) -> Option<(&Self, &Step)> {
        self.0.last.as_ref().map(|(before, step)| (before, step))
    }

    /// The walk as it stands at its origin and after each step.
    pub fn prefixes(&self) -> Vec<&Self> {
        let mut prefixes: Vec<_> =
            std::iter::successors(Some(self), |walk| Some(walk.last()?.0)).collect();
        prefixes.reverse();
        prefixes
    }

    /// The steps, in order.
    pub fn steps(&self) -> Vec<&Step> {
        self.prefixes().into_iter().filter_map(|walk| Some(walk.last()?.1)).collect()
    }

    /// Whether any step of the tree uses the operation called `name`.
    pub fn uses(&self, name: &str) -> bool {
        self.has_step(|step| step.operation.name == name)
    }

    /// Whether `holds` for any step of the tree.
    pub fn has_step(&self, holds: impl Fn(&Step) -> bool) -> bool {
        let mut found = false;
        self.for_each_step(&mut |step| found |= holds(step));
        found
    }

    /// Visits every step of the tree, those within arguments included.
    pub fn for_each_step(&self, visit: &mut impl FnMut(&Step)) {
        self.for_each_part(&mut |part| part.last().into_iter().for_each(|(_, step)| visit(step)));
    }

    /// Visits the walk as it stands at its origin and after each step, and the walks within it likewise.
    pub fn for_each_part(&self, visit: &mut impl FnMut(&Self)) {
        let Some((before, step)) = self.last() else { return visit(self) };
        before.for_each_part(visit);
        visit(self);
        step.args.iter().for_each(|arg| arg.for_each_walk(&mut |it| it.for_each_part(visit)));
    }
}

/// Spreads a hash's bits, so that hashing it again with the next step is not linear in both.
fn scramble(hash: u64) -> u64 {
    (hash ^ hash >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Hash for Walk {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.id());
    }
}

impl Arg {
    /// Whether this can be an argument of `kind`.
    pub fn is(&self, kind: Kind) -> bool {
        let gives_grid = |walk: &Walk| walk.state() == State::Grid;
        match (self, kind) {
            (Self::Literal(value), _) => {
                value.state() != State::Layers && kind.admits(value.state())
            }
            (Self::Walk(walk), _) => kind.admits(walk.state()),
            (Self::Table(table), _) => {
                table.key.state().is_key()
                    && !table.entries.is_empty()
                    && table.entries.iter().all(|(key, _)| key.state() == table.key.state())
                    && table.args().all(|arg| arg.state() == self.state())
                    && self.state().is_some_and(|state| kind.admits(state))
                    && table.args().all(|arg| arg.is(kind))
            }
            (Self::Choice(index), Kind::Choice(words)) => usize::from(*index) < words.len(),
            (Self::Rules(rules), Kind::Rules) => rules.iter().all(|rule| {
                [State::Colour, State::Grid].iter().any(|&state| rule.source.is(Kind::Value(state)))
                    && rule.conditions.iter().all(|condition| gives_grid(&condition.cells))
            }),
            (Self::Walks(walks), Kind::Walks) => walks.iter().all(gives_grid),
            (Self::Block(_), Kind::Block) => true,
            _ => false,
        }
    }

    /// The type of the value that this argument gives, if it gives one.
    pub fn state(&self) -> Option<State> {
        match self {
            Self::Literal(value) => Some(value.state()),
            Self::Walk(walk) => Some(walk.state()),
            Self::Table(table) => table.args().next()?.state(),
            _ => None,
        }
    }

    /// Visits the outermost walks within this argument.
    pub fn for_each_walk(&self, visit: &mut dyn FnMut(&Walk)) {
        match self {
            Self::Literal(_) | Self::Choice(_) => {}
            Self::Walk(walk) => visit(walk),
            Self::Table(table) => {
                visit(&table.key);
                table.args().for_each(|arg| arg.for_each_walk(visit));
            }
            Self::Rules(rules) => rules.iter().for_each(|rule| {
                rule.source.for_each_walk(visit);
                rule.conditions.iter().for_each(|condition| visit(&condition.cells));
            }),
            Self::Walks(walks) => walks.iter().for_each(visit),
            Self::Block(program) => program.stages().iter().for_each(visit),
        }
    }
}

impl Table {
    /// Every argument that the table can give.
    pub fn args(&self) -> impl Iterator<Item = &Arg> {
        self.entries.iter().map(|(_, arg)| arg).chain(&self.otherwise)
    }

    /// The argument for `key`.
    pub fn get(&self, key: &Value) -> Option<&Arg> {
        let nearest = || {
            let number = key.as_number()?;
            let distance = |key: &Value| key.as_number().map(|other| other.abs_diff(number));
            self.entries.iter().min_by_key(|(key, _)| distance(key)).map(|(_, arg)| arg)
        };
        let exact = self.entries.iter().find(|entry| entry.0 == *key).map(|(_, arg)| arg);
        exact.or(self.otherwise.as_ref()).or_else(nearest)
    }
}

macro_rules! arg_from {
    ($($type:ty: $convert:expr),+ $(,)?) => {$(
        impl From<$type> for Arg {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )+};
}

arg_from!(
    Walk: Self::Walk,
    &Walk: |walk| Self::Walk(Walk::clone(walk)),
    Origin: |origin| Self::Walk(Walk::from(origin)),
    Value: Self::Literal,
    Table: |table| Self::Table(Arc::new(table)),
    i32: |number| Self::Literal(Value::Number(number)),
    Colour: |colour| Self::Literal(Value::Colour(colour)),
    Directions: |directions| Self::Literal(Value::Direction(directions)),
);

/// Stages that each turn a grid into a grid. Each stage's result is the next one's scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Program(Arc<[Walk]>);

impl Program {
    /// This program with one more stage.
    pub fn then(&self, stage: &Walk) -> Result<Self, TypeError> {
        match stage.state() {
            State::Grid => Ok(Self(self.0.iter().chain([stage]).cloned().collect())),
            found => Err(TypeError::Stage { found }),
        }
    }

    /// The stages, in order. A program with none gives its input back.
    pub fn stages(&self) -> &[Walk] {
        &self.0
    }

    /// The operation of every step in the program.
    pub fn operations(&self) -> Vec<&'static Operation> {
        let mut used = Vec::new();
        self.0.iter().for_each(|stage| stage.for_each_step(&mut |step| used.push(step.operation)));
        used
    }
}
