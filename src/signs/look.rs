//! One grid of a tree, beside what its example asks for.

use std::cell::OnceCell;

use arc_dsl::{Directions, Grid, Mask, Palette, Rect, Size};

use super::facts::{Facts, lines};
use crate::goal::Nature;

/// A grid that has cells.
pub struct Look<'a> {
    pub facts: &'a Facts,
    pub grid: &'a Grid,
    /// The grid's cells on the scene's frame, and their bounding box there.
    pub cells: Mask,
    pub bounds: Rect,
    pub count: i32,
    nature: OnceCell<Nature>,
}

impl<'a> Look<'a> {
    pub fn new(facts: &'a Facts, grid: &'a Grid) -> Option<Self> {
        let bounds = grid.place()?.shifted(-facts.scene.frame().origin);
        Some(Self {
            facts,
            grid,
            cells: grid.mask_on(&facts.scene),
            bounds,
            count: grid.area(),
            nature: OnceCell::new(),
        })
    }

    pub fn palette(&self) -> Palette {
        self.grid.palette()
    }

    /// The cells in which the grid, laid on the scene, has the colour that `other` has.
    pub fn agreeing(&self, other: &Grid) -> Mask {
        self.grid.agreement_on(self.facts.scene.frame(), other)
    }

    pub fn nature(&self) -> Nature {
        *self.nature.get_or_init(|| Nature::of(self.grid, &self.facts.scene))
    }

    /// Whether the grid picks out cells of the scene.
    pub fn is_part(&self) -> bool {
        self.nature() != Nature::Other
    }

    /// How many of the cells change.
    pub fn hits(&self) -> i32 {
        (&self.cells & &self.facts.changed).count()
    }

    pub fn bounds_change(&self) -> bool {
        self.facts.changed_bounds.is_some_and(|all| self.bounds.encloses(all))
    }

    /// Whether a line going `directions` leads from the cells to each changed cell that is sampled.
    pub fn sights_change(&self, directions: Directions) -> bool {
        let mut stars = self.facts.stars.iter().filter(|star| star.0 == directions);
        stars.all(|(_, star)| star.meets(&self.cells))
    }

    /// The same for all the changed cells. The sample saves most trees the drawing of their lines.
    pub fn lines_cover_change(&self, directions: Directions) -> bool {
        self.sights_change(directions) && lines(&self.cells, directions).covers(&self.facts.changed)
    }

    pub fn target_size(&self) -> Size {
        self.facts.target.size()
    }
}
