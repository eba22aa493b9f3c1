//! The paper's F: what maps photos and texts into one space, where near means alike.

use anyhow::Result;
use image::RgbImage;

/// A point of the encoder's space, of unit length.
pub type Vector = Vec<f32>;

/// An encoder of photos and texts.
pub trait Encoder: Send + Sync {
    /// Differs between any two encoders whose vectors differ.
    fn fingerprint(&self) -> u128;

    /// The side of the square photos that [`Encoder::embed_photos`] takes.
    fn photo_side(&self) -> u32;

    /// One vector for each photo.
    fn embed_photos(&self, photos: &[RgbImage]) -> Result<Vec<Vector>>;

    /// Whether the encoder can read all of a text.
    fn fits(&self, text: &str) -> Result<bool>;

    /// One vector for each text. A text that does not fit is an error.
    fn embed_texts(&self, texts: &[&str]) -> Result<Vec<Vector>>;
}

/// Scales a vector to unit length.
pub fn normalised(mut vector: Vec<f32>) -> Vector {
    let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    vector.iter_mut().for_each(|x| *x /= length);
    vector
}
