//! Operations that complete or repair a symmetric or repeating picture.

use crate::colour::Colour;
use crate::geometry::{Point, Rect, Size, Turn};
use crate::grid::Grid;
use crate::operation::{choice, operations};
use crate::symmetry::{Partial, period};

/// The share of cells that must agree for a picture to count as repeating.
const LEAST_AGREEMENT: f32 = 0.6;

/// How far from the centre of the cells, in half cells, their centre of symmetry is looked for.
const MOST_OFF_CENTRE: i32 = 8;

/// The most rings that are told apart.
const MOST_RINGS: usize = 32;

choice! {
    /// What makes a picture regular.
    Regularity { Symmetry = "symmetry", Repetition = "repetition" }
}

choice! {
    /// A group of symmetries.
    Group {
        LeftRight = "left_right" => "left to right",
        TopBottom = "top_bottom" => "top to bottom",
        BothWays = "both_ways" => "both ways",
        Halfway = "halfway" => "under half turns",
        Quarters = "quarters" => "under quarter turns",
        Diagonals = "diagonals" => "in both diagonals",
        Fully = "fully" => "in every way",
    }
}

impl Group {
    fn turns(self) -> &'static [Turn] {
        match self {
            Self::LeftRight => &[Turn::LeftRight],
            Self::TopBottom => &[Turn::TopBottom],
            Self::BothWays => &[Turn::LeftRight, Turn::TopBottom, Turn::Half],
            Self::Halfway => &[Turn::Half],
            Self::Quarters => &[Turn::Half, Turn::Clockwise, Turn::Anticlockwise],
            Self::Diagonals => &[Turn::Transpose, Turn::Antitranspose, Turn::Half],
            Self::Fully => &Turn::ALL[1..],
        }
    }

    /// `grid` over its images about the centre of `about`.
    fn complete(self, grid: &Grid, about: Rect) -> Grid {
        let images = self.turns().iter().map(|&turn| grid.mapped(turn, turn.recentring(about)));
        images.fold(grid.clone(), |whole, image| image.under(&whole))
    }
}

/// The shift that lays the cells' image under `turn` best on the cells themselves.
fn off_centre(grid: &Grid, turn: Turn) -> Option<Point> {
    let bounds = grid.bounds()?;
    let image = grid.mapped(turn, turn.recentring(bounds));
    let planes: Vec<_> = grid.planes().zip(image.planes()).collect();
    let reach = |side: i32, moves: bool| if moves { side.min(MOST_OFF_CENTRE) } else { 0 };
    let across = reach(bounds.size.width() - 1, turn != Turn::TopBottom);
    let down = reach(bounds.size.height() - 1, turn != Turn::LeftRight);
    let shifts = (-down..=down).flat_map(|y| (-across..=across).map(move |x| Point::new(x, y)));
    shifts.max_by_key(|&shift| {
        let same = planes.iter().map(|((_, own), (_, it))| (it.shifted(shift) & own).count());
        (same.sum::<i32>(), -shift.dot(shift))
    })
}

