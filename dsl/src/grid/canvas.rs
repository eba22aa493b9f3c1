//! A grid under construction: whatever is drawn later covers what was drawn before.

use smallvec::SmallVec;

use super::Grid;
use crate::colour::{Colour, Palette};
use crate::geometry::{Point, Rect};
use crate::mask::{INLINE_WORDS, Layout, Mask, Word};

/// A mutable picture that becomes a [`Grid`].
pub struct Canvas<'a> {
    frame: Rect,
    backdrop: Colour,
    /// The colours that have been drawn, some of which may have been covered since.
    drawn: Palette,
    layout: Layout,
    /// Every filled cell, then a plane for each of the ten colours.
    words: &'a mut [Word],
}

impl Canvas<'_> {
    /// Gives `colour` to the cells of one word.
    fn draw_word(&mut self, colour: Colour, index: usize, cells: Word) {
        let (length, words) = (self.layout.words(), &mut *self.words);
        if words[index] & cells != 0 {
            for covered in self.drawn.iter() {
                words[(1 + covered.index()) * length + index] &= !cells;
            }
        }
        words[index] |= cells;
        words[(1 + colour.index()) * length + index] |= cells;
        self.drawn = self.drawn.with(colour);
    }

    fn draw_words(&mut self, colour: Colour, words: &[Word]) {
        let (filled, planes) = self.words.split_at_mut(words.len());
        let plane =
            |colour: Colour| colour.index() * words.len()..(colour.index() + 1) * words.len();
        if filled.iter().zip(words).any(|(old, new)| old & new != 0) {
            for covered in self.drawn.iter() {
                planes[plane(covered)].iter_mut().zip(words).for_each(|(old, new)| *old &= !new);
            }
        }
        for ((filled, own), new) in filled.iter_mut().zip(&mut planes[plane(colour)]).zip(words) {
            (*filled, *own) = (*filled | new, *own | new);
        }
        self.drawn = self.drawn.with(colour);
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
        self.draw_words(colour, cells.words());
    }

    /// Draws `grid` with its top left cell at `corner`.
    pub fn draw_at(&mut self, grid: &Grid, corner: Point) {
        let window = self.frame.size.at(-corner);
        if window == grid.size().at(Point::ZERO) {
            grid.packed_planes().for_each(|(colour, words)| self.draw_words(colour, words));
        } else {
            grid.planes().for_each(|(colour, plane)| self.fill(colour, &plane.window(window)));
        }
    }

    /// Draws `grid` at its own position.
    pub fn draw(&mut self, grid: &Grid) {
        self.draw_at(grid, grid.frame.origin - self.frame.origin);
    }

    fn finish(self) -> Grid {
        let (length, words) = (self.layout.words(), &mut *self.words);
        let mut palette = Palette::default();
        let mut end = length;
        for colour in self.drawn.iter() {
            let plane = (1 + colour.index()) * length..(2 + colour.index()) * length;
            if words[plane.clone()].iter().any(|&word| word != 0) {
                words.copy_within(plane, end);
                palette = palette.with(colour);
                end += length;
            }
        }
        Grid { frame: self.frame, backdrop: self.backdrop, palette, words: words[..end].into() }
    }
}

impl Grid {
    /// The grid that `draw` draws on an empty canvas.
    pub fn drawn(frame: Rect, backdrop: Colour, draw: impl FnOnce(&mut Canvas)) -> Self {
        // The canvas borrows its words, because moving this much around would cost more than drawing.
        let mut words = SmallVec::<[Word; (1 + Colour::COUNT) * INLINE_WORDS]>::new();
        let layout = Layout::of(frame.size);
        words.resize((1 + Colour::COUNT) * layout.words(), 0);
        let drawn = Palette::default();
        let mut canvas = Canvas { frame, backdrop, drawn, layout, words: &mut words };
        draw(&mut canvas);
        canvas.finish()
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
        let words = cells.words().iter().chain(cells.words()).copied().collect();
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
        if self.palette.len() == 1 {
            return self.reshaped(&change(self.mask()));
        }
        self.redrawn(|canvas| {
            self.planes().for_each(|(colour, plane)| canvas.fill(colour, &change(plane)));
        })
    }

    /// This grid with `change` applied to each colour; cells that get none become empty.
    pub fn map_colours(&self, mut change: impl FnMut(Colour) -> Option<Colour>) -> Self {
        self.redrawn(|canvas| {
            for (colour, words) in self.packed_planes() {
                if let Some(colour) = change(colour) {
                    canvas.draw_words(colour, words);
                }
            }
        })
    }
}
