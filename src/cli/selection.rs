//! The flags that choose tasks, shared by every command that takes them, and the messages about
//! what was skipped or refused.

use std::path::PathBuf;

use anyhow::Result;

use super::console;
use crate::formats::{Shard, TaskSet};

#[derive(clap::Args)]
pub struct Selection {
    /// A task file, a folder of them, or a Kaggle challenges file; may be repeated
    #[arg(long, value_name = "PATH", required = true, num_args = 1)]
    task: Vec<PathBuf>,
    /// Take only the tasks with these ids
    #[arg(long, value_name = "ID,...")]
    only: Vec<String>,
    /// Take the Ith of N equal parts of the tasks, counting from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Selection {
    /// Reads the tasks, and prints a line for each file or task that is left out.
    pub fn read(&self) -> Result<TaskSet> {
        let mut set = TaskSet::read(&self.task)?;
        let narrowed = if self.only.is_empty() { Ok(()) } else { set.keep_only(&self.only) };
        if let Some(shard) = self.shard {
            let found = set.entries.len();
            set.keep_shard(shard);
            if found > 0 && set.entries.is_empty() {
                console::error("the shard is empty, as there are more shards than tasks");
            }
        }
        set.notes.iter().for_each(console::note);
        set.refusals().for_each(console::error);
        narrowed?;
        Ok(set)
    }
}
