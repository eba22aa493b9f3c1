//! The language that arc-evolve searches.

mod colour;
mod geometry;
mod grid;
mod mask;

pub use colour::{Colour, Palette};
pub use geometry::{Directions, MAX_SIDE, Point, Rect, Size, Turn};
pub use grid::{Canvas, Cells, Grid, GridError};
pub use mask::{Mask, Word};
