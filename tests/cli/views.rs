//! Looking at tasks and results: `show`, `run --steps`, the end of a solve, and `report`.
//! What the report does in a browser is tested in `tests/browser`.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, mirror_pair, mirror_task};

fn with_small_task() -> Sandbox {
    let task = json!({
        "train": [{"input": [[1, 0, 2], [1, 0, 0]], "output": [[2, 0, 1], [0, 0, 1]]}],
        "test": [{"input": [[3, 4]]}],
    });
    let sandbox = Sandbox::new();
    sandbox.write("small.json", task);
    sandbox
}

fn run_with(sandbox: &Sandbox, arguments: &str, columns: usize, colour: bool) -> Ran {
    let mut command = sandbox.command(arguments);
    command.env("COLUMNS", columns.to_string());
    Ran::of(command.env("CLICOLOR_FORCE", if colour { "1" } else { "0" }))
}

/// The distinct colours in a PNG, and its height.
fn read_png(sandbox: &Sandbox, name: &str) -> (HashSet<[u8; 3]>, u32) {
    let file = BufReader::new(File::open(sandbox.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (bytes.as_chunks().0.iter().copied().collect(), frame.height)
}

#[test]
fn a_pipe_gets_pairs_side_by_side_in_digits() {
    let shown = run_with(&with_small_task(), "show small.json", 80, false).exits(0);
    let expected = "\
small

train 1    output      test 1
3x2        3x2         2x1
1 0 2   -> 2 0 1       3 4
1 0 0      0 0 1

";
    assert_eq!(shown.stdout, expected);
}

#[test]
fn coloured_cells_show_digits_only_on_request() {
    let sandbox = with_small_task();
    let plain = run_with(&sandbox, "show small.json", 80, true).prints("\x1b[48;5;");
    assert!(!plain.stdout.contains("m4 "));
    run_with(&sandbox, "show small.json --digits", 80, true).prints("m4 ");
}

#[test]
fn drawings_fit_any_width_and_lose_no_cell() {
    let sandbox = Sandbox::new();
    for side in [3, 30, 128] {
        let nines = json!({"input": vec![vec![9; side]; 3], "output": vec![vec![9; side]; 3]});
        sandbox.write("task.json", json!({"train": [nines], "test": [nines]}));
        for (columns, colour) in [20, 80, 200].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let shown = run_with(&sandbox, "show task.json", columns, colour).exits(0).stdout;
            let widest = shown.lines().map(textwrap::core::display_width).max().unwrap();
            assert!(widest <= columns, "{widest} columns in {columns}:\n{shown}");
            assert!(colour || shown.matches('9').count() == 4 * 3 * side, "{shown}");
        }
    }
}

#[test]
fn steps_show_layers_and_mark_wrong_cells() {
    let sandbox = with_small_task();
    sandbox.write("wrong.arc", "background(black) | objects(plain) | top");
    run_with(&sandbox, "run wrong.arc --task small.json --steps", 80, false)
        .exits(1)
        .prints("Treat black as the background.")
        .prints("layer 2")
        .prints("1 . .      . . 2")
        .prints("3 cells wrong")
        .prints("-> 0*0 2*");
}

#[test]
fn only_a_single_task_ends_with_its_attempts_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("tasks/one.json", mirror_task(1)).write("tasks/two.json", mirror_task(2));
    sandbox.solve("tasks/one.json").exits(0).prints("attempt 1").prints("truth");
    assert!(!sandbox.solve("tasks").exits(0).stdout.contains("attempt 1"));
}

#[test]
fn a_png_has_the_official_colours() {
    let sandbox = with_small_task();
    sandbox.run("show small.json --png small.png").exits(0);
    let (colours, _) = read_png(&sandbox, "small.png");
    assert!(colours.contains(&[0x00, 0x74, 0xD9]) && colours.contains(&[0xFF, 0xDC, 0x00]));
    assert!(!colours.contains(&[0xF0, 0x12, 0xBE]), "the task has no magenta");
}

#[test]
fn several_tasks_make_a_contact_sheet() {
    let sandbox = Sandbox::new();
    let task = |seed| json!({"train": [mirror_pair(seed, 9, 9)], "test": [mirror_pair(0, 2, 2)]});
    (0..12).for_each(|seed| _ = sandbox.write(&format!("tasks/task{seed}.json"), task(seed)));
    sandbox.run("show tasks --png all.png --svg all.svg").exits(0);
    sandbox.run("show tasks --only task0,task1 --png two.png").exits(0);
    assert!(read_png(&sandbox, "all.png").1 > read_png(&sandbox, "two.png").1);
    assert!((0..12).all(|seed| sandbox.text("all.svg").contains(&format!(">task{seed}<"))));
}

#[test]
fn ids_stay_text() {
    let id = "<b>\x1b[2J\n";
    let sandbox = Sandbox::new();
    sandbox.write("tasks.json", Value::from_iter([(id, mirror_task(1))]));
    sandbox.run("show tasks.json").exits(0).prints(r"<b>\u{1b}[2J\n");
    sandbox.run("show tasks.json --svg task.svg").exits(0);
    assert!(sandbox.text("task.svg").contains(r"&lt;b&gt;\u{1b}[2J\n"));
}

#[test]
fn a_report_needs_only_its_folder() {
    let sandbox = with_small_task();
    sandbox.solve("small.json").exits(0);
    fs::remove_file(sandbox.path("small.json")).unwrap();
    sandbox.run("report arc-out").exits(0).prints("report.html, with 1 task.");
    assert!(sandbox.text("arc-out/report.html").contains("[102/100]"));
}

#[test]
fn bad_requests_get_a_message() {
    let sandbox = with_small_task();
    sandbox.write("empty/results.jsonl", "");
    sandbox.run("report nowhere").exits(2).says("results.jsonl");
    sandbox.run("report empty").exits(2).says("holds no results");
    sandbox.run("show missing.json").exits(2).says("missing.json");
    sandbox.run("show small.json --png empty").exits(2).says("empty: cannot write");
}
