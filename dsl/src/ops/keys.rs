//! Keys: the numbers, colours, directions and shapes that can be read off a grid.
//! Sorts, filters, tables and computed arguments all draw on these.

use crate::colour::Colour;
use crate::geometry::{Directions, Point, Rect, Turn};
use crate::grid::Grid;
use crate::lattice::dividers;
use crate::mask::Mask;
use crate::operation::operations;
use crate::param::{Heading, Shape, Siblings};
use crate::value::Layers;

/// The directions that score highest.
fn best_of(directions: Directions, score: impl Fn(Point) -> i32) -> Directions {
    let best = directions.steps().map(&score).max();
    directions.steps().filter(|&step| Some(score(step)) == best).collect()
}

/// The mean of the cells, as an offset from the centre of `about` that only has a direction.
fn lean(cells: &Mask, about: &Mask) -> Option<Point> {
    let centre = about.bounds()?.doubled_centre();
    Some(cells.points().fold(Point::ZERO, |sum, point| sum + point * 2 - centre))
}

/// The side or corner of `about` toward which `cells` lie, as if its bounding box were square.
/// A mark in the middle of an even side is half a cell off centre, so a corner needs more: neither
/// part of the offset may be less than half the other.
fn side_of(about: &Mask, cells: &Mask) -> Option<Directions> {
    let (offset, size) = (lean(cells, about)?, about.bounds()?.size);
    let (x, y) = (offset.x * size.height(), offset.y * size.width());
    let clear = |along: i32, across: i32| if 2 * along.abs() < across.abs() { 0 } else { along };
    Some(Directions::of(Point::new(clear(x, y), clear(y, x))))
}

/// The place of the layer's area among the different areas of its siblings, from 1.
fn rank_by_area(grid: &Grid, siblings: &Siblings<'_>, ahead: fn(&i32, &i32) -> bool) -> i32 {
    let own = grid.area();
    let mut areas: Vec<_> =
        siblings.all.iter().map(Grid::area).filter(|it| ahead(it, &own)).collect();
    areas.sort_unstable();
    areas.dedup();
    areas.len() as i32 + 1
}

