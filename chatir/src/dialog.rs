//! A dialog: a caption, and the rounds of question and answer that follow it.

use std::fmt;

use anyhow::{Result, ensure};

/// The rounds after which a search ends, as in the paper.
pub const MAX_ROUNDS: usize = 10;
/// The longest caption, question or answer.
pub const MAX_CHARACTERS: usize = 2000;

/// One question and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    question: String,
    answer: String,
}

impl Round {
    /// Pairs a question with its answer.
    pub fn new(question: &str, answer: &str) -> Result<Self> {
        Ok(Self { question: checked(question, "question")?, answer: checked(answer, "answer")? })
    }

    /// Reads the paper's `question? answer`. With no question mark, all of it is the answer.
    pub fn parse(text: &str) -> Result<Self> {
        let (question, answer) = text.split_at(text.find('?').map_or(0, |mark| mark + 1));
        Self::new(question, answer)
    }

    /// What was asked.
    pub fn question(&self) -> &str {
        &self.question
    }

    /// What was answered.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The answer, with silence put into words.
    pub fn spoken_answer(&self) -> &str {
        if self.answer.is_empty() { "don't know" } else { &self.answer }
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(format!("{} {}", self.question, self.answer).trim())
    }
}

/// All that has been said about the photo. A search has no other state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialog {
    caption: String,
    /// The rounds, oldest first.
    pub rounds: Vec<Round>,
}

impl Dialog {
    /// Opens a dialog.
    pub fn new(caption: &str) -> Result<Self> {
        ensure!(caption.chars().any(char::is_alphanumeric), "the description has no words");
        Ok(Self { caption: checked(caption, "description")?, rounds: Vec::new() })
    }

    /// The description that opened the dialog.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// The dialog as it stood after at most this many rounds.
    pub fn after(&self, rounds: usize) -> Self {
        let rounds = self.rounds.iter().take(rounds).cloned().collect();
        Self { caption: self.caption.clone(), rounds }
    }

    /// Whether a question has been put, whatever its case and punctuation.
    pub fn has_asked(&self, question: &str) -> bool {
        let question = words(question);
        self.rounds.iter().any(|round| words(&round.question) == question)
    }

    /// The caption and then each round, as the paper lists them.
    pub fn lines(&self) -> Vec<String> {
        let rounds = self.rounds.iter().map(Round::to_string);
        std::iter::once(self.caption.clone()).chain(rounds).collect()
    }
}

/// A text's words in lower case, without punctuation: "Don't" gives `dont`.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn checked(text: &str, role: &str) -> Result<String> {
    let text = text.trim();
    ensure!(
        text.chars().count() <= MAX_CHARACTERS,
        "the {role} is longer than {MAX_CHARACTERS} characters"
    );
    Ok(text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_splits_at_its_question_mark() -> Result<()> {
        assert_eq!(Round::parse("Is it day? no")?, Round::new("Is it day?", "no")?);
        assert_eq!(Round::parse("Is it day?no")?, Round::new("Is it day?", "no")?);
        assert_eq!(Round::parse("Is it day? ?")?, Round::new("Is it day?", "?")?);
        assert_eq!(Round::parse("it is day")?.to_string(), "it is day");
        Ok(())
    }

    #[test]
    fn empty_and_overlong_texts_are_refused() {
        assert!(Dialog::new(" ?! ").is_err());
        assert!(Dialog::new(&"é".repeat(MAX_CHARACTERS)).is_ok());
        assert!(Dialog::new(&"é".repeat(MAX_CHARACTERS + 1)).is_err());
        assert!(Round::new("Who?", &"a".repeat(MAX_CHARACTERS + 1)).is_err());
    }
}
