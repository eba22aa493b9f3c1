//! A model's files, from a folder or by name from Hugging Face.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use candle_core::{DType, Device};
use candle_nn::VarBuilder;
use hf_hub::HFClientSync;
use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use indicatif::ProgressBar;
use memmap2::Mmap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokenizers::Tokenizer;
use xxhash_rust::xxh3::Xxh3;

use crate::{disk, terminal};

/// The files that every model here consists of.
pub struct Checkpoint {
    config: PathBuf,
    preprocessor: PathBuf,
    tokenizer: PathBuf,
    weights: Mmap,
}

impl Checkpoint {
    /// Opens `model`, a folder or an `owner/name`, which must hold the given `transformers` class.
    pub fn open(model: &str, architecture: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Kind {
            architectures: Vec<String>,
        }
        // The wrong kind of model is refused before its weights are downloaded.
        let config = locate(model, "config.json")?;
        let Kind { architectures } = disk::read_json(&config, "a model's configuration")?;
        ensure!(
            architectures.iter().any(|found| found == architecture),
            "{model} is a {}, but a {architecture} is needed",
            architectures.join(" and ")
        );
        Ok(Self {
            config,
            preprocessor: locate(model, "preprocessor_config.json")?,
            tokenizer: locate(model, "tokenizer.json")?,
            weights: map(&locate(model, "model.safetensors")?)?,
        })
    }

    pub fn config<T: DeserializeOwned>(&self) -> Result<T> {
        disk::read_json(&self.config, "the configuration of a supported model")
    }

    pub fn preprocessor<T: DeserializeOwned>(&self) -> Result<T> {
        disk::read_json(&self.preprocessor, "the configuration of an image processor")
    }

    /// The tokenizer, with any cutting and padding that its file asks for turned off.
    pub fn tokenizer(&self) -> Result<Tokenizer> {
        let unreadable = |error| anyhow!("cannot read {}: {error}", self.tokenizer.display());
        let mut tokenizer = Tokenizer::from_file(&self.tokenizer).map_err(unreadable)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(unreadable)?;
        Ok(tokenizer)
    }

    pub fn weights(&self) -> Result<VarBuilder<'_>> {
        VarBuilder::from_slice_safetensors(&self.weights, DType::F32, &Device::Cpu)
            .context("the model's model.safetensors is damaged")
    }

    /// A hash of every byte of the model, and not of its name or place.
    pub fn fingerprint(&self) -> Result<u128> {
        let mut hash = Xxh3::new();
        for path in [&self.config, &self.preprocessor, &self.tokenizer] {
            hash.update(&fs::read(path)?);
        }
        hash.update(&self.weights);
        Ok(hash.digest128())
    }
}

#[expect(unsafe_code, reason = "mapping spares a copy of the tower that a command does not use")]
fn map(path: &Path) -> Result<Mmap> {
    // SAFETY: the file must not change while it is mapped. The hub's cache never rewrites a file,
    // and of a model's folder we ask what every loader of safetensors asks.
    File::open(path)
        .and_then(|file| unsafe { Mmap::map(&file) })
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The hub is asked only for a file that its cache lacks, so one download is enough for good.
fn locate(model: &str, file: &str) -> Result<PathBuf> {
    if Path::new(model).is_dir() {
        return Ok(Path::new(model).join(file));
    }
    let is_word = |part: &str| part.starts_with(char::is_alphanumeric) && !part.contains('/');
    let (owner, name) = model
        .split_once('/')
        .filter(|(owner, name)| is_word(owner) && is_word(name))
        .with_context(|| format!("the model {model} is neither a folder nor an owner/name"))?;
    let repository = HFClientSync::new()?.model(owner, name);
    let request = || repository.download_file().filename(file);
    request()
        .local_files_only(true)
        .send()
        .or_else(|_| {
            terminal::note(format!("Downloading {file} of {model}"));
            request().progress(DownloadBar(terminal::progress("Bytes", 0))).send()
        })
        .with_context(|| format!("cannot download {file} of {model}"))
}

struct DownloadBar(ProgressBar);

impl ProgressHandler for DownloadBar {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        match event {
            DownloadEvent::Start { total_bytes, .. } => self.0.set_length(*total_bytes),
            DownloadEvent::Progress { files } => {
                self.0.set_position(files.iter().map(|file| file.bytes_completed).sum());
            }
            DownloadEvent::AggregateProgress { bytes_completed, .. } => {
                self.0.set_position(*bytes_completed);
            }
            DownloadEvent::Complete => self.0.finish_and_clear(),
        }
    }
}
