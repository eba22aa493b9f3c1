//! Reading a text file of bounded size, and replacing a file so that no reader, crash or full
//! disk ever meets half of it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use bytesize::ByteSize;
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::FileError;

/// How the name of a file starts while it is being written. Folder walks ignore hidden files.
pub const DRAFT_PREFIX: &str = ".arc-evolve-draft-";

/// Whether a write waits for the disk, and so outlasts a power cut as well as a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// It waits.
    Synced,
    /// It does not, because the file is one of many and its content is kept elsewhere too.
    Cached,
}

/// Reads UTF-8, or the encoding that a byte order mark names.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, FileError> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        // A pipe claims to be empty, so the read itself is bounded too.
        let mut bytes = file.take(max_bytes + 1);
        let mut text = String::new();
        if size <= max_bytes {
            text.try_reserve(size as usize)?;
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Some(UTF_8)).bom_override(true);
            decoder.build(&mut bytes).read_to_string(&mut text)?;
        }
        if size > max_bytes || bytes.limit() == 0 {
            let limit = ByteSize(max_bytes).display().si();
            return Err(io::Error::other(format!("the file is larger than the limit of {limit}")));
        }
        Ok(text)
    };
    read().map_err(|error| FileError::io(path, &error))
}

/// Replaces a file in one step with what `write` produces, and makes its folder if need be.
pub fn replace(
    path: &Path,
    durability: Durability,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        // Renaming onto a link or a device would remove it instead of writing through it.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = match target.parent() {
            Some(folder) if target.is_file() || !target.exists() => folder,
            _ => return Err(io::Error::other("it is not a regular file")),
        };
        fs::create_dir_all(folder)?;
        // `tempfile_in` would make a file that only its owner can read.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |draft| File::create_new(draft))?;
        let mut buffer = BufWriter::new(draft.as_file());
        write(&mut buffer)?;
        let file = buffer.into_inner()?;
        if durability == Durability::Synced {
            file.sync_data()?;
        }
        draft.persist(&target)?;
        Ok(())
    };
    attempt().map_err(|error| cannot_write(path, &error))
}

/// Adds to the end of a file. After a failure, the file is as it was.
pub fn append(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let attempt = || {
        let mut file = File::options().append(true).open(path)?;
        let length = file.metadata()?.len();
        file.write_all(bytes).and_then(|()| file.sync_data()).or_else(|error| {
            file.set_len(length)?;
            Err(error)
        })
    };
    attempt().map_err(|error| cannot_write(path, &error))
}

/// The error for a path that refused a write.
pub fn cannot_write(path: &Path, error: &io::Error) -> FileError {
    FileError::io(path, &io::Error::new(error.kind(), format!("cannot write: {error}")))
}

/// Whether the file's name ends in this extension, in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether the file's name starts with a dot, as do those that file managers leave behind.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("submission.json");
        fs::write(&path, "earlier").unwrap();
        let error = replace(&path, Durability::Synced, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(error.unwrap_err().to_string().contains("submission.json: cannot write"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
