//! Our models against the `transformers` library's, as `tools/reference.py` recorded them.

use std::collections::BTreeMap;

use anyhow::Result;
use chatir::answerer::Answerer;
use chatir::encoder::{Encoder, Vector};
use chatir::models::{Blip, Siglip};
use chatir::photo;
use image::{GenericImageView, RgbImage};
use serde::Deserialize;

#[derive(Deserialize)]
struct Reference {
    stride: usize,
    whole: Vec<f32>,
    corner: Vec<f32>,
    texts: BTreeMap<String, Vec<f32>>,
    answers: BTreeMap<String, String>,
}

impl Reference {
    fn load() -> Result<(Self, RgbImage)> {
        let picture = photo::open("tests/real/picture.png".as_ref())?;
        Ok((serde_json::from_str(include_str!("reference.json"))?, picture))
    }

    fn assert_near(&self, ours: &Vector, theirs: &[f32], tolerance: f32) {
        assert_eq!(ours.len(), theirs.len() * self.stride);
        for (ours, theirs) in ours.iter().step_by(self.stride).zip(theirs) {
            assert!((ours - theirs).abs() < tolerance, "{ours} should be {theirs}");
        }
    }
}

#[test]
#[ignore = "downloads a model"]
fn the_encoder_matches_transformers() -> Result<()> {
    let (reference, picture) = Reference::load()?;
    let siglip = Siglip::open(Siglip::DEFAULT)?;
    let side = siglip.photo_side();
    let squares = [picture.view(0, 0, side, side).to_image(), photo::resize(&picture, side, side)?];
    let vectors = siglip.embed_photos(&squares)?;
    reference.assert_near(&vectors[0], &reference.corner, 1e-5);
    // Our resizing has fewer bits in its weights than Pillow's, so a pixel may be one off.
    reference.assert_near(&vectors[1], &reference.whole, 5e-4);
    for (text, expected) in &reference.texts {
        reference.assert_near(&siglip.embed_texts(&[text])?[0], expected, 1e-5);
    }

    let (longest, too_long) = ("dog ".repeat(63), "dog ".repeat(64));
    assert!(siglip.fits(&longest)? && !siglip.fits(&too_long)?);
    assert!(siglip.embed_texts(&[&too_long]).is_err());
    Ok(())
}

#[test]
#[ignore = "downloads a model"]
fn the_answerer_matches_transformers() -> Result<()> {
    let (reference, picture) = Reference::load()?;
    let blip = Blip::open(Blip::DEFAULT)?;
    let view = blip.look(&picture)?;
    for (question, expected) in &reference.answers {
        assert_eq!(&blip.answer(&view, question)?, expected);
    }
    Ok(())
}
