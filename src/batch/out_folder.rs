//! The output folder while one run holds it. Results are appended and the submission is replaced at
//! each checkpoint, so a kill at any moment loses about a second of work.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use crate::formats::disk::{self, DRAFT_PREFIX, Durability};
use crate::formats::results::{self, Record};
use crate::formats::{FileError, Submission, program_file};

const SUBMISSION_NAME: &str = "submission.json";
const LOCK_NAME: &str = ".lock";
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);

/// The search gets at least this many times as long as a checkpoint took, which matters once a
/// submission has tens of thousands of tasks.
const WORK_PER_CHECKPOINT: u32 = 4;

pub struct OutFolder {
    /// With none, the records are kept in memory alone.
    folder: Option<PathBuf>,
    submission_paths: Vec<PathBuf>,
    /// The system releases the lock with the process, so a killed run leaves none behind.
    _lock: Option<File>,
    /// The lines of the results file, and after them the records that it lacks so far.
    log: Vec<Record>,
    lines_written: usize,
    /// Where the log has each id and key last, and each key under any id.
    by_id_and_key: HashMap<(String, String), usize>,
    by_key: HashMap<String, usize>,
    /// The current key of each of this run's tasks that has a record.
    current: HashMap<String, String>,
    /// This run's tasks only, as Kaggle rejects ids that it did not ask for.
    pub submission: Submission,
    next_checkpoint: Instant,
}

impl OutFolder {
    /// Locks the folder and reads its results. `inputs` are canonical paths not to write over.
    pub fn open(
        folder: Option<&Path>,
        submission: Option<&Path>,
        inputs: &HashSet<PathBuf>,
    ) -> Result<Self, FileError> {
        let lock = folder.map(lock).transpose()?;
        let results = folder.map(|folder| folder.join(results::FILE_NAME));
        let own_submission = folder.map(|folder| folder.join(SUBMISSION_NAME));
        let submission_paths =
            Vec::from_iter(submission.map(Path::to_owned).into_iter().chain(own_submission));
        let resolved = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        let own_results = results.as_deref().and_then(resolved);
        let is_read = |path| own_results.as_ref() == Some(&path) || inputs.contains(&path);
        for path in &submission_paths {
            if resolved(path).is_some_and(is_read) {
                return Err(FileError::new(
                    path,
                    "the submission would replace a file that this run reads",
                ));
            }
        }
        let log = match folder.zip(results) {
            Some((folder, results)) if results.exists() => results::read_all(folder)?,
            _ => Vec::new(),
        };
        let mut out = Self {
            folder: folder.map(Path::to_owned),
            submission_paths,
            _lock: lock,
            lines_written: log.len(),
            log,
            by_id_and_key: HashMap::new(),
            by_key: HashMap::new(),
            current: HashMap::new(),
            submission: Submission::default(),
            next_checkpoint: Instant::now() + CHECKPOINT_INTERVAL,
        };
        out.index_log();
        Ok(out)
    }

    /// The latest record with the same key: the task's own, or else one under another id.
    pub fn earlier(&self, record: &Record) -> Option<&Record> {
        let own = self.by_id_and_key.get(&(record.id.clone(), record.key.clone()));
        own.or_else(|| self.by_key.get(&record.key)).map(|&position| &self.log[position])
    }

    /// Gives a task its place in the submission, without a line in the results.
    pub fn reserve(&mut self, record: &Record) {
        self.submission.answer(&record.id, record.predictions());
    }

    pub fn add(&mut self, record: Record) {
        self.reserve(&record);
        self.current.insert(record.id.clone(), record.key.clone());
        self.by_id_and_key.insert((record.id.clone(), record.key.clone()), self.log.len());
        self.log.push(record);
    }

    pub fn checkpoint_if_due(&mut self) -> Result<(), FileError> {
        if Instant::now() < self.next_checkpoint {
            return Ok(());
        }
        self.checkpoint()
    }

