//! Each bit kernel agrees with a plain version that goes cell by cell.

use std::collections::BTreeSet;

use arc_dsl::{Colour, Directions, Grid, Mask, Point, Rect, Size, Turn};
use proptest::prelude::*;

use crate::arbitrary::{grid_pairs, grids};
use crate::seeded;

fn where_(size: Size, holds: impl Fn(Point) -> bool) -> Mask {
    Mask::from_points(size, size.points().filter(|&point| holds(point)))
}

/// The grid that `colour_at` describes, drawn one cell at a time.
fn plotted(frame: Rect, colour_at: impl Fn(Point) -> Option<Colour>) -> Grid {
    Grid::drawn(frame, Colour::BLACK, |canvas| {
        let cells = frame.size.points().filter_map(|at| Some((at, colour_at(at)?)));
        cells.for_each(|(at, colour)| canvas.set(at, colour));
    })
}

fn directions() -> impl Strategy<Value = Directions> {
    proptest::sample::select(Directions::NAMED.map(|named| named.1).to_vec())
}

fn offsets(reach: i32) -> impl Strategy<Value = Point> {
    (-reach..=reach, -reach..=reach).prop_map(|(x, y)| Point::new(x, y))
}

fn plain_flood(seeds: &Mask, open: &Mask, directions: Directions) -> Mask {
    let mut reached: BTreeSet<_> = seeds.points().filter(|&point| open.contains(point)).collect();
    let mut queue: Vec<_> = reached.iter().copied().collect();
    while let Some(point) = queue.pop() {
        let next = directions.steps().map(|step| point + step);
        queue.extend(next.filter(|&next| open.contains(next) && reached.insert(next)));
    }
    Mask::from_points(open.size(), reached)
}