operations!(
    /// The number of cells.
    #[example("12./1..", "area", "3")]
    fn area(grid: &Grid) -> i32 {
        grid.area()
    }

    /// The width of the bounding box.
    #[example("12./...", "width", "2")]
    fn width(grid: &Grid) -> Option<i32> {
        Some(grid.bounds()?.size.width())
    }

    /// The height of the bounding box.
    #[example("12./...", "height", "1")]
    fn height(grid: &Grid) -> Option<i32> {
        Some(grid.bounds()?.size.height())
    }

    /// The longer side of the bounding box.
    #[example("12./...", "length", "2")]
    fn length(grid: &Grid) -> Option<i32> {
        Some(grid.bounds()?.size.longer_side())
    }

    /// The shorter side of the bounding box.
    #[example("12./...", "thickness", "1")]
    fn thickness(grid: &Grid) -> Option<i32> {
        Some(width(grid)?.min(height(grid)?))
    }

    /// The area of the bounding box.
    #[example("12./1..", "extent", "4")]
    fn extent(grid: &Grid) -> Option<i32> {
        Some(grid.bounds()?.size.area())
    }

    /// The number of empty cells in the bounding box. It is zero for a solid rectangle.
    #[example("12./1..", "slack", "1")]
    fn slack(grid: &Grid) -> Option<i32> {
        Some(extent(grid)? - grid.area())
    }

    /// The number of colours.
    #[example("12./1..", "colours", "2")]
    fn colours(grid: &Grid) -> i32 {
        grid.palette().len() as i32
    }

    /// The number of patches of one colour. Cells that touch at a corner are one patch.
    #[example("12.1/1...", "patches", "3")]
    fn patches(grid: &Grid) -> i32 {
        grid.patches().count() as i32
    }

    /// The number of holes.
    #[example("11111/1.1.1/11111", "hole_count", "2")]
    fn hole_count(grid: &Grid) -> i32 {
        grid.mask().holes().pieces(false).count() as i32
    }

    /// The number of symmetries. These are the turns and mirrors that leave the cells as they are,
    /// besides doing nothing.
    #[example("121/.1.", "symmetries", "1")]
    fn symmetries(grid: &Grid) -> Option<i32> {
        let pattern = grid.pattern()?;
        Some(Turn::ALL[1..].iter().filter(|&&turn| pattern.turned(turn) == pattern).count() as i32)
    }

    /// The reach of the cells going `toward`. It is a row or column of the scene, or their sum for a
    /// diagonal, and negative for up and left, so that the largest is always the furthest.
    #[example(".11.", "reach(right)", "2")]
    fn reach(grid: &Grid, toward: Heading) -> Option<i32> {
        let furthest = grid.mask().furthest(toward.0).points().next()?;
        Some((grid.frame().origin + furthest).dot(toward.0))
    }

    /// The angle of the cells about the middle of all the layers. It is in degrees, clockwise from up.
    #[example("1.2", "objects(plain) | having(angle, is, 90)", "[..2]")]
    fn angle(grid: &Grid, siblings: Siblings<'_>) -> Option<i32> {
        let centres = siblings.all.iter().filter_map(Grid::place).map(Rect::doubled_centre);
        let own = grid.place()?.doubled_centre();
        let Point { x, y } = centres.fold(Point::ZERO, |sum, centre| sum + own - centre);
        Some((f64::from(x).atan2(f64::from(-y)).to_degrees().round() as i32).rem_euclid(360))
    }

    /// The margin around the cells. It counts the cells between the bounding box and the nearest
    /// side of the frame.
    #[example("..../.1../....", "margin", "1")]
    fn margin(grid: &Grid) -> Option<i32> {
        let bounds = grid.bounds()?;
        let beyond = grid.size().last() - bounds.last();
        Some(bounds.origin.x.min(bounds.origin.y).min(beyond.x).min(beyond.y))
    }

    /// The distance from the cells to `other`. It counts straight steps.
    #[example("1..2", "keep(blue) | distance(scene)", "3")]
    fn distance(grid: &Grid, other: Grid) -> Option<i32> {
        let (cells, wanted) = (grid.mask(), other.mask_on(grid));
        let mut waves = cells.waves(Directions::STRAIGHT, &Mask::full(grid.size()));
        Some(waves.position(|wave| wave.meets(&wanted))? as i32 + 1)
    }

    /// The place among the layers. It counts from 1.
    #[example("1.1", "objects(plain) | having(index, is, 2)", "[..1]")]
    fn index(_grid: &Grid, siblings: Siblings<'_>) -> i32 {
        siblings.index as i32 + 1
    }

    /// The rank by area from the largest. It counts from 1, and equal areas share a rank.
    #[example("1.11", "objects(plain) | having(rank, is, 1)", "[..11]")]
    fn rank(grid: &Grid, siblings: Siblings<'_>) -> i32 {
        rank_by_area(grid, &siblings, i32::gt)
    }

    /// The number of layers.
    #[example("1.2", "objects(plain) | count", "2")]
    fn count(layers: &Layers) -> i32 {
        layers.items().len() as i32
    }

    /// The number plus `amount`.
    #[example("11", "area | plus(-1)", "1")]
    fn plus(number: &i32, amount: i32) -> i32 {
        number + amount
    }

    /// The number minus `amount`.
    #[example("111/.1.", "width | minus(height)", "1")]
    fn minus(number: &i32, amount: i32) -> i32 {
        number - amount
    }

    /// The number times `factor`.
    #[example("11", "area | times(3)", "6")]
    fn times(number: &i32, factor: i32) -> i32 {
        number.saturating_mul(factor).max(-i32::MAX)
    }

    /// The half of the number. It is rounded down.
    #[example("111", "area | halved", "1")]
    fn halved(number: &i32) -> i32 {
        number.div_euclid(2)
    }

    /// The remainder of the number after dividing by `divisor`.
    #[example("111", "area | modulo(2)", "1")]
    fn modulo(number: &i32, divisor: i32) -> Option<i32> {
        number.checked_rem_euclid(divisor)
    }

    /// The commonest colour. The lowest digit wins a tie.
    #[example("122", "colour", "red")]
    fn colour(grid: &Grid) -> Option<Colour> {
        grid.commonest()
    }

    /// The rarest colour. The lowest digit wins a tie.
    #[example("122", "rarest", "blue")]
    fn rarest(grid: &Grid) -> Option<Colour> {
        grid.rarest()
    }

    /// The background's colour.
    #[example("122", "background(red) | backdrop", "red")]
    fn backdrop(grid: &Grid) -> Colour {
        grid.backdrop()
    }

    /// The colour of the cells that lie furthest going `toward`.
    #[example("122", "colour_at(left)", "blue")]
    fn colour_at(grid: &Grid, toward: Heading) -> Option<Colour> {
        grid.masked(&grid.mask().furthest(toward.0)).commonest()
    }

    /// The colour whose cells best fill their own bounding box. The larger wins a tie.
    #[example("1221/1221/3113", "densest", "red")]
    fn densest(grid: &Grid) -> Option<Colour> {
        let density = |(colour, plane): (Colour, Mask)| {
            let cells = plane.count();
            Some(((cells << 14) / plane.bounds()?.size.area(), cells, colour))
        };
        grid.planes().filter_map(density).max().map(|(.., colour)| colour)
    }

    /// The colour of the lines that divide the grid into panels.
    #[example("151/.52", "divider", "grey")]
    fn divider(grid: &Grid) -> Option<Colour> {
        let (rows, columns) = dividers(grid)?;
        grid.masked(&(rows | &columns)).commonest().or(Some(grid.backdrop()))
    }

    /// The shape of the cells. Their colours do not count.
    #[example(".23/.2.", "shape", "[11/1.]")]
    fn shape(grid: &Grid) -> Option<Shape> {
        grid.silhouette().map(Shape)
    }

    /// The basic shape of the cells. Their colours, orientation and scale do not count.
    #[example("22/22/22/22", "form", "[11]")]
    fn form(grid: &Grid) -> Option<Shape> {
        Some(Shape(super::scaling::shrink(&grid.silhouette()?)?.canonical()))
    }

    /// The coloured pattern of the cells. Where they lie does not count.
    #[example(".23/.2.", "pattern", "[23/2.]")]
    fn pattern(grid: &Grid) -> Option<Shape> {
        grid.pattern().map(Shape)
    }

    /// The direction from the cells to `other`. It is straight if a straight ray meets it, and else
    /// diagonal.
    #[example("1.2", "keep(blue) | toward(scene)", "right")]
    fn toward(grid: &Grid, other: Grid) -> Option<Directions> {
        let cells = grid.mask();
        Some(Directions::of(cells.heading_to(&(other.mask_on(grid) - &cells))?))
    }

    /// The direction in which the cells point. It is away from their weight, as an arrowhead does.
    #[example("1../111/1..", "pointing", "right")]
    fn pointing(grid: &Grid) -> Option<Directions> {
        let cells = grid.mask();
        Some(Directions::of(-lean(&cells, &cells)?))
    }

    /// The direction of the rarest colour from the centre of the cells. The corners of their
    /// bounding box lie diagonally, however oblong it is.
    #[example("112", "marked", "right")]
    fn marked(grid: &Grid) -> Option<Directions> {
        side_of(&grid.mask(), &grid.plane(grid.rarest()?))
    }

    /// The direction of the cells from the centre of `other`. See `marked`.
    #[example("112", "keep(red) | bearing(scene)", "right")]
    fn bearing(grid: &Grid, other: Grid) -> Option<Directions> {
        side_of(&other.mask_on(grid), &grid.mask())
    }

    /// The axis along which most neighbouring cells have one colour.
    #[example("111/..1", "grain", "horizontal")]
    fn grain(grid: &Grid) -> Directions {
        best_of(Directions::ALL, |step| {
            let pairs = grid.planes().map(|(_, plane)| (plane.shifted(step) & &plane).count());
            // Straight neighbours win a tie with diagonal ones.
            2 * pairs.sum::<i32>() + i32::from(step.x == 0 || step.y == 0)
        })
    }

    /// The axis along which the bounding box is longer.
    #[example("11./...", "long_axis", "horizontal")]
    fn long_axis(grid: &Grid) -> Option<Directions> {
        let sides = grid.bounds()?.size.last();
        Some(best_of(Directions::STRAIGHT, |step| sides.dot(step).abs()))
    }

    /// The side of the frame that the cells are nearest. Among equals, it is the one with most cells.
    #[example("..../..1./..../..../....", "nearest_side", "up+right")]
    fn nearest_side(grid: &Grid) -> Option<Directions> {
        let (cells, frame) = (grid.mask(), grid.size().at(Point::ZERO));
        let bounds = cells.bounds()?;
        Some(best_of(Directions::STRAIGHT, |step| {
            (bounds.reach(step) - frame.reach(step)) * 256 + cells.furthest(step).count()
        }))
    }

    /// The opposite of the direction.
    #[example("112", "marked | opposite", "left")]
    fn opposite(directions: &Directions) -> Directions {
        directions.rotated(2)
    }

    /// The direction turned a quarter clockwise.
    #[example("112", "marked | quarter_turn", "down")]
    fn quarter_turn(directions: &Directions) -> Directions {
        directions.rotated(1)
    }

    /// The axes in which the cells are their own mirror image.
    #[example("121/.1.", "axes", "vertical")]
    fn axes(grid: &Grid) -> Option<Directions> {
        let pattern = grid.pattern()?;
        let mirrors = [
            (Turn::LeftRight, Point::new(0, 1)),
            (Turn::TopBottom, Point::new(1, 0)),
            (Turn::Transpose, Point::new(1, 1)),
            (Turn::Antitranspose, Point::new(1, -1)),
        ];
        let held = mirrors.into_iter().filter(|&(turn, _)| pattern.turned(turn) == pattern);
        Some(held.flat_map(|(_, step)| [step, -step]).collect())
    }

    /// The number of other layers whose bounding box holds this one's.
    #[example("121.3", "split_colours | having(depth, is, 1)", "[.2...]")]
    fn depth(grid: &Grid, siblings: Siblings<'_>) -> Option<i32> {
        let place = grid.place()?;
        Some(
            siblings.others().filter_map(Grid::place).filter(|other| other.encloses(place)).count()
                as i32,
        )
    }

    /// The side on which the shape is open. It is the side of the bounding box with most gaps.
    #[example("111/1../111", "opening", "right")]
    fn opening(grid: &Grid) -> Option<Directions> {
        let (cells, whole) = (grid.mask(), grid.mask().boxed());
        let gaps = |step: Point| (&whole - &whole.shifted(-step) - &cells).count();
        (whole != cells).then(|| best_of(Directions::STRAIGHT, gaps))
    }
);
