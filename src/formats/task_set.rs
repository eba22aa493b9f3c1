//! The tasks that a user names: files and folders gathered into one list with distinct ids, and
//! narrowed by `--only` and `--shard`.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use walkdir::WalkDir;

use super::disk::{has_extension, is_hidden};
use super::task_file::{self, stem};
use super::{Entry, FileError, Flaw, FullTask, printable, solutions, some_of};

/// The tasks found at some paths, and what else there is to tell about those paths.
#[derive(Clone, Debug, Default)]
pub struct TaskSet {
    /// Every task, readable or not, in the order found. No two have one id.
    pub entries: Vec<Entry>,
    /// The errors that belong to no one task.
    pub errors: Vec<FileError>,
    /// What was skipped or renamed, a line each.
    pub notes: Vec<String>,
    /// The canonical path of every file that tasks or answers came from.
    pub files: HashSet<PathBuf>,
}

impl TaskSet {
    /// Reads task files and folders. Only a folder with several splits fails as a whole.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self, FileError> {
        let mut reader = Reader::default();
        for path in paths.iter().map(AsRef::as_ref) {
            if path.is_dir() {
                reader.read_folder(path)?;
            } else if !reader.read_file(path) {
                reader.set.errors.push(FileError::new(path, NO_TASK));
            }
        }
        Ok(reader.with_distinct_ids())
    }

    /// Reads JSON in any of the shapes that a task file may have.
    pub fn from_json(text: &str) -> Result<Self, Flaw> {
        match task_file::parse(text)? {
            entries if entries.is_empty() => Err(Flaw::new(NO_TASK)),
            entries => Ok(Self { entries, ..Self::default() }),
        }
    }

    /// The readable tasks, with their ids.
    pub fn tasks(&self) -> impl Iterator<Item = (&str, &FullTask)> {
        self.entries.iter().filter_map(|entry| Some((&*entry.id, entry.content.as_ref().ok()?)))
    }

    /// Every error: those of whole files, then those of single tasks.
    pub fn refusals(&self) -> impl Iterator<Item = &FileError> {
        let unreadable = self.entries.iter().filter_map(|entry| entry.content.as_ref().err());
        self.errors.iter().chain(unreadable.map(|unreadable| &unreadable.error))
    }

    /// Keeps the tasks that the lists name. A list is one id, commas and all, or else ids separated
    /// by commas. An id that no task has is an error.
    pub fn keep_only(&mut self, lists: &[String]) -> Result<(), Flaw> {
        let mut absent = BTreeSet::new();
        for list in lists {
            if self.entries.iter().any(|entry| entry.id == *list) {
                absent.insert(list.as_str());
            } else {
                absent.extend(list.split(',').map(str::trim));
            }
        }
        self.entries.retain(|entry| absent.remove(entry.id.as_str()));
        if absent.is_empty() {
            return Ok(());
        }
        Err(Flaw::new(format_args!("no task has the id {}", some_of(absent))))
    }

    /// Keeps one shard. Tasks are dealt out in the order of their ids, wherever they came from.
    pub fn keep_shard(&mut self, shard: Shard) {
        self.entries.sort_by(|a, b| a.id.cmp(&b.id));
        let entries = std::mem::take(&mut self.entries);
        self.entries = entries.into_iter().skip(shard.number - 1).step_by(shard.count).collect();
    }
}

/// One of several equal parts of a task set, written `I/N` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number), Ok(count))) if (1..=count).contains(&number) => {
                Ok(Self { number, count })
            }
            _ => Err("expected I/N with I from 1 to N, such as 1/4"),
        }
    }
}

const NO_TASK: &str = "no task here: expected {\"train\": [...], \"test\": [...]}, \
                       {id: task}, or a list of tasks or of pairs";

/// The names that the official sets give to their splits' folders.
const SPLITS: [&str; 3] = ["training", "evaluation", "test"];

#[derive(Default)]
struct Reader {
    set: TaskSet,
    /// The file of each entry.
    origins: Vec<PathBuf>,
    /// The location of each file read so far.
    seen: HashSet<PathBuf>,
}

