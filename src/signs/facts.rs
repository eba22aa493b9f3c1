//! What signs are read against: one training example, taken apart.

use arc_dsl::{Directions, Grid, Mask, Point, Rect};

use crate::goal::Goal;

/// The most pieces of one grid that are told apart.
pub const MOST_PIECES: usize = 24;

/// The ways in which signs draw lines.
const STAR_DIRECTIONS: [Directions; 4] =
    [Directions::STRAIGHT, Directions::DIAGONAL, Directions::HORIZONTAL, Directions::VERTICAL];

/// `cells`, with the rays from them going `directions`.
pub fn lines(cells: &Mask, directions: Directions) -> Mask {
    cells.rays(directions, &Mask::full(cells.size())) | cells
}

/// `cells`, with those that lie between two of them in a row or a column.
pub fn between(cells: &Mask) -> Mask {
    let both_ways =
        |step: Point| lines(cells, Directions::of(step)) & &lines(cells, Directions::of(-step));
    both_ways(Point::new(1, 0)) | &both_ways(Point::new(0, 1))
}

/// Whether no two of `cells` share a side.
pub fn is_scattered(cells: &Mask) -> bool {
    [Point::new(1, 0), Point::new(0, 1)].iter().all(|&step| !cells.shifted(step).meets(cells))
}

/// What is known of one training example before any tree is looked at.
pub struct Facts {
    pub scene: Grid,
    pub target: Grid,
    pub filled: Mask,
    /// The cells that change; if the size does too, the target's place in the scene, if it has one.
    pub changed: Mask,
    pub changed_count: i32,
    pub changed_bounds: Option<Rect>,
    /// The changed cells and their neighbours.
    pub near: Mask,
    /// The lines through the first and the last changed cell, for some sets of directions.
    pub stars: Vec<(Directions, Mask)>,
    /// What the target has in the changed cells, or in all if the size changes, less the background.
    pub drawn: Grid,
    pub drawn_count: i32,
    /// The first few pieces of that, and their bounding boxes.
    pub figure_cells: Vec<Mask>,
    pub figures: Vec<Rect>,
    /// The first few pieces of the scene.
    pub pieces: Vec<Mask>,
    /// One clue of each kind, if the size stays.
    pub clues: Vec<Mask>,
}

impl Facts {
    /// The facts of training example `example`.
    pub fn new(goal: &Goal, example: usize) -> Self {
        let (scene, target) = (&goal.examples[example].scene, &goal.targets[example]);
        let shown = !target.plane(scene.backdrop());
        let (changed, drawn, clues) = match (&goal.sheet, &goal.windows) {
            (Some(sheet), _) => {
                let changed = &sheet.changed_masks[example];
                (changed.clone(), shown & changed, goal.clues_in(sheet, example).into())
            }
            (_, Some(windows)) => {
                let window = windows[example].shifted(-scene.frame().origin);
                (Mask::rect(scene.size(), window), shown, Vec::new())
            }
            _ => (Mask::empty(scene.size()), shown, Vec::new()),
        };
        let figure_cells: Vec<_> = drawn.pieces(true).take(MOST_PIECES).collect();
        let ends = changed.points().take(1).chain(changed.points().last());
        let stars = ends.flat_map(|end| {
            let end = Mask::from_points(scene.size(), [end]);
            STAR_DIRECTIONS.map(|directions| (directions, lines(&end, directions)))
        });
        Self {
            stars: stars.collect(),
            scene: scene.clone(),
            target: target.clone(),
            filled: scene.mask(),
            changed_count: changed.count(),
            changed_bounds: changed.bounds(),
            near: changed.grown(Directions::ALL),
            changed,
            drawn_count: drawn.count(),
            figures: figure_cells.iter().filter_map(Mask::bounds).collect(),
            figure_cells,
            pieces: scene.mask().pieces(true).take(MOST_PIECES).collect(),
            drawn: target.masked(&drawn),
            clues,
        }
    }
}
