//! What a run says at its end. Fitting the training pairs and being right on the test are separate
//! claims, and are never folded into one word.

use crate::batch::Options;
use crate::formats::results::Record;
use crate::formats::{ATTEMPTS, Submission, TaskSet, Truth, counted, printable};
use crate::scoring::{Score, outcome};

/// A run of up to this many tasks shows each one's program.
const MOST_TASKS_LISTED: usize = 20;

pub fn summary(set: &TaskSet, records: &[Record], options: &Options) -> String {
    let mut lines = Vec::new();
    if set.entries.len() <= MOST_TASKS_LISTED {
        for record in records.iter().filter(|record| record.task.is_some()) {
            lines.push(format!("{}: {}", printable(&record.id), outcome(record)));
            let program = record.solution.program.iter().flat_map(|program| program.lines());
            lines.extend(program.map(|line| format!("    {}", printable(line))));
        }
        lines.push(String::new());
    }
    let fits = records.iter().filter(|record| record.solution.fits).count();
    let tasks = set.entries.len();
    lines.push(format!("Fits the training pairs: {fits} of {}", counted(tasks, "task")));
    lines.push(format!("Right on the test:       {}", test_results(set, records)));

    let unreadable = tasks - set.tasks().count();
    let failed = records.iter().filter(|record| record.error.is_some()).count() - unreadable;
    let setbacks = [
        ("Could not be read:      ", unreadable),
        ("The search failed:      ", failed),
        ("Not reached:            ", tasks - records.len()),
    ];
    let setbacks = setbacks.into_iter().filter(|&(_, count)| count > 0);
    lines.extend(setbacks.map(|(label, count)| format!("{label} {}", counted(count, "task"))));

    let written = [&options.out, &options.submission].into_iter().flatten();
    let written: Vec<_> = written.map(|path| printable(&path.to_string_lossy())).collect();
    lines.push(format!("Written to:              {}", written.join(" and ")));
    lines.join("\n")
}

fn test_results(set: &TaskSet, records: &[Record]) -> String {
    let known = set.tasks().filter_map(|(id, full)| Some((id.to_owned(), full.all_answers()?)));
    let truth: Truth = known.collect();
    if truth.is_empty() {
        return "not known, as the tasks have no test outputs".to_owned();
    }
    let submission: Submission = records.iter().collect();
    let [first, both] = [1, ATTEMPTS].map(|attempts| Score::new(&submission, &truth, attempts));
    format!(
        "{} of {}{} (pass@1 {:.1}%, pass@2 {:.1}%)",
        both.tasks_right,
        counted(both.tasks, "task"),
        if both.tasks < set.entries.len() { " with known outputs" } else { "" },
        100.0 * first.mean_task_share,
        100.0 * both.mean_task_share,
    )
}
