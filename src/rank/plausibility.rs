//! Judges a prediction by what all the training outputs have in common.

use arc_dsl::Grid;

use super::traits::{self, Specimen, Trait};
use crate::prior::Bits;
use crate::task::{OFFICIAL_SIDE, Task};

/// What the charges are multiplied by with very many pairs. Each pair brings half of what is missing.
const FULL_EVIDENCE: f32 = 1.6;

/// The most pairs that are looked at.
const MOST_PAIRS: usize = 12;

/// What a task's training pairs all share.
pub struct Habits {
    shared: Vec<(Trait, u64, Bits)>,
    longest_side: i32,
}

impl Habits {
    pub fn of(task: &Task) -> Self {
        let evidence = FULL_EVIDENCE * (1.0 - 0.5_f32.powi(task.train.len() as i32));
        let pairs = task.train.iter().take(MOST_PAIRS);
        let specimens: Vec<_> = pairs.map(|it| Specimen::new(&it.input, &it.output)).collect();
        let shared = traits::all().filter_map(|(property, bits)| {
            let mut codes = specimens.iter().map(property);
            let first = codes.next()??;
            codes.all(|other| other == Some(first)).then_some((property, first, bits * evidence))
        });
        let mut grids =
            task.train.iter().flat_map(|pair| [&pair.input, &pair.output]).chain(&task.tests);
        let official = grids.all(|grid| grid.size().longer_side() <= OFFICIAL_SIDE);
        Self {
            shared: shared.collect(),
            longest_side: if official { OFFICIAL_SIDE } else { arc_dsl::MAX_SIDE },
        }
    }

    /// Whether `answer` is small enough to be one.
    pub fn allows(&self, answer: &Grid) -> bool {
        answer.size().longer_side() <= self.longest_side
    }

    /// The length charged to `answer` for being unlike the training outputs.
    pub fn oddity(&self, input: &Grid, answer: &Grid) -> Bits {
        let specimen = Specimen::new(input, answer);
        let broken =
            self.shared.iter().filter(|(property, code, _)| property(&specimen) != Some(*code));
        broken.map(|&(.., bits)| bits).sum()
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
}
