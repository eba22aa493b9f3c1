//! Turns the leaderboard into a solution. Programs that predict the same grid pool their weight.

use arc_dsl::{Grid, Program};

use super::{Entry, Leaderboard};
use crate::prior::Bits;
use crate::record::{Candidate, Predictions, Solution, Stop};

/// The bits that halve a program's weight in the vote.
const BITS_A_HALVING: Bits = 3.0;

/// The chance that a prediction is right: a logistic regression, fitted on the study sets.
/// `bits` is its program's length with every charge, and `share` its share of the vote.
fn confidence(bits: Bits, share: f32, pairs: usize, guess: bool) -> f32 {
    let terms = [
        (7.5, 1.0),
        (-2.35, bits.max(1.0).ln()),
        (1.07, share.ln()),
        (-0.36, (1.001 - share).ln()),
        (1.26, (pairs.min(4) as f32).ln()),
        (-2.4, f32::from(guess)),
    ];
    1.0 / (1.0 + (-terms.iter().map(|(weight, feature)| weight * feature).sum::<f32>()).exp())
}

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
            let weight = f64::from(-bits / BITS_A_HALVING).exp2().max(f64::MIN_POSITIVE);
            match ballots.iter_mut().find(|ballot| ballot.grid == grid) {
                Some(ballot) => ballot.weight += weight,
                None => ballots.push(Ballot { grid, entry, bits, weight }),
            }
        }
        ballots.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let total: f64 = ballots.iter().map(|ballot| ballot.weight).sum();
        // At most one prediction is right, so each can claim only what those before it leave.
        let mut unclaimed = 1.0;
        let candidate = |ballot: &Ballot<'_>| {
            let (share, guess) = ((ballot.weight / total) as f32, ballot.entry.wrong_cells > 0);
            let confidence =
                confidence(ballot.bits, share, self.task.train.len(), guess).min(unclaimed);
            unclaimed -= confidence;
            Candidate {
                grid: ballot.grid.clone(),
                program: replayed(&ballot.entry.program),
                bits: ballot.entry.bits,
                pairs_right: ballot.entry.pairs_right,
                guess,
                confidence,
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
