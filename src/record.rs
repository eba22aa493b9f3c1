//! What the solver gives back for one task.

use arc_dsl::Grid;
use serde::{Deserialize, Serialize};

/// The outcome of one search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The text of the best program, if any program ran on every training pair.
    pub program: Option<String>,
    /// Whether that program gets every training pair right. If not, the task is unsolved.
    pub fits: bool,
    /// The predictions for each test input, in the task's order.
    pub tests: Vec<Predictions>,
    /// Why the search ended.
    pub stop: Stop,
    /// The work done, in evaluations.
    pub evaluations: u64,
    /// The search time, summed over threads.
    pub seconds: f64,
    /// Each improvement of the best program, oldest first.
    pub progress: Vec<Milestone>,
}

/// The distinct predictions for one test input, best first. There may be none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Predictions {
    /// The first two are the attempts.
    pub candidates: Vec<Candidate>,
}

/// One prediction, with the best program that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The predicted output.
    pub grid: Grid,
    /// The program's text.
    pub program: String,
    /// The program's description length.
    pub bits: f32,
    /// How many training pairs the program gets right, up to its 21st miss.
    pub pairs_right: usize,
    /// True when the program misses a training pair, so that this is only a near miss.
    pub guess: bool,
    /// The estimated chance that the prediction is right.
    pub confidence: f32,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// A short program fits, and its rivals have had a look.
    Convinced,
    /// The time or the evaluations ran out.
    Budget,
    /// The caller asked it to stop.
    Interrupted,
}

/// A moment at which the best program improved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milestone {
    /// The generation that found it.
    pub generation: u32,
    /// The work done by then.
    pub evaluations: u64,
    /// The program's description length.
    pub bits: f32,
    /// The training cells that it gets wrong.
    pub wrong_cells: u32,
}
