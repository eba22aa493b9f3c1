//! A scratch folder to run the binary in, and the small tasks that the tests put there.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Enough work to find a mirror.
pub const BUDGET: &str = "--evaluations 3000";

pub struct Sandbox(TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write_bytes(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn write(&self, name: &str, content: impl ToString) -> &Self {
        self.write_bytes(name, content.to_string())
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    pub fn submission(&self) -> Value {
        self.json("arc-out/submission.json")
    }

    pub fn submitted_ids(&self) -> Vec<String> {
        self.submission().as_object().unwrap().keys().cloned().collect()
    }

    pub fn records(&self) -> Vec<Value> {
        json_lines(&self.text("arc-out/results.jsonl"))
    }

    /// The binary with these arguments, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arc-evolve"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// Solves the tasks at a path, which further flags may follow, on a small budget.
    pub fn solve(&self, path: &str) -> Ran {
        self.run(&format!("{BUDGET} --task {path}"))
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}: {self:#?}");
        self
    }

    /// How many searches it ran, by its progress lines.
    pub fn searches(&self) -> usize {
        self.stderr.lines().filter(|line| line.starts_with('[')).count()
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn noise(seed: u64, width: usize, height: usize) -> Vec<Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..height).map(|_| (0..width).map(|_| rng.random_range(0..10)).collect()).collect()
}

pub fn mirror_pair(seed: u64, width: usize, height: usize) -> Value {
    let input = noise(seed, width, height);
    let output: Vec<Vec<_>> = input.iter().map(|row| row.iter().rev().collect()).collect();
    json!({"input": input, "output": output})
}

/// A task whose rule is to mirror the input left to right.
pub fn mirror_task(seed: u64) -> Value {
    let pair = |number: u64| mirror_pair(10 * seed + number, 4 + number as usize, 3);
    json!({"train": [pair(0), pair(1), pair(2)], "test": [pair(3)]})
}

/// A task that no program fits, as its two outputs have one input.
pub fn impossible_task() -> Value {
    let pair = |seed| json!({"input": noise(0, 5, 5), "output": noise(seed, 5, 5)});
    json!({"train": [pair(1), pair(2)], "test": [pair(3)]})
}

/// The value with the part at a JSON pointer replaced.
pub fn with(mut value: Value, pointer: &str, part: Value) -> Value {
    *value.pointer_mut(pointer).unwrap() = part;
    value
}
