//! Generated tasks, from a fixed seed: easy ones of any size, and ones that no program solves.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use arc_evolve::{FullTask, Grid, Pair, Task};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A kind of square grid, with its side.
#[derive(Clone, Copy)]
pub enum Picture {
    /// Every cell in one of this many colours.
    Noise(usize, u8),
    /// Scattered blocks on black.
    Blocks(usize),
}

/// How an output comes from its input.
#[derive(Clone, Copy)]
pub enum Rule {
    Mirror,
    /// It does not, so a search goes on for as long as it may.
    Unrelated(Picture),
}

/// The shape of some tasks.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub tasks: usize,
    pub pairs: usize,
    pub input: Picture,
    pub rule: Rule,
}

impl Picture {
    fn rows(self, rng: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
        match self {
            Self::Noise(side, colours) => (0..side)
                .map(|_| (0..side).map(|_| rng.random_range(0..colours)).collect())
                .collect(),
            Self::Blocks(side) => {
                let mut rows = vec![vec![0; side]; side];
                for _ in 0..3 + side * side / 200 {
                    let [left, top] = [(); 2].map(|()| rng.random_range(0..side));
                    let [width, height] = [(); 2].map(|()| rng.random_range(1..6));
                    let colour = rng.random_range(1..6);
                    for row in rows.iter_mut().skip(top).take(height) {
                        row[left..side.min(left + width)].fill(colour);
                    }
                }
                rows
            }
        }
    }
}

impl Recipe {
    /// One task of three pairs.
    pub fn one(input: Picture, rule: Rule) -> Self {
        Self { tasks: 1, pairs: 3, input, rule }
    }

    fn pair(self, rng: &mut ChaCha8Rng) -> Result<Pair> {
        let input = self.input.rows(rng);
        let output: Vec<Vec<_>> = match self.rule {
            Rule::Mirror => input.iter().map(|row| row.iter().rev().copied().collect()).collect(),
            Rule::Unrelated(picture) => picture.rows(rng),
        };
        Ok(Pair { input: Grid::from_rows(&input)?, output: Grid::from_rows(&output)? })
    }

    /// Writes a file for each task in a new folder within `scratch`, and gives that folder.
    pub fn write(self, scratch: &Path) -> Result<PathBuf> {
        let (folder, mut rng) =
            (tempfile::tempdir_in(scratch)?.keep(), ChaCha8Rng::seed_from_u64(0));
        for number in 0..self.tasks {
            let train = (0..self.pairs).map(|_| self.pair(&mut rng)).collect::<Result<_>>()?;
            let test = self.pair(&mut rng)?;
            let task = Task { train, tests: vec![test.input] };
            let full = FullTask { task, answers: vec![Some(test.output)] };
            fs::write(folder.join(format!("{number}.json")), serde_json::to_vec(&full)?)?;
        }
        Ok(folder)
    }
}
