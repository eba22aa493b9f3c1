//! The objects' fitters on one small pair, with a pool that holds just the trees they need.

use std::sync::Arc;

use arc_dsl::{Grid, MAX_STEPS, Meter, Stage, Value, Walk};

use super::objects::{ObjectFitter, Split};
use super::predicates::Predicates;
use super::verdict::Mode;
use crate::goal::Goal;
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

/// The walks that are fitted to `action` in `mode`, with the help of `keys`, and that give `output`.
fn fits([input, output]: [&str; 2], action: &str, mode: Mode, keys: &[&str]) -> Vec<Walk> {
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
    let mut pool = Pool::default();
    keys.iter().for_each(|key| assert!(pool.insert(&on_objects(key))));
    let fitter = ObjectFitter {
        goal: &goal,
        split: &Split::new(&tree(walk("objects(plain)"), vec![Some(objects.clone())])),
        pool: &pool,
        predicates: &Predicates::default(),
        parts: &[],
    };
    let mut walks = fitter.drawings(goal.sheet.as_ref().unwrap(), &on_objects(action), mode);
    let is_right = |grid: Grid| grid.shows(&pair.output);
    walks.retain(|walk| stage.scope().grid(walk).is_some_and(is_right));
    walks
}

#[test]
fn objects_of_one_area_trade_their_colours() {
    let mode = Mode { own_colours: false, behind: false };
    let found = fits(["1022033040", "4033022010"], "self", mode, &["self | area"]);
    assert!(found.iter().any(|walk| walk.uses("counterpart")), "{found:?}");
}

#[test]
fn an_object_for_which_the_action_fails_stays_where_it_is() {
    let mode = Mode { own_colours: true, behind: false };
    let action = "self | shift(right, area { 1: 1, _: 0 }) | recolour(colour { blue: blue })";
    assert!(!fits(["10022", "01022"], action, mode, &[]).is_empty());
}
