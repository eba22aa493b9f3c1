//! Fitters. They see the training outputs, and write down what those determine as ordinary trees.

pub mod objects;
pub mod paint;
pub mod parts;
pub mod predicates;
pub mod resize;
pub mod stamp;
pub mod table;
pub mod verdict;
