//! Operations that combine the grid with others, cell by cell.
//! Another grid of the same size is laid cell for cell, and any other by its position.

use crate::eval::Scope;
use crate::geometry::Directions;
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;
use crate::program::Rule;
use crate::value::Value;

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

    /// Keep the patches of one colour that share a cell with `other`. Cells that touch at a corner
    /// are one patch.
    #[example("11.1", "overlapping([5...])", "[11..]")]
    fn overlapping(grid: &Grid, other: Grid) -> Grid {
        let shared = other.mask_on(grid);
        grid.map_planes(|plane| shared.flooded(&plane, true))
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
);
