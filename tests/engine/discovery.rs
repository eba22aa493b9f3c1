//! Kinds of rule that a small search must find. Each task is made by a program, on random scenes.

use arc_evolve::dsl::{Grid, Program};
use arc_evolve::task::{Pair, Task};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{solved, with_work};

const WORK: u64 = 60_000;

/// Figures of different areas, none of them symmetric.
const FIGURES: [&str; 4] = ["###/#..", "##./.##/.#.", "###/#.#/#..", "###/##./#.#"];

/// The figures in blue, red, green and yellow, each somewhere in a row and a column of its own.
fn scene(rng: &mut ChaCha8Rng) -> Grid {
    let [colours, columns, rows] = [(); 3].map(|()| {
        let mut order = [0, 1, 2, 3];
        order.shuffle(rng);
        order
    });
    let mut cells = vec![vec![0; 21]; 21];
    for (index, figure) in FIGURES.iter().enumerate() {
        let [left, top] = [columns, rows].map(|it| 5 * it[index] + rng.random_range(1..3));
        for (y, line) in figure.split('/').enumerate() {
            line.match_indices('#')
                .for_each(|(x, _)| cells[top + y][left + x] = colours[index] as u8 + 1);
        }
    }
    Grid::from_rows(&cells).unwrap()
}

fn assert_found(rule: &str) {
    let teacher: Program = format!("background(black) then {rule}").parse().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut train: Vec<_> = std::iter::repeat_with(|| scene(&mut rng))
        .map(|input| Pair { output: teacher.run(&input).unwrap(), input })
        .take(5)
        .collect();
    let test = train.pop().unwrap();
    let solution = solved(&Task { train, tests: vec![test.input] }, &with_work(WORK));
    let first = &solution.tests[0].candidates[0];
    assert_eq!(first.grid, test.output, "{}", first.program);
}

#[test]
fn colours_that_go_by_an_order() {
    assert_found("objects(plain) | sort(reach(right), ascending) | dye([586]) | union");
}

#[test]
fn a_place_that_two_landmarks_give() {
    assert_found(
        "paint { keep(red) | align(scene | keep(blue), up) | align(scene | keep(green), left); }",
    );
}

#[test]
fn a_list_of_changed_pieces() {
    assert_found(
        "objects(plain) | sort(area, descending) | each(crop | mirror(left_right)) | line_up(down, 1)",
    );
}

#[test]
fn a_chart_of_a_key() {
    assert_found("objects(plain) | chart(slack, up)");
}

#[test]
fn objects_sorted_among_their_own_places() {
    assert_found("objects(plain) | sort(area, ascending) | reseat(up) | union");
}

#[test]
fn a_range_that_depends_on_the_object() {
    assert_found(
        "paint { scene; objects(plain) | each(spokes(all) | inside(layer | swell(all, layer | slack))) | union; }",
    );
}
