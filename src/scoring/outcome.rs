//! One task's result in words, for progress lines and summaries. It says apart whether the program
//! fits the training pairs and whether it is right on the test.

use super::Score;
use crate::formats::results::Record;
use crate::formats::{ATTEMPTS, Submission, Truth, printable};

/// One task's result in a few words.
pub fn outcome(record: &Record) -> String {
    let training = match (&record.error, &record.solution) {
        (Some(error), _) => return printable(error),
        (_, solution) if solution.fits => "fits the training pairs",
        (_, solution) if solution.program.is_some() => "unsolved, best guess",
        _ => "unsolved, no guess",
    };
    let Some(answers) = record.task.as_ref().and_then(|full| full.all_answers()) else {
        return training.to_owned();
    };
    let truth = Truth::from([(record.id.clone(), answers)]);
    match Score::new(&Submission::from_iter([record]), &truth, ATTEMPTS) {
        Score { tasks_right: 1, .. } => format!("{training}; right on the test"),
        Score { outputs_right: 0, .. } => format!("{training}; wrong on the test"),
        Score { outputs_right, outputs, .. } => {
            format!("{training}; right on {outputs_right} of {outputs} tests")
        }
    }
}
