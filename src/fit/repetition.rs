//! Wraps a tree that is right as far as it goes, so that it goes on: in every direction, or until
//! nothing changes.

use arc_dsl::{Arg, Origin, Program, State, Value, Walk};

use crate::goal::painted;

fn wrapped(name: &str, walk: &Walk) -> Option<Walk> {
    let block = Program::default().then(walk).ok().filter(|_| walk.origin() == Origin::Scene)?;
    Some(Walk::from(Origin::Scene).step(name, [Arg::Block(block)]))
}

/// `walk` in all four directions, if it favours one.
pub fn every_way(walk: &Walk) -> Option<Walk> {
    let favours = |arg: &Arg| match arg {
        Arg::Literal(Value::Direction(set)) => set.rotated(1) != *set,
        Arg::Literal(value) => value.state() == State::Grid,
        _ => false,
    };
    let fresh = !walk.uses("every_way");
    (fresh && walk.has_step(|step| step.args.iter().any(favours)))
        .then(|| wrapped("every_way", walk))?
}

/// `walk` painted on the scene again and again.
pub fn until_stable(walk: &Walk) -> Option<Walk> {
    if walk.uses("repeat") {
        return None;
    }
    if walk.last()?.1.operation.name == "paint" {
        return wrapped("repeat", walk);
    }
    wrapped("repeat", &painted(walk.clone()))
}
