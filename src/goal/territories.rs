//! Shares an example's changes out among its objects, so that each can be an example of its own.

use arc_dsl::{Directions, Grid, Mask};

/// The most changed patches of one example that are shared out.
const MOST_PATCHES: usize = 64;

/// Each of `objects` alone, with the target that it would have: every patch that changes goes to the
/// nearest object, of its own colour if there is one. Objects that would have to share a patch are
/// left out.
pub fn pairs(objects: &[Grid], target: &Grid, changed: &Mask) -> Vec<(Grid, Grid)> {
    let (cells, open) =
        (objects.iter().map(Grid::mask).collect::<Vec<_>>(), Mask::full(target.size()));
    let mut territories: Vec<_> = cells.iter().cloned().map(Some).collect();
    for patch in target.masked(changed).patches().take(MOST_PATCHES) {
        let mut owners: Vec<_> = (0..objects.len()).collect();
        let colour = target.masked(&patch).palette();
        let has_colour = |&index: &usize| !(objects[index].palette() & colour).is_empty();
        if owners.iter().any(has_colour) && !cells.iter().any(|it| it.covers(&patch)) {
            owners.retain(has_colour);
        }
        let mut waves = [patch.clone()].into_iter().chain(patch.waves(Directions::ALL, &open));
        let Some(wave) = waves.find(|wave| owners.iter().any(|&it| cells[it].meets(wave))) else {
            continue;
        };
        owners.retain(|&it| cells[it].meets(&wave));
        for &owner in &owners {
            let own = territories[owner].take().filter(|_| owners.len() == 1);
            territories[owner] = own.map(|it| it | &patch);
        }
    }
    let pair = |(object, territory): (&Grid, Option<Mask>)| {
        let own = target.masked(&territory?).with_backdrop(object.backdrop()).flattened();
        Some((object.clone(), own))
    };
    objects.iter().zip(territories).filter_map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_goes_to_the_nearest_object_and_a_tie_leaves_both_out() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let objects = ["1..........", "......2....", "..........3"].map(grid);
        let (scene, target) = (grid("10000020003"), grid("10400020503"));
        let pairs = pairs(&objects, &target, &!scene.agreement(&target));
        assert_eq!(pairs, [(objects[0].clone(), grid("10400000000"))]);
    }

    #[test]
    fn a_change_in_an_objects_colour_is_its_own_however_near_another() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let objects = ["1....", "....2"].map(grid);
        let (scene, target) = (grid("10002"), grid("10012"));
        let pairs = pairs(&objects, &target, &!scene.agreement(&target));
        let targets = Vec::from_iter(pairs.into_iter().map(|pair| pair.1));
        assert_eq!(targets, ["10010", "00002"].map(grid));
    }
}
