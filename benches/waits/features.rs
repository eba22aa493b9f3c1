//! Times each feature through the command line and through the library, each in its own process.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, bail};
use arc_evolve::formats::{ATTEMPTS, Submission, read_truth, results};
use arc_evolve::report::html;
use arc_evolve::scoring::Score;
use arc_evolve::{Settings, TaskSet, batch, solve};

use crate::inputs::{Picture, Recipe, Rule};
use crate::process::{Cost, arc_evolve};

/// The first argument with which this benchmark runs one feature of the library.
pub const LIBRARY: &str = "library";

/// The work that lets a search finish an easy task, and the work that leaves next to no search.
const ENOUGH: u64 = 20_000;
const NONE: u64 = 1;

/// Resuming is solving again, and the last two read what that wrote.
const ALL_FEATURES: [&str; 4] = ["solve", "resume", "score", "report"];

pub fn run(scratch: &Path) -> Result<()> {
    println!("{:38}{:34}Rust", "", "Command line");
    let small = Recipe::one(Picture::Blocks(10), Rule::Mirror);
    let large = |side| Recipe::one(Picture::Noise(side, 10), Rule::Mirror);
    let pairs = |pairs| Recipe { pairs, ..Recipe::one(Picture::Blocks(30), Rule::Mirror) };
    let single = [
        ("an easy task", small),
        ("40x40 noise", large(40)),
        ("128x128 noise", large(128)),
        ("100 pairs of 30x30", pairs(100)),
        ("1,000 pairs of 30x30", pairs(1000)),
    ];
    for (name, recipe) in single {
        time(name, &recipe.write(scratch)?, ENOUGH, &["solve"], 5)?;
    }
    for (name, tasks) in [("1,000 tasks", 1000), ("10,000 tasks", 10_000)] {
        time(name, &Recipe { tasks, ..small }.write(scratch)?, NONE, &ALL_FEATURES, 1)?;
    }
    let community = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/community");
    if community.is_dir() {
        time("the community sets", &community, ENOUGH / 10, &ALL_FEATURES, 1)?;
    }
    Ok(())
}

/// Prints the median cost of each feature, over `rounds` that each start with a new output folder.
fn time(name: &str, tasks: &Path, work: u64, features: &[&str], rounds: usize) -> Result<()> {
    let mut costs = vec![[Vec::new(), Vec::new()]; features.len()];
    for _ in 0..rounds {
        let outs = [tempfile::tempdir()?, tempfile::tempdir()?];
        for (feature, [by_command, by_library]) in features.iter().zip(&mut costs) {
            by_command.push(Cost::of(&mut command(feature, tasks, outs[0].path(), work))?);
            let mut library = Command::new(env::current_exe()?);
            library.args([LIBRARY, feature]).args([tasks, outs[1].path()]).arg(work.to_string());
            by_library.push(Cost::of(&mut library)?);
        }
    }
    for (feature, interfaces) in features.iter().zip(costs) {
        let [by_command, by_library] = interfaces.map(|mut costs| {
            costs.sort_by_key(|cost| cost.wall);
            costs[rounds / 2]
        });
        println!("{feature:7} {name:24}{by_command}  {by_library}");
    }
    Ok(())
}

fn command(feature: &str, tasks: &Path, out: &Path, work: u64) -> Command {
    let mut command = arc_evolve();
    match feature {
        "score" => command.arg("score").arg(out.join("submission.json")).arg("--truth").arg(tasks),
        "report" => command.arg("report").arg(out),
        _ => {
            command.arg("--task").arg(tasks).arg("--out").arg(out);
            command.args(["--threads=1", &format!("--evaluations={work}")])
        }
    };
    command
}

/// Does with the library what [`command`] does with the command line.
pub fn through_library(feature: &str, tasks: &Path, out: &Path, work: u64) -> Result<()> {
    match feature {
        "solve" | "resume" => {
            let options = batch::Options {
                settings: Settings { time: None, evaluations: Some(work), ..Settings::default() },
                threads: 1,
                out: Some(out.to_owned()),
                submission: None,
                warm_start: None,
                total_time: None,
                started: Instant::now(),
            };
            let set = TaskSet::read(&[tasks])?;
            batch::run(&set, &options, &solve, &AtomicBool::new(false), &mut |_| {})?;
        }
        "score" => {
            let (submission, _) = Submission::read(&out.join("submission.json"))?;
            println!("{}", Score::new(&submission, &read_truth(tasks)?, ATTEMPTS).tasks_right);
        }
        "report" => {
            fs::write(out.join(html::FILE_NAME), html::page("", &results::read_current(out)?))?;
        }
        _ => bail!("no feature is called {feature}"),
    }
    Ok(())
}
