//! What each command does. Results go to standard output, and all else to standard error.

use std::io::{IsTerminal, Write, stdin, stdout};
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::args::{Eval, FusionKind, Photos, Search, Serve, Simulate};
use crate::chat::chat;
use crate::dialog::{Dialog, MAX_ROUNDS};
use crate::experiment::{Evaluation, Record, Simulation, read_records};
use crate::finder::MATCHES;
use crate::index::Tally;
use crate::models::Blip;
use crate::search::{Bayes, Concat};
use crate::serve::Server;
use crate::terminal::{note, printable};

pub fn index(photos: &Photos) -> Result<()> {
    let (library, Tally { embedded, skipped }) = photos.open()?;
    let total = library.index.names().len();
    Ok(writeln!(stdout(), "Indexed: {total}. New or changed: {embedded}. Skipped: {skipped}.")?)
}

pub fn search(Search { photos, query, questions }: &Search) -> Result<()> {
    let Some(query) = query else {
        return chat(&questions.finder(photos)?, stdin().lock(), stdout());
    };
    let dialog = Dialog::new(query)?;
    let library = photos.library()?;
    let mut out = stdout().lock();
    for photo in library.rank(dialog.caption())?.top(MATCHES) {
        let path = library.index.path(photo);
        // A program that reads the paths needs their true bytes, even if those are not UTF-8.
        if out.is_terminal() || path.to_string_lossy().contains(char::is_control) {
            writeln!(out, "{}", printable(path.display()))?;
        } else {
            out.write_all(&[path.as_os_str().as_encoded_bytes(), b"\n"].concat())?;
        }
    }
    Ok(())
}

pub fn serve(Serve { photos, port, questions }: &Serve) -> Result<()> {
    // A port that is taken is reported before the indexing, which may be long.
    let server = Server::bind(*port)?;
    let finder = questions.finder(photos)?;
    writeln!(stdout(), "Open http://{}/", server.address()?)?;
    server.run(finder)
}

pub fn simulate(args: &Simulate) -> Result<()> {
    let Simulate { photos, out, answerer, questions, .. } = args;
    let targets = chosen_targets(args)?;
    let library = photos.library()?;
    let caption = args.caption_words.map_or("whole".to_owned(), |n| format!("first {n} words"));
    let questioner = questions.describe(photos);
    let source = format!("questioner: {questioner}; answerer: {answerer}; caption: {caption}");
    let simulation = Simulation::plan(&library.index, &targets, &source, out)?;
    let new = simulation.remaining();
    if new > 0 {
        let questioner = questions.questioner(|| Bayes::new(Arc::clone(&library)).map(Arc::new))?;
        let outcome = simulation.run(&*questioner, &Blip::open(answerer)?);
        outcome.and(library.phrasebook.save())?;
    }
    Ok(writeln!(stdout(), "Targets: {}. New dialogs: {new}.", targets.len())?)
}

fn chosen_targets(args: &Simulate) -> Result<Vec<Record>> {
    let or_all = |limit: Option<NonZeroUsize>| limit.map_or(usize::MAX, NonZeroUsize::get);
    let listed = read_records(&args.targets)?;
    let count = listed.len();
    ensure!(args.skip < count, "no targets are left: {count} listed, {} skipped", args.skip);
    let shortened = |target: Record| {
        let words = target.dialog.caption().split_whitespace().take(or_all(args.caption_words));
        Ok(Record { dialog: Dialog::new(&words.collect::<Vec<_>>().join(" "))?, ..target })
    };
    listed.into_iter().skip(args.skip).take(or_all(args.take)).map(shortened).collect()
}

pub fn eval(Eval { photos, dialogs, fusion, json }: &Eval) -> Result<()> {
    let records = read_records(dialogs)?;
    let library = photos.library()?;
    let evaluation = match fusion {
        FusionKind::Bayes => {
            Evaluation::of(&records, &library.index, &Bayes::new(Arc::clone(&library))?)?
        }
        FusionKind::Concat => {
            let concat = Concat(Arc::clone(&library));
            note_cuts(&concat, &records)?;
            Evaluation::of(&records, &library.index, &concat)?
        }
    };
    library.phrasebook.save()?;
    let report = if *json { serde_json::to_string(&evaluation)? } else { evaluation.to_string() };
    Ok(writeln!(stdout(), "{report}")?)
}

fn note_cuts(concat: &Concat, records: &[Record]) -> Result<()> {
    let mut cut = 0;
    for record in records {
        cut += usize::from(concat.cuts(&record.dialog.after(MAX_ROUNDS))?);
    }
    if cut > 0 {
        note(format!(
            "Once joined, {cut} of {} dialogs are too long for the encoder, and their ends go \
             unread. --fusion bayes reads every round.",
            records.len()
        ));
    }
    Ok(())
}
