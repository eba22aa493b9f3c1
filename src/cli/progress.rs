//! Shows a batch's progress on stderr: a bar on a terminal, and a plain line a task anywhere else.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console;
use crate::batch::Event;
use crate::formats::results::Record;
use crate::formats::{counted, printable};
use crate::scoring::outcome;

const TEMPLATE: &str = "{wide_bar} {pos}/{len} searched, {msg} fit, {elapsed}";

pub struct Progress {
    /// It hides itself when stderr is no terminal, and still counts.
    bar: ProgressBar,
    in_passes: bool,
    fits: usize,
}

impl Progress {
    pub fn new(in_passes: bool) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, in_passes, fits: 0 }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Resumed(done) => {
                let tasks = counted(done, "task");
                self.note(&format!("Resuming: skipping {tasks} already done with these settings."));
            }
            Event::Pass { number, tasks } => self.begin_pass(number, tasks),
            Event::Searched(record) => self.count(record),
            Event::Waiting => {}
        }
    }

    fn begin_pass(&mut self, number: usize, tasks: usize) {
        self.fits = 0;
        self.bar.set_message("0");
        self.bar.set_position(0);
        self.bar.set_length(tasks as u64);
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(Duration::from_secs(1));
        }
        if self.in_passes {
            self.note(&format!("Pass {number}: {}.", counted(tasks, "task")));
        }
    }

    fn count(&mut self, record: &Record) {
        self.fits += usize::from(record.solution.fits);
        self.bar.set_message(self.fits.to_string());
        self.bar.inc(1);
        if self.bar.is_hidden() || record.error.is_some() {
            let (searched, tasks) = (self.bar.position(), self.bar.length().unwrap_or(0));
            let (id, seconds) = (printable(&record.id), record.solution.seconds);
            self.note(&format!("[{searched}/{tasks}] {id}: {} ({seconds:.2} s)", outcome(record)));
        }
    }

    fn note(&self, line: &str) {
        self.bar.suspend(|| console::note(line));
    }
}
