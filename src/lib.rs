//! Solves ARC puzzles by evolving readable programs.

pub mod batch;
pub mod formats;
pub mod record;
pub mod scoring;
pub mod settings;
pub mod task;

pub use arc_dsl as dsl;
