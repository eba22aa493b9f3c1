//! What a search promises: right answers, marked guesses, and the same result on any threads.

use arc_evolve::dsl::{Grid, Program};
use arc_evolve::record::Stop;
use arc_evolve::settings::{Settings, Strategy};
use arc_evolve::task::{Pair, Task};

use crate::{in_repository, sample, solved, tasks, with_work};

fn task(pairs: &[(&str, &str)], test: &str) -> Task {
    let grid = |text: &str| text.parse::<Grid>().unwrap();
    let train =
        pairs.iter().map(|(input, output)| Pair { input: grid(input), output: grid(output) });
    Task { train: train.collect(), tests: vec![grid(test)] }
}

/// One input with two different outputs, which no program can fit.
fn contradiction() -> Task {
    task(
        &[("1020/0300/0004", "1120/0330/0004"), ("1020/0300/0004", "1022/0300/5504")],
        "0100/2000/0030",
    )
}

#[test]
fn every_strategy_crops_the_smallest_shape() {
    let full = sample("crop-the-smallest-shape");
    for strategy in [Strategy::Evolve, Strategy::Enumerate, Strategy::Random] {
        let solution = solved(&full.task, &Settings { strategy, ..with_work(30_000) });
        let attempts = solution.tests[0].candidates.iter().take(2);
        assert!(
            attempts.into_iter().any(|it| Some(&it.grid) == full.answers[0].as_ref()),
            "{strategy:?}"
        );
    }
}

#[test]
fn classic_stops_at_its_first_fit() {
    let mirrored = task(&[("120/003", "021/300"), ("450/600", "054/006")], "780/090");
    let solution =
        solved(&mirrored, &Settings { strategy: Strategy::Classic, ..with_work(50_000) });
    assert_eq!((solution.fits, solution.stop), (true, Stop::Convinced));
    assert!(solution.evaluations < 1000);
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    for task in [contradiction(), sample("let-cells-fall").task] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solved(&task, &with_work(25_000)))
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_task_with_no_fit_gets_distinct_guesses_from_printed_programs() {
    let task = contradiction();
    let solution = solved(&task, &with_work(10_000));
    assert_eq!((solution.fits, solution.stop), (false, Stop::Budget));
    let candidates = &solution.tests[0].candidates;
    assert_ne!(candidates[0].grid, candidates[1].grid);
    assert!(candidates.iter().map(|it| it.confidence).sum::<f32>() < 0.8);
    for candidate in candidates {
        assert!(candidate.guess);
        let program: Program = candidate.program.parse().unwrap();
        assert_eq!(program.run(&task.tests[0]).as_ref(), Ok(&candidate.grid));
    }
}

#[test]
fn a_search_that_reaches_its_memory_cap_goes_on_alike_on_any_threads() {
    let on = |threads, memory| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| solved(&contradiction(), &Settings { memory, ..with_work(20_000) }))
    };
    for memory in [1, 200_000, 4_000_000] {
        let solution = on(1, memory);
        assert_eq!(solution.stop, Stop::Budget);
        assert!(solution.evaluations >= 20_000);
        assert_eq!(solution, on(3, memory));
    }
}

#[test]
fn later_eras_find_what_the_first_ones_did_not() {
    // An era ends here within a thousand evaluations, and enumeration alone would repeat itself.
    let fits = |work| {
        let settings =
            Settings { memory: 1_000_000, strategy: Strategy::Enumerate, ..with_work(work) };
        let samples = tasks(&in_repository("arc-data/samples"));
        samples.iter().filter(|(_, full)| solved(&full.task, &settings).fits).count()
    };
    assert!(fits(3000) < fits(30_000));
}

#[test]
fn a_late_pair_that_the_first_ones_do_not_explain_is_learned_from() {
    let mut pairs = vec![("121/000", "121/000"); 30];
    pairs.push(("120/003", "021/300"));
    let solution = solved(&task(&pairs, "450/600"), &with_work(30_000));
    assert!(solution.fits);
    assert_eq!(solution.tests[0].candidates[0].grid.to_string(), "[054/006]");
}

#[test]
fn a_rule_that_was_learned_one_way_up_is_turned_for_the_test() {
    let pairs = [
        ("02000/00000/00020/00000/55555", "02000/02000/02020/02020/55555"),
        ("000000/200000/000002/000000/555555", "000000/200000/200002/200002/555555"),
        ("00200/00000/00000/55555", "00200/00200/00200/55555"),
    ];
    let solution = solved(&task(&pairs, "50020/50000/50002/50000"), &with_work(30_000));
    assert_eq!(solution.tests[0].candidates[0].grid.to_string(), "[52220/50000/52222/50000]");
}
