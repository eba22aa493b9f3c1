//! Turns literals into computed arguments: where a tree is right for some objects or examples, and
//! would be for the others with other literals, it looks for the key that gives those.

use std::sync::LazyLock;

use arc_dsl::{Palette, Value, Walk};

use super::agenda::Slot;
use super::quest::{Quest, SCENES};
use super::turn::Turn;
use super::{drawing, likeness};
use crate::fit::parameters::{Preference, Template};
use crate::fit::verdict::Mode;
use crate::prior::Bits;
use crate::store::{Tree, fingerprint};

/// The evaluations that a population needs before its keys are worth fitting to arguments.
pub const PARAMETERS_AFTER: u64 = 2500;

/// The least score of a tree in its best example, and how far that must be above its worst, for its
/// literals to be worth varying.
const LEAST_SCORE: f32 = 0.6;
const LEAST_SPREAD: f32 = 0.3;

/// How many such trees are taken in one round, from how many places in each case, and the length
/// that is as bad as a score of nothing.
const MOST_UNEVEN: usize = 4;
const VARIED_PLACES: usize = 3;
const FUTILE_BITS: Bits = 100.0;

/// How many of a tree's literals are varied together.
const MOST_SLOTS: usize = 2;

/// The places in each rough case whose actions are tried within a fitted range of their object.
const RANGED_PLACES: usize = 2;

/// Scores are compared in so many steps, so that variants which are all but equal tie.
const SCORE_STEPS: f32 = 1000.0;

/// The modes that the usual actions are tried in: on top in their own colours, and behind in any.
const USUAL_MODES: [usize; 2] = [0, 3];

/// The actions whose arguments are fitted whether or not they lead, each once a split has had so
/// many evaluations.
static USUAL_ACTIONS: LazyLock<[(Walk, u64); 9]> = LazyLock::new(|| {
    [
        ("shift(down, 1)", 0),
        ("ray(down)", 0),
        ("slide(down, scene)", 0),
        ("reflect(down)", 8000),
        ("spokes(down)", 8000),
        ("swell(all, 1) | outline", 8000),
        ("swell(all, 1)", 8000),
        ("swell(down, 1)", 20_000),
        ("trail(down, 1)", 40_000),
    ]
    .map(|(step, due)| {
        (format!("self | {step}").parse().expect("the actions are well formed"), due)
    })
});

/// `action`, cut off at some distance from its object. That distance is its last literal, and one
/// that actions seldom have, since equal literals are varied together.
fn in_range(action: &Walk) -> Walk {
    let range: Walk = "layer | swell(all, 9)".parse().expect("the range is well formed");
    action.step("inside", [range.into()])
}

impl Quest {
    /// Gives the scenes trees whose colours, directions and numbers depend on the example.
    pub(super) fn generalise_scenes(&mut self, turn: &mut Turn<'_>) -> Vec<Walk> {
        let (goal, scenes) = (&self.goal, &self.populations[SCENES]);
        if scenes.spent < PARAMETERS_AFTER {
            return Vec::new();
        }
        let merit = |tree: &Tree| {
            let grids = tree.grids().take(goal.targets.len()).enumerate();
            let scores = grids.map(|(example, grid)| likeness::in_example(goal, example, grid));
            let (worst, best) =
                scores.fold((1.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
            (best >= LEAST_SCORE && best - worst >= LEAST_SPREAD)
                .then_some(best - tree.bits / FUTILE_BITS)
        };
        let elites = scenes.archive.elites().filter(|&(_, place, _)| place < VARIED_PLACES);
        let mut uneven: Vec<_> =
            elites.filter_map(|(.., it)| Some((merit(&it.tree)?, &it.tree))).collect();
        uneven.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (age, colours) = (scenes.age(), self.vocabulary.colours);
        let templates =
            uneven.iter().filter_map(|(_, tree)| Template::of(&tree.walk, MOST_SLOTS, colours));
        let jobs = templates
            .filter(|it| self.done.insert(fingerprint((age, it.variants().next()))))
            .take(MOST_UNEVEN)
            .collect();

        let sites = scenes.sites(goal, &scenes.pool, turn.budget);
        let fitted = turn.budget.run(jobs, |template| {
            let mut steps = 0;
            let values: Vec<_> =
                template.variants().map(|it| sites.training_values(&it, &mut steps)).collect();
            let preference = |example: usize| {
                let score = |values: &Option<Vec<Option<Value>>>| {
                    let grid = values.as_ref()?[example].as_ref()?.as_grid()?;
                    let score = likeness::in_example(goal, example, grid);
                    (score >= LEAST_SCORE / 2.0).then_some((SCORE_STEPS * score) as i32)
                };
                Preference::for_best(example, values.iter().map(score))
            };
            let changing = (0..goal.targets.len()).filter(|&example| goal.changes(example));
            let preferences: Option<Vec<_>> = changing.map(preference).collect();
            (preferences.map_or(Vec::new(), |it| template.fit(&scenes.pool, None, &it)), steps)
        });
        self.charged(turn, fitted)
    }

    /// Gives population `index` actions whose directions and numbers depend on the object.
    pub(super) fn generalise_actions(&mut self, turn: &mut Turn<'_>, index: usize) {
        let (goal, population) = (&self.goal, &self.populations[index]);
        let (Some(sheet), Some(fitter)) =
            (&goal.sheet, population.fitter(goal, &self.populations[SCENES]))
        else {
            return;
        };
        if population.spent < PARAMETERS_AFTER {
            return;
        }
        let age = population.age();
        let elites = |places| population.archive.elites().filter(move |it| it.1 < places);
        let modes = |case| vec![drawing::mode_of(case)];
        let leaders = elites(1).map(|(case, _, it)| (&it.tree.walk, MOST_SLOTS, modes(case)));
        let usual = USUAL_ACTIONS.iter().filter(|(_, due)| population.spent >= *due);
        let usual = usual.map(|(action, _)| (action, MOST_SLOTS, USUAL_MODES.to_vec()));
        let rough = elites(RANGED_PLACES).filter(|&(case, ..)| drawing::is_rough(case));
        let ranged: Vec<_> = rough.map(|(case, _, it)| (case, in_range(&it.tree.walk))).collect();
        let ranged = ranged.iter().map(|(case, action)| (action, 1, modes(*case)));
        let jobs: Vec<_> = (usual.chain(leaders).chain(ranged))
            .filter_map(|(action, slots, mut modes)| {
                let template = Template::of(action, slots, Palette::default())?;
                let first = template.variants().next()?;
                modes.retain(|mode| self.done.insert(fingerprint((index, age, mode / 2, &first))));
                (!modes.is_empty()).then_some((template, modes))
            })
            .collect();

        let sites = population.sites(goal, &self.populations[SCENES].pool, turn.budget);
        let fitted = turn.budget.run(jobs, |(template, modes)| {
            let mut steps = 0;
            let values: Vec<_> =
                template.variants().map(|walk| sites.training_values(&walk, &mut steps)).collect();
            let preferences =
                modes.iter().map(|&it| fitter.preferences(sheet, &values, Mode::ALL[it]));
            let telling = preferences.filter(|preferences| preferences.len() > 2);
            let actions = telling.flat_map(|it| template.fit(&population.pool, Some(&fitter), &it));
            (actions.collect::<Vec<_>>(), steps)
        });
        let steps = fitter.steps.into_inner();
        self.charge_steps(turn, steps);
        let actions = self.charged(turn, fitted);
        self.raise(turn, index, actions.into_iter().map(Slot::Given).collect());
    }
}
