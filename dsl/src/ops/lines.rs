//! Operations that draw lines from the cells. A line has its cell's colour, and leaves that cell out.

use crate::geometry::{Directions, Point, Size, Turn};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::{choice, operations};
use crate::param::Positive;

/// The most cells that walkers may start from.
const MOST_WALKERS: i32 = 32;

choice! {
    /// What a walker does at a wall.
    Manner {
        Bouncing = "bouncing",
        Ricocheting = "ricocheting",
        Leftward = "leftward" => "turning left",
        Rightward = "rightward" => "turning right",
        Escaping = "escaping" => "turning either way",
        DodgingLeft = "dodging_left",
        DodgingRight = "dodging_right",
    }
}

impl Manner {
    /// The step that a walker which set out along `course` takes next, having last taken `step`.
    fn next(self, course: Point, step: Point, blocked: impl Fn(Point) -> bool) -> Option<Point> {
        let (left, right) = (Turn::Anticlockwise, Turn::Clockwise);
        let first_open = |steps: &[Point]| steps.iter().copied().find(|&it| !blocked(it));
        match self {
            Self::Bouncing | Self::Ricocheting => {
                let flipped = |along: i32, part| if blocked(part) { -along } else { along };
                let x = flipped(step.x, Point::new(step.x, 0));
                first_open(&[Point::new(x, flipped(step.y, Point::new(0, step.y)))])
            }
            Self::Leftward => first_open(&[step, left.apply(step)]),
            Self::Rightward => first_open(&[step, right.apply(step)]),
            Self::Escaping => first_open(&[step, left.apply(step), right.apply(step)]),
            Self::DodgingLeft => first_open(&[course, left.apply(course)]),
            Self::DodgingRight => first_open(&[course, right.apply(course)]),
        }
    }
}

/// The cells of `open` that lie between a cell of `from` and one of `to`, going `directions`.
fn spans(from: &Mask, to: &Mask, directions: Directions, open: &Mask) -> Mask {
    let span = |step: Point| from.ray(step, open) & &to.ray(-step, open);
    directions.steps().fold(Mask::empty(open.size()), |all, step| all | &span(step))
}

