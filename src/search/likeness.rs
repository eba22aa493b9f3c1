//! How like its target a grid is, when the two need not be of one size.

use arc_dsl::{Colour, Grid, Mask, Point, Rect, Size};
use smallvec::smallvec;

use super::cases::{Scores, coverage};
use crate::fit::listing::as_pieces;
use crate::fit::objects::Split;
use crate::goal::Goal;
use crate::store::Tree;

/// The case for cells that are right. Only a tree of the right size throughout scores over a half.
pub const CELLS: usize = 0;

/// The case for cells that would be right after a change of colours, with the same proviso.
pub const LAYOUT: usize = 1;

/// The case for outputs that are right in some examples.
pub const EXACT: usize = 2;

/// What covering the right cells is worth without their colours.
const ANY_COLOUR: f32 = 0.9;

/// What it is worth that an action's results occur in the output. Small ones often do by chance.
const AS_PIECES: f32 = 0.5;

const CASES: usize = 5;

fn ratio(one: f32, other: f32) -> f32 {
    if one == other { 1.0 } else { one.min(other) / one.max(other) }
}

fn size_likeness(one: Size, other: Size) -> f32 {
    let sorted =
        |size: Size| [size.width().min(size.height()), size.longer_side()].map(|it| it as f32);
    let ([short, long], [other_short, other_long]) = (sorted(one), sorted(other));
    ratio(short, other_short) * ratio(long, other_long)
}

/// The cells in both rectangles, as a share of those in either.
fn overlap(one: Rect, other: Rect) -> f32 {
    let first = Point::new(one.origin.x.max(other.origin.x), one.origin.y.max(other.origin.y));
    let last = Point::new(one.last().x.min(other.last().x), one.last().y.min(other.last().y));
    let both = Rect::spanning(first, last).map_or(0, |both| both.size.area());
    both as f32 / (one.size.area() + other.size.area() - both) as f32
}

/// For each colour that `grid` shows and each of `target`, which has its size, the cells with both.
fn confusion(grid: &Grid, target: &Grid) -> [[i32; Colour::COUNT]; Colour::COUNT] {
    let mut shared = [[0; Colour::COUNT]; Colour::COUNT];
    for (own, cells) in grid.planes().chain([(grid.backdrop(), !grid.mask())]) {
        for (wanted, plane) in target.planes() {
            shared[own.index()][wanted.index()] += (plane & &cells).count();
        }
    }
    shared
}

/// The scores of one grid against its target.
fn of_grid(grid: &Grid, target: &Grid) -> [f32; CASES] {
    let mut scores = [0.0; CASES];
    let mut counts = [[0.0; 2]; Colour::COUNT];
    for (side, grid) in [grid, target].into_iter().enumerate() {
        grid.counts().for_each(|(colour, count)| counts[colour.index()][side] = count as f32);
    }
    counts[grid.backdrop().index()] = [0.0; 2];
    let summed = |pick: fn(f32, f32) -> f32| counts.iter().map(|&[a, b]| pick(a, b)).sum::<f32>();
    let palette = summed(|a, b| f32::from(a > 0.0 && b > 0.0))
        / summed(|a, b| f32::from(a + b > 0.0)).max(1.0);
    scores[3] = 0.3 * palette + 0.7 * summed(f32::min) / summed(f32::max).max(1.0);
    scores[4] = grid.bounds().map_or(0.0, |it| size_likeness(it.size, target.size()))
        * (0.7 + 0.3 * palette);

    if grid.size() == target.size() {
        let (shared, area) = (confusion(grid, target), target.size().area() as f32);
        let share = |cells_of: &dyn Fn(usize) -> Option<i32>| {
            (0..Colour::COUNT).filter_map(cells_of).sum::<i32>() as f32 / area
        };
        let right = share(&|colour| Some(shared[colour][colour]));
        // Mapping colours both ways keeps a grid of one colour, or of very many, from looking good.
        let forward = share(&|own| shared[own].into_iter().max());
        let backward = share(&|wanted| shared.iter().map(|row| row[wanted]).max());
        scores[CELLS] = 0.5 + 0.5 * right * right;
        scores[LAYOUT] = 0.5 + 0.5 * (forward * backward).powi(2);
        scores[EXACT] = f32::from(right == 1.0);
    }
    scores
}

fn mean(goal: &Goal, examples: impl Iterator<Item = [f32; CASES]>) -> Scores {
    let mut scores: Scores = smallvec![0.0; CASES];
    let mut all_sized = true;
    for example in examples {
        all_sized &= example[CELLS] > 0.0;
        scores.iter_mut().zip(example).for_each(|(sum, it)| *sum += it / goal.targets.len() as f32);
    }
    if !all_sized {
        scores[CELLS] *= 0.5;
        scores[LAYOUT] *= 0.5;
    }
    scores
}

/// The scores of a tree on whole scenes.
pub fn of_scenes(goal: &Goal, tree: &Tree) -> Scores {
    let mut scores =
        mean(goal, tree.grids().zip(&goal.targets).map(|(grid, it)| of_grid(grid, it)));
    if let Some(windows) = &goal.windows {
        let overlaps = tree
            .grids()
            .zip(windows)
            .filter_map(|(grid, &window)| Some(overlap(grid.place()?, window)));
        scores.push(overlaps.sum::<f32>() / windows.len() as f32);
    }
    scores
}

/// How well `grid` explains one example. If the size stays, that is how well it covers the changed
/// cells, in its own colours or in any.
pub fn in_example(goal: &Goal, example: usize, grid: &Grid) -> f32 {
    let (scene, target) = (&goal.examples[example].scene, &goal.targets[example]);
    let Some(sheet) = &goal.sheet else {
        return (2.0 * of_grid(grid, target)[CELLS] - 1.0).max(0.0);
    };
    let (changed, filled) = (&sheet.changed_masks[example], scene.mask());
    let cells = grid.mask_on(scene);
    let cells = if changed.meets(&filled) { cells } else { cells - &filled };
    let wrong = &cells - &grid.agreement_on(scene.frame(), target);
    let score = |hits: Mask, errors: Mask| {
        coverage(hits.count() as u32, errors.count() as u32, changed.count() as u32)
    };
    score((&cells & changed) - &wrong, wrong)
        .max(ANY_COLOUR * score(&cells & changed, &cells - changed))
}

/// The scores of an action: if the best object were picked in each example, and if all were joined.
pub fn of_best_objects(goal: &Goal, split: &Split, action: &Tree) -> Scores {
    let best = |(sites, target): (&std::ops::Range<usize>, &Grid)| {
        let sized = sites
            .clone()
            .filter_map(|site| action.grid(site))
            .filter(|it| it.size() == target.size());
        sized
            .map(|grid| of_grid(grid, target))
            .fold([0.0; CASES], |a, b| std::array::from_fn(|at| b[at].max(a[at])))
    };
    let mut scores = mean(goal, split.examples.iter().zip(&goal.targets).map(best));
    scores.truncate(EXACT + 1);
    scores.push(AS_PIECES * as_pieces(goal, split, action).powi(2));
    scores
}

/// The mean share of cells that are right, with a little credit for a size that is close.
pub fn closeness(goal: &Goal, tree: &Tree) -> f32 {
    let share = |(grid, target): (&Grid, &Grid)| {
        let right = 1.0 - grid.wrong_cells(target) as f32 / target.size().area() as f32;
        0.9 * right + 0.1 * size_likeness(grid.size(), target.size())
    };
    tree.grids().zip(&goal.targets).map(share).sum::<f32>() / goal.targets.len() as f32
}
