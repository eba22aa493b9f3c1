//! Ensembles: joins the results of several runs, and puts confident answers into the submission of
//! another solver.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::out_folder::OutFolder;
use crate::formats::results::{self, Record};
use crate::formats::{FileError, Flaw, Submission};
use crate::record::{Candidate, Solution};

/// The current records of the folders, one a task, with the predictions of all of them pooled.
pub fn join(folders: &[PathBuf]) -> Result<Vec<Record>, FileError> {
    let mut joined = BTreeMap::new();
    for folder in folders {
        let records = results::read_current(folder)?;
        if records.is_empty() {
            return Err(FileError::new(folder, "the folder holds no results"));
        }
        for record in records {
            match joined.entry(record.id.clone()) {
                Entry::Vacant(slot) => _ = slot.insert(record),
                Entry::Occupied(mut slot) => pool(slot.get_mut(), record)
                    .map_err(|flaw| flaw.in_task(slot.key()).in_file(folder))?,
            }
        }
    }
    Ok(joined.into_values().collect())
}

fn pool(record: &mut Record, other: Record) -> Result<(), Flaw> {
    match (&record.task, &other.task) {
        (_, None) => {}
        (None, _) => *record = other,
        (Some(ours), Some(theirs)) if ours.task != theirs.task => {
            return Err(Flaw::new("an earlier folder has other grids under this id"));
        }
        _ => {
            // No single search gave these answers, so no run may resume from them.
            record.key = "merged".to_owned();
            record.error = record.error.take().and(other.error);
            record.set_solution(pooled(record.solution.clone(), other.solution));
        }
    }
    Ok(())
}

/// Fitting programs come before guesses, and then the more confident first.
fn standing(candidate: &Candidate) -> (bool, f32) {
    (!candidate.guess, candidate.confidence)
}

fn pooled(first: Solution, second: Solution) -> Solution {
    let leader = |solution: &Solution| {
        (
            solution.fits,
            solution.tests.first().and_then(|test| test.candidates.first()).map(standing),
        )
    };
    let (mut best, other) =
        if leader(&second) > leader(&first) { (second, first) } else { (first, second) };
    for (test, more) in best.tests.iter_mut().zip(other.tests) {
        let candidates = &mut test.candidates;
        candidates.extend(more.candidates);
        candidates
            .sort_by(|a, b| a.guess.cmp(&b.guess).then(b.confidence.total_cmp(&a.confidence)));
        let mut seen = HashSet::new();
        candidates.retain(|candidate| seen.insert(candidate.grid.clone()));
    }
    best.evaluations += other.evaluations;
    best.seconds += other.seconds;
    best
}

/// Makes each answer of at least this confidence the first attempt, ahead of the submission's own
/// first. Tasks that the submission lacks are added. Returns how many test inputs changed.
pub fn fill(
    submission: &mut Submission,
    records: &[Record],
    min_confidence: f32,
) -> Result<usize, Flaw> {
    if !records.iter().any(|record| submission.tasks.contains_key(&record.id)) {
        return Err(Flaw::new("wrong split: none of the results' ids is in the submission"));
    }
    let mut changed = 0;
    for record in records {
        let theirs = |test| submission.attempts(&record.id, test).iter().flatten();
        let mut tests = Vec::new();
        for (index, test) in record.solution.tests.iter().enumerate() {
            let confident = |best: &&Candidate| !best.guess && best.confidence >= min_confidence;
            let best = test.candidates.first().filter(confident).map(|best| &best.grid);
            let ours = test.candidates.iter().map(|candidate| &candidate.grid);
            let grids: Vec<_> =
                best.into_iter().chain(theirs(index)).chain(ours).cloned().collect();
            changed += usize::from(grids.first() != theirs(index).next());
            tests.push(grids);
        }
        submission.answer(&record.id, &tests);
    }
    Ok(changed)
}

/// Writes the records and their submission to an output folder, and the submission to `copy` too.
pub fn write(
    records: &[Record],
    submission: Submission,
    folder: &Path,
    copy: Option<&Path>,
    inputs: &[PathBuf],
) -> Result<(), FileError> {
    let inputs = inputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut out = OutFolder::open(Some(folder), copy, &inputs)?;
    records.iter().for_each(|record| out.add(record.clone()));
    out.submission = submission;
    out.rewrite()
}
