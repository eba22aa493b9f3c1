//! Ranks the programs that a search finds, by description length, and pools their predictions.

mod conduct;
pub mod confidence;
mod novelty;
mod plausibility;
mod traits;
mod votes;

use arc_dsl::{Grid, Program};
use conduct::Conduct;
use plausibility::Habits;
use rustc_hash::FxHashSet;

use crate::prior::Bits;
use crate::record::Milestone;
use crate::store::fingerprint;
use crate::task::{Pair, Task};

/// How much longer than the best a program that fits may be, and still be a rival.
const RIVAL_BITS: Bits = 22.0;

/// How many programs that fit, and how many near misses, are kept.
const MOST_FITS: usize = 60;
const MOST_MISSES: usize = 12;

/// The length charged for missing at all, for missing every pair, and for each doubling of the
/// wrong cells.
const MISS_BITS: Bits = 40.0;
const ALL_PAIRS_BITS: Bits = 90.0;
const WRONG_CELL_BITS: Bits = 16.0;

/// The length charged for giving no prediction for a test input.
const NO_ANSWER_BITS: Bits = 60.0;

/// What even right predictions are often charged. It is no reason to go on searching.
const USUAL_ODDITY: Bits = 18.0;

/// The longest program whose failure on a pair that the search has not seen is worth starting again for.
const LONGEST_SURPRISE: Bits = 45.0;

/// How many pairs a program may miss before the rest are left unrun.
const MOST_JUDGED_MISSES: usize = 20;

/// The most pairs that a prediction is compared with.
const MOST_TELLING_PAIRS: usize = 12;

/// The first different pairs. A copy of one is no further evidence.
fn telling_pairs(task: &Task) -> Vec<Pair> {
    let mut seen = FxHashSet::default();
    task.train.iter().filter(|&pair| seen.insert(pair)).take(MOST_TELLING_PAIRS).cloned().collect()
}

/// How far a search had come.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub generation: u32,
    pub evaluations: u64,
}

/// A program that has been run, by the plain evaluator, on every grid of the task.
struct Entry {
    program: Program,
    bits: Bits,
    pairs_right: usize,
    wrong_cells: u32,
    /// The index of the last pair that it was seen to get wrong.
    last_miss: Option<usize>,
    /// The length charged for the training cells that it gets wrong.
    misfit: Bits,
    /// Each test input's prediction, with the length charged for being unlike the outputs.
    predictions: Vec<Option<(Grid, Bits)>>,
    /// The evaluations spent when it was found.
    found_at: u64,
}

impl Entry {
    fn answers(&self) -> impl Iterator<Item = Option<&Grid>> {
        self.predictions.iter().map(|it| Some(&it.as_ref()?.0))
    }

    /// The mean charge for its predictions.
    fn oddity(&self) -> Bits {
        let oddities =
            self.predictions.iter().map(|it| it.as_ref().map_or(NO_ANSWER_BITS, |it| it.1));
        oddities.sum::<Bits>() / self.predictions.len().max(1) as f32
    }

    fn total(&self) -> Bits {
        self.bits + self.misfit + self.oddity()
    }
}

/// The best programs so far.
pub struct Leaderboard<'a> {
    task: &'a Task,
    telling: Vec<Pair>,
    habits: Habits,
    /// Both are kept shortest first.
    fits: Vec<Entry>,
    misses: Vec<Entry>,
    /// Hashes of the programs that have been entered. The programs themselves would fill the memory.
    seen: FxHashSet<u64>,
    progress: Vec<Milestone>,
    surprise: Option<usize>,
}

impl<'a> Leaderboard<'a> {
    /// An empty leaderboard for `task`.
    pub fn new(task: &'a Task) -> Self {
        let (fits, misses, seen, progress, surprise) = Default::default();
        let telling = telling_pairs(task);
        let habits = Habits::of(task, &telling);
        Self { task, telling, habits, fits, misses, seen, progress, surprise }
    }

    /// The length of the best program that fits, with what it is charged beyond the usual, and the
    /// evaluations spent when it was found.
    pub fn best_fit(&self) -> Option<(Bits, u64)> {
        let best = self.fits.first()?;
        Some((best.bits + (best.oddity() - USUAL_ODDITY).max(0.0), best.found_at))
    }

    /// The programs, best first.
    pub fn leaders(&self) -> impl Iterator<Item = &Program> {
        self.fits.iter().chain(&self.misses).map(|entry| &entry.program)
    }

    /// The programs that fit, best first, with the lengths that they were entered with.
    pub fn fits(&self) -> impl Iterator<Item = (&Program, Bits)> {
        self.fits.iter().map(|entry| (&entry.program, entry.bits))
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

    /// The index of a pair that has refuted a short program since this was last asked.
    pub fn take_surprise(&mut self) -> Option<usize> {
        self.surprise.take()
    }

    /// Runs `program` on the whole task, and keeps it if it is among the best.
    pub fn enter(&mut self, program: Program, bits: Bits, meets_goal: bool, moment: Moment) {
        let Moment { generation, evaluations } = moment;
        if !self.seen.insert(fingerprint(&program)) {
            return;
        }
        let entry = self.judge(program, bits, evaluations);
        if meets_goal && bits < LONGEST_SURPRISE && self.fits.is_empty() {
            self.surprise = self.surprise.or(entry.last_miss);
        }
        let milestone = Milestone { generation, evaluations, bits, wrong_cells: entry.wrong_cells };
        let leads = entry.wrong_cells == 0 || self.fits.is_empty();
        let (entries, most) = match entry.wrong_cells {
            0 => (&mut self.fits, MOST_FITS),
            _ => (&mut self.misses, MOST_MISSES),
        };
        let place = entries.partition_point(|other| other.total() <= entry.total());
        // A few programs that agree are enough; more would crowd out those that do not.
        let agrees = |other: &&Entry| other.answers().eq(entry.answers());
        if entries[..place].iter().filter(agrees).count() >= most / 6 {
            return;
        }
        entries.insert(place, entry);
        entries.truncate(most);
        if leads && place == 0 {
            self.progress.push(milestone);
        }
    }

    fn judge(&self, program: Program, bits: Bits, found_at: u64) -> Entry {
        let (mut pairs_right, mut wrong_cells, mut last_miss) = (0, 0, None);
        for (index, pair) in self.task.train.iter().enumerate() {
            let wrong = program
                .run(&pair.input)
                .map_or(pair.output.size().area(), |it| it.wrong_cells(&pair.output));
            pairs_right += usize::from(wrong == 0);
            wrong_cells += wrong as u32;
            last_miss = (wrong > 0).then_some(index).or(last_miss);
            // Running a program that is wrong anyway on hundreds more pairs would tell little.
            if index + 1 - pairs_right > MOST_JUDGED_MISSES {
                break;
            }
        }
        let missed = 1.0 - pairs_right as f32 / self.task.train.len() as f32;
        let misfit = match wrong_cells {
            0 => 0.0,
            cells => {
                MISS_BITS
                    + ALL_PAIRS_BITS * missed * missed
                    + WRONG_CELL_BITS * (cells as f32).log2()
            }
        };
        let conduct = Conduct::new(&program, &self.telling);
        let predict = |input: &Grid| {
            let answer = program.run(input).ok().filter(|answer| self.habits.allows(answer))?;
            let oddity = self.habits.oddity(input, &answer) + conduct.charge(input, &answer);
            Some((answer, oddity))
        };
        let predictions = self.task.tests.iter().map(predict).collect();
        Entry { program, bits, pairs_right, wrong_cells, last_miss, misfit, predictions, found_at }
    }
}
