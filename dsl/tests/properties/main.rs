//! Seeded property tests of the language. They draw on the registry, so they cover every operation.

mod arbitrary;
mod examples;
mod kernels;
mod laws;
mod programs;

use proptest::test_runner::{Config, RngSeed};

/// `cases` cases from a fixed seed, so that a failure repeats on every machine.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
