//! The views that a quest can be seen through, each with its promise: collapsed panels, colours by
//! role, every example turned one way, and every object as an example of its own.

use arc_dsl::{
    Arg, Grid, Lens, MAX_STEPS, Mask, Meter, Palette, Point, Stage, State, Step, Value, View, Walk,
    operation,
};

use super::quest::{Quest, SCENES};
use crate::goal::{Example, Goal};
use crate::prior::Bits;
use crate::store::Tree;

/// The length of choosing a view.
const VIEW_BITS: Bits = 6.0;

/// The evaluations after which a quest looks through the plain views, and through windows.
const VIEWS_AFTER: u64 = 1000;
const WINDOWS_AFTER: u64 = 5000;

/// A quest faces its `n`th direction after this many evaluations, times `n` squared.
const FACING_PACE: u64 = 3000;
const MOST_FACINGS: u64 = 3;

/// The promise of a direction that makes the changes much more alike.
const FACING_PROMISE: f32 = 0.2;

/// How many of the shortest directions are considered.
const LIKELY_DIRECTIONS: usize = 40;

/// The fewest cells that windows have, on average, and the promise of the first split's.
const LEAST_WINDOW: i32 = 6;
const WINDOW_PROMISE: f32 = 0.3;

/// How many of a quest's first splits may have their layers stand alone. One by colour always may.
const SPLITS_ALONE: usize = 3;

/// The step of a view, without its program.
fn view_step(name: &str, arg: Arg) -> Step {
    Step { operation: operation(name).expect("the views are declared"), args: vec![arg] }
}

impl Quest {
    /// The quests for the views that are due.
    pub(super) fn views(&mut self) -> Vec<Self> {
        let mut opened = self.facings();
        if self.spent >= VIEWS_AFTER && self.is_new("views") {
            opened.extend(View::ALL.iter().filter_map(|&view| plain_view(&self.goal, view)));
        }
        if self.spent >= WINDOWS_AFTER && self.goal.depth() == 1 {
            for index in SCENES + 1..self.populations.len() {
                if self.is_new(("windows", index)) {
                    opened.extend(self.windows(index));
                }
            }
        }
        opened
    }

    /// The quests in which the examples are turned so as to make their changes most alike.
    fn facings(&mut self) -> Vec<Self> {
        let due = (self.spent / FACING_PACE).isqrt().min(MOST_FACINGS) as usize;
        let keys = self.populations[SCENES].pool.shortest(State::Direction, LIKELY_DIRECTIONS);
        let varying = keys
            .into_iter()
            .filter(|key| due > 0 && key.values.iter().any(|it| *it != key.values[0]));
        let mut turned: Vec<_> = varying
            .filter_map(|key| facing(&self.goal, key))
            .map(|it| (alignment(&it), it))
            .collect();
        let merit = |(alignment, goal): &(f32, Goal)| alignment - goal.bits / 50.0;
        turned.sort_by(|a, b| merit(b).total_cmp(&merit(a)));

        let plain = alignment(&self.goal);
        let gains = turned.into_iter().take(due).map(|(alignment, goal)| (alignment - plain, goal));
        let no_worse =
            gains.filter(|(gain, goal)| *gain >= -0.01 && self.is_new(goal.fingerprint()));
        no_worse
            .map(|(gain, goal)| Self::new(goal, FACING_PROMISE * (0.1 + 2.0 * gain).min(1.0)))
            .collect()
    }

    /// The quests in which each layer of population `index` is an example of its own: cut out if
    /// that holds all changes, and else alone.
    fn windows(&self, index: usize) -> Vec<Self> {
        let Some(Tree { walk: split, values, .. }) =
            self.populations[index].split.as_ref().map(|it| &*it.tree)
        else {
            return Vec::new();
        };
        let promise = WINDOW_PROMISE / (index as f32).sqrt();
        let goal =
            ["self", "self | cutout", "self | grow(all) | cutout"].into_iter().find_map(|cut| {
                let cut: Walk = cut.parse().expect("the cuts are well formed");
                let layers = split.step("each", [(&cut).into()]);
                let windows: Option<Vec<_>> =
                    self.goal.examples.iter().map(|it| cut_out(it, &layers)).collect();
                self.goal.within(split, &cut, &windows?, 2.0 * VIEW_BITS)
            });
        let Some(goal) = goal else {
            let layers: Vec<_> = values.iter().flatten().filter_map(Value::as_layers).collect();
            let is_likely = index <= SPLITS_ALONE || split.uses("split_colours");
            let alone = is_likely.then(|| self.goal.alone(split, &layers, 2.0 * VIEW_BITS));
            return Vec::from_iter(alone.flatten().map(|goal| Self::new(goal, promise)));
        };

        // A window that is mostly filled has a background of its own.
        let filled =
            goal.examples.iter().filter(|it| 4 * it.scene.area() > 3 * it.scene.size().area());
        let stage = "background(colour)".parse().expect("the stage is well formed");
        let own =
            (2 * filled.count() > goal.examples.len()).then(|| goal.after(&stage, 2.0)).flatten();
        own.into_iter().chain([goal]).map(|goal| Self::new(goal, promise)).collect()
    }
}

