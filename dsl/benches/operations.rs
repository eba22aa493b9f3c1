//! Times every operation's example walk on a 10x10 and on a 30x30 scene of scattered blocks.
//!
//! `cargo bench -p arc-evolve-dsl`

use arc_dsl::{Colour, Grid, MAX_STEPS, Meter, Point, Size, Stage, Walk, operations};
use divan::Bencher;

fn main() {
    divan::main();
}

/// Small blocks in five colours, with gaps between them.
fn scene(side: i32) -> Grid {
    let frame = Size::new(side, side).expect("the side is allowed").at(Point::ZERO);
    Grid::from_fn(frame, Colour::BLACK, |Point { x, y }| {
        let block = x / 5 + 7 * (y / 5);
        Colour::new(1 + (block % 5) as u8).filter(|_| x % 5 <= block % 3 && y % 5 <= block % 4)
    })
}

#[divan::bench(consts = [10, 30], args = operations().iter().map(|it| it.name), sample_count = 20)]
fn example<const SIDE: i32>(bencher: Bencher, name: &str) {
    let operation = arc_dsl::operation(name).expect("the name is from the registry");
    let walk: Walk = operation.example.walk.parse().expect("the examples are well formed");
    let scene = scene(SIDE);
    bencher.bench(|| Stage::new(&scene, &scene, &Meter::new(MAX_STEPS)).scope().value(&walk));
}
