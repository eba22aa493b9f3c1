//! The paper's G: what decides the next question. It sees the dialog, and never the target.

mod chat_api;
mod gain;
mod llm;
mod script;

use anyhow::Result;

pub use chat_api::Endpoint;
pub use gain::Gain;
pub use llm::Llm;
pub use script::Script;

use crate::dialog::Dialog;
use crate::language::{self, Form};

/// A question to put to the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// It ends with its only question mark, so that `question? answer` splits back into the two.
    pub text: String,
    /// Likely answers, to save typing.
    pub suggestions: Vec<String>,
}

impl Question {
    /// A question of which nothing is known but its wording.
    fn worded(text: &str) -> Self {
        let suggestions = match language::form(text) {
            Form::YesNo => vec!["yes".to_owned(), "no".to_owned()],
            Form::Count | Form::Open => Vec::new(),
        };
        Self { text: text.to_owned(), suggestions }
    }
}

/// A source of questions.
pub trait Questioner: Send + Sync {
    /// A question that the dialog has not had yet, or none if there is nothing more to ask.
    fn ask(&self, dialog: &Dialog) -> Result<Option<Question>>;
}
