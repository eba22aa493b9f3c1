//! Judges a prediction by what all the training outputs have in common.

use arc_dsl::{Colour, Grid};

use super::traits::{self, Specimen};
use crate::prior::Bits;
use crate::task::{OFFICIAL_SIDE, Task};

/// What the charges are multiplied by with very many pairs. Each pair brings half of what is missing.
const FULL_EVIDENCE: f32 = 1.6;

/// The most pairs that are looked at.
const MOST_PAIRS: usize = 12;

fn commonest(grid: &Grid) -> Colour {
    grid.commonest().unwrap_or_default()
}

/// What a task's training pairs all share.
pub struct Habits {
    /// For each property, the value that the pairs share, if they do.
    shared: Vec<Option<u64>>,
    /// What the charges are multiplied by.
    evidence: f32,
    longest_side: i32,
    /// The commonest colour of every training input, if they agree.
    background: Option<Colour>,
}

impl Habits {
    pub fn of(task: &Task) -> Self {
        let evidence = FULL_EVIDENCE * (1.0 - 0.5_f32.powi(task.train.len() as i32));
        let pairs = task.train.iter().take(MOST_PAIRS);
        let specimens: Vec<_> =
            pairs.map(|it| Specimen::new(&it.input, &it.output, commonest(&it.input))).collect();
        let shared = traits::known(&specimens).map(|(property, _)| {
            let mut codes = specimens.iter().map(property);
            let first = codes.next()?;
            first.filter(|_| codes.all(|other| other == first))
        });
        let mut grids =
            task.train.iter().flat_map(|pair| [&pair.input, &pair.output]).chain(&task.tests);
        let official = grids.all(|grid| grid.size().longer_side() <= OFFICIAL_SIDE);
        let mut backgrounds = task.train.iter().map(|pair| commonest(&pair.input));
        Self {
            shared: shared.collect(),
            evidence,
            background: backgrounds.next().filter(|&first| backgrounds.all(|it| it == first)),
            longest_side: if official { OFFICIAL_SIDE } else { arc_dsl::MAX_SIDE },
        }
    }

    /// Whether `answer` is small enough to be one.
    pub fn allows(&self, answer: &Grid) -> bool {
        answer.size().longer_side() <= self.longest_side
    }

    /// The length charged to `answer` for being unlike the training outputs. A crowded input may
    /// have the usual background without its being the commonest colour, so the kinder reading counts.
    pub fn oddity(&self, input: &Grid, answer: &Grid) -> Bits {
        let own = commonest(input);
        let usual = self.background.filter(|&it| it != own && input.palette().contains(it));
        let readings = usual.into_iter().chain([own]).map(|it| Specimen::new(input, answer, it));
        readings.map(|it| self.charge(&it)).fold(Bits::INFINITY, Bits::min)
    }

    fn charge(&self, specimen: &Specimen<'_>) -> Bits {
        let properties = traits::known(std::slice::from_ref(specimen)).zip(&self.shared);
        let broken = properties
            .filter(|((property, _), shared)| shared.is_some() && property(specimen) != **shared);
        self.evidence * broken.map(|((_, bits), _)| bits).sum::<Bits>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::Pair;

    #[test]
    fn an_answer_pays_for_drawing_unlike_the_examples() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let pairs = [("100000/000000", "122000/000000"), ("000000/001000", "000000/001220")];
        let train = pairs.map(|(input, output)| Pair { input: grid(input), output: grid(output) });
        let input = grid("010000/000000");
        let habits = Habits::of(&Task { train: train.into(), tests: vec![input.clone()] });
        assert_eq!(habits.oddity(&input, &grid("012200/000000")), 0.0);
        assert!(habits.oddity(&input, &grid("012000/000002")) > 10.0);
    }

    #[test]
    fn patches_are_not_judged_by_a_sample_of_them() {
        // Each row has a speck of one colour and a bar of another, and the output swaps them.
        let striped = |rows: usize, row: &str| {
            vec![format!("{row}/000000"); rows].join("/").parse::<Grid>().unwrap()
        };
        let pair = |rows| Pair { input: striped(rows, "110200"), output: striped(rows, "220100") };
        let habits = Habits::of(&Task { train: vec![pair(2), pair(3)], tests: Vec::new() });
        let Pair { input, output } = pair(64);
        assert_eq!(habits.oddity(&input, &output), 0.0);
    }
}
