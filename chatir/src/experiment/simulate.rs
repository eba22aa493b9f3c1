//! Generating dialogs between a questioner and an answerer, in a way that can be resumed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::records::{Record, read_records, write_records};
use super::targets;
use crate::answerer::Answerer;
use crate::dialog::{Dialog, Round};
use crate::finder::next_question;
use crate::index::Index;
use crate::questioner::Questioner;
use crate::{photo, terminal};

/// A file of dialogs, and the targets that it still lacks.
pub struct Simulation {
    out: PathBuf,
    done: Vec<Record>,
    pending: Vec<Pending>,
}

/// A dialog that is yet to be held.
struct Pending {
    file: PathBuf,
    record: Record,
}

impl Simulation {
    /// Plans a dialog for each target's caption. `source` names the models and their settings.
    /// What `out` holds already is kept, and must have the same source.
    pub fn plan(index: &Index, targets: &[Record], source: &str, out: &Path) -> Result<Self> {
        let source = Some(format!("model-labelled; {source}"));
        let done = if out.exists() { read_records(out)? } else { Vec::new() };
        ensure!(
            done.iter().all(|record| record.source == source),
            "{} holds dialogs that were made in another way; choose another file",
            out.display()
        );
        // A target may be listed twice, so each finished dialog accounts for one listing only.
        let mut unclaimed: Vec<_> = done.iter().map(opening).collect();
        let mut pending = Vec::new();
        for (target, photo) in targets.iter().zip(targets::locate(index, targets)?) {
            if let Some(twin) = unclaimed.iter().position(|done| *done == opening(target)) {
                unclaimed.swap_remove(twin);
            } else {
                let (dialog, source) = (target.dialog.after(0), source.clone());
                let record = Record { photo: target.photo.clone(), dialog, source };
                pending.push(Pending { file: index.path(photo), record });
            }
        }
        Ok(Self { out: out.to_owned(), done, pending })
    }

    /// How many dialogs are yet to be held.
    pub fn remaining(&self) -> usize {
        self.pending.len()
    }

    /// Holds the remaining dialogs, and rewrites the file after each.
    pub fn run(mut self, questioner: &dyn Questioner, answerer: &impl Answerer) -> Result<()> {
        let bar = terminal::progress("Dialogs", self.remaining());
        for Pending { file, mut record } in bar.wrap_iter(self.pending.into_iter()) {
            converse(&file, &mut record.dialog, questioner, answerer)
                .with_context(|| format!("the dialog about {} failed", file.display()))?;
            self.done.push(record);
            write_records(&self.out, &self.done)?;
        }
        Ok(())
    }
}

fn opening(record: &Record) -> (&Path, &str) {
    (&record.photo, record.dialog.caption())
}

fn converse(
    target: &Path,
    dialog: &mut Dialog,
    questioner: &dyn Questioner,
    answerer: &impl Answerer,
) -> Result<()> {
    let view = answerer.look(&photo::open(target)?)?;
    while let Some(question) = next_question(questioner, dialog)? {
        let answer = answerer.answer(&view, &question.text)?;
        dialog.rounds.push(Round::new(&question.text, &answer)?);
    }
    Ok(())
}
