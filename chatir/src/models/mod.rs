//! The two neural networks, on candle's CPU backend.
//!
//! All four of their transformers are made of the same few [`layers`]. Each input runs alone, as a
//! matrix with a row for each token, so its result never depends on a batch or on padding.

mod blip;
mod checkpoint;
mod kernels;
mod layers;
mod patches;
mod siglip;

pub use blip::Blip;
pub use siglip::Siglip;
