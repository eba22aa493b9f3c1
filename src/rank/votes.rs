//! Turns the leaderboard into a solution. Programs that predict the same grid pool their weight.

use arc_dsl::{Grid, Program};

use super::confidence::Evidence;
use super::{Entry, Leaderboard};
use crate::prior::Bits;
use crate::record::{Candidate, Predictions, Solution, Stop};

/// The bits that halve a program's weight in the vote.
const BITS_A_HALVING: Bits = 3.0;

/// One predicted grid, with its best program.
pub struct Ballot<'a> {
    pub grid: &'a Grid,
    pub evidence: Evidence,
    entry: &'a Entry,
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

    /// The different predictions for one test input, heaviest first.
    pub fn ballots(&self, test: usize) -> Vec<Ballot<'_>> {
        let mut ballots: Vec<Ballot<'_>> = Vec::new();
        for entry in self.fits.iter().chain(&self.misses) {
            let Some((grid, oddity)) = &entry.predictions[test] else { continue };
            let bits = entry.bits + entry.misfit + oddity;
            let weight = f64::from(-bits / BITS_A_HALVING).exp2().max(f64::MIN_POSITIVE);
            match ballots.iter_mut().find(|ballot| ballot.grid == grid) {
                Some(ballot) => ballot.weight += weight,
                None => {
                    let (pairs, is_guess) = (self.task.train.len(), entry.wrong_cells > 0);
                    let evidence = Evidence { bits, oddity: *oddity, share: 0.0, pairs, is_guess };
                    ballots.push(Ballot { grid, evidence, entry, weight });
                }
            }
        }
        ballots.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let total: f64 = ballots.iter().map(|ballot| ballot.weight).sum();
        ballots.iter_mut().for_each(|it| it.evidence.share = (it.weight / total) as f32);
        ballots
    }

    fn predictions(&self, test: usize, top: usize) -> Predictions {
        // At most one prediction is right, so each can claim only what those before it leave.
        let mut unclaimed = 1.0;
        let candidate = |ballot: &Ballot<'_>| {
            let confidence = ballot.evidence.confidence().min(unclaimed);
            unclaimed -= confidence;
            Candidate {
                grid: ballot.grid.clone(),
                program: replayed(&ballot.entry.program),
                bits: ballot.entry.bits,
                pairs_right: ballot.entry.pairs_right,
                guess: ballot.evidence.is_guess,
                confidence,
            }
        };
        Predictions { candidates: self.ballots(test).iter().take(top).map(candidate).collect() }
    }
}

/// The program's text, which must read back as the very tree that made the predictions.
fn replayed(program: &Program) -> String {
    let text = program.to_string();
    let read: Option<Program> = text.parse().ok();
    assert!(read.as_ref() == Some(program), "{text} does not read back");
    text
}
