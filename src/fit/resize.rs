//! Fitters for outputs whose size differs from the input's: crops, scales, mosaics and canvases.

use std::sync::LazyLock;

use arc_dsl::{Arg, Grid, Origin, Point, Size, State, Value, Walk};

use crate::goal::Goal;
use crate::store::{Pool, Tree};

/// The most blocks in a mosaic.
const MOST_BLOCKS: i32 = 36;

/// How many of the shortest numbers are tried as a side or a factor.
const LIKELY_NUMBERS: usize = 3000;

/// Whether `holds` for the size of each training target, and the size that `size_of` reads.
fn always(goal: &Goal, tree: &Tree, holds: impl Fn(&Grid, Size) -> bool) -> bool {
    tree.grids().zip(&goal.targets).all(|(grid, target)| holds(grid, target.size()))
}

/// Whether `tree` has the target's size in every training example.
pub fn has_right_size(goal: &Goal, tree: &Tree) -> bool {
    always(goal, tree, |grid, wanted| grid.size() == wanted)
}

/// The steps that would bring `tree` to the targets' size, where its own size suggests some.
pub fn follow_ups(goal: &Goal, tree: &Tree) -> Vec<Walk> {
    let mut walks = Vec::new();
    let walk = &tree.walk;
    let boxed = |margin| {
        always(goal, tree, |grid, wanted| {
            grid.bounds()
                .and_then(|bounds| bounds.grown(margin))
                .is_some_and(|it| it.size == wanted)
        })
    };
    if has_right_size(goal, tree) {
        return walks;
    } else if boxed(0) {
        walks.extend([walk.step("crop", []), walk.step("cutout", [])]);
    } else if boxed(-1) {
        walks.extend(["crop", "cutout"].map(|cut| walk.step(cut, []).step("trim", [])));
    } else if boxed(1) {
        let grown = walk.step("grow", [arc_dsl::Directions::ALL.into()]);
        walks.extend([walk.step("crop", []).step("pad", []), grown.step("cutout", [])]);
    }
    if let Some(factors) = factors(goal, tree)
        && factors.iter().all(|&it| it == factors[0])
    {
        let Point { x, y } = factors[0];
        walks.push(if x == y {
            walk.step("scale", [x.into()])
        } else {
            walk.step("stretch", [x.into(), y.into()])
        });
        walks.push(walk.step("tile", [x.into(), y.into()]));
        walks.extend(mosaic(goal, tree, factors[0]));
    }
    walks
}

/// How many times `tree` goes into the target, across and down, in each training example.
fn factors(goal: &Goal, tree: &Tree) -> Option<Vec<Point>> {
    let factor = |(grid, target): (&Grid, &Grid)| {
        let even = target.width() % grid.width() == 0 && target.height() % grid.height() == 0;
        even.then(|| Point::new(target.width() / grid.width(), target.height() / grid.height()))
    };
    tree.grids().zip(&goal.targets).map(factor).collect()
}

/// The mosaic whose every block is the turn of `tree` that is most like the targets there.
fn mosaic(goal: &Goal, tree: &Tree, layout: Point) -> Option<Walk> {
    static BLOCKS: LazyLock<Vec<Walk>> = LazyLock::new(|| {
        let rotations = ["halfway", "clockwise", "anticlockwise"].map(|it| format!("rotate({it})"));
        let mirrors = ["left_right", "top_bottom", "transposed", "antitransposed"]
            .map(|it| format!("mirror({it})"));
        let steps =
            mirrors.into_iter().chain(rotations).chain(["clear", "negative"].map(String::from));
        let turns =
            steps.map(|step| format!("self | {step}").parse().expect("the turns are well formed"));
        [Walk::from(Origin::This)].into_iter().chain(turns).collect()
    });
    let layout = Size::new(layout.x, layout.y).filter(|it| it.area() <= MOST_BLOCKS)?;
    let meter = arc_dsl::Meter::new(arc_dsl::MAX_STEPS);
    let turned = |block: &Walk| -> Option<Vec<Grid>> {
        let of = |grid| {
            arc_dsl::Stage::new(grid, grid, &meter)
                .scope()
                .grid(block)
                .filter(|it| it.size() == grid.size())
        };
        tree.grids().take(goal.targets.len()).map(|grid| Some(of(grid)?.solid())).collect()
    };
    if tree.grids().take(goal.targets.len()).all(|grid| grid.size() == Size::CELL) {
        return None;
    }
    let options: Vec<_> = BLOCKS.iter().filter_map(|block| Some((block, turned(block)?))).collect();
    let blocks = layout.points().map(|at| {
        let wanted = options[0].1.iter().zip(&goal.targets).map(|(grid, target)| {
            target.reframed(grid.size().at(Point::new(at.x * grid.width(), at.y * grid.height())))
        });
        let wanted: Vec<_> = wanted.collect();
        let likeness = |grids: &[Grid]| {
            grids.iter().zip(&wanted).map(|(a, b)| a.agreement(b).count()).sum::<i32>()
        };
        options.iter().min_by_key(|(_, grids)| -likeness(grids)).map(|(block, _)| (*block).clone())
    });
    Some(
        tree.walk
            .step("mosaic", [layout.width().into(), Arg::Walks(blocks.collect::<Option<_>>()?)]),
    )
}

