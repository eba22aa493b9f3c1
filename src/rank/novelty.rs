//! Judges a prediction by how many of its small details no training pair shows.
//!
//! A *detail* is a block of two by two cells, before and after, however it is turned. A right answer
//! is mostly made of the details of the examples, while a wrong one has new ones where it goes wrong.

use arc_dsl::{Colour, Grid, Point};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::prior::Bits;
use crate::task::Pair;

/// A block's corners, clockwise.
const CORNERS: [Point; 4] =
    [Point::new(0, 0), Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)];

/// Each corner's digits before and after, in a byte.
type Detail = u32;

/// How details are told apart.
#[derive(Clone, Copy)]
enum Reading {
    Colours,
    /// By which of their cells are alike, and which are background.
    Likeness,
}

/// Each reading, with the length charged for `e` times as many new details.
const READINGS: [(Reading, Bits); 2] = [(Reading::Colours, 8.5), (Reading::Likeness, 11.0)];

impl Reading {
    /// The one spelling that `detail` shares with all that are read the same.
    fn spelling(self, detail: Detail, background: Colour) -> Detail {
        let mirrorings = [detail, detail.swap_bytes()].into_iter();
        let turns = mirrorings.flat_map(|it| [0, 8, 16, 24].map(|bits| it.rotate_left(bits)));
        let spell = |turned| match self {
            Self::Colours => turned,
            Self::Likeness => renumbered(turned, background),
        };
        turns.map(spell).fold(Detail::MAX, Detail::min)
    }

    fn read(self, details: &FxHashSet<Detail>, background: Colour) -> FxHashSet<Detail> {
        details.iter().map(|&it| self.spelling(it, background)).collect()
    }
}

/// `detail` with 0 for the background, and the other colours numbered as they come.
fn renumbered(detail: Detail, background: Colour) -> Detail {
    let (mut numbers, mut last) = ([None; Colour::COUNT], 0);
    numbers[background.index()] = Some(0);
    (0..Detail::BITS).step_by(4).fold(0, |spelled, shift| {
        let number = numbers[(detail >> shift) as usize & 0xf].get_or_insert_with(|| {
            last += 1;
            last
        });
        spelled | *number << shift
    })
}

/// The different details of `output`. If it has another size than `input`, they have no before.
fn details(input: &Grid, output: &Grid) -> FxHashSet<Detail> {
    let size = output.size();
    let (before, after) =
        (if input.size() == size { input } else { output }.cells(), output.cells());
    let corner = |at| [&before, &after].map(|it| it.get(at).map_or(0, Colour::digit));
    let detail = |origin| CORNERS.map(|it| corner(origin + it)).map(|[old, new]| old << 4 | new);
    let origins = size.points().filter(|&origin| size.contains(origin + Point::new(1, 1)));
    origins.map(detail).map(Detail::from_le_bytes).collect()
}

/// The details of a task's training pairs, under one reading.
struct Vocabulary {
    reading: Reading,
    /// How many pairs show each.
    known: FxHashMap<Detail, u32>,
    bits: Bits,
}

/// The details that a task's training pairs show.
pub struct Details([Vocabulary; READINGS.len()]);

impl Details {
    /// The details of `pairs`, each of which has the background that `background` gives its input.
    pub fn of(pairs: &[Pair], background: impl Fn(&Grid) -> Colour) -> Self {
        let shown: Vec<_> = pairs
            .iter()
            .map(|it| (details(&it.input, &it.output), background(&it.input)))
            .collect();
        Self(READINGS.map(|(reading, bits)| {
            let mut known = FxHashMap::default();
            for detail in shown.iter().flat_map(|(all, background)| reading.read(all, *background))
            {
                *known.entry(detail).or_default() += 1;
            }
            // Where each pair has details that no other has, a test is expected to have its own too.
            let shared: u32 = known.values().filter(|&&pairs| pairs > 1).sum();
            let trust = shared as f32 / known.values().sum::<u32>().max(1) as f32;
            Vocabulary { reading, known, bits: trust * bits }
        }))
    }

    /// The length charged to `answer` for its new details.
    pub fn charge(&self, input: &Grid, answer: &Grid, background: Colour) -> Bits {
        if self.0.iter().all(|it| it.bits == 0.0) {
            return 0.0;
        }
        let shown = details(input, answer);
        let charge = |Vocabulary { reading, known, bits }: &Vocabulary| {
            let all = reading.read(&shown, background);
            bits * (all.iter().filter(|it| !known.contains_key(it)).count() as f32).ln_1p()
        };
        self.0.iter().map(charge).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Grid {
        text.parse().unwrap()
    }

    fn details_of(pairs: [(&str, &str); 2]) -> Details {
        let pairs = pairs.map(|(input, output)| Pair { input: grid(input), output: grid(output) });
        Details::of(&pairs, |_| Colour::BLACK)
    }

    #[test]
    fn turned_details_are_known_and_a_broken_line_is_not() {
        let details = details_of([
            ("000000/010010/000000", "000000/012210/000000"),
            ("0000000/0100010/0000000", "0000000/0122210/0000000"),
        ]);
        let input = grid("000/010/000/000/000/010/000");
        let charge = |answer| details.charge(&input, &grid(answer), Colour::BLACK);
        assert_eq!(charge("000/010/020/020/020/010/000"), 0.0);
        assert!(charge("000/010/020/000/000/010/000") > 10.0);
    }

    #[test]
    fn new_colours_are_free_where_every_pair_has_its_own() {
        let details = details_of([("10/00", "11/11"), ("20/00", "22/22")]);
        let charge = |answer| details.charge(&grid("30/00"), &grid(answer), Colour::BLACK);
        assert_eq!(charge("33/33"), 0.0);
        assert!(charge("33/31") > 5.0);
    }
}
