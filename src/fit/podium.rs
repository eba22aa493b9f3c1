//! Keeps the best few of many things, without sorting them all.

use smallvec::SmallVec;

/// The entries of highest merit so far; the earlier wins a tie.
pub struct Podium<T> {
    places: usize,
    entries: SmallVec<[(f32, T); 8]>,
    bar: f32,
}

impl<T> Podium<T> {
    pub fn new(places: usize) -> Self {
        let bar = if places == 0 { f32::INFINITY } else { f32::NEG_INFINITY };
        Self { places, entries: SmallVec::new(), bar }
    }

    /// The merit that an entry must beat.
    pub fn bar(&self) -> f32 {
        self.bar
    }

    #[inline]
    pub fn offer(&mut self, merit: f32, entry: impl FnOnce() -> T) {
        if merit > self.bar {
            let place = self.entries.partition_point(|other| other.0 >= merit);
            self.entries.insert(place, (merit, entry()));
            self.entries.truncate(self.places);
            self.bar = self.entries.get(self.places - 1).map_or(self.bar, |last| last.0);
        }
    }

    pub fn winners(self) -> impl Iterator<Item = T> {
        self.entries.into_iter().map(|(_, entry)| entry)
    }
}
