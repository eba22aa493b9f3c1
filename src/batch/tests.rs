//! Batches run with scripted solvers, which can panic, wait or change their minds on cue.

use std::path::Path;
use std::sync::Mutex;
use std::{fs, thread};

use serde_json::json;
use tempfile::TempDir;

use super::dispatch::{Dispatcher, Order};
use super::*;
use crate::formats::{Submission, results};
use crate::record::{Candidate, Milestone, Predictions, Stop};

/// Three tasks, "1", "2" and "3", whose grids are one cell of that colour.
fn setup() -> (TempDir, TaskSet, Options) {
    let folder = tempfile::tempdir().unwrap();
    let task =
        |n| json!({"train": [{"input": [[n]], "output": [[n]]}], "test": [{"input": [[n]]}]});
    let file = folder.path().join("tasks.json");
    fs::write(&file, json!({"1": task(1), "2": task(2), "3": task(3)}).to_string()).unwrap();
    let options = Options {
        settings: Settings { time: None, ..Settings::default() },
        threads: 1,
        out: Some(folder.path().join("out")),
        submission: None,
        warm_start: None,
        total_time: None,
        started: Instant::now(),
    };
    (folder, TaskSet::read(&[file]).unwrap(), options)
}

fn out(options: &Options) -> &Path {
    options.out.as_deref().unwrap()
}

fn number(task: &Task) -> u8 {
    task.tests[0].rows()[0][0]
}

/// A search that started with ten wrong cells, ended with these, and answers with its input.
fn solution(task: &Task, wrong_cells: u32) -> Solution {
    let fits = wrong_cells == 0;
    let candidate = Candidate {
        grid: task.tests[0].clone(),
        program: "crop".to_owned(),
        bits: 4.0,
        pairs_right: fits.into(),
        guess: !fits,
        confidence: if fits { 0.9 } else { 0.0 },
    };
    let step = |wrong_cells| Milestone { generation: 0, evaluations: 1, bits: 4.0, wrong_cells };
    Solution {
        program: Some(candidate.program.clone()),
        fits,
        tests: vec![Predictions { candidates: vec![candidate] }],
        stop: if fits { Stop::Convinced } else { Stop::Budget },
        evaluations: 100,
        progress: vec![step(10), step(wrong_cells)],
        ..Record::blank("", "", &Settings::default(), 1).solution
    }
}

/// One call of the solver.
struct Call {
    task: u8,
    settings: Settings,
    seeds: Vec<String>,
}

/// Runs a batch whose solver is `script`, given the task and how often it was searched before.
fn scripted(
    set: &TaskSet,
    options: &Options,
    script: impl Fn(&Task, usize) -> Solution + Sync,
) -> (Vec<Record>, Vec<Call>) {
    let calls = Mutex::new(Vec::<Call>::new());
    let solver = |task: &Task, settings: &Settings, seeds: &[Program], _: &AtomicBool| {
        let before = calls.lock().unwrap().iter().filter(|call| call.task == number(task)).count();
        let seeds = seeds.iter().map(Program::to_string).collect();
        calls.lock().unwrap().push(Call { task: number(task), settings: settings.clone(), seeds });
        script(task, before)
    };
    let records = run(set, options, &solver, &AtomicBool::new(false), &mut |_| {}).unwrap();
    (records, calls.into_inner().unwrap())
}

fn order(calls: &[Call]) -> Vec<u8> {
    calls.iter().map(|call| call.task).collect()
}

const HOUR: Option<Duration> = Some(Duration::from_secs(3600));

#[test]
fn a_complete_submission_exists_before_the_first_search() {
    let (_folder, set, options) = setup();
    let (records, _) = scripted(&set, &options, |task, _| {
        let (submission, flaws) = Submission::read(&out(&options).join("submission.json")).unwrap();
        assert!(flaws.is_empty() && crate::scoring::validate(&submission, &set.entries).is_empty());
        solution(task, 0)
    });
    assert_eq!(records.iter().filter(|record| record.solution.fits).count(), 3);
}

