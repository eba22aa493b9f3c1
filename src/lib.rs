//! Solves ARC puzzles by evolving readable programs.

pub mod record;
pub mod settings;
pub mod task;

pub use arc_dsl as dsl;
