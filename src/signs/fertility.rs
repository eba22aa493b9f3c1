//! Fertility: how much likelier than its length says it is that a right program is built on a tree.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{ROOM, names};
use crate::prior::{Bits, Change, Purpose, read_table, size_word};
use crate::store::Signs;

/// How much a tree's length counts beside its signs.
const LENGTH_WEIGHT: f32 = 0.6;

/// The passes over all lessons, the size of a step, and the pull of every weight toward nothing.
const PASSES: usize = 150;
const RATE: f32 = 0.1;
const SHRINKAGE: f32 = 12.0;

/// Weights below this are left out of the table.
const LEAST_WEIGHT: Bits = 0.02;

/// One number for each sign.
type Row = [f32; ROOM];

/// What a tree gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Grid,
    Layers,
    Key,
}

/// What is done with a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A step is added to it.
    Parent,
    /// It is an argument of another tree's step.
    Operand(Purpose),
    /// Its layers get a population of their own.
    Split,
}

impl Role {
    const COUNT: usize = 2 + Purpose::ALL.len();

    /// Every role, in the order of their indexes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Parent, Self::Split].into_iter().chain(Purpose::ALL.map(Self::Operand))
    }

    fn index(self) -> usize {
        match self {
            Self::Parent => 0,
            Self::Split => 1,
            Self::Operand(purpose) => 2 + purpose as usize,
        }
    }
}

/// What the weight of a sign depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub change: Change,
    pub form: Form,
    pub role: Role,
}

fn total(weights: &Row, signs: Signs) -> Bits {
    signs.indexes().map(|index| weights[index]).sum()
}

fn add(sums: &mut Row, terms: &Row) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

impl Standing {
    /// The tables whose weights add up to a sign's, each with whether its goals keep the size.
    /// Broad tables carry what is learned from common standings over to rare ones.
    fn tables(self) -> Vec<(String, bool)> {
        let Self { change, form, role } = self;
        let size = size_word(change.keeps_size());
        let mut names =
            vec![size.to_owned(), format!("{size} {form:?}"), format!("{change:?} {form:?}")];
        match role {
            Role::Operand(purpose) => {
                names.extend([format!("{size} operand"), format!("{size} {purpose:?} operand")]);
            }
            _ => names.push(format!("{size} {role:?}")),
        }
        names.iter().map(|name| (name.to_lowercase(), change.keeps_size())).collect()
    }

    fn learned(self) -> Row {
        static TABLES: LazyLock<FxHashMap<(&str, &str), Bits>> =
            LazyLock::new(|| read_table(include_str!("../learned/fertility.tsv")));
        let learned: &FxHashMap<(&str, &str), Bits> = &TABLES;
        let (mut weights, tables) = ([0.0; ROOM], self.tables());
        for (index, sign) in names(self.change.keeps_size()) {
            weights[index] = tables.iter().filter_map(|(it, _)| learned.get(&(it, &sign))).sum();
        }
        weights
    }

    /// The bits that a tree of length `bits` waits for if it shows `signs`. They may be negative.
    pub fn wait(self, bits: Bits, signs: Signs) -> Bits {
        static WEIGHTS: [[[OnceLock<Row>; Role::COUNT]; 3]; Change::COUNT] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let weights = &WEIGHTS[self.change as usize][self.form as usize][self.role.index()];
        LENGTH_WEIGHT * bits - total(weights.get_or_init(|| self.learned()), signs)
    }
}

/// The trees of one population in one role, and those among them that a right program is built on.
#[derive(Default)]
pub struct Lesson {
    /// For each kind of tree, the odds that length alone gives all of them together.
    herd: BTreeMap<(Standing, Signs), f32>,
    chosen: Vec<(Standing, Signs)>,
}

impl Lesson {
    /// Adds a tree of length `bits`, which a right program is built on if `is_chosen`.
    pub fn add(&mut self, standing: Standing, signs: Signs, bits: Bits, is_chosen: bool) {
        *self.herd.entry((standing, signs)).or_default() += (-LENGTH_WEIGHT * bits).exp2();
        self.chosen.extend(is_chosen.then_some((standing, signs)));
    }

