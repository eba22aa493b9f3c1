//! The paper's questioner: a language model that is shown an example, and then the dialog.

use anyhow::{Result, ensure};

use super::chat_api::{ChatApi, Endpoint, Message, Role};
use super::{Question, Questioner};
use crate::dialog::{Dialog, MAX_CHARACTERS};

/// How often to sample before concluding that the model has nothing new to ask.
const DRAWS: u32 = 8;

const INSTRUCTION: &str = "The user has a photo in mind, and you must find it among thousands. \
    Ask one short, new question about what the photo shows. Reply with the question only.";

/// Small models follow an example better than an instruction.
const EXAMPLE: [(&str, &str); 5] = [
    ("My photo: a train at a", "What color is the train?"),
    ("green", "Are there any people in the photo?"),
    ("yes", "What are the people doing?"),
    ("waiting", "Is it day or night?"),
    ("night", "What is in the background?"),
];

/// Asks what a language model says to ask. Only the dialog is sent, never a photo or a path.
pub struct Llm(ChatApi);

impl Llm {
    /// Prepares to use an endpoint, without contacting it.
    pub fn new(endpoint: Endpoint) -> Result<Self> {
        ChatApi::new(endpoint).map(Self)
    }
}

impl Questioner for Llm {
    fn ask(&self, dialog: &Dialog) -> Result<Option<Question>> {
        let opening = format!("My photo: {}", dialog.caption());
        let messages = messages(&opening, dialog);
        for draw in 0..DRAWS {
            // A seed for each draw of each round makes a dialog repeatable, and so an undo exact.
            let reply = self.0.complete(&messages, dialog.rounds.len() as u32 * DRAWS + draw)?;
            if let Some(question) = first_question(&reply).filter(|q| !dialog.has_asked(q)) {
                return Ok(Some(Question::worded(question)));
            }
        }
        ensure!(
            !dialog.rounds.is_empty(),
            "the language model asked no question in {DRAWS} replies; \
             one that reasons first needs a higher --llm-max-tokens"
        );
        Ok(None)
    }
}

fn messages<'a>(opening: &'a str, dialog: &'a Dialog) -> Vec<Message<'a>> {
    let mut turns = vec![(Role::System, INSTRUCTION)];
    for (said, asked) in EXAMPLE {
        turns.extend([(Role::User, said), (Role::Assistant, asked)]);
    }
    turns.push((Role::User, opening));
    for round in &dialog.rounds {
        turns.extend([(Role::Assistant, round.question()), (Role::User, round.spoken_answer())]);
    }
    turns.into_iter().map(|(role, content)| Message { role, content }).collect()
}

/// The first sentence that ends in a question mark, less any label, number or quotes before it.
fn first_question(reply: &str) -> Option<&str> {
    let reply = reply.rsplit("</think>").next()?;
    let through_mark = &reply[..=reply.find('?')?];
    let start = [". ", "! ", ": ", "\n"].iter().filter_map(|end| through_mark.rfind(end)).max();
    let question =
        through_mark[start.unwrap_or(0)..].trim_start_matches(|c: char| !c.is_alphabetic());
    (1..=MAX_CHARACTERS).contains(&question.len()).then_some(question)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_question_is_taken_out_of_a_chatty_reply() {
        for reply in [
            "Is it day?",
            "Good! Question 2: \"Is it day?\" Or night?",
            "Here you go\n1) **Is it day?**",
            "<think>What now?</think> Is it day?",
        ] {
            assert_eq!(first_question(reply), Some("Is it day?"), "{reply}");
        }
        assert_eq!(first_question("It is day."), None);
        assert_eq!(first_question("???"), None);
    }
}
