//! A grid under construction: whatever is drawn later covers what was drawn before.

use smallvec::SmallVec;

use super::Grid;
use crate::colour::{Colour, Palette};
use crate::geometry::{Point, Rect};
use crate::mask::{INLINE_WORDS, Layout, Mask, NO_CELLS, Word};

type Planes = SmallVec<[Word; (1 + Colour::COUNT) * INLINE_WORDS]>;

/// A mutable picture that becomes a [`Grid`].
pub struct Canvas<'a> {
    frame: Rect,
    layout: Layout,
    /// The colours that have been drawn.
    drawn: Palette,
    /// Whether a cell has been drawn over, which may have left a colour with none.
    overdrawn: bool,
    /// Every filled cell, then a plane for each drawn colour, as a grid stores them.
    words: &'a mut Planes,
}

impl Canvas<'_> {
    /// Where the plane of `colour` starts, or would.
    #[inline]
    fn start_of(&self, colour: Colour) -> usize {
        (1 + self.drawn.rank(colour)) * self.layout.words()
    }

    fn add_plane(&mut self, colour: Colour, words: &[Word]) {
        let start = self.start_of(colour);
        if start == self.words.len() {
            self.words.extend(words.iter().copied());
        } else {
            self.words.insert_from_slice(start, words);
        }
        self.drawn = self.drawn.with(colour);
    }

    /// Fills `cells`, which start at word `first` of a plane, and takes them from every colour.
    #[inline]
    fn claim(&mut self, first: usize, cells: &[Word]) {
        let (filled, planes) = self.words.split_at_mut(self.layout.words());
        let mut taken = 0;
        for (old, new) in filled[first..].iter_mut().zip(cells) {
            taken |= *old & new;
            *old |= new;
        }
        if taken != 0 {
            self.overdrawn = true;
            for start in (0..self.drawn.len()).map(|rank| rank * filled.len() + first) {
                planes[start..].iter_mut().zip(cells).for_each(|(old, new)| *old &= !new);
            }
        }
    }

    /// Gives `colour` to the cells of one word, which must have some.
    #[inline]
    pub(super) fn draw_word(&mut self, colour: Colour, index: usize, cells: Word) {
        if !self.drawn.contains(colour) {
            self.add_plane(colour, &NO_CELLS[..self.layout.words()]);
        }
        self.claim(index, &[cells]);
        let start = self.start_of(colour);
        self.words[start + index] |= cells;
    }

    /// Gives `colour` to the cells of a whole plane, which must have some.
    fn draw_words(&mut self, colour: Colour, words: &[Word]) {
        self.claim(0, words);
        if self.drawn.contains(colour) {
            let start = self.start_of(colour);
            self.words[start..].iter_mut().zip(words).for_each(|(old, new)| *old |= new);
        } else {
            self.add_plane(colour, words);
        }
    }

    /// Gives `colour` to `point`, unless it lies outside the frame.
    pub fn set(&mut self, point: Point, colour: Colour) {
        if self.frame.size.contains(point) {
            let (index, bit) = self.layout.locate(point);
            self.draw_word(colour, index, 1 << bit);
        }
    }

    /// Gives `colour` to `cells`, a mask of the canvas's size.
    pub fn fill(&mut self, colour: Colour, cells: &Mask) {
        debug_assert_eq!(cells.size(), self.frame.size);
        if !cells.is_empty() {
            self.draw_words(colour, cells.words());
        }
    }

    /// Draws `grid` with its top left cell at `corner`.
    pub fn draw_at(&mut self, grid: &Grid, corner: Point) {
        let window = self.frame.size.at(-corner);
        if window == grid.size().at(Point::ZERO) {
            grid.packed_planes().for_each(|(colour, words)| self.draw_words(colour, words));
        } else {
            for (colour, words) in grid.packed_planes() {
                self.fill(colour, &Mask::from_window(grid.size(), words, window));
            }
        }
    }

    /// Draws `grid` at its own position.
    pub fn draw(&mut self, grid: &Grid) {
        self.draw_at(grid, grid.frame.origin - self.frame.origin);
    }

    fn drop_covered_colours(&mut self) {
        let (length, words) = (self.layout.words(), self.words.as_mut_slice());
        let (drawn, mut end) = (std::mem::take(&mut self.drawn), length);
        for (colour, start) in drawn.iter().zip((1..).map(|plane| plane * length)) {
            if words[start..][..length].iter().any(|&word| word != 0) {
                if start > end {
                    words.copy_within(start..start + length, end);
                }
                self.drawn = self.drawn.with(colour);
                end += length;
            }
        }
        self.words.truncate(end);
    }

    fn finish(&mut self, backdrop: Colour) -> Grid {
        if self.overdrawn {
            self.drop_covered_colours();
        }
        let words = match self.drawn.len() {
            0 => None,
            1 => Some(self.words[..self.layout.words()].into()),
            _ => Some(self.words[..].into()),
        };
        Grid { palette: self.drawn, words, ..Grid::blank(self.frame, backdrop) }
    }
}

