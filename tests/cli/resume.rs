//! A second run on an output folder skips exactly what is done, and destroys nothing.

use serde_json::json;

use crate::sandbox::{Sandbox, impossible_task, json_lines, mirror_task};

fn solved() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.json", mirror_task(1)).write("in/b.json", impossible_task());
    assert_eq!(sandbox.solve("in").exits(0).prints("b: unsolved").searches(), 2);
    sandbox
}

#[test]
fn the_same_command_skips_what_is_done_and_changes_nothing() {
    let sandbox = solved();
    let before = (sandbox.submission(), sandbox.records().len());
    assert_eq!(sandbox.solve("in").exits(0).says("skipping 2 tasks").searches(), 0);
    assert_eq!((sandbox.submission(), sandbox.records().len()), before);
}

#[test]
fn a_changed_task_or_setting_is_searched_again_and_the_old_results_stay() {
    let sandbox = solved();
    assert_eq!(sandbox.solve("in --seed 1").searches(), 2);
    assert_eq!(sandbox.write("in/a.json", mirror_task(2)).solve("in").searches(), 1);
    assert_eq!(sandbox.submission()["a"][0]["attempt_1"], mirror_task(2)["test"][0]["output"]);
    assert_eq!(sandbox.write("in/a.json", mirror_task(1)).solve("in").searches(), 0);
    assert_eq!(sandbox.submission()["a"][0]["attempt_1"], mirror_task(1)["test"][0]["output"]);
}

#[test]
fn a_run_on_other_tasks_keeps_the_results_but_submits_only_its_own() {
    let sandbox = solved();
    sandbox.write("c.json", mirror_task(3)).solve("c.json").exits(0);
    assert_eq!(sandbox.submitted_ids(), ["c"]);
    assert!(sandbox.records().len() == 3 && sandbox.path("arc-out/programs/a.arc").exists());
    assert_eq!(sandbox.solve("in").searches(), 0);
}

#[test]
fn a_line_cut_short_by_a_kill_is_searched_again() {
    let sandbox = solved();
    let results = sandbox.text("arc-out/results.jsonl");
    sandbox.write("arc-out/results.jsonl", &results[..results.len() - 40]);
    assert_eq!(sandbox.solve("in").exits(0).searches(), 1);
    assert_eq!(sandbox.records().len(), 2);
}

#[test]
fn results_that_are_damaged_or_of_an_unknown_format_are_refused_and_left_alone() {
    let sandbox = solved();
    let results = sandbox.text("arc-out/results.jsonl");
    for (text, message) in [
        (results.replace("\"format\":1", "\"format\":99"), "line 1: unknown results format 99"),
        (format!("{{\"format\n{results}"), "line 1: not a record"),
    ] {
        sandbox.write("arc-out/results.jsonl", &text).solve("in").exits(2).says(message);
        assert_eq!(sandbox.text("arc-out/results.jsonl"), text);
    }
}

#[test]
fn json_prints_the_records_and_each_holds_its_task() {
    let records = json_lines(&solved().solve("in --json").exits(0).stdout);
    assert_eq!([&records[0]["task"], &records[1]["task"]], [&mirror_task(1), &impossible_task()]);
    assert_eq!([&records[0]["fits"], &records[1]["fits"]], [true, false]);
    assert!(records[0]["tests"][0]["candidates"][0]["confidence"].is_number());
}

#[test]
fn a_total_time_lifts_the_limit_on_each_task() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", mirror_task(1)).run("--task a.json --total-time 11h30m").exits(0);
    assert_eq!(sandbox.records()[0]["settings"]["time"], json!(null));
}

#[test]
fn merged_shards_equal_one_run_and_can_be_resumed() {
    let sandbox = solved();
    sandbox.solve("in --shard 1/2 --out one").exits(0);
    sandbox.solve("in --shard 2/2 --out two").exits(0);
    sandbox.run("merge one two --out both").exits(0);
    assert_eq!(sandbox.json("both/submission.json"), sandbox.submission());
    assert_eq!(sandbox.solve("in --out both").searches(), 0);

    sandbox.write("in/a.json", mirror_task(2)).solve("in --out three").exits(0);
    sandbox.write("none/results.jsonl", "").run("merge none").exits(2).says("holds no results");
    sandbox.run("merge one three").exits(2).says("task a: an earlier folder has other grids");
}

#[test]
fn merge_fills_another_submission_without_touching_its_file() {
    let sandbox = solved();
    let guess = json!([{"attempt_1": [[8]], "attempt_2": [[9]]}]);
    sandbox.write("theirs.json", json!({"a": guess, "b": guess}));
    sandbox.run("merge arc-out --fill theirs.json --min-confidence 0").exits(0);
    let ours = json!([{"attempt_1": mirror_task(1)["test"][0]["output"], "attempt_2": [[8]]}]);
    assert_eq!(sandbox.json("arc-merged/submission.json"), json!({"a": ours, "b": guess}));
    sandbox.run("merge arc-out --fill theirs.json --submission theirs.json").exits(2);
    sandbox.write("other.json", json!({"z": guess}));
    sandbox.run("merge arc-out --fill other.json").exits(2).says("wrong split");
}
