//! Finds how a grid is cut into columns and rows of panels.

use std::ops::Range;

use smallvec::SmallVec;

use crate::colour::Colour;
use crate::geometry::{Point, Rect, Size};
use crate::grid::Grid;
use crate::mask::Mask;

/// Stretches of columns, or of rows.
pub(crate) type Spans = SmallVec<[Range<i32>; 10]>;

/// The spans of a grid's columns and rows of panels.
pub(crate) struct Lattice {
    pub columns: Spans,
    pub rows: Spans,
}

impl Lattice {
    /// The panels between the lines of one colour that cross the whole grid.
    pub(crate) fn ruled(grid: &Grid) -> Option<Self> {
        let (rows, columns) = dividers(grid)?;
        Some(Self::between(&rows, &columns))
    }

    fn between(rows: &Mask, columns: &Mask) -> Self {
        let spans = |length, ruled: &dyn Fn(i32) -> bool| {
            let runs = runs(length, |at| ruled(at) == ruled(at - 1));
            runs.into_iter().filter(|run| !ruled(run.start)).collect()
        };
        Self {
            columns: spans(rows.size().width(), &|x| columns.contains(Point::new(x, 0))),
            rows: spans(rows.size().height(), &|y| rows.contains(Point::new(0, y))),
        }
    }

    /// The blocks made by each run of equal columns and each run of equal rows.
    pub(crate) fn of_runs(grid: &Grid) -> Self {
        let changes = |step: Point| {
            let none = Mask::empty(grid.size());
            grid.planes().fold(none, |all, (_, plane)| all | &(plane.shifted(step) ^ &plane))
        };
        let (across, down) = (changes(Point::new(1, 0)), changes(Point::new(0, 1)));
        let changed_columns = (0..grid.height()).fold(0, |all, y| all | across.row(y));
        Self {
            columns: runs(grid.width(), |x| changed_columns >> x & 1 == 0),
            rows: runs(grid.height(), |y| down.row(y) == 0),
        }
    }

    /// The bands of columns, or of rows, that have the same commonest colour; none if there is only one.
    pub(crate) fn banded(grid: &Grid) -> Option<Self> {
        let (width, height) = (grid.width(), grid.height());
        let (mut columns, mut rows) =
            (vec![[0; Colour::COUNT]; width as usize], vec![[0; Colour::COUNT]; height as usize]);
        for (at, colour) in grid.solid().points() {
            columns[at.x as usize][colour.index()] += 1;
            rows[at.y as usize][colour.index()] += 1;
        }
        let [(in_columns, columns), (in_rows, rows)] = [columns, rows].map(|lines| {
            let commonest = |line: &[i32; Colour::COUNT]| line.iter().copied().zip(0..).max();
            let (cells, colours): (Vec<i32>, Vec<u8>) = lines.iter().filter_map(commonest).unzip();
            let goes_on = |at: i32| colours[at as usize] == colours[at as usize - 1];
            (cells.iter().sum::<i32>(), runs(lines.len() as i32, goes_on))
        });
        let whole = |length| runs(length, |_| true);
        let bands = match in_columns > in_rows {
            true => Self { columns, rows: whole(height) },
            false => Self { columns: whole(width), rows },
        };
        (bands.columns.len() * bands.rows.len() > 1).then_some(bands)
    }

    /// The panel in column `at.x` and row `at.y`.
    pub(crate) fn panel(&self, at: Point) -> Option<Rect> {
        let (column, row) = (self.columns.get(at.x as usize)?, self.rows.get(at.y as usize)?);
        Rect::spanning(Point::new(column.start, row.start), Point::new(column.end - 1, row.end - 1))
    }

    /// The panels, in reading order.
    pub(crate) fn panels(&self) -> impl Iterator<Item = Rect> + '_ {
        let (columns, rows) = (self.columns.len() as i32, self.rows.len() as i32);
        (0..columns * rows).filter_map(move |at| self.panel(Point::new(at % columns, at / columns)))
    }

    /// One cell of `grid` for each panel: the one at its centre.
    pub(crate) fn sample(&self, grid: &Grid) -> Option<Grid> {
        let middles = |spans: &[Range<i32>]| -> Vec<i32> {
            spans.iter().map(|span| (span.start + span.end - 1) / 2).collect()
        };
        grid.selected(&middles(&self.columns), &middles(&self.rows))
    }

    /// A grid of `size` in which each cell of `sample` fills its panel. The rest is empty.
    pub(crate) fn enlarge(&self, sample: &Grid, size: Size) -> Grid {
        let panel = |spans: &[Range<i32>], at: i32| {
            spans.iter().position(|span| span.contains(&at)).map_or(-1, |index| index as i32)
        };
        sample.restriped(size, |x| panel(&self.columns, x), |y| panel(&self.rows, y))
    }
}

/// The whole rows and the whole columns of the colour that best divides `grid`.
///
/// Drawn lines that run both ways come first, and then lines between equal panels, unless they are
/// only the gaps in a sparse grid. After that drawn lines beat empty ones, and more panels fewer.
pub(crate) fn dividers(grid: &Grid) -> Option<(Mask, Mask)> {
    let drawn = grid.planes().map(|(_, plane)| (true, plane));
    let candidates = drawn.chain([(false, !grid.mask())]).filter_map(|(is_drawn, cells)| {
        let (rows, columns) = (cells.whole_lines(true), cells.whole_lines(false));
        if rows.is_empty() && columns.is_empty() {
            return None;
        }
        let lattice = Lattice::between(&rows, &columns);
        let panels = lattice.columns.len() * lattice.rows.len();
        let even = lattice
            .panels()
            .all(|panel| Some(panel.size) == lattice.panel(Point::ZERO).map(|it| it.size));
        let both_ways = !rows.is_empty() && !columns.is_empty();
        let is_deliberate = even && (is_drawn || 2 * grid.area() > grid.size().area());
        let merit = (is_drawn && both_ways, is_deliberate, is_drawn, both_ways, even, panels);
        (panels > 1).then_some((merit, (rows, columns)))
    });
    candidates.max_by_key(|(merit, _)| *merit).map(|(_, lines)| lines)
}

/// Cuts `0..length` into runs, where `continues(at)` joins `at` to the place before it.
fn runs(length: i32, continues: impl Fn(i32) -> bool) -> Spans {
    let mut runs = Spans::new();
    for at in 0..length {
        match runs.last_mut() {
            Some(run) if continues(at) => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
