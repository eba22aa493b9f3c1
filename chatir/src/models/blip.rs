//! BLIP for visual question answering. A vision transformer reads the photo, one BERT reads the
//! question while attending to the photo, and another writes the answer while attending to that.

use anyhow::{Error, Result};
use candle_core::{Device, Tensor};
use candle_nn::{LayerNorm, VarBuilder};
use image::RgbImage;
use serde::Deserialize;
use tokenizers::Tokenizer;

use super::checkpoint::Checkpoint;
use super::layers::{Attention, FeedForward, Linear, Memory, Shape, Transformer};
use super::patches::{PatchEmbedding, Preprocessor};
use crate::answerer::Answerer;
use crate::photo;

const MAX_ANSWER_TOKENS: usize = 20;

#[derive(Deserialize)]
struct Config {
    text_config: TextConfig,
    vision_config: Shape,
}

#[derive(Deserialize)]
struct TextConfig {
    #[serde(flatten)]
    shape: Shape,
    bos_token_id: u32,
    sep_token_id: u32,
}

/// A `BlipForQuestionAnswering` of the `transformers` library, decoded greedily.
pub struct Blip {
    text: TextConfig,
    tokenizer: Tokenizer,
    eye: Eye,
    reader: Bert,
    writer: Bert,
    word_head: WordHead,
}

impl Blip {
    /// The answerer behind the measured figures.
    pub const DEFAULT: &str = "Salesforce/blip-vqa-base";

    /// Opens a folder, or an `owner/name` on Hugging Face.
    pub fn open(model: &str) -> Result<Self> {
        let checkpoint = Checkpoint::open(model, "BlipForQuestionAnswering")?;
        let Config { text_config: text, vision_config } = checkpoint.config()?;
        let weights = checkpoint.weights()?;
        Ok(Self {
            tokenizer: checkpoint.tokenizer()?,
            eye: Eye::load(vision_config, checkpoint.preprocessor()?, &weights.pp("vision_model"))?,
            reader: Bert::load(text.shape, &weights.pp("text_encoder"))?,
            writer: Bert::load(text.shape, &weights.pp("text_decoder.bert"))?,
            word_head: WordHead::load(text.shape, &weights.pp("text_decoder.cls.predictions"))?,
            text,
        })
    }
}

/// A photo, as each layer of the question's reader attends to it.
pub struct View(Vec<Memory>);

impl Answerer for Blip {
    type View = View;

    fn look(&self, photo: &RgbImage) -> Result<View> {
        Ok(View(self.reader.memorise(&self.eye.see(photo)?)?))
    }

    fn answer(&self, View(photo): &View, question: &str) -> Result<String> {
        let question = self.tokenizer.encode(question, true).map_err(Error::msg)?;
        let question = self.reader.read(question.get_ids(), photo, &mut Past::default())?;
        let question = self.writer.memorise(&question)?;

        let (mut answer, mut past) = (Vec::new(), Past::default());
        let mut token = self.text.bos_token_id;
        while answer.len() < MAX_ANSWER_TOKENS {
            token =
                self.word_head.likeliest(&self.writer.read(&[token], &question, &mut past)?)?;
            if token == self.text.sep_token_id {
                break;
            }
            answer.push(token);
        }
        // The tokenizer splits "don't" in three, and its decoder leaves the pieces apart.
        Ok(self.tokenizer.decode(&answer, true).map_err(Error::msg)?.replace(" ' ", "'"))
    }
}

struct Eye {
    side: u32,
    patches: PatchEmbedding,
    class_token: Tensor,
    positions: Tensor,
    transformer: Transformer,
}

impl Eye {
    fn load(shape: Shape, preprocessor: Preprocessor, weights: &VarBuilder) -> Result<Self> {
        let attention = |weights: &VarBuilder| {
            Attention::load_stacked(shape, weights, ["qkv.weight", "qkv.bias", "projection"])
        };
        Ok(Self {
            side: preprocessor.side(),
            patches: PatchEmbedding::load(preprocessor, weights)?,
            class_token: weights.get_unchecked("embeddings.class_embedding")?.squeeze(0)?,
            positions: weights.get_unchecked("embeddings.position_embedding")?.squeeze(0)?,
            transformer: Transformer::load(shape, weights, "post_layernorm", attention)?,
        })
    }

