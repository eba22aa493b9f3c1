//! Leanings: how much likelier signs make each operation from grid to grid, in a whole goal or
//! right after one tree. They are learned from dreams, which are tasks made by random programs.

use std::fmt;
use std::sync::OnceLock;

use arc_dsl::{Operation, Walk, operation, operations};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{ROOM, names};
use crate::prior::{Bits, Lead, Setting, is_fitted, odds, size_word};
use crate::store::Signs;

/// The share of its usual odds that an operation keeps whatever the signs say.
const LEAST_SHARE: f32 = 0.05;

/// What the weights for a tree's next step are multiplied by. Searches gain from trusting them more.
const NEXT_EMPHASIS: f32 = 1.2;

/// The passes over all dreams, and the size of the first one's steps.
const PASSES: u8 = 4;
const RATE: f32 = 0.015;

/// The table holds whole numbers of this many bits.
const UNIT: Bits = 0.1;

/// Where an operation is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Anywhere in a program, by the signs of the goal.
    Anywhere,
    /// After a tree on whole scenes, by its signs and the goal's.
    Next,
}

/// Whether leanings have a say about `operation`.
pub fn is_leaned(operation: &Operation) -> bool {
    operation.class() == 'T' && !is_fitted(operation)
}

/// One spot's weights in goals that keep the size, or in the others: a row for each sign, with a
/// column for each operation.
struct Matrix(Vec<Vec<Bits>>);

impl Matrix {
    fn new() -> Self {
        Self(vec![vec![0.0; operations().len()]; ROOM])
    }

    fn title(spot: Spot, keeps_size: bool) -> String {
        format!("{spot:?} {}", size_word(keeps_size)).to_lowercase()
    }

    fn learned(spot: Spot, keeps_size: bool) -> Self {
        let mut lines = include_str!("../learned/leanings.tsv").lines().map(|it| it.split('\t'));
        let columns: Vec<_> = lines.next().into_iter().flatten().skip(2).map(operation).collect();
        let rows: FxHashMap<_, _> = names(keeps_size).map(|(index, name)| (name, index)).collect();
        let (title, mut matrix) = (Self::title(spot, keeps_size), Self::new());
        for mut fields in lines {
            let is_ours = fields.next() == Some(&title);
            let Some(&row) = fields.next().filter(|_| is_ours).and_then(|it| rows.get(it)) else {
                continue;
            };
            for (operation, units) in columns.iter().zip(fields) {
                if let (Some(operation), Ok(units)) = (operation, units.parse::<i8>()) {
                    matrix.0[row][operation.index()] = UNIT * f32::from(units);
                }
            }
        }
        matrix
    }

    /// Each operation's total weight.
    fn totals(&self, signs: Signs) -> Vec<Bits> {
        let mut totals = vec![0.0; operations().len()];
        for index in signs.indexes() {
            totals.iter_mut().zip(&self.0[index]).for_each(|(total, weight)| *total += weight);
        }
        totals
    }

    /// The weights under which the operations of `omens` are likeliest, by stochastic gradient ascent.
    fn fit(mut omens: Vec<&Omen>) -> Self {
        let (mut matrix, mut counts) = (Self::new(), vec![0.0; operations().len()]);
        omens.iter().for_each(|omen| counts[omen.operation.index()] += 1.0);
        omens.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        for pass in 1..=PASSES {
            let rate = RATE / f32::from(pass);
            for omen in &omens {
                // How often dreams use an operation is left out of its weights; the prior says that.
                let totals = matrix.totals(omen.signs).into_iter().zip(&counts);
                let mut steps: Vec<_> = totals.map(|(total, count)| count * total.exp2()).collect();
                let scale = -rate / steps.iter().sum::<f32>();
                steps.iter_mut().for_each(|step| *step *= scale);
                steps[omen.operation.index()] += rate;
                for index in omen.signs.indexes() {
                    matrix.0[index]
                        .iter_mut()
                        .zip(&steps)
                        .for_each(|(weight, step)| *weight += step);
                }
            }
        }
        matrix
    }
}

/// The bits that each operation waits for on top of its length. On average they are none.
#[derive(Clone)]
pub struct Leaning(Vec<Bits>);

