//! Tests of the engine through the library: what it finds, what it replays, and what it repeats.

mod discovery;
mod replay;
mod search;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use arc_evolve::formats::{FullTask, TaskSet};
use arc_evolve::record::Solution;
use arc_evolve::settings::Settings;
use arc_evolve::solve::solve;
use arc_evolve::task::Task;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The tasks in a folder, by id.
fn tasks(folder: &Path) -> Vec<(String, FullTask)> {
    let set = TaskSet::read(&[folder.to_owned()]).unwrap();
    set.tasks().map(|(id, full)| (id.to_owned(), full.clone())).collect()
}

fn sample(id: &str) -> FullTask {
    tasks(&in_repository("arc-data/samples")).into_iter().find(|task| task.0 == id).unwrap().1
}

fn with_work(evaluations: u64) -> Settings {
    Settings { time: None, evaluations: Some(evaluations), ..Settings::default() }
}

fn solved(task: &Task, settings: &Settings) -> Solution {
    Solution { seconds: 0.0, ..solve(task, settings, &[], &AtomicBool::new(false)) }
}
