//! How a tree's cells stand to those of the scene. Rules mostly act on whole things, so the search
//! builds on those first.

use arc_dsl::{Directions, Grid, Mask, Origin, State};

use super::Goal;
use crate::store::Tree;

/// What a tree on whole scenes does, from the likeliest start of a rule to the least likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nature {
    /// It picks out whole patches.
    Whole,
    /// It picks out cells, and cuts through some patch.
    Cut,
    /// It draws cells of its own, finds none in some example, or gives no grid.
    Other,
}

impl Nature {
    /// The nature of `grid` in `scene`.
    pub fn of(grid: &Grid, scene: &Grid) -> Self {
        let (fits, grid) = (scene.frame().encloses(grid.frame()), grid.laid_on(scene.frame()));
        let within = |colour| {
            let planes = grid.plane_words(colour).zip(scene.plane_words(colour));
            planes
                .is_some_and(|(ours, all)| ours.iter().zip(all).all(|(ours, all)| ours & !all == 0))
        };
        let cuts = |(colour, own): (_, Mask)| {
            own.grown(Directions::STRAIGHT).meets(&(scene.plane(colour) - &own))
        };
        if !fits || grid.is_empty() || !grid.palette().iter().all(within) {
            Self::Other
        } else if grid.planes().any(cuts) {
            Self::Cut
        } else {
            Self::Whole
        }
    }
}

impl Goal {
    /// The nature of `tree`, on whole scenes, in the example where it is least likely.
    pub fn nature_of(&self, tree: &Tree) -> Nature {
        let is_earlier = tree.walk.origin() == Origin::Earlier;
        let sources =
            self.examples.iter().map(|it| if is_earlier { &it.earlier } else { &it.scene });
        let mut natures = tree.grids().zip(sources).map(|(grid, source)| Nature::of(grid, source));
        let worst = natures
            .try_fold(Nature::Whole, |worst, it| (it != Nature::Other).then(|| worst.max(it)));
        worst.filter(|_| tree.walk.state() == State::Grid).unwrap_or(Nature::Other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_patches_differ_from_cut_ones_and_from_new_cells() {
        let of = |grid: &str| Nature::of(&grid.parse().unwrap(), &"11.21".parse().unwrap());
        assert_eq!(["11...", "...21"].map(of), [Nature::Whole; 2]);
        assert_eq!(of("1..2."), Nature::Cut);
        assert_eq!(["111..", "22...", "....."].map(of), [Nature::Other; 3]);
    }
}
