//! The command line, tested as a user meets it: each test builds its files in a folder of its own
//! and runs the real binary there.

mod arbitrary_input;
mod inputs;
mod leaks;
mod programs;
mod resume;
#[cfg(unix)]
mod safety;
mod sandbox;
mod submissions;
mod views;
