//! A step chart as inline SVG: quantities that hold their value until the next change.

use maud::{Markup, html};

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 230.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = WIDTH - 20.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 42.0;

/// A line with more points than this has no dots on them.
const MOST_DOTS: usize = 40;

/// One line of a chart.
pub struct Series<'a> {
    pub label: &'a str,
    /// The class that colours it.
    pub class: &'a str,
    /// From left to right.
    pub points: Vec<(f64, f64)>,
}

/// An axis from zero to beyond the largest value, marked at round numbers.
struct Axis {
    step: f64,
    steps: u32,
}

impl Axis {
    const MOST_STEPS: f64 = 5.0;

    fn reaching(largest: f64, least_step: f64) -> Self {
        let rough = (largest / Self::MOST_STEPS).max(least_step);
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&step| step >= rough);
        let step = step.unwrap_or(10.0 * power);
        Self { step, steps: (largest / step) as u32 + 1 }
    }

    /// Where `value` lies, if zero is at `from` and the last mark at `to`.
    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        (from + (to - from) * value / (self.step * f64::from(self.steps))).round()
    }

    /// Each mark's value and text.
    fn marks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        let values = (0..=self.steps).map(|index| f64::from(index) * self.step);
        values.map(move |value| (value, format!("{value:.decimals$}")))
    }
}

/// The chart of `series`. Marks are at least `least_step` apart across, and whole numbers upward.
pub fn chart(across: &str, least_step: f64, series: &[Series]) -> Markup {
    let largest = |part: fn(&(f64, f64)) -> f64| {
        series.iter().flat_map(|line| &line.points).map(part).fold(0.0, f64::max)
    };
    let x_axis = Axis::reaching(largest(|point| point.0), least_step);
    let y_axis = Axis::reaching(largest(|point| point.1), 1.0);
    let x = |value| x_axis.place(value, LEFT, RIGHT);
    let y = |value| y_axis.place(value, BOTTOM, TOP);
    let path = |points: &[(f64, f64)]| {
        let corners = points.iter().enumerate().map(|(index, point)| match index {
            0 => format!("M{} {}", x(point.0), y(point.1)),
            _ => format!("H{}V{}", x(point.0), y(point.1)),
        });
        format!("{}H{RIGHT}", corners.collect::<String>())
    };
    html! {
        p.legend { @for line in series { span.(line.class) { (line.label) } } }
        svg.chart viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img"
            aria-label={ (series[0].label) " against " (across) } {
            @for (value, text) in y_axis.marks() {
                line x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                text x=(LEFT - 8.0) y=(y(value) + 4.0) text-anchor="end" { (text) }
            }
            @for (value, text) in x_axis.marks() {
                text x=(x(value)) y=(BOTTOM + 18.0) { (text) }
            }
            text x=((LEFT + RIGHT) / 2.0) y=(HEIGHT - 4.0) { (across) }
            @for line in series.iter().filter(|line| !line.points.is_empty()) {
                path.(line.class) d=(path(&line.points)) {}
                @if line.points.len() <= MOST_DOTS {
                    @for point in &line.points {
                        circle.(line.class) cx=(x(point.0)) cy=(y(point.1)) r="3" {}
                    }
                }
            }
        }
    }
}
