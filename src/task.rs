//! What the solver is given. It holds no id and no test output, so neither can sway an answer.

use arc_dsl::Grid;

/// The longest side in the official tasks, which Kaggle also demands of an attempt.
pub const OFFICIAL_SIDE: i32 = 30;

/// One worked example of a task's rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    /// The grid before the rule is applied.
    pub input: Grid,
    /// The grid after it.
    pub output: Grid,
}

/// A puzzle: worked examples, and the inputs to answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    /// The training pairs; at least one.
    pub train: Vec<Pair>,
    /// The test inputs.
    pub tests: Vec<Grid>,
}
