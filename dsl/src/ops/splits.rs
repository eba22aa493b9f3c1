//! The S operations, which split a grid into layers.
//! Objects keep the grid's frame; panels are cut out, and keep their positions.

use crate::geometry::{Directions, Point, Rect, Size, Turn};
use crate::grid::Grid;
use crate::lattice::Lattice;
use crate::mask::Mask;
use crate::operation::{choice, operations};
use crate::param::Positive;
use crate::value::{Layers, MAX_LAYERS};

/// The fewest cells of a zone.
const LEAST_ZONE: i32 = 6;

choice! {
    /// What holds an object together.
    Cohesion {
        Plain = "plain" => "each of one colour",
        Strict = "strict" => "each of one colour, joined at their sides",
        Loose = "loose" => "each of one colour, across small gaps",
        Mixed = "mixed" => "of any colours",
        MixedStrict = "mixed_strict" => "of any colours, joined at their sides",
        MixedLoose = "mixed_loose" => "of any colours, across small gaps",
        Nested = "nested" => "each with all that lies within it",
    }
}

impl Cohesion {
    fn pieces(self, cells: Mask) -> impl Iterator<Item = Mask> {
        let reach = match self {
            Self::Loose | Self::MixedLoose => cells
                .grown(Directions::of(Point::new(1, 0)))
                .grown(Directions::of(Point::new(0, 1))),
            _ => cells.clone(),
        };
        reach.pieces(!matches!(self, Self::Strict | Self::MixedStrict)).map(move |it| it & &cells)
    }
}

/// Those of `pieces` whose bounding box no other's encloses, as those boxes.
fn outermost(pieces: impl Iterator<Item = Mask>) -> Vec<Rect> {
    let boxes: Vec<_> = pieces.take(MAX_LAYERS).filter_map(|piece| piece.bounds()).collect();
    let enclosed = |it: &Rect| boxes.iter().any(|other| other != it && other.encloses(*it));
    let mut outermost: Vec<_> = boxes.iter().copied().filter(|it| !enclosed(it)).collect();
    outermost.sort_by_key(|it| it.origin);
    outermost.dedup();
    outermost
}

/// The layers that `pieces` cut from `grid`, in the reading order of their first cells.
fn in_reading_order(grid: &Grid, pieces: impl Iterator<Item = Grid>) -> Option<Layers> {
    let mut pieces: Vec<_> = pieces.take(MAX_LAYERS + 1).collect();
    pieces.sort_by_cached_key(|piece| piece.mask().points().next());
    Layers::split(grid, pieces)
}

fn cut_out(grid: &Grid, panels: impl Iterator<Item = Rect>) -> Option<Layers> {
    Layers::split(grid, panels.map(|panel| grid.reframed(panel.shifted(grid.frame().origin))))
}

