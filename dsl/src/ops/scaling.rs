//! Operations that enlarge a grid by repeating it or its cells, and those that undo this.

use std::ops::Range;

use crate::eval::Scope;
use crate::geometry::{Point, Size};
use crate::grid::Grid;
use crate::lattice::Lattice;
use crate::mask::Mask;
use crate::operation::operations;
use crate::param::{Positive, Side};
use crate::program::Walk;
use crate::symmetry::period;
use crate::view::{Lens, View};

fn times(size: Size, across: i32, down: i32) -> Option<Size> {
    Size::new(size.width().checked_mul(across)?, size.height().checked_mul(down)?)
}

/// The top left cell of block `at`, where every block is of `size`.
fn block_corner(at: Point, size: Size) -> Point {
    Point::new(at.x * size.width(), at.y * size.height())
}

/// The lines of `runs`, with the longest run drawn out or cut short so that there are `length`.
/// Among runs as long, it is the one whose lines have the fewest `cells`.
fn drawn_out(runs: &[Range<i32>], length: i32, cells: impl Fn(i32) -> i32) -> Option<Vec<i32>> {
    let elastic = runs.iter().max_by_key(|run| (run.len(), -cells(run.start)))?;
    let end = runs.last()?.end;
    let repeats = usize::try_from(length - end + elastic.len() as i32).ok()?;
    let middle = std::iter::repeat_n(elastic.start, repeats);
    Some((0..elastic.start).chain(middle).chain(elastic.end..end).collect())
}

/// `piece` at `size`, with only its longest runs of equal rows and columns changed.
fn drawn_out_to(piece: &Grid, size: Size) -> Option<Grid> {
    let (Lattice { columns, rows }, cells) = (Lattice::of_runs(piece), piece.mask());
    let in_column = |x| cells.points().filter(|at| at.x == x).count() as i32;
    let columns = drawn_out(&columns, size.width(), in_column)?;
    piece
        .selected(&columns, &drawn_out(&rows, size.height(), |y| cells.row(y).count_ones() as i32)?)
}

