//! `.arc` files: a program's text under a comment that gives the format's version, and the file
//! name that a task's id becomes.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use arc_dsl::{Program, SyntaxError};
use xxhash_rust::xxh3::xxh3_64;

use super::disk::{self, Durability};
use super::limits::MAX_PROGRAM_BYTES;
use super::{FileError, Flaw, printable};

/// The folder of programs in an output folder.
pub const FOLDER: &str = "programs";

const HEADER: &str = "# arc-evolve program, format";
const FORMAT: &str = "1";

/// File systems allow 255 bytes, and a name may gain a hash and an extension.
const MAX_STEM_BYTES: usize = 200;

/// Reads a program from its file.
pub fn read(path: &Path) -> Result<Program, FileError> {
    parse(&disk::read_text(path, MAX_PROGRAM_BYTES)?).map_err(|flaw| flaw.in_file(path))
}

/// Reads a file's text. With no header, as a user would write it, it is in the current format.
pub fn parse(text: &str) -> Result<Program, Flaw> {
    let header = text.lines().find_map(|line| line.trim().strip_prefix(HEADER));
    if let Some(format) = header.map(str::trim).filter(|&format| format != FORMAT) {
        let cause = format!(
            "unknown program format {}; this version of arc-evolve reads format {FORMAT}",
            printable(format)
        );
        return Err(Flaw::new(cause));
    }
    text.parse().map_err(|error| Flaw::new(explain(text, &error)))
}

/// A syntax error's place and message, then its line with the place underlined.
pub fn explain(text: &str, error: &SyntaxError) -> String {
    let line = 1 + text.bytes().take(error.span.start).filter(|&byte| byte == b'\n').count();
    let place = AnnotationKind::Primary.span(error.span.clone());
    let report = Level::ERROR
        .no_name()
        .primary_title(format!("line {line}: {}", error.message))
        .element(Snippet::source(text).annotation(place));
    // The renderer lets the control characters beyond ASCII through.
    Renderer::plain().render(&[report]).lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Saves a task's program in a folder of programs, with a warning if it is only a near miss.
pub fn write(folder: &Path, id: &str, program: &str, fits: bool) -> Result<(), FileError> {
    let warning = if fits { "" } else { "# A guess: it does not fit every training pair.\n" };
    let text = format!("{HEADER} {FORMAT}\n{warning}{program}\n");
    let path = folder.join(file_name(id));
    // Resuming saves every program again, and reading is far cheaper than replacing.
    if fs::read(&path).is_ok_and(|saved| saved == text.as_bytes()) {
        return Ok(());
    }
    disk::replace(&path, Durability::Cached, |out| out.write_all(text.as_bytes()))
}

/// Removes a task's program from a folder of programs, if it is there.
pub fn remove(folder: &Path, id: &str) -> Result<(), FileError> {
    let path = folder.join(file_name(id));
    match fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(disk::cannot_write(&path, &error)),
        _ => Ok(()),
    }
}

/// The `.arc` files in a folder, or in its `programs` folder if it has one, in name order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let folder = Some(folder.join(FOLDER)).filter(|inner| inner.is_dir()).unwrap_or(folder.into());
    let mut files = fs::read_dir(&folder)
        .and_then(|items| items.map(|item| Ok(item?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| FileError::io(&folder, &error))?;
    files.retain(|file| disk::has_extension(file, "arc") && !disk::is_hidden(file));
    files.sort();
    Ok(files)
}

/// `<id>.arc` for an ordinary id. Any other loses its odd characters and gains its hash, so that
/// no id leaves the folder or takes another's file.
pub fn file_name(id: &str) -> String {
    let plain = |(offset, character): (usize, char)| {
        let inner = offset > 0 && " .,-+()".contains(character);
        if character.is_alphanumeric() || inner { character } else { '_' }
    };
    let within_limit = |&(offset, _): &(usize, char)| offset < MAX_STEM_BYTES;
    match id.char_indices().take_while(within_limit).map(plain).collect::<String>() {
        stem if stem == id && !id.is_empty() => format!("{stem}.arc"),
        stem => format!("{stem}~{:016x}.arc", xxh3_64(id.as_bytes())),
    }
}
