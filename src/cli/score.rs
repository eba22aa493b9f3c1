//! `arc-evolve score SUBMISSION --truth PATH`: any solver's score by the three rules in use.
//! An attempt that cannot be read is reported, and counts as wrong.

use std::path::PathBuf;

use anyhow::Result;

use super::search_flags::count;
use super::{Exit, console};
use crate::formats::{ATTEMPTS, Submission, counted, read_truth};
use crate::scoring::Score;

#[derive(clap::Args)]
pub struct Flags {
    /// Kaggle's JSON, or the 2020 CSV if the name ends in .csv
    submission: PathBuf,
    /// A solutions file, or a file or folder of tasks with their test outputs
    #[arg(long, value_name = "PATH")]
    truth: PathBuf,
    /// The attempts that count for each test input; the 2020 competition allowed 3
    #[arg(long, value_name = "N", default_value_t = ATTEMPTS, value_parser = count(3))]
    attempts: usize,
    /// Print the score as JSON, with shares from 0 to 1
    #[arg(long)]
    json: bool,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let (submission, mut errors) = Submission::read(&flags.submission)?;
    let truth = read_truth(&flags.truth)?;
    let score = Score::new(&submission, &truth, flags.attempts);
    if let Some(flaw) = score.mismatch() {
        errors.push(flaw.in_file(&flags.submission));
    } else if let extra @ 1.. = submission.tasks.len() + score.tasks_missing - score.tasks {
        console::note(format_args!("Ignoring {} that the truth lacks.", counted(extra, "task")));
    }
    errors.iter().for_each(console::error);
    if flags.json {
        console::print_json(&score)?;
    } else {
        console::print(table(&score))?;
    }
    Ok(Exit::finished_if(errors.is_empty()))
}

fn table(score: &Score) -> String {
    let Score { attempts, tasks, tasks_missing, tasks_right, outputs, outputs_right, .. } = score;
    let [mean, whole, pooled] = [score.mean_task_share, score.whole_task_share, score.output_share]
        .map(|share| format!("{:6.2}%", 100.0 * share));
    format!(
        "Mean share of a task's outputs  {mean}  pass@{attempts}\n\
         Tasks with every output right   {whole}  {tasks_right} of {tasks}\n\
         Right outputs over all outputs  {pooled}  {outputs_right} of {outputs}\n\
         Tasks missing, counted as wrong {tasks_missing:7}"
    )
}
