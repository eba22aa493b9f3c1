//! Enumerates the ways to add one step from the menu to a set of trees, shortest first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::sync::Arc;

use arc_dsl::Step;

use crate::prior::{Bits, Lead, Setting, Vocabulary, dishes, odds};
use crate::store::Tree;

/// The next step to try on one tree.
struct Cursor {
    /// A lower bound on the length of everything that this cursor has yet to give.
    bits: Bits,
    /// The length that the tree is counted at.
    base: Bits,
    /// Breaks ties by age.
    serial: u32,
    /// The operation's rank after the tree's last one.
    rank: u16,
    /// The place in that operation's menu; none for a cursor that opens the operation.
    dish: Option<u16>,
    tree: Arc<Tree>,
}

impl Ord for Cursor {
    fn cmp(&self, other: &Self) -> Ordering {
        other.bits.total_cmp(&self.bits).then(other.serial.cmp(&self.serial))
    }
}

impl PartialOrd for Cursor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cursor {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Cursor {}

/// A queue of trees to extend.
pub struct Enumerator {
    setting: Setting,
    vocabulary: Vocabulary,
    cursors: BinaryHeap<Cursor>,
    serial: u32,
}

impl Enumerator {
    pub fn new(setting: Setting, vocabulary: Vocabulary) -> Self {
        Self { setting, vocabulary, cursors: BinaryHeap::new(), serial: 0 }
    }

    /// Adds `tree`, as if its length were `base`.
    pub fn add(&mut self, tree: &Arc<Tree>, base: Bits) {
        self.push(Cursor {
            bits: base,
            base,
            serial: 0,
            rank: 0,
            dish: None,
            tree: Arc::clone(tree),
        });
    }

    fn push(&mut self, cursor: Cursor) {
        self.serial = self.serial.wrapping_add(1);
        self.cursors.push(Cursor { serial: self.serial, ..cursor });
    }

    /// The length that the enumeration has reached.
    pub fn frontier(&self) -> Bits {
        self.cursors.peek().map_or(Bits::INFINITY, |cursor| cursor.bits)
    }

    /// Stops extending the trees that `keep` does not want.
    pub fn retain(&mut self, keep: impl Fn(&Tree) -> bool) {
        self.cursors.retain(|cursor| keep(&cursor.tree));
        self.cursors.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        self.cursors.capacity() * size_of::<Cursor>()
    }
}

impl Iterator for Enumerator {
    type Item = (Arc<Tree>, &'static Step);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let cursor = self.cursors.pop()?;
            let ranked = &odds(Lead::of(&cursor.tree.walk), self.setting).ranked;
            let Some(&(operation_bits, operation)) = ranked.get(usize::from(cursor.rank)) else {
                continue;
            };
            let (menu, tree) = (&dishes(operation).dishes, Arc::clone(&cursor.tree));
            if let (None, Some(&(bits, _))) =
                (cursor.dish, ranked.get(usize::from(cursor.rank) + 1))
            {
                let (bits, rank) = (cursor.base + bits, cursor.rank + 1);
                self.push(Cursor { bits, rank, tree: Arc::clone(&tree), ..cursor });
            }
            let later =
                menu.iter().zip(0..).skip(cursor.dish.map_or(0, |dish| usize::from(dish) + 1));
            let next = later.into_iter().find(|(dish, _)| self.vocabulary.covers(dish.mentions));
            let current = cursor.dish;
            if let Some((dish, index)) = next {
                self.push(Cursor {
                    bits: cursor.base + operation_bits + dish.bits,
                    dish: Some(index),
                    ..cursor
                });
            }
            if let Some(index) = current {
                return Some((tree, &menu[usize::from(index)].step));
            }
        }
    }
}
