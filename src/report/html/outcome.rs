//! A record as the report sorts it: its status, and its program parsed once.

use std::collections::BTreeSet;

use arc_dsl::Program;
use maud::{Markup, html};

use crate::formats::results::Record;
use crate::formats::{ATTEMPTS, Submission, Truth};
use crate::scoring::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every test output is among its attempts.
    Right,
    /// The program fits the training pairs, and the test outputs are not known.
    Fits,
    FitsButWrong,
    Unsolved,
    /// The task could not be read, or its search failed.
    Failed,
}

impl Status {
    pub const ALL: [Self; 5] =
        [Self::Right, Self::Fits, Self::FitsButWrong, Self::Unsolved, Self::Failed];

    pub fn label(self) -> &'static str {
        ["right", "fits, truth unknown", "fits but wrong", "unsolved", "failed"][self as usize]
    }

    /// Its name in the style sheet and the script.
    pub fn class(self) -> &'static str {
        ["right", "fits", "wrong", "unsolved", "failed"][self as usize]
    }

    pub fn badge(self) -> Markup {
        html! { span.badge.(self.class()) { (self.label()) } }
    }
}

pub struct Outcome<'a> {
    pub record: &'a Record,
    pub status: Status,
    /// None also for a program of another version, which this one cannot read.
    pub program: Option<Program>,
}

impl<'a> Outcome<'a> {
    pub fn new(record: &'a Record) -> Self {
        let Score { tasks, tasks_right, .. } = score([record].into_iter(), ATTEMPTS);
        let status = match record.solution.fits {
            _ if record.error.is_some() => Status::Failed,
            _ if tasks_right == 1 => Status::Right,
            true if tasks == 0 => Status::Fits,
            true => Status::FitsButWrong,
            false => Status::Unsolved,
        };
        let program = record.solution.program.as_ref().and_then(|text| text.parse().ok());
        Self { record, status, program }
    }

    /// The names of the operations that the program uses.
    pub fn operations(&self) -> BTreeSet<&'static str> {
        self.program.iter().flat_map(Program::operations).map(|operation| operation.name).collect()
    }
}

/// The score over those of `records` whose test outputs are known.
pub fn score<'a>(records: impl Iterator<Item = &'a Record> + Clone, attempts: usize) -> Score {
    let answers = |record: &Record| Some((record.id.clone(), record.task.as_ref()?.all_answers()?));
    let truth: Truth = records.clone().filter_map(answers).collect();
    Score::new(&records.collect::<Submission>(), &truth, attempts)
}
