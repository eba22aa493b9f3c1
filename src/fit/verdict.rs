//! Judges what an action draws for one object against the output around that object.

use std::cmp::Reverse;

use arc_dsl::{Colour, Grid, Mask};

use crate::goal::{Goal, Sheet};

/// How a drawing is meant to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// In its own colours, instead of in whichever single colour fits.
    pub own_colours: bool,
    /// On the scene's empty cells only.
    pub behind: bool,
}

impl Mode {
    pub const ALL: [Self; 4] = [
        Self { own_colours: true, behind: false },
        Self { own_colours: true, behind: true },
        Self { own_colours: false, behind: false },
        Self { own_colours: false, behind: true },
    ];
}

/// Whether an object should take an action.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It fixes these cells, mostly in this colour, and breaks none that should stay.
    Good(Mask, Colour),
    /// It makes no difference.
    Neutral,
    /// It does harm.
    Bad,
}

impl Verdict {
    /// The verdict on `drawing`, in training example `example`.
    ///
    /// A few changed cells may come out wrong, since another rule may be painted over them.
    pub fn on(drawing: &Grid, mode: Mode, goal: &Goal, sheet: &Sheet, example: usize) -> Self {
        let (scene, target) = (&goal.examples[example].scene, &goal.targets[example]);
        let agreeing = || drawing.agreement_on(scene.frame(), target);
        let mut cells = drawing.mask_on(scene);
        if mode.behind {
            cells -= &scene.mask();
        }
        let changing = &cells & &sheet.changed_masks[example];
        let Some(first) = changing.points().next().and_then(|first| target.get(first)) else {
            let harmless = cells.is_empty() || (mode.own_colours && agreeing().covers(&cells));
            return if harmless { Self::Neutral } else { Self::Bad };
        };
        let commonest = || {
            if target.plane(first).covers(&changing) {
                return first;
            }
            let share = |&colour: &Colour| Reverse((target.plane(colour) & &changing).count());
            target.palette().iter().min_by_key(share).unwrap_or(first)
        };
        // Most drawings break a cell that should stay, and showing that needs no counting.
        cells -= &changing;
        let right = match (mode.own_colours, cells.points().next()) {
            (true, _) => agreeing(),
            (false, Some(staying)) => target.plane(target.get(staying).unwrap_or(first)),
            (false, None) => target.plane(commonest()),
        };
        if !right.covers(&cells) {
            return Self::Bad;
        }
        let fixed = &changing & &right;
        if 3 * fixed.count() >= 2 * changing.count() {
            Self::Good(fixed, commonest())
        } else {
            Self::Bad
        }
    }
}
