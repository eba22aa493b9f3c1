//! Loads tasks, solves each, and runs its program again from the text.
//!
//! `cargo run --release --example solve -- arc-data/samples/mirror-into-four.json`

use std::env;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use arc_evolve::{Program, Settings, TaskSet, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name a task file or a folder")?;
    let set = TaskSet::read(&[path])?;
    if let Some(error) = set.refusals().next() {
        return Err(error.to_string().into());
    }

    let settings = Settings { time: Some(Duration::from_secs(2)), ..Settings::default() };
    let never_interrupted = AtomicBool::new(false);
    for (id, full) in set.tasks() {
        let solution = solve(&full.task, &settings, &[], &never_interrupted);
        let Some(text) = solution.program.filter(|_| solution.fits) else {
            println!("{id}: unsolved");
            continue;
        };
        let program: Program = text.parse()?;
        println!("{id}: {program}\n{}", program.reading());
        for input in &full.task.tests {
            println!("{input} -> {}", program.run(input)?);
        }
    }
    Ok(())
}
