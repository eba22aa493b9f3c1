//! The report on a run: one page that needs nothing else. Each task's view is compressed within
//! it, and the page's script unpacks it and paints its grids only when it is opened.

mod chart;
mod figures;
mod outcome;
mod overview;
mod task_view;

use std::io::Write;

use arc_dsl::Colour;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;

use self::outcome::Outcome;
use self::task_view::Detail;
use super::palette::{GRID_LINE, Rgb, digit};
use crate::formats::printable;
use crate::formats::results::Record;

/// The report's name in an output folder.
pub const FILE_NAME: &str = "report.html";

/// The bytes that the tasks' views share, which leaves room for the gallery within 15 MB.
const ROOM_FOR_VIEWS: usize = 11_000_000;

/// How many views are drawn to find the most detail that any has room for.
const SAMPLED_VIEWS: usize = 32;

/// The page may load nothing, so that it shows the same offline and tells nobody that it was read.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/// The report on `records`, as an HTML document.
pub fn page(title: &str, records: &[Record]) -> String {
    let mut outcomes: Vec<_> = records.iter().map(Outcome::new).collect();
    outcomes.sort_by_key(|outcome| &outcome.record.id);
    let views = packed_views(&outcomes);
    let title = printable(title);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) " · arc-evolve" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body data-palette=(palette()) {
                (toolbar(&title))
                noscript { "The pictures and the tasks' views need JavaScript." }
                main #overview {
                    (overview::summary(&outcomes))
                    (overview::gallery(&outcomes, &views))
                }
                main #task hidden {}
                script type="module" { (PreEscaped(include_str!("report.js"))) }
            }
        }
    };
    page.into_string()
}

fn toolbar(title: &str) -> Markup {
    html! {
        header {
            a #home href="#" { b { "arc-evolve" } " " bdi { (title) } }
            nav #neighbours hidden {
                a href="#" { "All tasks " kbd { "Esc" } }
                a #previous { "Previous " kbd { "←" } }
                a #next { "Next " kbd { "→" } }
            }
            label { input #digits type="checkbox"; " Digits " kbd { "d" } }
        }
    }
}

/// Each digit's fill and ink, and the colour of the lines between cells, as JSON.
fn palette() -> serde_json::Value {
    let cells = Colour::all().map(Some).chain([None]).map(|cell| {
        let colours = [Rgb::of(cell), Rgb::of(cell).ink()].map(|colour| colour.to_string());
        (digit(cell).to_string(), colours.to_vec().into())
    });
    let cells: serde_json::Map<_, _> = cells.collect();
    serde_json::json!({ "cells": cells, "line": GRID_LINE.to_string() })
}

/// Each task's view in full, but for the largest, which lose detail until all fit their room.
fn packed_views(outcomes: &[Outcome]) -> Vec<String> {
    let pack = |outcome, detail| packed(&task_view::view(outcome, detail));
    let share = ROOM_FOR_VIEWS / outcomes.len().max(1);
    // A level that is too much for each of a sample would be drawn only to be thrown away.
    let sample = outcomes.iter().step_by(outcomes.len().div_ceil(SAMPLED_VIEWS).max(1));
    let suits = |&detail: &Detail| sample.clone().any(|it| pack(it, detail).len() <= share);
    let [levels @ .., _] = &Detail::LEVELS;
    let first = levels.iter().position(suits).unwrap_or(levels.len());
    let mut views: Vec<_> = outcomes.par_iter().map(|it| pack(it, Detail::LEVELS[first])).collect();
    for &detail in &Detail::LEVELS[first + 1..] {
        if views.iter().map(String::len).sum::<usize>() > ROOM_FOR_VIEWS {
            let large = views.par_iter_mut().zip(outcomes).filter(|(view, _)| view.len() > share);
            large.for_each(|(view, outcome)| *view = pack(outcome, detail));
        }
    }
    views
}

/// Gzip, which browsers can undo by themselves, in base64.
fn packed(view: &Markup) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let bytes = encoder.write_all(view.0.as_bytes()).and_then(|()| encoder.finish());
    BASE64_STANDARD.encode(bytes.expect("writing to memory cannot fail"))
}
