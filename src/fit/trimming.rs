//! Trims an action that draws too much: it is kept inside or outside what another action gives for
//! the same object.

use std::sync::Arc;

use arc_dsl::{Mask, Walk};

use super::objects::{ObjectFitter, from_layer};
use super::podium::Podium;
use crate::goal::Sheet;
use crate::prior::Bits;
use crate::store::Tree;

/// A trimming may fail one in so many objects, since a filter can leave those out.
const OBJECTS_A_FAILURE: usize = 3;

/// It may leave one in so many of an object's stray cells, since it can be trimmed again.
const STRAYS_A_LEFTOVER: i32 = 3;

/// The length that is as bad as keeping no wanted cell.
const FUTILE_BITS: Bits = 60.0;

/// How many objects are held against a bound in the time of one step.
const LOOKS_A_STEP: u64 = 15;

/// How many trimmings of one action are reported.
const RIVALS: usize = 3;

/// What an action draws for one object: the cells that are wanted, and those that do harm.
struct Drawing {
    example: usize,
    site: usize,
    wanted: Mask,
    strays: Mask,
}

/// What is left of the drawings on one side of a bound.
#[derive(Default)]
struct Remainder {
    wanted: i32,
    strays: i32,
    failures: usize,
}

impl Remainder {
    /// Adds an object that keeps some `wanted` cells, and `strays` of the `before` that it had.
    fn add(&mut self, wanted: i32, strays: i32, before: i32) {
        self.strays += strays;
        if wanted > 0 && STRAYS_A_LEFTOVER * strays <= before {
            self.wanted += wanted;
        } else {
            self.failures += 1;
        }
    }

    /// Recall times precision, of `all` the wanted cells.
    fn merit(&self, all: i32) -> f32 {
        let wanted = self.wanted as f32;
        wanted / all as f32 * wanted / (self.wanted + self.strays).max(1) as f32
    }
}

impl ObjectFitter<'_> {
    /// The ways to keep `action` inside or outside one of `bounds`, so that it still draws the
    /// `wanted` cells and does little harm.
    pub fn trimmings(
        &self,
        sheet: &Sheet,
        wanted: &[Mask],
        action: &Tree,
        bounds: &[&Arc<Tree>],
    ) -> Vec<Walk> {
        let drawings = self.useful_drawings(sheet, wanted, action);
        let leeway = drawings.len() / OBJECTS_A_FAILURE;
        if drawings.iter().filter(|it| !it.strays.is_empty()).count() <= leeway {
            return Vec::new();
        }
        let all = drawings.iter().map(|it| it.wanted.count()).sum();
        let (mut best, mut looks) = (Podium::new(RIVALS), 0);
        for &bound in bounds {
            let (mut inside, mut outside) = (Remainder::default(), Remainder::default());
            for Drawing { example, site, wanted, strays } in &drawings {
                let scene = &self.goal.examples[*example].scene;
                let cells = bound.grid(*site).map(|it| it.mask_on(scene));
                let within = |mask: &Mask| cells.as_ref().map_or(0, |it| (it & mask).count());
                let (hits, errors, before) = (within(wanted), within(strays), strays.count());
                inside.add(hits, errors, before);
                outside.add(wanted.count() - hits, before - errors, before);
                looks += 1;
                if inside.failures.min(outside.failures) > leeway {
                    break;
                }
            }
            for (name, side) in [("inside", inside), ("outside", outside)] {
                if side.failures <= leeway {
                    best.offer(side.merit(all) - bound.bits / FUTILE_BITS, || (name, &bound.walk));
                }
            }
        }
        self.spend(looks / LOOKS_A_STEP);
        let trimmed = |(name, bound)| action.walk.step(name, [from_layer(bound).into()]);
        best.winners().map(trimmed).collect()
    }

    /// The drawings of `action` that have some `wanted` cell.
    fn useful_drawings(&self, sheet: &Sheet, wanted: &[Mask], action: &Tree) -> Vec<Drawing> {
        let goes_behind = sheet.changed.count_in(&sheet.filled) == 0;
        let drawing = |(example, site): (usize, usize)| {
            let (scene, grid) = (&self.goal.examples[example].scene, action.grid(site)?);
            let cells = grid.mask_on(scene);
            let wanted = Some(&cells & &wanted[example]).filter(|it| !it.is_empty())?;
            let harmless = match goes_behind {
                true => scene.mask(),
                false => grid.agreement_on(scene.frame(), &self.goal.targets[example]),
            };
            let strays = cells - &sheet.changed_masks[example] - &harmless;
            Some(Drawing { example, site, wanted, strays })
        };
        self.split.training_sites(self.goal).filter_map(drawing).collect()
    }
}
