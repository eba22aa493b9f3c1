//! Omens: which operations a program has where, and what signs showed there.

use arc_dsl::Walk;

use crate::goal::Goal;
use crate::search::beginnings;
use crate::search::evaluate::Sites;
use crate::signs::Reader;
use crate::signs::leaning::{Omen, Spot, is_leaned};

/// The omens of `walk`, which meets `goal`. `sites` has the same scenes.
pub fn omens(goal: &Goal, sites: &Sites<'_>, walk: &Walk) -> Vec<Omen> {
    let (reader, keeps_size) = (Reader::new(goal), goal.change.keeps_size());
    let signs = reader.of_goal();
    let (mut omens, walks) = (Vec::new(), beginnings([walk]));
    walk.for_each_step(&mut |step| {
        omens.push(Omen { spot: Spot::Anywhere, keeps_size, signs, operation: step.operation });
    });
    let steps = walks.iter().filter_map(Walk::last).filter(|(_, step)| is_leaned(step.operation));
    omens.extend(steps.filter_map(|(before, step)| {
        let signs = signs.or(reader.of_tree(&sites.anywhere(before.clone())?, 0.0));
        Some(Omen { spot: Spot::Next, keeps_size, signs, operation: step.operation })
    }));
    omens.retain(|omen| is_leaned(omen.operation));
    omens
}
