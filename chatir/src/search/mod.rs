//! From a dialog to a ranking of the photos.

mod bayes;
mod concat;
mod library;
mod likelihood;
mod phrasebook;
mod ranking;
mod scored_bank;

use anyhow::Result;

pub use bayes::Bayes;
pub use concat::Concat;
pub use library::Library;
pub use phrasebook::Phrasebook;
pub use ranking::Ranking;
pub(crate) use scored_bank::ScoredQuestion;

use crate::dialog::Dialog;

/// A way to combine a dialog's caption and rounds.
pub trait Fusion {
    /// Ranks every photo by the whole dialog.
    fn rank(&self, dialog: &Dialog) -> Result<Ranking>;
}
