//! Explains the numbers that the outputs show, such as their sides, by numbers read off the scene.

use std::sync::Arc;

use arc_dsl::{Arg, Directions, Grid, Origin, Point, State, Value, Walk};

use super::resize::factors;
use crate::goal::Goal;
use crate::prior::Bits;
use crate::store::{Pool, Tree};

/// How many of the shortest numbers are tried.
const LIKELY_NUMBERS: usize = 3000;

/// The most that a number is multiplied by, and the length of multiplying or of adding.
const LARGEST_FACTOR: i32 = 4;
const ARITHMETIC_BITS: Bits = 6.0;

/// How many ways to write one number are tried.
const RIVALS: usize = 2;

/// How many cells each target draws on its background.
fn drawn_cells(goal: &Goal) -> Vec<i32> {
    let drawn =
        |(scene, target): (&Grid, &Grid)| target.area() - target.plane(scene.backdrop()).count();
    goal.pairs().map(drawn).collect()
}

/// The numbers that the targets show and that vary: their widths, their heights, their cells.
pub fn shown(goal: &Goal) -> Vec<Vec<i32>> {
    let sides = [Grid::width, Grid::height].map(|side| goal.targets.iter().map(side).collect());
    let mut shown: Vec<Vec<i32>> = sides.into_iter().chain([drawn_cells(goal)]).collect();
    shown.retain(|numbers| numbers.iter().any(|&number| number != numbers[0]));
    shown.dedup();
    shown
}

/// Writes trees whose size or cells come from the numbers that a pool can compute.
pub struct NumberFitter<'a> {
    goal: &'a Goal,
    known: Vec<&'a Arc<Tree>>,
}

impl<'a> NumberFitter<'a> {
    pub fn new(goal: &'a Goal, pool: &'a Pool) -> Self {
        Self { goal, known: pool.shortest(State::Number, LIKELY_NUMBERS) }
    }

    /// Canvases of the targets' size: blank, with a tally, or cut or shrunk from the scene.
    pub fn canvases(&self) -> Vec<Walk> {
        let scene = Walk::from(Origin::Scene);
        let sizes: Vec<_> =
            self.goal.targets.iter().map(|it| Point::new(it.width(), it.height())).collect();
        let mut walks = Vec::new();
        for [width, height] in self.pairs(&sizes) {
            let blank = scene.step("blank", [width.clone(), height.clone()]);
            walks.extend(self.tallies(&blank));
            walks.push(blank);
            for corner in Directions::DIAGONAL.steps().map(Directions::of) {
                walks.push(scene.step("resize", [width.clone(), height.clone(), corner.into()]));
            }
            walks.push(scene.step("reduce", [width, height]));
        }
        walks
    }

    /// `tree` repeated or scaled to the targets' size, if the factor varies.
    pub fn enlargements(&self, tree: &Tree) -> Vec<Walk> {
        let varying = factors(self.goal, tree).filter(|all| all.iter().any(|&it| it != all[0]));
        let enlarged = |[across, down]: [Arg; 2]| {
            let tiled = tree.walk.step("tile", [across.clone(), down.clone()]);
            match across == down {
                true => [tiled, tree.walk.step("scale", [across])],
                false => [tiled, tree.walk.step("stretch", [across, down])],
            }
        };
        varying.iter().flat_map(|factors| self.pairs(factors)).flat_map(enlarged).collect()
    }

    /// `blank` with its first cells filled, if that is how the targets show a count.
    fn tallies(&self, blank: &Walk) -> Vec<Walk> {
        let drawn = drawn_cells(self.goal);
        let counted = || {
            self.goal.pairs().zip(&drawn).map(|((scene, target), &count)| (scene, target, count))
        };
        let in_order = counted().all(|(scene, target, count)| {
            target
                .size()
                .points()
                .take(count as usize)
                .all(|at| target.get(at) != Some(scene.backdrop()))
        });
        if !in_order || counted().all(|(_, target, count)| count == target.area()) {
            return Vec::new();
        }
        let ink =
            counted().find(|&(.., count)| count > 0).and_then(|(_, it, _)| it.get(Point::ZERO));
        let tally = |count| {
            blank
                .step("solid", [])
                .step("first", [count, Directions::of(Point::new(0, -1)).into()])
                .step("recolour", [ink.unwrap_or_default().into()])
        };
        self.written(&drawn).into_iter().map(tally).collect()
    }

    /// Ways to write both coordinates of `wanted`.
    fn pairs(&self, wanted: &[Point]) -> Vec<[Arg; 2]> {
        let along =
            |axis: fn(&Point) -> i32| self.written(&wanted.iter().map(axis).collect::<Vec<_>>());
        let (across, down) = (along(|it| it.x), along(|it| it.y));
        let nth = |args: &[Arg], at: usize| args.get(at).or(args.last()).cloned();
        (0..across.len().max(down.len()))
            .filter_map(|at| Some([nth(&across, at)?, nth(&down, at)?]))
            .collect()
    }

    /// The shortest ways to write a number that is `wanted` in the training examples.
    fn written(&self, wanted: &[i32]) -> Vec<Arg> {
        if wanted.iter().all(|&number| number == wanted[0]) {
            return vec![wanted[0].into()];
        }
        let mut found: Vec<_> = self.known.iter().filter_map(|tree| linear(tree, wanted)).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().take(RIVALS).map(|(_, walk)| walk.into()).collect()
    }
}

/// `tree` times a factor plus an offset, with its length, if that gives `wanted`.
fn linear(tree: &Tree, wanted: &[i32]) -> Option<(Bits, Walk)> {
    let pairs = || tree.values.iter().flatten().filter_map(Value::as_number).zip(wanted);
    let (factor, offset) = (1..=LARGEST_FACTOR).find_map(|factor| {
        let mut offsets = pairs().map(|(own, aim)| aim - own * factor);
        let offset = offsets.next()?;
        offsets.all(|other| other == offset).then_some((factor, offset))
    })?;
    let steps = [("times", factor, 1), ("plus", offset, 0)].into_iter().filter(|it| it.1 != it.2);
    let (bits, walk) =
        steps.fold((tree.bits, tree.walk.clone()), |(bits, walk), (name, amount, _)| {
            (bits + ARITHMETIC_BITS, walk.step(name, [amount.into()]))
        });
    Some((bits + offset.abs() as Bits, walk))
}