    fn see(&self, photo: &RgbImage) -> Result<Tensor> {
        let patches = self.patches.embed(&photo::resize(photo, self.side, self.side)?)?;
        let tokens = (Tensor::cat(&[&self.class_token, &patches], 0)? + &self.positions)?;
        Ok(tokens.apply(&self.transformer)?)
    }
}

/// The tokens that a BERT has read so far. Feeding it one at a time makes it causal with no mask.
#[derive(Default)]
struct Past {
    length: usize,
    layers: Vec<Memory>,
}

/// A BERT whose layers also attend to a context: the photo, or the question.
struct Bert {
    vocabulary: Tensor,
    positions: Tensor,
    norm: LayerNorm,
    layers: Vec<BertLayer>,
}

impl Bert {
    fn load(shape: Shape, weights: &VarBuilder) -> Result<Self> {
        let embeddings = weights.pp("embeddings");
        Ok(Self {
            vocabulary: embeddings.get_unchecked("word_embeddings.weight")?,
            positions: embeddings.get_unchecked("position_embeddings.weight")?,
            norm: shape.norm(embeddings.pp("LayerNorm"))?,
            layers: shape.stack(weights.pp("encoder.layer"), |at| BertLayer::load(shape, &at))?,
        })
    }

    fn memorise(&self, context: &Tensor) -> Result<Vec<Memory>> {
        self.layers.iter().map(|layer| Ok(layer.context.attention.memorise(context)?)).collect()
    }

    fn read(&self, tokens: &[u32], context: &[Memory], past: &mut Past) -> Result<Tensor> {
        let words = self.vocabulary.embedding(&Tensor::new(tokens, &Device::Cpu)?)?;
        let places = self.positions.narrow(0, past.length, tokens.len())?;
        let mut state = (words + places)?.apply(&self.norm)?;
        let mut earlier = std::mem::take(&mut past.layers).into_iter();
        for (layer, context) in self.layers.iter().zip(context) {
            let mut text = layer.text.attention.memorise(&state)?;
            if let Some(earlier) = earlier.next() {
                text = earlier.followed_by(&text)?;
            }
            state = layer.context.attend(&layer.text.attend(&state, &text)?, context)?;
            state = (&state + state.apply(&layer.feed_forward))?.apply(&layer.norm)?;
            past.layers.push(text);
        }
        past.length += tokens.len();
        Ok(state)
    }
}

struct BertLayer {
    text: BertAttention,
    context: BertAttention,
    feed_forward: FeedForward,
    norm: LayerNorm,
}

impl BertLayer {
    fn load(shape: Shape, weights: &VarBuilder) -> candle_core::Result<Self> {
        Ok(Self {
            text: BertAttention::load(shape, &weights.pp("attention"))?,
            context: BertAttention::load(shape, &weights.pp("crossattention"))?,
            feed_forward: FeedForward::load(
                shape,
                weights,
                ["intermediate.dense", "output.dense"],
            )?,
            norm: shape.norm(weights.pp("output.LayerNorm"))?,
        })
    }
}

struct BertAttention {
    attention: Attention,
    norm: LayerNorm,
}

impl BertAttention {
    fn load(shape: Shape, weights: &VarBuilder) -> candle_core::Result<Self> {
        let projections = ["self.query", "self.key", "self.value", "output.dense"];
        Ok(Self {
            attention: Attention::load(shape, weights, projections)?,
            norm: shape.norm(weights.pp("output.LayerNorm"))?,
        })
    }

    fn attend(&self, state: &Tensor, memory: &Memory) -> Result<Tensor> {
        Ok((state + self.attention.attend(state, memory))?.apply(&self.norm)?)
    }
}

/// Scores every word of the vocabulary as the next one.
struct WordHead {
    shape: Shape,
    transform: Linear,
    norm: LayerNorm,
    words: Linear,
}

impl WordHead {
    fn load(shape: Shape, weights: &VarBuilder) -> Result<Self> {
        let words = weights.get_unchecked("decoder.weight")?;
        Ok(Self {
            shape,
            transform: Linear::load(weights.pp("transform.dense"))?,
            norm: shape.norm(weights.pp("transform.LayerNorm"))?,
            words: Linear::new(&words, &weights.get_unchecked("bias")?)?,
        })
    }

    fn likeliest(&self, state: &Tensor) -> Result<u32> {
        let state = self.shape.activate(state.apply(&self.transform)?)?.apply(&self.norm)?;
        Ok(state.apply(&self.words)?.flatten_all()?.argmax(0)?.to_scalar()?)
    }
}
