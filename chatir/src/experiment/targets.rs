//! Finding the photos that a file of dialogs names among those of an index.

use std::collections::HashMap;
use std::path::absolute;

use anyhow::{Context, Result};

use super::Record;
use crate::index::Index;

/// The number of each record's photo. A relative path is tried from the collection's folder, and
/// then from the working directory.
pub fn locate(index: &Index, records: &[Record]) -> Result<Vec<usize>> {
    let numbered = (0..index.names().len()).map(|photo| Ok((absolute(index.path(photo))?, photo)));
    let photos: HashMap<_, _> = numbered.collect::<Result<_>>()?;
    let find = |Record { photo, .. }: &Record| {
        [&index.root().join(photo), photo]
            .into_iter()
            .find_map(|path| photos.get(&absolute(path).ok()?).copied())
            .with_context(|| format!("the target {} is not an indexed photo", photo.display()))
    };
    records.iter().map(find).collect()
}
