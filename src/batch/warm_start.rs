//! Saved programs that seed a search. A task gets the one saved under its id; a task that has none
//! gets those that fit its training pairs, so renamed tasks and a user's own programs work too.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use arc_dsl::Program;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::formats::{FileError, program_file};
use crate::scoring;
use crate::task::Task;

#[derive(Default)]
pub struct WarmStart {
    /// By file name.
    programs: BTreeMap<String, Program>,
    fingerprint_of_all: Option<u64>,
}

impl WarmStart {
    pub fn read(folder: &Path) -> Result<Self, FileError> {
        let mut programs = BTreeMap::new();
        let mut hasher = Xxh3::new();
        for file in program_file::list(folder)? {
            let program = program_file::read(&file)?;
            hasher.update(format!("{program}\n").as_bytes());
            programs.insert(file.file_name().unwrap_or_default().display().to_string(), program);
        }
        Ok(Self { programs, fingerprint_of_all: Some(hasher.digest()) })
    }

    /// A hash of the programs that can reach this task's search.
    pub fn fingerprint(&self, id: &str) -> Option<u64> {
        self.own(id).map(|own| xxh3_64(own.to_string().as_bytes())).or(self.fingerprint_of_all)
    }

    pub fn programs_for(&self, id: &str, task: &Task, stop: &AtomicBool) -> Vec<Program> {
        if let Some(own) = self.own(id) {
            return vec![own.clone()];
        }
        let others = self.programs.values().take_while(|_| !stop.load(Ordering::Relaxed));
        others.filter(|program| scoring::fits(program, task)).cloned().collect()
    }

    fn own(&self, id: &str) -> Option<&Program> {
        self.programs.get(&program_file::file_name(id))
    }
}
