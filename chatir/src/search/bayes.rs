//! The default fusion. The caption gives each photo a prior, and each claim of each answer
//! multiplies it by a likelihood. No text is longer than one round, so none is cut.

use std::sync::Arc;

use anyhow::Result;

use super::likelihood::{self, CAPTION_SHARPNESS};
use super::scored_bank::{ScoredBank, ScoredQuestion, prompt};
use super::{Fusion, Library, Ranking};
use crate::dialog::Dialog;
use crate::language::{self, Claim, Form};

/// Ranks photos by their probability of being the target.
pub struct Bayes {
    library: Arc<Library>,
    bank: ScoredBank,
}

impl Fusion for Bayes {
    fn rank(&self, dialog: &Dialog) -> Result<Ranking> {
        self.log_odds(dialog).map(Ranking::new)
    }
}

impl Bayes {
    /// Scores the bank against the library. The first time for an encoder, it embeds the bank too.
    pub fn new(library: Arc<Library>) -> Result<Self> {
        Ok(Self { bank: ScoredBank::new(&library)?, library })
    }

    /// What is searched.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Each photo's probability of being the target.
    pub fn belief(&self, dialog: &Dialog) -> Result<Vec<f64>> {
        let log_odds = self.log_odds(dialog)?;
        let best = log_odds.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let odds: Vec<_> = log_odds.iter().map(|x| f64::from(x - best).exp()).collect();
        let total: f64 = odds.iter().sum();
        Ok(odds.iter().map(|odds| odds / total).collect())
    }

    pub(crate) fn questions(&self) -> &[ScoredQuestion] {
        &self.bank.questions
    }

    /// Each photo's chance of showing one of the bank's subjects.
    pub(crate) fn in_view(&self, subject: &str) -> &[f32] {
        &self.bank.subjects[subject]
    }

    fn log_odds(&self, dialog: &Dialog) -> Result<Vec<f32>> {
        let mut log_odds = self.library.similarity(dialog.caption())?;
        log_odds.iter_mut().for_each(|x| *x *= CAPTION_SHARPNESS);
        for round in &dialog.rounds {
            for claim in language::claims(round.answer()) {
                if let Some(chances) = self.likelihood(round.question(), &claim)? {
                    log_odds.iter_mut().zip(chances).for_each(|(x, chance)| *x += chance.ln());
                }
            }
        }
        Ok(log_odds)
    }

    /// The chance of a claim for each photo, or none if it tells nothing.
    fn likelihood(&self, question: &str, claim: &Claim) -> Result<Option<Vec<f32>>> {
        if let Some(known) = self.bank.find(question)
            && let Some(chances) = self.by_the_bank(known, claim)?
        {
            return Ok(Some(chances));
        }
        let topic = language::topic(question);
        let chances = match (claim, language::form(question)) {
            (Claim::Lacks(words), _) => self.absent(words),
            (Claim::Shows(words), Form::YesNo) => self.present(words),
            (Claim::Shows(words), Form::Count) => self.present(&format!("{words} {topic}")),
            (Claim::Shows(words), Form::Open) => self.present(&format!("{topic} {words}")),
            _ if topic.is_empty() => return Ok(None),
            (Claim::Yes, Form::YesNo) => self.present(&topic),
            (Claim::No, Form::YesNo | Form::Count) => self.absent(&topic),
            (Claim::Yes | Claim::No, _) => return Ok(None),
        };
        chances.map(Some)
    }

    /// As `likelihood`, for the claims that a question of the bank has a better reading of.
    fn by_the_bank(&self, question: &ScoredQuestion, claim: &Claim) -> Result<Option<Vec<f32>>> {
        Ok(match (claim, &question.choices) {
            (Claim::Yes, _) => question.chances("yes").cloned(),
            (Claim::No, _) => question.chances("no").cloned(),
            (Claim::Lacks(answer), _) => question.chances(answer).map(|it| complement(it)),
            (Claim::Shows(_), None) => None,
            (Claim::Shows(answer), Some(choices)) => match question.chances(answer) {
                Some(chances) => Some(chances.clone()),
                None => {
                    let cosines = self.cosines(&question.entry.filled(answer))?;
                    Some(choices.iter().zip(cosines).map(|(rest, x)| rest.unexpected(x)).collect())
                }
            },
        })
    }

    fn present(&self, phrase: &str) -> Result<Vec<f32>> {
        let cosines = self.cosines(phrase)?.into_iter().zip(&self.bank.typical);
        Ok(cosines.map(|(cosine, typical)| likelihood::presence(cosine - typical)).collect())
    }

    fn absent(&self, phrase: &str) -> Result<Vec<f32>> {
        Ok(complement(&self.present(phrase)?))
    }

    fn cosines(&self, phrase: &str) -> Result<Vec<f32>> {
        self.library.similarity(&prompt(phrase.trim()))
    }
}

fn complement(chances: &[f32]) -> Vec<f32> {
    chances.iter().map(|chance| 1.0 - chance).collect()
}