operations!(
    /// Draw rays going `directions`, as far as the frame or the next cell.
    #[example(".1../2..3", "ray(right)", "[..11/.22.]")]
    fn ray(grid: &Grid, directions: Directions) -> Grid {
        let open = !grid.mask();
        grid.map_planes(|plane| plane.rays(directions, &open))
    }

    /// Draw rays going `directions`, until they meet `walls`.
    #[example("1..5./1....", "keep(blue) | beam(right, scene)", "[.11../.1111]")]
    fn beam(grid: &Grid, directions: Directions, walls: Grid) -> Grid {
        let open = !(walls.mask_on(grid) | &grid.mask());
        grid.map_planes(|plane| plane.rays(directions, &open))
    }

    /// Draw those rays going `directions` that reach `target`.
    #[example("1..5./1....", "keep(blue) | link(straight, scene | keep(grey))", "[.11../.....]")]
    fn link(grid: &Grid, directions: Directions, target: Grid) -> Grid {
        let target = target.mask_on(grid);
        let open = !(grid.mask() | &target);
        grid.map_planes(|plane| spans(&plane, &target, directions, &open))
    }

    /// Draw lines between cells of one colour, going `directions`. They cross other colours.
    #[example("1.2.1/2...3", "connect(horizontal)", "[.111./.....]")]
    fn connect(grid: &Grid, directions: Directions) -> Grid {
        grid.map_planes(|plane| spans(&plane, &plane, directions, &!&plane))
    }

    /// Draw rays from the corners and the middles of the bounding box, going `directions`.
    #[example("..../.11./.11./....", "spokes(diagonal)", "[1..1/..../..../1..1]")]
    fn spokes(grid: &Grid, directions: Directions) -> Option<Grid> {
        let (bounds, open) = (grid.bounds()?, Mask::full(grid.size()));
        let rays = directions.steps().fold(Mask::empty(grid.size()), |all, step| {
            let middles = [bounds.anchored(Size::CELL, step), bounds.anchored(Size::CELL, -step)];
            let starts = [middles[0].origin, bounds.doubled_centre() - middles[1].origin];
            all | &Mask::from_points(grid.size(), starts).ray(step, &open)
        });
        Some(grid.reshaped(&rays))
    }

    /// Draw a ray from each loose end, away from its one neighbour.
    #[example("1.../.1../..../....", "prolong", "[..../..../..1./...1]")]
    fn prolong(grid: &Grid) -> Grid {
        let (filled, open) = (grid.mask(), Mask::full(grid.size()));
        let ends = &filled - &filled.crowding(Directions::ALL)[2];
        grid.map_planes(|plane| {
            Directions::ALL.steps().fold(Mask::empty(grid.size()), |all, step| {
                all | &(filled.shifted(step) & &ends & &plane).ray(step, &open)
            })
        })
    }

    /// Take the cells whose distance, in steps going `directions`, is a multiple of `period`.
    #[example("1....", "contours(right, 2)", "[1.1.1]")]
    fn contours(grid: &Grid, directions: Directions, period: Positive) -> Grid {
        let (open, period) = (Mask::full(grid.size()), period.0 as usize);
        grid.map_planes(|plane| {
            let waves = plane.waves(directions, &open).skip(period - 1).step_by(period);
            waves.fold(plane, |all, wave| all | &wave)
        })
    }

    /// Walk from each cell going `directions`, `manner` at `walls`. Bouncing reflects off the walls,
    /// and ricocheting off the frame too, until a corner. Leftward, rightward and escaping turn for
    /// good; dodging steps aside and then goes on as before.
    #[example("1.5/...", "keep(blue) | travel(right, rightward, scene | keep(grey))", "[.1./.1.]")]
    fn travel(grid: &Grid, directions: Directions, manner: Manner, walls: Grid) -> Option<Grid> {
        let (size, walls) = (grid.size(), walls.mask_on(grid) - &grid.mask());
        let walk = |trail: &mut Mask, mut at: Point, course: Point| {
            let mut step = course;
            for _ in 0..4 * size.longer_side() {
                // Only the long sides of the frame reflect, so that a walker leaves at the far end.
                let on_long_side = |to: Point| match size.width() < size.height() {
                    true => !size.contains(Point::new(to.x, 0)),
                    false => !size.contains(Point::new(0, to.y)),
                };
                let framed = |to| manner == Manner::Ricocheting && on_long_side(to);
                let blocked = |it| walls.contains(at + it) || framed(at + it);
                match manner.next(course, step, blocked) {
                    Some(next) if size.contains(at + next) => (at, step) = (at + next, next),
                    _ => break,
                }
                trail.insert(at);
            }
        };
        (grid.area() <= MOST_WALKERS).then(|| {
            grid.map_planes(|plane| {
                let mut trail = plane.clone();
                for start in plane.points() {
                    directions.steps().for_each(|course| walk(&mut trail, start, course));
                }
                trail - &plane
            })
        })
    }

    /// Draw every shortest way to `target` that avoids `walls`, by steps going `directions`.
    #[example("152/...", "keep(blue) | path(scene | keep(red), scene, straight)", "[.../111]")]
    fn path(grid: &Grid, target: Grid, walls: Grid, directions: Directions) -> Option<Grid> {
        let target = target.mask_on(grid) - &grid.mask();
        let open = !walls.mask_on(grid) | &target;
        let mut waves = Vec::new();
        let mut ends = grid.mask().waves(directions, &open).find_map(|wave| {
            let arrived = &wave & &target;
            waves.push(wave);
            (!arrived.is_empty()).then_some(arrived)
        })?;
        let mut way = Mask::empty(grid.size());
        for wave in waves.iter().rev().skip(1) {
            ends = ends.grown(directions.rotated(2)) & wave;
            way |= &ends;
        }
        Some(grid.reshaped(&way))
    }

    /// Draw a line with one bend to `target`, setting out `axis`. It joins the centres of the
    /// two bounding boxes; a diagonal axis goes diagonally first and then straight.
    #[example("1../..2", "keep(blue) | elbow(scene | keep(red), horizontal)", "[.11/...]")]
    fn elbow(grid: &Grid, target: Grid, axis: Directions) -> Option<Grid> {
        let target = target.mask_on(grid);
        let (mut at, end) =
            (grid.bounds()?.doubled_centre().halved(), target.bounds()?.doubled_centre().halved());
        let mut line = Mask::empty(grid.size());
        while at != end {
            let first = |step: &Point| step.dot((end - at).signum()) == step.dot(*step);
            at = at + axis.steps().find(first).unwrap_or((end - at).signum());
            line.insert(at);
        }
        Some(grid.reshaped(&(line - &target - &grid.mask())))
    }

    /// Take the first cells of `target` that rays going `directions` meet, in the rays' colours.
    #[example("1.55/..55", "keep(blue) | hit(right, rest)", "[..1./....]")]
    fn hit(grid: &Grid, directions: Directions, target: Grid) -> Grid {
        let target = target.mask_on(grid) - &grid.mask();
        let open = !(grid.mask() | &target);
        grid.map_planes(|plane| plane.impacts(directions, &open) & &target)
    }

    /// Spread from the cells going `directions` until `walls`, a colour of `legend` for each step.
    /// The colours come in reading order, a run of one as one, and start again when they run out.
    #[example("12.5....", "keep(grey) | ripple(right, scene | drop(grey), scene)", "[....1212]")]
    fn ripple(grid: &Grid, directions: Directions, legend: Grid, walls: Grid) -> Grid {
        let waves = grid.mask().waves(directions, &!walls.mask_on(grid));
        let colours = legend.sequence().into_iter().cycle();
        grid.redrawn(|canvas| {
            colours.zip(waves).for_each(|(colour, wave)| canvas.fill(colour, &wave))
        })
    }

    /// Spread from the cells going `directions`, in wedges that widen by a cell on each side with
    /// each step. Along a diagonal, a wedge is a quarter of the plane.
    #[example("..1../...../.....", "fan(down)", "[...../.111./11111]")]
    fn fan(grid: &Grid, directions: Directions) -> Grid {
        let open = Mask::full(grid.size());
        grid.map_planes(|plane| {
            let wedges = directions.steps().fold(Mask::empty(grid.size()), |all, step| {
                let edges = [Turn::Clockwise, Turn::Anticlockwise].map(|it| step + it.apply(step));
                let starts = plane.shifted(step) | &plane;
                let swept =
                    edges.iter().fold(starts, |it, edge| it.ray(edge.signum(), &open) | &it);
                all | &swept.ray(step, &open) | &swept
            });
            wedges - &plane
        })
    }
);
