//! `arc-evolve report DIR`: writes the page that shows a run's results, from its results file alone.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, console};
use crate::formats::disk::{self, Durability};
use crate::formats::{FileError, counted, printable, results};
use crate::report::html;

#[derive(clap::Args)]
pub struct Flags {
    /// An output folder, with its results.jsonl
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn main(Flags { folder }: Flags) -> Result<Exit> {
    let records = results::read_current(&folder)?;
    if records.is_empty() {
        return Err(FileError::new(&folder.join(results::FILE_NAME), "it holds no results").into());
    }
    // The page gets passed around, so it names the folder but not the path to it.
    let resolved = folder.canonicalize()?;
    let page = html::page(&resolved.file_name().unwrap_or_default().to_string_lossy(), &records);
    let path = folder.join(html::FILE_NAME);
    disk::replace(&path, Durability::Synced, |out| out.write_all(page.as_bytes()))?;
    let (path, tasks) = (printable(&path.to_string_lossy()), counted(records.len(), "task"));
    console::print(format_args!("Wrote {path}, with {tasks}."))?;
    Ok(Exit::Finished)
}
