//! What a long run survives: signals, a rival run, a disk that refuses writes, a reader that goes
//! away, and ids that mean something to a file system, a spreadsheet or a terminal.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use serde_json::Value;

use crate::sandbox::{BUDGET, Ran, Sandbox, impossible_task, mirror_task};

/// A run that has finished task "a", and would search task "b" for minutes.
struct LongRun(Child);

impl LongRun {
    fn start(sandbox: &Sandbox) -> Self {
        sandbox.write("in/a.json", mirror_task(1)).write("in/b.json", impossible_task());
        let mut command = sandbox.command("--task in --time 300 --threads 1");
        let mut run = Self(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
        let first_line = BufReader::new(run.0.stderr.take().unwrap()).lines().next();
        assert!(first_line.unwrap().unwrap().starts_with("[1/2] a: fits"));
        run
    }
}

impl Drop for LongRun {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn assert_first_task_is_saved(sandbox: &Sandbox) {
    assert_eq!(sandbox.submission()["a"][0]["attempt_1"], mirror_task(1)["test"][0]["output"]);
    sandbox.run("validate arc-out/submission.json --task in").exits(0);
    assert_eq!(sandbox.run("--task in --time 300 --only a").exits(0).searches(), 0);
}

#[test]
fn a_signal_ends_the_run_with_everything_written() {
    for signal in ["INT", "TERM"] {
        let sandbox = Sandbox::new();
        let mut run = LongRun::start(&sandbox);
        Ran::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", run.0.id())]))
            .exits(0);
        assert_eq!(run.0.wait().unwrap().code(), Some(130));
        assert_first_task_is_saved(&sandbox);
    }
}

#[test]
fn results_reach_the_disk_during_the_run_and_outlast_a_kill() {
    let sandbox = Sandbox::new();
    let mut run = LongRun::start(&sandbox);
    while !sandbox.path("arc-out/programs/a.arc").exists() {
        thread::sleep(Duration::from_millis(20));
    }
    assert!(run.0.try_wait().unwrap().is_none());
    drop(run);
    assert_first_task_is_saved(&sandbox);
}

#[test]
fn a_second_run_on_the_same_folder_is_refused() {
    let sandbox = Sandbox::new();
    let _first = LongRun::start(&sandbox);
    sandbox.solve("in/a.json").exits(2).says("another run is using this folder");
    assert_eq!(sandbox.submitted_ids(), ["a", "b"]);
}

#[test]
fn a_path_that_cannot_be_written_is_found_before_the_search() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.json", mirror_task(1)).write("file", "");
    for (flags, message) in [
        ("--out file/out", "file/out: cannot write"),
        ("--submission file/s.json", "file/s.json: cannot write"),
        ("--submission in", "not a regular file"),
        ("--submission in/a.json", "would replace a file that this run reads"),
        ("--submission arc-out/results.jsonl", "would replace a file that this run reads"),
    ] {
        assert_eq!(sandbox.solve(&format!("in {flags}")).exits(2).says(message).searches(), 0);
    }
    assert_eq!(sandbox.json("in/a.json"), mirror_task(1));
}

#[test]
fn running_out_of_space_is_an_error_that_leaves_earlier_results_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", mirror_task(0)).solve("a.json").exits(0);
    sandbox.write("more.json", Value::from_iter((1..40).map(mirror_task)));
    // The shell caps each file at a size that the results outgrow.
    let script = format!("ulimit -f 24; exec \"$0\" {BUDGET} --task more.json");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_arc-evolve")]).current_dir(sandbox.path(""));
    Ran::of(&mut shell).exits(2).says("results.jsonl: cannot write");
    assert_eq!(sandbox.records()[0]["id"], "a");
    assert_eq!(sandbox.submitted_ids().len(), 39);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", mirror_task(1));
    for arguments in ["ops", "--task a.json --json"] {
        let (_, writer) = io::pipe().unwrap();
        let mut command = sandbox.command(arguments);
        Ran::of(command.stdout(writer.try_clone().unwrap()).stderr(writer)).exits(0);
    }
    assert_eq!(sandbox.records().len(), 1);
}

#[test]
fn any_id_stays_text_and_stays_inside_the_output_folder() {
    let long = "é".repeat(300);
    let ids =
        ["../../up", "..", "", "a,\"b\"\nc", "=1+1", "'=1+1", "\u{1b}[2J", &long, "a/b", "a_b"];
    let sandbox = Sandbox::new();
    sandbox.write("t.json", Value::from_iter(ids.map(|id| (id, mirror_task(1)))));
    let ran = sandbox.solve("t.json --submission s.csv").exits(0);
    assert!(!ran.stdout.contains('\u{1b}') && !ran.stderr.contains('\u{1b}'));

    let count = |folder| fs::read_dir(sandbox.path(folder)).unwrap().count();
    assert_eq!([count(""), count("arc-out"), count("arc-out/programs")], [3, 4, ids.len()]);
    assert!(
        sandbox.text("s.csv").contains("\n'=1+1_0,|") && !sandbox.text("s.csv").contains("\n=")
    );
    sandbox.run("score s.csv --truth t.json").exits(0).prints("100.00%  10 of 10");
}
