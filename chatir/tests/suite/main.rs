//! The tests that need no model: a toy encoder stands in for it.

mod dialogs;
mod index;
mod llm;
mod photos;
mod search;
mod serve;
mod toy;
