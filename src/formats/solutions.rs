//! The right test outputs: Kaggle's solutions files, `{id: [grid, ...]}`, which lie beside their
//! challenges, and the truth that a submission is scored against.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arc_dsl::Grid;

use super::disk::read_text;
use super::json::{Node, each};
use super::limits::{MAX_FILE_BYTES, MAX_PAIRS};
use super::task_file::stem;
use super::{Entry, FileError, Flaw, TaskSet, counted, some_of};

/// Each task's right outputs, in the order of its test inputs.
pub type Truth = BTreeMap<String, Vec<Grid>>;

/// Reads a solutions file, or tasks with their test outputs. Any flaw is an error, as a task left
/// out would raise the score.
pub fn read_truth(path: &Path) -> Result<Truth, FileError> {
    let set = TaskSet::read(&[path])?;
    if set.entries.is_empty() && path.is_file() {
        return read_solutions(path);
    }
    truth_of(&set, path)
}

/// Reads the JSON of anything that [`read_truth`] takes.
pub fn truth_from_json(text: &str) -> Result<Truth, FileError> {
    let no_file = Path::new("");
    match TaskSet::from_json(text) {
        Ok(set) => truth_of(&set, no_file),
        Err(_) => parse_solutions(text).map_err(|flaw| flaw.in_file(no_file)),
    }
}

fn truth_of(set: &TaskSet, path: &Path) -> Result<Truth, FileError> {
    if let Some(error) = set.refusals().next() {
        return Err(error.clone());
    }
    let mut truth = Truth::new();
    let mut unanswered = Vec::new();
    for (id, full) in set.tasks() {
        match full.all_answers() {
            Some(answers) => truth.extend([(id.to_owned(), answers)]),
            None => unanswered.push(id),
        }
    }
    if !unanswered.is_empty() {
        let tasks = some_of(unanswered);
        return Err(FileError::new(path, format_args!("test outputs are missing for {tasks}")));
    }
    Ok(truth)
}

fn read_solutions(path: &Path) -> Result<Truth, FileError> {
    parse_solutions(&read_text(path, MAX_FILE_BYTES)?).map_err(|flaw| flaw.in_file(path))
}

fn parse_solutions(text: &str) -> Result<Truth, Flaw> {
    let mut truth = Truth::new();
    for (id, outputs) in Node::parse(text)?.members("an object, {id: [grid, ...]}")?.0 {
        let outputs = read_outputs(outputs).map_err(|flaw| flaw.in_task(&id))?;
        if truth.insert(id.clone(), outputs).is_some() {
            return Err(Flaw::new("the id appears twice").in_task(&id));
        }
    }
    if truth.is_empty() { Err(Flaw::new("it holds no tasks")) } else { Ok(truth) }
}

fn read_outputs(outputs: Node) -> Result<Vec<Grid>, Flaw> {
    match outputs.items("grid", MAX_PAIRS)? {
        grids if grids.is_empty() => Err(Flaw::new("the list of outputs is empty")),
        grids => each(grids, "output", Node::grid),
    }
}

/// Whether the file is named as Kaggle names the tasks of one split.
pub fn is_challenges(path: &Path) -> bool {
    stem(path).ends_with("challenges")
}

/// The solutions file that lies beside a challenges file, if there is one.
pub fn beside(challenges: &Path) -> Option<PathBuf> {
    let name = format!("{}solutions.json", stem(challenges).strip_suffix("challenges")?);
    Some(challenges.with_file_name(name)).filter(|path| path.is_file())
}

/// Gives each task the outputs that the solutions file has for it, and returns the file's flaws.
pub fn attach(path: &Path, entries: &mut [Entry]) -> Vec<FileError> {
    let mut truth = match read_solutions(path) {
        Ok(truth) => truth,
        Err(error) => return vec![error],
    };
    let mut errors = Vec::new();
    for Entry { id, content } in entries {
        let (Ok(full), Some(outputs)) = (content, truth.remove(id)) else { continue };
        if outputs.len() == full.answers.len() {
            full.answers = outputs.into_iter().map(Some).collect();
        } else {
            let outputs = counted(outputs.len(), "output");
            let cause = format!("{outputs} for {}", counted(full.answers.len(), "test input"));
            errors.push(Flaw::new(cause).in_task(id).in_file(path));
        }
    }
    errors
}
