//! A submission: the attempts for each test input of each task. A file's name chooses between
//! Kaggle's JSON and the CSV of 2020.

use std::collections::BTreeMap;
use std::path::Path;

use arc_dsl::Grid;

use super::disk::{self, Durability};
use super::limits::MAX_FILE_BYTES;
use super::{FileError, Flaw, submission_csv, submission_json};

/// The attempts for one test input, best first. One that could not be read keeps its place.
pub type Attempts = Vec<Option<Grid>>;

/// Any solver's answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Submission {
    /// The attempts by task id, then by the test input's index from 0. A CSV may leave gaps.
    pub tasks: BTreeMap<String, BTreeMap<usize, Attempts>>,
}

impl Submission {
    /// Reads what can be read, and lists the entries that cannot.
    pub fn read(path: &Path) -> Result<(Self, Vec<FileError>), FileError> {
        let text = disk::read_text(path, MAX_FILE_BYTES)?;
        let parse = if is_csv(path) { submission_csv::parse } else { submission_json::parse };
        let (submission, flaws) = parse(&text).map_err(|flaw| flaw.in_file(path))?;
        Ok((submission, flaws.into_iter().map(|flaw| flaw.in_file(path)).collect()))
    }

    /// Reads the text of Kaggle's JSON in the same way.
    pub fn from_json(text: &str) -> Result<(Self, Vec<Flaw>), Flaw> {
        submission_json::parse(text)
    }

    /// Replaces the file in one step.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        let write = if is_csv(path) { submission_csv::write } else { submission_json::write };
        disk::replace(path, Durability::Synced, |out| write(self, out))
    }

    /// Sets a task's attempts from its predictions: for each test input, the grids, best first.
    pub fn answer<'a>(
        &mut self,
        id: &str,
        tests: impl IntoIterator<Item = impl IntoIterator<Item = &'a Grid>>,
    ) {
        let tests = tests.into_iter().map(two_attempts).enumerate();
        self.tasks.insert(id.to_owned(), tests.collect());
    }

    /// The attempts for one test input; none if the submission lacks it.
    pub fn attempts(&self, id: &str, test: usize) -> &[Option<Grid>] {
        self.tasks.get(id).and_then(|tests| tests.get(&test)).map_or(&[], Vec::as_slice)
    }
}

/// The attempts that Kaggle takes for each test input.
pub const ATTEMPTS: usize = 2;

/// The first two distinct predictions, with black placeholders for any that are lacking.
fn two_attempts<'a>(predictions: impl IntoIterator<Item = &'a Grid>) -> Attempts {
    let black = |rows| Grid::from_rows(&vec![vec![0, 0]; rows]).expect("a small grid is valid");
    let mut grids = predictions.into_iter().cloned().chain([2, 1].into_iter().map(black));
    let first = grids.next();
    let second = grids.find(|grid| Some(grid) != first.as_ref());
    vec![first, second]
}

fn is_csv(path: &Path) -> bool {
    disk::has_extension(path, "csv")
}
