//! The text form of programs. What [`print`] writes, [`parse`] reads back as the same tree.
//!
//! ```text
//! program   = walk { "then" walk }
//! walk      = ( origin | step ) { "|" step }
//! step      = name [ "(" arg { "," arg } ")" ] [ "{" program | rules | walks "}" ]
//! arg       = literal | word | walk | walk "{" key ":" arg { "," key ":" arg } "}"
//! rule      = arg [ "where" [ "not" ] walk { "and" [ "not" ] walk } ] ";"
//! ```

mod parse;
mod print;
mod token;

use std::ops::Range;

/// The deepest that arguments may nest.
pub const MAX_NESTING: usize = 24;

/// The most steps that one walk may have.
pub const MAX_WALK: usize = 64;

/// The most bytes of text that a program may have.
pub const MAX_TEXT: usize = 1 << 20;

/// A syntax or type error in a program's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    /// What is wrong.
    pub message: String,
    /// Where it is, in bytes.
    pub span: Range<usize>,
}
