//! Files of dialogs, in the paper's format: `[{"img": path, "dialog": [caption, round, ...]}]`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::dialog::{Dialog, Round};
use crate::disk;

/// A dialog, and the photo that it is about.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Entry", into = "Entry")]
pub struct Record {
    /// The target.
    pub photo: PathBuf,
    /// What was said of it.
    pub dialog: Dialog,
    /// Which models made the rounds, if models did.
    pub source: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    #[serde(alias = "image")]
    img: PathBuf,
    dialog: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

impl TryFrom<Entry> for Record {
    type Error = Error;

    fn try_from(Entry { img, dialog: lines, source }: Entry) -> Result<Self> {
        let (caption, rounds) = lines.split_first().context("the caption is missing")?;
        let mut dialog = Dialog::new(caption)?;
        dialog.rounds = rounds.iter().map(|round| Round::parse(round)).collect::<Result<_>>()?;
        Ok(Self { photo: img, dialog, source })
    }
}

impl From<Record> for Entry {
    fn from(Record { photo, dialog, source }: Record) -> Self {
        Self { img: photo, dialog: dialog.lines(), source }
    }
}

/// Reads the paper's list, or an object from paths to lists of captions. Of those it takes the
/// first, as a dialog with no rounds. Either way the file's order is kept.
pub fn read_records(path: &Path) -> Result<Vec<Record>> {
    let Records(records) = disk::read_json(path, "a file of dialogs or captions")?;
    Ok(records)
}

pub fn write_records(path: &Path, records: &[Record]) -> Result<()> {
    disk::write_atomically(path, (serde_json::to_string_pretty(records)? + "\n").as_bytes())
}

struct Records(Vec<Record>);

impl<'de> Deserialize<'de> for Records {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Records {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of dialogs, or an object of captions")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((img, mut captions)) = object.next_entry::<PathBuf, Vec<String>>()? {
            captions.truncate(1);
            let entry = Entry { img, dialog: captions, source: None };
            self.0.push(entry.try_into().map_err(de::Error::custom)?);
        }
        Ok(self)
    }
}
