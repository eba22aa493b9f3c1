//! The cases of an action on objects, in a goal that keeps its size.

use arc_dsl::Mask;
use smallvec::smallvec;

use super::cases::{Scores, coverage};
use crate::fit::objects::Split;
use crate::fit::verdict::{Mode, Verdict};
use crate::goal::{Goal, Sheet};
use crate::store::Tree;

/// The cases come in this order: what the action fixes in each [`Mode`], what it roughly covers in
/// its own colours and in any, and what it fixes in each mode of the cells that are still missed.
const ROUGH: usize = Mode::ALL.len();
pub const MISSED: usize = ROUGH + 2;

/// An object's drawing counts toward the rough cover if it has at most so many stray cells for each
/// changed one. The others could be filtered out.
const MOST_STRAYS: i32 = 6;

/// The index of the mode in which the elites of `case` are to be drawn.
pub fn mode_of(case: usize) -> usize {
    match case {
        ..ROUGH => case,
        ROUGH..MISSED => 2 * (case - ROUGH) + 1,
        _ => case - MISSED,
    }
}

/// Whether the elites of `case` may draw too much.
pub fn is_rough(case: usize) -> bool {
    (ROUGH..MISSED).contains(&case)
}

/// The cells that an action gets right and those that it should not have.
#[derive(Clone, Copy, Default)]
struct Cover {
    hits: i32,
    strays: i32,
}

/// What `action` would fix if just the right objects took it.
pub fn scores(
    goal: &Goal,
    sheet: &Sheet,
    split: &Split,
    missed: Option<&[Mask]>,
    action: &Tree,
) -> Scores {
    let mut scores: Scores = smallvec![0.0; MISSED + Mode::ALL.len()];
    let (mut near, mut suited) = (0.0, [0.0_f32; Mode::ALL.len()]);
    let mut rough = [Cover::default(); 2];
    for (example, sites) in split.examples.iter().enumerate().take(goal.targets.len()) {
        let (scene, changed) = (&goal.examples[example].scene, &sheet.changed_masks[example]);
        let filled = scene.mask();
        let mut fixed = Mode::ALL.map(|_| None::<Mask>);
        let [mut drawn, mut right] = [(); 2].map(|()| Mask::empty(scene.size()));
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
            if new.count() <= (1 + MOST_STRAYS) * (&new & changed).count() {
                right |= &grid.agreement_on(scene.frame(), &goal.targets[example]);
                drawn |= &new;
            }
        }
        for (cover, hits) in rough.iter_mut().zip([right & &drawn, &drawn & changed]) {
            cover.hits += hits.count();
            cover.strays += drawn.count() - hits.count();
        }
        for (mode, fixed) in
            fixed.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            scores[mode] += fixed.count() as f32;
            scores[MISSED + mode] += missed.map_or(0, |it| (fixed & &it[example]).count()) as f32;
        }
    }
    let (all, left) =
        (sheet.changed.count(), missed.map_or(0, |it| it.iter().map(Mask::count).sum()));
    for (mode, suited) in suited.into_iter().enumerate().filter(|(_, suited)| *suited > 0.0) {
        // An action that suits few of the objects that it comes near is likely to be a coincidence.
        let trust = (suited / near).sqrt().sqrt();
        scores[mode] *= trust / all as f32;
        scores[MISSED + mode] *= trust / left.max(1) as f32;
    }
    for (score, Cover { hits, strays }) in scores[ROUGH..].iter_mut().zip(rough) {
        *score = coverage(hits as u32, strays as u32, all);
    }
    scores
}
