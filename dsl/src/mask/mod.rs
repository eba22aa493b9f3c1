//! A set of cells, packed into words so that geometry is shifts and logic.

mod layout;
mod operators;
mod spread;

use std::fmt;
use std::ops::Range;

pub use layout::Word;
use layout::low_bits;
pub(crate) use layout::{Layout, NO_CELLS, count_cells};

use crate::geometry::{Point, Rect, Size};

/// The words of a 30x30 mask, the largest that needs no allocation.
pub(crate) const INLINE_WORDS: usize = 8;

/// A set of cells within a size. Set operators need masks of one size.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    length: u8,
    /// The words if they fit, and zeros after them.
    inline: [Word; INLINE_WORDS],
    /// The words if they do not.
    spilled: Option<Box<[Word]>>,
}

impl Mask {
    /// The mask with these words. Building it in one expression lets the compiler write it straight
    /// to its destination, and moving a mask costs more than most operations on it.
    #[inline(always)]
    pub(crate) fn from_word_fn(size: Size, mut word: impl FnMut(usize) -> Word) -> Self {
        let words = Layout::of(size).words();
        let length = words as u8;
        if words > INLINE_WORDS {
            return Self { size, length, inline: [0; _], spilled: Some(spill(words, word)) };
        }
        let mut inline = [0; _];
        for (index, slot) in inline.iter_mut().enumerate().take(words) {
            *slot = word(index);
        }
        Self { size, length, inline, spilled: None }
    }

    /// The same, without the bits that are no cell.
    #[inline(always)]
    fn clipped(size: Size, mut word: impl FnMut(usize) -> Word) -> Self {
        let layout = Layout::of(size);
        let (columns, last) = (layout.columns(0, size.width()), layout.words() - 1);
        let ending = columns & layout.used(last);
        Self::from_word_fn(size, move |at| word(at) & if at == last { ending } else { columns })
    }

    /// No cell.
    #[inline]
    pub fn empty(size: Size) -> Self {
        Self::from_word_fn(size, |_| 0)
    }

    /// Every cell.
    pub fn full(size: Size) -> Self {
        Self::clipped(size, |_| Word::MAX)
    }

    /// The cells of `rect` that lie within `size`.
    pub fn rect(size: Size, rect: Rect) -> Self {
        let (layout, first, last) = (Layout::of(size), rect.origin, rect.last());
        let columns = layout.columns(first.x, last.x + 1);
        Self::from_word_fn(size, |index| {
            columns & layout.above(last.y + 1, index) & !layout.above(first.y, index)
        })
    }

    /// Those of `points` that lie within `size`.
    pub fn from_points(size: Size, points: impl IntoIterator<Item = Point>) -> Self {
        let (mut mask, layout) = (Self::empty(size), Layout::of(size));
        let words = mask.words_mut();
        points.into_iter().filter(|&point| size.contains(point)).for_each(|point| {
            let (word, bit) = layout.locate(point);
            words[word] |= 1 << bit;
        });
        mask
    }

    /// The mask whose [`words`](Self::words) begin `packed`.
    pub fn from_packed(size: Size, packed: impl IntoIterator<Item = Word>) -> Self {
        let mut packed = packed.into_iter();
        Self::clipped(size, |_| packed.next().unwrap_or(0))
    }

    #[inline]
    pub(crate) fn from_words(size: Size, words: &[Word]) -> Self {
        // A test in the loop keeps this from becoming a call to `memcpy`, which is slower.
        Self::from_word_fn(size, |index| words.get(index).copied().unwrap_or(0))
    }

    /// The mask with these `rows`, each with column 0 in its lowest bit. The others are empty.
    #[inline]
    pub(crate) fn from_rows(
        size: Size,
        rows: Range<i32>,
        mut row: impl FnMut(i32) -> Word,
    ) -> Self {
        let layout = Layout::of(size);
        Self::from_word_fn(size, |index| {
            let held = layout.rows_in(index);
            let placed = |y| row(y) << layout.locate(Point::new(0, y)).1;
            (held.start.max(rows.start)..held.end.min(rows.end)).map(placed).fold(0, |a, b| a | b)
        })
    }

    /// The packed cells. Masks of one size pack alike, and bits that are no cell are zero.
    #[inline]
    pub fn words(&self) -> &[Word] {
        self.spilled.as_deref().unwrap_or_else(|| &self.inline[..usize::from(self.length)])
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [Word] {
        self.spilled.as_deref_mut().unwrap_or_else(|| &mut self.inline[..usize::from(self.length)])
    }

    /// The size that the cells lie within.
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn layout(&self) -> Layout {
        Layout::of(self.size)
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.size.contains(point) && {
            let (word, bit) = self.layout().locate(point);
            self.words()[word] >> bit & 1 == 1
        }
    }

    /// Adds `point`, unless it lies outside the size.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        if self.size.contains(point) {
            let (word, bit) = self.layout().locate(point);
            self.words_mut()[word] |= 1 << bit;
        }
    }

    /// The number of cells.
    #[inline]
    pub fn count(&self) -> i32 {
        count_cells(self.words())
    }

    /// The cells, in reading order.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.layout().points(self.words())
    }

    /// The smallest rectangle that holds every cell.
    pub fn bounds(&self) -> Option<Rect> {
        self.layout().bounds(self.words())
    }

    /// Row `y`, with column 0 in the lowest bit.
    #[inline]
    pub(crate) fn row(&self, y: i32) -> Word {
        self.layout().row(self.words(), y)
    }

    /// The cells moved by `offset`. Those that leave the size are lost.
    #[inline]
    pub fn shifted(&self, offset: Point) -> Self {
        Self::from_shifted(self.size, self.words(), offset)
    }

    /// The cells of `words`, a mask of `size`, moved by `offset`.
    pub(crate) fn from_shifted(size: Size, words: &[Word], offset: Point) -> Self {
        let shift = Layout::of(size).shift(offset);
        Self::clipped(size, |index| shift.word(words, index))
    }

    /// The cells within `window`, counted from its top left cell.
    #[inline]
    pub fn window(&self, window: Rect) -> Self {
        Self::from_window(self.size, self.words(), window)
    }

    /// The cells of `words`, a mask of `size`, that lie within `window`.
    pub(crate) fn from_window(size: Size, words: &[Word], window: Rect) -> Self {
        if window.size == size {
            return Self::from_shifted(size, words, -window.origin);
        }
        let (layout, Point { x: left, y: top }) = (Layout::of(size), window.origin);
        let (skipped, indent) = (left.max(0) as u32, (-left).max(0) as u32);
        let seen = low_bits((left + window.size.width()).min(size.width()) - left.max(0));
        if seen == 0 {
            return Self::empty(window.size);
        }
        Self::from_rows(window.size, -top..size.height() - top, |y| {
            let (word, bit) = layout.locate(Point::new(0, y + top));
            (words[word] >> (bit + skipped) & seen) << indent
        })
    }
}

/// Kept out of line, as most masks are small.
#[inline(never)]
fn spill(length: usize, word: impl FnMut(usize) -> Word) -> Box<[Word]> {
    (0..length).map(word).collect()
}

impl fmt::Debug for Mask {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.size.points() {
            let start = if point.x == 0 { "\n" } else { "" };
            write!(out, "{start}{}", if self.contains(point) { '#' } else { '.' })?;
        }
        Ok(())
    }
}
