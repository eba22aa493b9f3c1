//! The prior over programs. It gives every tree a description length, which orders the
//! enumeration, sets the odds of mutation and ranks the programs that fit.

mod describe;
mod forms;
mod learn;
mod menu;
mod model;
mod purpose;
mod setting;

pub use describe::{
    CONDITION_BITS, RULE_BITS, argument_bits, operand_bits, program_bits, walk_bits,
};
pub use forms::COLOUR_BITS;
pub use learn::Tally;
pub use menu::{Dish, Hole, LEAST_OPERAND_BITS, Vocabulary, dishes};
pub use model::{Lead, going_on_bits, is_fitted, odds, read_table};
pub use purpose::Purpose;
pub use setting::{Change, Place, Setting, size_word};

/// A description length: minus the logarithm, to base two, of a probability.
pub type Bits = f32;
