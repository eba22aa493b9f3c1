//! The verbs that move through a mask: growing, flooding, rays, and what is built from them.

use std::ops::Range;

use super::{Mask, Word, low_bits};
use crate::geometry::{Directions, MAX_SIDE, Point, Rect, Size};

impl Mask {
    /// Folds `combine` over the cells, and the cells moved one step in each of `directions`.
    #[inline]
    fn with_steps(&self, directions: Directions, combine: impl Fn(Word, Word) -> Word) -> Self {
        let (layout, words, width) = (self.layout(), self.words(), self.size.width());
        let (up, down) = (layout.shift(Point::new(0, -1)), layout.shift(Point::new(0, 1)));
        let (has_left, has_right) = (layout.columns(1, width), layout.columns(0, width - 1));
        Self::clipped(self.size, |index| {
            let rows = [up.word(words, index), words[index], down.word(words, index)];
            let moved = |step: Point| match (step.x, rows[(step.y + 1) as usize]) {
                (-1, row) => (row & has_left) >> 1,
                (1, row) => (row & has_right) << 1,
                (_, row) => row,
            };
            directions.steps().map(moved).fold(words[index], &combine)
        })
    }

    /// The cells, and their neighbours one step in any of `directions`.
    pub fn grown(&self, directions: Directions) -> Self {
        self.with_steps(directions, |all, moved| all | moved)
    }

    /// The cells whose neighbour in each of `directions` is in the set too.
    pub fn eroded(&self, directions: Directions) -> Self {
        self.with_steps(directions.rotated(2), |core, moved| core & moved)
    }

    /// The cells of `open` reached from the set by repeating `step` without leaving `open`.
    pub fn ray(&self, step: Point, open: &Self) -> Self {
        let (shift, open) = (self.layout().shift(step), open.words());
        let forward = shift.distance > 0;
        let moved = |word: Word, bits: u32| if forward { word << bits } else { word >> bits };
        let (mut sources, mut ray) = (self.clone(), Self::empty(self.size));
        let (sources, words) = (sources.words_mut(), ray.words_mut());
        // Taking the words in the ray's own order needs only one pass.
        for count in 0..words.len() {
            let index = if forward { count } else { words.len() - 1 - count };
            let mut passable = open[index] & shift.arriving;
            let mut reached = shift.word(sources, index) & passable;
            // Each round doubles the distance covered; `passable` is where a whole leap is open.
            let mut leap = shift.distance.unsigned_abs();
            while leap < Word::BITS && moved(reached, leap) & passable & !reached != 0 {
                reached |= moved(reached, leap) & passable;
                passable &= moved(passable, leap);
                leap *= 2;
            }
            sources[index] |= reached;
            words[index] = reached;
        }
        ray
    }

    /// The rays along every one of `directions`.
    pub fn rays(&self, directions: Directions, open: &Self) -> Self {
        Self::union(self.size, directions.steps(), |step| self.ray(step, open))
    }

    /// The cells that those rays cross, and the first cell past the end of each.
    pub fn impacts(&self, directions: Directions, open: &Self) -> Self {
        let met = |step: Point| (self.ray(step, open) | self).shifted(step);
        Self::union(self.size, directions.steps(), met)
    }

    /// The offset that brings these cells most into contact with `other`, without overlapping it
    /// or leaving the size. Among equals, it is the one that leaves the smallest bounding box.
    pub fn snuggest(&self, other: &Self) -> Option<Point> {
        let (corner, open) = (self.points().next()?, !other);
        let (mut places, around) = (open.clone(), other.grown(Directions::STRAIGHT));
        for at in self.points() {
            places &= &open.shifted(corner - at);
            if places.is_empty() {
                return None;
            }
        }
        let touches = Self::union(self.size, self.points(), |at| around.shifted(corner - at));
        let sides =
            Directions::STRAIGHT.steps().flat_map(|step| self.points().map(move |at| at + step));
        let sides: Vec<_> = sides.filter(|&at| !self.contains(at)).collect();
        let contact =
            |offset: Point| sides.iter().filter(|&&at| other.contains(at + offset)).count();
        let offsets: Vec<_> = (places & &touches)
            .points()
            .map(|at| at - corner)
            .map(|it| (contact(it), it))
            .collect();
        let most = offsets.iter().map(|offset| offset.0).max()?;
        let extent =
            |offset: Point| (self.shifted(offset) | other).bounds().map(|it| it.size.area());
        offsets
            .into_iter()
            .filter(|it| it.0 == most)
            .map(|it| it.1)
            .min_by_key(|&it| (extent(it), it.dot(it)))
    }

