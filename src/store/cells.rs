//! Sets of cells over all training outputs at once, and the vector kernels that count them.
//! Each kernel is compiled for several instruction sets, and the best is picked at run time.

use arc_dsl::Word;
use multiversion::multiversion;

/// The 64-bit lanes of the widest vector. Sets are padded to whole blocks, so no loop has a tail.
const LANES: usize = 8;

type Block = [u64; LANES];

/// A set of training cells. Sets that are combined must come from one goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(Vec<Block>);

impl CellSet {
    /// The empty set, with room for `words` words of masks.
    pub fn empty(words: usize) -> Self {
        Self(vec![[0; LANES]; (2 * words).div_ceil(LANES)])
    }

    /// Adds the cells of a mask's `words`, which start at word `offset`.
    pub fn insert(&mut self, offset: usize, words: impl IntoIterator<Item = Word>) {
        let (lanes, _) = self.0.as_flattened_mut()[2 * offset..].as_chunks_mut::<2>();
        for ([low, high], word) in lanes.iter_mut().zip(words) {
            *low |= word as u64;
            *high |= (word >> u64::BITS) as u64;
        }
    }

    /// The words from `offset` on, as a mask would pack them.
    pub fn words(&self, offset: usize) -> impl Iterator<Item = Word> + '_ {
        let (lanes, _) = self.0.as_flattened()[2 * offset..].as_chunks::<2>();
        lanes.iter().map(|&[low, high]| Word::from(low) | Word::from(high) << u64::BITS)
    }

    /// The size of the set's storage, as a measure of the work of one pass over it.
    pub fn blocks(&self) -> usize {
        self.0.len()
    }

    /// The number of cells.
    pub fn count(&self) -> u32 {
        self.count_in(self)
    }

    /// The number of cells that are in `other` too.
    pub fn count_in(&self, other: &Self) -> u32 {
        count_common(&self.0, &other.0)
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(|&lane| lane == 0)
    }

    fn combine(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        let lanes = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        lanes.for_each(|(ours, &theirs)| *ours = combine(*ours, theirs));
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut set = self.clone();
        change(&mut set);
        set
    }

    /// Keeps the cells that are in `other` if `inside`, and else those that are not.
    pub fn filter(&mut self, other: &Self, inside: bool) {
        let flip = if inside { 0 } else { u64::MAX };
        self.combine(other, |ours, theirs| ours & (theirs ^ flip));
    }

    /// Takes the cells of `other` in place of its own, in the storage that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// The cells in both sets.
    pub fn and(&self, other: &Self) -> Self {
        self.changed(|set| set.filter(other, true))
    }

    /// The cells in either set.
    pub fn or(&self, other: &Self) -> Self {
        self.changed(|set| set.combine(other, |ours, theirs| ours | theirs))
    }

    /// The cells that are not in `other`.
    pub fn minus(&self, other: &Self) -> Self {
        self.changed(|set| set.filter(other, false))
    }
}

/// What one tree's grids do on the training cells.
#[derive(Clone, Debug)]
pub struct Footprint {
    /// Where it has a cell.
    pub has: CellSet,
    /// Where it has a cell of the output's colour.
    pub right: CellSet,
}

/// How many cells of two sets a third one holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overlap {
    pub good: u32,
    pub bad: u32,
}

/// How many rows of [`CellRows`] are counted together.
const ROWS_A_BAND: usize = 32;

/// One lane of each row of a band.
type Tile = [u64; ROWS_A_BAND];

/// Many sets, laid out so that one pass compares them all with a query. A vector holds the same 64
/// cells of several rows, so the pass skips the cells that the query lacks, and adds nothing across.
#[derive(Default)]
pub struct CellRows {
    /// Band by band, and within a band lane by lane.
    tiles: Vec<Tile>,
    rows: usize,
}

impl CellRows {
    /// Adds a row.
    pub fn push(&mut self, row: &CellSet) {
        let lanes = row.0.as_flattened();
        let first = self.rows / ROWS_A_BAND * lanes.len();
        self.tiles.resize(first + lanes.len(), [0; ROWS_A_BAND]);
        for (tile, &lane) in self.tiles[first..].iter_mut().zip(lanes) {
            tile[self.rows % ROWS_A_BAND] = lane;
        }
        self.rows += 1;
    }

    /// Replaces `overlaps` with each row's overlap with `good` and `bad`.
    pub fn overlaps(&self, good: &CellSet, bad: &CellSet, overlaps: &mut Vec<Overlap>) {
        overlaps.resize(self.rows.next_multiple_of(ROWS_A_BAND), Overlap::default());
        count_overlaps(&self.tiles, good.0.as_flattened(), bad.0.as_flattened(), overlaps);
        overlaps.truncate(self.rows);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
fn count_common(ours: &[Block], theirs: &[Block]) -> u32 {
    let mut counts = [0; LANES];
    for (ours, theirs) in ours.iter().zip(theirs) {
        for lane in 0..LANES {
            counts[lane] += u64::from((ours[lane] & theirs[lane]).count_ones());
        }
    }
    counts.iter().sum::<u64>() as u32
}

#[multiversion(targets("x86_64+avx512f+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
fn count_overlaps(tiles: &[Tile], good: &[u64], bad: &[u64], overlaps: &mut [Overlap]) {
    let (bands, _) = overlaps.as_chunks_mut::<ROWS_A_BAND>();
    for (tiles, overlaps) in tiles.chunks_exact(good.len()).zip(bands) {
        let (mut goods, mut bads) = ([0; ROWS_A_BAND], [0; ROWS_A_BAND]);
        for ((tile, &good), &bad) in tiles.iter().zip(good).zip(bad) {
            add_common(&mut goods, tile, good);
            add_common(&mut bads, tile, bad);
        }
        for row in 0..ROWS_A_BAND {
            overlaps[row] = Overlap { good: goods[row] as u32, bad: bads[row] as u32 };
        }
    }
}

/// Adds to each row's count those of `cells` that it has.
#[inline(always)]
fn add_common(counts: &mut [u64; ROWS_A_BAND], tile: &Tile, cells: u64) {
    if cells != 0 {
        for row in 0..ROWS_A_BAND {
            counts[row] += u64::from((tile[row] & cells).count_ones());
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn a_pass_over_many_rows_counts_as_one_row_at_a_time_does() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let sets = std::iter::repeat_with(|| {
            let mut set = CellSet::empty(9);
            set.insert(0, (0..9).map(|_| rng.random::<Word>() >> rng.random_range(0..Word::BITS)));
            set
        });
        let sets: Vec<_> = sets.take(2 * ROWS_A_BAND + 5).collect();
        let (mut rows, mut overlaps) = (CellRows::default(), Vec::new());
        sets.iter().for_each(|set| rows.push(set));
        rows.overlaps(&sets[0], &sets[1], &mut overlaps);
        let counted = sets.iter().map(|set| (set.count_in(&sets[0]), set.count_in(&sets[1])));
        assert!(overlaps.iter().map(|it| (it.good, it.bad)).eq(counted));
    }
}
