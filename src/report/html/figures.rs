//! Figures as HTML. A grid is an empty canvas that carries its digits, which are far smaller than
//! any image of them; the page's script paints it.

use arc_dsl::{Colour, Grid};
use maud::{Markup, html};

use crate::report::figure::{Figure, Group, Style};

/// Groups side by side, wrapping as the window needs.
pub fn row(groups: impl IntoIterator<Item = Group>) -> Markup {
    html! {
        .row {
            @for group in groups {
                .group { @for each in &group { (figure(each)) } }
            }
        }
    }
}

pub fn figure(figure: &Figure) -> Markup {
    html! {
        figure.follows[figure.follows] {
            figcaption {
                span { (figure.caption) }
                small.right[figure.style == Style::Right].wrong[figure.style == Style::Wrong] {
                    (figure.remark)
                }
            }
            (canvas(figure))
        }
    }
}

/// The figure's grid alone, with its wrong cells as the filled cells of a second picture literal.
pub fn canvas(figure: &Figure) -> Markup {
    let wrong = |grid: &Grid| figure.wrong.as_ref().map(|cells| grid.filled(cells, Colour::BLUE));
    html! {
        @if let Some(grid) = &figure.grid {
            canvas width="0" height="0" data-cells=(grid) data-wrong=[wrong(grid)] {}
        }
    }
}
