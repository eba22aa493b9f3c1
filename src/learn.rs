//! Learns the tables in `src/learned` from programs that solve their tasks.

use arc_dsl::Program;

use crate::prior::Tally;
use crate::search::study;
use crate::task::Task;

/// Each table's file name and text, as `teachers` teach them: programs, each with its task. Only a
/// task's first program counts toward the prior, and a task's programs must come together.
pub fn tables(teachers: &[(Program, &Task)]) -> [(&'static str, String); 3] {
    let mut tally = Tally::default();
    for same_task in teachers.chunk_by(|a, b| std::ptr::eq(a.1, b.1)) {
        tally.add(&same_task[0].0, same_task[0].1);
    }
    let (fertility, leanings) = study(teachers);
    [
        ("counts.tsv", tally.to_string()),
        ("fertility.tsv", fertility.to_string()),
        ("leanings.tsv", leanings.to_string()),
    ]
}
