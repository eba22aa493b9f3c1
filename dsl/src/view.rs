//! Views: rewrites of a grid that can be undone, under which a task may be simpler.

use std::cmp::Reverse;

use crate::colour::Colour;
use crate::geometry::{Directions, Point, Size, Turn};
use crate::grid::Grid;
use crate::lattice::Lattice;
use crate::mask::Mask;
use crate::operation::choice;

choice! {
    /// The views that need nothing but the grid.
    View {
        Panels = "panels" => "one cell for each panel",
        Blocks = "blocks" => "one cell for each block",
        Roles = "roles" => "colours ranked by how common they are",
    }
}

/// One grid's view: the way in for grids like it, and the way back.
pub struct Lens {
    source: Grid,
    rewrite: Rewrite,
}

enum Rewrite {
    Turned(Turn),
    Collapsed(Lattice),
    /// The colours, in the order of the digits that stand for them.
    Recoloured(Vec<Colour>),
}

impl Lens {
    /// The lens that `view` gives for `grid`.
    pub fn new(view: View, grid: &Grid) -> Option<Self> {
        let rewrite = match view {
            View::Panels => Rewrite::Collapsed(Lattice::ruled(grid)?),
            View::Blocks => Rewrite::Collapsed(Lattice::of_runs(grid)),
            View::Roles => {
                let mut colours: Vec<_> = Colour::all().collect();
                colours.sort_by_cached_key(|&colour| {
                    let cells = grid.plane(colour);
                    (colour != grid.backdrop(), Reverse(cells.count()), cells.points().next())
                });
                Rewrite::Recoloured(colours)
            }
        };
        Some(Self { source: grid.clone(), rewrite })
    }

    /// The lens that turns `grid` so that the first of `directions` points down, or down and right.
    pub fn facing(directions: Directions, grid: &Grid) -> Option<Self> {
        let rewrite = Rewrite::Turned(Self::turn_to_face(directions)?);
        Some(Self { source: grid.clone(), rewrite })
    }

    /// The turn that [`Self::facing`] makes for `directions`.
    pub fn turn_to_face(directions: Directions) -> Option<Turn> {
        let step = directions.steps().next()?;
        let rotations = [Turn::None, Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
        // An axis has no front, so a transposition lines it up without swapping its ends.
        match directions {
            Directions::VERTICAL => Some(Turn::None),
            Directions::HORIZONTAL => Some(Turn::Transpose),
            _ => {
                rotations.into_iter().find(|it| matches!(it.apply(step), Point { x: 0 | 1, y: 1 }))
            }
        }
    }

    /// `grid` as the view shows it.
    pub fn enter(&self, grid: &Grid) -> Option<Grid> {
        match &self.rewrite {
            Rewrite::Turned(turn) => Some(grid.turned(*turn).moved_to(Point::ZERO)),
            Rewrite::Collapsed(lattice) => lattice.sample(grid),
            Rewrite::Recoloured(colours) => {
                let role = |colour| Colour::all().find(|role| colours[role.index()] == colour);
                Some(grid.map_colours(role).with_backdrop(role(grid.backdrop())?))
            }
        }
    }

    /// What `seen`, a grid in the view, stands for outside it.
    pub fn leave(&self, seen: &Grid) -> Option<Grid> {
        match &self.rewrite {
            Rewrite::Turned(turn) => {
                Some(seen.turned(turn.inverse()).moved_to(self.source.frame().origin))
            }
            Rewrite::Collapsed(lattice) => {
                let panels = Size::new(lattice.columns.len() as i32, lattice.rows.len() as i32);
                (panels == Some(seen.size())).then(|| self.expand(lattice, seen))
            }
            Rewrite::Recoloured(colours) => {
                let backdrop = colours[seen.backdrop().index()];
                Some(seen.map_colours(|role| Some(colours[role.index()])).with_backdrop(backdrop))
            }
        }
    }

    fn expand(&self, lattice: &Lattice, seen: &Grid) -> Grid {
        let enlarged = |grid: &Grid| lattice.enlarge(grid, self.source.size());
        let panels = enlarged(&seen.filled(&Mask::full(seen.size()), Colour::BLACK));
        self.source.masked(&!panels.mask()).under(&enlarged(seen))
    }
}
