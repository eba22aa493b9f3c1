//! Algebraic laws: pairs of programs that must give the same answer on every grid.

use arc_dsl::Program;
use proptest::prelude::*;

use crate::arbitrary::grids;
use crate::seeded;

/// Wherever the first program gives an answer, the second gives the same.
const LAWS: &[(&str, &str)] = &[
    ("rotate(clockwise) | rotate(anticlockwise)", "scene"),
    ("rotate(clockwise) | rotate(clockwise)", "rotate(halfway)"),
    ("mirror(left_right) | mirror(top_bottom)", "rotate(halfway)"),
    ("mirror(transposed) | mirror(left_right)", "rotate(clockwise)"),
    ("mirror(antitransposed) | mirror(antitransposed)", "scene"),
    ("swap(maroon, azure) | swap(maroon, azure)", "scene"),
    ("keep(maroon) | add(scene | drop(maroon))", "scene"),
    ("keep(maroon) | rest", "drop(maroon)"),
    ("crop | crop", "crop"),
    ("clear | add(scene | crop)", "scene"),
    ("pad | trim", "scene"),
    ("scale(2) | shrink", "shrink"),
    ("scale(3) | squeeze", "squeeze"),
    ("stretch(2, 2)", "scale(2)"),
    ("tile(2, 1)", "append(self, right)"),
    ("mosaic(1) { self, self }", "tile(1, 2)"),
    ("roll(down_left, 3) | roll(up_right, 3)", "scene"),
    ("shift(right, 2) | shift(right, 3)", "shift(right, 5)"),
    ("split_colours | union", "scene"),
    ("objects(plain) | union", "scene"),
    ("objects(mixed_loose) | reverse | union", "scene"),
    ("rectangles | union", "scene"),
    ("strips(down_right) | union", "scene"),
    ("shells | union", "scene"),
    (
        "cut(2, 1) | each(mirror(top_bottom)) | union | half(left)",
        "mirror(top_bottom) | half(left)",
    ),
    (
        "split_colours | filter(area, largest) | union | add(scene | split_colours | reject(area, largest) | union)",
        "scene",
    ),
    ("grow(all) | recolour(red)", "swell(all, 1) | recolour(red)"),
    ("edge(all) | add(scene | interior(all))", "scene"),
    ("ray(down) | mirror(transposed)", "mirror(transposed) | ray(right)"),
    ("facing(left) { ray(down) }", "ray(left)"),
    ("fall(down, clear) | fall(down, clear)", "fall(down, clear)"),
    (
        "symmetrise(both_ways, solid) | recolour(red) | rotate(halfway)",
        "symmetrise(both_ways, solid) | recolour(red)",
    ),
    ("under(roles) { scene }", "scene"),
    ("under(blocks) { scene }", "scene"),
    ("paint { red where keep(maroon) }", "add(keep(maroon) | recolour(red))"),
];

#[test]
fn the_laws_hold() {
    for (left, right) in LAWS {
        let (one, other): (Program, Program) = (left.parse().unwrap(), right.parse().unwrap());
        let answered = std::cell::Cell::new(0);
        proptest!(seeded(32), |(grid in grids())| {
            if let Ok(answer) = one.run(&grid) {
                answered.set(answered.get() + 1);
                prop_assert_eq!(Ok(answer), other.run(&grid), "{} = {}", left, right);
            }
        });
        assert!(answered.get() >= 8, "{left} seldom gives an answer");
    }
}
