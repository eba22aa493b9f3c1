//! The first goals of a search: one for each colour that is likely to be the background.

use arc_dsl::{Arg, Colour, Grid, Origin, Walk};

use super::quest::Quest;
use crate::goal::Goal;
use crate::prior::Bits;

/// The least claim of a background that is searched, with 1 for the likeliest.
const LEAST_BACKGROUND: f32 = 0.12;

/// The length and the promise of showing the empty cells in another colour.
const NEW_BACKDROP: (Bits, f32) = (6.0, 0.8);

/// What black adds to its claim, since task authors favour it.
const BLACK_HABIT: f32 = 0.25;

/// The colours that each grid could name for itself, with their claims beside a fixed colour's.
const COMPUTED: [(&str, f32); 2] =
    [("self | colour", 0.8), ("self | inside(border) | colour", 0.3)];

/// The share of a grid's cells that have the colour which `pick` names, averaged over `grids`.
fn mean_share<'a>(
    grids: impl ExactSizeIterator<Item = &'a Grid>,
    pick: impl Fn(&Grid) -> Colour,
) -> f32 {
    let count = grids.len() as f32;
    grids.map(|it| it.plane(pick(it)).count() as f32 / it.size().area() as f32).sum::<f32>() / count
}

/// The claim of a colour with this share of the inputs. Half of the cells is enough for a full one.
fn likelihood(share: f32) -> f32 {
    (2.0 * share).min(1.0).powi(2)
}

/// Every background worth a thought, with its claim, likeliest first.
fn choices(task: &Goal) -> Vec<(f32, Arg)> {
    let scenes = || task.examples.iter().map(|example| &example.scene);
    let commonest = likelihood(mean_share(scenes(), |scene| scene.commonest().unwrap_or_default()));
    let fixed = |colour: Colour| {
        let habit = if colour == Colour::BLACK { BLACK_HABIT } else { 0.0 };
        let in_outputs = mean_share(task.targets.iter(), |_| colour);
        let in_inputs = likelihood(mean_share(scenes(), |_| colour)) + habit;
        let claim = match scenes().filter(|scene| scene.palette().contains(colour)).count() {
            // This removes nothing, which suits inputs that no colour dominates.
            0 => (1.0 - commonest).max(0.1) + 1.2 * in_outputs + habit / 8.0,
            all if all == scenes().len() => in_inputs + 0.2 * in_outputs,
            most if 3 * most >= 2 * scenes().len() => 0.5 * in_inputs + 0.2 * in_outputs,
            _ => return None,
        };
        Some((claim, colour.into()))
    };
    let computed = COMPUTED.map(|(walk, claim)| {
        (claim * commonest, Arg::Walk(walk.parse().expect("the backgrounds are well formed")))
    });
    let mut choices: Vec<_> = Colour::all().filter_map(fixed).chain(computed).collect();
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));
    choices
}

/// The quests for the likely backgrounds of `task`, likeliest first.
pub fn quests(task: &Goal) -> Vec<Quest> {
    let choices = choices(task);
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
            quests.push(Quest::new(goal, weight * weight.sqrt()));
        }
    }
    quests.extend(quests.first().and_then(|likeliest| with_new_backdrop(&likeliest.goal)));
    quests
}

/// The quest for `goal` against another colour, if one takes over most of every background.
fn with_new_backdrop(goal: &Goal) -> Option<Quest> {
    let taken_over = |(scene, target): (&Grid, &Grid)| {
        let behind =
            if goal.sheet.is_some() { target.masked(&!scene.mask()) } else { target.clone() };
        let colour = behind
            .commonest()
            .filter(|&it| it != scene.backdrop() && !scene.palette().contains(it))?;
        (4 * behind.plane(scene.backdrop()).count() < behind.plane(colour).count())
            .then_some(colour)
    };
    let colours: Vec<_> = goal.pairs().map(taken_over).collect::<Option<_>>()?;
    let stage = Walk::from(Origin::Scene).step("against", [colours[0].into()]);
    let constant = colours.iter().all(|&colour| colour == colours[0]);
    Some(Quest::new(goal.after(&stage, NEW_BACKDROP.0).filter(|_| constant)?, NEW_BACKDROP.1))
}
