//! Finds the symmetries of a partly known picture, and fills in the rest from them.

use std::cell::Cell;
use std::cmp::Reverse;

use crate::colour::Colour;
use crate::geometry::{Point, Size, Turn};
use crate::grid::{Cells, Grid};

/// The most symmetries of one kind that are worth keeping.
const MOST_SYMMETRIES: usize = 8;

/// A symmetry is trusted if its support is at least the best one's, divided by this.
const WEAKEST_SHARE: usize = 4;

/// How far off centre a rotation is looked for.
const MOST_OFF_CENTRE: i32 = 12;

/// The longest shift that is looked for.
const LONGEST_SHIFT: i32 = 24;

/// A turn about zero followed by a shift.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    turn: Turn,
    offset: Point,
}

impl Motion {
    /// Where `point` goes, and what comes to it.
    fn partners(self, point: Point) -> [Point; 2] {
        [self.turn.apply(point) + self.offset, self.turn.inverse().apply(point - self.offset)]
    }
}

/// A picture whose empty cells are unknown.
pub(crate) struct Partial<'a> {
    known: &'a Grid,
    cells: Cells,
    /// The cells that are not of the commonest colour. Only these can show a symmetry or break it.
    marks: Vec<(Point, Colour)>,
    /// The mark that refuted the last motion, and so is likely to refute the next.
    critic: Cell<usize>,
}

impl<'a> Partial<'a> {
    pub(crate) fn new(known: &'a Grid, plain: Option<Colour>) -> Self {
        let marks = known.points().filter(|&(_, colour)| Some(colour) != plain).collect();
        Self { known, cells: known.cells(), marks, critic: Cell::new(0) }
    }

    /// How many marks `motion` brings onto their own colour; none if it contradicts one.
    fn support(&self, motion: Motion) -> Option<usize> {
        let (mut support, mut at) = (0, self.critic.get());
        for _ in 0..self.marks.len() {
            let (point, colour) = self.marks[at];
            for partner in motion.partners(point) {
                let found = self.cells.get(partner);
                if found.is_some_and(|found| found != colour) {
                    self.critic.set(at);
                    return None;
                }
                support += usize::from(found.is_some() && partner != point);
            }
            at = if at + 1 == self.marks.len() { 0 } else { at + 1 };
        }
        (support > 0).then_some(support)
    }

    fn supported(&self, motions: impl Iterator<Item = Motion>) -> Vec<(usize, Motion)> {
        let held = motions.filter_map(|motion| Some((self.support(motion)?, motion)));
        held.take(MOST_SYMMETRIES).collect()
    }

    /// The shortest shifts that the known cells agree with.
    pub(crate) fn shifts(&self) -> Vec<(usize, Motion)> {
        let reach = self.known.size().longer_side().min(LONGEST_SHIFT);
        let forward = offsets(reach).filter(|&offset| offset > Point::ZERO);
        self.supported(forward.map(|offset| Motion { turn: Turn::None, offset }))
    }

    /// The reflections and rotations nearest the centre that the known cells agree with.
    pub(crate) fn turns(&self) -> Vec<(usize, Motion)> {
        let size = self.known.size();
        let reach = size.longer_side();
        let of_turn = |turn: Turn| {
            let central = turn.recentring(size.at(Point::ZERO));
            let motion = move |shift| Motion { turn, offset: central + shift };
            match mirror_normal(turn) {
                Some(normal) => {
                    // A reflection's offset lies along the mirror's normal; any other would glide.
                    let middle = central.dot(normal) / normal.dot(normal);
                    let distances = (0..reach).flat_map(|away| [middle + away, middle - away - 1]);
                    self.supported(distances.map(|at| Motion { turn, offset: normal * at }))
                }
                None => self.supported(offsets(reach.min(MOST_OFF_CENTRE)).map(motion)),
            }
        };
        let turns =
            Turn::ALL.into_iter().filter(|turn| !matches!(turn, Turn::None | Turn::Anticlockwise));
        turns.flat_map(of_turn).collect()
    }

    /// The picture with unknown cells copied from their partners, the best supported first.
    pub(crate) fn completed(mut self, mut symmetries: Vec<(usize, Motion)>) -> Option<Grid> {
        symmetries.sort_by_key(|&(support, _)| Reverse(support));
        let best = symmetries.first()?.0;
        symmetries.retain(|&(support, _)| support * WEAKEST_SHARE >= best);
        let mut unknown: Vec<_> = (!self.known.mask()).points().collect();
        let mut next = 0;
        while let Some(&(_, motion)) = symmetries.get(next).filter(|_| !unknown.is_empty()) {
            let before = unknown.len();
            unknown.retain(|&point| {
                let found = motion.partners(point).into_iter().find_map(|it| self.cells.get(it));
                found.inspect(|&colour| self.cells.set(point, colour)).is_none()
            });
            // Sweeping back and forth carries a colour across the picture in either direction.
            unknown.reverse();
            next = if unknown.len() < before { 0 } else { next + 1 };
        }
        Some(Grid::from_fn(self.known.frame(), self.known.backdrop(), |at| self.cells.get(at)))
    }
}

fn mirror_normal(turn: Turn) -> Option<Point> {
    match turn {
        Turn::LeftRight => Some(Point::new(1, 0)),
        Turn::TopBottom => Some(Point::new(0, 1)),
        Turn::Transpose => Some(Point::new(1, -1)),
        Turn::Antitranspose => Some(Point::new(1, 1)),
        _ => None,
    }
}

/// Every offset of fewer than `reach` straight steps, shortest first.
fn offsets(reach: i32) -> impl Iterator<Item = Point> {
    let ring = |length: i32| {
        let quarter = (0..length).map(move |x| Point::new(x, length - x));
        quarter.flat_map(|at| [at, Turn::Clockwise.apply(at), -at, Turn::Anticlockwise.apply(at)])
    };
    std::iter::once(Point::ZERO).chain((1..reach).flat_map(ring))
}

/// The shift along `step` after which `grid` best agrees with itself, with the share that agrees.
pub(crate) fn period(grid: &Grid, step: Point, longest: i32) -> Option<(i32, f32)> {
    let solid = grid.solid();
    let share = |length: i32| {
        let offset = step * length;
        let overlap = Size::new(grid.width() - offset.x, grid.height() - offset.y)?;
        let same = solid.planes().map(|(_, plane)| (plane.shifted(offset) & &plane).count());
        Some((length, same.sum::<i32>() as f32 / overlap.area() as f32))
    };
    // A multiple of the period agrees about as well, so a longer shift must be clearly better.
    const CLEARLY_BETTER: f32 = 0.02;
    (1..=longest).filter_map(share).reduce(|best, other| {
        let exact = other.1 == 1.0 && best.1 < 1.0;
        if exact || other.1 > best.1 + CLEARLY_BETTER { other } else { best }
    })
}