    /// The cells of `open` connected to a cell that is in both sets.
    pub fn flooded(&self, open: &Self, diagonally: bool) -> Self {
        let mut flood = self & open;
        flood.flood(open, diagonally, 0..open.words().len());
        flood
    }

    /// Spreads the cells, which all lie in `open` and in the words `wet`, through `open`.
    /// No cell of `open` comes before those words.
    fn flood(&mut self, open: &Self, diagonally: bool, mut wet: Range<usize>) {
        let layout = self.layout();
        let (stride, width) = (layout.stride(), self.size.width());
        let (has_left, has_right) = (layout.columns(1, width), layout.columns(0, width - 1));
        let widened = |word: Word| word | (word & has_left) >> 1 | (word & has_right) << 1;
        let crossing = |word: Word| if diagonally { widened(word) } else { word };

        let (words, open) = (self.words_mut(), open.words());
        let mut index = wet.start;
        // Fill each word, and step back whenever that may have opened the word before it.
        while index < words.len() && index <= wet.end {
            let above = index.checked_sub(1).map_or(0, |at| words[at] >> (Word::BITS - stride));
            let below = words.get(index + 1).map_or(0, |word| word << (Word::BITS - stride));
            let mut filled = (words[index] | crossing(above | below)) & open[index];
            while filled != 0 {
                let rows = crossing(filled);
                let next =
                    widened(filled) | rows.unbounded_shl(stride) | rows.unbounded_shr(stride);
                if next & open[index] == filled {
                    break;
                }
                filled = next & open[index];
            }
            let gained = std::mem::replace(&mut words[index], filled) ^ filled;
            if filled != 0 {
                wet.end = wet.end.max(index + 1);
            }
            let opens_upward = index > wet.start
                && crossing(gained << (Word::BITS - stride)) & open[index - 1] & !words[index - 1]
                    != 0;
            index = if opens_upward { index - 1 } else { index + 1 };
        }
    }

    /// The connected pieces, in the reading order of their first cells.
    pub fn pieces(&self, diagonally: bool) -> impl Iterator<Item = Self> + use<> {
        let mut left = self.clone();
        std::iter::from_fn(move || {
            let first = left.words().iter().position(|&word| word != 0)?;
            let cell = 1 << left.words()[first].trailing_zeros();
            let mut piece = Self::from_word_fn(left.size, |at| if at == first { cell } else { 0 });
            piece.flood(&left, diagonally, first..first + 1);
            left -= &piece;
            Some(piece)
        })
    }

    /// The outermost cells of `size`.
    pub fn border(size: Size) -> Self {
        let inner = size.at(Point::ZERO).grown(-1);
        inner.map_or_else(|| Self::full(size), |inner| !Self::rect(size, inner))
    }

    /// The cells outside the set that cannot reach the border by straight steps.
    pub fn holes(&self) -> Self {
        let gaps = !self;
        let outside = Self::border(self.size).flooded(&gaps, false);
        gaps - &outside
    }

    /// Every cell of the bounding box.
    pub fn boxed(&self) -> Self {
        self.bounds().map_or_else(|| self.clone(), |bounds| Self::rect(self.size, bounds))
    }

    /// The cells that lie in a line of at least `length` cells along `step`.
    pub fn runs(&self, step: Point, length: i32) -> Self {
        self.run_starts(step, length).smeared(step, length)
    }

    /// The cells that lie in a solid block of `size`.
    pub fn blocks(&self, size: Size) -> Self {
        let (across, down) = (Point::new(1, 0), Point::new(0, 1));
        let corners = self.run_starts(across, size.width()).run_starts(down, size.height());
        corners.smeared(across, size.width()).smeared(down, size.height())
    }

    fn run_starts(&self, step: Point, length: i32) -> Self {
        let mut starts = self.clone();
        doublings(length).for_each(|leap| starts &= &starts.shifted(-step * leap));
        starts
    }

    fn smeared(mut self, step: Point, length: i32) -> Self {
        if !self.is_empty() {
            doublings(length).for_each(|leap| self |= &self.shifted(step * leap));
        }
        self
    }

