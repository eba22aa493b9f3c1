//! The report's first screen: the scores, tasks solved against time, the operations used most, and
//! the gallery of tasks with its filters.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::chart::{Series, chart};
use super::figures::canvas;
use super::outcome::{Outcome, Status, score};
use crate::formats::{ATTEMPTS, counted, printable};
use crate::record::Solution;
use crate::report::figure::Example;

const MOST_BARS: usize = 10;

pub fn summary(outcomes: &[Outcome]) -> Markup {
    html! {
        (scores(outcomes))
        .columns {
            section { h2 { "Tasks solved against time" } (solved_against_time(outcomes)) }
            section { h2 { "Operations used most" } (operations_used_most(outcomes)) }
        }
    }
}

fn scores(outcomes: &[Outcome]) -> Markup {
    let records = outcomes.iter().map(|outcome| outcome.record);
    let [first, both] = [1, ATTEMPTS].map(|attempts| score(records.clone(), attempts));
    let fits = records.clone().filter(|record| record.solution.fits).count();
    let seconds = records.fold(0.0, |sum, record| sum + record.solution.seconds);
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let part = |some: usize, all: usize| format!("{some} of {all}");
    let tile = |value: &str, meaning: &str| html! { div { b { (value) } span { (meaning) } } };
    html! {
        #scores {
            @if both.tasks == 0 {
                (tile("no score", "the test outputs are not known"))
            } @else {
                (tile(&percent(both.mean_task_share), "pass@2"))
                (tile(&percent(first.mean_task_share), "pass@1"))
                (tile(&part(both.tasks_right, both.tasks), "tasks right on the test"))
                (tile(&part(both.outputs_right, both.outputs), "test outputs right"))
            }
            (tile(&part(fits, outcomes.len()), "fit the training pairs"))
            (tile(&format!("{:.2} s", seconds / outcomes.len().max(1) as f64), "of search a task"))
        }
    }
}

fn solved_against_time(outcomes: &[Outcome]) -> Markup {
    let series = |label, status: Status, counts: fn(&&Outcome) -> bool| {
        let times = outcomes.iter().filter(counts).map(|it| seconds_to_best(&it.record.solution));
        let mut times: Vec<_> = times.chain([0.0]).collect();
        times.sort_by(f64::total_cmp);
        let points = times.into_iter().zip((0..).map(f64::from)).collect();
        Series { label, class: status.class(), points }
    };
    let mut lines = vec![
        series("fit the training pairs", Status::Fits, |it| it.record.solution.fits),
        series("right on the test", Status::Right, |it| it.status == Status::Right),
    ];
    if score(outcomes.iter().map(|outcome| outcome.record), ATTEMPTS).tasks == 0 {
        lines.pop();
    }
    chart("seconds until the best program was found, estimated from the work done", 0.001, &lines)
}

/// Most searches use all their time, so their ends say little about how long a task needed.
fn seconds_to_best(solution: &Solution) -> f64 {
    let needed = solution.progress.last().map_or(solution.evaluations, |best| best.evaluations);
    solution.seconds * needed as f64 / solution.evaluations.max(1) as f64
}

/// How many of the programs use each operation.
fn usage<'a>(outcomes: impl Iterator<Item = &'a Outcome<'a>>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    outcomes.flat_map(Outcome::operations).for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

fn operations_used_most(outcomes: &[Outcome]) -> Markup {
    let mut counts = Vec::from_iter(usage(outcomes.iter().filter(|it| it.record.solution.fits)));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    html! {
        p.legend {
            @if counts.is_empty() { "No program fits." } @else { "Among the programs that fit" }
        }
        #usage {
            @for (name, count) in counts.iter().take(MOST_BARS) {
                button value=(name) title=[arc_dsl::operation(name).map(|it| it.summary())] {
                    code { (name) }
                    span { i style={ "width:" (100 * count / counts[0].1) "%" } {} }
                    (count)
                }
            }
        }
    }
}

/// The filters, and a card for each task that carries its packed view.
pub fn gallery(outcomes: &[Outcome], views: &[String]) -> Markup {
    let choice = |value: &str, label, count: usize| {
        html! {
            label {
                input type="radio" name="status" value=(value) checked[value.is_empty()];
                (label) " " small { (count) }
            }
        }
    };
    html! {
        form #filters autocomplete="off" {
            input type="search" name="search" placeholder="Search ids and programs  ( / )"
                aria-label="Search ids and programs";
            (choice("", "all", outcomes.len()))
            @for status in Status::ALL {
                @let count = outcomes.iter().filter(|it| it.status == status).count();
                @if count > 0 { (choice(status.class(), status.label(), count)) }
            }
            select name="operation" aria-label="Operation" {
                option value="" { "any operation" }
                @for (name, count) in usage(outcomes.iter()) {
                    option value=(name) { (name) " (" (count) ")" }
                }
            }
            output name="shown" { (counted(outcomes.len(), "task")) }
        }
        #gallery { @for (outcome, view) in outcomes.iter().zip(views) { (card(outcome, view)) } }
    }
}

fn card(outcome: &Outcome, view: &str) -> Markup {
    let Outcome { record, status, .. } = outcome;
    let first_pair =
        record.task.iter().flat_map(Example::training).take(1).flat_map(|it| it.pair());
    html! {
        a.card data-status=(status.class()) data-program=[record.solution.program.as_ref()]
            data-operations=(Vec::from_iter(outcome.operations()).join(" ")) data-view=(view) {
            .thumbnails { @for figure in first_pair { (canvas(&figure)) } }
            bdi { (printable(&record.id)) }
            (status.badge())
        }
    }
}
