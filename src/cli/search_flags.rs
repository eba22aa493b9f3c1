//! The flags that shape each task's search, checked as they are parsed. Their defaults are those of
//! the library's `Settings`.

use std::time::{Duration, Instant};

use bytesize::ByteSize;
use clap::builder::RangedU64ValueParser;
use clap::{Args, Command, FromArgMatches};

use crate::batch::Options;
use crate::settings::{Settings, Strategy};

/// Far longer than any run, and short enough to add to any clock.
const LONGEST_TIME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

/// A smaller cap is a forgotten unit.
const LEAST_MEMORY: ByteSize = ByteSize::mb(1);

/// The choices about a search that the command line and the Python package share.
#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchFlags {
    /// Search time for each task, summed over threads [default: 10, unless another limit is given]
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time: Option<Duration>,
    /// Wall time for the whole run, such as 90s, 20m or 11h30m
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    total_time: Option<Duration>,
    /// Work for each task; with no time limit, a seed gives one result on any number of threads
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    evaluations: Option<u64>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// Search threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = count(4096))]
    threads: Option<usize>,
    /// Memory for each running task's search, such as 200MB or 2GB
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    #[arg(default_value_t = Memory(Settings::default().memory))]
    memory: Memory,
    /// Predictions to list for each test input, and never fewer than the two attempts
    #[arg(long, value_name = "N", value_parser = count(1000))]
    #[arg(default_value_t = Settings::default().top)]
    top: usize,
    /// How new programs are bred
    #[arg(long, value_name = "STRATEGY", value_enum, default_value_t)]
    search: Strategy,
    /// Offspring in each generation
    #[arg(long, value_name = "N", value_parser = count(1_000_000))]
    #[arg(default_value_t = Settings::default().population)]
    population: usize,
    /// The chance that an offspring is mutated
    #[arg(long, value_name = "P", value_parser = probability)]
    #[arg(default_value_t = Settings::default().mutation_rate)]
    mutation_rate: f64,
    /// The chance that an offspring has two parents
    #[arg(long, value_name = "P", value_parser = probability)]
    #[arg(default_value_t = Settings::default().crossover_rate)]
    crossover_rate: f64,
}

impl SearchFlags {
    /// Reads these flags alone, such as `--time=2`, with the command's checks and defaults.
    pub fn parse(flags: impl IntoIterator<Item = String>) -> Result<Self, clap::Error> {
        let command = Command::new("search").no_binary_name(true).disable_help_flag(true);
        Self::from_arg_matches(&Self::augment_args(command).try_get_matches_from(flags)?)
    }

    /// A batch that starts now, and reads and writes no folder.
    pub fn options(&self) -> Options {
        Options {
            settings: self.settings(),
            threads: self.threads.unwrap_or(0),
            out: None,
            submission: None,
            warm_start: None,
            total_time: self.total_time,
            started: Instant::now(),
        }
    }

    fn settings(&self) -> Settings {
        let has_other_limit = self.evaluations.is_some() || self.total_time.is_some();
        Settings {
            time: self.time.or(Settings::default().time.filter(|_| !has_other_limit)),
            evaluations: self.evaluations,
            seed: self.seed,
            strategy: self.search,
            population: self.population,
            mutation_rate: self.mutation_rate,
            crossover_rate: self.crossover_rate,
            memory: self.memory.0,
            top: self.top,
        }
    }
}

/// A number of bytes, which the help shows in decimal units.
#[derive(Clone, Copy)]
struct Memory(usize);

impl std::fmt::Display for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}MB", self.0 as f64 / 1e6)
    }
}

fn memory(text: &str) -> Result<Memory, &'static str> {
    let size = text.parse().ok().filter(|&size: &ByteSize| size >= LEAST_MEMORY);
    let bytes = size.and_then(|size| size.as_u64().try_into().ok());
    bytes.map(Memory).ok_or("expected a size of at least 1MB, such as 200MB or 2GB")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration
        .filter(|duration| !duration.is_zero() && *duration <= LONGEST_TIME)
        .ok_or("expected a time above 0 and up to ten years, such as 0.5, 90s, 20m or 11h30m")
}

pub fn probability(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.ok_or("expected a number from 0 to 1")
}

pub fn count(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}