impl Leaning {
    /// The leaning for `spot` that `signs` give in `setting`.
    pub fn new(spot: Spot, signs: Signs, setting: Setting) -> Self {
        static LEARNED: [[OnceLock<Matrix>; 2]; 2] = [const { [const { OnceLock::new() }; _] }; _];
        let keeps_size = setting.change.keeps_size();
        let matrix = &LEARNED[spot as usize][usize::from(keeps_size)];
        let mut factors = matrix.get_or_init(|| Matrix::learned(spot, keeps_size)).totals(signs);
        let emphasis = if spot == Spot::Next { NEXT_EMPHASIS } else { 1.0 };
        factors.iter_mut().for_each(|factor| *factor = (emphasis * *factor).exp2());

        let usual = odds(Lead::Start, setting).chances().filter(|it| is_leaned(it.1));
        let (weighted, all) = usual.fold((0.0, 0.0), |(weighted, all), (chance, operation)| {
            (weighted + chance * factors[operation.index()], all + chance)
        });
        let wait = |(operation, factor): (&Operation, f32)| match is_leaned(operation) {
            true => -(LEAST_SHARE + (1.0 - LEAST_SHARE) * factor * all / weighted).log2(),
            false => 0.0,
        };
        Self(operations().iter().zip(factors).map(wait).collect())
    }

    /// The leaning under which each operation waits as long as `wait` says.
    pub fn from_fn(wait: impl FnMut(&Operation) -> Bits) -> Self {
        Self(operations().iter().map(wait).collect())
    }

    /// The leaning toward no operation.
    pub fn none() -> Self {
        Self::from_fn(|_| 0.0)
    }

    /// A leaning by chance, of up to `most` bits either way.
    pub fn random(most: Bits, rng: &mut ChaCha8Rng) -> Self {
        Self::from_fn(|_| rng.random_range(-most..=most))
    }

    /// Both leanings at once.
    pub fn plus(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(bits, more)| *bits += more);
        self
    }

    /// The bits that `operation` waits for.
    pub fn wait(&self, operation: &Operation) -> Bits {
        self.0[operation.index()]
    }

    /// What the odds of `operation` are multiplied by.
    pub fn factor(&self, operation: &Operation) -> f32 {
        (-self.wait(operation)).exp2()
    }

    /// The bits that all the steps of `walk` wait for.
    pub fn wait_of(&self, walk: &Walk) -> Bits {
        let mut bits = 0.0;
        walk.for_each_step(&mut |step| bits += self.wait(step.operation));
        bits
    }
}

/// That a dream's program has `operation` at `spot`, where these signs show.
#[derive(Clone, Copy)]
pub struct Omen {
    pub spot: Spot,
    pub keeps_size: bool,
    pub signs: Signs,
    pub operation: &'static Operation,
}

/// The weights behind all leanings. They print as `src/learned/leanings.tsv`.
pub struct Weights(Vec<(Spot, bool, Matrix)>);

impl Weights {
    /// The weights that `omens` teach.
    pub fn fit(omens: &[Omen]) -> Self {
        let kinds: Vec<_> = [Spot::Anywhere, Spot::Next]
            .into_iter()
            .flat_map(|spot| [(spot, true), (spot, false)])
            .collect();
        let fit = |(spot, keeps_size)| {
            let own = omens.iter().filter(|it| (it.spot, it.keeps_size) == (spot, keeps_size));
            (spot, keeps_size, Matrix::fit(own.collect()))
        };
        Self(kinds.into_par_iter().map(fit).collect())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = || operations().iter().filter(|it| is_leaned(it));
        writeln!(
            out,
            "table\tsign\t{}",
            columns().map(|it| it.name).collect::<Vec<_>>().join("\t")
        )?;
        for (spot, keeps_size, matrix) in &self.0 {
            for (index, sign) in names(*keeps_size) {
                let units = columns().map(|it| (matrix.0[index][it.index()] / UNIT).round() as i8);
                let units: Vec<_> = units.map(|it| it.to_string()).collect();
                if units.iter().any(|it| it != "0") {
                    writeln!(
                        out,
                        "{}\t{sign}\t{}",
                        Matrix::title(*spot, *keeps_size),
                        units.join("\t")
                    )?;
                }
            }
        }
        Ok(())
    }
}
