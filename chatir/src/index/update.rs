//! Bringing a collection's stored vectors up to date, embedding only what is new or changed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{Cache, Collection, Index, Key, Skipped, Store};
use crate::encoder::Encoder;
use crate::{photo, terminal};

/// The most work that an interrupted run loses.
const SAVE_EVERY: Duration = Duration::from_secs(30);
const PHOTOS_PER_THREAD: usize = 8;

/// What an update did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Photos that were new or changed.
    pub embedded: usize,
    /// Files and folders that were left out.
    pub skipped: usize,
}

/// Indexes a collection, telling `report` of each file that is left out.
pub fn update(
    collection: Collection,
    encoder: &dyn Encoder,
    cache: &Cache,
    mut report: impl FnMut(Skipped),
) -> Result<(Index, Tally)> {
    let Collection { source, root, names, unsupported, unlisted } = collection;
    let mut store = cache.photos(&source, encoder)?;
    let mut skipped = 0;
    let mut skip = |file| {
        skipped += 1;
        report(file);
    };

    let mut saw_everything = unlisted.is_empty();
    unlisted.into_iter().chain(unsupported).for_each(&mut skip);
    let mut photos = Vec::new();
    for name in names {
        let path = root.join(&name);
        match key(&name, &path) {
            Ok(key) => photos.push((name, key)),
            Err(reason) => {
                saw_everything = false;
                skip(Skipped { path, reason });
            }
        }
    }

    let is_new = |(_, key): &&(PathBuf, Key)| store.get(*key).is_none();
    let new: Vec<_> =
        photos.iter().filter(is_new).map(|(name, key)| (root.join(name), *key)).collect();
    let embedded = embed(&new, encoder, &mut store, &mut skip)?;

    // A drive that is unplugged today must not cost its vectors.
    if saw_everything && !photos.is_empty() {
        let current: HashSet<Key> = photos.iter().map(|&(_, key)| key).collect();
        store.retain(|key| current.contains(&key));
    }
    store.save()?;

    let rows = photos.into_iter().filter_map(|(name, key)| Some((name, store.get(key)?)));
    let (names, vectors): (Vec<_>, Vec<_>) = rows.unzip();
    ensure!(!names.is_empty(), "{} has no photos that can be read", source.display());
    Ok((Index::new(root, names, &vectors)?, Tally { embedded, skipped }))
}

/// A photo counts as unchanged while its name, size and time of modification are.
fn key(name: &Path, path: &Path) -> Result<Key> {
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "it is not a regular file");
    let age = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_else(|e| e.duration());
    let (size, age) = (metadata.len().to_le_bytes(), age.as_nanos().to_le_bytes());
    Ok(Key::of(&[&size[..], &age, name.as_os_str().as_encoded_bytes()].concat()))
}

fn embed(
    files: &[(PathBuf, Key)],
    encoder: &dyn Encoder,
    store: &mut Store,
    mut skip: impl FnMut(Skipped),
) -> Result<usize> {
    let side = encoder.photo_side();
    let bar = terminal::progress("Indexing", files.len());
    let (mut embedded, mut last_save) = (0, Instant::now());
    for batch in files.chunks(PHOTOS_PER_THREAD * rayon::current_num_threads()) {
        let squares: Vec<_> = batch
            .par_iter()
            .map(|(path, _)| photo::resize(&photo::open(path)?, side, side))
            .collect();
        let (mut keys, mut photos) = (Vec::new(), Vec::new());
        for ((path, key), square) in batch.iter().zip(squares) {
            match square {
                Ok(square) => {
                    keys.push(*key);
                    photos.push(square);
                }
                Err(reason) => bar.suspend(|| skip(Skipped { path: path.clone(), reason })),
            }
        }
        if !photos.is_empty() {
            store.extend(keys.into_iter().zip(encoder.embed_photos(&photos)?));
            embedded += photos.len();
        }
        if last_save.elapsed() >= SAVE_EVERY {
            store.save()?;
            last_save = Instant::now();
        }
        bar.inc(batch.len() as u64);
    }
    Ok(embedded)
}
