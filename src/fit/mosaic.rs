//! Fits a mosaic: for each block of the outputs, the turn of a tree that is most like it.

use std::sync::LazyLock;

use arc_dsl::{Arg, Grid, MAX_STEPS, Meter, Point, Size, Stage, Walk};

use crate::goal::Goal;
use crate::store::Tree;

/// The most blocks in a mosaic.
const MOST_BLOCKS: i32 = 36;

/// What a block can be. The first of equals wins.
const BLOCKS: [&str; 10] = [
    "self",
    "self | mirror(left_right)",
    "self | mirror(top_bottom)",
    "self | mirror(transposed)",
    "self | mirror(antitransposed)",
    "self | rotate(halfway)",
    "self | rotate(clockwise)",
    "self | rotate(anticlockwise)",
    "self | clear",
    "self | negative",
];

/// The best mosaic of `tree` with `layout` blocks across and down.
pub fn fit(goal: &Goal, tree: &Tree, layout: Point) -> Option<Walk> {
    static WALKS: LazyLock<[Walk; BLOCKS.len()]> =
        LazyLock::new(|| BLOCKS.map(|block| block.parse().expect("the blocks are well formed")));
    let layout = Size::new(layout.x, layout.y).filter(|it| it.area() <= MOST_BLOCKS)?;
    let grids: Vec<_> = tree.grids().take(goal.targets.len()).collect();
    if grids.iter().all(|grid| grid.size() == Size::CELL) {
        return None;
    }
    let turned = |block| grids.iter().map(|grid| as_block(block, grid)).collect::<Option<Vec<_>>>();
    let options: Vec<_> = WALKS.iter().filter_map(|block| Some((block, turned(block)?))).collect();

    let best_at = |at: Point| {
        let window = |(grid, target): (&&Grid, &Grid)| {
            target.reframed(grid.size().at(Point::new(at.x * grid.width(), at.y * grid.height())))
        };
        let wanted: Vec<_> = grids.iter().zip(&goal.targets).map(window).collect();
        let wrong = |turned: &[Grid]| {
            turned.iter().zip(&wanted).map(|(a, b)| a.wrong_cells(b)).sum::<i32>()
        };
        options.iter().min_by_key(|(_, turned)| wrong(turned)).map(|&(block, _)| block.clone())
    };
    let blocks = layout.points().map(best_at).collect::<Option<_>>()?;
    Some(tree.walk.step("mosaic", [layout.width().into(), Arg::Walks(blocks)]))
}

/// What `block` makes of `grid`, if that has the same size.
fn as_block(block: &Walk, grid: &Grid) -> Option<Grid> {
    let turned = Stage::new(grid, grid, &Meter::new(MAX_STEPS)).scope().grid(block)?;
    (turned.size() == grid.size()).then_some(turned)
}
