//! Draws docs/automaton.svg: the states at fixed places, and an arrow wherever operations lead
//! from one to another, labelled with their class and number.

use arc_dsl::{State, automaton};

const RADIUS: f32 = 42.0;

/// Where each state stands, in the order of [`State::ALL`].
const PLACES: [(f32, f32); State::ALL.len()] =
    [(290.0, 150.0), (590.0, 150.0), (590.0, 350.0), (90.0, 350.0), (420.0, 350.0), (250.0, 350.0)];

const OPENING: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 40 700 420" width="700"
 font-family="sans-serif" font-size="15" text-anchor="middle">
<title>The automaton: types are states, and operations are edges</title>
<marker id="tip" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="8" markerHeight="8"
 orient="auto"><path d="M0 0 10 5 0 10z" fill="#556"/></marker>
<rect width="700" height="460" fill="#fff"/>
"##;

pub fn svg() -> String {
    let mut svg = OPENING.to_owned();
    for from in State::ALL {
        for to in State::ALL {
            let edges: Vec<_> = automaton().edges(from).filter(|it| it.output == to).collect();
            if let Some(edge) = edges.first() {
                svg += &arrow(from, to, &format!("{} ({})", edge.class(), edges.len()));
            }
        }
    }
    svg.extend(State::ALL.map(circle));
    svg + "</svg>\n"
}

fn circle(state: State) -> String {
    let (x, y) = PLACES[state as usize];
    let fill = if state.is_key() { "#f1f2f5" } else { "#dcecff" };
    let ring = |radius| {
        format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#223"/>"##)
    };
    let accepting = if state == State::Grid { ring(RADIUS - 4.0) } else { String::new() };
    format!("{}{accepting}<text x=\"{x}\" y=\"{y}\" dy=\"5\">{state:?}</text>\n", ring(RADIUS))
}

fn arrow(from: State, to: State, label: &str) -> String {
    let (start, end) = (PLACES[from as usize], PLACES[to as usize]);
    // Each end leaves its circle at an angle, and is steered from `reach` beyond it.
    let (leaving, arriving, reach) = if from == to {
        let outward = if from.is_key() { 90_f32 } else { -90_f32 }.to_radians();
        (outward - 0.5, outward + 0.5, 70.0)
    } else {
        let heading = (end.1 - start.1).atan2(end.0 - start.0);
        let two_way = automaton().edges(to).any(|back| back.output == from);
        let bend = if two_way { 0.35 } else { 0.0 };
        (heading - bend, heading + std::f32::consts::PI + bend, 50.0)
    };
    let out =
        |(x, y): (f32, f32), angle: f32, by: f32| (x + by * angle.cos(), y + by * angle.sin());
    let curve = [
        out(start, leaving, RADIUS),
        out(start, leaving, RADIUS + reach),
        out(end, arriving, RADIUS + reach),
        out(end, arriving, RADIUS),
    ];
    let [first, rest @ ..] = curve.map(|(x, y)| format!("{x:.0} {y:.0}"));
    let middle = |axis: fn((f32, f32)) -> f32| -> f32 {
        curve
            .into_iter()
            .zip([1.0, 3.0, 3.0, 1.0])
            .map(|(at, weight)| axis(at) * weight / 8.0)
            .sum()
    };
    let (x, y) = (middle(|at| at.0), middle(|at| at.1));
    format!(
        "<path d=\"M{first}C{}\" fill=\"none\" stroke=\"#556\" marker-end=\"url(#tip)\"/>\
         <text x=\"{x:.0}\" y=\"{y:.0}\" dy=\"5\" stroke=\"#fff\" stroke-width=\"12\" \
         stroke-linejoin=\"round\" paint-order=\"stroke\">{label}</text>\n",
        rest.join(" ")
    )
}
