//! JSON values that are read only when asked for. No tree is built, so a list that is too long is
//! refused before it costs memory, and one broken task leaves its neighbours readable.

use std::fmt;

use arc_dsl::Grid;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::limits::{MAX_ITEMS, MAX_SIDE};
use super::{Flaw, counted, printable};

/// Text up to this length costs little memory to parse, whatever it turns out to hold.
const MAX_UNCHECKED_BYTES: usize = 100_000;

/// The text of one well-formed JSON value.
#[derive(Clone, Copy)]
pub struct Node<'a>(&'a str);

/// The members of an object in file order, repeated keys included.
pub struct Members<'a>(pub Vec<(String, Node<'a>)>);

impl<'a> Node<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Flaw> {
        let value = text.trim_ascii();
        if value.is_empty() {
            return Err(Flaw::new("the file is empty"));
        }
        match serde_json::from_str(text) {
            Ok(WellFormed) => Ok(Self(value)),
            Err(error) => Err(Flaw::new(format_args!("broken JSON: {error}"))),
        }
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// The text that follows a list's opening bracket.
    pub fn inside_list(self) -> Option<&'a str> {
        self.0.strip_prefix('[').map(str::trim_ascii_start)
    }

    /// A string's content, or a number as it is written.
    pub fn name(self) -> Option<String> {
        let number = || self.0.parse::<f64>().ok().map(|_| self.0.to_owned());
        serde_json::from_str(self.0).ok().or_else(number)
    }

    /// The items of a list, which messages call by `noun`.
    pub fn items(self, noun: &str, limit: usize) -> Result<Vec<Self>, Flaw> {
        if !self.is_list() {
            return Err(self.is_not(format_args!("a list of {noun}s")));
        }
        serde_json::Deserializer::from_str(self.0)
            .deserialize_seq(ItemsVisitor { limit })
            .map_err(|_| too_many(noun, limit))
    }

    /// The members of an object, which messages describe as `expected`.
    pub fn members(self, expected: &str) -> Result<Members<'a>, Flaw> {
        if !self.is_object() {
            return Err(self.is_not(expected));
        }
        serde_json::Deserializer::from_str(self.0)
            .deserialize_map(MembersVisitor)
            .map_err(|_| too_many("key", MAX_ITEMS))
    }

    pub fn grid(self) -> Result<Grid, Flaw> {
        // Nearly every grid is flawless, and is read faster without keeping track of places.
        if self.0.len() <= MAX_UNCHECKED_BYTES
            && let Ok(grid) = serde_json::from_str(self.0)
        {
            return Ok(grid);
        }
        grid_from_rows(&each(self.items("row", MAX_SIDE as usize)?, "row", |row| {
            each(row.items("cell", MAX_SIDE as usize)?, "column", Self::colour)
        })?)
    }

    /// Numeric libraries write `3.0` for 3, so any whole number will do.
    fn colour(self) -> Result<u8, Flaw> {
        match self.0.parse::<f64>() {
            Ok(number) if (0.0..=9.0).contains(&number) && number.fract() == 0.0 => {
                Ok(number as u8)
            }
            _ => Err(self.is_not("a colour, a whole number from 0 to 9")),
        }
    }

    fn is_not(self, expected: impl fmt::Display) -> Flaw {
        let found = match self.0.char_indices().nth(24) {
            _ if self.is_list() => "a list".to_owned(),
            _ if self.is_object() => "an object".to_owned(),
            Some((end, _)) => printable(&self.0[..end]) + "...",
            None => printable(self.0),
        };
        Flaw::new(format_args!("expected {expected}, but found {found}"))
    }
}

impl<'a> Members<'a> {
    /// The value of a key. `null` counts as absent.
    pub fn get(&self, key: &str) -> Result<Option<Node<'a>>, Flaw> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|&(_, value)| value);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(Flaw::new(format_args!("\"{key}\" appears twice"))),
            (value, None) => Ok(value.filter(|value| value.0 != "null")),
        }
    }

    pub fn require(&self, key: &str) -> Result<Node<'a>, Flaw> {
        self.get(key)?.ok_or_else(|| Flaw::new(format_args!("\"{key}\" is missing")))
    }
}

/// Reads every item. A flaw is placed at `noun` and the item's number, counted from 1.
pub fn each<Item, Value>(
    items: impl IntoIterator<Item = Item>,
    noun: &str,
    read: impl Fn(Item) -> Result<Value, Flaw>,
) -> Result<Vec<Value>, Flaw> {
    let numbered = |(item, number): (Item, usize)| {
        read(item).map_err(|flaw| flaw.within(format_args!("{noun} {number}")))
    };
    items.into_iter().zip(1..).map(numbered).collect()
}

/// Reads a list of rows of colours.
pub fn grid_from_json(text: &str) -> Result<Grid, Flaw> {
    Node::parse(text)?.grid()
}

pub fn grid_from_rows(rows: &[Vec<u8>]) -> Result<Grid, Flaw> {
    Grid::from_rows(rows).map_err(Flaw::new)
}

pub fn too_many(noun: &str, limit: usize) -> Flaw {
    Flaw::new(format_args!("more than the limit of {}", counted(limit, noun)))
}

struct ItemsVisitor {
    limit: usize,
}

impl<'a> Visitor<'a> for ItemsVisitor {
    type Value = Vec<Node<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a shorter list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element::<&RawValue>()? {
            if items.len() == self.limit {
                return Err(de::Error::invalid_length(self.limit + 1, &self));
            }
            items.push(Node(item.get()));
        }
        Ok(items)
    }
}

struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a smaller object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = object.next_entry::<String, &RawValue>()? {
            if members.len() == MAX_ITEMS {
                return Err(de::Error::invalid_length(MAX_ITEMS + 1, &self));
            }
            members.push((key, Node(value.get())));
        }
        Ok(Members(members))
    }
}

/// Accepts any value and keeps nothing. Unlike `IgnoredAny`, it descends through serde_json's
/// own recursion, which refuses more than 127 levels of nesting.
struct WellFormed;

impl<'a> Deserialize<'a> for WellFormed {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($value:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $value)?) -> Result<Self, E> { Ok(self) })*
    };
}

impl<'a> Visitor<'a> for WellFormed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    accept! {
        visit_unit(), visit_bool(bool), visit_u64(u64), visit_i64(i64), visit_f64(f64),
        visit_str(&str)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self, A::Error> {
        while list.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self, A::Error> {
        while object.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }
}
