//! The paper's A in an experiment: what stands in for the person who has the photo in mind.

use anyhow::Result;
use image::RgbImage;

/// Something that answers questions about a photo that it sees.
pub trait Answerer {
    /// What it makes of a photo, once for all the questions about it.
    type View;

    /// Looks at the target.
    fn look(&self, photo: &RgbImage) -> Result<Self::View>;

    /// Answers one question, with no memory of earlier ones.
    fn answer(&self, view: &Self::View, question: &str) -> Result<String>;
}
