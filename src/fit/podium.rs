//! Keeps the best few of many things, without sorting them all.

/// The entries of highest merit so far; the earlier wins a tie.
pub struct Podium<T> {
    places: usize,
    entries: Vec<(f32, T)>,
    /// The merit to beat, once every place is taken.
    bar: Option<f32>,
}

impl<T> Podium<T> {
    pub fn new(places: usize) -> Self {
        Self { places, entries: Vec::with_capacity(places + 1), bar: None }
    }

    #[inline]
    pub fn offer(&mut self, merit: f32, entry: impl FnOnce() -> T) {
        if self.bar.is_none_or(|bar| merit > bar) {
            let place = self.entries.partition_point(|other| other.0 >= merit);
            self.entries.insert(place, (merit, entry()));
            self.entries.truncate(self.places);
            self.bar = self.entries.get(self.places - 1).map(|last| last.0);
        }
    }

    pub fn winners(self) -> impl Iterator<Item = T> {
        self.entries.into_iter().map(|(_, entry)| entry)
    }
}
