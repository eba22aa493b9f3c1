//! The chance that a prediction is right: a logistic regression on a few facts about it.

use std::fmt;
use std::sync::LazyLock;

use crate::prior::{Bits, read_table};

/// The name of the weights' table.
const TABLE: &str = "confidence";

/// The steps of the fit, each on one weight, and the pull of every weight toward nothing.
const STEPS: usize = 100_000;
const SHRINKAGE: f32 = 0.05;

/// What is known of a prediction.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// The length of its best program, with every charge.
    pub bits: Bits,
    /// The part of that which is charged for being unlike the training outputs.
    pub oddity: Bits,
    /// Its share of the vote.
    pub share: f32,
    pub pairs: usize,
    pub is_guess: bool,
}

type Term = (&'static str, fn(&Evidence) -> f32);

const TERMS: [Term; 7] = [
    ("one", |_| 1.0),
    ("log bits", |it| it.bits.max(1.0).ln()),
    ("log oddity", |it| it.oddity.ln_1p()),
    ("log share", |it| it.share.max(f32::MIN_POSITIVE).ln()),
    ("log rivals' share", |it| (1.001 - it.share).ln()),
    ("log pairs", |it| (it.pairs.min(4) as f32).ln()),
    ("guess", |it| f32::from(it.is_guess)),
];

/// The weight of each term. They print as `src/learned/confidence.tsv`.
pub struct Weights([f32; TERMS.len()]);

impl Evidence {
    fn terms(&self) -> [f32; TERMS.len()] {
        TERMS.map(|(_, term)| term(self))
    }

    /// The chance that the prediction is right.
    pub fn confidence(&self) -> f32 {
        static LEARNED: LazyLock<Weights> = LazyLock::new(|| {
            let table = read_table(include_str!("../learned/confidence.tsv"));
            Weights(TERMS.map(|(name, _)| table.get(&(TABLE, name)).copied().unwrap_or(0.0)))
        });
        LEARNED.chance(&self.terms())
    }
}

impl Weights {
    fn chance(&self, terms: &[f32]) -> f32 {
        1.0 / (1.0 + (-self.0.iter().zip(terms).map(|(weight, it)| weight * it).sum::<f32>()).exp())
    }

    /// The weights under which `outcomes`, each with whether it was right, are likeliest.
    pub fn fit(outcomes: &[(Evidence, bool)]) -> Self {
        let outcomes: Vec<_> =
            outcomes.iter().map(|(it, right)| (it.terms(), f32::from(*right))).collect();
        let mut weights = Self([0.0; TERMS.len()]);
        for at in (0..TERMS.len()).cycle().take(STEPS) {
            let (mut slope, mut bend) = (-SHRINKAGE * weights.0[at], SHRINKAGE);
            for (terms, right) in &outcomes {
                slope += (right - weights.chance(terms)) * terms[at];
                // A chance never bends by more than a quarter, so no step overshoots.
                bend += terms[at] * terms[at] / 4.0;
            }
            weights.0[at] += slope / bend;
        }
        weights
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = TERMS.iter().zip(self.0);
        terms.try_for_each(|((name, _), weight)| writeln!(out, "{TABLE}\t{name}\t{weight:.2}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_gives_back_how_often_each_kind_was_right() {
        let of = |bits| Evidence { bits, oddity: 0.0, share: 0.9, pairs: 3, is_guess: false };
        let short = (0..100).map(|at| (of(15.0), at < 90));
        let outcomes: Vec<_> = short.chain((0..100).map(|at| (of(120.0), at < 20))).collect();
        let weights = Weights::fit(&outcomes);
        assert!((weights.chance(&of(15.0).terms()) - 0.9).abs() < 0.02);
        assert!((weights.chance(&of(120.0).terms()) - 0.2).abs() < 0.02);
    }
}
