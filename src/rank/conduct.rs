//! Judges a program by how it behaves around a test input: on that input turned, and on its own answer.
//!
//! A program that works only by luck seldom works the same when the grid is turned, and one that
//! leaves a job half done goes on with it when it is run again.

use std::cell::OnceCell;

use arc_dsl::{Grid, Point, Program, Turn};

use crate::prior::Bits;
use crate::task::Pair;

/// The turns that are tried. Every side and both axes are moved by one of them.
const TURNS: [Turn; 2] = [Turn::Transpose, Turn::Half];

/// The length charged if some turn of the test input does not give that turn of the answer.
const SIDED_BITS: Bits = 6.0;

/// The length charged on top for each such turn that does no harm to any training pair.
const FICKLE_BITS: Bits = 9.0;

/// The length charged for changing its own answer, while leaving every training output alone.
const UNFINISHED_BITS: Bits = 13.0;

/// A program, with what is known so far of its ways on some training pairs.
pub struct Conduct<'a> {
    program: &'a Program,
    pairs: &'a [Pair],
    bears_turn: [OnceCell<bool>; TURNS.len()],
    finishes: OnceCell<bool>,
}

impl<'a> Conduct<'a> {
    pub fn new(program: &'a Program, pairs: &'a [Pair]) -> Self {
        let (bears_turn, finishes) = Default::default();
        Self { program, pairs, bears_turn, finishes }
    }

    /// The length charged to the program's `answer` for `input`.
    pub fn charge(&self, input: &Grid, answer: &Grid) -> Bits {
        let mut bits = 0.0;
        for (&turn, bears) in TURNS.iter().zip(&self.bears_turn) {
            if !self.gives_turned(turn, input, answer) {
                let is_borne = |pair: &Pair| self.gives_turned(turn, &pair.input, &pair.output);
                let is_fickle = *bears.get_or_init(|| self.pairs.iter().all(is_borne));
                bits = SIDED_BITS.max(bits) + FICKLE_BITS * f32::from(is_fickle);
            }
        }
        bits + UNFINISHED_BITS * f32::from(self.leaves_unfinished(answer))
    }

    fn leaves_unfinished(&self, answer: &Grid) -> bool {
        let is_finished = |Pair { input, output }: &Pair| {
            input.size() == output.size() && self.gives(output, output)
        };
        *self.finishes.get_or_init(|| self.pairs.iter().all(is_finished))
            && !self.gives(answer, answer)
    }

    fn gives(&self, input: &Grid, output: &Grid) -> bool {
        self.program.run(input).is_ok_and(|it| it.wrong_cells(output) == 0)
    }

    fn gives_turned(&self, turn: Turn, input: &Grid, output: &Grid) -> bool {
        let [input, output] = [input, output].map(|it| it.turned(turn).moved_to(Point::ZERO));
        self.gives(&input, &output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn charge(program: &str, pair: &str, test: &str) -> Bits {
        let program: Program = format!("background(black) then {program}").parse().unwrap();
        let [pair, test] = [pair, test].map(|text| {
            let input: Grid = text.parse().unwrap();
            Pair { output: program.run(&input).unwrap(), input }
        });
        Conduct::new(&program, &[pair]).charge(&test.input, &test.output)
    }

    #[test]
    fn a_program_pays_for_taking_sides_and_more_if_only_the_test_shows_it() {
        assert_eq!(charge("crop", "010/000", "102/000"), 0.0);
        assert_eq!(charge("shift(right, 1)", "100/000", "010/000"), SIDED_BITS);
        let first = "objects(plain) | top | crop";
        assert_eq!(charge(first, "010/000", "102/000"), SIDED_BITS + FICKLE_BITS);
    }

    #[test]
    fn a_program_pays_for_stopping_early_only_on_the_test() {
        let step = "paint { red where keep(blue) and keep(red) | grow(straight); }";
        assert_eq!(charge(step, "2100/0000", "0120/0000"), 0.0);
        assert_eq!(charge(step, "2100/0000", "2110/0000"), UNFINISHED_BITS);
    }
}
