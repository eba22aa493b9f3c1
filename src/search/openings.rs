//! Opens goals: the backgrounds that a search starts from, and the reshapings, stages and views
//! that its quests lead to. Each gets a claim on the budget by its promise.

use arc_dsl::{Arg, Colour, Grid, Lens, Origin, State, Step, Value, View, Walk, operation};

use super::Context;
use super::likeness;
use super::quest::{Quest, SCENES};
use crate::goal::Goal;
use crate::prior::Bits;

/// The least claim of a background that is searched, with 1 for the likeliest.
const LEAST_BACKGROUND: f32 = 0.12;

/// The most stages and views that lead to a goal, the background included.
const DEEPEST: usize = 4;

/// A quest opens its `n`th goal after this many evaluations, times `n` cubed.
const RESHAPE_PACE: u64 = 100;
const STAGE_PACE: u64 = 5000;

/// The evaluations after which a quest looks through views, and how many directions it then faces.
const VIEWS_AFTER: u64 = 1000;
const FACING_PACE: u64 = 3000;

/// The length of choosing a view.
const VIEW_BITS: Bits = 6.0;

/// The quests for the likely backgrounds of `task`, likeliest first.
pub fn backgrounds(task: &Goal) -> Vec<Quest> {
    let scenes = || task.examples.iter().map(|example| &example.scene);
    let share = |grid: &Grid, colour| grid.plane(colour).count() as f32 / grid.size().area() as f32;
    let mean = |shares: Vec<f32>| shares.iter().sum::<f32>() / shares.len() as f32;
    let likelihood = |share: f32| (2.0 * share).min(1.0).powi(2);
    let commonest = mean(scenes().filter_map(|it| Some(share(it, it.commonest()?))).collect());

    let mut choices: Vec<(f32, Arg)> = Vec::new();
    for colour in Colour::all() {
        let present = scenes().filter(|scene| scene.palette().contains(colour)).count();
        let habit = if colour == Colour::BLACK { 0.25 } else { 0.0 };
        let in_outputs = mean(task.targets.iter().map(|target| share(target, colour)).collect());
        if present == 0 {
            // With nothing removed, every cell of the input counts.
            choices.push((
                (1.0 - likelihood(commonest)).max(0.1) + 0.3 * in_outputs + habit / 8.0,
                colour.into(),
            ));
        } else if 3 * present >= 2 * task.examples.len() {
            let everywhere = if present == task.examples.len() { 1.0 } else { 0.5 };
            let weight =
                likelihood(mean(scenes().map(|scene| share(scene, colour)).collect())) + habit;
            choices.push((everywhere * weight + 0.2 * in_outputs, colour.into()));
        }
    }
    let computed = |walk: &str| Arg::Walk(walk.parse().expect("the backgrounds are well formed"));
    choices.push((likelihood(commonest), computed("self | colour")));
    choices.push((0.3 * likelihood(commonest), computed("self | inside(border) | colour")));
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut quests: Vec<Quest> = Vec::new();
    let removes_nothing =
        |goal: &Goal| goal.examples.iter().all(|it| it.scene.area() == it.scene.size().area());
    for (weight, colour) in &choices {
        let weight = weight / choices[0].0;
        let stage = Walk::from(Origin::Scene).step("background", [colour.clone()]);
        let Some(goal) = task.after(&stage, -2.0 * weight.log2()) else { continue };
        let repeats = |it: &Quest| {
            it.goal.fingerprint() == goal.fingerprint()
                || removes_nothing(&it.goal) && removes_nothing(&goal)
        };
        if weight >= LEAST_BACKGROUND && !quests.iter().any(repeats) {
            quests.push(Quest::new(goal, weight.powf(1.5)));
        }
    }
    quests
}

impl Quest {
    /// The goals that are due to be opened from this one.
    pub(super) fn open_goals(&mut self, context: &Context<'_>) -> Vec<Self> {
        if self.goal.depth() >= DEEPEST {
            return Vec::new();
        }
        let mut opened = if self.goal.depth() <= 2 && !self.goal.is_in_view() {
            self.views()
        } else {
            Vec::new()
        };
        let pace = if self.goal.sheet.is_some() { STAGE_PACE } else { RESHAPE_PACE };
        let due = self.spent >= pace * (self.children + 1).pow(3);
        for (promise, walk) in self.next_stages() {
            // A reshaping that lacks only the right colours is not kept waiting.
            if (due || promise >= 1.0)
                && self.bits_with(&walk) < context.longest_useful()
                && self.is_new(walk.id())
            {
                self.children += 1;
                let weight = self.weight * promise / (self.children as f32).sqrt();
                opened.extend(
                    self.goal
                        .after(&walk, self.bits_with(&walk))
                        .map(|goal| Self::new(goal, weight)),
                );
                break;
            }
        }
        opened
    }

