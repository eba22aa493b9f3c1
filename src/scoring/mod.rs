//! Judges answers once they are made: a submission against the truth or against its tasks, and a
//! program against a task's pairs. Nothing here reaches a search.

mod outcome;
mod replay;
mod score;
mod validate;

pub use outcome::outcome;
pub use replay::{Replay, Verdict, fits};
pub use score::Score;
pub use validate::validate;