impl Grid {
    /// The grid that `draw` draws on an empty canvas.
    pub fn drawn(frame: Rect, backdrop: Colour, draw: impl FnOnce(&mut Canvas)) -> Self {
        // The canvas borrows its words, because moving this much around would cost more than drawing.
        let (mut words, layout) = (Planes::new(), Layout::of(frame.size));
        words.extend(std::iter::repeat_n(0, layout.words()));
        let drawn = Palette::default();
        let mut canvas = Canvas { frame, layout, drawn, overdrawn: false, words: &mut words };
        draw(&mut canvas);
        canvas.finish(backdrop)
    }

    /// The grid that `draw` draws on an empty canvas with this grid's frame and backdrop.
    pub fn redrawn(&self, draw: impl FnOnce(&mut Canvas)) -> Self {
        Self::drawn(self.frame, self.backdrop, draw)
    }

    /// `cells` in `colour`, with this grid's frame and backdrop.
    pub fn filled(&self, cells: &Mask, colour: Colour) -> Self {
        if cells.is_empty() {
            return self.cleared();
        }
        let words = Some(cells.words().into());
        Self { palette: Palette::default().with(colour), words, ..*self }
    }

    /// `cells` in this grid's commonest colour; nothing if this grid is empty.
    pub fn reshaped(&self, cells: &Mask) -> Self {
        self.commonest().map_or_else(|| self.clone(), |colour| self.filled(cells, colour))
    }

    /// This grid with every cell empty.
    pub fn cleared(&self) -> Self {
        Self::blank(self.frame, self.backdrop)
    }

    /// This grid with `change` applied to each colour's cells. Higher digits cover lower ones.
    pub fn map_planes(&self, mut change: impl FnMut(Mask) -> Mask) -> Self {
        self.map_words(self.frame, |words| change(Mask::from_words(self.size(), words)))
    }

    /// The same from packed cells, to a grid with `frame`.
    pub(super) fn map_words(&self, frame: Rect, mut change: impl FnMut(&[Word]) -> Mask) -> Self {
        if self.palette.len() > 1 {
            return Self::drawn(frame, self.backdrop, |canvas| {
                self.packed_planes()
                    .for_each(|(colour, words)| canvas.fill(colour, &change(words)));
            });
        }
        let blank = Self::blank(frame, self.backdrop);
        match self.palette.iter().next() {
            Some(colour) => blank.filled(&change(self.filled_words()), colour),
            None => blank,
        }
    }

    /// This grid with `change` applied to each colour; cells that get none become empty.
    pub fn map_colours(&self, mut change: impl FnMut(Colour) -> Option<Colour>) -> Self {
        let mut changed = [None; Colour::COUNT];
        self.palette.iter().for_each(|colour| changed[colour.index()] = change(colour));
        if self.palette.iter().all(|colour| changed[colour.index()] == Some(colour)) {
            return self.clone();
        }
        self.redrawn(|canvas| {
            for (colour, words) in self.packed_planes() {
                if let Some(colour) = changed[colour.index()] {
                    canvas.draw_words(colour, words);
                }
            }
        })
    }
}
