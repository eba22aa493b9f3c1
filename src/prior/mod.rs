//! The prior over programs. It gives every tree a description length, which orders the
//! enumeration, sets the odds of mutation and ranks the programs that fit.

mod describe;
mod learn;
mod menu;
mod model;

pub use describe::{CONDITION_BITS, RULE_BITS, argument_bits, program_bits, walk_bits};
pub use learn::Tally;
pub use menu::{Vocabulary, dishes};
pub use model::{Growth, Lead, Place, Setting, odds};

/// A description length: minus the logarithm, to base two, of a probability.
pub type Bits = f32;
