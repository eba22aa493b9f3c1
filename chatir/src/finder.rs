//! One turn of a search, as the terminal and the page both show it.

use std::sync::Arc;

use anyhow::Result;

use crate::dialog::{Dialog, MAX_ROUNDS};
use crate::index::Index;
use crate::questioner::{Question, Questioner};
use crate::search::{Bayes, Fusion};

/// How many matches are shown.
pub const MATCHES: usize = 10;

/// A fusion and a questioner. It keeps no state, so dropping a dialog's last round undoes it.
pub struct Finder {
    /// What ranks the photos.
    pub fusion: Arc<Bayes>,
    /// What asks about them.
    pub questioner: Box<dyn Questioner>,
}

impl Finder {
    /// The photos that are searched.
    pub fn index(&self) -> &Index {
        &self.fusion.library().index
    }

    /// The best matches, best first.
    pub fn matches(&self, dialog: &Dialog) -> Result<Vec<usize>> {
        Ok(self.fusion.rank(dialog)?.top(MATCHES))
    }

    /// The next question, unless the dialog is over.
    pub fn question(&self, dialog: &Dialog) -> Result<Option<Question>> {
        next_question(&*self.questioner, dialog)
    }
}

/// What `questioner` asks next, within the limit on rounds.
pub fn next_question(questioner: &dyn Questioner, dialog: &Dialog) -> Result<Option<Question>> {
    if dialog.rounds.len() < MAX_ROUNDS { questioner.ask(dialog) } else { Ok(None) }
}
