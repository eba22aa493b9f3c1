//! Solves ARC puzzles by evolving readable programs.

pub mod batch;
mod fit;
pub mod formats;
mod goal;
mod prior;
mod rank;
pub mod record;
pub mod report;
pub mod scoring;
mod search;
pub mod settings;
pub mod solve;
mod store;
pub mod task;

pub use arc_dsl as dsl;
pub use prior::Tally;
