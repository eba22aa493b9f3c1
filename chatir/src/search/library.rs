//! The photos and the phrasebook together: how well each photo matches a text.

use anyhow::Result;

use super::{Phrasebook, Ranking};
use crate::index::Index;
use crate::memo::Memo;

/// Enough for all the texts of a dialog, so that each round scans the index only for its own.
const RECENT_TEXTS: usize = 64;

/// What every kind of search reads from.
pub struct Library {
    /// The photos.
    pub index: Index,
    /// The texts, by the same encoder.
    pub phrasebook: Phrasebook,
    recent: Memo<String, Vec<f32>, RECENT_TEXTS>,
}

impl Library {
    /// Pairs photos with texts.
    pub fn new(index: Index, phrasebook: Phrasebook) -> Self {
        Self { index, phrasebook, recent: Memo::default() }
    }

    /// For each text, its cosine with every photo.
    pub fn similarities(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Vec<f32>>> {
        let vectors = texts.iter().map(|text| self.phrasebook.vector(text.as_ref()));
        let vectors = vectors.collect::<Result<Vec<_>>>()?;
        self.index.similarities(&vectors.iter().collect::<Vec<_>>())
    }

    /// One text's cosine with every photo.
    pub fn similarity(&self, text: &str) -> Result<Vec<f32>> {
        self.recent.get_or(text.to_owned(), || Ok(self.similarities(&[text])?.concat()))
    }

    /// Ranks the photos by one text.
    pub fn rank(&self, text: &str) -> Result<Ranking> {
        self.similarity(text).map(Ranking::new)
    }
}
