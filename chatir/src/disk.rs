//! Reading the user's text files, and writing files that are never seen half written.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use serde::de::DeserializeOwned;

const MAX_TEXT_MEGABYTES: u64 = 256;

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let limit = MAX_TEXT_MEGABYTES * 1_000_000;
        let too_large = || format!("the file is larger than {MAX_TEXT_MEGABYTES} MB");
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= limit, too_large());
        // A pipe claims to be empty, so the read is bounded too.
        let mut bytes = file.take(limit + 1);
        let mut text = String::new();
        DecodeReaderBytes::new(&mut bytes).read_to_string(&mut text)?;
        ensure!(bytes.limit() > 0, too_large());
        Ok(text)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a JSON file. `shape` says what it should hold, for the error message.
pub fn read_json<T: DeserializeOwned>(path: &Path, shape: &str) -> Result<T> {
    serde_json::from_str(&read_text(path)?)
        .with_context(|| format!("{} is not {shape}", path.display()))
}

/// Replaces a file in one step, so that a crash leaves either the old contents or the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().context("it is not a file")?;
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().prefix(".chatir-draft-").tempfile_in(folder)?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_the_same_with_any_byte_order_mark() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("new/list.json");
        let utf16 = "\u{feff}café".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [Vec::from("café"), Vec::from("\u{feff}café"), utf16] {
            write_atomically(&path, &bytes)?;
            assert_eq!(read_text(&path)?, "café");
        }
        assert_eq!(fs::read_dir(folder.path().join("new"))?.count(), 1, "a draft is left over");
        Ok(())
    }

    #[test]
    fn an_oversized_file_is_refused() -> Result<()> {
        let file = tempfile::NamedTempFile::new()?;
        file.as_file().set_len(MAX_TEXT_MEGABYTES * 1_000_000 + 1)?;
        let error = read_text(file.path()).unwrap_err();
        assert!(format!("{error:#}").contains("larger than 256 MB"));
        Ok(())
    }
}
