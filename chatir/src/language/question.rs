//! Reading a question that is not in the bank, such as a language model's.

use super::{content, is_among};
use crate::dialog::words;

const AUXILIARIES: &str = "is are was were do does did has have had can could would will any";
const QUESTION_WORDS: &str = "what whats which who whos whose where wheres when why how many much \
    kind type sort color colour colors colours doing like else other specific";
const WORDS_FOR_THE_PHOTO: &str = "photo photograph picture image scene taken";

/// The kind of answer that a question invites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// "Is it raining?"
    YesNo,
    /// "How many dogs are there?"
    Count,
    /// "Where is it?"
    Open,
}

/// The form of a question.
pub fn form(question: &str) -> Form {
    match words(question).as_slice() {
        [how, many, ..] if how == "how" && many == "many" => Form::Count,
        [first, ..] if is_among(first, AUXILIARIES) => Form::YesNo,
        _ => Form::Open,
    }
}

/// What a question is about: "Is there a red car in the photo?" is about `red car`.
pub fn topic(question: &str) -> String {
    let is_frame =
        |word: &String| is_among(word, QUESTION_WORDS) || is_among(word, WORDS_FOR_THE_PHOTO);
    content(words(question).into_iter().filter(|word| !is_frame(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_gives_its_form_and_topic() {
        for (question, expected) in [
            ("Is there a red car in the photo?", (Form::YesNo, "red car")),
            ("Can you see any birds on the roof?", (Form::YesNo, "birds on the roof")),
            ("How many dogs are there?", (Form::Count, "dogs")),
            ("What colour is the man's hat?", (Form::Open, "mans hat")),
            ("Where was the photo taken?", (Form::Open, "")),
            ("", (Form::Open, "")),
        ] {
            assert_eq!((form(question), topic(question).as_str()), expected, "{question}");
        }
    }
}
