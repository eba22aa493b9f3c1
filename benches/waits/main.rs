//! What users wait for, on generated inputs: `cargo bench --bench waits -- PART`, where the part is
//! `features` (the default), `time`, `memory CAP SECONDS`, or `threads TASKS EVALUATIONS`.

mod features;
mod inputs;
mod limits;
mod process;
mod threads;

use std::env;

use anyhow::{Result, bail};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["features"] => features::run(tempfile::tempdir()?.path()),
        ["time"] => limits::time(tempfile::tempdir()?.path()),
        ["memory", cap, seconds] => limits::memory(tempfile::tempdir()?.path(), cap, seconds),
        ["threads", tasks, evaluations] => threads::run(tasks.as_ref(), evaluations),
        [features::LIBRARY, feature, tasks, out, work] => {
            features::through_library(feature, tasks.as_ref(), out.as_ref(), work.parse()?)
        }
        _ => bail!(
            "expected `features`, `time`, `memory CAP SECONDS` or `threads TASKS EVALUATIONS`"
        ),
    }
}
