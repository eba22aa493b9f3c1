//! Fits outputs in which the objects have changed places, so as to stand in some order.

use std::sync::LazyLock;

use arc_dsl::{Arg, Grid, Order, State, Walk};

use super::listing::Join;
use super::objects::ObjectFitter;
use crate::goal::painted;

/// How many of the shortest numbers are tried as keys. They are tried blindly, since objects that
/// occur within one another, as bars do, cannot be told apart in the outputs.
const LIKELY_KEYS: usize = 16;

/// The ways to put sorted layers back on the scene.
static SEATINGS: LazyLock<[Join; 7]> = LazyLock::new(|| {
    [
        "reseat(down) | union",
        "reseat(up) | union",
        "reseat(left) | union",
        "reseat(right) | union",
        "reseat(all) | union",
        "line_up(right, 0)",
        "line_up(down, 0)",
    ]
    .map(Join::parse)
});

impl ObjectFitter<'_> {
    /// Trees that sort the objects among their own places, if the outputs only rearrange the cells.
    pub fn seatings(&self) -> Vec<Walk> {
        let is_rearranged =
            |(scene, target): (&Grid, &Grid)| scene.solid().counts().eq(target.counts());
        if !self.goal.pairs().all(is_rearranged) {
            return Vec::new();
        }
        let list = &self.split.tree.walk;
        let keys = self.pool.shortest(State::Number, LIKELY_KEYS).into_iter();
        let sorts = keys.filter(|key| !key.is_constant_key()).flat_map(|key| {
            Order::ALL.iter().map(|&order| list.step("sort", [Arg::from(&key.walk), order.into()]))
        });
        let seated = |list: Walk| SEATINGS.iter().map(move |join| join.of(&list));
        let walks = sorts.chain([list.step("reverse", [])]).flat_map(seated);
        walks.flat_map(|walk| [painted(walk.clone()), walk]).collect()
    }
}
