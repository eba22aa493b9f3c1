//! `results.jsonl`: one line for each search of a task, with the task's own grids, so that the file
//! alone is enough to resume, merge or report on a run. The last line with an id is the current one.

use std::collections::HashSet;
use std::path::Path;

use arc_dsl::Grid;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::disk::read_text;
use super::limits::MAX_RESULTS_BYTES;
use super::task::TaskJson;
use super::{ATTEMPTS, FileError, Flaw, FullTask, Submission};
use crate::record::{Predictions, Solution, Stop};
use crate::settings::Settings;
use crate::task::Task;

/// The file's name in an output folder.
pub const FILE_NAME: &str = "results.jsonl";

/// The version of a record's layout. It rises when older lines can no longer be read.
pub const FORMAT: u32 = 1;

/// The solver's version, and a fingerprint of the sources that it was built from.
pub const SOLVER: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("SOURCE_FINGERPRINT"));

/// All that is known about one search of one task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Always [`FORMAT`].
    pub format: u32,
    /// The task's id.
    pub id: String,
    /// A hash of all that the answer depends on; see [`key`].
    pub key: String,
    /// The solver that searched; see [`SOLVER`].
    pub solver: String,
    /// Why the task could not be read, or why its search failed.
    pub error: Option<String>,
    /// What the search found.
    #[serde(flatten)]
    pub solution: Solution,
    /// For each test input, how many of the two submitted attempts are placeholders.
    pub placeholders: Vec<usize>,
    /// The settings of the search.
    pub settings: Settings,
    /// The task, unless it could not be read.
    pub task: Option<FullTask>,
}

impl Record {
    /// The record of a task with this many test inputs, before any search.
    pub fn blank(id: &str, key: &str, settings: &Settings, tests: usize) -> Self {
        Self {
            format: FORMAT,
            id: id.to_owned(),
            key: key.to_owned(),
            solver: SOLVER.to_owned(),
            error: None,
            solution: Solution {
                program: None,
                fits: false,
                tests: vec![Predictions::default(); tests],
                stop: Stop::Interrupted,
                evaluations: 0,
                seconds: 0.0,
                progress: Vec::new(),
            },
            placeholders: vec![ATTEMPTS; tests],
            settings: settings.clone(),
            task: None,
        }
    }

    /// Sets the solution, and marks the attempts that it leaves to placeholders.
    pub fn set_solution(&mut self, solution: Solution) {
        let lacking = |test: &Predictions| ATTEMPTS.saturating_sub(test.candidates.len());
        self.placeholders = solution.tests.iter().map(lacking).collect();
        self.solution = solution;
    }

    /// Takes what a search found, or else notes why it failed and keeps the earlier solution.
    pub fn set_outcome(&mut self, outcome: Result<Solution, String>) {
        self.error = outcome.as_ref().err().map(|cause| format!("the search failed: {cause}"));
        if let Ok(solution) = outcome {
            self.set_solution(solution);
        }
    }

    /// For each test input, the predicted grids, best first.
    pub fn predictions(&self) -> impl Iterator<Item = impl Iterator<Item = &Grid>> {
        self.solution.tests.iter().map(|test| test.candidates.iter().map(|found| &found.grid))
    }

    /// The record as a line of the file, with its line break.
    pub fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a record has only text for keys");
        line.push(b'\n');
        line
    }
}

impl<'a> FromIterator<&'a Record> for Submission {
    fn from_iter<I: IntoIterator<Item = &'a Record>>(records: I) -> Self {
        let mut submission = Self::default();
        for record in records {
            submission.answer(&record.id, record.predictions());
        }
        submission
    }
}

/// A hash of the solver, the task's content and whatever else shapes its search. The id and the
/// test outputs have no part in it.
pub fn key(task: &Task, search: &impl Serialize) -> String {
    let parts = serde_json::to_vec(&(SOLVER, TaskJson::new(task, &[]), search));
    format!("{:032x}", xxh3_128(&parts.expect("a search has only text for keys")))
}

/// The current record of each task in an output folder, in file order.
pub fn read_current(folder: &Path) -> Result<Vec<Record>, FileError> {
    let mut seen = HashSet::new();
    let mut records = read_all(folder)?;
    records.reverse();
    records.retain(|record| seen.insert(record.id.clone()));
    records.reverse();
    Ok(records)
}

/// Every record in an output folder, oldest first.
pub fn read_all(folder: &Path) -> Result<Vec<Record>, FileError> {
    let path = folder.join(FILE_NAME);
    let text = read_text(&path, MAX_RESULTS_BYTES)?;
    let mut records = Vec::new();
    for (line, number) in text.split_inclusive('\n').zip(1_usize..) {
        match parse_line(line) {
            Ok(record) => records.extend(record),
            Err(flaw) => return Err(flaw.within(format_args!("line {number}")).in_file(&path)),
        }
    }
    Ok(records)
}

/// A blank line holds no record, and nor does a last line that a killed run left unfinished.
fn parse_line(line: &str) -> Result<Option<Record>, Flaw> {
    #[derive(Deserialize)]
    struct Version {
        format: serde_json::Value,
    }

    if let Ok(record @ Record { format: FORMAT, .. }) = serde_json::from_str(line) {
        return Ok(Some(record));
    }
    let broken = |error| Flaw::new(format_args!("not a record of arc-evolve: {error}"));
    match serde_json::from_str::<Version>(line) {
        Ok(Version { format }) if format == FORMAT => serde_json::from_str(line).map_err(broken),
        Ok(Version { format }) => Err(Flaw::new(format_args!(
            "unknown results format {format}; this version of arc-evolve reads format {FORMAT}"
        ))),
        Err(error) if error.is_eof() && (line.trim().is_empty() || !line.ends_with('\n')) => {
            Ok(None)
        }
        Err(error) => Err(broken(error)),
    }
}
