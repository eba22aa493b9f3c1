//! What is wrong with a file, and where. A reader names the cause, and each of its callers adds
//! the part that it was reading.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

/// A cause, and the place that it applies to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Flaw {
    /// The outermost part first: task, pair, side, row.
    place: Vec<String>,
    cause: String,
}

impl Flaw {
    /// A flaw with no place yet.
    pub fn new(cause: impl Display) -> Self {
        Self { place: Vec::new(), cause: cause.to_string() }
    }

    /// Names the part that holds the place known so far.
    pub fn within(mut self, part: impl Display) -> Self {
        self.place.insert(0, part.to_string());
        self
    }

    /// Names the task that holds the place known so far.
    pub fn in_task(self, id: &str) -> Self {
        self.within(format_args!("task {}", printable(id)))
    }

    /// Names the file.
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), flaw: self, io_kind: None }
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{}: ", self.place.join(", "))?;
        }
        f.write_str(&self.cause)
    }
}

/// A file that cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    /// The file, as the user named it. It is empty for text that came from no file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub flaw: Flaw,
    /// What the system said, if the fault is not in the file's content.
    pub io_kind: Option<io::ErrorKind>,
}

impl FileError {
    /// An error about the file as a whole.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Flaw::new(cause).in_file(path)
    }

    /// An error from the system.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        Self { io_kind: Some(error.kind()), ..Self::new(path, error) }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.as_os_str().is_empty() {
            write!(f, "{}: ", printable(&self.path.to_string_lossy()))?;
        }
        self.flaw.fmt(f)
    }
}

/// The text with its control characters spelled out, so that it stays on one line and cannot
/// steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A number and its noun: "1 task", "2 tasks".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few names, and how many more there are.
pub(crate) fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let shown = names.by_ref().take(5).map(printable).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
