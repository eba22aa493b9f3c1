//! One task in the report: its program, its pairs, the attempts beside the truth, each step's
//! picture, the rival predictions, and the course of the search.

use arc_dsl::Program;
use maud::{Markup, html};

use super::chart::{Series, chart};
use super::figures::{canvas, figure, row};
use super::outcome::{Outcome, Status};
use crate::formats::{FullTask, printable};
use crate::record::{Milestone, Predictions, Solution, Stop};
use crate::report::figure::{Example, Figure, Group};
use crate::report::trace::trace;

/// How much of a view to keep, at most.
#[derive(Clone, Copy)]
pub struct Detail {
    /// The training pairs that are drawn.
    pairs: usize,
    /// The training inputs, and the test inputs, that each step is drawn on.
    traced: (usize, usize),
    layers: usize,
    /// How deep in arguments a step may lie.
    depth: usize,
}

impl Detail {
    /// From the most to the least.
    pub const LEVELS: [Self; 3] = [
        Self { pairs: 100, traced: (10, 4), layers: 24, depth: usize::MAX },
        Self { pairs: 10, traced: (1, 1), layers: 8, depth: usize::MAX },
        Self { pairs: 10, traced: (0, 1), layers: 4, depth: 0 },
    ];
}

pub fn view(outcome: &Outcome, detail: Detail) -> Markup {
    let Outcome { record, status, program } = outcome;
    let solution = &record.solution;
    html! {
        h1 { bdi { (printable(&record.id)) } " " (status.badge()) }
        @if let Some(error) = &record.error {
            p.wrong { (printable(error)) }
        } @else {
            p.legend { (effort(solution)) }
        }
        @if let Some(text) = &solution.program {
            section #program {
                h2 { @if solution.fits { "Program" } @else { "Best guess, which does not fit" } }
                (listing(text))
            }
        }
        @if let Some(full) = &record.task {
            section #pairs { h2 { "Training pairs" } (pairs(full, detail)) }
            section #attempts {
                h2 { "Attempts" }
                (row(Example::tests(full).zip(&solution.tests).map(|(test, it)| test.attempts(it))))
            }
            @if let Some(program) = program {
                section #steps {
                    h2 { "Step by step " kbd { "j" } " " kbd { "k" } }
                    (steps(program, full, detail))
                }
            }
            @for (test, predictions) in Example::tests(full).zip(&solution.tests) {
                @if !predictions.candidates.is_empty() {
                    section.rivals {
                        h2 { "Rival predictions for " (test.name) }
                        (rivals(&test, predictions, solution, full.task.train.len()))
                    }
                }
            }
        }
        @if !solution.progress.is_empty() { (progress(&solution.progress)) }
    }
}

fn effort(solution: &Solution) -> String {
    let stop = match solution.stop {
        Stop::Convinced => "a short program fitted",
        Stop::Budget => "its budget ran out",
        Stop::Interrupted => "it was interrupted",
    };
    let Solution { seconds, evaluations, .. } = solution;
    format!("The search took {seconds:.2} s and {evaluations} evaluations, and ended when {stop}.")
}

/// A program's text beside its reading.
fn listing(text: &str) -> Markup {
    html! {
        .listing {
            pre { (text) }
            @match text.parse::<Program>() {
                Ok(program) => p.reading { (program.reading()) },
                Err(error) => p.wrong { "This version of arc-evolve cannot read it: " (error) },
            }
        }
    }
}

fn pairs(full: &FullTask, detail: Detail) -> Markup {
    let left_out = full.task.train.len().saturating_sub(detail.pairs);
    html! {
        (row(Example::training(full).take(detail.pairs).map(|example| example.pair())))
        @if left_out > 0 { p.legend { "And " (left_out) " more." } }
    }
}

/// What the stepper shows at one position.
struct Panel {
    depth: usize,
    text: String,
    reading: String,
    groups: Vec<Group>,
}

