//! Task files as people save them are solved like clean ones, and bad ones get one message with the
//! file, the place and the cause.

use std::fs::File;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, mirror_pair, mirror_task, with};

#[test]
fn every_spelling_of_a_task_gives_the_same_answer() {
    let task = mirror_task(1);
    let plain = task.to_string();
    let (train, test) = (&task["train"], &task["test"]);
    let utf16 =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let floats =
        plain.chars().map(|c| if c.is_ascii_digit() { format!("{c}.0") } else { c.into() });
    let sandbox = Sandbox::new();
    sandbox
        .write("in/plain.json", &plain)
        .write("in/UPPER.JSON", &plain)
        .write("in/two words, v1.2.json", &plain)
        .write("in/marked.json", format!("\u{feff}{plain}"))
        .write_bytes("in/utf-16.json", utf16)
        .write("in/crlf.json", format!("{task:#}").replace('\n', "\r\n"))
        .write("in/floats.json", floats.collect::<String>())
        .write("in/extra.json", format!(r#"{{"name": "m", "test": {test}, "train": {train}}}"#))
        .write("in/null.json", with(task.clone(), "/test/0/output", Value::Null))
        .write("in/bare.json", json!([train[0], train[1], train[2], test[0]]))
        .write("in/lines.jsonl", format!("{plain}\r\n\r\n{plain}\r\n"))
        .write("in/list.json", json!([{"id": "00012345", "train": train, "test": test}]))
        .write("in/keyed.json", json!({"12e45678": task}));
    sandbox.solve("in").exits(0).prints("Fits the training pairs: 14 of 14 tasks");
    let submission = sandbox.submission();
    assert_eq!(submission["plain"][0]["attempt_1"], test[0]["output"]);
    assert!(submission.as_object().unwrap().values().all(|tests| *tests == submission["plain"]));
    for id in ["UPPER", "two words, v1.2", "lines-2", "00012345", "12e45678"] {
        assert!(sandbox.path(&format!("arc-out/programs/{id}.arc")).exists(), "{id}");
    }
}

#[test]
fn large_grids_and_many_pairs_are_solved() {
    let pairs = |count, width, height| (0..count).map(move |seed| mirror_pair(seed, width, height));
    let sandbox = Sandbox::new();
    sandbox
        .write("in/largest.json", Value::from_iter(pairs(3, 128, 128)))
        .write("in/one-row.json", Value::from_iter(pairs(3, 93, 1)))
        .write("in/one-pair.json", Value::from_iter(pairs(2, 7, 6)))
        .write("in/many.json", Value::from_iter(pairs(300, 5, 4)));
    sandbox.solve("in").exits(0).prints("Right on the test:       4 of 4 tasks");
}

/// Each bad file's text, and its message.
fn bad_files() -> Vec<(String, &'static str)> {
    let task = mirror_task(1);
    let changed = |pointer, part| with(task.clone(), pointer, part).to_string();
    vec![
        (
            changed("/train/0/input", json!([vec![0; 129]])),
            "training pair 1, input, row 1: more than the limit of 128 cells",
        ),
        (
            changed("/train/0/input", json!(vec![[0]; 129])),
            "training pair 1, input: more than the limit of 128 rows",
        ),
        (
            changed("/train/1/output/2/3", json!(10)),
            "training pair 2, output, row 3, column 4: expected a colour",
        ),
        (
            changed("/test/0/input/0/0", json!(1.5)),
            "test pair 1, input, row 1, column 1: expected a colour",
        ),
        (
            changed("/test/0/input/0/0", json!(-1)),
            "test pair 1, input, row 1, column 1: expected a colour",
        ),
        (changed("/train/2/input", json!([])), "training pair 3, input: the grid is 0 wide"),
        (changed("/train/0/input/1", json!([1])), "training pair 1, input: row 2 has 1 cell"),
        (changed("/train/1/output", Value::Null), "training pair 2: \"output\" is missing"),
        (changed("/train", json!([])), "the task has no training pairs"),
        (
            changed("/train", json!(vec![json!({}); 100_001])),
            "train: more than the limit of 100000 pairs",
        ),
        (changed("/test", json!([])), "the task has no test inputs"),
        (task.to_string()[..150].to_owned(), "broken JSON: EOF"),
        ("[".repeat(100_000), "broken JSON: recursion limit exceeded at line 1 column 128"),
        (String::new(), "the file is empty"),
        (format!(r#"{{"a": {task}, "a": {task}}}"#), "task a: the id appears twice"),
    ]
}

#[test]
fn a_bad_file_alone_gets_one_message_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (text, message) in bad_files() {
        let ran = sandbox.write("bad.json", text).solve("bad.json").exits(2);
        assert_eq!(ran.says(&format!("error: bad.json: {message}")).stderr.lines().count(), 1);
    }
    assert!(!sandbox.path("arc-out").exists());
}

#[test]
fn bad_tasks_in_a_batch_get_placeholders_and_the_rest_are_solved() {
    let sandbox = Sandbox::new();
    let three_tests = json!({"train": [], "test": [{"input": []}, 7, {"input": [[1]]}]});
    sandbox
        .write("in/keyed.json", json!({"good": mirror_task(1), "three": three_tests, "none": 5}))
        .write("in/lines.jsonl", format!("{{\"train\n{}", mirror_task(2)))
        .write("in/cut.json", "{\"train\": [");
    sandbox.solve("in").exits(1).says("task three: ").says("line 1: broken").prints("2 of 6 tasks");
    let submission = sandbox.submission();
    for (id, tests) in [("three", 3), ("none", 1), ("cut", 1), ("lines-1", 1)] {
        assert_eq!(submission[id].as_array().unwrap().len(), tests, "{id}");
        assert_ne!(submission[id][0]["attempt_1"], submission[id][0]["attempt_2"]);
        let record = sandbox.records().into_iter().find(|record| record["id"] == id).unwrap();
        assert!(record["error"].is_string() && record["placeholders"] == json!(vec![2; tests]));
    }
}

#[test]
fn an_oversized_file_is_refused_by_its_size() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge.json")).unwrap().set_len(256_000_001).unwrap();
    sandbox.solve("huge.json").exits(2).says("larger than the limit of 256");
}

#[test]
fn a_folder_may_hold_other_things_and_one_stem_twice() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/a/x.json", mirror_task(1))
        .write("in/b/x.json", mirror_task(2))
        .write("in/metadata.json", json!({"train": 400, "test": ["x"]}))
        .write("in/trace.jsonl", "{\"step\": 1}\n{\"step\": 2}\n")
        .write("in/.DS_Store", "\0")
        .write("in/._x.json", "\0")
        .write("in/.git/y.json", "\0");
    let ran = sandbox.solve("in --task ./in/a/x.json").exits(0);
    ran.says("metadata.json: skipped").says("trace.jsonl: skipped").says("using b/x");
    assert_eq!(sandbox.submitted_ids(), ["a/x", "b/x"]);
    assert_eq!(sandbox.path("arc-out/programs").read_dir().unwrap().count(), 2);
    sandbox.solve("in/metadata.json").exits(2).says("no task here");
    sandbox.solve("absent").exits(2).says("error: absent: ");
}

#[test]
fn an_output_folder_among_the_tasks_adds_none() {
    let sandbox = Sandbox::new();
    sandbox.write("only.json", mirror_task(1)).solve(".").exits(0);
    sandbox.solve(".").exits(0).says("results.jsonl: skipped");
    assert_eq!(sandbox.submitted_ids(), ["only"]);
}

#[test]
fn a_kaggle_split_is_scored_from_beside_it_and_two_are_never_merged() {
    let task = mirror_task(1);
    let challenges = json!({"a": with(task.clone(), "/test/0/output", Value::Null)});
    let sandbox = Sandbox::new();
    sandbox.write("k/arc_training_challenges.json", &challenges).solve("k").prints("not known");
    sandbox.write("k/arc_training_solutions.json", json!({"a": [task["test"][0]["output"]]}));
    sandbox.solve("k").exits(0).prints("Right on the test:       1 of 1 task");

    sandbox.write("k/arc_training_solutions.json", "{").solve("k").exits(1).prints("not known");
    assert_eq!(sandbox.submitted_ids(), ["a"]);

    let ran = sandbox.write("k/arc_test_challenges.json", challenges).solve("k").exits(2);
    ran.says("arc_test_challenges.json").says("arc_training_challenges.json");
}

#[test]
fn only_and_shard_choose_tasks() {
    let sandbox = Sandbox::new();
    sandbox.write("t.json", Value::from_iter(["a", "b", "c,d"].map(|id| (id, mirror_task(1)))));
    let chosen = |flags: &str| {
        sandbox.solve(&format!("t.json {flags}")).exits(0);
        sandbox.submitted_ids()
    };
    assert_eq!(chosen("--only b,a"), ["a", "b"]);
    assert_eq!(chosen("--only c,d"), ["c,d"]);
    assert_eq!(chosen("--shard 1/2"), ["a", "c,d"]);
    assert_eq!(chosen("--shard 2/2"), ["b"]);
    sandbox.solve("t.json --only a,z").exits(2).says("no task has the id z");
}

#[test]
fn senseless_flags_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("t.json", mirror_task(1));
    let flags = "time=0 time=nan time=1e300 total-time=soon shard=0/2 shard=3/2 threads=0 \
                 memory=200 population=0 mutation-rate=1.5";
    for flag in flags.split(' ') {
        sandbox.solve(&format!("t.json --{flag}")).exits(2).says("invalid value");
    }
}
