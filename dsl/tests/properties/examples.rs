//! Every operation does what the example in its declaration says, and its summary is complete.

use std::collections::BTreeSet;

use arc_dsl::{Grid, MAX_STEPS, Meter, Stage, Walk, operations};

#[test]
fn every_example_gives_its_result() {
    let mut failures = Vec::new();
    for operation in operations() {
        let example = operation.example;
        let scene: Grid = example.scene.parse().unwrap();
        let walk: Walk = example.walk.parse().unwrap_or_else(|e| panic!("{}: {e}", example.walk));
        assert!(walk.uses(operation.name), "the example of {operation:?} does not use it");

        let meter = Meter::new(MAX_STEPS);
        let value = Stage::new(&scene, &scene, &meter).scope().value(&walk);
        let found = value.map_or("nothing".to_owned(), |value| value.to_string());
        if found != example.result {
            failures.push(format!("{operation:?} gave {found}, not {}", example.result));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn every_summary_names_its_arguments_and_nothing_else() {
    for operation in operations() {
        let summary = operation.summary();
        let named: BTreeSet<_> = summary.split('`').skip(1).step_by(2).collect();
        let declared = operation.parameters.iter().map(|parameter| parameter.name).collect();
        assert_eq!(named, declared, "{operation:?}: {summary}");
    }
}
