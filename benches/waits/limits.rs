//! Shows how well `--time` and `--memory` are kept, on tasks that no program solves.

use std::path::Path;

use anyhow::Result;
use arc_evolve::formats::results;

use crate::inputs::Picture::{Blocks, Noise};
use crate::inputs::{Recipe, Rule};
use crate::process::{Cost, arc_evolve};

fn endless() -> [(&'static str, Recipe); 8] {
    let unrelated = |input, output| Recipe::one(input, Rule::Unrelated(output));
    [
        ("30x30 blocks", unrelated(Blocks(30), Blocks(30))),
        ("128x128 blocks", unrelated(Blocks(128), Blocks(128))),
        ("128x128 noise", unrelated(Noise(128, 10), Noise(128, 10))),
        ("128x128 in two colours", unrelated(Noise(128, 2), Noise(128, 2))),
        ("128x128 noise to 9x9", unrelated(Noise(128, 10), Noise(9, 10))),
        ("128x128 blocks to 9x9", unrelated(Blocks(128), Noise(9, 3))),
        ("16x16 to 128x128", unrelated(Noise(16, 3), Noise(128, 3))),
        ("1,000 pairs of 30x30", Recipe { pairs: 1000, ..unrelated(Blocks(30), Blocks(30)) }),
    ]
}

/// The cost of solving the one task in `tasks`, and the seconds that its record gives.
fn solved(tasks: &Path, flags: &[&str]) -> Result<(Cost, f64)> {
    let (out, mut command) = (tempfile::tempdir()?, arc_evolve());
    command.arg("--task").arg(tasks).arg("--out").arg(out.path()).args(flags);
    Ok((Cost::of(&mut command)?, results::read_current(out.path())?[0].solution.seconds))
}

/// Prints the seconds of search under each limit.
pub fn time(scratch: &Path) -> Result<()> {
    const LIMITS: [&str; 3] = ["0.01", "0.1", "1"];
    println!("{:24}{}", "--time", LIMITS.map(|limit| format!("{limit:>8}")).concat());
    for (name, recipe) in endless() {
        let tasks = recipe.write(scratch)?;
        let seconds = |limit| Ok(format!("{:8.3}", solved(&tasks, &["--time", limit])?.1));
        println!("{name:24}{}", LIMITS.into_iter().map(seconds).collect::<Result<String>>()?);
    }
    Ok(())
}

/// Prints the peak memory of searches that run for `seconds` under `cap`.
pub fn memory(scratch: &Path, cap: &str, seconds: &str) -> Result<()> {
    println!("--memory {cap} --time {seconds}");
    for (name, recipe) in endless() {
        let (cost, _) = solved(&recipe.write(scratch)?, &["--memory", cap, "--time", seconds])?;
        println!("{name:24}{cost}");
    }
    Ok(())
}