#[test]
fn a_panic_is_recorded_for_its_task_alone_and_retried_by_the_next_run() {
    let (_folder, set, options) = setup();
    let (records, _) = scripted(&set, &options, |task, _| {
        rayon::join(|| assert!(number(task) != 2, "a bug"), || ());
        solution(task, 0)
    });
    let errors: Vec<_> = records.iter().map(|record| record.error.as_deref()).collect();
    assert_eq!(errors, [None, Some("the search failed: a bug"), None]);
    assert_eq!(records[1].placeholders, [2]);

    let (records, calls) = scripted(&set, &options, |task, _| solution(task, 0));
    assert_eq!(order(&calls), [2]);
    assert_eq!((records[1].error.as_deref(), &records[1].placeholders[..]), (None, &[1][..]));
    assert_eq!(results::read_all(out(&options)).unwrap().len(), 3);
}

#[test]
fn an_interrupted_search_is_saved_but_not_done() {
    let (_folder, set, options) = setup();
    let interrupt = AtomicBool::new(false);
    let solver = |task: &Task, _: &Settings, _: &[Program], stop: &AtomicBool| {
        if number(task) == 1 {
            return solution(task, 5);
        }
        interrupt.store(true, Ordering::Relaxed);
        while !stop.load(Ordering::Relaxed) {
            thread::yield_now();
        }
        Solution { stop: Stop::Interrupted, ..solution(task, 5) }
    };
    let records = run(&set, &options, &solver, &interrupt, &mut |_| {}).unwrap();
    assert_eq!(records.len(), 2);
    assert_eq!(results::read_current(out(&options)).unwrap(), records);
    assert_eq!(order(&scripted(&set, &options, |task, _| solution(task, 5)).1), [2, 3]);
}

#[test]
fn later_passes_take_the_nearest_miss_first_and_go_on_from_its_programs() {
    let (_folder, set, options) = setup();
    let options = Options { total_time: HOUR, ..options };
    let (records, calls) = scripted(&set, &options, |task, before| match (number(task), before) {
        (2, 0) => solution(task, 9),
        (3, 0) => solution(task, 1),
        _ => solution(task, 0),
    });
    assert_eq!(order(&calls), [1, 2, 3, 3, 2]);
    let (quick, long) = (&calls[2], &calls[3]);
    assert!(quick.seeds.is_empty() && long.seeds == ["crop"]);
    assert!(long.settings.time > quick.settings.time && long.settings.seed != quick.settings.seed);
    assert!(records[2].solution.fits && records[2].solution.evaluations == 200);
    assert_eq!(results::read_all(out(&options)).unwrap().len(), 3);
}

#[test]
fn a_worse_later_pass_does_not_replace_the_answer() {
    let (_folder, set, options) = setup();
    let (records, _) = scripted(&set, &Options { total_time: HOUR, ..options }, |task, before| {
        Solution { stop: Stop::Budget, ..solution(task, before as u32) }
    });
    assert!(records[0].solution.fits && records[0].solution.evaluations > 100);
}

#[test]
fn a_task_limit_spans_all_passes() {
    let (_folder, set, mut options) = setup();
    options.total_time = HOUR;
    options.settings.time = Some(Duration::from_secs(12));
    let (_, calls) = scripted(&set, &options, |task, before| Solution {
        seconds: [5.0, 7.0][before],
        ..solution(task, 5)
    });
    let slices: Vec<_> = calls.iter().map(|call| call.settings.time.unwrap().as_secs()).collect();
    assert_eq!(slices, [5, 5, 5, 7, 7, 7]);
}