operations!(
    /// Enlarge each cell `factor` times.
    #[example("1./.2", "scale(2)", "[11../11../..22/..22]")]
    fn scale(grid: &Grid, factor: Positive) -> Option<Grid> {
        Some(grid.scaled_to(times(grid.size(), factor.0, factor.0)?))
    }

    /// Enlarge each cell to `across` by `down` cells.
    #[example("1./.2", "stretch(2, 1)", "[11../..22]")]
    fn stretch(grid: &Grid, across: Positive, down: Positive) -> Option<Grid> {
        Some(grid.scaled_to(times(grid.size(), across.0, down.0)?))
    }

    /// Repeat the grid `across` by `down` times.
    #[example("1./.2", "tile(2, 1)", "[1.1./.2.2]")]
    fn tile(grid: &Grid, across: Positive, down: Positive) -> Option<Grid> {
        Some(grid.tiled_over(times(grid.size(), across.0, down.0)?, Point::ZERO))
    }

    /// Lay out `blocks` in rows of `columns`. The blocks must be of one size and fill every row.
    #[example("12", "mosaic(2) { self, mirror(left_right), clear, self }", "[1221/..12]")]
    fn mosaic(grid: &Grid, columns: Positive, blocks: &[Walk], scope: Scope<'_>) -> Option<Grid> {
        let blocks = blocks.iter().map(|block| scope.grid(block)).collect::<Option<Vec<_>>>()?;
        let (size, count) = (blocks.first()?.size(), blocks.len() as i32);
        if count % columns.0 != 0 || blocks.iter().any(|block| block.size() != size) {
            return None;
        }
        let layout = Size::new(columns.0, count / columns.0)?;
        let frame = times(size, layout.width(), layout.height())?.at(Point::ZERO);
        Some(Grid::drawn(frame, grid.backdrop(), |canvas| {
            for (at, block) in layout.points().zip(&blocks) {
                canvas.draw_at(block, block_corner(at, size));
            }
        }))
    }

    /// Replace each cell with a copy of `block`.
    #[example("1./12", "fractal(self)", "[1.../12../1.1./1212]")]
    fn fractal(grid: &Grid, block: Grid) -> Option<Grid> {
        let enlarged = grid.scaled_to(times(grid.size(), block.width(), block.height())?);
        let copies = block.tiled_over(enlarged.size(), Point::ZERO);
        Some(enlarged.cleared().under(&copies.masked(&enlarged.mask())))
    }

    /// Merge each run of equal rows, and of equal columns, into one.
    #[example("1122/1122/3..3", "squeeze", "[1122/3..3]")]
    fn squeeze(grid: &Grid) -> Option<Grid> {
        Lattice::of_runs(grid).sample(grid)
    }

    /// Shrink the grid by the largest factor that loses nothing.
    #[example("111122/111122", "shrink", "[112]")]
    fn shrink(grid: &Grid) -> Option<Grid> {
        let Lattice { columns, rows } = Lattice::of_runs(grid);
        let divides = |factor: &i32| columns.iter().chain(&rows).all(|run| run.end % factor == 0);
        let factor = (1..=grid.width()).rev().find(divides)?;
        Some(grid.scaled_to(Size::new(grid.width() / factor, grid.height() / factor)?))
    }

    /// Remove the empty rows and columns.
    #[example("1.2/.../..3", "compact", "[12/.3]")]
    fn compact(grid: &Grid) -> Option<Grid> {
        let mask = grid.mask();
        let used = (0..grid.height()).fold(0, |all, y| all | mask.row(y));
        let columns: Vec<_> = (0..grid.width()).filter(|x| used >> x & 1 == 1).collect();
        let rows: Vec<_> = (0..grid.height()).filter(|&y| mask.row(y) != 0).collect();
        grid.selected(&columns, &rows)
    }

    /// Shrink the grid to `width` by `height`, each cell in the commonest colour of its block.
    #[example("11../1..2", "reduce(2, 1)", "[12]")]
    fn reduce(grid: &Grid, width: Positive, height: Positive) -> Option<Grid> {
        let size = Size::new(width.0, height.0)?;
        let block = Size::new(grid.width() / width.0, grid.height() / height.0)?;
        let planes: Vec<_> = grid.planes().collect();
        Some(Grid::from_fn(size.at(Point::ZERO), grid.backdrop(), |at| {
            let corner = Point::new(at.x * grid.width() / width.0, at.y * grid.height() / height.0);
            let cells = Mask::rect(grid.size(), block.at(corner));
            let counts = planes.iter().map(|(colour, plane)| ((plane & &cells).count(), *colour));
            counts.filter(|&(count, _)| count > 0).max().map(|(_, colour)| colour)
        }))
    }

    /// Cut out the smallest tile that the grid repeats.
    #[example("12121/12121", "unit", "[12]")]
    fn unit(grid: &Grid) -> Option<Grid> {
        let side = |step, length: i32| match period(grid, step, length * 2 / 3) {
            Some((period, 1.0)) => period,
            _ => length,
        };
        let (width, height) =
            (side(Point::new(1, 0), grid.width()), side(Point::new(0, 1), grid.height()));
        Some(grid.reframed(Size::new(width, height)?.at(grid.frame().origin)))
    }

    /// Shrink the grid to one cell of its commonest colour, at the centre of its cells. An empty
    /// grid gives an empty cell.
    #[example("112/1..", "dot", "[1]")]
    fn dot(grid: &Grid) -> Grid {
        let frame = grid.place().unwrap_or(grid.frame()).anchored(Size::CELL, Point::ZERO);
        Grid::from_fn(frame, grid.backdrop(), |_| grid.commonest())
    }

    /// Draw a bar of `length` cells going `side`, in the commonest colour.
    #[example("11./1..", "bar(area, right)", "[111]")]
    fn bar(grid: &Grid, length: Positive, side: Side) -> Option<Grid> {
        let size = if side.0.y == 0 { Size::new(length.0, 1) } else { Size::new(1, length.0) };
        let colour = grid.commonest()?;
        Some(Grid::from_fn(size?.at(grid.frame().origin), grid.backdrop(), |_| Some(colour)))
    }

    /// Write the cells out in reading order, in rows of `width`.
    #[example("1.2/.3.", "wrap(2)", "[12/3.]")]
    fn wrap(grid: &Grid, width: Positive) -> Option<Grid> {
        let size = Size::new(width.0, (grid.area() + width.0 - 1) / width.0)?;
        let mut colours = grid.spelled_out().into_iter();
        Some(Grid::from_fn(size.at(Point::ZERO), grid.backdrop(), |_| colours.next()))
    }

    /// Replace each cell with the shape of `block`, in the cell's own colour.
    #[example("12", "emboss([5./55])", "[1.2./1122]")]
    fn emboss(grid: &Grid, block: Grid) -> Option<Grid> {
        let copies = fractal(grid, block)?;
        Some(grid.scaled_to(copies.size()).masked(&copies.mask()))
    }

    /// Fill each of the scene's panels with the colour of its cell. The grid must have one cell for
    /// each panel.
    #[example("1.5..", "half(left) | mirror(left_right) | onto_panels", "[..511]")]
    fn onto_panels(grid: &Grid, scope: Scope<'_>) -> Option<Grid> {
        // No lattice has a line for every two cells, which saves looking for one.
        (2 * grid.size().area() <= scope.scene().size().area()).then_some(())?;
        Lens::new(View::Panels, scope.scene())?.leave(grid)
    }

    /// Fit `pattern` to the bounding box of the cells. Each patch keeps its distance from the nearer
    /// side, and one that is as near to both is drawn out between them.
    #[example("121../33333", "keep(green) | refit(rest)", "[...../12221]")]
    fn refit(grid: &Grid, pattern: Grid, scope: Scope<'_>) -> Option<Grid> {
        let (bounds, pattern) = (grid.bounds()?, pattern.cropped()?.moved_to(Point::ZERO));
        let (last, growth) = (pattern.size().last(), bounds.size.last() - pattern.size().last());
        // The ground of a solid pattern has holes for the other patches, which must not be drawn out.
        let ground = pattern.commonest().filter(|_| pattern.area() == pattern.size().area());
        let mut fitted = grid.cleared();
        for (colour, plane) in pattern.planes().filter(|plane| Some(plane.0) != ground) {
            for patch in plane.pieces(true) {
                scope.spend(2)?;
                let piece = pattern.filled(&patch, colour).cropped()?;
                let lean = piece.frame().doubled_centre() - last;
                let along = |lean: i32, growth| {
                    (growth * i32::from(lean > 0), growth * i32::from(lean == 0))
                };
                let ((x, wider), (y, higher)) = (along(lean.x, growth.x), along(lean.y, growth.y));
                let size = Size::new(piece.width() + wider, piece.height() + higher)?;
                let corner = bounds.origin + piece.frame().origin + Point::new(x, y);
                let piece = drawn_out_to(&piece, size)?;
                fitted = fitted.under(&grid.redrawn(|canvas| canvas.draw_at(&piece, corner)));
            }
        }
        Some(
            ground
                .map_or(grid.cleared(), |it| grid.filled(&grid.mask().boxed(), it))
                .under(&fitted),
        )
    }
);
