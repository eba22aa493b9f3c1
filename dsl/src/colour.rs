//! The ten colours, and sets of them.

/// One of ARC's ten colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// How many colours there are.
    pub const COUNT: usize = 10;
    /// Colour 0.
    pub const BLACK: Self = Self(0);
    /// Colour 1.
    pub const BLUE: Self = Self(1);
    /// The names that programs use, by digit.
    pub const NAMES: [&str; Self::COUNT] =
        ["black", "blue", "red", "green", "yellow", "grey", "magenta", "orange", "azure", "maroon"];

    /// The colour that task files write as `digit`.
    pub fn new(digit: u8) -> Option<Self> {
        (usize::from(digit) < Self::COUNT).then_some(Self(digit))
    }

    /// Every colour, by digit.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The colour with most of `votes`; none if there is a tie.
    pub fn majority(votes: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut counts = [0_u32; Self::COUNT];
        votes.into_iter().for_each(|vote| counts[vote.index()] += 1);
        let most = counts.into_iter().max()?;
        let mut winners = Self::all().filter(|colour| counts[colour.index()] == most);
        winners.next().filter(|_| winners.next().is_none())
    }

    /// The digit that task files use.
    pub fn digit(self) -> u8 {
        self.0
    }

    /// The digit, as an index into a table of colours.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The name that programs use.
    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette(u16);

impl Palette {
    /// This set with `colour` in it.
    pub fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour.0)
    }

    /// Whether `colour` is in the set.
    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.0 & 1 == 1
    }

    /// How many colours are in the set.
    #[inline]
    pub fn len(self) -> usize {
        // The instruction that counts bits is not on every processor, and this is asked all the time.
        static COUNTS: [u8; 1 << Colour::COUNT] = {
            let mut table = [0; _];
            let mut set = 0;
            while set < table.len() {
                table[set] = set.count_ones() as u8;
                set += 1;
            }
            table
        };
        COUNTS[usize::from(self.0) % COUNTS.len()].into()
    }

    /// Whether the set has no colour.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, by digit.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let digit = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(Colour(digit as u8))
        })
    }

    /// How many colours of the set come before `colour`.
    #[inline]
    pub(crate) fn rank(self, colour: Colour) -> usize {
        Self(self.0 & ((1 << colour.0) - 1)).len()
    }
}

impl FromIterator<Colour> for Palette {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::with)
    }
}

impl std::ops::BitOr for Palette {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Palette {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for Palette {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
