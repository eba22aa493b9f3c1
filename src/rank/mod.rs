//! Ranks the programs that a search finds, by description length, and pools their predictions.

mod plausibility;
mod votes;

use arc_dsl::{Grid, Program};
use plausibility::Habits;
use rustc_hash::FxHashSet;

use crate::prior::Bits;
use crate::record::Milestone;
use crate::task::Task;

/// How much longer than the best a program that fits may be, and still be a rival.
const RIVAL_BITS: Bits = 22.0;

/// How many programs that fit, and how many near misses, are kept.
const MOST_FITS: usize = 60;
const MOST_MISSES: usize = 12;

/// The length charged for missing at all, for missing every pair, and for each doubling of the
/// wrong cells.
const MISS_BITS: Bits = 45.0;
const ALL_PAIRS_BITS: Bits = 40.0;
const WRONG_CELL_BITS: Bits = 16.0;

/// The length charged for giving no prediction for a test input.
const SILENCE_BITS: Bits = 30.0;

/// A program that has been run, by the plain evaluator, on every grid of the task.
struct Entry {
    program: Program,
    bits: Bits,
    pairs_right: usize,
    wrong_cells: u32,
    /// The length charged for the training cells that it gets wrong.
    misfit: Bits,
    /// Each test input's prediction, with the length charged for being unlike the outputs.
    predictions: Vec<Option<(Grid, Bits)>>,
    /// The evaluations spent when it was found.
    found_at: u64,
}

impl Entry {
    fn total(&self) -> Bits {
        let oddities =
            self.predictions.iter().map(|it| it.as_ref().map_or(SILENCE_BITS, |it| it.1));
        self.bits + self.misfit + oddities.sum::<Bits>() / self.predictions.len().max(1) as f32
    }
}

/// The best programs so far.
pub struct Leaderboard<'a> {
    task: &'a Task,
    habits: Habits,
    /// Both are kept shortest first.
    fits: Vec<Entry>,
    misses: Vec<Entry>,
    seen: FxHashSet<Program>,
    progress: Vec<Milestone>,
}

impl<'a> Leaderboard<'a> {
    /// An empty leaderboard for `task`.
    pub fn new(task: &'a Task) -> Self {
        let (fits, misses, seen, progress) = Default::default();
        Self { task, habits: Habits::of(task), fits, misses, seen, progress }
    }

    /// The length of the best program that fits, and the evaluations spent when it was found.
    pub fn best_fit(&self) -> Option<(Bits, u64)> {
        self.fits.first().map(|best| (best.total(), best.found_at))
    }

    /// The length past which a program could no longer sway the answer.
    pub fn longest_useful(&self) -> Bits {
        let rival = self.fits.first().map_or(Bits::INFINITY, |best| best.total() + RIVAL_BITS);
        self.fits.get(MOST_FITS - 1).map_or(rival, |last| rival.min(last.total()))
    }

    /// Whether a program of this length is worth running.
    pub fn wants(&self, bits: Bits, fits: bool) -> bool {
        bits + if fits { 0.0 } else { MISS_BITS } < self.longest_useful()
    }

    /// Runs `program` on the whole task, and keeps it if it is among the best.
    pub fn enter(&mut self, program: Program, bits: Bits, generation: u32, evaluations: u64) {
        if !self.seen.insert(program.clone()) {
            return;
        }
        let Some(entry) = self.judge(program, bits, evaluations) else { return };
        let milestone = Milestone { generation, evaluations, bits, wrong_cells: entry.wrong_cells };
        let leads = entry.wrong_cells == 0 || self.fits.is_empty();
        let (entries, most) = match entry.wrong_cells {
            0 => (&mut self.fits, MOST_FITS),
            _ => (&mut self.misses, MOST_MISSES),
        };
        let place = entries.partition_point(|other| other.total() <= entry.total());
        // A few programs that agree are enough; more would crowd out those that do not.
        let agrees = |other: &&Entry| other.predictions == entry.predictions;
        if entries[..place].iter().filter(agrees).count() >= most / 6 {
            return;
        }
        entries.insert(place, entry);
        entries.truncate(most);
        if leads && place == 0 {
            self.progress.push(milestone);
        }
    }

    fn judge(&self, program: Program, bits: Bits, found_at: u64) -> Option<Entry> {
        let (mut pairs_right, mut wrong_cells) = (0, 0);
        for pair in &self.task.train {
            let answer = program.run(&pair.input).ok();
            let sized = answer.filter(|answer| answer.size() == pair.output.size());
            let wrong = pair.output.size().area()
                - sized.map_or(0, |it| it.agreement(&pair.output).count());
            pairs_right += usize::from(wrong == 0);
            wrong_cells += wrong as u32;
        }
        let missed = 1.0 - pairs_right as f32 / self.task.train.len() as f32;
        let misfit = match wrong_cells {
            0 => 0.0,
            cells => MISS_BITS + ALL_PAIRS_BITS * missed + WRONG_CELL_BITS * (cells as f32).log2(),
        };
        let predict = |input: &Grid| {
            let answer = program.run(input).ok().filter(|answer| self.habits.allows(answer))?;
            Some((answer.clone(), self.habits.oddity(input, &answer)))
        };
        let predictions = self.task.tests.iter().map(predict).collect();
        Some(Entry { program, bits, pairs_right, wrong_cells, misfit, predictions, found_at })
    }
}
