//! A set of signs, by their indexes.

const WORD: usize = u64::BITS as usize;

/// The signs that a tree and its goal show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Signs([u64; 5]);

impl Signs {
    /// How many different signs there is room for.
    pub const ROOM: usize = 5 * WORD;

    /// The index of each, from the lowest.
    pub fn indexes(self) -> impl Iterator<Item = usize> + Clone {
        self.0.into_iter().zip((0..).step_by(WORD)).flat_map(|(word, first)| {
            let rest = |word: &u64| Some(word & (word - 1)).filter(|&rest| rest != 0);
            let words = std::iter::successors((word != 0).then_some(word), rest);
            words.map(move |word| first + word.trailing_zeros() as usize)
        })
    }

    /// These and `indexes`.
    pub fn with(mut self, indexes: impl IntoIterator<Item = usize>) -> Self {
        indexes.into_iter().for_each(|index| self.0[index / WORD] |= 1 << (index % WORD));
        self
    }

    /// These and those of `other`.
    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// Those that `other` has too.
    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// Those that `other` lacks.
    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
