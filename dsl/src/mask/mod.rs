//! A set of cells, packed into words so that geometry is shifts and logic.
//!
//! Each row takes a power-of-two number of bits, so no row straddles two words and one constant
//! selects a column in every word. Padding bits stay zero, so equal masks hash equally.

mod spread;

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use smallvec::{SmallVec, smallvec};

use crate::geometry::{Point, Rect, Size};

/// The unit of storage: wide enough for the widest row.
pub type Word = u128;

/// The words of a 30x30 mask, the largest that needs no allocation.
pub(crate) const INLINE_WORDS: usize = 8;

/// Where the cells of one size of mask lie in its words.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    size: Size,
    log_stride: u32,
}

impl Layout {
    pub(crate) fn of(size: Size) -> Self {
        Self { size, log_stride: u32::BITS - (size.width() as u32 - 1).leading_zeros() }
    }

    fn stride(self) -> u32 {
        1 << self.log_stride
    }

    fn bits(self) -> u32 {
        (self.size.height() as u32) << self.log_stride
    }

    pub(crate) fn words(self) -> usize {
        self.bits().div_ceil(Word::BITS) as usize
    }

    /// The word that holds `point`, and its bit in that word.
    pub(crate) fn locate(self, point: Point) -> (usize, u32) {
        let bit = ((point.y as u32) << self.log_stride) + point.x as u32;
        ((bit / Word::BITS) as usize, bit % Word::BITS)
    }

    fn point(self, word: usize, bit: u32) -> Point {
        let bit = word as u32 * Word::BITS + bit;
        Point::new((bit & (self.stride() - 1)) as i32, (bit >> self.log_stride) as i32)
    }

    /// A word whose every row has the columns `first..end`.
    fn columns(self, first: i32, end: i32) -> Word {
        const FIRST_COLUMN: [Word; 8] = {
            let mut table = [1; 8];
            let mut log = 0;
            while log < 7 {
                table[log] = Word::MAX / ((1 << (1 << log)) - 1);
                log += 1;
            }
            table
        };
        let clamped = |x: i32| low_bits(x.clamp(0, self.size.width()) as u32);
        (clamped(end) & !clamped(first)) * FIRST_COLUMN[self.log_stride as usize]
    }

    /// The bits of the last word that lie in a row.
    fn tail(self) -> Word {
        low_bits((self.bits() - 1) % Word::BITS + 1)
    }
}

fn low_bits(count: u32) -> Word {
    Word::MAX.unbounded_shr(Word::BITS - count)
}

/// A set of cells within a size. Set operators need masks of one size.
#[derive(PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    words: SmallVec<[Word; INLINE_WORDS]>,
}

impl Clone for Mask {
    /// `SmallVec` clones element by element; this copies in one go.
    fn clone(&self) -> Self {
        Self::from_words(self.size, &self.words)
    }
}

impl Mask {
    /// No cell.
    pub fn empty(size: Size) -> Self {
        Self { size, words: smallvec![0; Layout::of(size).words()] }
    }

    /// Every cell.
    pub fn full(size: Size) -> Self {
        let layout = Layout::of(size);
        let mut words: SmallVec<_> = smallvec![layout.columns(0, size.width()); layout.words()];
        words[layout.words() - 1] &= layout.tail();
        Self { size, words }
    }

    /// The cells of `rect` that lie within `size`.
    pub fn rect(size: Size, rect: Rect) -> Self {
        let layout = Layout::of(size);
        let columns = layout.columns(rect.origin.x, rect.last().x + 1);
        let bit_of = |y: i32| y.clamp(0, size.height()) << layout.log_stride;
        let (first, end) = (bit_of(rect.origin.y), bit_of(rect.last().y + 1));
        let mut mask = Self::empty(size);
        for (index, word) in mask.words.iter_mut().enumerate() {
            let below = |bit: i32| low_bits((bit - index as i32 * 128).clamp(0, 128) as u32);
            *word = columns & below(end) & !below(first);
        }
        mask
    }

    /// Those of `points` that lie within `size`.
    pub fn from_points(size: Size, points: impl IntoIterator<Item = Point>) -> Self {
        let mut mask = Self::empty(size);
        points.into_iter().for_each(|point| mask.insert(point));
        mask
    }

    /// The mask whose [`words`](Self::words) begin `packed`.
    pub fn from_packed(size: Size, packed: impl IntoIterator<Item = Word>) -> Self {
        let mut mask = Self::full(size);
        mask.words.iter_mut().zip(packed).for_each(|(word, cells)| *word &= cells);
        mask
    }

    pub(crate) fn from_words(size: Size, words: &[Word]) -> Self {
        Self { size, words: SmallVec::from_slice(words) }
    }

    /// The packed cells. Masks of one size pack alike, and bits that are no cell are zero.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The size that the cells lie within.
    pub fn size(&self) -> Size {
        self.size
    }

    fn layout(&self) -> Layout {
        Layout::of(self.size)
    }

    /// Whether `point` is in the set.
    pub fn contains(&self, point: Point) -> bool {
        self.size.contains(point) && {
            let (word, bit) = self.layout().locate(point);
            self.words[word] >> bit & 1 == 1
        }
    }

