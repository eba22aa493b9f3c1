//! No operation panics, and text and trees are two forms of the same thing.

use std::cell::Cell;

use arc_dsl::{
    Grid, MAX_STEPS, Meter, Origin, Program, Stage, Step, TypeError, Walk, operation, operations,
};
use proptest::prelude::*;

use crate::arbitrary::{self, grids};
use crate::seeded;

#[test]
fn no_operation_panics_on_any_grid() {
    for operation in operations() {
        let walks = Just(()).prop_perturb(move |(), mut rng| {
            let input = arbitrary::walk(&mut rng, operation.input, 0);
            let walk = input.then(arbitrary::step(&mut rng, operation, 1)).unwrap();
            if !operation.reads_siblings {
                return walk;
            }
            let own = Walk::from(Origin::This).chain(walk.steps()).unwrap();
            let split = Walk::from(Origin::Scene).step("split_colours", []);
            split.step(if own.state().is_key() { "group" } else { "each" }, [own.into()])
        });
        proptest!(seeded(48), |(grid in grids(), walk in walks)| {
            let meter = Meter::new(2000);
            if let Some(value) = Stage::new(&grid, &grid, &meter).scope().value(&walk) {
                prop_assert_eq!(value.state(), walk.state());
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_printed_program_parses_back(program in Just(()).prop_perturb(|(), mut rng| arbitrary::program(&mut rng, 2))) {
        prop_assert_eq!(program.to_string().parse(), Ok(program));
    }
}

#[test]
fn an_ill_typed_step_is_refused() {
    let scene = Walk::from(Origin::Scene);
    let step = |name, args| scene.then(Step { operation: operation(name).unwrap(), args });
    assert!(matches!(step("union", vec![]), Err(TypeError::Input { .. })));
    assert!(matches!(step("keep", vec![]), Err(TypeError::Count { .. })));
    assert!(matches!(step("keep", vec![3.into()]), Err(TypeError::Argument { index: 0, .. })));
    assert!(matches!(
        Program::default().then(&scene.step("cells", [])),
        Err(TypeError::Stage { .. })
    ));
}

#[test]
fn an_error_points_at_its_place() {
    let cases = [
        ("crop | crap", "crap", "expected an operation"),
        ("crop | top", "top", "needs layers"),
        ("keep(area)", "area", "must be a colour"),
        ("rotate(sideways)", "sideways", "one of clockwise"),
        ("crop then cells", "cells", "must end with a grid"),
        ("dab([12/3])", "[12/3]", "row 2 has 1 cells"),
    ];
    for (text, place, message) in cases {
        let error = text.parse::<Program>().unwrap_err();
        assert_eq!(&text[error.span.clone()], place, "{error}");
        assert!(error.message.contains(message), "{error}");
    }
}

#[test]
fn a_brake_halts_a_run_between_layers() {
    let scene: Grid = "1.2.3.4".parse().unwrap();
    let walk: Walk = "objects(plain) | each(recolour(red))".parse().unwrap();
    // The split, `each` and its four layers are six steps.
    for (allowed, finishes) in [(0, false), (4, false), (6, true)] {
        let asked = Cell::new(0);
        let brake = || asked.replace(asked.get() + 1) >= allowed;
        let meter = Meter::new(MAX_STEPS).with_brake(&brake);
        let value = Stage::new(&scene, &scene, &meter).scope().value(&walk);
        assert_eq!((value.is_some(), meter.is_exhausted()), (finishes, !finishes));
    }
}
