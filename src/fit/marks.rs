//! Fits selections by a mark: where whole patches change, it looks for a tree that meets each of
//! them and none of those that stay.

use arc_dsl::{Directions, Grid, Mask, Origin, Walk};

use crate::goal::{Goal, Sheet};
use crate::store::{CellSet, Tree};

/// The most changing patches that are told apart.
const MOST_PATCHES: usize = 60;

/// How many marks of each kind are reported.
const RIVALS: usize = 3;

/// The patches that a mark must meet and the cells that it must keep off, for one operation.
struct Test {
    operation: &'static str,
    wanted: Vec<CellSet>,
    spared: CellSet,
}

/// The patches of `scene` that change, and its other cells of their colours; none if one changes in part.
fn patches(scene: &Grid, changed: &Mask) -> Option<(Vec<Mask>, Mask)> {
    let (mut changing, mut spared) = (Vec::new(), Mask::empty(scene.size()));
    for (_, plane) in scene.planes().filter(|(_, plane)| plane.meets(changed)) {
        let reached = changed.flooded(&plane, false);
        changed.covers(&reached).then_some(())?;
        changing.extend(reached.pieces(true).take(MOST_PATCHES));
        spared |= &(plane - &reached);
    }
    Some((changing, spared))
}

/// The scene's patches that the shortest of `trees` mark, where those are just the ones that change.
pub fn selections<'a>(
    goal: &Goal,
    sheet: &Sheet,
    trees: impl Iterator<Item = &'a Tree> + Clone,
) -> Vec<Walk> {
    let examples = goal.pairs().zip(&sheet.changed_masks);
    let examples: Option<Vec<_>> = examples.map(|((scene, _), it)| patches(scene, it)).collect();
    let Some(examples) = examples.filter(|all| all.iter().any(|(_, spared)| !spared.is_empty()))
    else {
        return Vec::new();
    };
    let test = |(operation, reach)| {
        let wanted = examples.iter().enumerate().flat_map(|(example, (changing, _))| {
            changing.iter().map(move |patch| sheet.set_of([(example, patch.grown(reach))]))
        });
        let spared = examples.iter().map(|(_, spared)| spared.grown(reach)).enumerate();
        Test {
            operation,
            wanted: wanted.take(MOST_PATCHES).collect(),
            spared: sheet.set_of(spared),
        }
    };
    let marked = |Test { operation, wanted, spared }: Test| {
        let marks = trees.clone().filter(move |tree| {
            tree.footprint.as_ref().is_some_and(|it| {
                it.has.count_in(&spared) == 0
                    && wanted.iter().all(|patch| it.has.count_in(patch) > 0)
            })
        });
        marks
            .take(RIVALS)
            .map(move |it| Walk::from(Origin::Scene).step(operation, [(&it.walk).into()]))
    };
    let kinds = [("overlapping", Directions::NOWHERE), ("touching", Directions::STRAIGHT)];
    kinds.into_iter().map(test).flat_map(marked).collect()
}