    /// Adds `point`, unless it lies outside the size.
    pub fn insert(&mut self, point: Point) {
        if self.size.contains(point) {
            let (word, bit) = self.layout().locate(point);
            self.words[word] |= 1 << bit;
        }
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The number of cells.
    pub fn count(&self) -> i32 {
        count_cells(&self.words)
    }

    /// Whether the two sets share a cell.
    pub fn meets(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// Whether every cell of `other` is in this set.
    pub fn covers(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).all(|(ours, theirs)| theirs & !ours == 0)
    }

    /// The cells, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        points_of(self.size, &self.words)
    }

    /// The smallest rectangle that holds every cell.
    pub fn bounds(&self) -> Option<Rect> {
        bounds_of(self.size, &self.words)
    }

    /// Row `y`, with column 0 in the lowest bit.
    pub(crate) fn row(&self, y: i32) -> Word {
        let (word, bit) = self.layout().locate(Point::new(0, y));
        self.words[word] >> bit & low_bits(self.size.width() as u32)
    }

    /// The cells moved by `offset`. Those that leave the size are lost.
    pub fn shifted(&self, offset: Point) -> Self {
        let layout = self.layout();
        let mut moved = Self::empty(self.size);
        if !self.size.contains(Point::new(offset.x.abs(), offset.y.abs())) {
            return moved;
        }
        let staying = layout.columns(-offset.x, self.size.width() - offset.x);
        let distance = (offset.y << layout.log_stride) + offset.x;
        let (skip, bits) = (distance.div_euclid(128), distance.rem_euclid(128) as u32);
        let (from, to) = (self.words.as_slice(), moved.words.as_mut_slice());
        let source = |index: i32| from.get(index as usize).map_or(0, |word| word & staying);
        let mut previous = source(-skip - 1);
        for (index, word) in to.iter_mut().enumerate() {
            let current = source(index as i32 - skip);
            *word = current << bits | previous >> 1 >> (Word::BITS - 1 - bits);
            previous = current;
        }
        to[from.len() - 1] &= layout.tail();
        moved
    }

    /// The cells within `window`, counted from its top left cell.
    pub fn window(&self, window: Rect) -> Self {
        if window.size == self.size {
            return self.shifted(-window.origin);
        }
        let (layout, Point { x, y: top }) = (Layout::of(window.size), window.origin);
        let width = low_bits(window.size.width() as u32);
        let mut cut = Self::empty(window.size);
        for y in top.max(0)..(top + window.size.height()).min(self.size.height()) {
            let row = self.row(y).unbounded_shr(x.max(0) as u32).unbounded_shl((-x).max(0) as u32);
            let (word, bit) = layout.locate(Point::new(0, y - top));
            cut.words[word] |= (row & width) << bit;
        }
        cut
    }
}

#[multiversion::multiversion(targets("x86_64+popcnt"))]
pub(crate) fn count_cells(words: &[Word]) -> i32 {
    words.iter().map(|word| word.count_ones() as i32).sum()
}

pub(crate) fn points_of(size: Size, words: &[Word]) -> impl Iterator<Item = Point> + '_ {
    let layout = Layout::of(size);
    let (mut index, mut left) = (0, words[0]);
    std::iter::from_fn(move || {
        while left == 0 {
            index += 1;
            left = *words.get(index)?;
        }
        let bit = left.trailing_zeros();
        left &= left - 1;
        Some(layout.point(index, bit))
    })
}

pub(crate) fn bounds_of(size: Size, words: &[Word]) -> Option<Rect> {
    let layout = Layout::of(size);
    let first = words.iter().position(|&word| word != 0)?;
    let last = words.iter().rposition(|&word| word != 0)?;
    let mut columns = words.iter().fold(0, |all, word| all | word);
    for log in layout.log_stride..Word::BITS.ilog2() {
        columns |= columns >> (1 << log);
    }
    columns &= low_bits(layout.stride());
    Rect::spanning(
        Point::new(
            columns.trailing_zeros() as i32,
            layout.point(first, words[first].trailing_zeros()).y,
        ),
        Point::new(columns.ilog2() as i32, layout.point(last, words[last].ilog2()).y),
    )
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl $assign<&Mask> for Mask {
            fn $assign_method(&mut self, other: &Mask) {
                debug_assert_eq!(self.size, other.size);
                for (ours, &theirs) in self.words.iter_mut().zip(&other.words) {
                    *ours = $combine(*ours, theirs);
                }
            }
        }

        impl $operator<&Mask> for Mask {
            type Output = Mask;
            fn $method(mut self, other: &Mask) -> Mask {
                self.$assign_method(other);
                self
            }
        }

        impl $operator<&Mask> for &Mask {
            type Output = Mask;
            fn $method(self, other: &Mask) -> Mask {
                self.clone().$method(other)
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, Word::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, Word::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, Word::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, |ours: Word, theirs: Word| ours & !theirs);

impl Not for &Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        Mask::full(self.size) - self
    }
}

impl Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        !&self
    }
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
