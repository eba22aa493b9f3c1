//! Lessons on fertility: which of a population's trees a right program is built on.

use std::sync::Arc;

use arc_dsl::{Arg, Origin, State, Walk};

use crate::prior::Purpose;
use crate::search::quest::{Quest, SCENES};
use crate::search::selection::{best_score, standing};
use crate::signs::fertility::{Lesson, Role};
use crate::store::Tree;

/// The joins that follow layers as a matter of course, so that getting to them shows no judgement.
const USUAL_JOINS: [&str; 2] = ["union", "top"];

/// The walks on whole scenes that `stage` is built on, each with its role.
pub fn parts(stage: &Walk) -> Vec<(Walk, Role)> {
    let mut parts = Vec::new();
    collect(stage, &mut parts);
    parts.retain(|(walk, _)| walk.last().is_some() && walk.is_closed());
    parts
}

/// The last split in `walk`, with the steps before it.
fn split_of(walk: &Walk) -> Option<&Walk> {
    let is_split = |it: &&Walk| it.last().is_some_and(|(_, step)| step.operation.class() == 'S');
    walk.prefixes().into_iter().rfind(is_split)
}

fn collect(walk: &Walk, parts: &mut Vec<(Walk, Role)>) {
    let Some((before, step)) = walk.last() else { return };
    collect(before, parts);
    if !USUAL_JOINS.contains(&step.operation.name) {
        parts.push((before.clone(), Role::Parent));
    }
    let args = step.args.iter().zip(&step.operation.parameters);
    for (arg, parameter) in args.filter(|it| !matches!(it.0, Arg::Block(_) | Arg::Walks(_))) {
        let is_per_layer = parameter.kind.is_per_layer();
        parts.extend(split_of(before).filter(|_| is_per_layer).map(|it| (it.clone(), Role::Split)));
        arg.for_each_walk(&mut |operand| {
            // A population knows an operand from `self` by the whole walk that leads to it.
            let is_own = !is_per_layer && operand.origin() == Origin::This;
            let whole = is_own.then(|| before.chain(operand.steps()).ok()).flatten();
            let operand = whole.as_ref().unwrap_or(operand);
            if !matches!(arg, Arg::Rules(_)) {
                parts.push((operand.clone(), Role::Operand(Purpose::of(parameter))));
            }
            collect(operand, parts);
        });
    }
}

impl Quest {
    /// One lesson for each role, in which `parts` are the chosen trees.
    pub(super) fn lessons(&self, parts: &[(Tree, Role)]) -> Vec<Lesson> {
        let scenes = &self.populations[SCENES];
        let mut unknown: Vec<_> = parts.iter().map(|(tree, _)| tree).collect();
        unknown.retain(|tree| scenes.pool.with_result(tree.fingerprint).is_none());
        unknown.sort_by_key(|tree| tree.fingerprint);
        unknown.dedup_by_key(|tree| tree.fingerprint);
        let known = State::ALL.into_iter().flat_map(|state| scenes.pool.trees(state));

        let mut lessons: Vec<_> = Role::all().map(|_| Lesson::default()).collect();
        // Every walk begins with an origin, so origins teach nothing.
        for tree in known.map(Arc::as_ref).chain(unknown).filter(|it| it.walk.last().is_some()) {
            let scores = scenes.cases.scores(&self.goal, None, tree);
            let signs = self.guide().reader.of_tree(tree, best_score(&scores));
            for (lesson, role) in lessons.iter_mut().zip(Role::all()) {
                let Some((standing, bits)) = standing(&self.goal, tree, role) else { continue };
                let is_it =
                    |part: &(Tree, Role)| (part.0.fingerprint, part.1) == (tree.fingerprint, role);
                lesson.add(standing, signs, bits, parts.iter().any(is_it));
            }
        }
        lessons
    }
}
