//! One grid of a tree, beside what its example asks for.

use arc_dsl::{Directions, Grid, Mask, Palette, Point, Rect, Size};

use super::facts::Facts;

/// A grid that has cells.
pub struct Look<'a> {
    pub facts: &'a Facts,
    pub grid: &'a Grid,
    /// The grid's cells on the scene's frame, and their bounding box there.
    pub cells: Mask,
    pub bounds: Rect,
    pub count: i32,
}

impl<'a> Look<'a> {
    pub fn new(facts: &'a Facts, grid: &'a Grid) -> Option<Self> {
        let bounds = grid.place()?.shifted(-facts.scene.frame().origin);
        Some(Self { facts, grid, cells: grid.mask_on(&facts.scene), bounds, count: grid.area() })
    }

    pub fn palette(&self) -> Palette {
        self.grid.palette()
    }

    /// The cells in which the grid, laid on the scene, has the colour that `other` has.
    pub fn agreeing(&self, other: &Grid) -> Mask {
        self.grid.laid_on(self.facts.scene.frame()).agreement(other)
    }

    /// Whether the grid picks out cells of the scene.
    pub fn is_part(&self) -> bool {
        self.facts.filled.covers(&self.cells)
            && self.agreeing(&self.facts.scene).count() == self.count
    }

    pub fn hits(&self) -> i32 {
        (&self.cells & &self.facts.changed).count()
    }

    /// The cells, with the rays from them going `directions`.
    pub fn lines(&self, directions: Directions) -> Mask {
        self.cells.rays(directions, &Mask::full(self.cells.size())) | &self.cells
    }

    /// The cells that have some of these on both sides, going `step`.
    pub fn between(&self, step: Point) -> Mask {
        self.lines(Directions::of(step)) & &self.lines(Directions::of(-step))
    }

    pub fn bounds_change(&self) -> bool {
        self.facts.changed_bounds.is_some_and(|all| self.bounds.encloses(all))
    }

    pub fn target_size(&self) -> Size {
        self.facts.target.size()
    }
}
