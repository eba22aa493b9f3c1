//! Reads the signs off a goal and its trees, and gives each sign its index.

use arc_dsl::{Grid, Value};
use smallvec::SmallVec;

use super::facts::Facts;
use super::look::Look;
use super::of_goals::{GOALS, GoalSign};
use super::of_trees::{ALWAYS, CONSTANTS, GridSign, KEEPING, KEYS, KeySign, RESIZING};
use crate::goal::Goal;
use crate::store::{Signs, Tree};

/// The most examples, and the most layers of one, that are looked at.
const MOST_EXAMPLES: usize = 4;
const MOST_LAYERS: usize = 8;

/// The most cells of a grid that is looked at. Signs would be slow to read on larger ones, and
/// their weights were learned on much smaller.
const MOST_CELLS: i32 = 50 * 50;

/// The scores that divide trees into grades, by the best that they have in any case.
const GRADES: [f32; 6] = [0.15, 0.3, 0.5, 0.7, 0.9, 1.0];

/// The signs of a whole tree that need no table.
const PLAIN: [&str; 3] = ["any tree", "empty in a test", "new in a test"];

/// Signs come in this order: those that all of a tree's grids show, those that some layer in every
/// example shows, those of the whole tree, and those of the goal.
const SOME: usize = ALWAYS.len() + KEEPING.len();
const WHOLE: usize = 2 * SOME;
const GOAL: usize = WHOLE + CONSTANTS.len() + KEYS.len() + PLAIN.len() + GRADES.len();

/// One more than the highest index.
pub const ROOM: usize = GOAL + GOALS.len();
const _: () = assert!(RESIZING.len() <= KEEPING.len() && ROOM <= Signs::ROOM);

fn grid_signs(keeps_size: bool) -> impl Iterator<Item = &'static GridSign> {
    ALWAYS.iter().chain(if keeps_size { KEEPING } else { RESIZING })
}

/// Every sign's index and name.
pub fn names(keeps_size: bool) -> impl Iterator<Item = (usize, String)> {
    let each =
        |word: &'static str| grid_signs(keeps_size).map(move |it| format!("{word}: {}", it.0));
    let whole = (CONSTANTS.iter().map(|it| it.0).chain(KEYS.iter().map(|it| it.0)).chain(PLAIN))
        .map(str::to_owned)
        .chain(GRADES.map(|score| format!("scores {score}")))
        .chain(GOALS.iter().map(|it| format!("goal: {}", it.0)));
    (0..).zip(each("all")).chain((SOME..).zip(each("some"))).chain((WHOLE..).zip(whole))
}

/// The signs from index `first` on that `holds` says yes to.
fn holding(first: usize, holds: impl Iterator<Item = bool>) -> Signs {
    Signs::default().with((first..).zip(holds).filter_map(|(index, holds)| holds.then_some(index)))
}

/// The grids of `value` that are looked at.
fn grids(value: &Value) -> &[Grid] {
    match value {
        Value::Layers(layers) => &layers.items()[..layers.items().len().min(MOST_LAYERS)],
        Value::Grid(grid) => std::slice::from_ref(grid),
        _ => &[],
    }
}

/// `value` if it is a key, and the number of its layers if it has any.
fn as_key(value: &Value) -> Option<Value> {
    match value {
        Value::Layers(layers) => Some(Value::Number(layers.items().len() as i32)),
        _ => value.state().is_key().then(|| value.clone()),
    }
}

/// Reads the signs of one goal, and of the trees on its scenes.
pub struct Reader {
    /// The small training examples that have something to change, by index. With none, no sign shows.
    facts: Vec<(usize, Facts)>,
    grid_signs: Vec<&'static GridSign>,
    first_test: usize,
}

impl Reader {
    pub fn new(goal: &Goal) -> Self {
        let is_small = |grid: &Grid| grid.size().area() <= MOST_CELLS;
        let small = goal
            .pairs()
            .enumerate()
            .filter(|(_, (scene, target))| is_small(scene) && is_small(target));
        let changing = small.map(|(example, _)| example).filter(|&example| goal.changes(example));
        Self {
            facts: changing.take(MOST_EXAMPLES).map(|it| (it, Facts::new(goal, it))).collect(),
            grid_signs: grid_signs(goal.change.keeps_size()).collect(),
            first_test: goal.targets.len(),
        }
    }

    /// The signs of the goal itself.
    pub fn of_goal(&self) -> Signs {
        let shows = |(_, holds): &GoalSign| {
            !self.facts.is_empty() && self.facts.iter().all(|(_, it)| holds(it))
        };
        holding(GOAL, GOALS.iter().map(shows))
    }

    /// The signs of `tree`, on whole scenes, whose best score is `score`.
    pub fn of_tree(&self, tree: &Tree, score: f32) -> Signs {
        if self.facts.is_empty() {
            return Signs::default();
        }
        let values = &tree.values[..];
        let keys: Option<SmallVec<[_; MOST_EXAMPLES]>> =
            self.examples(values).map(|(value, facts)| Some((as_key(value)?, facts))).collect();
        let is_key = |(_, holds): &KeySign| {
            keys.as_ref().is_some_and(|keys| keys.iter().all(|(key, facts)| holds(key, facts)))
        };
        let (train, tests) = values.split_at(self.first_test);
        let is_silent = tests.iter().flatten().any(Value::is_empty);
        let is_new = tree.walk.state().is_key() && tests.iter().any(|it| !train.contains(it));
        let whole = (KEYS.iter().map(is_key).chain([true, is_silent, is_new]))
            .chain(GRADES.map(|least| score >= least));
        self.of_grids(values).or(holding(WHOLE + CONSTANTS.len(), whole))
    }

    fn examples<'a>(
        &'a self,
        values: &'a [Option<Value>],
    ) -> impl Iterator<Item = (&'a Value, &'a Facts)> {
        self.facts.iter().filter_map(|(example, facts)| Some((values[*example].as_ref()?, facts)))
    }

    fn of_grids(&self, values: &[Option<Value>]) -> Signs {
        let mut some = Signs::default().with(0..self.grid_signs.len());
        let mut all = some;
        let (mut quantities, mut is_constant) = (None, [self.facts.len() > 1; CONSTANTS.len()]);
        for (value, facts) in self.examples(values) {
            let mut shown = Signs::default();
            for grid in grids(value) {
                let Some(look) = Look::new(facts, grid) else {
                    all = Signs::default();
                    continue;
                };
                // A sign is not asked for again once the answer can change nothing.
                let asked = some.minus(shown).or(all).indexes();
                let found = Signs::default().with(asked.filter(|&it| self.grid_signs[it].1(&look)));
                (shown, all) = (shown.or(found), all.and(found));
                let own = CONSTANTS.map(|(_, quantity)| quantity(&look));
                let first = quantities.get_or_insert(own);
                is_constant = std::array::from_fn(|at| is_constant[at] && first[at] == own[at]);
            }
            (some, all) = (some.and(shown), all.and(shown));
            if some == Signs::default() {
                return some;
            }
        }
        let are_layers = values.iter().flatten().all(|it| it.as_layers().is_some());
        let of_layers = some.indexes().filter(|_| are_layers);
        all.with(of_layers.map(|index| SOME + index)).or(holding(WHOLE, is_constant.into_iter()))
    }
}
