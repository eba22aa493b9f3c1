//! Operations that run a program of their own on the grid, or on a view of it.

use crate::eval::Scope;
use crate::geometry::Directions;
use crate::grid::Grid;
use crate::operation::operations;
use crate::program::Program;
use crate::view::{Lens, View};

/// The most rounds of `repeat`.
const MOST_ROUNDS: usize = 256;

fn through(lens: &Lens, grid: &Grid, program: &Program, scope: Scope<'_>) -> Option<Grid> {
    lens.leave(&scope.block(program, &lens.enter(grid)?)?)
}

operations!(
    /// With the grid as the scene, do `program`.
    #[example("12.", "keep(blue) | within { paint { green where not scene } }", "[133]")]
    fn within(grid: &Grid, program: &Program, scope: Scope<'_>) -> Option<Grid> {
        scope.block(program, grid)
    }

    /// Until nothing changes, do `program`. It fails if that takes more than 256 rounds.
    #[example("1...", "repeat { grow(right) }", "[1111]")]
    fn repeat(grid: &Grid, program: &Program, scope: Scope<'_>) -> Option<Grid> {
        let mut scene = grid.clone();
        for _ in 0..MOST_ROUNDS {
            let next = scope.block(program, &scene)?;
            if std::mem::replace(&mut scene, next) == scene {
                return Some(scene);
            }
        }
        None
    }

    /// Seeing the grid as `view`, do `program`. `panels` shows each ruled panel as one cell, and
    /// `blocks` each run of equal rows or columns. `roles` numbers the colours from the commonest,
    /// with the background first.
    #[example("115../115..", "under(panels) { grow(right) }", "[11511/11511]")]
    fn under(grid: &Grid, view: View, program: &Program, scope: Scope<'_>) -> Option<Grid> {
        through(&Lens::new(view, grid)?, grid, program, scope)
    }

    /// With the grid turned so that what lies `direction` is at the bottom, do `program`. The
    /// result is turned back.
    #[example("1..", "facing(right) { shift(down, 1) }", "[.1.]")]
    fn facing(
        grid: &Grid,
        direction: Directions,
        program: &Program,
        scope: Scope<'_>,
    ) -> Option<Grid> {
        through(&Lens::facing(direction, grid)?, grid, program, scope)
    }

    /// With the grid turned each of the four ways, do `program`. The results are turned back and
    /// drawn together.
    #[example(".../.1./...", "every_way { shift(up, 1) }", "[.1./1.1/.1.]")]
    fn every_way(grid: &Grid, program: &Program, scope: Scope<'_>) -> Option<Grid> {
        Directions::STRAIGHT.steps().try_fold(grid.cleared(), |all, step| {
            let lens = Lens::facing(Directions::of(step), grid)?;
            Some(all.under(&through(&lens, grid, program, scope)?))
        })
    }
);
