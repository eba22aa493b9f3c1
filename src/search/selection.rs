//! Selection by signs: how long a tree on whole scenes waits to be a parent, an operand or a split.

use std::sync::Arc;

use arc_dsl::State;

use crate::goal::Goal;
use crate::prior::{Bits, Place, going_on_bits, operand_bits};
use crate::signs::fertility::{Form, Role, Standing};
use crate::store::Tree;

/// The most trees on a shortlist.
const LONGEST_SHORTLIST: usize = 256;

/// The highest of `scores`.
pub fn best_score(scores: &[f32]) -> f32 {
    scores.iter().copied().fold(0.0, f32::max)
}

/// What the weights of `tree`'s signs depend on in `role`, and its length there; none if it cannot
/// have that role.
pub fn standing(goal: &Goal, tree: &Tree, role: Role) -> Option<(Standing, Bits)> {
    let form = match tree.walk.state() {
        State::Grid => Form::Grid,
        State::Layers => Form::Layers,
        _ if tree.is_constant_key() => return None,
        _ => Form::Key,
    };
    let bits = match role {
        Role::Parent => tree.bits + going_on_bits(&tree.walk),
        Role::Operand => operand_bits(&tree.walk, goal.setting(Place::Scene)),
        Role::Split => (tree.walk.last()?.1.operation.class() == 'S').then_some(tree.bits)?,
    };
    Some((Standing { change: goal.change, form, role }, bits))
}

/// The bits that `tree` waits for in `role`; none if its signs have not been read.
pub fn wait(goal: &Goal, tree: &Tree, role: Role) -> Option<Bits> {
    let signs = tree.signs?;
    standing(goal, tree, role).map(|(standing, bits)| standing.wait(bits, signs))
}

/// The trees that wait least.
#[derive(Default)]
pub struct Shortlist(Vec<(Bits, Arc<Tree>)>);

impl Shortlist {
    pub fn offer(&mut self, tree: &Arc<Tree>, wait: Bits) {
        let place = self.0.partition_point(|&(known, _)| known <= wait);
        if place < LONGEST_SHORTLIST {
            self.0.truncate(LONGEST_SHORTLIST - 1);
            self.0.insert(place, (wait, Arc::clone(tree)));
        }
    }

    /// The trees, best first.
    pub fn trees(&self) -> impl ExactSizeIterator<Item = &Arc<Tree>> {
        self.0.iter().map(|(_, tree)| tree)
    }
}
