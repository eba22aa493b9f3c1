//! A fixed amount of search on the samples, on one thread: `cargo bench --bench search`.
//! The signature changes whenever the search does, so a refactor must leave it alone.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use arc_evolve::{Settings, TaskSet, solve};
use xxhash_rust::xxh3::Xxh3;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EVALUATIONS: u64 = 200_000;

fn main() -> anyhow::Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let samples = TaskSet::read(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("arc-data/samples")])?;
    let settings = Settings { time: None, evaluations: Some(EVALUATIONS), ..Settings::default() };

    let (started, mut signature, mut work) = (Instant::now(), Xxh3::new(), 0);
    for (_, full) in samples.tasks() {
        let solution = solve(&full.task, &settings, &[], &AtomicBool::new(false));
        signature.update(&serde_json::to_vec(&(
            &solution.tests,
            &solution.progress,
            solution.evaluations,
        ))?);
        work += solution.evaluations;
    }
    let rate = work as f64 / started.elapsed().as_secs_f64();
    println!("signature {:016x}, {work} evaluations, {rate:.0} a second", signature.digest());
    Ok(())
}
