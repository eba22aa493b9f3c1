//! The default questioner: the question of the bank with the highest expected information gain.

use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::{Question, Questioner};
use crate::dialog::Dialog;
use crate::search::{Bayes, ScoredQuestion};

const SUGGESTIONS: usize = 5;
/// How sure of a dog we must be before asking for its colour.
const SUBJECT_NEEDED: f64 = 0.5;

/// Asks whatever would best split the current candidates.
pub struct Gain(pub Arc<Bayes>);

impl Questioner for Gain {
    fn ask(&self, dialog: &Dialog) -> Result<Option<Question>> {
        let belief = self.0.belief(dialog)?;
        let makes_sense = |question: &&ScoredQuestion| {
            let is_in_view = |subject| mean(self.0.in_view(subject), &belief) >= SUBJECT_NEEDED;
            !dialog.has_asked(&question.entry.ask)
                && question.entry.about.as_deref().is_none_or(is_in_view)
        };
        let candidates = self.0.questions().par_iter().filter(makes_sense);
        let forecasts: Vec<_> =
            candidates.map(|question| Forecast::of(question, &belief)).collect();
        Ok(forecasts.into_iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).map(Forecast::question))
    }
}

/// What asking a question would bring.
struct Forecast {
    text: &'static str,
    /// Each expected answer, with its chance.
    answers: Vec<(&'static str, f64)>,
    /// The mutual information of the answer and the target, in nats.
    gain: f64,
}

impl Forecast {
    /// The gain is how unsure the answer is, less how unsure it would be with the target known.
    fn of(question: &ScoredQuestion, belief: &[f64]) -> Self {
        let answers: Vec<_> = question
            .answers
            .iter()
            .map(|(answer, chances)| (*answer, mean(chances, belief)))
            .collect();
        let entropy: f64 = answers.iter().map(|(_, chance)| -chance * chance.ln()).sum();
        Self { text: &question.entry.ask, answers, gain: entropy - mean(&question.entropy, belief) }
    }

    fn question(mut self) -> Question {
        let mut question = Question::worded(self.text);
        if question.suggestions.is_empty() {
            self.answers.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            let likeliest = self.answers.into_iter().take(SUGGESTIONS);
            question.suggestions = likeliest.map(|(answer, _)| answer.to_owned()).collect();
        }
        question
    }
}

/// The mean of a value for each photo, weighted by the belief.
fn mean(values: &[f32], belief: &[f64]) -> f64 {
    values.iter().zip(belief).map(|(&value, weight)| f64::from(value) * weight).sum()
}
