//! A grid: a frame at a position, whose cells are coloured or empty.
//!
//! The cells are bit planes in one shared allocation: first every filled cell, then one plane for
//! each colour present. A grid of one colour needs only the first, and an empty one no allocation.
//! Points and masks count from the frame's top left cell.

mod canvas;
mod cells;
mod rows;
mod transform;

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use canvas::Canvas;
pub use cells::Cells;
pub(crate) use cells::INLINE_CELLS;
pub use rows::GridError;

use crate::colour::{Colour, Palette};
use crate::geometry::{Point, Rect, Size};
use crate::mask::{self, Layout, Mask, Word};

/// An immutable picture. Cloning it copies no cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    frame: Rect,
    backdrop: Colour,
    palette: Palette,
    /// The words of one plane.
    length: u8,
    words: Option<Arc<[Word]>>,
}

impl Hash for Grid {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.frame, self.backdrop, self.palette, self.words.as_deref().unwrap_or(&[])).hash(state);
    }
}

impl Grid {
    /// A grid whose cells are all empty.
    #[inline]
    pub fn blank(frame: Rect, backdrop: Colour) -> Self {
        let length = Layout::of(frame.size).words() as u8;
        Self { frame, backdrop, palette: Palette::default(), length, words: None }
    }

    /// The grid's position and size.
    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The frame's size.
    pub fn size(&self) -> Size {
        self.frame.size
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.size().width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.size().height()
    }

    /// The colour that empty cells show in an answer.
    pub fn backdrop(&self) -> Colour {
        self.backdrop
    }

    /// The colours of the filled cells.
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// Whether every cell is empty.
    pub fn is_empty(&self) -> bool {
        self.palette.is_empty()
    }

    /// The bytes that the grid occupies, its cells included.
    pub fn bytes(&self) -> usize {
        let counters = 2 * size_of::<usize>();
        size_of::<Self>() + self.words.as_deref().map_or(0, |words| counters + size_of_val(words))
    }

    #[inline]
    fn layout(&self) -> Layout {
        Layout::of(self.size())
    }

    /// The plane of the colour that has `rank` colours before it.
    #[inline]
    fn stored_plane(&self, rank: usize) -> &[Word] {
        let (words, length) = (self.words.as_deref().unwrap_or(&[]), usize::from(self.length));
        &words[(rank + usize::from(words.len() > length)) * length..][..length]
    }

    /// The filled cells, packed like [`Mask::words`].
    #[inline]
    pub fn filled_words(&self) -> &[Word] {
        &self.words.as_deref().unwrap_or(&mask::NO_CELLS)[..usize::from(self.length)]
    }

    /// The cells of `colour`, packed like [`Mask::words`]; none if the colour is absent.
    #[inline]
    pub fn plane_words(&self, colour: Colour) -> Option<&[Word]> {
        self.palette.contains(colour).then(|| self.stored_plane(self.palette.rank(colour)))
    }

    #[inline]
    fn packed_planes(&self) -> impl Iterator<Item = (Colour, &[Word])> {
        self.palette.iter().zip(0..).map(|(colour, rank)| (colour, self.stored_plane(rank)))
    }

    /// The filled cells.
    pub fn mask(&self) -> Mask {
        Mask::from_words(self.size(), self.filled_words())
    }

    /// The cells of `colour`.
    pub fn plane(&self, colour: Colour) -> Mask {
        Mask::from_words(self.size(), self.plane_words(colour).unwrap_or(&[]))
    }

    /// Each colour present with its cells, by digit.
    #[inline]
    pub fn planes(&self) -> impl Iterator<Item = (Colour, Mask)> + '_ {
        self.packed_planes().map(|(colour, words)| (colour, Mask::from_words(self.size(), words)))
    }

    /// The patches of one colour, by digit. Cells that touch at a corner are one patch.
    pub fn patches(&self) -> impl Iterator<Item = Mask> + '_ {
        self.planes().flat_map(|(_, plane)| plane.pieces(true))
    }

    /// Each filled cell with its colour, colour by colour.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = (Point, Colour)> + '_ {
        self.packed_planes().flat_map(|(colour, words)| {
            self.layout().points(words).map(move |point| (point, colour))
        })
    }

    /// The colour at `point`; none if it is empty or outside the frame.
    pub fn get(&self, point: Point) -> Option<Colour> {
        if !self.size().contains(point) {
            return None;
        }
        let (word, bit) = self.layout().locate(point);
        self.packed_planes().find(|(_, words)| words[word] >> bit & 1 == 1).map(|found| found.0)
    }

    /// The number of filled cells.
    #[inline]
    pub fn area(&self) -> i32 {
        mask::count_cells(self.filled_words())
    }

    /// Each colour present with its number of cells, by digit.
    pub fn counts(&self) -> impl Iterator<Item = (Colour, i32)> + '_ {
        self.packed_planes().map(|(colour, words)| (colour, mask::count_cells(words)))
    }

    /// The colour with most cells; the lowest digit among equals.
    pub fn commonest(&self) -> Option<Colour> {
        if self.palette.len() <= 1 {
            return self.palette.iter().next();
        }
        self.counts().min_by_key(|&(_, count)| Reverse(count)).map(|found| found.0)
    }

    /// The colour with fewest cells; the lowest digit among equals.
    pub fn rarest(&self) -> Option<Colour> {
        self.counts().min_by_key(|&(_, count)| count).map(|found| found.0)
    }

    /// The bounding box of the filled cells, counted from the frame's top left cell.
    pub fn bounds(&self) -> Option<Rect> {
        self.layout().bounds(self.filled_words())
    }

    /// The bounding box of the filled cells, as a position on the scene.
    pub fn place(&self) -> Option<Rect> {
        Some(self.bounds()?.shifted(self.frame.origin))
    }

    /// The cells that have one colour in both grids, which must be of one size.
    pub fn agreement(&self, other: &Self) -> Mask {
        let mut same = Mask::empty(self.size());
        for colour in (self.palette & other.palette).iter() {
            let [ours, theirs] = [self, other].map(|it| it.stored_plane(it.palette.rank(colour)));
            for ((same, ours), theirs) in same.words_mut().iter_mut().zip(ours).zip(theirs) {
                *same |= ours & theirs;
            }
        }
        same
    }
}
