//! Shares an example's changes out among its objects, so that each can be an example of its own.

use arc_dsl::{Directions, Grid, Mask};

/// The most changed patches of one example that are shared out.
const MOST_PATCHES: usize = 64;

/// Each of `objects` alone, with the target that it would have: every patch that changes goes to the
/// nearest object. Objects that would have to share a patch are left out.
pub fn pairs(objects: &[Grid], target: &Grid, changed: &Mask) -> Vec<(Grid, Grid)> {
    let (cells, open) =
        (objects.iter().map(Grid::mask).collect::<Vec<_>>(), Mask::full(target.size()));
    let mut territories: Vec<_> = cells.iter().cloned().map(Some).collect();
    for patch in target.masked(changed).patches().take(MOST_PATCHES) {
        let mut waves = [patch.clone()].into_iter().chain(patch.waves(Directions::ALL, &open));
        let Some(wave) = waves.find(|wave| cells.iter().any(|it| it.meets(wave))) else { continue };
        let is_shared = cells.iter().filter(|it| it.meets(&wave)).count() > 1;
        for (_, territory) in cells.iter().zip(&mut territories).filter(|it| it.0.meets(&wave)) {
            *territory = territory.take().filter(|_| !is_shared).map(|it| it | &patch);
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
}
