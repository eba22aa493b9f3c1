//! Operations that see through damage: to the simple figures that cells are left over from, and to
//! the order in which those were drawn.

use crate::colour::Colour;
use crate::geometry::{Directions, Point, Rect};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;
use crate::value::Layers;

/// The simplest figure that holds `cells`: a diagonal line, the outline of a box, or a solid box.
fn figure(cells: &Mask) -> Mask {
    let (solid, open) = (cells.boxed(), Mask::full(cells.size()));
    let first = Mask::from_points(cells.size(), cells.points().next());
    let diagonals = [Point::new(1, 1), Point::new(-1, 1)]
        .map(|step| (first.ray(step, &open) | &first) & &solid);
    let outline = &solid - &solid.eroded(Directions::STRAIGHT);
    let thin = diagonals.into_iter().chain([outline]).find(|figure| figure.covers(cells));
    thin.unwrap_or(solid)
}

/// The cells of one colour, and those of its figure that it does not show.
struct Stratum {
    colour: Colour,
    shown: Mask,
    hidden: Mask,
}

impl Stratum {
    fn lies_over(&self, other: &Self) -> bool {
        (&self.shown & &other.hidden).count() > (&other.shown & &self.hidden).count()
    }
}

operations!(
    /// Split by colour, in the order in which the colours seem to have been drawn. A colour lies
    /// over another if it hides more of that one's figure than the other way round. A figure is
    /// the simplest that holds the cells: a diagonal line, the outline of a box, or a solid box.
    #[example("212/.1.", "strata", "[2.2/...] [.1./.1.]")]
    fn strata(grid: &Grid) -> Option<Layers> {
        let stratum = |(colour, shown)| Stratum { colour, hidden: figure(&shown) - &shown, shown };
        let mut left: Vec<_> = grid.planes().map(stratum).collect();
        let lowest_first = std::iter::from_fn(|| {
            let height = |it: &Stratum| {
                (left.iter().filter(|other| it.lies_over(other)).count(), -it.hidden.count())
            };
            let lowest = left.remove((0..left.len()).min_by_key(|&at| height(&left[at]))?);
            Some(grid.filled(&lowest.shown, lowest.colour))
        });
        Layers::split(grid, lowest_first)
    }

    /// Fill the lines of the bounding box, going `directions`, that one colour has most of. Only
    /// rows and columns count.
    #[example("1121/.2..", "prevail(horizontal)", "[1111/....]")]
    fn prevail(grid: &Grid, directions: Directions) -> Option<Grid> {
        let bounds = grid.bounds()?;
        let runs = |step: Point| directions.steps().any(|it| it == step || it == -step);
        let (first, last) = (bounds.origin, bounds.last());
        let rows = (first.y..=last.y).filter(|_| runs(Point::new(1, 0)));
        let columns = (first.x..=last.x).filter(|_| runs(Point::new(0, 1)));
        let ends = (rows.map(|y| (Point::new(first.x, y), Point::new(last.x, y))))
            .chain(columns.map(|x| (Point::new(x, first.y), Point::new(x, last.y))));
        let lines: Vec<_> = (ends.filter_map(|(from, to)| Rect::spanning(from, to)))
            .map(|line| (line.size.area(), Mask::rect(grid.size(), line)))
            .collect();
        Some(grid.map_planes(|plane| {
            let held = lines.iter().filter(|(length, line)| 2 * (line & &plane).count() > *length);
            held.fold(Mask::empty(grid.size()), |all, (_, line)| all | line)
        }))
    }
);
