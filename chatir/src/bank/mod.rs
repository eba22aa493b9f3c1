//! The bank of questions, and the visual concepts that their answers stand for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// The bank that is built into the program.
pub static BANK: LazyLock<Bank> = LazyLock::new(|| {
    toml::from_str(include_str!("bank.toml")).expect("the bank is checked by this module's tests")
});

/// The contents of `bank.toml`, whose comments explain it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bank {
    pub yes_no: Vec<Entry>,
    pub open: Vec<Entry>,
    pub subjects: BTreeMap<String, Subject>,
    lists: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub ask: String,
    pub phrase: String,
    pub about: Option<String>,
    answers: Option<Answers>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answers {
    Own(Vec<String>),
    Shared(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    pub margin: f32,
    pub phrases: Vec<String>,
}

impl Bank {
    /// Every phrase that must be embedded.
    pub fn phrases(&self) -> Vec<String> {
        let concepts = self.yes_no.iter().map(|entry| entry.phrase.clone());
        let answers = self.open.iter().flat_map(Entry::phrases);
        let subjects = self.subjects.values().flat_map(|subject| subject.phrases.iter().cloned());
        let mut phrases: Vec<_> = concepts.chain(answers).chain(subjects).collect();
        phrases.sort_unstable();
        phrases.dedup();
        phrases
    }
}

impl Entry {
    /// The answers that an open question expects.
    pub fn answers(&self) -> &[String] {
        match &self.answers {
            Some(Answers::Own(answers)) => answers,
            Some(Answers::Shared(list)) => &BANK.lists[list],
            None => &[],
        }
    }

    /// What an answer to an open question says of the photo.
    pub fn filled(&self, answer: &str) -> String {
        self.phrase.replace("{}", answer)
    }

    /// What each expected answer says of the photo.
    pub fn phrases(&self) -> impl Iterator<Item = String> {
        self.answers().iter().map(|answer| self.filled(answer))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::dialog::{Round, words};
    use crate::language::{Claim, Form, claims, form};

    #[test]
    fn questions_are_distinct_and_well_formed() {
        let mut seen = HashSet::new();
        for Entry { ask, about, .. } in BANK.yes_no.iter().chain(&BANK.open) {
            assert!(seen.insert(words(ask)), "{ask} is there twice");
            assert_eq!(Round::parse(&format!("{ask} x")).unwrap().question(), ask);
            assert!(about.iter().all(|subject| BANK.subjects.contains_key(subject)), "{ask}");
        }
        for entry in &BANK.yes_no {
            assert!(form(&entry.ask) == Form::YesNo && entry.answers.is_none(), "{}", entry.ask);
        }
    }

    #[test]
    fn each_expected_answer_is_read_as_itself() {
        for entry in &BANK.open {
            assert!(entry.phrase.contains("{}") && entry.answers().len() > 1, "{}", entry.ask);
            for answer in entry.answers() {
                assert_eq!(claims(answer), [Claim::Shows(answer.clone())]);
            }
        }
    }
}
