//! Times the rounds of a search over 50,000 vectors, with the real encoder reading the answers.
//!
//! The vectors are random, which changes no step's cost. Every answer is one that the bank does
//! not expect, so that each round pays for a text embedding and a scan of the index.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chatir::dialog::{Dialog, MAX_ROUNDS, Round};
use chatir::encoder::{Vector, normalised};
use chatir::finder::{Finder, MATCHES};
use chatir::index::{Cache, Index};
use chatir::models::Siglip;
use chatir::questioner::Gain;
use chatir::search::{Bayes, Library, Phrasebook};
use cpu_time::ProcessTime;
use xxhash_rust::xxh3::xxh3_64;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PHOTOS: usize = 50_000;
const LIMIT: Duration = Duration::from_millis(500);
const CAPTION: &str = "a boy on a skateboard";

fn main() -> Result<()> {
    let encoder = Arc::new(Siglip::open(Siglip::DEFAULT)?);
    let cache = std::env::var_os("CHATIR_CACHE").unwrap_or(env!("CARGO_TARGET_TMPDIR").into());
    let phrases = Cache::new(cache).phrases(&*encoder)?;
    let phrasebook = Phrasebook::new(encoder, phrases);
    let target = phrasebook.vector(CAPTION)?;
    let mut vectors: Vec<_> = (0..PHOTOS).map(|photo| random(photo, target.len())).collect();
    vectors[PHOTOS - 1] = target;
    let names = vec![PathBuf::new(); PHOTOS];
    let index = Index::new(PathBuf::new(), names, &vectors.iter().collect::<Vec<_>>())?;

    let library = Arc::new(Library::new(index, phrasebook));
    let (fusion, _) = timed("start", || Ok(Arc::new(Bayes::new(library)?)))?;
    let finder = Finder { questioner: Box::new(Gain(Arc::clone(&fusion))), fusion };
    let mut dialog = Dialog::new(CAPTION)?;
    for round in 0..=MAX_ROUNDS {
        let turn = || Ok((finder.matches(&dialog)?, finder.questioner.ask(&dialog)?));
        let ((matches, question), cpu) = timed(&format!("round {round}"), turn)?;
        ensure!(matches.len() == MATCHES && matches[0] == PHOTOS - 1, "the target was lost");
        ensure!(cpu < LIMIT, "a round took more than {LIMIT:?} of CPU time");
        let answer = format!("something with {} stripes", round + 10);
        dialog.rounds.push(Round::new(&question.context("no question")?.text, &answer)?);
    }
    Ok(())
}

fn random(seed: usize, width: usize) -> Vector {
    let draw = |axis: usize| xxh3_64(&(seed * width + axis).to_le_bytes()).cast_signed() as f32;
    normalised((0..width).map(|axis| draw(axis) / i64::MAX as f32).collect())
}

fn timed<T>(label: &str, work: impl FnOnce() -> Result<T>) -> Result<(T, Duration)> {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    let result = work()?;
    let (wall, cpu) = (wall.elapsed(), cpu.elapsed());
    println!("{label:<9} {:>6} ms of CPU {:>6} ms elapsed", cpu.as_millis(), wall.as_millis());
    Ok((result, cpu))
}
