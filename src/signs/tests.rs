//! Signs as the search uses them: read off a small goal, with the weights that were learned.

use std::collections::BTreeSet;

use arc_dsl::{Grid, Origin, Value, Walk, operation, operations};

use super::fertility::{Form, Role, Standing};
use super::leaning::{Leaning, Spot, is_leaned};
use super::{Reader, names};
use crate::goal::Goal;
use crate::prior::Place;
use crate::store::{Signs, Tree};
use crate::task::Pair;

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The goal of drawing a line between two blue cells, beside a red block that plays no part.
fn goal() -> Goal {
    let (input, output) =
        ("10000010/00000000/00220000/00220000", "11111110/00000000/00220000/00220000");
    let pair = Pair { input: grid(input), output: grid(output) };
    Goal::new(&[&pair], &[]).after(&"background(black)".parse().unwrap(), 0.0).unwrap()
}

fn signs(goal: &Goal, cells: &str) -> Signs {
    let (walk, values) = (Walk::from(Origin::Scene), vec![Some(Value::Grid(grid(cells)))]);
    let tree =
        Tree { walk, bits: 0.0, values, training: 0, fingerprint: 0, footprint: None, signs: None };
    Reader::new(goal).of_tree(&tree, 0.0)
}

const ENDS: &str = "1.....1./......../......../........";
const BLOCK: &str = "......../......../..22..../..22....";

fn shows(signs: Signs, name: &str) -> bool {
    let (index, _) = names(true).find(|(_, known)| known == name).unwrap();
    signs.indexes().any(|shown| shown == index)
}

#[test]
fn trees_and_goals_show_the_signs_that_hold_of_them() {
    let goal = goal();
    let [ends, block] = [ENDS, BLOCK].map(|cells| signs(&goal, cells));
    assert!(shows(ends, "all: on both sides of the change") && !shows(ends, "all: a rectangle"));
    assert!(shows(block, "all: a rectangle") && !shows(block, "all: touches the change"));
    let own = Reader::new(&goal).of_goal();
    assert!(shows(own, "goal: draws between") && !shows(own, "goal: erases"));
}

#[test]
fn the_ends_of_a_line_are_fertile_and_call_for_connecting() {
    let goal = goal();
    let [ends, block] = [ENDS, BLOCK].map(|cells| signs(&goal, cells));
    let parent = Standing { change: goal.change, form: Form::Grid, role: Role::Parent };
    assert!(parent.wait(5.0, ends) < parent.wait(5.0, block));

    let all = ends.or(Reader::new(&goal).of_goal());
    let leaning = Leaning::new(Spot::Next, all, goal.setting(Place::Scene));
    let [connect, holes] = ["connect", "holes"].map(|it| leaning.wait(operation(it).unwrap()));
    assert!(connect + 1.0 < holes, "{connect} {holes}");
}

/// A sign or an operation that is renamed loses its weights, until the tables are learned again.
#[test]
fn the_learned_tables_name_the_signs_and_operations_that_there_are() {
    let leanings = include_str!("../learned/leanings.tsv");
    let leaned = operations().iter().filter(|it| is_leaned(it)).map(|it| it.name);
    assert!(leanings.lines().next().unwrap().split('\t').skip(2).eq(leaned));

    let known: BTreeSet<_> = names(true).chain(names(false)).map(|(_, name)| name).collect();
    for line in leanings.lines().skip(1).chain(include_str!("../learned/fertility.tsv").lines()) {
        assert!(known.contains(line.split('\t').nth(1).unwrap()), "{line}");
    }
}
