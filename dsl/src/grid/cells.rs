//! A grid unpacked to one entry a cell, for algorithms that look cells up at random.

use smallvec::{SmallVec, smallvec};

use super::Grid;
use crate::colour::{Colour, Palette};
use crate::geometry::{Point, Rect, Size};
use crate::mask::{Layout, Mask, Word};

/// The most cells that can be unpacked without allocating: those of a 30x30 grid.
pub(crate) const INLINE_CELLS: usize = 900;

/// The colours of a grid's cells, with constant-time access.
pub struct Cells {
    size: Size,
    colours: SmallVec<[Option<Colour>; INLINE_CELLS]>,
}

impl Cells {
    /// The colour at `point`; none if it is empty or outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.colours[self.size.index_of(point)?]
    }

    /// Gives `colour` to `point`, unless it lies outside the grid.
    #[inline]
    pub fn set(&mut self, point: Point, colour: Colour) {
        if let Some(index) = self.size.index_of(point) {
            self.colours[index] = Some(colour);
        }
    }
}

impl Grid {
    /// The cells, unpacked.
    pub fn cells(&self) -> Cells {
        let size = self.size();
        let mut cells = Cells { size, colours: smallvec![None; size.area() as usize] };
        self.points().for_each(|(point, colour)| cells.set(point, colour));
        cells
    }

    /// The grid whose cells have the colours that `colour_at` gives.
    pub fn from_fn(
        frame: Rect,
        backdrop: Colour,
        mut colour_at: impl FnMut(Point) -> Option<Colour>,
    ) -> Self {
        let layout = Layout::of(frame.size);
        Self::drawn(frame, backdrop, |canvas| {
            for index in 0..layout.words() {
                let (mut planes, mut met) = ([0; Colour::COUNT], Palette::default());
                for y in layout.rows_in(index) {
                    let mut cell: Word = 1 << layout.locate(Point::new(0, y)).1;
                    for x in 0..frame.size.width() {
                        if let Some(colour) = colour_at(Point::new(x, y)) {
                            planes[colour.index()] |= cell;
                            met = met.with(colour);
                        }
                        cell <<= 1;
                    }
                }
                met.iter().for_each(|it| canvas.draw_word(it, index, planes[it.index()]));
            }
        })
    }

    /// A grid of `size` at this one's position, each cell copied from the cell that `source` names.
    pub fn resampled(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        let cells = self.cells();
        Self::from_fn(size.at(self.frame.origin), self.backdrop, |point| cells.get(source(point)))
    }

    /// The same as [`resampled`](Self::resampled) when each column copies a `column`, and each row
    /// a `row`, which lets it work on whole rows.
    pub(crate) fn restriped(
        &self,
        size: Size,
        column: impl Fn(i32) -> i32,
        row: impl Fn(i32) -> i32,
    ) -> Self {
        let mut copies: SmallVec<[Word; 32]> = smallvec![0; self.width() as usize];
        let mut copied: Word = 0;
        for x in 0..size.width() {
            let source = column(x) as usize;
            if let Some(copies) = copies.get_mut(source) {
                *copies |= 1 << x;
                copied |= 1 << source;
            }
        }
        let rows: SmallVec<[i32; 64]> = (0..size.height()).map(row).collect();
        let (layout, copies, rows) = (self.layout(), copies.as_slice(), rows.as_slice());
        // Neighbouring rows are often alike.
        let mut last = (0, 0);
        self.map_words(size.at(self.frame.origin), |words| {
            Mask::from_rows(size, 0..size.height(), |y| {
                let source = rows[y as usize];
                if !(0..self.height()).contains(&source) {
                    return 0;
                }
                let mut left = layout.row(words, source) & copied;
                if left != last.0 {
                    last = (left, 0);
                    while left != 0 {
                        last.1 |= copies[left.trailing_zeros() as usize];
                        left &= left - 1;
                    }
                }
                last.1
            })
        })
    }
}
