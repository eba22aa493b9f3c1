//! Operations that pick out, or draw, a feature of the cells' shape.
//! New cells take the colour that they come from, or else the commonest.

use crate::geometry::{Directions, Point, Size};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;
use crate::param::{Heading, Positive, Side};

operations!(
    /// Grow the cells by one step going `directions`.
    #[example(".../.1./...", "grow(straight)", "[.1./111/.1.]")]
    fn grow(grid: &Grid, directions: Directions) -> Grid {
        grid.map_planes(|plane| plane.grown(directions)).under(grid)
    }

    /// Take the empty cells that are one step away going `directions`.
    #[example(".../.1./...", "ring(diagonal)", "[1.1/.../1.1]")]
    fn ring(grid: &Grid, directions: Directions) -> Grid {
        let filled = grid.mask();
        grid.map_planes(|plane| plane.grown(directions) - &filled)
    }

    /// Keep the cells whose colour ends one step away going `directions`.
    #[example("111/111/111", "edge(straight)", "[111/1.1/111]")]
    fn edge(grid: &Grid, directions: Directions) -> Grid {
        grid.map_planes(|plane| &plane - &plane.eroded(directions))
    }

    /// Keep the cells whose colour goes on for a step each way, going `directions`.
    #[example("111/111/111", "interior(straight)", "[.../.1./...]")]
    fn interior(grid: &Grid, directions: Directions) -> Grid {
        grid.map_planes(|plane| plane.eroded(directions))
    }

    /// Take the empty cells that the grid encloses.
    #[example("333./3.3./333.", "holes", "[..../.3../....]")]
    fn holes(grid: &Grid) -> Grid {
        let holes = grid.mask().holes();
        let walled = grid.map_planes(|plane| plane.holes() & &holes);
        grid.reshaped(&holes).under(&walled)
    }

    /// Fill in all that each colour encloses.
    #[example("333./323./333.", "filled", "[333./333./333.]")]
    fn filled(grid: &Grid) -> Grid {
        grid.under(&grid.map_planes(|plane| plane.holes()))
    }

    /// Fill the bounding box of the cells.
    #[example("1.../..1.", "box", "[111./111.]")]
    fn r#box(grid: &Grid) -> Grid {
        grid.reshaped(&grid.mask().boxed())
    }

    /// Fill the bounding box of each patch of one colour. Cells that touch at a corner are one patch.
    #[example("1..2./11..2", "boxes", "[11.22/11.22]")]
    fn boxes(grid: &Grid) -> Grid {
        grid.map_planes(|plane| plane.pieces(true).fold(plane, |all, piece| all | &piece.boxed()))
    }

    /// Take the corners of the bounding box.
    #[example(".1./111/.1.", "corners", "[1.1/.../1.1]")]
    fn corners(grid: &Grid) -> Option<Grid> {
        let bounds = grid.bounds()?;
        let corner = |step| bounds.anchored(Size::CELL, step).origin;
        Some(
            grid.reshaped(&Mask::from_points(
                grid.size(),
                Directions::DIAGONAL.steps().map(corner),
            )),
        )
    }

    /// Take the middle of the bounding box. It is two cells across where a side is even.
    #[example("1.../..../...1", "centre", "[..../.11./....]")]
    fn centre(grid: &Grid) -> Option<Grid> {
        let bounds = grid.bounds()?;
        let size = Size::new(2 - bounds.size.width() % 2, 2 - bounds.size.height() % 2)?;
        let middle = Mask::rect(grid.size(), bounds.anchored(size, Point::ZERO));
        Some(grid.reshaped(&middle).under(&grid.masked(&middle)))
    }

    /// Keep the cells that lie furthest going `directions`.
    #[example(".1./112", "furthest(horizontal)", "[.../1.2]")]
    fn furthest(grid: &Grid, directions: Directions) -> Grid {
        let (filled, none) = (grid.mask(), Mask::empty(grid.size()));
        grid.masked(&directions.steps().fold(none, |all, step| all | &filled.furthest(step)))
    }

    /// Keep the cells in the half of their bounding box that lies `toward`. A middle line belongs
    /// to neither half.
    #[example(".123/.456", "part(left)", "[.1../.4..]")]
    fn part(grid: &Grid, toward: Heading) -> Option<Grid> {
        Some(super::frames::half(&grid.cropped()?, toward)?.reframed(grid.frame()))
    }

    /// Take the outermost cells of the frame.
    #[example(".../.1./...", "border", "[111/1.1/111]")]
    fn border(grid: &Grid) -> Grid {
        grid.filled(&Mask::border(grid.size()), grid.commonest().unwrap_or(grid.backdrop()))
    }

    /// Keep the cells with exactly `count` neighbours of their own colour going `directions`.
    #[example("111.1", "neighboured(straight, 1)", "[1.1..]")]
    fn neighboured(grid: &Grid, directions: Directions, count: i32) -> Option<Grid> {
        let count = usize::try_from(count).ok().filter(|&count| count < 8)?;
        Some(grid.map_planes(|plane| {
            let at_least = plane.crowding(directions);
            (plane & &at_least[count]) - &at_least[count + 1]
        }))
    }

    /// Take the cells, empty or not, with at least `count` neighbours of one colour going
    /// `directions`. They take that colour.
    #[example("1.1.2", "crowded(straight, 2)", "[.1...]")]
    fn crowded(grid: &Grid, directions: Directions, count: Positive) -> Option<Grid> {
        let count = count.0 as usize;
        (count <= directions.steps().count())
            .then(|| grid.map_planes(|plane| plane.crowding(directions)[count].clone()))
    }

    /// Keep the cells that lie in a block of one colour, `width` by `height`.
    #[example("11.1/111.", "blocks(2, 2)", "[11../11..]")]
    fn blocks(grid: &Grid, width: Positive, height: Positive) -> Option<Grid> {
        let size = Size::new(width.0, height.0)?;
        Some(grid.map_planes(|plane| plane.blocks(size)))
    }

    /// Keep the cells that lie in a line of one colour, at least `length` long, going `directions`.
    #[example("111./1..1", "runs(horizontal, 3)", "[111./....]")]
    fn runs(grid: &Grid, directions: Directions, length: Positive) -> Grid {
        grid.map_planes(|plane| {
            let none = Mask::empty(plane.size());
            directions.steps().fold(none, |all, step| all | &plane.runs(step, length.0))
        })
    }

    /// Keep the largest rectangle of one colour whose sides are at least `thickness`.
    #[example("1111/11.2", "largest_block(2)", "[11../11..]")]
    fn largest_block(grid: &Grid, thickness: Positive) -> Option<Grid> {
        let blocks = grid.planes().filter_map(|(_, plane)| plane.largest_block(thickness.0));
        let largest = blocks.min_by_key(|block| -block.size.area())?;
        Some(grid.masked(&Mask::rect(grid.size(), largest)))
    }

    /// Keep the rows and columns of one colour that cross the whole grid.
    #[example("1.2/111/1.2", "lines", "[1../111/1..]")]
    fn lines(grid: &Grid) -> Grid {
        grid.map_planes(|plane| plane.whole_lines(true) | &plane.whole_lines(false))
    }

    /// Spread the colours through the cells that `walls` leaves open, by straight steps. Where two
    /// colours reach a cell, the higher digit wins.
    #[example("2.1./..1.", "keep(red) | flood(scene)", "[22../22..]")]
    fn flood(grid: &Grid, walls: Grid) -> Grid {
        let open = !walls.mask_on(grid);
        grid.map_planes(|plane| plane.flooded(&(&open | &plane), false))
    }

    /// Keep one line of cells in every `period`, going `toward`, from the first.
    #[example(".1111/.1111", "alternate(right, 2)", "[.1.1./.1.1.]")]
    fn alternate(grid: &Grid, toward: Heading, period: Positive) -> Option<Grid> {
        let (filled, step) = (grid.mask(), toward.0);
        let first = filled.points().map(|point| point.dot(step)).min()?;
        let kept = filled.points().filter(|point| (point.dot(step) - first) % period.0 == 0);
        Some(grid.masked(&Mask::from_points(grid.size(), kept)))
    }

    /// Grow the cells by `distance` steps going `directions`.
    #[example("1....", "swell(right, 2)", "[111..]")]
    fn swell(grid: &Grid, directions: Directions, distance: Positive) -> Grid {
        let open = Mask::full(grid.size());
        let swollen = |plane: Mask| {
            let waves = plane.waves(directions, &open).take(distance.0 as usize);
            waves.fold(plane, |all, wave| all | &wave)
        };
        grid.map_planes(swollen).under(grid)
    }

    /// Take the outline of the bounding box.
    #[example("1../.../..1", "outline", "[111/1.1/111]")]
    fn outline(grid: &Grid) -> Grid {
        let cells = grid.mask().boxed();
        grid.reshaped(&(&cells - &cells.eroded(Directions::STRAIGHT)))
    }

    /// Fill the smallest shape with straight and diagonal sides that holds the cells.
    #[example("1../.../1.1", "hull", "[1../11./111]")]
    fn hull(grid: &Grid) -> Option<Grid> {
        let (filled, bounds) = (grid.mask(), grid.bounds()?);
        let reach = |step: Point| (step, filled.points().map(|point| point.dot(step)).max());
        let limits: Vec<_> = Directions::DIAGONAL.steps().map(reach).collect();
        let boxed = bounds.size.points().map(|point| point + bounds.origin);
        let within =
            boxed.filter(|point| limits.iter().all(|&(step, most)| Some(point.dot(step)) <= most));
        Some(grid.reshaped(&Mask::from_points(grid.size(), within)))
    }

    /// Keep the `count` cells that lie furthest going `side`. Among equals, they go in reading order.
    #[example("1.2/345", "first(3, up)", "[1.2/3..]")]
    fn first(grid: &Grid, count: i32, side: Side) -> Option<Grid> {
        let mut cells: Vec<_> = grid.mask().points().collect();
        cells.sort_by_key(|point| -point.dot(side.0));
        cells.truncate(usize::try_from(count).ok()?);
        Some(grid.masked(&Mask::from_points(grid.size(), cells)))
    }

    /// Keep the largest patch of one colour. Cells that touch at a corner are one patch, and the
    /// first of equals wins.
    #[example("1.22.1", "main", "[..22..]")]
    fn main(grid: &Grid) -> Option<Grid> {
        Some(grid.masked(&grid.patches().min_by_key(|patch| -patch.count())?))
    }

    /// Keep the cells that have no neighbour of their own colour.
    #[example("1.221", "specks", "[1...1]")]
    fn specks(grid: &Grid) -> Grid {
        grid.map_planes(|plane| {
            Directions::ALL.steps().fold(plane.clone(), |alone, step| alone - &plane.shifted(step))
        })
    }

    /// Keep the objects that have several colours. Cells that touch at a corner are one object.
    #[example("12.11.2", "motley", "[12.....]")]
    fn motley(grid: &Grid) -> Grid {
        let filled = grid.mask();
        let seams = grid.map_planes(|plane| (&filled - &plane).grown(Directions::ALL) & &plane);
        grid.masked(&seams.mask().flooded(&filled, true))
    }
);
