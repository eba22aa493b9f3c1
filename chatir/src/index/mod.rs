//! The index: a vector for each photo of a collection, kept on disk and compared in memory.

mod cache;
mod collection;
mod store;
mod update;

use std::path::{Path, PathBuf};

use anyhow::Result;
use candle_core::{Device, Tensor};

pub use cache::Cache;
pub use collection::{Collection, Skipped};
pub use store::{Key, Store};
pub use update::{Tally, update};

use crate::encoder::Vector;

/// The photos that can be found, numbered from zero.
pub struct Index {
    root: PathBuf,
    names: Vec<PathBuf>,
    /// One row for each photo.
    vectors: Tensor,
}

impl Index {
    /// An index of at least one photo, whose names are relative to `root`.
    pub fn new(root: PathBuf, names: Vec<PathBuf>, vectors: &[&Vector]) -> Result<Self> {
        Ok(Self { root, names, vectors: matrix(vectors)? })
    }

    /// The photos' names within their collection.
    pub fn names(&self) -> &[PathBuf] {
        &self.names
    }

    /// The folder that the names start from.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a photo's file is.
    pub fn path(&self, photo: usize) -> PathBuf {
        self.root.join(&self.names[photo])
    }

    /// For each of at least one vector, its cosine with every photo.
    pub fn similarities(&self, vectors: &[&Vector]) -> Result<Vec<Vec<f32>>> {
        Ok(matrix(vectors)?.matmul(&self.vectors.t()?)?.to_vec2()?)
    }
}

fn matrix(rows: &[&Vector]) -> Result<Tensor> {
    let values = rows.iter().copied().flatten().copied();
    Ok(Tensor::from_iter(values, &Device::Cpu)?.reshape((rows.len(), ()))?)
}
