//! The objects' fitters on one small pair, with a pool that holds just the trees they need.

use std::sync::Arc;

use arc_dsl::{Grid, MAX_STEPS, Meter, Stage, State, Value, Walk};

use super::objects::{ObjectFitter, Split};
use super::predicates::{Predicate, Predicates};
use super::verdict::Mode;
use crate::goal::{Goal, Sheet};
use crate::store::{Pool, Tree, fingerprint};
use crate::task::Pair;

fn walk(text: &str) -> Walk {
    text.parse().unwrap()
}

fn tree(walk: Walk, values: Vec<Option<Value>>) -> Arc<Tree> {
    let (training, bits) = (fingerprint(&values), 5.0);
    let (fingerprint, footprint, signs) = (training, None, None);
    Arc::new(Tree { walk, bits, values, training, fingerprint, footprint, signs })
}

/// The walks that `fit` writes for `action`, with the help of the trees of `known`, and that give `output`.
fn fits(
    [input, output]: [&str; 2],
    action: &str,
    known: &[&str],
    fit: impl Fn(&ObjectFitter<'_>, &Sheet, &Tree) -> Vec<Walk>,
) -> Vec<Walk> {
    let pair = Pair { input: input.parse().unwrap(), output: output.parse().unwrap() };
    let goal = Goal::new(&[&pair], &[]).after(&walk("background(black)"), 0.0).unwrap();
    let (scene, meter) = (&goal.examples[0].scene, Meter::new(MAX_STEPS));
    let stage = Stage::new(scene, scene, &meter);
    let objects = stage.scope().value(&walk("objects(plain)")).unwrap();
    let layers = objects.as_layers().unwrap();
    let on_objects = |text: &str| {
        let value = |index| stage.scope().within(layers, index).value(&walk(text));
        tree(walk(text), (0..layers.items().len()).map(value).collect())
    };
    let (mut pool, mut predicates) = (Pool::default(), Predicates::default());
    for tree in known.iter().map(|it| on_objects(it)) {
        assert!(pool.insert(&tree));
        if tree.walk.state() == State::Grid {
            let tests = Predicate::of_presence(&tree, &goal, &predicates);
            tests.into_iter().for_each(|test| predicates.insert(test));
        }
    }
    let fitter = ObjectFitter {
        goal: &goal,
        split: &Split::new(&tree(walk("objects(plain)"), vec![Some(objects.clone())])),
        pool: &pool,
        predicates: &predicates,
        parts: &[],
        steps: 0.into(),
    };
    let mut walks = fit(&fitter, goal.sheet.as_ref().unwrap(), &on_objects(action));
    let is_right = |grid: Grid| grid.shows(&pair.output);
    walks.retain(|walk| stage.scope().grid(walk).is_some_and(is_right));
    walks
}

/// Draws an action on top, in its own colours or in any.
fn drawn(own_colours: bool) -> impl Fn(&ObjectFitter<'_>, &Sheet, &Tree) -> Vec<Walk> {
    move |fitter, sheet, action| fitter.drawings(sheet, action, Mode { own_colours, behind: false })
}

#[test]
fn objects_of_one_area_trade_their_colours() {
    let found = fits(["1022033040", "4033022010"], "self", &["self | area"], drawn(false));
    assert!(found.iter().any(|walk| walk.uses("counterpart")), "{found:?}");
}

#[test]
fn an_object_for_which_the_action_fails_stays_where_it_is() {
    let action = "self | shift(right, area { 1: 1, _: 0 }) | recolour(colour { blue: blue })";
    assert!(!fits(["10022", "01022"], action, &[], drawn(true)).is_empty());
}

#[test]
fn a_colour_that_no_key_gives_is_read_off_an_action() {
    let pair = ["1020304/0000000/5050505", "1020304/0000000/1020304"];
    let found = |known| {
        fits(pair, "self | keep(grey)", known, |fitter, sheet, action| {
            let walks = drawn(false)(fitter, sheet, action).into_iter();
            walks.map(|it| walk("scene").step("add", [it.into()])).collect()
        })
    };
    assert!(!found(&["self | sight(up)", "self"]).is_empty());
    assert!(found(&["self | sight(left)", "self"]).is_empty());
}

#[test]
fn objects_are_told_apart_by_whether_an_action_gives_them_cells() {
    let found =
        |known| fits(["101/000/100", "201/000/100"], "self | recolour(red)", known, drawn(true));
    assert!(!found(&["self | sight(down)"]).is_empty());
    assert!(found(&["self | sight(left)"]).is_empty());
}

#[test]
fn an_action_that_draws_too_much_is_trimmed_by_another() {
    let trimmed = |fitter: &ObjectFitter<'_>, sheet: &Sheet, action: &Tree| {
        let bounds = fitter.pool.shortest(State::Grid, 9);
        let actions = fitter.trimmings(sheet, &sheet.changed_masks, action, &bounds).into_iter();
        let each = |action: Walk| walk("objects(plain)").step("each", [action.into()]);
        actions.map(|it| walk("scene").step("add", [each(it).step("union", []).into()])).collect()
    };
    let known = ["self | grow(all)", "self | swell(all, 2)", "self | swell(all, 4)"];
    let found = fits(
        ["100000/000000/020000", "111000/000000/022200"],
        "self | ray(right)",
        &known,
        trimmed,
    );
    assert!(
        matches!(&found[..], [only] if only.to_string().contains("swell(all, 2)")),
        "{found:?}"
    );
}
