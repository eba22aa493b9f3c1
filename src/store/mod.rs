//! What a search remembers: distinct results, and the sets of training cells that they cover.

mod cells;
mod pool;
mod signs;

pub use cells::{CellRows, CellSet, Footprint, Overlap};
pub use pool::{Pool, Tree, fingerprint};
pub use signs::Signs;
