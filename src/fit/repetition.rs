//! Wraps a tree that is right as far as it goes, so that it goes on: in every direction, on a scene
//! that lies another way, or until nothing changes.

use arc_dsl::{Arg, Directions, Lens, Origin, Program, State, Turn, Value, Walk};

use super::wish::turned;
use crate::goal::painted;

/// The step called `name`, with `args` and then `walk` as its block.
fn wrapped(name: &str, args: &[Arg], walk: &Walk) -> Option<Walk> {
    let block = Program::default().then(walk).ok().filter(|_| walk.origin() == Origin::Scene)?;
    Some(Walk::from(Origin::Scene).step(name, [args, &[Arg::Block(block)]].concat()))
}

/// `walk` on the scene, turned so that the direction which `key` gives is the `usual` one.
pub fn facing_as_usual(walk: &Walk, key: &Walk, usual: Directions) -> Option<Walk> {
    let quarters = (0..4).find(|&it| Lens::turn_to_face(usual.rotated(it)) == Some(Turn::None))?;
    wrapped("facing", &[turned(key, quarters).into()], walk)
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
        .then(|| wrapped("every_way", &[], walk))?
}

/// `walk` painted on the scene again and again.
pub fn until_stable(walk: &Walk) -> Option<Walk> {
    if walk.uses("repeat") {
        return None;
    }
    if walk.last()?.1.operation.name == "paint" {
        return wrapped("repeat", &[], walk);
    }
    wrapped("repeat", &[], &painted(walk.clone()))
}