impl Reader {
    fn read_folder(&mut self, folder: &Path) -> Result<(), FileError> {
        let files = self.json_files(folder);
        let challenges = files.iter().filter(|file| solutions::is_challenges(file));
        let challenges: Vec<_> = challenges.map(|file| file.to_string_lossy()).collect();
        if challenges.len() > 1 {
            let choices = some_of(challenges.iter().map(AsRef::as_ref));
            let cause = format!("the folder holds several splits; name one of {choices}");
            return Err(FileError::new(folder, cause));
        }
        let splits: Vec<_> = SPLITS.into_iter().filter(|name| folder.join(name).is_dir()).collect();
        if splits.len() > 1 {
            self.note(folder, &format!("taking several splits together: {}", splits.join(", ")));
        }
        let mut found = false;
        for file in &files {
            if self.read_file(file) {
                found = true;
            } else {
                self.note(file, "skipped, as it holds no task");
            }
        }
        if !found {
            self.set.errors.push(FileError::new(folder, "no .json or .jsonl file with a task"));
        }
        Ok(())
    }

    fn json_files(&mut self, folder: &Path) -> Vec<PathBuf> {
        let is_json = |path: &Path| has_extension(path, "json") || has_extension(path, "jsonl");
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut files = Vec::new();
        for item in walk.into_iter().filter_entry(|item| !is_hidden(item.path())) {
            match item {
                Ok(item) if item.file_type().is_file() && is_json(item.path()) => {
                    files.push(item.into_path());
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    let cause = error.io_error().map(ToString::to_string);
                    let cause = cause.as_deref().unwrap_or("the link leads back to its own folder");
                    self.set.errors.push(FileError::new(path, cause));
                }
            }
        }
        files
    }

    /// Returns false if the file is well-formed, but holds no task. A file named twice counts once.
    fn read_file(&mut self, path: &Path) -> bool {
        if self.seen.contains(&location(path)) {
            return true;
        }
        let mut entries = match task_file::read(path) {
            Ok(entries) if entries.is_empty() => return false,
            Ok(entries) => entries,
            // The stem of a file of many tasks is no task's id.
            Err(error) if !path.is_file() || solutions::is_challenges(path) => {
                self.set.errors.push(error);
                Vec::new()
            }
            Err(error) => vec![Entry::refused(stem(path), error, 1)],
        };
        if let Some(solutions) = solutions::beside(path) {
            self.set.errors.extend(solutions::attach(&solutions, &mut entries));
            self.mark_read(&solutions);
        }
        self.mark_read(path);
        self.set.entries.append(&mut entries);
        self.origins.resize(self.set.entries.len(), path.to_owned());
        true
    }

    fn mark_read(&mut self, path: &Path) {
        self.seen.insert(location(path));
        self.set.files.extend(path.canonicalize());
    }

    fn note(&mut self, path: &Path, remark: &str) {
        self.set.notes.push(printable(&format!("{}: {remark}", path.display())));
    }

    /// Names tasks that share an id after the paths of their files.
    fn with_distinct_ids(mut self) -> TaskSet {
        let origins = std::mem::take(&mut self.origins);
        let mut holders: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, entry) in self.set.entries.iter().enumerate() {
            holders.entry(entry.id.clone()).or_default().push(index);
        }
        let mut taken: HashSet<String> = holders.keys().cloned().collect();
        for (id, rivals) in holders.iter().filter(|(_, rivals)| rivals.len() > 1) {
            let paths: Vec<_> = rivals.iter().map(|&rival| location(&origins[rival])).collect();
            for (&rival, mut name) in rivals.iter().zip(qualified(id, &paths)) {
                while !taken.insert(name.clone()) {
                    name.push('~');
                }
                self.note(&origins[rival], &format!("the id {id} is not unique; using {name}"));
                self.set.entries[rival].id = name;
            }
        }
        self.set
    }
}

/// A file's name in its canonical folder. A link keeps its own name, as that is its task's id.
fn location(path: &Path) -> PathBuf {
    let folder = path.with_file_name(".");
    folder.canonicalize().unwrap_or(folder).join(path.file_name().unwrap_or_default())
}

/// The id behind the fewest folder names that tell its files apart, such as `training/id`.
fn qualified(id: &str, paths: &[PathBuf]) -> Vec<String> {
    let steps = |path: &Path| {
        let prefix = if stem(path) == id { path.parent().unwrap_or(path) } else { path };
        let steps = prefix.iter().map(OsStr::to_string_lossy).map(String::from);
        steps.skip(1).chain([id.to_owned()]).collect::<Vec<_>>()
    };
    let routes: Vec<_> = paths.iter().map(|path| steps(path)).collect();
    let names = |length: usize| -> Vec<String> {
        routes.iter().map(|route| route[route.len().saturating_sub(length)..].join("/")).collect()
    };
    let longest = routes.iter().map(Vec::len).max().unwrap_or(0);
    let distinct = |names: &Vec<String>| names.iter().collect::<HashSet<_>>().len() == names.len();
    (2..=longest).map(names).find(distinct).unwrap_or_else(|| names(2))
}
