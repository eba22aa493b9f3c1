//! The commands and their flags. The comments here are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::RangedI64ValueParser;
use clap::{Args, Parser, ValueEnum, value_parser};
use reqwest::Url;

use crate::models::{Blip, Siglip};

/// Finds a photo in your folders by asking you about it.
#[derive(Parser)]
#[command(name = "chatir", version)]
pub enum Command {
    /// Index new and changed photos. Every other command does this first
    Index(Photos),
    /// Find a photo by dialog in the terminal, or by one description
    Search(Search),
    /// Find a photo by dialog in the browser
    Serve(Serve),
    /// Generate dialogs, with a model that sees the target in the person's place
    Simulate(Simulate),
    /// Score dialogs by where their targets rank after each round
    Eval(Eval),
}

#[derive(Args)]
pub struct Photos {
    /// A folder of photos, or a JSON list of their paths
    pub path: PathBuf,
    /// The encoder: a SigLIP model's folder, or its name on Hugging Face
    #[arg(long, env = "CHATIR_MODEL", default_value = Siglip::DEFAULT)]
    pub model: String,
    /// Where indexes are kept [default: chatir, in your cache folder]
    #[arg(long, env = "CHATIR_CACHE", value_name = "FOLDER")]
    pub cache: Option<PathBuf>,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub photos: Photos,
    /// Print the ten best paths for this description, and exit
    #[arg(long, value_name = "TEXT")]
    pub query: Option<String>,
    #[command(flatten)]
    pub questions: Questions,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub photos: Photos,
    /// The port on 127.0.0.1, or 0 for any free one
    #[arg(long, default_value_t = 8765)]
    pub port: u16,
    #[command(flatten)]
    pub questions: Questions,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub photos: Photos,
    /// The targets and their captions: a file of dialogs, or {"path": ["caption", ...], ...}
    pub targets: PathBuf,
    /// The file of dialogs to write. If it exists, the run resumes
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Pass over the first N targets
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip: usize,
    /// Use only N targets
    #[arg(long, value_name = "N")]
    pub take: Option<NonZeroUsize>,
    /// Open each dialog with only the first N words of its caption
    #[arg(long, value_name = "N")]
    pub caption_words: Option<NonZeroUsize>,
    /// The answerer: a BLIP question-answering model's folder, or its name on Hugging Face
    #[arg(long, value_name = "MODEL", default_value = Blip::DEFAULT)]
    pub answerer: String,
    #[command(flatten)]
    pub questions: Questions,
}

#[derive(Args)]
pub struct Eval {
    #[command(flatten)]
    pub photos: Photos,
    /// A file of dialogs: [{"img": path, "dialog": [caption, "question? answer", ...]}, ...]
    pub dialogs: PathBuf,
    /// How a dialog becomes a ranking
    #[arg(long, value_enum, default_value_t = FusionKind::Bayes)]
    pub fusion: FusionKind,
    /// Print JSON, with each target's place in each round
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FusionKind {
    /// Weigh each round as evidence, as searches do
    Bayes,
    /// The paper's method: embed the dialog joined with ", "
    Concat,
}

#[derive(Args)]
#[command(next_help_heading = "Questions")]
pub struct Questions {
    /// Who asks [default: llm with --llm-url, otherwise gain]
    #[arg(long, value_enum)]
    pub questioner: Option<QuestionerKind>,
    /// An OpenAI-compatible API, up to /chat/completions. Any key is read from CHATIR_LLM_KEY
    #[arg(long, value_name = "URL", required_if_eq("questioner", "llm"))]
    pub llm_url: Option<Url>,
    /// The model to ask for, if the server needs a name
    #[arg(long, value_name = "NAME", requires = "llm_url")]
    pub llm_model: Option<String>,
    /// The longest reply to ask for
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = positive())]
    pub llm_max_tokens: u32,
    /// The limit on one request
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = positive())]
    pub llm_timeout: u32,
    /// How often to repeat a request that timed out or met a passing fault
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub llm_retries: u32,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum QuestionerKind {
    /// Whatever would best split the current candidates
    Gain,
    /// A language model, as in the paper
    Llm,
    /// The same ten questions every time
    Fixed,
}

fn positive() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..)
}
