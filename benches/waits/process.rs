//! Runs a whole process, and measures it from outside.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wait4::Wait4;

/// What a process took, start-up included.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Cost {
    /// Runs `command`, which must succeed.
    pub fn of(command: &mut Command) -> Result<Self> {
        let started = Instant::now();
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        let (wall, usage) = (started.elapsed(), ended.rusage);
        ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
        Ok(Self { wall, cpu: usage.utime + usage.stime, peak_bytes: usage.maxrss })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wall, cpu] = [self.wall, self.cpu].map(|time| time.as_millis());
        write!(out, "{wall:6} ms {cpu:6} ms CPU {:5} MB", self.peak_bytes / 1_000_000)
    }
}

/// The command line, as cargo built it for this benchmark.
pub fn arc_evolve() -> Command {
    Command::new(env!("CARGO_BIN_EXE_arc-evolve"))
}