    /// Appends the new records, then writes what follows from them.
    pub fn checkpoint(&mut self) -> Result<(), FileError> {
        let new = &self.log[self.lines_written..];
        if new.is_empty() {
            return Ok(());
        }
        if let Some(folder) = &self.folder {
            let lines: Vec<_> = new.iter().map(Record::to_line).collect();
            disk::append(&folder.join(results::FILE_NAME), &lines.concat())?;
        }
        self.write_submission_and_programs()
    }

    /// A checkpoint that replaces the results file, which drops superseded and unfinished lines.
    pub fn rewrite(&mut self) -> Result<(), FileError> {
        let is_latest = self.latest_lines();
        let latest = self.log.iter().zip(&is_latest).filter(|(_, latest)| **latest);
        if let Some(folder) = &self.folder {
            disk::replace(&folder.join(results::FILE_NAME), Durability::Synced, |out| {
                latest.into_iter().try_for_each(|(record, _)| out.write_all(&record.to_line()))
            })?;
        }
        self.write_submission_and_programs()?;
        let mut is_latest = is_latest.into_iter();
        self.log.retain(|_| is_latest.next() == Some(true));
        self.lines_written = self.log.len();
        self.index_log();
        Ok(())
    }

    /// The last checkpoint. It leaves one line for each id and key, unless that would keep an
    /// interrupted user waiting.
    pub fn finish(&mut self, interrupted: bool) -> Result<(), FileError> {
        let has_stale_lines = self.log.len() > self.by_id_and_key.len();
        if has_stale_lines && !interrupted { self.rewrite() } else { self.checkpoint() }
    }

    /// This run's records for these ids.
    pub fn into_records<'a>(mut self, ids: impl Iterator<Item = &'a str>) -> Vec<Record> {
        let mut log: Vec<_> = self.log.into_iter().map(Some).collect();
        ids.filter_map(|id| log[self.by_id_and_key[&self.current.remove_entry(id)?]].take())
            .collect()
    }

    fn latest_lines(&self) -> Vec<bool> {
        let mut is_latest = vec![false; self.log.len()];
        self.by_id_and_key.values().for_each(|&position| is_latest[position] = true);
        is_latest
    }

    fn index_log(&mut self) {
        for (position, record) in self.log.iter().enumerate() {
            self.by_id_and_key.insert((record.id.clone(), record.key.clone()), position);
            self.by_key.insert(record.key.clone(), position);
        }
    }

    fn write_submission_and_programs(&mut self) -> Result<(), FileError> {
        let started = Instant::now();
        self.submission_paths.iter().try_for_each(|path| self.submission.write(path))?;
        let pause = CHECKPOINT_INTERVAL.max(WORK_PER_CHECKPOINT * started.elapsed());
        if let Some(folder) = &self.folder {
            let programs = folder.join(program_file::FOLDER);
            for Record { id, solution, .. } in &self.log[self.lines_written..] {
                match &solution.program {
                    Some(program) => program_file::write(&programs, id, program, solution.fits)?,
                    None => program_file::remove(&programs, id)?,
                }
            }
        }
        self.lines_written = self.log.len();
        self.next_checkpoint = Instant::now() + pause;
        Ok(())
    }
}

/// Makes the folder, takes its lock, and clears away the drafts that a killed run left.
fn lock(folder: &Path) -> Result<File, FileError> {
    let attempt = || {
        let programs = folder.join(program_file::FOLDER);
        fs::create_dir_all(&programs)?;
        let lock = File::create(folder.join(LOCK_NAME))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another run is using this folder"),
            TryLockError::Error(error) => error,
        })?;
        for item in fs::read_dir(folder)?.chain(fs::read_dir(programs)?) {
            let item = item?;
            if item.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
                fs::remove_file(item.path())?;
            }
        }
        Ok(lock)
    };
    attempt().map_err(|error| disk::cannot_write(folder, &error))
}
