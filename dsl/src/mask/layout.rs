//! Where the cells of a mask lie in its words, and the kernels that only read such words.
//!
//! Each row takes a power-of-two number of bits, so no row straddles two words and one constant
//! selects a column in every word. Padding bits stay zero, so equal masks hash equally.

use std::ops::Range;

use crate::geometry::{MAX_SIDE, Point, Rect, Size};

/// The unit of storage: wide enough for the widest row.
pub type Word = u128;

/// The words of the largest mask, with no cell.
pub(crate) static NO_CELLS: [Word; MAX_SIDE as usize] = [0; MAX_SIDE as usize];

/// The packing of one size of mask.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    size: Size,
    log_stride: u32,
}

impl Layout {
    #[inline]
    pub(crate) fn of(size: Size) -> Self {
        Self { size, log_stride: (2 * size.width() as u32 - 1).ilog2() % 8 }
    }

    /// The bits from one row to the next.
    #[inline]
    pub(super) fn stride(self) -> u32 {
        1 << self.log_stride
    }

    #[inline]
    fn bits(self) -> u32 {
        (self.size.height() as u32) << self.log_stride
    }

    #[inline]
    pub(crate) fn words(self) -> usize {
        self.bits().div_ceil(Word::BITS) as usize
    }

    /// The word that holds `point`, and its bit in that word.
    #[inline]
    pub(crate) fn locate(self, point: Point) -> (usize, u32) {
        let bit = ((point.y as u32) << self.log_stride) + point.x as u32;
        ((bit / Word::BITS) as usize, bit % Word::BITS)
    }

    #[inline]
    fn point(self, word: usize, bit: u32) -> Point {
        let bit = word as u32 * Word::BITS + bit;
        Point::new((bit & (self.stride() - 1)) as i32, (bit >> self.log_stride) as i32)
    }

    /// The rows that word `index` holds.
    #[inline]
    pub(crate) fn rows_in(self, index: usize) -> Range<i32> {
        self.point(index, 0).y..self.point(index + 1, 0).y.min(self.size.height())
    }

    /// A word whose every row is `row`.
    #[inline]
    pub(super) fn in_every_row(self, row: Word) -> Word {
        const FIRST_COLUMN: [Word; 8] = {
            let mut table = [1; 8];
            let mut log = 0;
            while log < 7 {
                table[log] = Word::MAX / ((1 << (1 << log)) - 1);
                log += 1;
            }
            table
        };
        row * FIRST_COLUMN[self.log_stride as usize]
    }

    /// A word whose every row has the columns `first..end`.
    #[inline]
    pub(super) fn columns(self, first: i32, end: i32) -> Word {
        let before = |x: i32| low_bits(x.min(self.size.width()));
        self.in_every_row(before(end) & !before(first))
    }

    /// The bits of word `index` that lie above row `y`.
    #[inline]
    pub(super) fn above(self, y: i32, index: usize) -> Word {
        low_bits((y.clamp(0, self.size.height()) << self.log_stride) - index as i32 * 128)
    }

    /// The bits of word `index` that lie in a row.
    #[inline]
    pub(super) fn used(self, index: usize) -> Word {
        low_bits(self.bits() as i32 - index as i32 * 128)
    }

    /// Row `y` of `words`, with column 0 in the lowest bit.
    #[inline]
    pub(crate) fn row(self, words: &[Word], y: i32) -> Word {
        let (word, bit) = self.locate(Point::new(0, y));
        words[word] >> bit & low_bits(self.size.width())
    }

    /// The columns in which some row of `word` has a cell.
    #[inline]
    pub(super) fn columns_of(self, mut word: Word) -> Word {
        for log in (0..Word::BITS.ilog2()).rev() {
            if log >= self.log_stride {
                word |= word >> (1 << log);
            }
        }
        word & low_bits(self.size.width())
    }

    /// The cells of `words`, in reading order.
    #[inline]
    pub(crate) fn points(self, words: &[Word]) -> impl Iterator<Item = Point> + '_ {
        let (mut index, mut left) = (0, words[0]);
        std::iter::from_fn(move || {
            while left == 0 {
                index += 1;
                left = *words.get(index)?;
            }
            let bit = left.trailing_zeros();
            left &= left - 1;
            Some(self.point(index, bit))
        })
    }

    /// The smallest rectangle that holds every cell of `words`.
    pub(crate) fn bounds(self, words: &[Word]) -> Option<Rect> {
        let (mut all, mut filled_words, mut bit): (Word, u128, u128) = (0, 0, 1);
        for &word in words {
            all |= word;
            filled_words |= if word == 0 { 0 } else { bit };
            bit <<= 1;
        }
        let (first, last) = (filled_words.trailing_zeros(), filled_words.checked_ilog2()?);
        let (first, last, columns) = (first as usize, last as usize, self.columns_of(all));
        let top = self.point(first, words[first].trailing_zeros()).y;
        let bottom = self.point(last, words[last].ilog2()).y;
        Rect::spanning(
            Point::new(columns.trailing_zeros() as i32, top),
            Point::new(columns.ilog2() as i32, bottom),
        )
    }

    /// The move of every cell by `offset`.
    #[inline]
    pub(super) fn shift(self, offset: Point) -> Shift {
        let [x, y] = [offset.x, offset.y].map(|far| far.clamp(-MAX_SIDE, MAX_SIDE));
        let arriving = self.columns(x, self.size.width() + x);
        Shift { distance: (y << self.log_stride) + x, arriving }
    }
}

/// A move of packed cells, which gives any word of its result without the others.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// In bits, toward the last cell.
    pub distance: i32,
    /// The columns that a cell can arrive in without having left its row.
    pub arriving: Word,
}

impl Shift {
    /// Word `index` of the moved `words`. The last word may have cells past the last row.
    #[inline(always)]
    pub(super) fn word(self, words: &[Word], index: usize) -> Word {
        let halves = |back: i32| {
            let source = index as i32 - self.distance.div_euclid(128) - back;
            words.get(source as usize).map_or((0, 0), |&word| ((word >> 64) as u64, word as u64))
        };
        // Processors shift a pair of halves in one instruction, and a whole word in several.
        let ((top, upper), (lower, bottom)) = (halves(0), halves(1));
        let [high, middle, low] =
            if self.distance & 64 == 0 { [top, upper, lower] } else { [upper, lower, bottom] };
        let half = |high: u64, low: u64| {
            (Word::from(high) << 64 | Word::from(low)) << (self.distance & 63) >> 64
        };
        (half(high, middle) << 64 | half(middle, low)) & self.arriving
    }
}

/// A word with its lowest `count` bits set: none below zero, and all past its width.
#[inline]
pub(super) fn low_bits(count: i32) -> Word {
    static LOW_BITS: [Word; 129] = {
        let mut table = [Word::MAX; 129];
        let mut count = 0;
        while count < 128 {
            table[count] = (1 << count) - 1;
            count += 1;
        }
        table
    };
    LOW_BITS[count.clamp(0, 128) as usize]
}

#[multiversion::multiversion(targets("x86_64+popcnt"))]
pub(crate) fn count_cells(words: &[Word]) -> i32 {
    words.iter().map(|word| word.count_ones() as i32).sum()
}
