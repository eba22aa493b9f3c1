//! The limits on input. Each lies well above what real task sets hold, and input past one is
//! refused before anything is built from it.

pub use arc_dsl::MAX_SIDE;

pub use crate::task::OFFICIAL_SIDE;

/// The most training pairs in a task, and the most test inputs.
pub const MAX_PAIRS: usize = 100_000;

/// The most items in any other JSON list or object, such as the tasks of one file.
pub const MAX_ITEMS: usize = 1_000_000;

/// The size of the largest task, solutions or submission file.
pub const MAX_FILE_BYTES: u64 = 256_000_000;

/// The size of the largest results file, which holds the grids of many runs.
pub const MAX_RESULTS_BYTES: u64 = 8_000_000_000;

/// The size of the largest program file.
pub const MAX_PROGRAM_BYTES: u64 = arc_dsl::MAX_TEXT as u64;
