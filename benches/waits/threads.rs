//! Shows what more threads gain on a fixed amount of work, beside what separate processes gain.

use std::path::Path;
use std::time::Instant;
use std::{iter, thread};

use anyhow::Result;

use crate::process::{Cost, arc_evolve};

/// Each figure is from the fastest of this many runs.
const RUNS: usize = 3;

/// The wall seconds in which `processes` of `threads` each solve `tasks`.
fn seconds(tasks: &Path, evaluations: &str, processes: usize, threads: usize) -> Result<f64> {
    let solve = || {
        let (out, mut command) = (tempfile::tempdir()?, arc_evolve());
        command.arg("--task").arg(tasks).arg("--out").arg(out.path());
        Cost::of(command.args(["--evaluations", evaluations, "--threads", &threads.to_string()]))
    };
    let run = |least: f64, _| {
        let started = Instant::now();
        thread::scope(|scope| {
            let running: Vec<_> = (0..processes).map(|_| scope.spawn(solve)).collect();
            running.into_iter().try_for_each(|it| it.join().expect("nothing panics").map(drop))
        })?;
        Ok(least.min(started.elapsed().as_secs_f64()))
    };
    (0..RUNS).try_fold(f64::INFINITY, run)
}

/// Prints the gains in throughput for each power of two that the machine has cores for.
pub fn run(tasks: &Path, evaluations: &str) -> Result<()> {
    let cores = thread::available_parallelism()?.get();
    let alone = seconds(tasks, evaluations, 1, 1)?;
    println!("{alone:.2} s on one thread\ncores  threads  processes");
    for count in iter::successors(Some(2), |it| Some(2 * it)).take_while(|&it| it <= cores) {
        let by_threads = alone / seconds(tasks, evaluations, 1, count)?;
        let by_processes = count as f64 * alone / seconds(tasks, evaluations, count, 1)?;
        println!("{count:5}{by_threads:9.2}{by_processes:11.2}");
    }
    Ok(())
}