/// The quest for `goal` under `view`, if that loses nothing and makes something simpler.
fn plain_view(goal: &Goal, view: View) -> Option<Quest> {
    let lenses: Option<Vec<_>> =
        goal.examples.iter().map(|it| Lens::new(view, &it.scene)).collect();
    let seen = goal.through(view_step("under", view.into()), &lenses?, VIEW_BITS)?;
    let cells = |goal: &Goal| goal.examples.iter().map(|it| it.scene.size().area()).sum::<i32>();
    let colours = |goal: &Goal| {
        let grids = goal.examples.iter().map(|example| &example.scene).chain(&goal.targets);
        grids.fold(Palette::default(), |all, grid| all | grid.palette()).len()
    };
    let promise = match view {
        View::Panels => Some(0.8),
        View::Blocks => (5 * cells(&seen) <= 2 * cells(goal)).then_some(0.2),
        View::Roles => (colours(&seen) < colours(goal)).then_some(0.06),
    };
    Some(Quest::new(seen, promise?))
}

/// `goal` with each example turned by the direction that `key` gives for it.
fn facing(goal: &Goal, key: &Tree) -> Option<Goal> {
    let lens = |(value, example): (&Option<Value>, &Example)| match value {
        Some(Value::Direction(directions)) => Lens::facing(*directions, &example.scene),
        _ => None,
    };
    let lenses: Option<Vec<_>> = key.values.iter().zip(&goal.examples).map(lens).collect();
    goal.through(view_step("facing", (&key.walk).into()), &lenses?, VIEW_BITS + key.bits)
}

/// The grids of `layers` in one example, if they are proper parts of it that seldom overlap.
fn cut_out(Example { scene, earlier }: &Example, layers: &Walk) -> Option<Vec<Grid>> {
    let value = Stage::new(scene, earlier, &Meter::new(MAX_STEPS)).scope().value(layers)?;
    let windows = value.as_layers()?.items();
    let cells = windows.iter().map(|window| window.size().area()).sum::<i32>();
    let fitting = (LEAST_WINDOW * windows.len() as i32..=scene.size().area()).contains(&cells);
    (fitting && windows.iter().all(|it| it.size() != scene.size())).then(|| windows.to_vec())
}

/// Which way a pair's new cells lie from the scene's, across and down, and which way they run.
fn trend(scene: &Grid, target: &Grid) -> [f32; 3] {
    let drawn = !target.plane(scene.backdrop());
    let new = if scene.size() == target.size() { drawn - &scene.agreement(target) } else { drawn };
    let steps = [Point::new(1, 0), Point::new(0, 1)];
    let mean = |cells: &Mask, step| {
        cells.points().map(|point| point.dot(step)).sum::<i32>() as f32
            / cells.count().max(1) as f32
    };
    let drift = steps.map(|step| (mean(&new, step) - mean(&scene.mask(), step)).clamp(-1.0, 1.0));
    let [across, down] = steps.map(|step| (new.shifted(step) & &new).count() as f32);
    [drift[0], drift[1], 2.0 * (across - down) / (across + down + 1.0)]
}

/// How alike the examples' trends are, from 0 to 1.
fn alignment(goal: &Goal) -> f32 {
    let trends: Vec<_> = goal.pairs().map(|(scene, target)| trend(scene, target)).collect();
    let length = |vector: [f32; 3]| vector.iter().map(|it| it * it).sum::<f32>().sqrt();
    let sum = std::array::from_fn(|axis| trends.iter().map(|trend| trend[axis]).sum());
    length(sum) / (trends.into_iter().map(length).sum::<f32>() + 0.01)
}
