//! A dialog as the query of an address: `caption`, then a `q` and an `a` for each round.

use anyhow::{Result, ensure};

use crate::dialog::{Dialog, MAX_ROUNDS, Round};

pub const CAPTION: &str = "caption";
pub const QUESTION: &str = "q";
pub const ANSWER: &str = "a";

/// A query's names and values, in order.
pub type Fields = Vec<(String, String)>;

/// The dialog in a query, if it has one.
pub fn dialog(fields: &Fields) -> Result<Option<Dialog>> {
    let all = |wanted| -> Vec<_> {
        fields.iter().filter(|(name, _)| name == wanted).map(|(_, value)| value).collect()
    };
    let Some(caption) = all(CAPTION).pop() else { return Ok(None) };
    let (questions, answers) = (all(QUESTION), all(ANSWER));
    ensure!(questions.len() == answers.len(), "each question needs one answer");
    ensure!(questions.len() <= MAX_ROUNDS, "a dialog has at most {MAX_ROUNDS} rounds");
    let mut dialog = Dialog::new(caption)?;
    for (question, answer) in questions.into_iter().zip(answers) {
        dialog.rounds.push(Round::new(question, answer)?);
    }
    Ok(Some(dialog))
}

/// The query that [`dialog`] reads back.
pub fn fields(dialog: &Dialog) -> impl Iterator<Item = (&str, &str)> {
    let rounds = dialog.rounds.iter();
    std::iter::once((CAPTION, dialog.caption()))
        .chain(rounds.flat_map(|round| [(QUESTION, round.question()), (ANSWER, round.answer())]))
}