    /// For each standing, how much more often the chosen trees show each sign than `weights` expect.
    fn surprise(&self, weights: &BTreeMap<Standing, Row>) -> BTreeMap<Standing, Row> {
        let odds = |(&(standing, signs), plain): (&(_, _), &f32)| {
            plain * total(&weights[&standing], signs).exp2()
        };
        let odds: Vec<_> = self.herd.iter().map(odds).collect();
        let scale = self.chosen.len() as f32 / odds.iter().sum::<f32>();
        let expected = self.herd.keys().zip(odds).map(|(kind, odds)| (kind, -scale * odds));
        let mut surprise = BTreeMap::new();
        for (&(standing, signs), amount) in expected.chain(self.chosen.iter().map(|it| (it, 1.0))) {
            let row = surprise.entry(standing).or_insert([0.0; ROOM]);
            signs.indexes().for_each(|index| row[index] += amount);
        }
        surprise
    }
}

/// The weight of each sign, in each table. It prints as `src/learned/fertility.tsv`.
pub struct Weights(BTreeMap<(String, bool), Row>);

impl Weights {
    /// The weights under which the chosen trees of `lessons` are likeliest, by gradient ascent.
    pub fn fit(lessons: &[Lesson]) -> Self {
        let lessons: Vec<_> = lessons.iter().filter(|it| !it.chosen.is_empty()).collect();
        let standings = lessons.iter().flat_map(|it| it.herd.keys()).map(|it| it.0);
        let standings: BTreeSet<_> = standings.collect();
        let tables: BTreeMap<_, _> = standings.into_iter().map(|it| (it, it.tables())).collect();
        let mut weights: BTreeMap<_, _> =
            tables.values().flatten().map(|it| (it, [0.0; ROOM])).collect();
        let mut travelled = weights.clone();
        for _ in 0..PASSES {
            let summed = |own: &[_]| {
                std::array::from_fn(|sign| own.iter().map(|it| weights[it][sign]).sum())
            };
            let summed = tables.iter().map(|(&standing, own)| (standing, summed(own))).collect();
            let surprises: Vec<_> = lessons.par_iter().map(|it| it.surprise(&summed)).collect();
            let mut slopes = weights.clone();
            slopes.values_mut().flatten().for_each(|slope| *slope *= -SHRINKAGE);
            for (standing, surprise) in surprises.iter().flatten() {
                for table in &tables[standing] {
                    slopes.entry(table).and_modify(|slopes| add(slopes, surprise));
                }
            }
            // A weight's steps shrink with the slopes that it has seen, so that rare signs keep up.
            let each = weights.values_mut().flatten().zip(travelled.values_mut().flatten());
            for ((weight, travelled), slope) in each.zip(slopes.values().flatten()) {
                *travelled += slope * slope;
                *weight += RATE * slope / (*travelled + 1.0).sqrt();
            }
        }
        Self(weights.into_iter().map(|(table, row)| (table.clone(), row)).collect())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((table, keeps_size), weights) in &self.0 {
            for (index, sign) in names(*keeps_size).filter(|it| weights[it.0].abs() >= LEAST_WEIGHT)
            {
                writeln!(out, "{table}\t{sign}\t{:.2}", weights[index])?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_of_the_chosen_trees_gains_and_one_of_the_others_loses() {
        let standing = Standing { change: Change::Draws, form: Form::Grid, role: Role::Parent };
        let lesson = |_| {
            let mut lesson = Lesson::default();
            lesson.add(standing, Signs::default().with([1, 3]), 12.0, true);
            lesson.add(standing, Signs::default().with([2, 3]), 6.0, false);
            lesson
        };
        let Weights(tables) = Weights::fit(&(0..100).map(lesson).collect::<Vec<_>>());
        let weight = |sign: usize| tables.values().map(|row| row[sign]).sum::<f32>();
        assert!(weight(1) > 1.0 && weight(2) < -1.0 && weight(3).abs() < 0.1);
    }
}