operations!(
    /// Restore what `hidden` covers, from the picture's `regularity`. The axes, centres and periods
    /// are those that every other cell agrees with.
    #[example("121/343/129", "mend(maroon, symmetry)", "[121/343/121]")]
    fn mend(grid: &Grid, hidden: Colour, regularity: Regularity) -> Option<Grid> {
        let known = super::colours::drop(&grid.solid(), hidden);
        if known.area() == grid.size().area() {
            return Some(grid.clone());
        }
        let partial = Partial::new(&known, known.commonest());
        let symmetries = match regularity {
            Regularity::Symmetry => partial.turns(),
            Regularity::Repetition => partial.shifts(),
        };
        Some(super::colours::drop(&partial.completed(symmetries)?, grid.backdrop()))
    }

    /// Continue the pattern in the cells' bounding box over the whole frame.
    #[example("1.21....", "extend", "[1.21.21.]")]
    fn extend(grid: &Grid) -> Option<Grid> {
        let known = grid.solid().masked(&grid.mask().boxed());
        let partial = Partial::new(&known, Some(grid.backdrop()));
        let shifts = partial.shifts();
        Some(super::colours::drop(&partial.completed(shifts)?, grid.backdrop()))
    }

    /// Make the bounding box repeat exactly, by a vote among the cells that should be alike.
    #[example("121212131212", "regular", "[121212121212]")]
    fn regular(grid: &Grid) -> Option<Grid> {
        let piece = grid.cropped()?.solid();
        let side = |step, length: i32| match period(&piece, step, length / 2) {
            Some((period, agreement)) if agreement >= LEAST_AGREEMENT => period,
            _ => length,
        };
        let (width, height) = (piece.width(), piece.height());
        let tile = Size::new(side(Point::new(1, 0), width), side(Point::new(0, 1), height))?;
        let cells = piece.cells();
        let voted = Grid::from_fn(tile.at(piece.frame().origin), grid.backdrop(), |at| {
            let rows = (at.y..height).step_by(tile.height() as usize);
            let columns = (at.x..width).step_by(tile.width() as usize);
            let alike = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
            let colour = Colour::majority(alike.filter_map(|point| cells.get(point)));
            colour.or(cells.get(at)).filter(|&colour| colour != grid.backdrop())
        });
        Some(voted.tiled_over(piece.size(), Point::ZERO).reframed(grid.frame()))
    }

    /// Make the cells symmetric `group`, about the centre of `about`.
    #[example("12./3..", "symmetrise(left_right, solid)", "[121/3.3]")]
    fn symmetrise(grid: &Grid, group: Group, about: Grid) -> Option<Grid> {
        Some(group.complete(grid, about.mask_on(grid).bounds()?))
    }

    /// Make the cells symmetric `group`, about the centre that adds fewest of them.
    #[example(".212./3212.", "balance(left_right)", "[.212./32123]")]
    fn balance(grid: &Grid, group: Group) -> Option<Grid> {
        let bounds = grid.bounds()?;
        let shift = match group {
            Group::BothWays | Group::Fully => {
                off_centre(grid, Turn::LeftRight)? + off_centre(grid, Turn::TopBottom)?
            }
            _ => off_centre(grid, group.turns()[0])?,
        };
        // Moving one corner by `shift` moves the centre by half as much, and so the image by `shift`.
        let (first, last) = (bounds.origin, bounds.last());
        let about = Rect::spanning(
            first + Point::new(shift.x.max(0), shift.y.max(0)),
            last + Point::new(shift.x.min(0), shift.y.min(0)),
        )?;
        Some(group.complete(grid, about))
    }

    /// Continue the square rings that the cells lie on, outward and inward. Their centre is the one
    /// that needs the fewest rings, and they repeat after the last.
    #[example("12.../22.../.....", "rings", "[12121/22121/11121]")]
    fn rings(grid: &Grid) -> Option<Grid> {
        let cells: Vec<_> = grid.points().collect();
        let last = grid.size().last() * 2;
        let radius = |doubled: Point, at: Point| {
            let Point { x, y } = at * 2 - doubled;
            x.abs().max(y.abs()) as usize / 2
        };
        let ringed = |centre: Point, most: u32| {
            let (mut colours, mut count) = ([None; MOST_RINGS], 0);
            for &(at, colour) in &cells {
                let ring = colours.get_mut(radius(centre, at))?;
                count += u32::from(ring.is_none());
                (*ring.get_or_insert(colour) == colour && count <= most).then_some(())?;
            }
            Some((count, centre, colours))
        };
        let centres =
            (0..=last.y).flat_map(|y| (y % 2..=last.x).step_by(2).map(move |x| Point::new(x, y)));
        let fewer = |best: Option<(u32, _, _)>, it| {
            ringed(it, best.map_or(8, |best| best.0.saturating_sub(1))).or(best)
        };
        let (_, centre, colours) = centres.fold(None, fewer).filter(|best| best.0 > 1)?;

        let used: Vec<_> = (0..MOST_RINGS).filter(|&ring| colours[ring].is_some()).collect();
        let (first, pitch) = (used[0], used[1] - used[0]);
        let period = used[used.len() - 1] - first + pitch;
        let colour_at = |at| {
            colours.get(first + (radius(centre, at) + period * first - first) % period).copied()?
        };
        Some(Grid::from_fn(grid.frame(), grid.backdrop(), colour_at))
    }
);
