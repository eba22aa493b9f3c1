//! The paper's fusion: the dialog joined into one text, and embedded as a caption is.

use std::sync::Arc;

use anyhow::Result;

use super::{Fusion, Library, Ranking};
use crate::dialog::Dialog;

const SEPARATOR: &str = ", ";

/// Like the paper's code, it drops the end of a text that is too long for the encoder.
/// [`Concat::cuts`] tells when, so that the caller can say so.
pub struct Concat(pub Arc<Library>);

impl Concat {
    /// Whether some of a dialog goes unread.
    pub fn cuts(&self, dialog: &Dialog) -> Result<bool> {
        Ok(!self.0.phrasebook.fits(&dialog.lines().join(SEPARATOR))?)
    }
}

impl Fusion for Concat {
    fn rank(&self, dialog: &Dialog) -> Result<Ranking> {
        let joined = dialog.lines().join(SEPARATOR);
        let mut readable = joined.find(' ').unwrap_or(joined.len());
        for end in joined.match_indices(' ').map(|(gap, _)| gap).chain([joined.len()]) {
            if !self.0.phrasebook.fits(&joined[..end])? {
                break;
            }
            readable = end;
        }
        self.0.rank(&joined[..readable])
    }
}
