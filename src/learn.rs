//! Learns the tables in `src/learned`, from tasks and the programs that solve them.

use std::sync::atomic::AtomicBool;

use arc_dsl::Program;
use rayon::prelude::*;

use crate::formats::FullTask;
use crate::prior::Tally;
use crate::rank::confidence::{self, Evidence};
use crate::search::{Budget, study};
use crate::settings::Settings;
use crate::solve::searched;

/// The evaluations of each search that the confidence is fitted on.
const TRIAL_WORK: u64 = 200_000;

/// Every other trial has only this many training pairs, which shows what a pair is worth.
const FEW_PAIRS: usize = 2;

/// A task, and the programs that solve it, best first. There may be none.
pub type Subject<'a> = (&'a FullTask, Vec<Program>);

/// Each table's file name and text. The searches that they are learned from use the present ones.
pub fn tables(subjects: &[Subject<'_>]) -> [(&'static str, String); 4] {
    let (mut tally, mut teachers) = (Tally::default(), Vec::new());
    for (full, programs) in subjects {
        programs.first().inspect(|best| tally.add(best, &full.task));
        teachers.extend(programs.iter().map(|program| (program, &full.task)));
    }
    let (fertility, leanings) = study(&teachers);
    let trials = subjects.par_iter().enumerate();
    let outcomes: Vec<_> =
        trials.flat_map_iter(|(at, (full, _))| trial(full, at % 2 == 1)).collect();
    [
        ("counts.tsv", tally.to_string()),
        ("fertility.tsv", fertility.to_string()),
        ("leanings.tsv", leanings.to_string()),
        ("confidence.tsv", confidence::Weights::fit(&outcomes).to_string()),
    ]
}

/// The evidence for each first attempt of a search whose answer is known, and whether it is right.
fn trial(full: &FullTask, has_few_pairs: bool) -> Vec<(Evidence, bool)> {
    let mut task = full.task.clone();
    if has_few_pairs {
        task.train.truncate(FEW_PAIRS);
    }
    let settings = Settings { time: None, evaluations: Some(TRIAL_WORK), ..Settings::default() };
    let interrupt = AtomicBool::new(false);
    let budget = Budget::start(&settings, &interrupt);
    let (leaderboard, _) = searched(&task, &settings, &[], &budget);
    let outcome = |(test, answer): (usize, &Option<_>)| {
        let first = leaderboard.ballots(test).into_iter().next()?;
        Some((first.evidence, first.grid == answer.as_ref()?))
    };
    full.answers.iter().enumerate().filter_map(outcome).collect()
}
