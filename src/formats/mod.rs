//! Everything that is read from or written to a file: tasks, submissions, results and programs.
//! Bad input becomes a [`FileError`] that names the file, the place in it and the cause.

pub mod disk;
mod error;
mod json;
pub mod limits;
pub mod program_file;
pub mod results;
mod solutions;
mod submission;
mod submission_csv;
mod submission_json;
mod task;
mod task_file;
mod task_set;

pub(crate) use error::some_of;
pub use error::{FileError, Flaw, counted, printable};
pub use json::grid_from_json;
pub use solutions::{Truth, read_truth, truth_from_json};
pub use submission::{ATTEMPTS, Attempts, Submission};
pub use task::FullTask;
pub use task_file::{Entry, Unreadable};
pub use task_set::{Shard, TaskSet};
