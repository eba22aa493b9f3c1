//! The typed language of grid and layer operations that arc-evolve searches.
//!
//! A program is a walk through an automaton, from a grid back to a grid. This crate has no I/O,
//! clock, randomness or threads, so a program's answer depends on its text and its input alone.
//!
//! ```
//! use arc_dsl::{Grid, Program};
//!
//! let smallest: Program =
//!     "drop(black) | split_colours | sort(area, descending) | top | crop".parse()?;
//! let input: Grid = "[1110/1002/0002]".parse()?;
//! assert_eq!(smallest.run(&input)?.to_string(), "[2/2]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automaton;
mod colour;
mod eval;
mod geometry;
mod grid;
mod lattice;
mod mask;
mod operation;
mod ops;
mod param;
mod program;
mod reading;
mod symmetry;
mod syntax;
mod value;
mod view;

pub use automaton::{Automaton, automaton};
pub use colour::{Colour, Palette};
pub use eval::{MAX_STEPS, Memo, Meter, RunError, Scope, Stage, Watcher};
pub use geometry::{Directions, MAX_SIDE, Point, Rect, Size, Turn};
pub use grid::{Canvas, Cells, Grid, GridError};
pub use mask::{Mask, Word};
pub use operation::{Example, Kind, Operation, Parameter};
pub use ops::{Comparison, Freedom, Order, Passing, Pick, Placement, operation, operations};
pub use program::{Arg, Condition, Origin, Program, Rule, Step, Table, TypeError, Walk};
pub use syntax::{MAX_NESTING, MAX_TEXT, MAX_WALK, SyntaxError};
pub use value::{Layers, MAX_LAYERS, MAX_NUMBER, State, Value};
pub use view::{Lens, View};
