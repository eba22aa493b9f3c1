//! What signs are read against: one training example, taken apart.

use arc_dsl::{Directions, Grid, Mask, Rect};

use crate::goal::Goal;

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
    /// What the target has in the changed cells, or in all if the size changes, less the background.
    pub drawn: Grid,
    pub drawn_count: i32,
    /// The bounding boxes of the first few pieces of that.
    pub figures: Vec<Rect>,
    pub figure_cells: Vec<Mask>,
    pub pieces: Vec<Mask>,
    pub clues: Vec<Mask>,
}

/// The most pieces of one target that are told apart.
const MOST_FIGURES: usize = 24;

impl Facts {
    /// The facts of training example `example`.
    pub fn new(goal: &Goal, example: usize) -> Self {
        let (scene, target) = (&goal.examples[example].scene, &goal.targets[example]);
        let shown = !target.plane(scene.backdrop());
        let (changed, drawn, clues) = match (&goal.sheet, &goal.windows) {
            (Some(sheet), _) => {
                let changed = &sheet.changed_masks[example];
                (changed.clone(), shown & changed, sheet.clues[example].to_vec())
            }
            (_, Some(windows)) => {
                let window = windows[example].shifted(-scene.frame().origin);
                (Mask::rect(scene.size(), window), shown, Vec::new())
            }
            _ => (Mask::empty(scene.size()), shown, Vec::new()),
        };
        Self {
            scene: scene.clone(),
            target: target.clone(),
            filled: scene.mask(),
            changed_count: changed.count(),
            changed_bounds: changed.bounds(),
            near: changed.grown(Directions::ALL),
            changed,
            drawn_count: drawn.count(),
            figures: drawn.pieces(true).take(MOST_FIGURES).filter_map(|it| it.bounds()).collect(),
            figure_cells: drawn.pieces(true).take(MOST_FIGURES).collect(),
            pieces: scene.mask().pieces(true).take(MOST_FIGURES).collect(),
            drawn: target.masked(&drawn),
            clues,
        }
    }
}
