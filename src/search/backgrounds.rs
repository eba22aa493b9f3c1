//! The first goals of a search: one for each colour that is likely to be the background.

use arc_dsl::{Arg, Colour, Grid, Origin, Walk};

use super::quest::Quest;
use crate::goal::Goal;
use crate::prior::Bits;

/// The least claim of a background that is searched, with 1 for the likeliest.
const LEAST_BACKGROUND: f32 = 0.12;

/// The length and the promise of showing the empty cells in another colour.
const NEW_BACKDROP: (Bits, f32) = (6.0, 0.8);

/// The quests for the likely backgrounds of `task`, likeliest first.
pub fn quests(task: &Goal) -> Vec<Quest> {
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
                (1.0 - likelihood(commonest)).max(0.1) + 1.2 * in_outputs + habit / 8.0,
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
    choices.push((0.8 * likelihood(commonest), computed("self | colour")));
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
