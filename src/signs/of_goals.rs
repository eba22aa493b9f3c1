//! The signs that a goal shows by itself: what its scenes and their changes look like.

use arc_dsl::{Directions, Grid, Mask, Point, Size, Turn};

use super::facts::{Facts, MOST_PIECES, between, is_scattered, lines};

/// A fact about one example, with its name.
pub type GoalSign = (&'static str, fn(&Facts) -> bool);

/// The most pieces of a target that are tested for symmetry.
const MOST_MIRRORED: usize = 8;

const ACROSS: Point = Point::new(1, 0);
const DOWN: Point = Point::new(0, 1);

fn is_thin(cells: &Mask) -> bool {
    Size::new(2, 2).is_some_and(|block| cells.blocks(block).is_empty())
}

fn is_mirrored(grid: &Grid, turn: Turn) -> bool {
    grid.pattern().is_some_and(|it| it.turned(turn) == it)
}

/// Whether `grid` has the same cells again at least once, going `step`.
fn repeats(grid: &Grid, step: Point) -> bool {
    let side = grid.size().last().dot(step) + 1;
    (2..=side / 2).any(|period| {
        let offset = Point::new(step.x * period, step.y * period);
        grid.shifted(offset).agreement(grid).covers(&Mask::full(grid.size()).shifted(offset))
    })
}

/// The line, across `step`, of each of `cells`: equal for two sets with as many in every line.
fn line_counts(cells: &Mask, step: Point) -> Vec<i32> {
    let mut places: Vec<_> = cells.points().map(|point| point.dot(step)).collect();
    places.sort_unstable();
    places
}

impl Facts {
    fn every_figure(&self, holds: impl Fn(&Mask) -> bool) -> bool {
        !self.figure_cells.is_empty() && self.figure_cells.iter().all(holds)
    }

    /// Whether `holds` for the shapes of some piece and some figure with as many cells, over two.
    fn has_twins(&self, holds: fn(Option<Grid>, Option<Grid>) -> bool) -> bool {
        self.figure_cells.iter().filter(|figure| figure.count() > 2).any(|figure| {
            let mut twins = self.pieces.iter().filter(|piece| piece.count() == figure.count());
            twins.any(|piece| holds(Grid::shape_of(piece), Grid::shape_of(figure)))
        })
    }

    fn new_cells(&self) -> Mask {
        &self.changed - &self.filled
    }

    /// Whether there are new cells, and `region` holds them all.
    fn draws_within(&self, region: Mask) -> bool {
        let new = self.new_cells();
        !new.is_empty() && region.covers(&new)
    }

    fn rays(&self, directions: Directions) -> Mask {
        lines(&self.filled, directions)
    }

    /// The target without its background.
    fn shown(&self) -> Grid {
        self.target.masked(&!self.target.plane(self.scene.backdrop()))
    }

    fn keeps_size(&self) -> bool {
        self.scene.size() == self.target.size()
    }
}

/// A goal shows a sign if all its examples do. A figure is a piece of what is drawn.
pub const GOALS: &[GoalSign] = &[
    ("any goal", |_| true),
    ("a full scene", |it| it.filled.count() == it.scene.size().area()),
    ("a sparse scene", |it| 8 * it.filled.count() <= it.scene.size().area()),
    ("a scene of specks", |it| is_scattered(&it.filled)),
    ("a scene of thin lines", |it| is_thin(&it.filled)),
    ("a scene of one piece", |it| it.pieces.len() == 1),
    ("a scene of many pieces", |it| it.pieces.len() > 10),
    ("a scene of one colour", |it| it.scene.palette().len() == 1),
    ("a scene of many colours", |it| it.scene.palette().len() > 4),
    ("a scene with holes", |it| !it.filled.holes().is_empty()),
    ("a ruled scene", |it| {
        it.scene
            .planes()
            .any(|(_, cells)| [true, false].iter().any(|&rows| !cells.whole_lines(rows).is_empty()))
    }),
    ("one figure", |it| it.figures.len() == 1),
    ("many figures", |it| it.figures.len() > 6),
    ("a figure for each piece", |it| it.figures.len() == it.pieces.len()),
    ("figures of one cell", |it| it.every_figure(|cells| cells.count() == 1)),
    ("rectangular figures", |it| it.every_figure(|cells| cells.boxed() == *cells)),
    ("straight figures", |it| it.figures.iter().all(|at| at.size.area() == at.size.longer_side())),
    ("square figures", |it| it.figures.iter().all(|at| at.size.width() == at.size.height())),
    ("slanting figures", |it| is_scattered(&it.drawn.mask())),
    ("thin figures", |it| is_thin(&it.drawn.mask())),
    ("a long figure", |it| {
        it.figures.iter().any(|at| 2 * at.size.longer_side() > it.target.size().longer_side())
    }),
    ("hollow figures", |it| !it.drawn.mask().holes().is_empty()),
    ("mirrored figures", |it| {
        it.every_figure(|cells| {
            Grid::shape_of(cells).is_some_and(|own| {
                [Turn::LeftRight, Turn::TopBottom].iter().all(|&turn| is_mirrored(&own, turn))
            })
        })
    }),
    ("figures at the border", |it| {
        it.every_figure(|cells| cells.meets(&Mask::border(cells.size())))
    }),
    ("no figure at the border", |it| !it.drawn.mask().meets(&Mask::border(it.target.size()))),
    ("figures of one shape", |it| {
        it.figures.len() > 1
            && it.every_figure(|cells| Grid::shape_of(cells) == Grid::shape_of(&it.figure_cells[0]))
    }),
    ("a copied piece", |it| it.has_twins(|piece, figure| piece == figure)),
    ("a turned piece", |it| it.has_twins(|piece, figure| piece != figure)),
    ("figures of several colours", |it| {
        it.figure_cells.iter().any(|cells| it.drawn.masked(cells).palette().len() > 1)
    }),
    ("draws nothing", |it| it.drawn.is_empty()),
    ("draws one colour", |it| it.drawn.palette().len() == 1),
    ("draws new colours", |it| it.drawn.palette() - it.scene.palette() == it.drawn.palette()),
    ("draws old colours", |it| (it.drawn.palette() - it.scene.palette()).is_empty()),
    ("draws every colour", |it| (it.scene.palette() - it.drawn.palette()).is_empty()),
    ("loses a colour", |it| !(it.scene.palette() - it.target.palette()).is_empty()),
    ("draws little", |it| 20 * it.drawn_count <= it.target.size().area()),
    ("draws much", |it| 3 * it.drawn_count >= it.target.size().area()),
    ("draws more than there was", |it| it.drawn_count > it.filled.count()),
    ("draws a multiple of what there was", |it| it.drawn_count % it.filled.count().max(1) == 0),
    ("a full target", |it| !it.target.palette().contains(it.scene.backdrop())),
    ("keeps the count", |it| it.shown().area() == it.filled.count()),
    ("keeps each colour's count", |it| it.shown().counts().eq(it.scene.counts())),
    ("keeps each row's count", |it| {
        line_counts(&it.shown().mask(), DOWN) == line_counts(&it.filled, DOWN)
    }),
    ("keeps each column's count", |it| {
        line_counts(&it.shown().mask(), ACROSS) == line_counts(&it.filled, ACROSS)
    }),
    ("keeps the shape", |it| it.shown().silhouette() == it.scene.silhouette()),
    ("keeps the bounds", |it| {
        it.shown().bounds().map(|at| at.size) == it.scene.bounds().map(|at| at.size)
    }),
    ("joins pieces", |it| {
        it.shown().mask().pieces(true).take(it.pieces.len()).count() < it.pieces.len()
    }),
    ("mirrored across", |it| is_mirrored(&it.shown(), Turn::LeftRight)),
    ("mirrored down", |it| is_mirrored(&it.shown(), Turn::TopBottom)),
    ("mirrored aslant", |it| is_mirrored(&it.shown(), Turn::Transpose)),
    ("the same upside down", |it| is_mirrored(&it.shown(), Turn::Half)),
    ("mirrored pieces", |it| {
        let shown = it.shown();
        shown.mask().pieces(true).take(MOST_MIRRORED).all(|cells| {
            [Turn::LeftRight, Turn::TopBottom]
                .iter()
                .any(|&turn| is_mirrored(&shown.masked(&cells), turn))
        })
    }),
    ("rectangular patches", |it| {
        it.shown().patches().take(MOST_PIECES).all(|cells| cells.boxed() == cells)
    }),
    ("repeats across", |it| repeats(&it.target, ACROSS)),
    ("repeats down", |it| repeats(&it.target, DOWN)),
    ("only draws", |it| !it.changed.meets(&it.filled)),
    ("only alters", |it| it.filled.covers(&it.changed)),
    ("erases", |it| it.keeps_size() && it.changed_count > it.drawn_count),
    ("alters every cell", |it| it.changed.covers(&it.filled)),
    ("alters whole patches", |it| {
        it.changed.meets(&it.filled)
            && it.scene.planes().all(|(_, own)| it.changed.covers(&it.changed.flooded(&own, false)))
    }),
    ("alters whole colours", |it| {
        it.changed.meets(&it.filled)
            && it.scene.planes().all(|(_, own)| it.changed.covers(&own) || !it.changed.meets(&own))
    }),
    ("alters only insides", |it| it.filled.eroded(Directions::STRAIGHT).covers(&it.changed)),
    ("draws in holes", |it| it.draws_within(it.filled.holes())),
    ("draws in the bounds", |it| it.draws_within(it.filled.boxed())),
    ("draws out of the bounds", |it| it.draws_within(!it.filled.boxed())),
    ("draws in the pieces' bounds", |it| {
        it.draws_within(it.pieces.iter().fold(it.filled.clone(), |all, piece| all | &piece.boxed()))
    }),
    ("draws alongside", |it| it.draws_within(it.filled.grown(Directions::ALL))),
    ("draws apart", |it| it.draws_within(!it.filled.grown(Directions::ALL))),
    ("draws in line", |it| it.draws_within(it.rays(Directions::STRAIGHT))),
    ("draws along one axis", |it| {
        [Directions::HORIZONTAL, Directions::VERTICAL]
            .iter()
            .any(|&axis| it.draws_within(it.rays(axis)))
    }),
    ("draws aslant", |it| it.draws_within(it.rays(Directions::DIAGONAL))),
    ("draws between", |it| it.draws_within(between(&it.filled))),
    ("draws whole regions", |it| {
        it.draws_within(it.changed.clone())
            && it.changed.covers(&it.changed.flooded(&!&it.filled, false))
    }),
    ("every figure touches", |it| {
        it.keeps_size() && it.every_figure(|cells| cells.grown(Directions::ALL).meets(&it.filled))
    }),
    ("carries colours on", |it| {
        it.keeps_size()
            && it.drawn.planes().all(|(colour, cells)| {
                it.scene.plane(colour).grown(Directions::ALL).flooded(&cells, true).covers(&cells)
            })
    }),
    ("grows", |it| it.target.size().area() > it.scene.size().area()),
    ("keeps a side", |it| {
        it.target.width() == it.scene.width() || it.target.height() == it.scene.height()
    }),
    ("a multiple of the scene", |it| {
        it.target.width() % it.scene.width() == 0 && it.target.height() % it.scene.height() == 0
    }),
    ("a fraction of the scene", |it| {
        it.scene.width() % it.target.width() == 0 && it.scene.height() % it.target.height() == 0
    }),
    ("a square target", |it| it.target.width() == it.target.height()),
    ("a target of one line", |it| it.target.size().area() == it.target.size().longer_side()),
    ("a tiny target", |it| it.target.size().longer_side() <= 3),
    ("lies in the scene", |it| !it.keeps_size() && it.changed_count > 0),
];
