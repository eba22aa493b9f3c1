//! Signs: plain facts about a goal and its trees, whose worth is learned.
//!
//! Half of a right program often explains no cell of the output, so no case selects it. But it shows
//! signs of being on the way, which give its [`fertility`], and of what step it needs next, which
//! give a [`leaning`]. Signs only order the search; they have no say in the ranking.

mod facts;
pub mod fertility;
pub mod leaning;
mod look;
mod of_goals;
mod of_trees;
mod reader;
#[cfg(test)]
mod tests;

pub use reader::{ROOM, Reader, names};