#[test]
fn the_deadline_stops_a_search_that_would_go_on_for_ever() {
    let (_folder, set, options) = setup();
    let options = Options { total_time: Some(Duration::from_millis(400)), ..options };
    let solver = |task: &Task, _: &Settings, _: &[Program], stop: &AtomicBool| {
        while !stop.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
        solution(task, 5)
    };
    let records = run(&set, &options, &solver, &AtomicBool::new(false), &mut |_| {}).unwrap();
    assert!(records.len() <= 1);
    assert_eq!(Submission::read(&out(&options).join("submission.json")).unwrap().0.tasks.len(), 3);
}

#[test]
fn a_warm_start_gives_a_task_its_own_program_or_else_those_that_fit() {
    let (folder, set, options) = setup();
    fs::write(folder.path().join("1.arc"), "scale(2)").unwrap();
    fs::write(folder.path().join("mine.arc"), "keep(red)").unwrap();
    scripted(&set, &options, |task, _| solution(task, 5));
    let options = Options { warm_start: Some(folder.path().to_owned()), ..options };
    let (_, calls) = scripted(&set, &options, |task, _| solution(task, 5));
    let seeds: Vec<_> = calls.iter().map(|call| call.seeds.join(";")).collect();
    assert_eq!(seeds, ["scale(2)", "keep(red)", ""]);
}

#[test]
fn merging_pools_predictions_and_filling_uses_only_confident_ones() {
    let (folder, set, guesses) = setup();
    let fits = Options { out: Some(folder.path().join("fits")), ..guesses.clone() };
    let grid = |text: &str| text.parse::<arc_dsl::Grid>().unwrap();
    scripted(&set, &guesses, |task, _| {
        let mut guess = solution(task, 5);
        guess.tests[0].candidates[0].grid = grid("[7]");
        guess
    });
    scripted(&set, &fits, |task, _| solution(task, u32::from(number(task) - 1)));

    let joined = merge::join(&[guesses.out.unwrap(), fits.out.unwrap()]).unwrap();
    assert!(joined[0].solution.fits && !joined[1].solution.fits);
    let ours: Submission = joined.iter().collect();
    assert_eq!(ours.attempts("1", 0), [Some(grid("[1]")), Some(grid("[7]"))]);

    let mut theirs = Submission::default();
    theirs.answer("1", [[&grid("[8]"), &grid("[9]")]]);
    theirs.answer("2", [[&grid("[8]"), &grid("[9]")]]);
    assert_eq!(merge::fill(&mut theirs.clone(), &joined[..2], 0.95), Ok(0));
    assert_eq!(merge::fill(&mut theirs, &joined, 0.8), Ok(2));
    assert_eq!(theirs.attempts("1", 0), [Some(grid("[1]")), Some(grid("[8]"))]);
    assert_eq!(theirs.attempts("2", 0), [Some(grid("[8]")), Some(grid("[9]"))]);
    assert_eq!(theirs.attempts("3", 0), ours.attempts("3", 0));
}

#[test]
fn a_dispatcher_orders_again_only_what_failed_or_never_came_back() {
    let (_folder, set, options) = setup();
    let mut dispatcher = Dispatcher::open(&set, &options).unwrap();
    let solved = dispatcher.order(0).carry_out(&|task, _, _, _| solution(task, 0));
    let failed = dispatcher.order(1).carry_out(&|_, _, _, _| panic!("on cue"));
    dispatcher.receive(0, solved);
    assert_eq!(dispatcher.receive(1, failed).error.unwrap(), "the search failed: on cue");
    assert_eq!(dispatcher.finish(true).unwrap().len(), 2);
    assert_eq!(Dispatcher::open(&set, &options).unwrap().orders(), 2);
}

#[test]
fn another_build_of_the_solver_refuses_an_order() {
    let (_folder, set, options) = setup();
    let mut order = json!(Dispatcher::open(&set, &options).unwrap().order(0));
    order["solver"] = json!("0.0.0+other");
    let order: Order = serde_json::from_str(&order.to_string()).unwrap();
    let refusal = order.carry_out(&|task, _, _, _| solution(task, 0)).unwrap_err();
    assert!(refusal.ends_with("not 0.0.0+other"), "{refusal}");
}
