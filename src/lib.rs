//! Solves ARC puzzles by evolving readable programs, on a CPU.
//!
//! | To | Use |
//! |---|---|
//! | Load tasks | [`TaskSet::read`] for files and folders, [`FullTask::from_json`] for text |
//! | Solve one | [`solve()`], with [`Settings`], which gives a [`Solution`] |
//! | Parse, print and run a program | [`str::parse`], `to_string` and [`Program::run`] |
//! | Solve many, with resuming and a deadline | [`batch::run`] |
//! | Write and score a submission | [`formats::Submission`], [`scoring::Score`] |
//! | Draw tasks and answers | [`report`] |
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use arc_evolve::{FullTask, Grid, Program, Settings, solve};
//!
//! let puzzle = FullTask::from_json(
//!     r#"{"train": [{"input": [[1, 2, 3], [4, 5, 6]], "output": [[3, 2, 1], [6, 5, 4]]},
//!                   {"input": [[7, 0], [0, 8]], "output": [[0, 7], [8, 0]]}],
//!         "test": [{"input": [[1, 0, 0], [2, 2, 0]]}]}"#,
//! )?;
//! // A limit on work and none on time gives the same answer on every machine.
//! let settings = Settings { evaluations: Some(3000), time: None, ..Settings::default() };
//! let solution = solve(&puzzle.task, &settings, &[], &AtomicBool::new(false));
//!
//! let best = &solution.tests[0].candidates[0];
//! assert_eq!(best.grid.rows(), [[0, 0, 1], [0, 2, 2]]);
//!
//! let program: Program = best.program.parse()?;
//! let input = Grid::from_rows(&[vec![1, 0, 0], vec![2, 2, 0]])?;
//! assert_eq!(program.run(&input)?.rows(), best.grid.rows());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod batch;
pub mod cli;
mod fit;
pub mod formats;
mod goal;
mod learn;
mod prior;
mod rank;
pub mod record;
pub mod report;
pub mod scoring;
mod search;
pub mod settings;
mod signs;
pub mod solve;
mod store;
pub mod task;

pub use arc_dsl as dsl;
pub use arc_dsl::{Grid, Program};
pub use formats::{FullTask, TaskSet};
pub use record::Solution;
pub use settings::Settings;
pub use solve::solve;
pub use task::{Pair, Task};
