//! Judges what an action draws for one object against the output around that object.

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
        let drawing = drawing.laid_on(scene.frame());
        let cells = if mode.behind { drawing.mask() - &scene.mask() } else { drawing.mask() };
        let changing = &cells & &sheet.changed_masks[example];
        let Some(colour) = changing.points().next().and_then(|first| {
            let first = target.get(first)?;
            if target.plane(first).covers(&changing) {
                Some(first)
            } else {
                target.masked(&changing).commonest()
            }
        }) else {
            let harmless =
                cells.is_empty() || (mode.own_colours && drawing.agreement(target).covers(&cells));
            return if harmless { Self::Neutral } else { Self::Bad };
        };
        let right = if mode.own_colours { drawing.agreement(target) } else { target.plane(colour) };
        let fixed = &changing & &right;
        if right.covers(&(cells - &changing)) && 3 * fixed.count() >= 2 * changing.count() {
            Self::Good(fixed, colour)
        } else {
            Self::Bad
        }
    }
}