fn is_solid(mask: &Mask, rect: Rect) -> bool {
    rect.size.points().all(|point| mask.contains(point + rect.origin))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn set_operators((one, other) in grid_pairs()) {
        let (a, b, size) = (one.mask(), other.mask(), one.size());
        prop_assert_eq!(&a & &b, where_(size, |at| a.contains(at) && b.contains(at)));
        prop_assert_eq!(&a | &b, where_(size, |at| a.contains(at) || b.contains(at)));
        prop_assert_eq!(&a ^ &b, where_(size, |at| a.contains(at) != b.contains(at)));
        prop_assert_eq!(&a - &b, where_(size, |at| a.contains(at) && !b.contains(at)));
        prop_assert_eq!(!&a, where_(size, |at| !a.contains(at)));
        prop_assert_eq!(a.is_empty(), size.points().all(|at| !a.contains(at)));
        prop_assert_eq!(a.meets(&b), a.points().any(|at| b.contains(at)));
        prop_assert_eq!(a.covers(&b), b.points().all(|at| a.contains(at)));
        prop_assert_eq!(a.count() as usize, size.points().filter(|&at| one.get(at).is_some()).count());
        prop_assert_eq!(one.agreement(&other), where_(size, |at| one.get(at).is_some() && one.get(at) == other.get(at)));
    }

    #[test]
    fn shifts_and_windows(grid in grids(), other in grids(), near in offsets(9), far in offsets(130)) {
        let mask = grid.mask();
        for offset in [near, far] {
            prop_assert_eq!(mask.shifted(offset), where_(grid.size(), |at| mask.contains(at - offset)));
            let window = other.size().at(offset);
            prop_assert_eq!(mask.window(window), where_(window.size, |at| mask.contains(at + offset)));
            let laid = grid.laid_on(window);
            prop_assert_eq!(grid.agreement_on(window, &other), where_(window.size, |at| laid.get(at).is_some() && laid.get(at) == other.get(at)));
            prop_assert_eq!(Mask::rect(grid.size(), window), where_(grid.size(), |at| window.size.contains(at - offset)));
        }
    }

    #[test]
    fn bounds(grid in grids()) {
        let mask = grid.mask();
        let span = |axis: fn(Point) -> i32| mask.points().map(axis).min().zip(mask.points().map(axis).max());
        let plain = span(|at| at.x).zip(span(|at| at.y));
        let plain = plain.and_then(|(x, y)| Rect::spanning(Point::new(x.0, y.0), Point::new(x.1, y.1)));
        prop_assert_eq!(mask.bounds(), plain);
    }

    #[test]
    fn neighbourhoods(grid in grids(), directions in directions()) {
        let (mask, size) = (grid.mask(), grid.size());
        let neighbours = |at: Point, sign: i32| directions.steps().filter(|&step| mask.contains(at + step * sign)).count();
        prop_assert_eq!(mask.grown(directions), where_(size, |at| mask.contains(at) || neighbours(at, -1) > 0));
        prop_assert_eq!(mask.eroded(directions), where_(size, |at| mask.contains(at) && neighbours(at, 1) == directions.steps().count()));
        for (least, crowded) in mask.crowding(directions).into_iter().enumerate() {
            prop_assert_eq!(crowded, where_(size, |at| neighbours(at, 1) >= least));
        }
    }

    #[test]
    fn rays((seeds, walls) in grid_pairs(), step in offsets(2)) {
        prop_assume!(step != Point::ZERO);
        let (seeds, open) = (seeds.mask(), !walls.mask());
        let reached = |at: Point| {
            let behind = (0..).map(|steps| at - step * steps);
            behind.take_while(|&cell| open.contains(cell)).any(|cell| seeds.contains(cell - step))
        };
        prop_assert_eq!(seeds.ray(step, &open), where_(open.size(), reached));
    }

    #[test]
    fn floods((seeds, open) in grid_pairs()) {
        let (seeds, open) = (seeds.mask(), open.mask());
        prop_assert_eq!(seeds.flooded(&open, false), plain_flood(&seeds, &open, Directions::STRAIGHT));
        prop_assert_eq!(seeds.flooded(&open, true), plain_flood(&seeds, &open, Directions::ALL));
        let outside = plain_flood(&Mask::border(open.size()), &!&open, Directions::STRAIGHT);
        prop_assert_eq!(open.holes(), !(outside | &open));
    }

    #[test]
    fn pieces(grid in grids()) {
        let (mut left, size) = (grid.mask(), grid.size());
        for piece in grid.mask().pieces(true).take(20) {
            let first = Mask::from_points(size, left.points().take(1));
            prop_assert_eq!(&piece, &plain_flood(&first, &left, Directions::ALL));
            left -= &piece;
        }
        prop_assert_eq!(grid.mask().pieces(false).map(|it| it.count()).sum::<i32>(), grid.area());
    }

    #[test]
    fn lines_and_borders(grid in grids()) {
        let (mask, size) = (!grid.mask(), grid.size());
        let row = |at: Point| (0..size.width()).all(|x| mask.contains(Point::new(x, at.y)));
        let column = |at: Point| (0..size.height()).all(|y| mask.contains(Point::new(at.x, y)));
        prop_assert_eq!(mask.whole_lines(true), where_(size, row));
        prop_assert_eq!(mask.whole_lines(false), where_(size, column));
        let outermost = |at: Point| Directions::STRAIGHT.steps().any(|step| !size.contains(at + step));
        prop_assert_eq!(Mask::border(size), where_(size, outermost));
    }

    #[test]
    fn drawing((one, other) in grid_pairs(), third in grids(), offset in offsets(9)) {
        let (frame, cells) = (one.frame(), other.mask());
        prop_assert_eq!(&one, &plotted(frame, |at| one.get(at)));
        prop_assert_eq!(one.under(&other), plotted(frame, |at| other.get(at).or(one.get(at))));
        prop_assert_eq!(one.masked(&cells), plotted(frame, |at| one.get(at).filter(|_| cells.contains(at))));
        prop_assert_eq!(one.solid(), plotted(frame, |at| one.get(at).or(Some(Colour::BLACK))));
        prop_assert_eq!(one.shifted(offset), plotted(frame, |at| one.get(at - offset)));
        let window = third.size().at(offset);
        prop_assert_eq!(one.reframed(window), plotted(window, |at| one.get(at + offset)));
        let overdrawn = one.redrawn(|canvas| {
            canvas.draw(&one);
            third.points().for_each(|(at, colour)| canvas.set(at + offset, colour));
        });
        prop_assert_eq!(&overdrawn, &plotted(frame, |at| third.get(at - offset).or(one.get(at))));
        prop_assert_eq!(one.under(&third.moved_to(offset).reframed(frame)), overdrawn);
    }

    #[test]
    fn resizing_and_turning(grid in grids(), other in grids(), corner in offsets(9)) {
        let (size, width, height) = (other.size(), grid.width(), grid.height());
        let centre = |at: i32, old: i32, new: i32| ((f64::from(at) + 0.5) * f64::from(old) / f64::from(new)) as i32;
        let scaled = |at: Point| Point::new(centre(at.x, width, size.width()), centre(at.y, height, size.height()));
        prop_assert_eq!(grid.scaled_to(size), grid.resampled(size, scaled));
        let tiled = |at: Point| Point::new((at.x - corner.x).rem_euclid(width), (at.y - corner.y).rem_euclid(height));
        prop_assert_eq!(grid.tiled_over(size, corner), grid.resampled(size, tiled));
        let clockwise = grid.resampled(grid.size().transposed(), |at| Point::new(at.y, height - 1 - at.x));
        prop_assert_eq!(grid.turned(Turn::Clockwise).moved_to(Point::ZERO), clockwise);
        for turn in Turn::ALL {
            let source = |at: Point| turn.inverse().apply(at - corner);
            prop_assert_eq!(grid.mapped(turn, corner), grid.resampled(grid.size(), source));
        }
    }

    #[test]
    fn blocks(grid in grids(), width in 1..5, height in 1..4) {
        let (mask, block) = (grid.mask(), Size::new(width, height).unwrap());
        let covered = |at: Point| block.points().any(|within| is_solid(&mask, block.at(at - within)));
        prop_assert_eq!(mask.blocks(block), where_(grid.size(), covered));
    }

    #[test]
    fn the_largest_block(grid in grids()) {
        let mask = grid.mask().window(Size::new(7, 6).unwrap().at(Point::ZERO));
        let rects = mask.points().flat_map(|first| mask.points().filter_map(move |last| Rect::spanning(first, last)));
        let largest = rects.filter(|&rect| is_solid(&mask, rect)).map(|rect| rect.size.area()).max();
        prop_assert_eq!(mask.largest_block(1).map(|rect| rect.size.area()), largest);
        prop_assert!(mask.largest_block(1).is_none_or(|rect| is_solid(&mask, rect)));
    }
}
