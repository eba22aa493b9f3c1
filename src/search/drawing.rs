//! The cases of an action on objects, in a goal that keeps its size.

use arc_dsl::Mask;

use super::cases::{Scores, coverage};
use crate::fit::objects::Split;
use crate::fit::verdict::{Mode, Verdict};
use crate::goal::{Goal, Sheet};
use crate::store::Tree;

/// The cases come in this order: what the action fixes in each [`Mode`], and what it roughly covers
/// in its own colours and in any. Then come the same again, for the cells that are still missed.
const ROUGH: usize = Mode::ALL.len();
pub const MISSED: usize = ROUGH + 2;

/// An object's drawing counts toward the rough cover if it has at most so many stray cells for each
/// wanted one. The others could be filtered out.
const MOST_STRAYS: i32 = 6;

/// The index of the mode in which the elites of `case` are to be drawn.
pub fn mode_of(case: usize) -> usize {
    match case % MISSED {
        exact @ ..ROUGH => exact,
        rough => 2 * (rough - ROUGH) + 1,
    }
}

/// Whether the elites of `case` may draw too much.
pub fn is_rough(case: usize) -> bool {
    case % MISSED >= ROUGH
}

/// The cells that an action gets right and those that it should not have.
#[derive(Clone, Copy, Default)]
struct Cover {
    hits: i32,
    strays: i32,
}

/// What the objects draw roughly in one example, and which of those cells are in the output's colour.
struct Sketch {
    drawn: Mask,
    right: Mask,
}

/// What an action does for one set of wanted cells, summed over the examples.
struct Tally<'a> {
    wanted: &'a [Mask],
    fixed: [i32; Mode::ALL.len()],
    rough: [Cover; 2],
    /// The example at hand.
    sketch: Option<Sketch>,
}

impl<'a> Tally<'a> {
    fn new(wanted: &'a [Mask]) -> Self {
        let (fixed, rough, sketch) = Default::default();
        Self { wanted, fixed, rough, sketch }
    }

    /// Adds one object's `new` cells to the sketch, unless too many of them are `strays`.
    fn draw(&mut self, example: usize, new: &Mask, strays: i32, right: impl FnOnce() -> Mask) {
        let hits = (new & &self.wanted[example]).count();
        if hits > 0 && strays <= MOST_STRAYS * hits {
            let blank = || Mask::empty(new.size());
            let sketch =
                self.sketch.get_or_insert_with(|| Sketch { drawn: blank(), right: blank() });
            sketch.drawn |= new;
            sketch.right |= &right();
        }
    }

    /// Counts the sketch of `example`, and the cells that its objects have `fixed` in each mode.
    fn close(&mut self, example: usize, changed: &Mask, fixed: &[Option<Mask>]) {
        let wanted = &self.wanted[example];
        for (sum, cells) in self.fixed.iter_mut().zip(fixed) {
            *sum += cells.as_ref().map_or(0, |it| (it & wanted).count());
        }
        let Some(Sketch { drawn, right }) = self.sketch.take() else { return };
        let met = &drawn & wanted;
        let judged = met.count() + (drawn - changed).count();
        for (cover, hits) in self.rough.iter_mut().zip([(right & &met).count(), met.count()]) {
            cover.hits += hits;
            cover.strays += judged - hits;
        }
    }

    fn scores(&self, trust: [f32; Mode::ALL.len()]) -> impl Iterator<Item = f32> {
        let all = self.wanted.iter().map(Mask::count).sum::<i32>().max(1);
        let exact =
            self.fixed.into_iter().zip(trust).map(move |it| it.0 as f32 * it.1 / all as f32);
        exact.chain(self.rough.map(|it| coverage(it.hits as u32, it.strays as u32, all as u32)))
    }
}

/// What `action` would fix if just the right objects took it.
pub fn scores(
    goal: &Goal,
    sheet: &Sheet,
    split: &Split,
    missed: Option<&[Mask]>,
    action: &Tree,
) -> Scores {
    let mut tallies = [Some(Tally::new(&sheet.changed_masks)), missed.map(Tally::new)];
    let (mut near, mut suited) = (0.0_f32, [0.0; Mode::ALL.len()]);
    for (example, sites) in split.examples.iter().enumerate().take(goal.targets.len()) {
        let (scene, changed) = (&goal.examples[example].scene, &sheet.changed_masks[example]);
        let filled = scene.mask();
        let mut fixed = Mode::ALL.map(|_| None::<Mask>);
        for grid in sites.clone().filter_map(|site| action.grid(site)).filter(|it| !it.is_empty()) {
            let cells = grid.mask_on(scene);
            if !cells.meets(changed) {
                continue;
            }
            near += 1.0;
            let (overlaps, mut verdict) = (cells.meets(&filled), Verdict::Neutral);
            for (index, mode) in Mode::ALL.into_iter().enumerate() {
                // Where nothing is in the way, drawing behind is the same as drawing on top.
                if overlaps || !mode.behind {
                    verdict = Verdict::on(grid, mode, goal, sheet, example);
                }
                if let Verdict::Good(cells, _) = &verdict {
                    suited[index] += 1.0;
                    *fixed[index].get_or_insert_with(|| Mask::empty(cells.size())) |= cells;
                }
            }
            let new = cells - &filled;
            let strays = (&new - changed).count();
            let right = || grid.agreement_on(scene.frame(), &goal.targets[example]);
            tallies.iter_mut().flatten().for_each(|it| it.draw(example, &new, strays, right));
        }
        tallies.iter_mut().flatten().for_each(|it| it.close(example, changed, &fixed));
    }
    // An action that suits few of the objects that it comes near is likely to be a coincidence.
    let trust = suited.map(|suited| (suited / near.max(1.0)).sqrt().sqrt());
    tallies.iter().flatten().flat_map(|it| it.scores(trust)).collect()
}
