//! The vectors of texts, each embedded once, and none cut short.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use crate::encoder::{Encoder, Vector, normalised};
use crate::index::{Key, Store};
use crate::terminal;

const TEXTS_PER_THREAD: usize = 4;

/// An encoder's text side, with a memory.
pub struct Phrasebook {
    encoder: Arc<dyn Encoder>,
    known: Mutex<Store>,
}

impl Phrasebook {
    /// Starts from the vectors in `store`.
    pub fn new(encoder: Arc<dyn Encoder>, store: Store) -> Self {
        Self { encoder, known: Mutex::new(store) }
    }

    /// Whether the encoder reads a text in one piece.
    pub fn fits(&self, text: &str) -> Result<bool> {
        self.encoder.fits(text)
    }

    /// A text that is too long for the encoder gets the mean of its pieces.
    pub fn vector(&self, text: &str) -> Result<Vector> {
        let pieces = self.pieces(text)?;
        self.learn(&pieces)?;
        let known = self.known();
        let mut sum = Vec::new();
        for piece in pieces {
            let vector = known.get(key(piece)).context("the encoder left out a text")?;
            sum.resize(vector.len(), 0.0);
            sum.iter_mut().zip(vector).for_each(|(sum, x)| *sum += x);
        }
        Ok(normalised(sum))
    }

    /// Embeds texts that will be wanted in every search, and keeps them on disk.
    pub fn prepare(&self, texts: &[&str]) -> Result<()> {
        let new = self.unknown(texts);
        let bar = terminal::progress("Preparing questions", new.len());
        for batch in new.chunks(TEXTS_PER_THREAD * rayon::current_num_threads()) {
            self.learn(batch)?;
            bar.inc(batch.len() as u64);
        }
        self.save()
    }

    /// Keeps every vector so far on disk. Searches do not call this on what a person has typed.
    pub fn save(&self) -> Result<()> {
        self.known().save()
    }

    fn learn(&self, texts: &[&str]) -> Result<()> {
        let new = self.unknown(texts);
        if !new.is_empty() {
            let vectors = self.encoder.embed_texts(&new)?;
            self.known().extend(new.into_iter().map(key).zip(vectors));
        }
        Ok(())
    }

    fn unknown<'a>(&self, texts: &[&'a str]) -> Vec<&'a str> {
        let known = self.known();
        let mut new: Vec<_> =
            texts.iter().copied().filter(|t| known.get(key(t)).is_none()).collect();
        new.sort_unstable();
        new.dedup();
        new
    }

    /// Halves a text, between words if it has any, until each piece fits.
    fn pieces<'a>(&self, text: &'a str) -> Result<Vec<&'a str>> {
        if self.fits(text)? {
            return Ok(vec![text]);
        }
        let off_centre = |at: &usize| at.abs_diff(text.len() / 2);
        let gaps = text.match_indices(char::is_whitespace).map(|(at, _)| at).filter(|&at| at > 0);
        let characters = text.char_indices().map(|(at, _)| at).skip(1);
        let middle = gaps.min_by_key(off_centre).or_else(|| characters.min_by_key(off_centre));
        let (first, second) = text.split_at(middle.context("the encoder can read no text")?);
        Ok([self.pieces(first.trim())?, self.pieces(second.trim())?].concat())
    }

    fn known(&self) -> MutexGuard<'_, Store> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(text: &str) -> Key {
    Key::of(text.as_bytes())
}
