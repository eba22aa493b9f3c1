//! The paper's experiment: dialogs with a model in the person's place, and how well they retrieve.

mod evaluate;
mod records;
mod simulate;
mod targets;

pub use evaluate::{Evaluation, Row};
pub use records::{Record, read_records};
pub use simulate::Simulation;
