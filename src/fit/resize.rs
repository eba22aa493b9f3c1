//! Suggests the steps that would bring a tree to the outputs' size: a crop, a scale or a mosaic.

use arc_dsl::{Directions, Grid, Point, Size, Walk};

use super::mosaic;
use crate::goal::Goal;
use crate::store::Tree;

/// Whether `holds` for each training example's grid, with its target's size.
fn always(goal: &Goal, tree: &Tree, holds: impl Fn(&Grid, Size) -> bool) -> bool {
    tree.grids().zip(&goal.targets).all(|(grid, target)| holds(grid, target.size()))
}

/// Whether `tree` has the target's size in every training example.
pub fn has_right_size(goal: &Goal, tree: &Tree) -> bool {
    always(goal, tree, |grid, wanted| grid.size() == wanted)
}

/// The steps that would bring `tree` to the targets' size, where its own size suggests some.
pub fn follow_ups(goal: &Goal, tree: &Tree) -> Vec<Walk> {
    let mut walks = Vec::new();
    let walk = &tree.walk;
    let boxed = |margin| {
        always(goal, tree, |grid, wanted| {
            grid.bounds()
                .and_then(|bounds| bounds.grown(margin))
                .is_some_and(|it| it.size == wanted)
        })
    };
    if has_right_size(goal, tree) {
        return walks;
    } else if boxed(0) {
        walks.extend([walk.step("crop", []), walk.step("cutout", [])]);
    } else if boxed(-1) {
        walks.extend(["crop", "cutout"].map(|cut| walk.step(cut, []).step("trim", [])));
    } else if boxed(1) {
        let grown = walk.step("grow", [Directions::ALL.into()]);
        walks.extend([walk.step("crop", []).step("pad", []), grown.step("cutout", [])]);
    }
    if let Some(factors) = factors(goal, tree)
        && factors.iter().all(|&it| it == factors[0])
    {
        let Point { x, y } = factors[0];
        walks.push(if x == y {
            walk.step("scale", [x.into()])
        } else {
            walk.step("stretch", [x.into(), y.into()])
        });
        walks.push(walk.step("tile", [x.into(), y.into()]));
        walks.extend(mosaic::fit(goal, tree, factors[0]));
    }
    walks
}

/// How many times `tree` goes into the target, across and down, in each training example.
pub(super) fn factors(goal: &Goal, tree: &Tree) -> Option<Vec<Point>> {
    let factor = |(grid, target): (&Grid, &Grid)| {
        let even = target.width() % grid.width() == 0 && target.height() % grid.height() == 0;
        even.then(|| Point::new(target.width() / grid.width(), target.height() / grid.height()))
    };
    tree.grids().zip(&goal.targets).map(factor).collect()
}
