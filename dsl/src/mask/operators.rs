//! The set operators. They pass over all the inline words, used or not, which takes no branch.

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{Mask, Word};
use crate::geometry::Size;

impl Mask {
    /// Whether `combine` gives a cell for some pair of words. It must give none for two empty ones.
    #[inline(always)]
    fn any_word(&self, other: &Self, combine: impl Fn(Word, Word) -> Word) -> bool {
        let any = |ours: &[Word], theirs: &[Word]| {
            ours.iter().zip(theirs).fold(0, |all, (&ours, &theirs)| all | combine(ours, theirs))
        };
        match &self.spilled {
            None => any(&self.inline, &other.inline) != 0,
            Some(ours) => any(ours, other.words()) != 0,
        }
    }

    /// The cells that `cells_of` gives for any of `items`.
    #[inline]
    pub fn union<T>(
        size: Size,
        items: impl IntoIterator<Item = T>,
        mut cells_of: impl FnMut(T) -> Self,
    ) -> Self {
        let mut all = Self::empty(size);
        items.into_iter().for_each(|item| all |= &cells_of(item));
        all
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.meets(self)
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.any_word(other, Word::bitand)
    }

    /// Whether every cell of `other` is in this set.
    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        !other.any_word(self, without)
    }
}

fn without(ours: Word, theirs: Word) -> Word {
    ours & !theirs
}

/// Kept out of line, so that the operators stay small enough to be inlined.
#[inline(never)]
fn combined(ours: &[Word], theirs: &Mask, combine: impl Fn(Word, Word) -> Word) -> Box<[Word]> {
    ours.iter().zip(theirs.words()).map(|(&ours, &theirs)| combine(ours, theirs)).collect()
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl $operator<&Mask> for &Mask {
            type Output = Mask;
            #[inline]
            fn $method(self, other: &Mask) -> Mask {
                debug_assert_eq!(self.size, other.size);
                let spilled = self.spilled.as_ref().map(|ours| combined(ours, other, $combine));
                let inline = std::array::from_fn(|at| $combine(self.inline[at], other.inline[at]));
                Mask { inline, spilled, ..*self }
            }
        }

        impl $operator<&Mask> for Mask {
            type Output = Mask;
            #[inline]
            fn $method(self, other: &Mask) -> Mask {
                (&self).$method(other)
            }
        }

        impl $assign<&Mask> for Mask {
            #[inline]
            fn $assign_method(&mut self, other: &Mask) {
                debug_assert_eq!(self.size, other.size);
                let assign = |ours: &mut [Word], theirs: &[Word]| {
                    ours.iter_mut().zip(theirs).for_each(|(it, &with)| *it = $combine(*it, with));
                };
                match &mut self.spilled {
                    None => assign(&mut self.inline, &other.inline),
                    Some(ours) => assign(ours, other.words()),
                }
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, Word::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, Word::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, Word::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, without);

impl Not for &Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        let words = self.words();
        Mask::clipped(self.size, |index| !words[index])
    }
}

impl Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        !&self
    }
}