    /// The walks that might be this goal's stage, with their promise, best first.
    fn next_stages(&self) -> Vec<(f32, Walk)> {
        let scenes = &self.populations[SCENES];
        if let Some(sheet) = &self.goal.sheet {
            let whole = scenes.archive.case(0).first().filter(|it| {
                let wrong = it
                    .tree
                    .grids()
                    .zip(&self.goal.targets)
                    .map(|(a, b)| likeness::wrong_cells(a, b));
                (wrong.sum::<i32>() as f32) < 0.8 * sheet.changed.count() as f32
            });
            let partial = self
                .best_partial
                .iter()
                .filter(|it| it.0 - self.goal.bits < 110.0)
                .map(|(_, walk)| (0.3, walk.clone()));
            return partial.chain(whole.map(|elite| (0.3, elite.tree.walk.clone()))).collect();
        }
        let elites = [likeness::CELLS, likeness::LAYOUT].map(|case| scenes.archive.case(case));
        let sized = elites
            .into_iter()
            .flatten()
            .filter(|elite| elite.score > 0.5)
            .map(|it| (it.score, &it.tree));
        let shortest = scenes.pool.shortest(State::Grid, 2000).into_iter();
        let shortest =
            shortest.filter(|tree| crate::fit::resize::has_right_size(&self.goal, tree)).take(2);
        let promise = |(score, tree): (f32, &std::sync::Arc<crate::store::Tree>)| {
            let complete = if score == 1.0 { 1.0 } else { 0.0 };
            (
                (score * (-tree.bits / 30.0).exp2()).min(0.99)
                    + complete * (-tree.bits / 60.0).exp2(),
                tree.walk.clone(),
            )
        };
        let mut stages: Vec<_> =
            sized.chain(shortest.map(|tree| (0.7, tree))).map(promise).collect();
        stages.sort_by(|a, b| b.0.total_cmp(&a.0));
        stages
    }

    fn views(&mut self) -> Vec<Self> {
        let mut opened = Vec::new();
        let step = |name, arg: Arg| Step {
            operation: operation(name).expect("the views are declared"),
            args: vec![arg],
        };
        if self.spent >= VIEWS_AFTER && self.is_new("views") {
            for &view in View::ALL {
                let lenses: Option<Vec<_>> =
                    self.goal.examples.iter().map(|it| Lens::new(view, &it.scene)).collect();
                let goal = lenses
                    .and_then(|it| self.goal.through(step("under", view.into()), &it, VIEW_BITS));
                opened.extend(goal.and_then(|goal| Some((self.promise_of(view, &goal)?, goal))));
            }
        }
        let faced = ((self.spent / FACING_PACE) as f32).sqrt() as usize;
        let mut keys = self.populations[SCENES].pool.shortest(State::Direction, 40);
        keys.retain(|key| key.values.iter().any(|value| *value != key.values[0]));
        let keys: Vec<_> = keys.into_iter().cloned().collect();
        let mut turned: Vec<_> = keys
            .iter()
            .filter_map(|key| {
                let lens = |(value, example): (&Option<Value>, &crate::goal::Example)| match value {
                    Some(Value::Direction(directions)) => Lens::facing(*directions, &example.scene),
                    _ => None,
                };
                let lenses: Vec<_> =
                    key.values.iter().zip(&self.goal.examples).map(lens).collect::<Option<_>>()?;
                let goal = self.goal.through(
                    step("facing", (&key.walk).into()),
                    &lenses,
                    2.0 + key.bits,
                )?;
                Some((alignment(&goal) - key.bits / 50.0, goal))
            })
            .collect();
        turned.sort_by(|a, b| b.0.total_cmp(&a.0));
        let plain = alignment(&self.goal);
        for (_, goal) in turned.into_iter().take(faced.min(3)) {
            let gain = alignment(&goal) - plain;
            if gain >= 0.0 && self.is_new(goal.fingerprint()) {
                opened.push(((0.1 + 1.5 * gain).min(0.8), goal));
            }
        }
        opened.into_iter().map(|(promise, goal)| Self::new(goal, self.weight * promise)).collect()
    }

    /// The promise of seeing this goal through `view`; none if that makes nothing simpler.
    fn promise_of(&self, view: View, seen: &Goal) -> Option<f32> {
        let cells =
            |goal: &Goal| goal.examples.iter().map(|it| it.scene.size().area()).sum::<i32>();
        let colours = |goal: &Goal| goal.vocabulary(crate::prior::Place::Scene).colours.len();
        match view {
            View::Panels => Some(0.8),
            View::Blocks => (5 * cells(seen) <= 2 * cells(&self.goal)).then_some(0.2),
            View::Roles => (colours(seen) < colours(&self.goal)).then_some(0.15),
        }
    }
}

/// How alike in orientation the examples' changes are, from 0 to 1.
fn alignment(goal: &Goal) -> f32 {
    let trend = |(scene, target): (&Grid, &Grid)| {
        let drawn = target.masked(&!target.plane(scene.backdrop()));
        let gained = if scene.size() == target.size() {
            drawn.masked(&!scene.agreement(target))
        } else {
            drawn
        };
        let (cells, mean) = (gained.mask(), |grid: &Grid, axis: fn(arc_dsl::Point) -> i32| {
            grid.points().map(|(point, _)| axis(point)).sum::<i32>() as f32
                / grid.area().max(1) as f32
        });
        let drift = [|it: arc_dsl::Point| it.x, |it: arc_dsl::Point| it.y]
            .map(|axis| (mean(&gained, axis) - mean(scene, axis)).tanh());
        let [across, down] = [(1, 0), (0, 1)]
            .map(|(x, y)| (cells.shifted(arc_dsl::Point::new(x, y)) & &cells).count() as f32);
        [drift[0], drift[1], 2.0 * (across - down) / (across + down + 1.0)]
    };
    let trends: Vec<_> = goal.pairs().map(trend).collect();
    let length = |vector: [f32; 3]| vector.iter().map(|it| it * it).sum::<f32>().sqrt();
    let sum =
        trends.iter().fold([0.0; 3], |sum, it| std::array::from_fn(|axis| sum[axis] + it[axis]));
    length(sum) / (trends.iter().copied().map(length).sum::<f32>() + 0.01)
}
