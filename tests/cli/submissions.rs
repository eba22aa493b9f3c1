//! `score` and `validate`, on submissions written out here, whose right figures are plain to see.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, with};

/// Task "a" has one test output, "b" has three and "c" has one.
fn sandbox() -> Sandbox {
    let task = |colours: &[u8]| {
        let test =
            Value::from_iter(colours.iter().map(|c| json!({"input": [[0]], "output": [[c]]})));
        json!({"train": [{"input": [[0]], "output": [[1]]}], "test": test})
    };
    let sandbox = Sandbox::new();
    sandbox
        .write("tasks.json", json!({"a": task(&[1]), "b": task(&[1, 2, 3]), "c": task(&[1])}))
        .write("truth.json", json!({"a": [[[1]]], "b": [[[1]], [[2]], [[3]]], "c": [[[1]]]}));
    sandbox
}

fn attempts(first: u8, second: u8) -> Value {
    json!({"attempt_1": [[first]], "attempt_2": [[second]]})
}

fn shares(sandbox: &Sandbox, arguments: &str) -> [f64; 3] {
    let ran = sandbox.run(&format!("score {arguments} --json")).exits(0);
    let score: Value = serde_json::from_str(&ran.stdout).unwrap();
    ["mean_task_share", "whole_task_share", "output_share"]
        .map(|rule| (score[rule].as_f64().unwrap() * 1000.0).round() / 10.0)
}

#[test]
fn the_three_rules_count_a_missing_task_as_wrong() {
    let sandbox = sandbox();
    let b = [attempts(1, 9), attempts(2, 9), attempts(9, 9)];
    sandbox.write("s.json", json!({"a": [attempts(9, 1)], "b": b}));
    // As a spreadsheet saves it: a byte order mark, CRLF, quotes, and an empty last row.
    let csv = "\u{feff}output_id,output\na_0,|9| |1| \nb_2,|9| |8| |3|\nb_0,\"|1|\"\nb_1,|2|\n,\n";
    sandbox.write("s.CSV", csv.replace('\n', "\r\n"));
    for files in
        ["s.json --truth truth.json", "s.json --truth tasks.json", "s.CSV --truth truth.json"]
    {
        assert_eq!(shares(&sandbox, files), [55.6, 33.3, 60.0]);
    }
    assert_eq!(shares(&sandbox, "s.json --truth truth.json --attempts 1"), [22.2, 0.0, 40.0]);
    assert_eq!(shares(&sandbox, "s.CSV --truth truth.json --attempts 3"), [66.7, 66.7, 80.0]);
}

#[test]
fn a_bad_attempt_is_reported_and_the_other_still_counts() {
    let sandbox = sandbox();
    sandbox.write("s.json", json!({"a": [{"attempt_1": [], "attempt_2": [[1]]}]}));
    let ran = sandbox.run("score s.json --truth truth.json").exits(1);
    ran.says("task a, test 1, attempt_1: ").prints("1 of 5");
    sandbox.run("score s.json --truth truth.json --attempts 1").prints("0 of 5");
}

#[test]
fn a_truth_with_gaps_gives_no_score() {
    let sandbox = sandbox();
    sandbox.write("s.json", json!({"a": [attempts(1, 2)]}));
    for (pointer, message) in [("/b/test/1/output", "missing for b"), ("/b/train", "task b: ")] {
        sandbox.write("gaps.json", with(sandbox.json("tasks.json"), pointer, Value::Null));
        sandbox.run("score s.json --truth gaps.json").exits(2).says(message);
    }
}

#[test]
fn validate_names_each_reason_for_a_rejection() {
    let sandbox = sandbox();
    let one = json!([attempts(1, 2)]);
    let valid = json!({"a": one, "b": vec![attempts(1, 2); 3], "c": one});
    sandbox.write("s.json", &valid).run("validate s.json --task tasks.json").exits(0);
    let changed = |pointer, part| with(valid.clone(), pointer, part);
    for (submission, message) in [
        (json!({"a": one, "z": one}), "task c: missing from the submission"),
        (json!({"a": one, "z": one}), "task z: not among the tasks"),
        (json!({"y": one, "z": one}), "wrong split"),
        (changed("/b", one.clone()), "task b: 1 answer for 3 test inputs"),
        (changed("/a/0", json!({"attempt_1": [[1]]})), "\"attempt_2\" is missing"),
        (changed("/a/0/attempt_2/0/0", json!(10)), "attempt_2, row 1, column 1: expected a colour"),
        (changed("/a/0/attempt_1", json!([vec![0; 31]])), "larger than 30x30"),
    ] {
        let ran = sandbox.write("s.json", submission).run("validate s.json --task tasks.json");
        ran.exits(1).says(message);
    }
}

#[test]
fn flaws_in_a_csv_are_placed_by_row() {
    let sandbox = sandbox();
    let validate =
        |text: &str| sandbox.write("s.csv", text).run("validate s.csv --task tasks.json");
    for (rows, message) in [
        ("a,|1|", "row 2: expected an output id"),
        ("a_18446744073709551615,|1|", "row 2: expected an output id"),
        ("a_0,|1|\na_0,|2|", "row 3, task a: the output id appears twice"),
        ("a_0,|1|,|2|", "row 2: the row has more fields"),
        ("a_0,", "the row has no grid"),
        ("a_0,|", "attempt 1: expected a grid"),
        ("a_0,|1| |1x|", "attempt 2, row 1, column 2: expected a digit"),
        ("a_0,|1| |2| |3| |4|", "limit of 3 attempts"),
        ("a_1,|1|", "the indices must run from 0"),
    ] {
        validate(&format!("output_id,output\n{rows}\n")).exits(1).says(message);
    }
    validate("output_id;output\na_0;|1|\n").exits(2).says("separated by a comma");
}
