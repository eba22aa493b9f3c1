//! Operations that move or copy the cells within the frame. Cells that leave it are lost.

use super::frames::Rotation;
use crate::eval::Scope;
use crate::geometry::{Directions, Point, Rect, Turn};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;
use crate::param::{Heading, Positive, Side};

/// How far `cells` can move along `step` before they would meet `walls` or leave the frame.
pub(super) fn clearance(cells: &Mask, step: Point, walls: &Mask) -> Point {
    let blocked = !(!walls).shifted(-step);
    let (mut moved, mut offset) = (cells.clone(), Point::ZERO);
    while !moved.is_empty() && !moved.meets(&blocked) {
        (moved, offset) = (moved.shifted(step), offset + step);
    }
    offset
}

/// The offset from `bounds` to the place of its own size that lies next to it along `step`.
fn stride(bounds: Rect, step: Point, gap: i32) -> Point {
    Point::new(step.x * (bounds.size.width() + gap), step.y * (bounds.size.height() + gap))
}

/// The reflection that reverses `step`.
fn reversing(step: Point) -> Turn {
    match (step.x != 0, step.y != 0) {
        (true, true) => Turn::Half,
        (true, false) => Turn::LeftRight,
        (false, _) => Turn::TopBottom,
    }
}

/// Copies of `grid` at every multiple of each offset.
fn repeated(grid: &Grid, offsets: impl Iterator<Item = Point> + Clone) -> Grid {
    let open = Mask::full(grid.size());
    let offsets = offsets.filter(|&offset| offset != Point::ZERO);
    grid.map_planes(|plane| {
        offsets.clone().fold(plane.clone(), |all, it| all | &plane.ray(it, &open))
    })
}

/// The most ways to lay one marked cell on another that docking looks at.
const MOST_MARK_PAIRS: i32 = 1000;

/// The offset that lays the marks of `piece` best on those of `base`, a grid of the same size.
pub(super) fn docking(piece: &Grid, base: &Grid, scope: Scope<'_>) -> Option<Point> {
    let shared = || piece.counts().filter(|&(colour, _)| base.palette().contains(colour));
    let (mark, _) = shared().min_by_key(|&(_, count)| count)?;
    let (ours, theirs) = (piece.plane(mark), base.plane(mark));
    let pairs = Some(ours.count() * theirs.count()).filter(|&pairs| pairs <= MOST_MARK_PAIRS)?;
    scope.spend(4 + pairs as u64 / 16)?;
    let mut offsets: Vec<_> =
        ours.points().flat_map(|from| theirs.points().map(move |to| to - from)).collect();
    offsets.sort_unstable();
    let most = offsets.chunk_by(Point::eq).map(<[_]>::len).max()?;
    let best =
        offsets.chunk_by(Point::eq).filter(|votes| votes.len() == most).map(|votes| votes[0]);
    let agreeing = |colour, by| (piece.plane(colour).shifted(by) & &base.plane(colour)).count();
    best.max_by_key(|&by| {
        let spilt = (ours.shifted(by).grown(Directions::STRAIGHT) & &theirs).count();
        (-spilt, shared().map(|it| agreeing(it.0, by)).sum::<i32>(), -by.dot(by))
    })
}

/// What `target` has on the frame of `grid`, besides that grid's own cells.
fn beside(grid: &Grid, target: &Grid) -> Grid {
    target.laid_on(grid.frame()).masked(&!grid.mask())
}

