//! Operations that follow a track, however it bends: a pipe, a corridor or a ring.

use super::colours::spread_by_nearness;
use crate::geometry::{Directions, Point, Rect};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;

/// The outermost cells of `rect`, clockwise from its top left.
fn lap(rect: Rect) -> Vec<Point> {
    let Point { x: across, y: down } = rect.size.last();
    let sides = [(1, 0, across), (0, 1, down), (-1, 0, across), (0, -1, down)].into_iter();
    let steps = sides.flat_map(|(x, y, count)| (0..count).map(move |_| Point::new(x, y)));
    steps.scan(rect.origin, |at, step| Some(std::mem::replace(at, *at + step))).collect()
}

operations!(
    /// Spread the colours through the cells of `medium`. Each of those takes the colour that reaches
    /// it in the fewest straight steps, and is left out if two do.
    #[example("155552/5.....", "drop(grey) | seep(scene)", "[111222/1.....]")]
    fn seep(grid: &Grid, medium: Grid) -> Grid {
        let medium = medium.mask_on(grid);
        spread_by_nearness(grid, &medium, &medium)
    }

    /// Remove the dead ends that do not lead to `goals`. Loops stay, and only straight steps count.
    #[example("25552/..5..", "prune(keep(red))", "[25552/.....]")]
    fn prune(grid: &Grid, goals: Grid) -> Grid {
        let (mut left, goals) = (grid.mask(), goals.mask_on(grid));
        loop {
            let ends = &left - &goals - &(&left | &goals).crowding(Directions::STRAIGHT)[2];
            if ends.is_empty() {
                return grid.masked(&left);
            }
            left -= &ends;
        }
    }

    /// Move the cells `distance` steps clockwise, each along its own ring of the bounding box.
    #[example("123/4.5", "circulate(1)", "[412/.53]")]
    fn circulate(grid: &Grid, distance: i32) -> Option<Grid> {
        let rings = std::iter::successors(Some(grid.bounds()?), |ring| ring.grown(-1));
        let (cells, mut middle) = (grid.cells(), grid.mask());
        let moved = grid.redrawn(|canvas| {
            for ring in rings.filter(|ring| ring.size.width().min(ring.size.height()) > 1) {
                let lap = lap(ring);
                let ahead = lap.iter().cycle().skip(distance.rem_euclid(lap.len() as i32) as usize);
                for (&from, &to) in lap.iter().zip(ahead) {
                    cells.get(from).inspect(|&colour| canvas.set(to, colour));
                }
                middle -= &Mask::from_points(grid.size(), lap);
            }
        });
        Some(moved.under(&grid.masked(&middle)))
    }
);
