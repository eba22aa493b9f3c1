//! Kaggle's submission file, from 2024 on:
//! `{id: [{"attempt_1": grid, "attempt_2": grid}, ...]}`, in the order of the test inputs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::json::Node;
use super::limits::MAX_PAIRS;
use super::{Attempts, Flaw, Submission};

const KEYS: [&str; 2] = ["attempt_1", "attempt_2"];

pub fn parse(text: &str) -> Result<(Submission, Vec<Flaw>), Flaw> {
    let mut submission = Submission::default();
    let mut flaws = Vec::new();
    for (id, tests) in Node::parse(text)?.members("a submission, {id: [attempts, ...]}")?.0 {
        if submission.tasks.contains_key(&id) {
            flaws.push(Flaw::new("the id appears twice").in_task(&id));
            continue;
        }
        let tests = tests.items("answer", MAX_PAIRS).unwrap_or_else(|flaw| {
            flaws.push(flaw.in_task(&id));
            Vec::new()
        });
        let read = |(index, test)| {
            let place = |flaw: Flaw| flaw.within(format_args!("test {}", index + 1)).in_task(&id);
            (index, read_attempts(test, |flaw| flaws.push(place(flaw))))
        };
        let tests = tests.into_iter().enumerate().map(read).collect();
        submission.tasks.insert(id, tests);
    }
    Ok((submission, flaws))
}

fn read_attempts(test: Node, mut complain: impl FnMut(Flaw)) -> Attempts {
    let expected = "an object with \"attempt_1\" and \"attempt_2\"";
    let Ok(members) = test.members(expected).map_err(&mut complain) else { return Vec::new() };
    let grid = |key| members.require(key)?.grid().map_err(|flaw| flaw.within(key));
    KEYS.into_iter().map(|key| grid(key).map_err(&mut complain).ok()).collect()
}

pub fn write(submission: &Submission, out: &mut dyn Write) -> io::Result<()> {
    let tasks = submission.tasks.iter().map(|(id, tests)| {
        let tests = tests.values().map(|attempts| KEYS.into_iter().zip(attempts).collect());
        (id, tests.collect::<Vec<BTreeMap<_, _>>>())
    });
    out.write_all(&serde_json::to_vec(&tasks.collect::<BTreeMap<_, _>>())?)?;
    writeln!(out)
}
