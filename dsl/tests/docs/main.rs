//! The pages and readings that come from the declarations are up to date, and the manual's programs
//! parse. To rewrite them: `UPDATE_EXPECT=1 cargo test -p arc-evolve-dsl --test docs`.

mod automaton_picture;
mod reference;

use arc_dsl::Program;
use expect_test::expect_file;

#[test]
fn the_page_of_operations_is_current() {
    expect_file!["../../../docs/operations.md"].assert_eq(&reference::page());
}

#[test]
fn the_picture_of_the_automaton_is_current() {
    expect_file!["../../../docs/automaton.svg"].assert_eq(&automaton_picture::svg());
}

#[test]
fn the_programs_in_the_manual_parse() {
    let manual = include_str!("../../../docs/language.md");
    let blocks = manual.split("```arc\n").skip(1).filter_map(|rest| rest.split("```").next());
    let programs: Vec<_> = blocks.flat_map(|block| block.split("\n\n")).collect();
    assert!(!programs.is_empty());
    for text in programs {
        text.parse::<Program>().unwrap_or_else(|error| panic!("{text}: {error}"));
    }
}

#[test]
fn programs_read_as_plain_english() {
    let cases = include_str!("readings.txt");
    let programs = cases.lines().filter_map(|line| line.strip_prefix("> "));
    let read = |text: &str| format!("> {text}\n{}\n", text.parse::<Program>().unwrap().reading());
    expect_file!["readings.txt"].assert_eq(&programs.map(read).collect::<Vec<_>>().join("\n"));
}
