//! How every batch begins, wherever its searches run: take the output folder, enter each task with
//! any earlier result for it, and list the tasks that are not done.

use super::out_folder::OutFolder;
use super::warm_start::WarmStart;
use super::workers::Job;
use super::{Options, passes};
use crate::formats::results::{self, Record};
use crate::formats::{ATTEMPTS, FileError, TaskSet};
use crate::settings::Settings;

/// A batch before its first search, with a complete submission already on disk.
pub struct Start<'a> {
    pub out: OutFolder,
    pub warm_start: WarmStart,
    pub jobs: Vec<Job<'a>>,
}

impl<'a> Start<'a> {
    pub fn resume(set: &'a TaskSet, options: &Options) -> Result<Self, FileError> {
        let warm_start = options.warm_start.as_deref().map(WarmStart::read).transpose()?;
        let warm_start = warm_start.unwrap_or_default();
        let mut out =
            OutFolder::open(options.out.as_deref(), options.submission.as_deref(), &set.files)?;
        let jobs = enter(set, options, &warm_start, &mut out);
        out.rewrite()?;
        Ok(Self { out, warm_start, jobs })
    }
}

/// Enters every task in the folder, with any earlier result for it, and returns those not done.
fn enter<'a>(
    set: &'a TaskSet,
    options: &Options,
    warm_start: &WarmStart,
    out: &mut OutFolder,
) -> Vec<Job<'a>> {
    let settings = Settings { top: options.settings.top.max(ATTEMPTS), ..options.settings.clone() };
    let in_passes = options.total_time.is_some();
    let mut jobs = Vec::new();
    for entry in &set.entries {
        let mut record = Record::blank(&entry.id, "", &settings, entry.test_count());
        let full = match &entry.content {
            Ok(full) => full,
            Err(unreadable) => {
                out.add(Record { error: Some(unreadable.error.to_string()), ..record });
                continue;
            }
        };
        let search = (&settings, in_passes, warm_start.fingerprint(&entry.id));
        record.key = results::key(&full.task, &search);
        record.task = Some(full.clone());
        if let Some(earlier) = out.earlier(&record) {
            record.set_solution(earlier.solution.clone());
            record.error.clone_from(&earlier.error);
            out.add(record.clone());
        } else {
            out.reserve(&record);
        }
        if !passes::is_done(&record, in_passes) {
            jobs.push(Job { task: &full.task, record });
        }
    }
    jobs
}
