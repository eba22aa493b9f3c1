//! Where stored vectors live: a folder for each encoder, and in it a file for each collection.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use super::Store;
use crate::encoder::Encoder;

/// The folder that holds all that chatir keeps. Nothing is ever written among the photos.
pub struct Cache(PathBuf);

impl Cache {
    /// Uses a folder, which is made when first written to.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// The vectors of the photos of the collection at `source`.
    pub fn photos(&self, source: &Path, encoder: &dyn Encoder) -> Result<Store> {
        let collection = xxh3_128(source.as_os_str().as_encoded_bytes());
        self.open(encoder, &format!("photos-{collection:032x}"))
    }

    /// The vectors of phrases, which all collections share.
    pub fn phrases(&self, encoder: &dyn Encoder) -> Result<Store> {
        self.open(encoder, "phrases")
    }

    fn open(&self, encoder: &dyn Encoder, name: &str) -> Result<Store> {
        Store::open(self.0.join(format!("{:032x}/{name}.safetensors", encoder.fingerprint())))
    }
}
