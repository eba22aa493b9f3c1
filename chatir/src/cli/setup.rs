//! Building the library's parts from flags.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::args::{Photos, QuestionerKind, Questions};
use crate::finder::Finder;
use crate::index::{self, Cache, Collection, Skipped, Tally};
use crate::models::Siglip;
use crate::questioner::{Endpoint, Gain, Llm, Questioner, Script};
use crate::search::{Bayes, Library, Phrasebook};
use crate::terminal::note;

/// It is no flag, since other users can read a process's arguments.
const KEY_VARIABLE: &str = "CHATIR_LLM_KEY";

impl Photos {
    /// Brings the index up to date, and reports each file that is left out.
    pub(super) fn open(&self) -> Result<(Arc<Library>, Tally)> {
        let cache = self.cache.clone().or_else(|| Some(dirs::cache_dir()?.join("chatir")));
        let cache = Cache::new(cache.context("there is no cache folder; name one with --cache")?);
        // A mistyped path is refused before a model is downloaded.
        let collection = Collection::open(&self.path)?;
        let encoder = Arc::new(Siglip::open(&self.model)?);
        let report =
            |Skipped { path, reason }| note(format!("Skipped {}: {reason}", path.display()));
        let (index, tally) = index::update(collection, &*encoder, &cache, report)?;
        let phrases = cache.phrases(&*encoder)?;
        Ok((Arc::new(Library::new(index, Phrasebook::new(encoder, phrases))), tally))
    }

    pub(super) fn library(&self) -> Result<Arc<Library>> {
        Ok(self.open()?.0)
    }
}

impl Questions {
    pub(super) fn finder(&self, photos: &Photos) -> Result<Finder> {
        let fusion = Arc::new(Bayes::new(photos.library()?)?);
        Ok(Finder { questioner: self.questioner(|| Ok(Arc::clone(&fusion)))?, fusion })
    }

    /// `fusion` is called only by a questioner that looks at the candidates.
    pub(super) fn questioner(
        &self,
        fusion: impl FnOnce() -> Result<Arc<Bayes>>,
    ) -> Result<Box<dyn Questioner>> {
        Ok(match self.kind() {
            QuestionerKind::Gain => Box::new(Gain(fusion()?)),
            QuestionerKind::Llm => Box::new(Llm::new(self.endpoint()?)?),
            QuestionerKind::Fixed => Box::new(Script),
        })
    }

    /// The questioner, in words for a file of dialogs.
    pub(super) fn describe(&self, photos: &Photos) -> String {
        match (self.kind(), &self.llm_model) {
            (QuestionerKind::Gain, _) => format!("gain, with {}", photos.model),
            (QuestionerKind::Llm, Some(model)) => format!("llm, with {model}"),
            (QuestionerKind::Llm, None) => "llm".to_owned(),
            (QuestionerKind::Fixed, _) => "fixed".to_owned(),
        }
    }

    fn kind(&self) -> QuestionerKind {
        let implied =
            if self.llm_url.is_some() { QuestionerKind::Llm } else { QuestionerKind::Gain };
        self.questioner.unwrap_or(implied)
    }

    fn endpoint(&self) -> Result<Endpoint> {
        Ok(Endpoint {
            url: self.llm_url.clone().context("--questioner llm needs --llm-url")?,
            model: self.llm_model.clone(),
            key: std::env::var(KEY_VARIABLE).ok().filter(|key| !key.is_empty()),
            max_tokens: self.llm_max_tokens,
            timeout: Duration::from_secs(self.llm_timeout.into()),
            retries: self.llm_retries,
        })
    }
}
