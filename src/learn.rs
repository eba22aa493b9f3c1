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
const TRIAL_WORK: u64 = 120_000;

/// The most training pairs of the trials, in turn. Leaving some out shows what a pair is worth.
const TRIAL_PAIRS: [usize; 4] = [usize::MAX, 2, usize::MAX, 1];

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
    let outcomes: Vec<_> = trials
        .flat_map_iter(|(at, (full, _))| trial(full, TRIAL_PAIRS[at % TRIAL_PAIRS.len()]))
        .collect();
    [
        ("counts.tsv", tally.to_string()),
        ("fertility.tsv", fertility.to_string()),
        ("leanings.tsv", leanings.to_string()),
        ("confidence.tsv", confidence::Weights::fit(&outcomes).to_string()),
    ]
}

/// The evidence for each first attempt of a search whose answer is known, and whether it is right.
fn trial(full: &FullTask, most_pairs: usize) -> Vec<(Evidence, bool)> {
    let mut task = full.task.clone();
    task.train.truncate(most_pairs);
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
