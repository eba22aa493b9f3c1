//! Reads a wanted key off the grids that are known. As trees, such keys would be tried very late.
//! Here each costs little, since the first object rules most of them out.

use std::sync::LazyLock;

use arc_dsl::{MAX_STEPS, Meter, Scope, Stage, State, Value, Walk};

use super::objects::{ObjectFitter, from_layer};
use super::podium::Podium;
use super::wish::{RIVALS, Wish};
use crate::prior::{Place, walk_bits};

/// Among so many keys, some would grant a wish of fewer objects by chance.
const FEWEST_OBJECTS: usize = 4;

/// The most actions that are read, and how many of those there are for each part of the scene.
const LIKELY_ACTIONS: usize = 600;
const ACTIONS_A_PART: usize = 4;

/// What is read off an object's actions, and off the scene's parts.
static OF_ACTIONS: LazyLock<[Walk; 9]> = LazyLock::new(|| {
    [
        "colour",
        "rarest",
        "reveal(scene) | colour",
        "area",
        "length",
        "thickness",
        "bearing(layer)",
        "toward(layer)",
        "pointing",
    ]
    .map(parse)
});
static OF_PARTS: LazyLock<[Walk; 9]> = LazyLock::new(|| {
    [
        "inside(layer) | colour",
        "inside(layer | box) | colour",
        "unlike(layer) | colour",
        "touching(layer) | colour",
        "akin(layer) | area",
        "inside(layer | box) | area",
        "distance(layer)",
        "toward(layer)",
        "bearing(layer)",
    ]
    .map(parse)
});

fn parse(reading: &str) -> Walk {
    reading.parse().expect("the readings are well formed")
}

/// What the steps of `reading` make of `grid`.
fn read(reading: &Walk, grid: &Value, scope: Scope<'_>) -> Option<Value> {
    match reading.last() {
        Some((before, step)) => scope.apply(step, &read(before, grid, scope)?),
        None => Some(grid.clone()),
    }
}

impl ObjectFitter<'_> {
    /// The shortest readings that grant `wish` at every site, as arguments of any step of an action.
    pub(super) fn readings(&self, wish: &Wish) -> Vec<Walk> {
        if wish.liked.len() < FEWEST_OBJECTS {
            return Vec::new();
        }
        let meter = Meter::new(MAX_STEPS);
        let examples = self.goal.examples.iter();
        let stages: Vec<_> =
            examples.map(|it| Stage::new(&it.scene, &it.earlier, &meter)).collect();
        let scope = |(example, site): (usize, usize)| {
            let index = site - self.split.examples[example].start;
            (example, stages[example].scope().within(self.split.layers(example), index))
        };
        let scopes: Vec<_> = self.split.training_sites(self.goal).map(scope).collect();

        let count = LIKELY_ACTIONS.min(self.pool.trees(State::Grid).len() / 2);
        let actions = self.pool.shortest(State::Grid, count).into_iter().map(|it| (it, false));
        let parts = self.parts.iter().take(count / ACTIONS_A_PART).map(|it| (it, true));
        let mut shortest = Podium::new(RIVALS);
        for (tree, is_part) in actions.chain(parts) {
            let readings = if is_part { &*OF_PARTS } else { &*OF_ACTIONS };
            for reading in readings.iter().filter(|it| it.state() == wish.state) {
                let value_at = |site: usize| {
                    let (example, scope) = scopes[site];
                    read(
                        reading,
                        tree.values[if is_part { example } else { site }].as_ref()?,
                        scope,
                    )
                };
                let Some(adjustment) = wish.adjustment(0, value_at) else { continue };
                let grid = if is_part { tree.walk.clone() } else { from_layer(&tree.walk) };
                let key = grid.chain(reading.steps()).expect("a reading starts from a grid");
                let key = adjustment.after(&key);
                shortest.offer(-walk_bits(&key, self.goal.setting(Place::Layer)), || key);
            }
        }
        self.spend(meter.spent());
        shortest.winners().collect()
    }
}
