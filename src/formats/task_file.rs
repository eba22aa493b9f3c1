//! The shapes of a task file: one task, a bare list of pairs, a list of tasks, `{id: task}`, and
//! JSON Lines. A broken task is refused on its own, and the rest of its file is read.

use std::collections::HashMap;
use std::path::Path;

use super::disk::{has_extension, read_text};
use super::json::{Members, Node, too_many};
use super::limits::{MAX_FILE_BYTES, MAX_ITEMS, MAX_PAIRS};
use super::task::{A_TASK, pairs};
use super::{FileError, Flaw, FullTask};

/// A task under its id. One that cannot be read keeps its place, as a submission must name it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The task's name: its key in a file of many, or else the file's stem.
    pub id: String,
    /// The task, or what is known about it.
    pub content: Result<FullTask, Unreadable>,
}

/// What is known about a task that was refused.
#[derive(Clone, Debug)]
pub struct Unreadable {
    /// Why it was refused.
    pub error: FileError,
    /// How many test inputs it seems to have; at least one.
    pub tests: usize,
}

impl Entry {
    /// How many test inputs a submission must answer.
    pub fn test_count(&self) -> usize {
        match &self.content {
            Ok(full) => full.task.tests.len(),
            Err(unreadable) => unreadable.tests,
        }
    }

    pub(super) fn refused(id: String, error: FileError, tests: usize) -> Self {
        Self { id, content: Err(Unreadable { error, tests: tests.max(1) }) }
    }
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The file's tasks; none if it is well-formed JSON of some other shape.
pub fn read(path: &Path) -> Result<Vec<Entry>, FileError> {
    let text = read_text(path, MAX_FILE_BYTES)?;
    let file = TaskFile { path, stem: stem(path) };
    let entries = if has_extension(path, "jsonl") {
        file.lines(&text)
    } else {
        Node::parse(&text).and_then(|document| file.document(document))
    };
    Ok(file.refuse_repeated_ids(entries.map_err(|flaw| flaw.in_file(path))?))
}

/// The tasks in JSON that came from no file, and so has no stem to name a lone task by.
pub fn parse(text: &str) -> Result<Vec<Entry>, Flaw> {
    let document = Node::parse(text)?;
    let stem = document.members(A_TASK).ok().and_then(|members| own_id(&members));
    let file = TaskFile { path: Path::new(""), stem: stem.unwrap_or_else(|| "task".to_owned()) };
    Ok(file.refuse_repeated_ids(file.document(document)?))
}

struct TaskFile<'a> {
    path: &'a Path,
    stem: String,
}

impl TaskFile<'_> {
    fn document(&self, document: Node) -> Result<Vec<Entry>, Flaw> {
        if document.is_list() {
            return self.list(document.items("item", MAX_ITEMS)?.into_iter().map(Ok).collect());
        }
        if !document.is_object() {
            return Ok(Vec::new());
        }
        let members = document.members(A_TASK)?;
        if has_pairs(&members) {
            return Ok(vec![self.entry(self.stem.clone(), Ok(members), |flaw| flaw)]);
        }
        if !members.0.iter().any(|&(_, value)| is_task(value)) {
            return Ok(Vec::new());
        }
        let keyed = |(id, task): (String, Node)| {
            self.entry(id.clone(), task.members(A_TASK), |flaw| flaw.in_task(&id))
        };
        Ok(members.0.into_iter().map(keyed).collect())
    }

    fn lines(&self, text: &str) -> Result<Vec<Entry>, Flaw> {
        let lines = text.lines().zip(1_usize..).filter(|(line, _)| !line.trim_ascii().is_empty());
        if lines.clone().count() > MAX_ITEMS {
            return Err(too_many("line", MAX_ITEMS));
        }
        let parse = |(line, number)| {
            Node::parse(line).map_err(|flaw| flaw.within(format_args!("line {number}")))
        };
        self.list(lines.map(parse).collect())
    }

    /// A list holds either tasks, or the pairs of one task whose last pair is the test.
    fn list(&self, items: Vec<Result<Node, Flaw>>) -> Result<Vec<Entry>, Flaw> {
        if items.iter().flatten().any(|&item| is_task(item)) {
            return Ok(items.into_iter().zip(1..).map(|(task, n)| self.listed(task, n)).collect());
        }
        let items = items.into_iter().collect::<Result<Vec<_>, _>>()?;
        if !items.first().is_some_and(|&item| is_pair(item)) {
            return Ok(Vec::new());
        }
        let (train, test) = items.split_at(items.len() - 1);
        if train.len() > MAX_PAIRS {
            return Err(too_many("pair", MAX_PAIRS));
        }
        let content = Ok(FullTask::from_pairs(train, test)?);
        Ok(vec![Entry { id: self.stem.clone(), content }])
    }

    fn listed(&self, task: Result<Node, Flaw>, number: usize) -> Entry {
        let members = task.and_then(|task| task.members(A_TASK));
        let id = members.as_ref().ok().and_then(own_id);
        let id = id.unwrap_or_else(|| format!("{}-{number}", self.stem));
        self.entry(id.clone(), members, |flaw| flaw.in_task(&id))
    }

    fn entry(
        &self,
        id: String,
        task: Result<Members, Flaw>,
        place: impl Fn(Flaw) -> Flaw,
    ) -> Entry {
        match task.as_ref().map_err(Flaw::clone).and_then(FullTask::from_object) {
            Ok(full) => Entry { id, content: Ok(full) },
            Err(flaw) => {
                let tests = task.and_then(|task| pairs(&task, "test")).map_or(0, |list| list.len());
                Entry::refused(id, place(flaw).in_file(self.path), tests)
            }
        }
    }

    /// Nothing tells which of two tasks under one id was meant, so neither is run.
    fn refuse_repeated_ids(&self, entries: Vec<Entry>) -> Vec<Entry> {
        let mut positions = HashMap::new();
        let mut kept: Vec<Entry> = Vec::new();
        for entry in entries {
            let position = *positions.entry(entry.id.clone()).or_insert(kept.len());
            if let Some(first) = kept.get_mut(position) {
                let error = Flaw::new("the id appears twice").in_task(&entry.id).in_file(self.path);
                *first = Entry::refused(entry.id.clone(), error, entry.test_count());
            } else {
                kept.push(entry);
            }
        }
        kept
    }
}

fn own_id(task: &Members) -> Option<String> {
    ["id", "task_id"].into_iter().find_map(|key| task.get(key).ok()??.name())
}

/// Metadata has "train" and "test" keys too, but for counts or lists of ids.
fn has_pairs(object: &Members) -> bool {
    object.0.iter().any(|(key, value)| {
        (key == "train" || key == "test")
            && value.inside_list().is_some_and(|items| items.starts_with(['{', '[', ']']))
    })
}

fn is_task(node: Node) -> bool {
    node.members(A_TASK).is_ok_and(|members| has_pairs(&members))
}

fn is_pair(node: Node) -> bool {
    node.members("a pair").and_then(|sides| sides.require("input")).is_ok_and(Node::is_list)
}
