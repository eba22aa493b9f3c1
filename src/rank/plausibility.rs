//! Judges a prediction by what all the training outputs have in common.

use arc_dsl::{Colour, Grid};

use super::novelty::Details;
use super::traits::{self, Specimen};
use crate::prior::Bits;
use crate::task::{OFFICIAL_SIDE, Pair, Task};

/// What the charges are multiplied by with very many pairs. Each pair brings half of what is missing.
const FULL_EVIDENCE: f32 = 1.6;

/// The length charged for an amount of change that strays `e` times as far from the usual one.
const AMOUNT_BITS: Bits = 7.0;

/// The spread of amounts that is expected even of pairs that all have the same.
const LEAST_SPREAD: f32 = 0.15;

fn commonest(grid: &Grid) -> Colour {
    grid.commonest().unwrap_or_default()
}

/// The logarithm of how many cells change for each filled one; nothing if the size does.
fn amount(input: &Grid, output: &Grid, background: Colour) -> f32 {
    if input.size() != output.size() {
        return 0.0;
    }
    let filled = input.size().area() - input.plane(background).count();
    (output.wrong_cells(input) as f32).ln_1p() - (filled as f32).ln_1p()
}

/// The mean of the pairs' amounts of change, and their spread.
fn usual_amount(pairs: &[Pair]) -> (f32, f32) {
    let amounts: Vec<_> =
        pairs.iter().map(|it| amount(&it.input, &it.output, commonest(&it.input))).collect();
    let mean = amounts.iter().sum::<f32>() / pairs.len() as f32;
    let variance = amounts.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / pairs.len() as f32;
    (mean, LEAST_SPREAD + variance.sqrt())
}

/// What a task's training pairs all share.
pub struct Habits {
    /// For each property, the value that the pairs share, if they do.
    shared: Vec<Option<u64>>,
    /// What the charges are multiplied by.
    evidence: f32,
    details: Details,
    usual_amount: (f32, f32),
    longest_side: i32,
    /// The commonest colour of every training input, if they agree.
    background: Option<Colour>,
}

impl Habits {
    /// What `pairs`, which are some of `task`'s, share.
    pub fn of(task: &Task, pairs: &[Pair]) -> Self {
        let evidence = FULL_EVIDENCE * (1.0 - 0.5_f32.powi(pairs.len() as i32));
        let specimens: Vec<_> = pairs
            .iter()
            .map(|it| Specimen::new(&it.input, &it.output, commonest(&it.input)))
            .collect();
        let shared = traits::known(&specimens).map(|(property, _)| {
            let mut codes = specimens.iter().map(property);
            let first = codes.next()?;
            first.filter(|_| codes.all(|other| other == first))
        });
        let mut grids =
            task.train.iter().flat_map(|pair| [&pair.input, &pair.output]).chain(&task.tests);
        let official = grids.all(|grid| grid.size().longer_side() <= OFFICIAL_SIDE);
        let mut backgrounds = pairs.iter().map(|pair| commonest(&pair.input));
        Self {
            shared: shared.collect(),
            evidence,
            // Larger grids have so many rare details that even the right answer would seem odd.
            details: Details::of(if official { pairs } else { &[] }, commonest),
            usual_amount: usual_amount(pairs),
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
        let charge = |background| {
            let (mean, spread) = self.usual_amount;
            let stray = (amount(input, answer, background) - mean).abs() / spread;
            self.charge_for_traits(&Specimen::new(input, answer, background))
                + self.details.charge(input, answer, background)
                + AMOUNT_BITS * stray.ln_1p()
        };
        usual.into_iter().chain([own]).map(charge).fold(Bits::INFINITY, Bits::min)
    }

    fn charge_for_traits(&self, specimen: &Specimen<'_>) -> Bits {
        let properties = traits::known(std::slice::from_ref(specimen)).zip(&self.shared);
        let broken = properties
            .filter(|((property, _), shared)| shared.is_some() && property(specimen) != **shared);
        self.evidence * broken.map(|((_, bits), _)| bits).sum::<Bits>()
    }
}

#[cfg(test)]
mod tests {
    use arc_dsl::Turn;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn habits(train: Vec<Pair>) -> Habits {
        Habits::of(&Task { train: train.clone(), tests: Vec::new() }, &train)
    }

    #[test]
    fn an_answer_pays_for_drawing_unlike_the_examples() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let pairs = [("100000/000000", "122000/000000"), ("000000/001000", "000000/001220")];
        let train = pairs.map(|(input, output)| Pair { input: grid(input), output: grid(output) });
        let input = grid("010000/000000");
        let habits = habits(train.into());
        assert_eq!(habits.oddity(&input, &grid("012200/000000")), 0.0);
        assert!(habits.oddity(&input, &grid("012000/000002")) > 10.0);
    }

    #[test]
    fn large_noise_does_not_pay_for_its_rare_details() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut pair = || {
            let row = |_| (0..64).map(|_| rng.random_range(0..10)).collect();
            let input = Grid::from_rows(&(0..64).map(row).collect::<Vec<_>>()).unwrap();
            Pair { output: input.turned(Turn::LeftRight), input }
        };
        let (habits, test) = (habits(vec![pair(), pair(), pair()]), pair());
        assert!(habits.oddity(&test.input, &test.output) < crate::rank::USUAL_ODDITY);
    }

    #[test]
    fn patches_are_not_judged_by_a_sample_of_them() {
        // Each row has a speck of one colour and a bar of another, and the output swaps them.
        let striped = |rows: usize, row: &str| {
            vec![format!("{row}/000000"); rows].join("/").parse::<Grid>().unwrap()
        };
        let pair = |rows| Pair { input: striped(rows, "110200"), output: striped(rows, "220100") };
        let habits = habits(vec![pair(2), pair(3)]);
        let Pair { input, output } = pair(64);
        assert_eq!(habits.oddity(&input, &output), 0.0);
    }
}
