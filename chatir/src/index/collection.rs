//! Which photos a path stands for: those under a folder, or those that a JSON list names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use walkdir::{DirEntry, WalkDir};

use crate::disk;

/// The formats that can be decoded.
const READABLE: [&str; 10] =
    ["jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff"];
/// Formats of cameras and phones that cannot be. Passing over them in silence would hide photos.
const UNREADABLE: [&str; 11] =
    ["heic", "heif", "avif", "jxl", "dng", "cr2", "cr3", "nef", "arw", "raf", "orf"];

/// A file or folder that was left out.
#[derive(Debug)]
pub struct Skipped {
    /// Where it is.
    pub path: PathBuf,
    /// Why it was left out.
    pub reason: Error,
}

/// The photos to search, before any is opened.
pub struct Collection {
    /// The folder or list, with links resolved.
    pub source: PathBuf,
    /// The folder that relative names start from.
    pub root: PathBuf,
    /// Each photo's name: its path from the root, or as the list gives it.
    pub names: Vec<PathBuf>,
    /// Photos in formats that cannot be decoded.
    pub unsupported: Vec<Skipped>,
    /// Parts of the folder that could not be listed.
    pub unlisted: Vec<Skipped>,
}

impl Collection {
    /// Walks a folder, or reads a list.
    pub fn open(path: &Path) -> Result<Self> {
        let source =
            path.canonicalize().with_context(|| format!("cannot open {}", path.display()))?;
        let (root, names) = (path.to_owned(), Vec::new());
        let mut collection =
            Self { source, root, names, unsupported: Vec::new(), unlisted: Vec::new() };
        if path.is_dir() {
            collection.walk();
        } else {
            (collection.root, collection.names) = read_list(path)?;
        }
        Ok(collection)
    }

    /// Links to folders are not followed, since they may loop or lead out to a whole disk.
    fn walk(&mut self) {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(&self.root).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.admit(entry.into_path()),
                Err(error) => {
                    let path = error.path().unwrap_or(&self.root).to_owned();
                    self.unlisted
                        .push(Skipped { path, reason: std::io::Error::from(error).into() });
                }
            }
        }
    }

    fn admit(&mut self, path: PathBuf) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if READABLE.contains(&extension.as_str()) {
            self.names.push(path.strip_prefix(&self.root).unwrap_or(&path).to_owned());
        } else if UNREADABLE.contains(&extension.as_str()) {
            let reason = anyhow::anyhow!("{extension} files cannot be read; export it as a JPEG");
            self.unsupported.push(Skipped { path, reason });
        }
    }
}

/// Relative paths start from the list's own folder. The paper's start from the working directory,
/// so that is used when it has some of the photos and the list's folder has none.
fn read_list(list: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let mut names: Vec<PathBuf> = disk::read_json(list, "a folder or a JSON list of photo paths")?;
    let has_some =
        |root: &Path| names.iter().any(|name| name.is_relative() && root.join(name).exists());
    let (beside, here) = (list.parent().unwrap_or(list), Path::new(""));
    let root = if !has_some(beside) && has_some(here) { here } else { beside };
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(Path::new(".").join(root).join(name)));
    Ok((root.to_owned(), names))
}
