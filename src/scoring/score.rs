//! A submission's score by the three rules in use, which differ where a task has several test
//! inputs. The truth sets every denominator, so a missing task counts as wrong.

use arc_dsl::Grid;
use serde::Serialize;

use crate::formats::{Flaw, Submission, Truth};

/// The counts and shares of right answers, within some number of attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// How many attempts were allowed.
    pub attempts: usize,
    /// The tasks in the truth.
    pub tasks: usize,
    /// Those that the submission lacks.
    pub tasks_missing: usize,
    /// Those with every output right.
    pub tasks_right: usize,
    /// The test outputs in the truth.
    pub outputs: usize,
    /// Those that an attempt equals.
    pub outputs_right: usize,
    /// The mean over tasks of the share of right outputs: pass@k.
    pub mean_task_share: f64,
    /// The share of tasks with every output right.
    pub whole_task_share: f64,
    /// The share of all outputs that are right.
    pub output_share: f64,
}

impl Score {
    /// Scores the first `attempts` attempts for each test input.
    pub fn new(submission: &Submission, truth: &Truth, attempts: usize) -> Self {
        let mut score = Self { attempts, tasks: truth.len(), ..Self::default() };
        let mut credit = 0.0;
        for (id, outputs) in truth {
            let is_right = |&(test, output): &(usize, &Grid)| {
                submission
                    .attempts(id, test)
                    .iter()
                    .take(attempts)
                    .flatten()
                    .any(|grid| grid == output)
            };
            let right = outputs.iter().enumerate().filter(is_right).count();
            score.tasks_missing += usize::from(!submission.tasks.contains_key(id));
            score.tasks_right += usize::from(right == outputs.len());
            score.outputs += outputs.len();
            score.outputs_right += right;
            credit += share(right as f64, outputs.len());
        }
        Self {
            mean_task_share: share(credit, score.tasks),
            whole_task_share: share(score.tasks_right as f64, score.tasks),
            output_share: share(score.outputs_right as f64, score.outputs),
            ..score
        }
    }

    /// The flaw of a submission that has no task in common with the truth.
    pub fn mismatch(&self) -> Option<Flaw> {
        let cause = "it answers none of the truth's tasks, so it is empty or for the wrong split";
        (self.tasks_missing == self.tasks).then(|| Flaw::new(cause))
    }
}

fn share(part: f64, whole: usize) -> f64 {
    part / whole.max(1) as f64
}
