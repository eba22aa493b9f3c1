//! Checks that a submission answers exactly the given tasks, as Kaggle demands before it scores one.
//! Whether each grid is well-formed is found earlier, when the file is read.

use std::collections::{BTreeMap, HashSet};

use arc_dsl::Grid;

use crate::formats::limits::OFFICIAL_SIDE;
use crate::formats::{Attempts, Entry, Flaw, Submission, counted, some_of};

/// Every way in which the submission does not match the tasks.
pub fn validate(submission: &Submission, entries: &[Entry]) -> Vec<Flaw> {
    let asked: HashSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
    let given = submission.tasks.keys().map(String::as_str);
    let extra: Vec<_> = given.filter(|id| !asked.contains(id)).collect();
    if !extra.is_empty() && extra.len() == submission.tasks.len() {
        let ids = some_of(extra);
        return vec![Flaw::new(format_args!(
            "wrong split: none of its ids ({ids}) is among the tasks"
        ))];
    }
    let mut flaws = Vec::new();
    for entry in entries {
        let found = match submission.tasks.get(&entry.id) {
            Some(tests) => check_task(entry, tests),
            None => vec![Flaw::new("missing from the submission")],
        };
        flaws.extend(found.into_iter().map(|flaw| flaw.in_task(&entry.id)));
    }
    flaws.extend(extra.into_iter().map(|id| Flaw::new("not among the tasks").in_task(id)));
    flaws
}

fn check_task(entry: &Entry, tests: &BTreeMap<usize, Attempts>) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let expected = entry.test_count();
    if tests.len() != expected {
        let (given, asked) = (counted(tests.len(), "answer"), counted(expected, "test input"));
        flaws.push(Flaw::new(format_args!("{given} for {asked}")));
    } else if !tests.keys().copied().eq(0..expected) {
        flaws.push(Flaw::new(format_args!("the indices must run from 0 to {}", expected - 1)));
    }
    if entry.content.as_ref().is_ok_and(|full| full.grids().all(is_official_size)) {
        for (index, attempts) in tests {
            if !attempts.iter().flatten().all(is_official_size) {
                let cause = format!("an attempt is larger than {OFFICIAL_SIDE}x{OFFICIAL_SIDE}");
                flaws.push(Flaw::new(cause).within(format_args!("test {}", index + 1)));
            }
        }
    }
    flaws
}

fn is_official_size(grid: &Grid) -> bool {
    grid.width().max(grid.height()) <= OFFICIAL_SIDE
}
