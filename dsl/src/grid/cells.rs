//! A grid unpacked to one entry a cell, for algorithms that look cells up at random.

use super::Grid;
use crate::colour::Colour;
use crate::geometry::{Point, Rect, Size};

/// The colours of a grid's cells, with constant-time access.
pub struct Cells {
    size: Size,
    colours: Vec<Option<Colour>>,
}

impl Cells {
    fn index(&self, point: Point) -> Option<usize> {
        self.size.contains(point).then(|| (point.y * self.size.width() + point.x) as usize)
    }

    /// The colour at `point`; none if it is empty or outside the grid.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.colours[self.index(point)?]
    }

    /// Gives `colour` to `point`, unless it lies outside the grid.
    pub fn set(&mut self, point: Point, colour: Colour) {
        if let Some(index) = self.index(point) {
            self.colours[index] = Some(colour);
        }
    }
}

impl Grid {
    /// The cells, unpacked.
    pub fn cells(&self) -> Cells {
        let size = self.size();
        let mut cells = Cells { size, colours: vec![None; size.area() as usize] };
        self.points().for_each(|(point, colour)| cells.set(point, colour));
        cells
    }

    /// The grid whose cells have the colours that `colour_at` gives.
    pub fn from_fn(
        frame: Rect,
        backdrop: Colour,
        mut colour_at: impl FnMut(Point) -> Option<Colour>,
    ) -> Self {
        Self::drawn(frame, backdrop, |canvas| {
            frame.size.points().for_each(|point| {
                if let Some(colour) = colour_at(point) {
                    canvas.set(point, colour);
                }
            });
        })
    }

    /// A grid of `size` at this one's position, each cell copied from the cell that `source` names.
    pub fn resampled(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        let cells = self.cells();
        Self::from_fn(size.at(self.frame.origin), self.backdrop, |point| cells.get(source(point)))
    }
}