operations!(
    /// Move the cells `distance` steps going `toward`.
    #[example("12./...", "shift(down_right, 1)", "[.../.12]")]
    fn shift(grid: &Grid, toward: Heading, distance: i32) -> Grid {
        grid.shifted(toward.0 * distance)
    }

    /// Move the cells `distance` steps going `toward`, wrapping round the frame.
    #[example("123", "roll(right, 1)", "[312]")]
    fn roll(grid: &Grid, toward: Heading, distance: i32) -> Grid {
        grid.tiled_over(grid.size(), toward.0 * distance)
    }

    /// Slide the cells as one piece going `toward`, until they meet `walls` or the frame.
    #[example("11..5/1....", "keep(blue) | slide(right, scene)", "[..11./..1..]")]
    fn slide(grid: &Grid, toward: Heading, walls: Grid) -> Grid {
        let cells = grid.mask();
        grid.shifted(clearance(&cells, toward.0, &(walls.mask_on(grid) - &cells)))
    }

    /// Let each cell fall going `toward`, until it rests on `walls`, the frame or another cell.
    #[example("12./.../3..", "fall(down, scene)", "[.../1../32.]")]
    fn fall(grid: &Grid, toward: Heading, walls: Grid) -> Grid {
        let (step, mut taken) = (toward.0, walls.mask_on(grid) - &grid.mask());
        let mut cells: Vec<_> = grid.points().collect();
        cells.sort_by_key(|(point, _)| -point.dot(step));
        grid.redrawn(|canvas| {
            for (mut at, colour) in cells {
                while grid.size().contains(at + step) && !taken.contains(at + step) {
                    at = at + step;
                }
                taken.insert(at);
                canvas.set(at, colour);
            }
        })
    }

    /// Slide the cells as one piece toward `target`, until they touch it. They go straight if that
    /// meets it, and else diagonally.
    #[example("1...2", "keep(blue) | approach(scene | keep(red))", "[...1.]")]
    fn approach(grid: &Grid, target: Grid) -> Option<Grid> {
        let cells = grid.mask();
        let target = target.mask_on(grid) - &cells;
        let step = cells.heading_to(&target)?;
        let near =
            if step.x != 0 && step.y != 0 { target.grown(Directions::STRAIGHT) } else { target };
        Some(grid.shifted(clearance(&cells, step, &near)))
    }

    /// Move the cells so that their centre is that of `target`.
    #[example("1.222", "keep(blue) | centre_on(scene | keep(red))", "[...1.]")]
    fn centre_on(grid: &Grid, target: Grid) -> Option<Grid> {
        let (piece, place) = (grid.cropped()?, target.place()?);
        let corner = place.anchored(piece.size(), Point::ZERO).origin;
        Some(piece.moved_to(corner).reframed(target.frame()))
    }

    /// Move the cells so that their side or corner that lies `toward` is in line with `target`'s.
    #[example("1../..2", "keep(blue) | align(scene | keep(red), down)", "[.../1..]")]
    fn align(grid: &Grid, target: Grid, toward: Heading) -> Option<Grid> {
        let (bounds, step) = (grid.bounds()?, toward.0);
        let offset =
            target.mask_on(grid).bounds()?.anchored(bounds.size, step).origin - bounds.origin;
        Some(grid.shifted(Point::new(offset.x * step.x.abs(), offset.y * step.y.abs())))
    }

    /// Repeat the cells every `distance` steps going `directions`.
    #[example("12......", "trail(right, 3)", "[12.12.12]")]
    fn trail(grid: &Grid, directions: Directions, distance: Positive) -> Option<Grid> {
        let near = distance.0 < grid.size().longer_side();
        near.then(|| repeated(grid, directions.steps().map(|step| step * distance.0)))
    }

    /// Repeat the cells side by side going `directions`, `gap` cells apart.
    #[example("12.....", "march(right, 1)", "[12.12.1]")]
    fn march(grid: &Grid, directions: Directions, gap: i32) -> Option<Grid> {
        let bounds = grid.bounds().filter(|_| gap.abs() < grid.size().longer_side())?;
        Some(repeated(grid, directions.steps().map(|step| stride(bounds, step, gap))))
    }

    /// Take the mirror images of the cells in the sides of their bounding box, going `directions`.
    #[example("12...", "reflect(right)", "[..21.]")]
    fn reflect(grid: &Grid, directions: Directions) -> Option<Grid> {
        let bounds = grid.bounds()?;
        Some(directions.steps().fold(grid.cleared(), |all, step| {
            let turn = reversing(step);
            all.under(&grid.mapped(turn, turn.recentring(bounds) + stride(bounds, step, 0)))
        }))
    }

    /// Take the mirror image of the cells on the far side of `mirror`.
    #[example("12.5...", "drop(grey) | reflect_in(scene | keep(grey))", "[.....21]")]
    fn reflect_in(grid: &Grid, mirror: Grid) -> Option<Grid> {
        let (cells, mirror) = (grid.mask(), mirror.mask_on(grid));
        let bounds = mirror.bounds()?;
        let turn = match (bounds.size.width(), bounds.size.height()) {
            (1, 2..) => Turn::LeftRight,
            (2.., 1) => Turn::TopBottom,
            (width, height) if width == height && width == mirror.count() && width > 2 => {
                if mirror.contains(bounds.origin) { Turn::Transpose } else { Turn::Antitranspose }
            }
            _ => reversing(cells.heading_to(&mirror)?),
        };
        Some(grid.mapped(turn, turn.recentring(bounds)))
    }

    /// Sort the cells of each line by how common their colour is, the commonest going `side`.
    #[example("21.12/1.2..", "stack(left)", "[2211./21...]")]
    fn stack(grid: &Grid, side: Side) -> Grid {
        let mut counts: Vec<_> = grid.counts().collect();
        counts.sort_by_key(|&(colour, count)| std::cmp::Reverse((count, colour)));
        counts.into_iter().fold(grid.cleared(), |stacked, (colour, _)| {
            let (step, mut taken) = (side.0, stacked.mask());
            let frame = grid.size().at(Point::ZERO);
            let floor = frame.reach(step);
            for point in grid.plane(colour).points() {
                let line = (0..).map(|back| point + step * (floor - point.dot(step) - back));
                line.into_iter().find(|&at| !taken.contains(at)).inspect(|&at| taken.insert(at));
            }
            grid.filled(&taken, colour).under(&stacked)
        })
    }

    /// Let each cell fall straight toward `target`, until it rests on that or on another cell.
    /// Cells that are not in line with it stay.
    #[example("1.2.5..3", "drop(grey) | gather(rest)", "[..12.3..]")]
    fn gather(grid: &Grid, target: Grid) -> Grid {
        let walls = target.mask_on(grid) - &grid.mask();
        let (open, mut left) = (!&walls, grid.mask());
        let gathered = Directions::STRAIGHT.steps().fold(grid.cleared(), |gathered, step| {
            let in_line = walls.ray(-step, &open) & &left;
            left -= &in_line;
            gathered.under(&fall(
                &grid.masked(&in_line),
                Heading(step),
                grid.filled(&walls, grid.backdrop()),
            ))
        });
        grid.masked(&left).under(&gathered)
    }

    /// Move the cells to where they touch `other` most, without overlapping it.
    #[example("1.../..5./.5.5", "keep(blue) | nestle(rest)", "[..../..../..1.]")]
    fn nestle(grid: &Grid, other: Grid, scope: Scope<'_>) -> Option<Grid> {
        let cells = grid.mask();
        scope.spend(cells.count() as u64 + 8)?;
        Some(grid.shifted(cells.snuggest(&(other.mask_on(grid) - &cells))?))
    }

    /// Rotate the cells `rotation` about the centre of `axle`.
    #[example("112/...", "keep(blue) | pivot(anticlockwise, rest)", "[.../..1]")]
    fn pivot(grid: &Grid, rotation: Rotation, axle: Grid) -> Option<Grid> {
        let turn = rotation.turn();
        Some(grid.mapped(turn, turn.recentring(axle.mask_on(grid).bounds()?)))
    }

    /// Move the cells so that their marks lie on those of `target`. The marks are the cells of
    /// their rarest colour that it has too. The nearest of equally good places wins.
    #[example("112...2", "objects(mixed) | nth(1) | dock(scene)", "[....112]")]
    fn dock(grid: &Grid, target: Grid, scope: Scope<'_>) -> Option<Grid> {
        Some(grid.shifted(docking(grid, &beside(grid, &target), scope)?))
    }

    /// Repeat the cells again and again, by the step that takes them to `target`. That is the step
    /// of `dock`, or from centre to centre if they share no colour.
    #[example("12..2....", "objects(mixed) | nth(1) | pace(scene)", "[12.12.12.]")]
    fn pace(grid: &Grid, target: Grid, scope: Scope<'_>) -> Option<Grid> {
        let target = beside(grid, &target);
        let apart = target.bounds()?.doubled_centre() - grid.bounds()?.doubled_centre();
        Some(repeated(grid, [docking(grid, &target, scope).unwrap_or(apart.halved())].into_iter()))
    }

    /// Pour the cells into those of `vessel`, filling it from the end that lies `side`. They go in
    /// reading order, each level fills from the left or the bottom, and what is too much is lost.
    #[example("1.1/..1/...", "pour(solid, down)", "[.../.../111]")]
    fn pour(grid: &Grid, vessel: Grid, side: Side) -> Grid {
        let mut places = Vec::from_iter(vessel.mask_on(grid).points());
        places.sort_unstable_by_key(|at| (-at.dot(side.0), at.x, -at.y));
        let colours = grid.spelled_out().into_iter();
        grid.redrawn(|canvas| colours.zip(places).for_each(|(colour, at)| canvas.set(at, colour)))
    }

    /// Move the cells as far as it is from the centre of `from` to that of `to`.
    #[example("12.3.", "keep(blue) | carry(scene | keep(red), scene | keep(green))", "[..1..]")]
    fn carry(grid: &Grid, from: Grid, to: Grid) -> Option<Grid> {
        let centre = |it: Grid| Some(it.mask_on(grid).bounds()?.doubled_centre());
        Some(grid.shifted((centre(to)? - centre(from)?).halved()))
    }
);