impl Panel {
    /// The step's text, without the lines in its braces.
    fn title(&self) -> String {
        self.text.split_once('\n').map_or(self.text.clone(), |(first, _)| format!("{first} … }}"))
    }

    /// The value on the first example.
    fn thumbnail(&self) -> Option<&Figure> {
        let group = self.groups.first()?;
        group.iter().find(|figure| figure.follows).or(group.first())
    }
}

fn steps(program: &Program, full: &FullTask, detail: Detail) -> Markup {
    let (training, tests) = (Example::training(full), Example::tests(full));
    let examples: Vec<_> =
        training.take(detail.traced.0).chain(tests.take(detail.traced.1)).collect();
    let end = |text: &str, reading: &str, groups| Panel {
        depth: 0,
        text: text.to_owned(),
        reading: reading.to_owned(),
        groups,
    };
    let (traced, inputs) = (trace(program, &examples), examples.iter().map(|it| vec![it.input()]));
    let abridged = examples.len() < Example::all(full).count()
        || traced.iter().any(|step| step.depth > detail.depth);
    let mut panels = vec![end("input", "The program starts from these grids.", inputs.collect())];
    for step in traced.into_iter().filter(|step| step.depth <= detail.depth) {
        let groups = step.groups(&examples, detail.layers);
        panels.push(Panel { depth: step.depth, text: step.text, reading: step.reading, groups });
    }
    let results = examples.iter().map(|example| example.result(program));
    panels.push(end("result", "Empty cells take the background's colour.", results.collect()));
    html! {
        p.legend {
            "Slate cells are empty, and wrong cells are ringed. An indented step computes an \
             argument of the step below it."
            @if abridged {
                " Some steps or inputs are left out; " code { "run --steps" } " draws them all."
            }
        }
        .stepper {
            ol {
                @for panel in &panels {
                    li style={ "--depth:" (panel.depth) } {
                        button {
                            .thumbnails {
                                @if let Some(figure) = panel.thumbnail() { (canvas(figure)) }
                            }
                            code { (panel.title()) }
                        }
                    }
                }
            }
            @for panel in panels {
                .panel hidden {
                    @if panel.title() != panel.text { pre { (panel.text) } }
                    p.reading { (panel.reading) }
                    (row(panel.groups))
                }
            }
        }
    }
}

fn rivals(test: &Example, predictions: &Predictions, solution: &Solution, pairs: usize) -> Markup {
    html! {
        @for (found, rank) in predictions.candidates.iter().zip(1..) {
            .rival {
                (figure(&Figure::judged(format!("rank {rank}"), &found.grid, test.output)))
                div {
                    p.legend {
                        (format!("{:.0}% confidence", 100.0 * found.confidence))
                        (format!(" · {:.1} bits", found.bits))
                        " · right on " (found.pairs_right) " of " (pairs) " training pairs"
                    }
                    @if solution.program.as_ref() == Some(&found.program) {
                        "The program at the top."
                    } @else {
                        (listing(&found.program))
                    }
                }
            }
        }
    }
}

fn progress(milestones: &[Milestone]) -> Markup {
    let over_generations = |label, status: Status, value: fn(&Milestone) -> f64| {
        let points = milestones.iter().map(|it| (f64::from(it.generation), value(it))).collect();
        chart("generation", 1.0, &[Series { label, class: status.class(), points }])
    };
    html! {
        #progress.columns {
            section {
                h2 { "Description length" }
                (over_generations("bits of the best program", Status::Fits, |it| it.bits.into()))
            }
            @if milestones.iter().any(|milestone| milestone.wrong_cells > 0) {
                @let wrong_cells = |milestone: &Milestone| milestone.wrong_cells.into();
                section {
                    h2 { "Errors" }
                    (over_generations("wrong training cells", Status::FitsButWrong, wrong_cells))
                }
            }
        }
    }
}
