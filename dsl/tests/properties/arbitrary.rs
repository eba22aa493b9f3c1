//! Random grids, and random well-typed trees drawn from the automaton.

use arc_dsl::{
    Arg, Colour, Condition, Directions, Grid, Kind, MAX_SIDE, Operation, Origin, Point, Program,
    Rule, Size, State, Step, Table, Value, Walk, automaton,
};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

fn below(rng: &mut TestRng, end: usize) -> usize {
    rng.next_u32() as usize % end
}

fn one_of<T: Clone>(rng: &mut TestRng, options: &[T]) -> T {
    options[below(rng, options.len())].clone()
}

/// Sides of every length, with those at which the packing changes favoured.
fn side() -> impl Strategy<Value = i32> {
    let edges = proptest::sample::select(vec![1, 2, 8, 9, 32, 33, 64, 65, MAX_SIDE]);
    prop_oneof![5 => 1..=12, 2 => edges, 1 => 1..=MAX_SIDE]
}

fn picture(rng: &mut TestRng, size: Size) -> Grid {
    let (colours, percent_filled) =
        (one_of(rng, &[1, 2, 3, 10]), one_of(rng, &[0, 3, 30, 70, 100]));
    Grid::from_fn(size.at(Point::ZERO), Colour::BLACK, |_| {
        let colour = Colour::new(9 - below(rng, colours) as u8);
        colour.filter(|_| below(rng, 100) < percent_filled)
    })
}

/// Two grids of one size, from 1x1 to 128x128 and from empty to full.
pub fn grid_pairs() -> impl Strategy<Value = (Grid, Grid)> {
    (side(), side()).prop_perturb(|(width, height), mut rng| {
        let size = Size::new(width, height).unwrap();
        (picture(&mut rng, size), picture(&mut rng, size))
    })
}

pub fn grids() -> impl Strategy<Value = Grid> {
    grid_pairs().prop_map(|(grid, _)| grid)
}

fn literal(rng: &mut TestRng, state: State) -> Option<Value> {
    let size = Size::new(1 + below(rng, 3) as i32, 1 + below(rng, 3) as i32)?;
    Some(match state {
        State::Grid => Value::Grid(picture(rng, size)),
        State::Shape => Value::Shape(picture(rng, size)),
        State::Number => {
            Value::Number(one_of(rng, &[0, 1, 1, 2, 2, 3, 5, -1, 128, 99_999, -99_999]))
        }
        State::Colour => Value::Colour(Colour::new(below(rng, 10) as u8)?),
        State::Direction => {
            let (one, other) =
                (one_of(rng, &Directions::NAMED).1, one_of(rng, &Directions::NAMED).1);
            Value::Direction(if below(rng, 8) == 0 { one | other } else { one })
        }
        State::Layers => return None,
    })
}

fn value_arg(rng: &mut TestRng, state: State, depth: u32) -> Arg {
    match (below(rng, 8), literal(rng, state)) {
        (0, Some(_)) if depth > 0 => {
            let key_state = one_of(rng, &State::ALL[2..]);
            let entries =
                vec![(literal(rng, key_state).unwrap(), value_arg(rng, state, depth - 1))];
            let otherwise = (below(rng, 2) == 0).then(|| value_arg(rng, state, depth - 1));
            Table { key: walk(rng, key_state, depth - 1), entries, otherwise }.into()
        }
        (draw, Some(literal)) if depth == 0 || draw >= if state == State::Grid { 6 } else { 3 } => {
            literal.into()
        }
        _ => walk(rng, state, depth.saturating_sub(1)).into(),
    }
}

fn arg(rng: &mut TestRng, kind: Kind, depth: u32) -> Arg {
    let grid = |rng: &mut TestRng| walk(rng, State::Grid, depth.saturating_sub(1));
    let key = one_of(rng, &State::ALL[2..]);
    match kind {
        Kind::Value(state) => value_arg(rng, state, depth),
        Kind::Action => value_arg(rng, State::Grid, depth),
        Kind::Key | Kind::AnyKey => value_arg(rng, key, depth),
        Kind::Choice(words) => Arg::Choice(below(rng, words.len()) as u8),
        Kind::Walks => Arg::Walks((0..below(rng, 5)).map(|_| grid(rng)).collect()),
        Kind::Block => Arg::Block(program(rng, depth.saturating_sub(1))),
        Kind::Rules => {
            let rules = (0..below(rng, 3)).map(|_| {
                let state = one_of(rng, &[State::Grid, State::Colour]);
                let conditions =
                    (0..below(rng, 3)).map(|at| Condition { cells: grid(rng), inside: at == 0 });
                let conditions = conditions.collect();
                Rule { source: value_arg(rng, state, depth), conditions }
            });
            Arg::Rules(rules.collect())
        }
    }
}

/// A step with `operation`, whose arguments nest up to `depth` deep.
pub fn step(rng: &mut TestRng, operation: &'static Operation, depth: u32) -> Step {
    Step {
        operation,
        args: operation.parameters.iter().map(|it| arg(rng, it.kind, depth)).collect(),
    }
}

/// A walk that ends in `end`. At no depth, it is one of the shortest.
pub fn walk(rng: &mut TestRng, end: State, depth: u32) -> Walk {
    let mut walk = Walk::from(one_of(rng, &Origin::ALL));
    let mut spare =
        below(rng, depth as usize + 1) as u32 + automaton().distance(State::Grid, end).unwrap();
    while spare > 0 {
        spare -= 1;
        let reaches =
            |it: &&Operation| automaton().distance(it.output, end).is_some_and(|far| far <= spare);
        let options: Vec<_> = automaton().edges(walk.state()).filter(reaches).collect();
        if options.is_empty() {
            break;
        }
        let operation = one_of(rng, &options);
        walk = walk.then(step(rng, operation, depth)).unwrap();
    }
    walk
}

pub fn program(rng: &mut TestRng, depth: u32) -> Program {
    let stages: Vec<_> = (0..=below(rng, 2)).map(|_| walk(rng, State::Grid, depth)).collect();
    stages.iter().fold(Program::default(), |program, stage| program.then(stage).unwrap())
}
