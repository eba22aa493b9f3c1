//! The trees that a search keeps: one shortest tree for each distinct result.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use arc_dsl::{Grid, State, Value, Walk};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Footprint, Signs};
use crate::prior::Bits;

/// The bytes that a tree's syntax and its places in the indexes take, roughly.
const TREE_OVERHEAD: usize = 800;

/// A walk with its values.
#[derive(Debug)]
pub struct Tree {
    pub walk: Walk,
    pub bits: Bits,
    /// The value at each site, training sites first. Only a layer's may be missing.
    pub values: Vec<Option<Value>>,
    /// A hash of the values at the training sites.
    pub training: u64,
    /// A hash of all the values.
    pub fingerprint: u64,
    /// For a whole scene's grid, in a goal that keeps the size.
    pub footprint: Option<Footprint>,
    /// Its signs, if they have been read.
    pub signs: Option<Signs>,
}

impl Tree {
    /// The grid at `site`, if there is one.
    pub fn grid(&self, site: usize) -> Option<&Grid> {
        self.values[site].as_ref()?.as_grid()
    }

    /// Whether it is a key that a literal would do as well as.
    pub fn is_constant_key(&self) -> bool {
        self.walk.state().is_key() && self.values.iter().all(|value| *value == self.values[0])
    }

    /// The grids at the sites that have one.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> + Clone {
        self.values.iter().flatten().filter_map(Value::as_grid)
    }

    /// The bytes that the tree takes, counting shared cells as its own.
    pub fn bytes(&self) -> usize {
        let values =
            self.values.iter().map(|it| it.as_ref().map_or(size_of::<Value>(), Value::bytes));
        let sets = self.footprint.as_ref().map_or(0, |footprint| 128 * footprint.has.blocks());
        TREE_OVERHEAD + values.sum::<usize>() + sets
    }
}

/// A hash of a tree's values.
pub fn fingerprint(values: impl Hash) -> u64 {
    FxBuildHasher.hash_one(values)
}

/// Distinct results, each with the shortest tree known to give it.
#[derive(Default)]
pub struct Pool {
    /// By state, in the order in which their results were first found.
    trees: [Vec<Arc<Tree>>; State::ALL.len()],
    /// Their lengths side by side, so that finding the shortest touches no other tree.
    lengths: [Vec<Bits>; State::ALL.len()],
    by_result: FxHashMap<u64, (State, usize)>,
    by_walk: FxHashMap<u64, (State, usize)>,
    /// The length of the shortest tree for each result in training.
    by_training: FxHashMap<u64, Bits>,
    bytes: usize,
}

impl Pool {
    /// The trees that end in `state`, oldest first.
    pub fn trees(&self, state: State) -> &[Arc<Tree>] {
        &self.trees[state as usize]
    }

    /// The `count` shortest trees that end in `state`, shortest first.
    pub fn shortest(&self, state: State, count: usize) -> Vec<&Arc<Tree>> {
        let mut order: Vec<_> = self.lengths[state as usize].iter().copied().zip(0..).collect();
        let compare =
            |a: &(Bits, usize), b: &(Bits, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        if count < order.len() {
            order.select_nth_unstable_by(count, compare);
            order.truncate(count);
        }
        order.sort_unstable_by(compare);
        order.into_iter().map(|(_, index)| &self.trees(state)[index]).collect()
    }

    /// The tree with the result that `walk` is known to give.
    pub fn recall(&self, walk: &Walk) -> Option<&Arc<Tree>> {
        self.by_walk.get(&walk.id()).map(|&(state, index)| &self.trees(state)[index])
    }

    /// The tree whose values have this hash.
    pub fn with_result(&self, fingerprint: u64) -> Option<&Arc<Tree>> {
        self.by_result.get(&fingerprint).map(|&(state, index)| &self.trees(state)[index])
    }

    /// The length of the shortest tree whose training values have this hash.
    pub fn shortest_like(&self, training: u64) -> Option<Bits> {
        self.by_training.get(&training).copied()
    }

    /// The trees that give what `walk` does in training, but not in the tests, shortest first.
    pub fn twins(&self, walk: &Walk) -> Vec<&Arc<Tree>> {
        let Some(own) = self.recall(walk) else { return Vec::new() };
        let is_twin = |it: &&Arc<Tree>| it.training == own.training && !Arc::ptr_eq(it, own);
        let mut twins: Vec<_> = self.trees(walk.state()).iter().filter(is_twin).collect();
        twins.sort_by(|a, b| a.bits.total_cmp(&b.bits));
        twins
    }

    /// Keeps `tree`, unless one as short gives the same result. Says whether it was kept.
    pub fn insert(&mut self, tree: &Arc<Tree>) -> bool {
        let state = tree.walk.state();
        let (trees, lengths) = (&mut self.trees[state as usize], &mut self.lengths[state as usize]);
        let place = match self.by_result.entry(tree.fingerprint) {
            Entry::Occupied(known) if lengths[known.get().1] <= tree.bits => return false,
            Entry::Occupied(known) => {
                trees[known.get().1] = Arc::clone(tree);
                lengths[known.get().1] = tree.bits;
                *known.get()
            }
            Entry::Vacant(free) => {
                trees.push(Arc::clone(tree));
                lengths.push(tree.bits);
                *free.insert((state, trees.len() - 1))
            }
        };
        let shortest = self.by_training.entry(tree.training).or_insert(tree.bits);
        *shortest = shortest.min(tree.bits);
        self.bytes += tree.bytes();
        self.by_walk.insert(tree.walk.id(), place);
        true
    }

    /// The bytes that a tree takes, on average.
    pub fn bytes_a_tree(&self) -> usize {
        TREE_OVERHEAD.max(self.bytes / self.by_walk.len().max(1))
    }

    /// The bytes that the trees take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
