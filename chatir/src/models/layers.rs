//! The layers of a transformer, on matrices with one row for each token.

use candle_core::{Module, Result, Tensor};
use candle_nn::{LayerNorm, VarBuilder};
use rayon::prelude::*;
use serde::Deserialize;

use super::kernels::{self, map_rows};

/// A transformer's shape, as in `config.json`. The defaults are SigLIP's, whose file omits them.
#[derive(Clone, Copy, Deserialize)]
#[serde(default)]
pub struct Shape {
    num_hidden_layers: usize,
    num_attention_heads: usize,
    layer_norm_eps: f64,
    hidden_act: Activation,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            num_hidden_layers: 12,
            num_attention_heads: 12,
            layer_norm_eps: 1e-6,
            hidden_act: Activation::GeluPytorchTanh,
        }
    }
}

impl Shape {
    /// Loads each of the numbered layers under `weights`.
    pub fn stack<T: Send>(
        self,
        weights: VarBuilder,
        load: impl Fn(VarBuilder) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        (0..self.num_hidden_layers).into_par_iter().map(|layer| load(weights.pp(layer))).collect()
    }

    pub fn norm(self, weights: VarBuilder) -> Result<LayerNorm> {
        let (weight, bias) = (weights.get_unchecked("weight")?, weights.get_unchecked("bias")?);
        Ok(LayerNorm::new(weight, bias, self.layer_norm_eps))
    }

    pub fn activate(self, tokens: Tensor) -> Result<Tensor> {
        match self.hidden_act {
            Activation::Gelu => map_rows(tokens, kernels::gelu_erf),
            Activation::GeluPytorchTanh => map_rows(tokens, kernels::gelu_tanh),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Activation {
    Gelu,
    GeluPytorchTanh,
}

pub struct Linear {
    /// Inputs by outputs, the layout that the matrix product reads fastest.
    weight: Tensor,
    bias: Vec<f32>,
}

impl Linear {
    /// `weight` is outputs by inputs, as PyTorch saves it.
    pub fn new(weight: &Tensor, bias: &Tensor) -> Result<Self> {
        Ok(Self { weight: weight.flatten_from(1)?.t()?.contiguous()?, bias: bias.to_vec1()? })
    }

    pub fn load(weights: VarBuilder) -> Result<Self> {
        Self::new(&weights.get_unchecked("weight")?, &weights.get_unchecked("bias")?)
    }
}

impl Module for Linear {
    fn forward(&self, tokens: &Tensor) -> Result<Tensor> {
        map_rows(tokens.matmul(&self.weight)?, |row| {
            row.iter_mut().zip(&self.bias).for_each(|(x, bias)| *x += bias);
        })
    }
}

pub struct FeedForward {
    shape: Shape,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    pub fn load(shape: Shape, weights: &VarBuilder, names: [&str; 2]) -> Result<Self> {
        let [widen, narrow] = names.map(|name| Linear::load(weights.pp(name)));
        Ok(Self { shape, widen: widen?, narrow: narrow? })
    }
}

impl Module for FeedForward {
    fn forward(&self, tokens: &Tensor) -> Result<Tensor> {
        self.shape.activate(tokens.apply(&self.widen)?)?.apply(&self.narrow)
    }
}

/// The keys and values of some tokens: all that attending to them needs.
pub struct Memory {
    keys: Tensor,
    values: Tensor,
}

impl Memory {
    pub fn followed_by(&self, later: &Self) -> Result<Self> {
        Ok(Self {
            keys: Tensor::cat(&[&self.keys, &later.keys], 0)?,
            values: Tensor::cat(&[&self.values, &later.values], 0)?,
        })
    }
}

pub struct Attention {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
}

impl Attention {
    /// `names` are those of the query, key, value and output projections.
    pub fn load(shape: Shape, weights: &VarBuilder, names: [&str; 4]) -> Result<Self> {
        Self::new(shape, names.map(|name| Linear::load(weights.pp(name))))
    }

    /// `names` are those of the stacked weights and biases of the query, key and value
    /// projections, and of the output projection.
    pub fn load_stacked(shape: Shape, weights: &VarBuilder, names: [&str; 3]) -> Result<Self> {
        let [weight, bias, output] = names;
        let thirds = |name| weights.get_unchecked(name)?.chunk(3, 0);
        let (weight, bias) = (thirds(weight)?, thirds(bias)?);
        let third = |part: usize| Linear::new(&weight[part], &bias[part]);
        Self::new(shape, [third(0), third(1), third(2), Linear::load(weights.pp(output))])
    }

    fn new(shape: Shape, [query, key, value, output]: [Result<Linear>; 4]) -> Result<Self> {
        let heads = shape.num_attention_heads;
        Ok(Self { heads, query: query?, key: key?, value: value?, output: output? })
    }

    pub fn memorise(&self, tokens: &Tensor) -> Result<Memory> {
        Ok(Memory { keys: tokens.apply(&self.key)?, values: tokens.apply(&self.value)? })
    }

    pub fn attend(&self, tokens: &Tensor, memory: &Memory) -> Result<Tensor> {
        let by_head = |rows: &Tensor| rows.reshape((rows.dim(0)?, self.heads, ()))?.transpose(0, 1);
        let queries = by_head(&tokens.apply(&self.query)?)?;
        let scale = (queries.dim(2)? as f32).sqrt().recip();
        let affinities = queries.matmul(&by_head(&memory.keys)?.t()?)?;
        let shares = map_rows(affinities, |row| kernels::softmax(row, scale))?;
        let mixed = shares.matmul(&by_head(&memory.values)?)?;
        mixed.transpose(0, 1)?.flatten_from(1)?.apply(&self.output)
    }
}

struct Block {
    attention_norm: LayerNorm,
    attention: Attention,
    feed_forward_norm: LayerNorm,
    feed_forward: FeedForward,
}

impl Module for Block {
    fn forward(&self, tokens: &Tensor) -> Result<Tensor> {
        let normed = tokens.apply(&self.attention_norm)?;
        let tokens = (tokens + self.attention.attend(&normed, &self.attention.memorise(&normed)?))?;
        &tokens + tokens.apply(&self.feed_forward_norm)?.apply(&self.feed_forward)
    }
}

/// A transformer that normalises before each step, and in which every token sees every other.
pub struct Transformer {
    blocks: Vec<Block>,
    final_norm: LayerNorm,
}

impl Transformer {
    pub fn load(
        shape: Shape,
        weights: &VarBuilder,
        final_norm: &str,
        attention: impl Fn(&VarBuilder) -> Result<Attention> + Sync,
    ) -> Result<Self> {
        let blocks = shape.stack(weights.pp("encoder.layers"), |block| {
            Ok(Block {
                attention_norm: shape.norm(block.pp("layer_norm1"))?,
                attention: attention(&block.pp("self_attn"))?,
                feed_forward_norm: shape.norm(block.pp("layer_norm2"))?,
                feed_forward: FeedForward::load(shape, &block, ["mlp.fc1", "mlp.fc2"])?,
            })
        })?;
        Ok(Self { blocks, final_norm: shape.norm(weights.pp(final_norm))? })
    }
}

impl Module for Transformer {
    fn forward(&self, tokens: &Tensor) -> Result<Tensor> {
        let through = |tokens: Tensor, block| tokens.apply(block);
        self.blocks.iter().try_fold(tokens.clone(), through)?.apply(&self.final_norm)
    }
}
