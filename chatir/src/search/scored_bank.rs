//! The bank, scored against every photo once, so that a round only has to add up.

use std::collections::HashMap;

use anyhow::Result;
use rayon::prelude::*;

use super::Library;
use super::likelihood::{self, Choice};
use crate::bank::{BANK, Entry, Subject};
use crate::dialog::words;

/// One number for each photo.
type PerPhoto = Vec<f32>;

/// A phrase as a caption, which is the kind of text that the encoder was trained on.
pub fn prompt(phrase: &str) -> String {
    format!("a photo of {phrase}")
}

/// A question of the bank, and how it would be answered of each photo.
pub struct ScoredQuestion {
    pub entry: &'static Entry,
    /// Each expected answer, with its chance.
    pub answers: Vec<(&'static str, PerPhoto)>,
    /// The entropy of those chances, in nats.
    pub entropy: PerPhoto,
    /// For an open question, what an unexpected answer competes with.
    pub(super) choices: Option<Vec<Choice>>,
}

impl ScoredQuestion {
    fn new(
        entry: &'static Entry,
        answers: Vec<(&'static str, PerPhoto)>,
        choices: Option<Vec<Choice>>,
    ) -> Self {
        let mut entropy = vec![0.0; answers[0].1.len()];
        for (_, chances) in &answers {
            entropy.iter_mut().zip(chances).for_each(|(sum, chance)| *sum -= chance * chance.ln());
        }
        Self { entry, answers, entropy, choices }
    }

    fn yes_no(entry: &'static Entry, cosines: &Cosines) -> Self {
        let yes: PerPhoto = cosines.excess(&entry.phrase).map(likelihood::presence).collect();
        let no = yes.iter().map(|yes| 1.0 - yes).collect();
        Self::new(entry, vec![("yes", yes), ("no", no)], None)
    }

    fn open(entry: &'static Entry, cosines: &Cosines) -> Self {
        let rows: Vec<_> = entry.phrases().map(|phrase| &cosines.by_phrase[&phrase]).collect();
        let choices: Vec<_> = (0..cosines.typical.len())
            .map(|photo| Choice::among(rows.iter().map(|row| row[photo])))
            .collect();
        let chances = rows.iter().map(|row| {
            choices.iter().zip(*row).map(|(choice, &cosine)| choice.expected(cosine)).collect()
        });
        let answers = entry.answers().iter().map(String::as_str).zip(chances).collect();
        Self::new(entry, answers, Some(choices))
    }

    /// The chance of an answer, if it is an expected one.
    pub(super) fn chances(&self, answer: &str) -> Option<&PerPhoto> {
        self.answers.iter().find(|(expected, _)| *expected == answer).map(|(_, chances)| chances)
    }
}

pub struct ScoredBank {
    pub questions: Vec<ScoredQuestion>,
    /// The chance that each subject is in view.
    pub subjects: HashMap<&'static str, PerPhoto>,
    /// The cosine with a typical phrase: some photos are near to every text, and some to none.
    pub typical: PerPhoto,
    by_wording: HashMap<Vec<String>, usize>,
}

impl ScoredBank {
    pub fn new(library: &Library) -> Result<Self> {
        let cosines = Cosines::new(library)?;
        let open = BANK.open.par_iter().map(|entry| ScoredQuestion::open(entry, &cosines));
        let yes_no = BANK.yes_no.par_iter().map(|entry| ScoredQuestion::yes_no(entry, &cosines));
        let questions: Vec<_> = open.chain(yes_no).collect();
        let subjects = BANK.subjects.iter().map(|(name, it)| (name.as_str(), cosines.in_view(it)));
        Ok(Self {
            by_wording: questions
                .iter()
                .map(|question| words(&question.entry.ask))
                .zip(0..)
                .collect(),
            questions,
            subjects: subjects.collect(),
            typical: cosines.typical,
        })
    }

    /// The question with these words, whoever asked it.
    pub fn find(&self, question: &str) -> Option<&ScoredQuestion> {
        self.by_wording.get(&words(question)).map(|&found| &self.questions[found])
    }
}

struct Cosines {
    by_phrase: HashMap<String, PerPhoto>,
    typical: PerPhoto,
}

impl Cosines {
    fn new(library: &Library) -> Result<Self> {
        let phrases = BANK.phrases();
        let prompts: Vec<_> = phrases.iter().map(|phrase| prompt(phrase)).collect();
        library.phrasebook.prepare(&prompts.iter().map(String::as_str).collect::<Vec<_>>())?;
        let by_phrase: HashMap<_, _> =
            phrases.into_iter().zip(library.similarities(&prompts)?).collect();
        let mut typical = vec![0.0; library.index.names().len()];
        for entry in &BANK.yes_no {
            for (mean, cosine) in typical.iter_mut().zip(&by_phrase[&entry.phrase]) {
                *mean += cosine / BANK.yes_no.len() as f32;
            }
        }
        Ok(Self { by_phrase, typical })
    }

    fn excess(&self, phrase: &str) -> impl Iterator<Item = f32> {
        self.by_phrase[phrase].iter().zip(&self.typical).map(|(cosine, typical)| cosine - typical)
    }

    fn in_view(&self, Subject { margin, phrases }: &Subject) -> PerPhoto {
        let mut chances = vec![0.0_f32; self.typical.len()];
        for phrase in phrases {
            for (chance, excess) in chances.iter_mut().zip(self.excess(phrase)) {
                *chance = chance.max(likelihood::subject(excess, *margin));
            }
        }
        chances
    }
}
