//! The tests that download real models. They run with `cargo test --release -- --ignored`.

mod command;
mod reference;
