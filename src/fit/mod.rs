//! Fitters. They see the training outputs, and write down what those determine as ordinary trees.

mod colouring;
mod dyes;
pub mod listing;
pub mod marks;
mod mosaic;
mod narrowing;
pub mod numbers;
pub mod objects;
pub mod paint;
pub mod parameters;
pub mod parts;
pub mod placing;
mod podium;
pub mod predicates;
mod readings;
pub mod repetition;
pub mod resize;
pub mod rewrite;
mod seating;
pub mod stamp;
pub mod strays;
mod summary;
pub mod table;
pub mod templates;
#[cfg(test)]
mod tests;
mod trimming;
pub mod verdict;
mod wish;
