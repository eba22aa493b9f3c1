//! Selection by signs: how long a tree on whole scenes waits to be a parent, an operand or a split.

use std::sync::Arc;

use arc_dsl::State;
use rustc_hash::FxHashMap;

use crate::goal::Goal;
use crate::prior::{Bits, Place, Purpose, going_on_bits, operand_bits};
use crate::signs::fertility::{Form, Role, Standing};
use crate::store::{Signs, Tree};

/// The most trees on a shortlist.
const LONGEST_SHORTLIST: usize = 256;

/// What a tree waits for, each time that the number of trees with just its signs doubles.
const CROWDING_BITS: Bits = 0.6;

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
        Role::Operand(purpose) => Purpose::served_by(tree.walk.state())
            .contains(&purpose)
            .then(|| operand_bits(&tree.walk, goal.setting(Place::Scene)))?,
        Role::Split => (tree.walk.last()?.1.operation.class() == 'S').then_some(tree.bits)?,
    };
    Some((Standing { change: goal.change, form, role }, bits))
}

/// The bits that `tree` waits for in `role`; none if its signs have not been read.
pub fn wait(goal: &Goal, tree: &Tree, role: Role) -> Option<Bits> {
    let signs = tree.signs?;
    standing(goal, tree, role).map(|(standing, bits)| standing.wait(bits, signs))
}

/// The same as an operand, for each purpose. Its length is worked out only once.
pub fn operand_waits(goal: &Goal, tree: &Tree) -> Option<[Bits; Purpose::ALL.len()]> {
    let signs = tree.signs?;
    let (standing, bits) = standing(goal, tree, Role::Operand(Purpose::General))?;
    let mut waits = [Bits::INFINITY; _];
    for &purpose in Purpose::served_by(tree.walk.state()) {
        let standing = Standing { role: Role::Operand(purpose), ..standing };
        waits[purpose as usize] = standing.wait(bits, signs);
    }
    Some(waits)
}

/// How many trees have shown each set of signs. A fertile tree has many slight variants that look
/// as fertile, and they would crowd out the trees that are promising in another way.
#[derive(Default)]
pub struct Niches(FxHashMap<Signs, u32>);

impl Niches {
    /// Adds a tree with `signs`, and gives the bits that it waits for on account of the earlier ones.
    pub fn enter(&mut self, signs: Signs) -> Bits {
        let members = self.0.entry(signs).or_default();
        *members += 1;
        CROWDING_BITS * (*members as f32).log2()
    }

    pub fn bytes(&self) -> usize {
        2 * self.0.capacity() * size_of::<(Signs, u32)>()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_waits_only_for_those_that_showed_the_same_signs() {
        let [common, rare] = [[1, 2], [1, 3]].map(|it| Signs::default().with(it));
        let mut niches = Niches::default();
        let waits = [common, common, common, rare].map(|signs| niches.enter(signs));
        assert!(waits[0] < waits[1] && waits[1] < waits[2]);
        assert_eq!([waits[0], waits[3]], [0.0; 2]);
    }
}
