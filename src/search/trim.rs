//! Trims the objects' actions that cover the change roughly, by their other actions.

use arc_dsl::State;

use super::agenda::Slot;
use super::drawing;
use super::quest::{Quest, SCENES};
use super::turn::Turn;
use crate::store::fingerprint;

/// How many of the shortest actions are tried as bounds.
const LIKELY_BOUNDS: usize = 1500;

impl Quest {
    /// Gives population `index` its rough elites, trimmed.
    pub(super) fn trim_actions(&mut self, turn: &mut Turn<'_>, index: usize) {
        let (goal, population) = (&self.goal, &self.populations[index]);
        let fitter = population.fitter(goal, &self.populations[SCENES]);
        let Some((sheet, fitter)) = goal.sheet.as_ref().zip(fitter) else { return };
        let bounds = population.pool.shortest(State::Grid, LIKELY_BOUNDS);
        // An action is worth trimming again once there are twice as many bounds to choose from.
        let age = bounds.len().max(1).ilog2();
        let mut jobs = Vec::new();
        for (case, _, elite) in population.archive.elites().filter(|it| drawing::is_rough(it.0)) {
            let missed = population.cases.missed().filter(|_| case >= drawing::MISSED);
            let mark = ("trimmed", index, age, missed.is_some(), elite.tree.fingerprint);
            if self.done.insert(fingerprint(mark)) {
                jobs.push((missed.unwrap_or(&sheet.changed_masks), &elite.tree));
            }
        }
        let trimmed =
            turn.budget.run(jobs, |(wanted, tree)| fitter.trimmings(sheet, wanted, tree, &bounds));
        let steps = fitter.steps.into_inner();
        self.charge_steps(turn, steps);
        self.raise(turn, index, trimmed.into_iter().flatten().map(Slot::Given).collect());
    }
}
