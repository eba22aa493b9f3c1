//! The choices that a user can make about one task's search.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How new trees are bred. Every strategy runs through the same driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Select parents case by case, then mutate and cross them over.
    #[default]
    Evolve,
    /// Control: enumerate trees, cheapest first.
    Enumerate,
    /// Control: mutate and cross over parents drawn with no selection.
    Random,
    /// Whole programs scored by closeness, with no assembler, up to the first fit.
    Classic,
}

/// The settings of one search. It ends at whichever of its two limits comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The limit on search time, summed over threads.
    pub time: Option<Duration>,
    /// The limit on work. With no time limit, a seed gives one result on any number of threads.
    pub evaluations: Option<u64>,
    /// The seed of every random choice.
    pub seed: u64,
    /// How new trees are bred.
    pub strategy: Strategy,
    /// The offspring bred in each generation; at least one.
    pub population: usize,
    /// The chance that an offspring is mutated, from 0 to 1.
    pub mutation_rate: f64,
    /// The chance that an offspring has two parents, from 0 to 1.
    pub crossover_rate: f64,
    /// The bytes that the search may hold before it forgets its trees and begins a new era.
    pub memory: usize,
    /// The most predictions to list for each test input.
    pub top: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time: Some(Duration::from_secs(10)),
            evaluations: None,
            seed: 0,
            strategy: Strategy::default(),
            population: 1024,
            mutation_rate: 0.9,
            crossover_rate: 0.35,
            memory: 512_000_000,
            top: 3,
        }
    }
}
