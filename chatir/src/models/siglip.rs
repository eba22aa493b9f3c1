//! SigLIP, the encoder: one tower for photos and one for texts, each loaded when first needed.

use std::sync::OnceLock;

use anyhow::{Context, Error, Result, ensure};
use candle_core::{Device, Tensor};
use candle_nn::{LayerNorm, VarBuilder};
use image::RgbImage;
use rayon::prelude::*;
use serde::Deserialize;
use tokenizers::Tokenizer;

use super::checkpoint::Checkpoint;
use super::layers::{Attention, FeedForward, Linear, Shape, Transformer};
use super::patches::{PatchEmbedding, Preprocessor};
use crate::encoder::{Encoder, Vector, normalised};

const PROJECTIONS: [&str; 4] = ["q_proj", "k_proj", "v_proj", "out_proj"];

#[derive(Deserialize)]
struct Config {
    text_config: Shape,
    vision_config: Shape,
}

/// A `SiglipModel` of the `transformers` library.
pub struct Siglip {
    checkpoint: Checkpoint,
    fingerprint: u128,
    config: Config,
    preprocessor: Preprocessor,
    tokenizer: Tokenizer,
    padding: u32,
    max_tokens: usize,
    photo_tower: OnceLock<PhotoTower>,
    text_tower: OnceLock<TextTower>,
}

impl Siglip {
    /// The model that the search's constants were tuned for.
    pub const DEFAULT: &str = "google/siglip-base-patch16-224";

    /// Opens a folder, or an `owner/name` on Hugging Face.
    pub fn open(model: &str) -> Result<Self> {
        let checkpoint = Checkpoint::open(model, "SiglipModel")?;
        let tokenizer = checkpoint.tokenizer()?;
        let max_tokens = positions(&checkpoint.weights()?.pp("text_model"))?.dim(0)?;
        Ok(Self {
            fingerprint: checkpoint.fingerprint()?,
            config: checkpoint.config()?,
            preprocessor: checkpoint.preprocessor()?,
            padding: tokenizer.token_to_id("</s>").context("the tokenizer is not SigLIP's")?,
            max_tokens,
            tokenizer,
            checkpoint,
            photo_tower: OnceLock::new(),
            text_tower: OnceLock::new(),
        })
    }

    fn tokens(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.tokenizer.encode(text, true).map_err(Error::msg)?.get_ids().to_vec())
    }

    fn tower<'a, T>(
        &self,
        slot: &'a OnceLock<T>,
        load: impl FnOnce(VarBuilder) -> Result<T>,
    ) -> Result<&'a T> {
        if let Some(tower) = slot.get() {
            return Ok(tower);
        }
        let tower = load(self.checkpoint.weights()?)?;
        Ok(slot.get_or_init(|| tower))
    }
}

impl Encoder for Siglip {
    fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    fn photo_side(&self) -> u32 {
        self.preprocessor.side()
    }

    fn embed_photos(&self, photos: &[RgbImage]) -> Result<Vec<Vector>> {
        let tower = self.tower(&self.photo_tower, |weights| {
            let weights = weights.pp("vision_model");
            PhotoTower::load(self.config.vision_config, self.preprocessor, &weights)
        })?;
        photos.par_iter().map(|photo| unit_row(&tower.embed(photo)?)).collect()
    }

    fn fits(&self, text: &str) -> Result<bool> {
        Ok(self.tokens(text)?.len() <= self.max_tokens)
    }

    fn embed_texts(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        let tower = self.tower(&self.text_tower, |weights| {
            TextTower::load(self.config.text_config, &weights.pp("text_model"))
        })?;
        let embed = |text: &&str| {
            let mut tokens = self.tokens(text)?;
            ensure!(tokens.len() <= self.max_tokens, "{text:?} is too long for the encoder");
            // The model was trained with unmasked padding, and reads its result off the last place.
            tokens.resize(self.max_tokens, self.padding);
            unit_row(&tower.embed(&tokens)?)
        };
        texts.par_iter().map(embed).collect()
    }
}

fn positions(tower: &VarBuilder) -> Result<Tensor> {
    Ok(tower.get_unchecked("embeddings.position_embedding.weight")?)
}

fn transformer(shape: Shape, tower: &VarBuilder, final_norm: &str) -> Result<Transformer> {
    let attention = |weights: &VarBuilder| Attention::load(shape, weights, PROJECTIONS);
    Ok(Transformer::load(shape, tower, final_norm, attention)?)
}

fn unit_row(row: &Tensor) -> Result<Vector> {
    Ok(normalised(row.flatten_all()?.to_vec1()?))
}

struct PhotoTower {
    patches: PatchEmbedding,
    positions: Tensor,
    transformer: Transformer,
    /// A learnt query, which pools the patches by attending to them.
    probe: Tensor,
    pool: Attention,
    head_norm: LayerNorm,
    head: FeedForward,
}

impl PhotoTower {
    fn load(shape: Shape, preprocessor: Preprocessor, weights: &VarBuilder) -> Result<Self> {
        let head = weights.pp("head");
        let pool = ["in_proj_weight", "in_proj_bias", "out_proj"];
        Ok(Self {
            patches: PatchEmbedding::load(preprocessor, weights)?,
            positions: positions(weights)?,
            transformer: transformer(shape, weights, "post_layernorm")?,
            probe: head.get_unchecked("probe")?.squeeze(0)?,
            pool: Attention::load_stacked(shape, &head.pp("attention"), pool)?,
            head_norm: shape.norm(head.pp("layernorm"))?,
            head: FeedForward::load(shape, &head, ["mlp.fc1", "mlp.fc2"])?,
        })
    }

    fn embed(&self, photo: &RgbImage) -> Result<Tensor> {
        let patches = (self.patches.embed(photo)? + &self.positions)?.apply(&self.transformer)?;
        let pooled = self.pool.attend(&self.probe, &self.pool.memorise(&patches)?)?;
        Ok((&pooled + pooled.apply(&self.head_norm)?.apply(&self.head))?)
    }
}

struct TextTower {
    vocabulary: Tensor,
    positions: Tensor,
    transformer: Transformer,
    head: Linear,
}

impl TextTower {
    fn load(shape: Shape, weights: &VarBuilder) -> Result<Self> {
        Ok(Self {
            vocabulary: weights.get_unchecked("embeddings.token_embedding.weight")?,
            positions: positions(weights)?,
            transformer: transformer(shape, weights, "final_layer_norm")?,
            head: Linear::load(weights.pp("head"))?,
        })
    }

    fn embed(&self, tokens: &[u32]) -> Result<Tensor> {
        let words = self.vocabulary.embedding(&Tensor::new(tokens, &Device::Cpu)?)?;
        let read = (words + &self.positions)?.apply(&self.transformer)?;
        Ok(read.narrow(0, tokens.len() - 1, 1)?.apply(&self.head)?)
    }
}
