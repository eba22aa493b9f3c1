//! Operations that combine the grid with others, cell by cell.
//! Another grid of the same size is laid cell for cell, and any other by its position.

use crate::eval::Scope;
use std::ops::Range;

use crate::geometry::Directions;
use crate::grid::Grid;
use crate::lattice::Lattice;
use crate::mask::Mask;
use crate::operation::operations;
use crate::program::Rule;
use crate::value::Value;

/// The lines of `runs`, with the longest run drawn out or cut short so that there are `length`.
/// Among runs as long, it is the one whose lines have the fewest `cells`.
fn drawn_out(runs: &[Range<i32>], length: i32, cells: impl Fn(i32) -> i32) -> Option<Vec<i32>> {
    let elastic = runs.iter().max_by_key(|run| (run.len(), -cells(run.start)))?;
    let end = runs.last()?.end;
    let repeats = usize::try_from(length - end + elastic.len() as i32).ok()?;
    let middle = std::iter::repeat_n(elastic.start, repeats);
    Some((0..elastic.start).chain(middle).chain(elastic.end..end).collect())
}

operations!(
    /// Paint by `rules`. The first rule that covers a cell decides it, and other cells stay. A cell
    /// painted in the background's colour becomes empty.
    #[example("1.2/...", "paint { yellow where keep(red) | ring(straight) }", "[142/..4]")]
    fn paint(grid: &Grid, rules: &[Rule], scope: Scope<'_>) -> Option<Grid> {
        let mut painted = grid.clone();
        for rule in rules.iter().rev() {
            let mut cells = Mask::full(grid.size());
            for condition in &rule.conditions {
                let named = scope.grid(&condition.cells)?.mask_on(grid);
                cells = if condition.inside { cells & &named } else { cells - &named };
            }
            let source = match scope.argument(&rule.source)? {
                Value::Grid(source) => source.laid_on(grid.frame()).masked(&cells),
                other => grid.filled(&cells, other.as_colour()?),
            };
            let erased = source.plane(grid.backdrop());
            painted = painted.under(&source).masked(&!erased);
        }
        Some(painted)
    }

    /// Keep the cells that lie inside `other`.
    #[example("11./122", "inside(shift(right, 1))", "[.1./.22]")]
    fn inside(grid: &Grid, other: Grid) -> Grid {
        grid.masked(&other.mask_on(grid))
    }

    /// Keep the cells that lie outside `other`.
    #[example("11./122", "outside(shift(right, 1))", "[1../1..]")]
    fn outside(grid: &Grid, other: Grid) -> Grid {
        grid.masked(&!other.mask_on(grid))
    }

    /// Draw `other` on top.
    #[example("12./...", "add(shift(right, 1))", "[112/...]")]
    fn add(grid: &Grid, other: Grid) -> Grid {
        grid.under(&other)
    }

    /// Take what `other` has at these cells.
    #[example("12./3.4", "keep(blue) | grow(straight) | reveal(scene)", "[12./3..]")]
    fn reveal(grid: &Grid, other: Grid) -> Grid {
        grid.cleared().under(&other).masked(&grid.mask())
    }

    /// Keep the cells whose colour differs from that in `other`.
    #[example("121/123", "differing(mirror(left_right))", "[.../1.3]")]
    fn differing(grid: &Grid, other: Grid) -> Grid {
        grid.masked(&!grid.agreement(&other.laid_on(grid.frame())))
    }

    /// Keep the patches of one colour that overlap `other` or share a side with it.
    #[example("11.1/2..1", "keep(blue) | touching(scene | keep(red))", "[11../....]")]
    fn touching(grid: &Grid, other: Grid) -> Grid {
        let near = other.mask_on(grid).grown(Directions::STRAIGHT);
        grid.map_planes(|plane| near.flooded(&plane, false))
    }

    /// Repeat `pattern` under the cells, from the corner of their bounding box.
    #[example("12.../33333", "keep(green) | texture(scene | drop(green))", "[...../12121]")]
    fn texture(grid: &Grid, pattern: Grid) -> Option<Grid> {
        let (corner, pattern) = (grid.bounds()?.origin, pattern.cropped()?);
        let tiled = grid.cleared().under(&pattern.tiled_over(grid.size(), corner));
        Some(tiled.masked(&grid.mask()))
    }

    /// Stretch `pattern` over the bounding box of the cells.
    #[example("12../3333", "keep(green) | project(scene | drop(green))", "[..../1122]")]
    fn project(grid: &Grid, pattern: Grid) -> Option<Grid> {
        let bounds = grid.bounds()?;
        let stretched = pattern.cropped()?.scaled_to(bounds.size);
        Some(grid.redrawn(|canvas| canvas.draw_at(&stretched, bounds.origin)))
    }

    /// Fit `pattern` to the bounding box of the cells, keeping its ends as they are. Only its longest
    /// run of equal rows, and of equal columns, gets longer or shorter.
    #[example("1221./33333", "keep(green) | refit(rest)", "[...../12221]")]
    fn refit(grid: &Grid, pattern: Grid) -> Option<Grid> {
        let (bounds, pattern) = (grid.bounds()?, pattern.cropped()?);
        let (Lattice { columns, rows }, cells) = (Lattice::of_runs(&pattern), pattern.mask());
        let in_column = |x| cells.points().filter(|at| at.x == x).count() as i32;
        let columns = drawn_out(&columns, bounds.size.width(), in_column)?;
        let rows = drawn_out(&rows, bounds.size.height(), |y| cells.row(y).count_ones() as i32)?;
        let fitted = pattern.selected(&columns, &rows)?;
        Some(grid.redrawn(|canvas| canvas.draw_at(&fitted, bounds.origin)))
    }
);
