//! Writes a picture as an SVG that needs no style sheet or script, for a notebook or a README.

use maud::{Markup, html};

use super::{CHARACTER_HEIGHT, Corner, FAINT_INK, Picture, Shape};
use crate::report::palette::WHITE;

/// Monospaced letters are three fifths as wide as their size, which gives the layout's width.
const FONT_SIZE: usize = super::CHARACTER_WIDTH * 5 / 3;
const FONTS: &str = "ui-monospace, Menlo, 'DejaVu Sans Mono', monospace";
const BASELINE: usize = CHARACTER_HEIGHT - 4;

impl Picture {
    /// The picture as an SVG document, which is also valid within HTML.
    pub fn svg(&self) -> String {
        let Self { width, height, .. } = self;
        let markup = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) }
                font-family=(FONTS) font-size=(FONT_SIZE) {
                rect width=(width) height=(height) fill=(WHITE) {}
                @for (corner, shape) in &self.shapes { (element(*corner, shape)) }
            }
        };
        markup.into_string() + "\n"
    }
}

fn element((x, y): Corner, shape: &Shape) -> Markup {
    html! {
        @match shape {
            Shape::Block { width, height, fill } => {
                rect x=(x) y=(y) width=(width) height=(height) fill=(fill) {}
            }
            Shape::Ring { diameter, ink } => {
                @let radius = *diameter as f32 / 2.0;
                circle cx=(x as f32 + radius) cy=(y as f32 + radius) r=(radius - 1.0)
                    fill="none" stroke=(ink) stroke-width="2" {}
            }
            Shape::Arrow { side } => {
                path d=(format!("M{x} {y}v{side}l{side} -{}z", side / 2)) fill=(FAINT_INK) {}
            }
            Shape::Text { text, ink, bold } => {
                text x=(x) y=(y + BASELINE) fill=(ink) font-weight=[bold.then_some("bold")]
                    style="white-space:pre" { (text) }
            }
        }
    }
}
