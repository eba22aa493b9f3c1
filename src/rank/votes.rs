//! Turns the leaderboard into a solution. Programs that predict the same grid pool their weight.

use arc_dsl::{Grid, Program};

use super::{Entry, Leaderboard};
use crate::prior::Bits;
use crate::record::{Candidate, Predictions, Solution, Stop};

/// The bits that halve a program's weight in the vote.
const BITS_A_HALVING: Bits = 2.0;

/// The weights of the confidence's log-odds: a constant, the length with every charge, and the
/// logarithm of the prediction's share of the vote. They are fitted on the study sets.
const CONFIDENCE: [f32; 3] = [4.5, -0.055, 2.5];

/// One predicted grid, with its best program.
struct Ballot<'a> {
    grid: &'a Grid,
    entry: &'a Entry,
    bits: Bits,
    weight: f64,
}

impl Leaderboard<'_> {
    /// The solution, with up to `top` predictions for each test input.
    pub fn solution(&self, top: usize, stop: Stop, evaluations: u64, seconds: f64) -> Solution {
        let best = self.fits.first().or(self.misses.first());
        Solution {
            program: best.map(|entry| replayed(&entry.program)),
            fits: !self.fits.is_empty(),
            tests: (0..self.task.tests.len()).map(|test| self.predictions(test, top)).collect(),
            stop,
            evaluations,
            seconds,
            progress: self.progress.clone(),
        }
    }

    fn predictions(&self, test: usize, top: usize) -> Predictions {
        let mut ballots: Vec<Ballot<'_>> = Vec::new();
        for entry in self.fits.iter().chain(&self.misses) {
            let Some((grid, oddity)) = &entry.predictions[test] else { continue };
            let bits = entry.bits + entry.misfit + oddity;
            let weight = f64::from(-bits / BITS_A_HALVING).exp2();
            match ballots.iter_mut().find(|ballot| ballot.grid == grid) {
                Some(ballot) => ballot.weight += weight,
                None => ballots.push(Ballot { grid, entry, bits, weight }),
            }
        }
        ballots.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let total: f64 = ballots.iter().map(|ballot| ballot.weight).sum();
        let candidate = |ballot: &Ballot<'_>| {
            let share = (ballot.weight / total).max(f64::MIN_POSITIVE) as f32;
            let odds = CONFIDENCE[0] + CONFIDENCE[1] * ballot.bits + CONFIDENCE[2] * share.ln();
            Candidate {
                grid: ballot.grid.clone(),
                program: replayed(&ballot.entry.program),
                bits: ballot.entry.bits,
                pairs_right: ballot.entry.pairs_right,
                guess: ballot.entry.wrong_cells > 0,
                confidence: 1.0 / (1.0 + (-odds).exp()),
            }
        };
        Predictions { candidates: ballots.iter().take(top).map(candidate).collect() }
    }
}

/// The program's text, which must read back as the very tree that made the predictions.
fn replayed(program: &Program) -> String {
    let text = program.to_string();
    let read: Option<Program> = text.parse().ok();
    assert!(read.as_ref() == Some(program), "{text} does not read back");
    text
}
