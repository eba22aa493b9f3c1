//! Finds strays: pictures that are right but for their place, for which no case gives credit.

use arc_dsl::{Colour, Grid, Mask, Point, Rect};
use smallvec::SmallVec;

use super::objects::Split;
use crate::goal::{Goal, Sheet};
use crate::store::Tree;

/// The most places in which a picture may occur, and in which it may fix most cells. One that goes
/// in more says nothing.
const MOST_OCCURRENCES: i32 = 24;
const MOST_PLACES: usize = 6;

/// What a picture is worth in another colour than its own.
const ANY_COLOUR: f32 = 0.8;

/// The least share of the drawn cells that a tree's strays must explain.
const LEAST_SHARE: f32 = 0.2;

/// One site's picture, with the places in the target at which it would fix most cells.
pub struct Stray {
    pub example: usize,
    pub site: usize,
    pub place: Rect,
    /// Its top left corner at each of those places.
    pub corners: SmallVec<[Point; MOST_PLACES]>,
    /// Whether its own frame has no room for it to get there.
    pub is_cramped: bool,
    worth: f32,
}

/// One tree's strays, and how nearly they make up the drawn cells.
pub struct Strays {
    pub each: Vec<Stray>,
    pub share: f32,
}

/// The cells that one training example draws: as a set, and as a picture in one colour.
struct Drawing {
    cells: Mask,
    silhouette: Grid,
}

/// Looks for trees' pictures in the targets of a goal that keeps its size.
pub struct StrayFinder<'a> {
    goal: &'a Goal,
    drawings: Vec<Drawing>,
}

impl<'a> StrayFinder<'a> {
    pub fn new(goal: &'a Goal, sheet: &Sheet) -> Self {
        let drawing = |((scene, target), changed): ((&Grid, &Grid), &Mask)| {
            let cells = changed - &target.plane(scene.backdrop());
            Drawing { silhouette: target.filled(&cells, Colour::BLUE), cells }
        };
        Self { goal, drawings: goal.pairs().zip(&sheet.changed_masks).map(drawing).collect() }
    }

    /// The strays of `tree`, if they are worth moving. On whole scenes it needs one wherever
    /// something is drawn; on the objects of `split`, a filter can pick those that have one.
    pub fn strays(&self, tree: &Tree, split: Option<&Split>) -> Option<Strays> {
        let each: Vec<_> = match split {
            Some(split) => (split.training_sites(self.goal))
                .filter_map(|(example, site)| self.stray(tree, example, site))
                .collect(),
            None => (0..self.drawings.len())
                .filter(|&example| !self.drawings[example].cells.is_empty())
                .map(|example| self.stray(tree, example, example))
                .collect::<Option<_>>()?,
        };
        let drawn: i32 = self.drawings.iter().map(|it| it.cells.count()).sum();
        let share = each.iter().map(|it| it.worth).sum::<f32>() / drawn as f32;
        let moves = each.iter().any(|it| !it.corners.contains(&it.place.origin));
        (moves && each.len() > 1 && share >= LEAST_SHARE)
            .then(|| Strays { each, share: share.min(share.recip()) })
    }

    fn stray(&self, tree: &Tree, example: usize, site: usize) -> Option<Stray> {
        let drawing = &self.drawings[example];
        let grid = tree.grid(site).filter(|it| it.area() <= 2 * drawing.cells.count())?;
        let picture = grid.cropped()?;
        let (cells, size) = (picture.mask(), picture.size());
        let origin = self.goal.examples[example].scene.frame().origin;
        let among = |occurrences: Mask, weight: f32| {
            (occurrences.count() <= MOST_OCCURRENCES).then_some(())?;
            let fixed = |corner| (drawing.cells.window(size.at(corner)) & &cells).count();
            let most = occurrences.points().map(fixed).max().filter(|it| 2 * it >= grid.area())?;
            let best = occurrences.points().filter(|&corner| fixed(corner) == most);
            let corners: SmallVec<_> = best.map(|corner| corner + origin).collect();
            (corners.len() <= MOST_PLACES).then(|| Stray {
                example,
                site,
                place: picture.frame(),
                is_cramped: !grid.frame().encloses(size.at(corners[0])),
                corners,
                worth: weight * most as f32,
            })
        };
        among(self.goal.targets[example].occurrences(&picture), 1.0).or_else(|| {
            let plain =
                (picture.palette().len() == 1).then(|| picture.filled(&cells, Colour::BLUE));
            among(drawing.silhouette.occurrences(&plain?), ANY_COLOUR)
        })
    }
}
