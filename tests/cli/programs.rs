//! The commands about programs: `run`, `ops`, `learn` and `grammar`.

use crate::sandbox::{Sandbox, json_lines, mirror_task};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", mirror_task(1));
    sandbox
}

#[test]
fn a_saved_program_replays_from_its_text() {
    let sandbox = sandbox();
    sandbox.solve("a.json").exits(0);
    let ran = sandbox.run("run arc-out/programs/a.arc --task a.json").exits(0);
    ran.prints("training pair 3: right").prints("test pair 1: right");

    let newer = sandbox.text("arc-out/programs/a.arc").replace("format 1", "format 2");
    sandbox.write("p.arc", newer).run("run p.arc --task a.json").exits(2).says("program format 2");
}

#[test]
fn a_program_saved_by_an_editor_runs_and_gives_its_outputs() {
    let sandbox = sandbox();
    sandbox.write("p.arc", "\u{feff}# mine\r\nmirror(left_right)\r\n");
    let lines = json_lines(&sandbox.run("run p.arc --task a.json --json").exits(0).stdout);
    assert_eq!(lines[0]["test"][0]["output"], mirror_task(1)["test"][0]["output"]);
}

#[test]
fn a_program_that_misses_or_runs_away_exits_with_1() {
    let sandbox = sandbox();
    for (program, verdict) in [
        ("rotate(halfway)", "wrong in "),
        ("scale(2)", "wrong size: 8 wide and 6 high, not 4 wide and 3 high"),
        ("scale(9) | scale(9) | scale(9)", "failed: "),
        ("repeat { mirror(left_right) }", "failed: "),
    ] {
        let ran = sandbox.write("p.arc", program).run("run p.arc --task a.json").exits(1);
        ran.prints(&format!("training pair 1: {verdict}"));
    }
}

#[test]
fn a_syntax_error_points_at_its_place() {
    let sandbox = sandbox();
    let ran = sandbox.write("p.arc", "crop |\n  srot").run("run p.arc --task a.json").exits(2);
    ran.says("p.arc: line 2: ").says("2 |   srot\n  |   ^^^^");
    sandbox.write("p.arc", "within { ".repeat(50_000)).run("run p.arc --task a.json").exits(2);
}

#[test]
fn ops_lists_every_operation_and_counts_uses() {
    let sandbox = sandbox();
    let listed = sandbox.run("ops").exits(0).stdout;
    assert!(arc_evolve::dsl::operations().iter().all(|op| listed.contains(&op.signature())));
    sandbox.write("p/a.arc", "crop | scale(2) | crop").write("p/b.arc", "crop");
    sandbox.run("ops --usage p").exits(0).prints("2      3  T crop\n       1      1  T scale\n");
    sandbox.run("grammar --dot").exits(0).prints("digraph");
}

#[test]
fn learn_writes_the_tables_that_right_programs_teach() {
    let sandbox = sandbox();
    sandbox.write("b.json", mirror_task(2)).write("p/b.arc", "rotate(halfway)");
    sandbox.write("p/a.arc", "mirror(top_bottom) | rotate(halfway)");
    sandbox.run("learn p --task a.json --task b.json --out tables").exits(0);
    assert!(sandbox.text("tables/counts.tsv").contains("keeping scene\trotate\t1\n"));
    assert!(sandbox.text("tables/fertility.tsv").contains("keeping parent\t"));
    assert!(sandbox.text("tables/leanings.tsv").contains("\nnext keeping\t"));
    assert!(sandbox.text("tables/confidence.tsv").contains("\tlog bits\t"));
}

#[test]
fn completions_cover_the_subcommands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let ran = Sandbox::new().run(&format!("completions {shell}")).exits(0);
        ran.prints("arc-evolve").prints("validate").prints("total-time");
    }
}
