//! Runs one program on every pair of a task through the reference evaluator, and says how each
//! output compares with the right one.

use std::fmt;

use arc_dsl::{Grid, Program};
use serde::Serialize;

use crate::formats::{FullTask, counted};
use crate::task::Task;

/// How a program does on a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replay {
    /// Whether every training pair is right.
    pub fits: bool,
    /// One verdict a training pair.
    pub train: Vec<Verdict>,
    /// One verdict a test input.
    pub test: Vec<Verdict>,
}

/// How a program does on one input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Verdict {
    /// The `output` is the expected one.
    Right { output: Grid },
    /// The `output` has the expected size, but this many wrong `cells`.
    WrongCells { output: Grid, cells: usize },
    /// The `output` does not have the `expected` width and height.
    WrongSize { output: Grid, expected: (i32, i32) },
    /// There is an `output`, but nothing to compare it with.
    Unknown { output: Grid },
    /// The program ended with an `error`.
    Failed { error: String },
}

impl Replay {
    /// Runs the program on the training and test inputs.
    pub fn new(program: &Program, full: &FullTask) -> Self {
        let pairs = full.task.train.iter();
        let train: Vec<_> =
            pairs.map(|pair| Verdict::new(program, &pair.input, Some(&pair.output))).collect();
        let tests = full.task.tests.iter().zip(&full.answers);
        let test = tests.map(|(input, answer)| Verdict::new(program, input, answer.as_ref()));
        Self { fits: train.iter().all(Verdict::is_right), train, test: test.collect() }
    }

    /// Whether every pair is right, the test pairs included.
    pub fn is_right(&self) -> bool {
        self.fits && self.test.iter().all(Verdict::is_right)
    }
}

/// Whether the program gets every training pair right. It stops at the first miss.
pub fn fits(program: &Program, task: &Task) -> bool {
    task.train.iter().all(|pair| program.run(&pair.input).is_ok_and(|output| output == pair.output))
}

impl Verdict {
    fn new(program: &Program, input: &Grid, expected: Option<&Grid>) -> Self {
        match (program.run(input), expected) {
            (Err(error), _) => Self::Failed { error: error.to_string() },
            (Ok(output), None) => Self::Unknown { output },
            (Ok(output), Some(expected)) if output == *expected => Self::Right { output },
            (Ok(output), Some(expected)) if size(&output) != size(expected) => {
                Self::WrongSize { output, expected: size(expected) }
            }
            (Ok(output), Some(expected)) => {
                let cells = output.rows().concat().into_iter().zip(expected.rows().concat());
                Self::WrongCells { cells: cells.filter(|(a, b)| a != b).count(), output }
            }
        }
    }

    fn is_right(&self) -> bool {
        matches!(self, Self::Right { .. })
    }
}

fn size(grid: &Grid) -> (i32, i32) {
    (grid.width(), grid.height())
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Right { .. } => write!(f, "right"),
            Self::WrongCells { cells, .. } => write!(f, "wrong in {}", counted(*cells, "cell")),
            Self::WrongSize { output, expected: (width, height) } => write!(
                f,
                "wrong size: {} wide and {} high, not {width} wide and {height} high",
                output.width(),
                output.height()
            ),
            Self::Unknown { .. } => write!(f, "answered; the right output is not known"),
            Self::Failed { error } => write!(f, "failed: {error}"),
        }
    }
}
