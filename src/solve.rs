//! Solves one task: search, rank, attempts.

use std::hash::BuildHasher;
use std::sync::atomic::AtomicBool;

use arc_dsl::Program;
use rustc_hash::FxBuildHasher;

use crate::goal::Goal;
use crate::prior::{Change, Place, Setting, program_bits};
use crate::rank::{Leaderboard, Moment};
use crate::record::{Solution, Stop};
use crate::search::{Budget, Context, Outcome, search};
use crate::settings::Settings;
use crate::task::{Pair, Task};

/// The search looks at this many pairs, and at more while their cells stay few. Every program that
/// it finds is then verified on all of them.
const LEAST_PAIRS: usize = 4;
const MOST_PAIRS: usize = 10;
const FEW_CELLS: i32 = 8000;

/// The search starts again with one more pair if that refutes its best program, up to this many.
const MOST_PAIRS_AFTER_SURPRISES: usize = 14;

/// The most test inputs on which the search tells trees apart.
const MOST_TESTS: usize = 4;

/// Searches for programs that solve `task`, and gives their predictions.
///
/// The programs of `warm_start` compete from the beginning, and their parts seed the search. Setting
/// `interrupt` ends the search within milliseconds. The work is spread over the current rayon pool.
pub fn solve(
    task: &Task,
    settings: &Settings,
    warm_start: &[Program],
    interrupt: &AtomicBool,
) -> Solution {
    let budget = Budget::start(settings, interrupt);
    let (leaderboard, stop) = searched(task, settings, warm_start, &budget);
    leaderboard.solution(settings.top, stop, budget.spent(), budget.elapsed().as_secs_f64())
}

/// The programs that a search finds within `budget`, and why it ended.
pub(crate) fn searched<'a>(
    task: &'a Task,
    settings: &'a Settings,
    warm_start: &[Program],
    budget: &'a Budget<'a>,
) -> (Leaderboard<'a>, Stop) {
    let mut pairs = first_pairs(task);
    let mut leaderboard = Leaderboard::new(task);
    let change = Change::of(pairs.iter().map(|pair| (&pair.input, &pair.output)));
    let setting = Setting { change, place: Place::Scene };
    for program in warm_start {
        leaderboard.enter(
            program.clone(),
            program_bits(program, setting),
            false,
            Moment::default(),
        );
    }
    let mut context = Context::new(
        settings,
        budget,
        leaderboard,
        warm_start,
        FxBuildHasher.hash_one((settings.seed, task)),
    );
    let stop = loop {
        let goal = Goal::new(&pairs, &task.tests[..task.tests.len().min(MOST_TESTS)]);
        let is_news = |pair: usize| {
            pairs.len() < MOST_PAIRS_AFTER_SURPRISES && !pairs.contains(&&task.train[pair])
        };
        match search(&mut context, &goal, is_news) {
            Outcome::Ended(stop) => break stop,
            Outcome::Surprised(pair) => pairs.push(&task.train[pair]),
            Outcome::Full => {}
        }
    };
    (context.into_leaderboard(), stop)
}

fn first_pairs(task: &Task) -> Vec<&Pair> {
    let mut cells = 0;
    let affordable = |&(index, pair): &(usize, &Pair)| {
        cells += pair.input.size().area() + pair.output.size().area();
        index < LEAST_PAIRS || cells <= FEW_CELLS
    };
    task.train
        .iter()
        .take(MOST_PAIRS)
        .enumerate()
        .take_while(affordable)
        .map(|(_, pair)| pair)
        .collect()
}
