//! Views of a task and of what the solver made of it. A [`Sheet`] says what to show, and is drawn
//! in a terminal or as a PNG or SVG; [`html::page`] is the report on a whole run.
//!
//! ```
//! use arc_evolve::formats::FullTask;
//! use arc_evolve::report::{Sheet, Terminal};
//!
//! let task = FullTask::from_json(
//!     r#"{"train": [{"input": [[1, 2]], "output": [[2, 1]]}], "test": [{"input": [[3, 4]]}]}"#,
//! )?;
//! let sheet = Sheet::default().heading("mirror").pairs(&task);
//! assert!(Terminal::plain(80).draw(&sheet).contains("1 2"));
//! assert!(arc_evolve::report::Picture::new(&sheet, false).svg().starts_with("<svg"));
//! # Ok::<(), arc_evolve::formats::Flaw>(())
//! ```

mod figure;
mod flow;
pub mod html;
mod palette;
mod picture;
mod sheet;
mod terminal;
mod trace;

pub use picture::Picture;
pub use sheet::Sheet;
pub use terminal::{Colours, Terminal};
