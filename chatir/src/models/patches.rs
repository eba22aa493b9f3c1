//! Turning a square photo into a vision transformer's tokens.

use candle_core::{Device, Result, Tensor};
use candle_nn::VarBuilder;
use image::RgbImage;
use serde::Deserialize;

use super::layers::Linear;

/// How a model wants its pixels, as in `preprocessor_config.json`.
#[derive(Clone, Copy, Deserialize)]
pub struct Preprocessor {
    size: Size,
    rescale_factor: f32,
    image_mean: [f32; 3],
    image_std: [f32; 3],
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    height: u32,
}

impl Preprocessor {
    pub fn side(self) -> u32 {
        self.size.height
    }
}

/// A convolution whose stride is its size, which makes it one matrix product over the patches.
pub struct PatchEmbedding {
    preprocessor: Preprocessor,
    patch_side: usize,
    projection: Linear,
}

impl PatchEmbedding {
    pub fn load(preprocessor: Preprocessor, weights: &VarBuilder) -> Result<Self> {
        let weights = weights.pp("embeddings.patch_embedding");
        let patch_side = weights.get_unchecked("weight")?.dim(3)?;
        Ok(Self { preprocessor, patch_side, projection: Linear::load(weights)? })
    }

    /// One token for each patch, in reading order.
    pub fn embed(&self, photo: &RgbImage) -> Result<Tensor> {
        let Preprocessor { rescale_factor, image_mean, image_std, .. } = self.preprocessor;
        let standardised = photo.pixels().flat_map(|pixel| {
            [0, 1, 2].map(|c| (f32::from(pixel[c]) * rescale_factor - image_mean[c]) / image_std[c])
        });
        let (side, patch) = (self.preprocessor.side() as usize, self.patch_side);
        let across = side / patch;
        Tensor::from_iter(standardised, &Device::Cpu)?
            .reshape((side, side, 3))?
            .narrow(0, 0, across * patch)?
            .narrow(1, 0, across * patch)?
            .reshape((across, patch, across, patch, 3))?
            .permute((0, 2, 4, 1, 3))?
            .reshape((across * across, ()))?
            .apply(&self.projection)
    }
}
