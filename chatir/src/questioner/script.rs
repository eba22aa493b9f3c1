//! The baseline questioner: the same ten sensible questions, whatever the photo.

use anyhow::Result;

use super::{Question, Questioner};
use crate::dialog::Dialog;

const QUESTIONS: &str = include_str!("fixed.txt");

/// Asks fixed questions in a fixed order.
pub struct Script;

impl Questioner for Script {
    fn ask(&self, dialog: &Dialog) -> Result<Option<Question>> {
        Ok(QUESTIONS.lines().find(|question| !dialog.has_asked(question)).map(Question::worded))
    }
}