/// How many cells each target draws on its background.
fn drawn_cells(goal: &Goal) -> Vec<i32> {
    goal.pairs()
        .map(|(scene, target)| target.size().area() - target.plane(scene.backdrop()).count())
        .collect()
}

/// The numbers that the targets show and that vary: their widths, their heights, their cells.
pub fn shown_numbers(goal: &Goal) -> Vec<Vec<i32>> {
    let sides = [Grid::width, Grid::height].map(|side| goal.targets.iter().map(side).collect());
    let mut shown: Vec<Vec<i32>> = sides.into_iter().chain([drawn_cells(goal)]).collect();
    shown.retain(|numbers| numbers.iter().any(|&number| number != numbers[0]));
    shown.dedup();
    shown
}

/// The shortest ways to write a number that is `wanted` in the training examples.
fn numbers(known: &[&std::sync::Arc<Tree>], wanted: &[i32]) -> Vec<Arg> {
    if wanted.iter().all(|&number| number == wanted[0]) {
        return vec![wanted[0].into()];
    }
    let mut found = Vec::new();
    for tree in known {
        let pairs = || tree.values.iter().flatten().filter_map(Value::as_number).zip(wanted);
        let Some((first, &aim)) = pairs().next() else { continue };
        let fitting = (1..=4)
            .find(|factor| pairs().all(|(own, &it)| it - own * factor == aim - first * factor));
        if let Some(factor) = fitting {
            let offset = aim - first * factor;
            let scaled = if factor == 1 {
                tree.walk.clone()
            } else {
                tree.walk.step("times", [factor.into()])
            };
            let walk = if offset == 0 { scaled } else { scaled.step("plus", [offset.into()]) };
            found.push((
                tree.bits
                    + 6.0 * f32::from(factor != 1)
                    + 6.0 * f32::from(offset != 0)
                    + offset.abs() as f32,
                walk,
            ));
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().take(2).map(|(_, walk)| walk.into()).collect()
}

/// Canvases of the targets' size, and `trees` enlarged to it, by numbers that `pool` can compute.
pub fn by_numbers<'a>(
    goal: &Goal,
    pool: &Pool,
    trees: impl Iterator<Item = &'a Tree>,
) -> Vec<Walk> {
    let known = pool.shortest(State::Number, LIKELY_NUMBERS);
    let sides = |sizes: &[Point]| -> Vec<[Arg; 2]> {
        let along =
            |axis: fn(&Point) -> i32| numbers(&known, &sizes.iter().map(axis).collect::<Vec<_>>());
        let (across, down) = (along(|it| it.x), along(|it| it.y));
        let last = |args: &[Arg], at: usize| args.get(at).or(args.last()).cloned();
        (0..across.len().max(down.len()))
            .filter_map(|at| Some([last(&across, at)?, last(&down, at)?]))
            .collect()
    };
    let scene = Walk::from(Origin::Scene);
    let sizes: Vec<_> = goal.targets.iter().map(|it| Point::new(it.width(), it.height())).collect();
    let drawn = drawn_cells(goal);
    let is_tally = goal.pairs().zip(&drawn).all(|((scene, target), &count)| {
        target
            .size()
            .points()
            .take(count as usize)
            .all(|point| target.get(point) != Some(scene.backdrop()))
    });
    let tallies = if is_tally && sizes.iter().zip(&drawn).any(|(it, &count)| it.x * it.y > count) {
        numbers(&known, &drawn)
    } else {
        Vec::new()
    };
    let ink = goal
        .targets
        .iter()
        .zip(&drawn)
        .find(|it| *it.1 > 0)
        .and_then(|it| it.0.get(Point::ZERO))
        .unwrap_or_default();
    let mut walks = Vec::new();
    for [width, height] in sides(&sizes) {
        let blank = scene.step("blank", [width.clone(), height.clone()]);
        let tally =
            |count| blank.step("solid", []).step("first", [count]).step("recolour", [ink.into()]);
        walks.extend(tallies.iter().cloned().map(tally));
        walks.push(blank);
        for corner in arc_dsl::Directions::DIAGONAL.steps().map(arc_dsl::Directions::of) {
            walks.push(scene.step("resize", [width.clone(), height.clone(), corner.into()]));
        }
        walks.push(scene.step("reduce", [width, height]));
    }
    for tree in trees {
        let Some(factors) = factors(goal, tree).filter(|all| all.iter().any(|&it| it != all[0]))
        else {
            continue;
        };
        for [across, down] in sides(&factors) {
            walks.push(tree.walk.step("tile", [across.clone(), down.clone()]));
            walks.push(if across == down {
                tree.walk.step("scale", [across])
            } else {
                tree.walk.step("stretch", [across, down])
            });
        }
    }
    walks
}