operations!(
    /// Split by colour.
    #[example("21.2", "split_colours", "[2..2] [.1..]")]
    fn split_colours(grid: &Grid) -> Option<Layers> {
        in_reading_order(grid, grid.planes().map(|(colour, plane)| grid.filled(&plane, colour)))
    }

    /// Split into objects, `cohesion`. A plain object is cells of one colour that touch at a side or
    /// a corner. A strict one needs a side, a loose one bridges a gap of one cell, and a mixed one
    /// may have several colours. A nested one is a mixed one with all that its bounding box holds.
    #[example("12.2", "objects(mixed)", "[12..] [...2]")]
    fn objects(grid: &Grid, cohesion: Cohesion) -> Option<Layers> {
        if matches!(cohesion, Cohesion::Plain | Cohesion::Strict | Cohesion::Loose) {
            let of_colour =
                |(colour, plane)| cohesion.pieces(plane).map(move |it| grid.filled(&it, colour));
            in_reading_order(grid, grid.planes().flat_map(of_colour))
        } else if cohesion == Cohesion::Nested {
            let boxes = outermost(cohesion.pieces(grid.mask())).into_iter();
            Layers::split(grid, boxes.map(|it| grid.masked(&Mask::rect(grid.size(), it))))
        } else {
            Layers::split(grid, cohesion.pieces(grid.mask()).map(|piece| grid.masked(&piece)))
        }
    }

    /// Split the empty cells into regions, in the background's colour. Cells that share a side are
    /// one region.
    #[example(".1..", "regions", "[0...] [..00]")]
    fn regions(grid: &Grid) -> Option<Layers> {
        Layers::split(
            grid,
            (!grid.mask()).pieces(false).map(|it| grid.filled(&it, grid.backdrop())),
        )
    }

    /// Split into single cells.
    #[example("1.2", "cells", "[1..] [..2]")]
    fn cells(grid: &Grid) -> Option<Layers> {
        let single = |(at, colour)| grid.filled(&Mask::from_points(grid.size(), [at]), colour);
        in_reading_order(grid, grid.points().map(single))
    }

    /// Split into rectangles of one colour, taking the largest first.
    #[example("111/11.", "rectangles", "[11./11.] [..1/...]")]
    fn rectangles(grid: &Grid) -> Option<Layers> {
        let of_colour = |(colour, mut left): (_, Mask)| {
            std::iter::from_fn(move || {
                let largest = left.largest_block(2).or_else(|| left.largest_block(1))?;
                let block = Mask::rect(grid.size(), largest);
                left -= &block;
                Some(grid.filled(&block, colour))
            })
        };
        in_reading_order(grid, grid.planes().flat_map(of_colour))
    }

    /// Split into the lines of cells that run `axis`. Empty lines are left out. Of several
    /// directions, the first counts, clockwise from up.
    #[example("12/.3", "strips(horizontal)", "[12/..] [../.3]")]
    fn strips(grid: &Grid, axis: Directions) -> Option<Layers> {
        let (mut left, open) = (grid.mask(), Mask::full(grid.size()));
        let step = axis.steps().next()?;
        let both_ways = Directions::from_iter([step, -step]);
        let strips = std::iter::from_fn(|| {
            let first = Mask::from_points(grid.size(), [left.points().next()?]);
            let line = first.rays(both_ways, &open) | &first;
            left -= &line;
            Some(grid.masked(&line))
        });
        Layers::split(grid, strips)
    }

    /// Peel the cells into shells, from the outside in.
    #[example("111/121/111", "shells", "[111/1.1/111] [.../.2./...]")]
    fn shells(grid: &Grid) -> Option<Layers> {
        let cores =
            std::iter::successors(Some(grid.mask()), |core| Some(core.eroded(Directions::ALL)));
        let cores = cores.take_while(|core| !core.is_empty());
        Layers::split(grid, cores.map(|core| grid.masked(&(&core - &core.eroded(Directions::ALL)))))
    }

    /// Split into the panels between ruled lines. The lines are whole rows and columns of one
    /// colour, or empty ones if there are none of those.
    #[example("1.52./..5.3", "panels", "[1./..] [2./.3]")]
    fn panels(grid: &Grid) -> Option<Layers> {
        cut_out(grid, Lattice::ruled(grid)?.panels())
    }

    /// Cut into `across` by `down` equal panels. Cells left over must share out evenly as lines
    /// between them.
    #[example("12534", "cut(2, 1)", "[12] [34]")]
    fn cut(grid: &Grid, across: Positive, down: Positive) -> Option<Layers> {
        let pitch = |length: i32, parts: i32| match length % parts {
            0 => Some((length / parts, length / parts)),
            over if over == parts - 1 => Some((length / parts, length / parts + 1)),
            _ => None,
        };
        let ((width, dx), (height, dy)) =
            (pitch(grid.width(), across.0)?, pitch(grid.height(), down.0)?);
        let size = Size::new(width, height)?;
        let places = Size::new(across.0, down.0)?.points();
        cut_out(grid, places.map(|at| size.at(Point::new(at.x * dx, at.y * dy))))
    }

    /// Cut the longer side into squares.
    #[example("1234/5678", "squares", "[12/56] [34/78]")]
    fn squares(grid: &Grid) -> Option<Layers> {
        let side = grid.width().min(grid.height());
        let even = grid.width() % side == 0 && grid.height() % side == 0;
        even.then(|| cut(grid, Positive(grid.width() / side), Positive(grid.height() / side)))?
    }

    /// Make the grid's eight rotations and reflections.
    #[example("12", "orientations", "[12] [21] [12] [21] [1/2] [1/2] [2/1] [2/1]")]
    fn orientations(grid: &Grid) -> Option<Layers> {
        Layers::split(grid, Turn::ALL.map(|turn| grid.turned(turn)))
    }

    /// Cut into bands, each a run of rows or of columns that have the same commonest colour. They
    /// run the way in which more cells have that colour, and empty counts as one.
    #[example("1122/1322/1123", "bands", "[11/13/11] [22/22/23]")]
    fn bands(grid: &Grid) -> Option<Layers> {
        cut_out(&grid.solid(), Lattice::banded(grid)?.panels())
    }

    /// Cut out the large areas of one colour, each with all that lies on it. They are the bounding
    /// boxes that no other encloses, of patches that fill most of theirs. Empty counts as a colour.
    #[example("111../121../111..", "zones", "[111/121/111] [00/00/00]")]
    fn zones(grid: &Grid) -> Option<Layers> {
        let solid = grid.solid();
        let is_zone = |patch: &Mask| {
            patch.bounds().is_some_and(|Rect { size, .. }| {
                size != grid.size() && size.area() >= LEAST_ZONE && 2 * patch.count() > size.area()
            })
        };
        let patches = solid.planes().flat_map(|(_, plane)| plane.pieces(false));
        cut_out(&solid, outermost(patches.filter(is_zone)).into_iter())
    }
);
