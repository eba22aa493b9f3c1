//! Scoring dialogs by where their targets rank after each round.

use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Record, targets};
use crate::dialog::MAX_ROUNDS;
use crate::index::Index;
use crate::search::Fusion;
use crate::terminal;

/// A target's place after each round, from round 0, where the best place is 1.
type Places = [usize; MAX_ROUNDS + 1];

/// The percentages of targets found by one round.
#[derive(Debug, PartialEq, Serialize)]
pub struct Row {
    /// The number of answers so far.
    pub round: usize,
    /// In the top ten in any round so far: the paper's figure.
    pub hit_at_10: f64,
    /// First in any round so far.
    pub hit_at_1: f64,
    /// In the top ten now.
    pub recall_at_10: f64,
    /// First now.
    pub recall_at_1: f64,
}

/// How well some dialogs find their targets.
#[derive(Debug, Serialize)]
pub struct Evaluation {
    /// The number of photos that each target is ranked among.
    pub photos: usize,
    /// One row for each round, from round 0.
    pub rounds: Vec<Row>,
    /// Each dialog's places, in the order of its file.
    pub places: Vec<Places>,
}

impl Evaluation {
    /// Ranks each dialog after each round. One that ends early keeps its last place.
    pub fn of(records: &[Record], index: &Index, fusion: &dyn Fusion) -> Result<Self> {
        ensure!(!records.is_empty(), "there are no dialogs");
        let targets = targets::locate(index, records)?;
        let bar = terminal::progress("Ranking", records.len());
        let mut places = vec![Places::default(); records.len()];
        for ((record, target), places) in records.iter().zip(targets).zip(&mut places) {
            for (round, place) in places.iter_mut().enumerate() {
                *place = fusion.rank(&record.dialog.after(round))?.place(target);
            }
            bar.inc(1);
        }
        Ok(Self::from_places(index.names().len(), places))
    }

    fn from_places(photos: usize, places: Vec<Places>) -> Self {
        let percent_within = |top, first_round, last_round| {
            let found =
                |places: &&Places| places[first_round..=last_round].iter().any(|&p| p <= top);
            100.0 * places.iter().filter(found).count() as f64 / places.len() as f64
        };
        let row = |round| Row {
            round,
            hit_at_10: percent_within(10, 0, round),
            hit_at_1: percent_within(1, 0, round),
            recall_at_10: percent_within(10, round, round),
            recall_at_1: percent_within(1, round, round),
        };
        Self { photos, rounds: (0..=MAX_ROUNDS).map(row).collect(), places }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Targets: {}. Photos: {}.", self.places.len(), self.photos)?;
        writeln!(f, "Hit counts any round so far, and recall counts this round alone.\n")?;
        write!(f, "Round     Hit@10      Hit@1  Recall@10   Recall@1")?;
        for row in &self.rounds {
            write!(f, "\n{:>5}", row.round)?;
            for percent in [row.hit_at_10, row.hit_at_1, row.recall_at_10, row.recall_at_1] {
                write!(f, "{percent:>10.1}%")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_is_kept_and_recall_is_not() {
        let lucky_once = [50, 1, 11, 11, 11, 11, 11, 11, 11, 11, 11];
        let steady = [90, 40, 10, 9, 8, 7, 6, 5, 4, 2, 1];
        let evaluation = Evaluation::from_places(100, vec![lucky_once, steady]);
        let figures = |round: usize| {
            let row = &evaluation.rounds[round];
            [row.hit_at_10, row.hit_at_1, row.recall_at_10, row.recall_at_1]
        };
        assert_eq!(figures(0), [0.0, 0.0, 0.0, 0.0]);
        assert_eq!(figures(1), [50.0, 50.0, 50.0, 50.0]);
        assert_eq!(figures(2), [100.0, 50.0, 50.0, 0.0]);
        assert_eq!(figures(10), [100.0, 100.0, 50.0, 50.0]);
    }
}