    /// The rows (or the columns) that are wholly in the set.
    pub fn whole_lines(&self, rows: bool) -> Self {
        let (layout, words, width) = (self.layout(), self.words(), self.size.width());
        if rows {
            // One added to a row carries into its last column only if no cell before that is missing.
            let (first, last) = (layout.columns(0, 1), layout.columns(width - 1, width));
            let ends = |word: Word| ((word & !last) + first) & word & last;
            Self::from_word_fn(self.size, |at| (ends(words[at]) >> (width - 1)) * low_bits(width))
        } else {
            let gaps = (0..words.len()).fold(0, |gaps, at| gaps | layout.used(at) & !words[at]);
            let broken = layout.in_every_row(layout.columns_of(gaps));
            Self::clipped(self.size, |_| !broken)
        }
    }

    /// The solid rectangle of most cells whose sides are at least `thickness`; the first of equals.
    pub fn largest_block(&self, thickness: i32) -> Option<Rect> {
        let bounds = self.bounds()?;
        let (mut best, mut best_area) = (None, 0);
        for top in bounds.origin.y..=bounds.last().y {
            let mut columns = Word::MAX;
            for bottom in top..=bounds.last().y {
                columns &= self.row(bottom);
                let (left, width) = longest_run(columns);
                let height = bottom - top + 1;
                if width < thickness.max(1) || width * (bounds.last().y - top + 1) <= best_area {
                    break;
                }
                if height >= thickness && width * height > best_area {
                    best_area = width * height;
                    best = Size::new(width, height).map(|size| size.at(Point::new(left, top)));
                }
            }
        }
        best
    }

    /// The cells that lie furthest along `step`.
    pub fn furthest(&self, step: Point) -> Self {
        let reach = self.points().map(|point| point.dot(step)).max();
        Self::from_points(self.size, self.points().filter(|point| Some(point.dot(step)) == reach))
    }

    /// The step toward `target`: the straight one that meets it soonest, or else toward its box.
    pub fn heading_to(&self, target: &Self) -> Option<Point> {
        let gap = self.bounds()?.gap_to(target.bounds()?);
        if gap != Point::ZERO {
            return Some(gap.signum());
        }
        let reach = 1..self.size.longer_side();
        let mut tries =
            reach.flat_map(|far| Directions::STRAIGHT.steps().map(move |step| step * far));
        tries.find(|&offset| self.shifted(offset).meets(target)).map(Point::signum)
    }

    /// For each count from 0 to 8, the cells with at least that many neighbours in the set.
    pub fn crowding(&self, directions: Directions) -> [Self; 9] {
        let mut at_least = std::array::from_fn(|_| Self::empty(self.size));
        at_least[0] = Self::full(self.size);
        for (seen, step) in directions.steps().enumerate() {
            let neighboured = self.shifted(-step);
            for count in (0..=seen).rev() {
                let one_more = &at_least[count] & &neighboured;
                at_least[count + 1] |= &one_more;
            }
        }
        at_least
    }

    /// The cells of `open` first reached after one step in any of `directions`, then two, and on.
    pub fn waves(&self, directions: Directions, open: &Self) -> impl Iterator<Item = Self> + use<> {
        let (mut front, mut unreached) = (self.clone(), open - self);
        std::iter::from_fn(move || {
            front = front.grown(directions) & &unreached;
            unreached -= &front;
            (!front.is_empty()).then(|| front.clone())
        })
    }
}

/// The leaps that extend a span of one cell to `length` cells, doubling while they can.
fn doublings(length: i32) -> impl Iterator<Item = i32> {
    let (mut span, length) = (1, length.min(MAX_SIDE + 1));
    std::iter::from_fn(move || {
        let leap = span.min(length - span);
        span += leap;
        (leap > 0).then_some(leap)
    })
}

/// The start and length of the first of the longest runs of set bits.
fn longest_run(mut bits: Word) -> (i32, i32) {
    let mut longest = (0, 0);
    while bits != 0 {
        let start = bits.trailing_zeros();
        let length = (bits >> start).trailing_ones();
        if length as i32 > longest.1 {
            longest = (start as i32, length as i32);
        }
        bits &= Word::MAX.unbounded_shl(start + length);
    }
    longest
}
