//! `arc-evolve ops` and `arc-evolve grammar`: the language's reference, straight from its
//! declarations, and how much a folder of programs uses each operation.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Exit, console};
use crate::dsl;
use crate::formats::program_file;

const CLASSES: [(char, &str); 5] = [
    ('T', "grid to grid"),
    ('S', "grid to layers"),
    ('L', "layers to layers"),
    ('J', "layers to grid"),
    ('K', "keys"),
];

#[derive(clap::Args)]
pub struct Flags {
    /// Count each operation's uses in an output folder, or in any folder of .arc files
    #[arg(long, value_name = "DIR")]
    usage: Option<PathBuf>,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let lines = match flags.usage {
        Some(folder) => usage(&folder)?,
        None => reference(),
    };
    console::print(lines.join("\n").trim_end())?;
    Ok(Exit::Finished)
}

pub fn grammar() -> Result<Exit> {
    console::print(dsl::automaton().dot().trim_end())?;
    Ok(Exit::Finished)
}

fn reference() -> Vec<String> {
    let mut lines = Vec::new();
    for (class, meaning) in CLASSES {
        lines.push(format!("{class}: {meaning}"));
        for operation in dsl::operations().iter().filter(|operation| operation.class() == class) {
            lines.push(format!("  {}\n      {}", operation.signature(), operation.summary()));
        }
        lines.push(String::new());
    }
    lines
}

fn usage(folder: &Path) -> Result<Vec<String>> {
    let mut counts: HashMap<_, (usize, usize)> = HashMap::new();
    for file in program_file::list(folder)? {
        let mut seen = HashSet::new();
        for operation in program_file::read(&file)?.operations() {
            let name = (operation.class(), operation.name);
            let (programs, uses) = counts.entry(name).or_default();
            *programs += usize::from(seen.insert(name));
            *uses += 1;
        }
    }
    let names = dsl::operations().iter().map(|operation| (operation.class(), operation.name));
    let mut rows: Vec<_> =
        names.map(|name| (counts.remove(&name).unwrap_or_default(), name)).collect();
    rows.sort_by_key(|&(counts, _)| Reverse(counts));
    let rows = rows
        .into_iter()
        .map(|((programs, uses), (class, name))| format!("{programs:8} {uses:6}  {class} {name}"));
    Ok(["programs   uses  operation".to_owned()].into_iter().chain(rows).collect())
}
