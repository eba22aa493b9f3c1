//! Enumerates the ways to put one step from the menu into a set of trees, shortest first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::sync::Arc;

use arc_dsl::{Step, Walk};

use crate::prior::{Bits, Lead, Setting, Vocabulary, dishes, odds};
use crate::store::Tree;

/// Where a step goes in a walk, counted in steps from the end: it takes the place of those from
/// the `from`th last up to, but without, the `to`th last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    from: u8,
    to: u8,
}

impl Gap {
    /// The end of a walk.
    pub const END: Self = Self { from: 0, to: 0 };

    /// Every place inside a walk of `steps` steps: before each step, and instead of it.
    pub fn inside(steps: usize) -> impl Iterator<Item = Self> {
        (1..=steps as u8).flat_map(|from| [Self { from, to: from }, Self { from, to: from - 1 }])
    }

    fn back(walk: &Walk, steps: u8) -> &Walk {
        (0..steps).fold(walk, |walk, _| walk.last().map_or(walk, |(before, _)| before))
    }

    /// `walk` with `step` in this gap.
    pub fn filled(self, walk: &Walk, step: &Step) -> Option<Walk> {
        let start = Self::back(walk, self.from).then(step.clone()).ok()?;
        let later = (0..self.to).rev().filter_map(|steps| Some(Self::back(walk, steps).last()?.1));
        start.chain(later).ok()
    }
}

/// The next step to try in one gap of one tree.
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
    gap: Gap,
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
    /// How much an operation's length counts. Below 1, rare operations get their turn sooner.
    sharpness: f32,
    cursors: BinaryHeap<Cursor>,
    serial: u32,
}

impl Enumerator {
    pub fn new(setting: Setting, vocabulary: Vocabulary, sharpness: f32) -> Self {
        Self { setting, vocabulary, sharpness, cursors: BinaryHeap::new(), serial: 0 }
    }

    /// Adds a gap of `tree`, as if its length were `base`.
    pub fn add(&mut self, tree: &Arc<Tree>, gap: Gap, base: Bits) {
        self.push(Cursor {
            bits: base,
            base,
            serial: 0,
            rank: 0,
            dish: None,
            gap,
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
    type Item = (Arc<Tree>, Gap, &'static Step);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut cursor = self.cursors.pop()?;
            let (tree, gap) = (Arc::clone(&cursor.tree), cursor.gap);
            let ranked = &odds(Lead::of(Gap::back(&tree.walk, gap.from)), self.setting).ranked;
            let end = (gap != Gap::END).then(|| Gap::back(&tree.walk, gap.to).state());
            let mut fitting = (ranked.iter().zip(0..).skip(usize::from(cursor.rank)))
                .filter(|((_, operation), _)| end.is_none_or(|end| operation.output == end));
            let Some((&(operation_bits, operation), rank)) = fitting.next() else { continue };
            cursor.rank = rank;
            if let Some((&(bits, _), rank)) =
                cursor.dish.is_none().then(|| fitting.next()).flatten()
            {
                self.push(Cursor {
                    bits: cursor.base + self.sharpness * bits,
                    rank,
                    tree: Arc::clone(&tree),
                    ..cursor
                });
            }
            let menu = &dishes(operation).dishes;
            let later =
                menu.iter().zip(0..).skip(cursor.dish.map_or(0, |dish| usize::from(dish) + 1));
            let next = later.into_iter().find(|(dish, _)| self.vocabulary.covers(dish.mentions));
            let current = cursor.dish;
            if let Some((dish, index)) = next {
                self.push(Cursor {
                    bits: cursor.base + self.sharpness * operation_bits + dish.bits,
                    dish: Some(index),
                    ..cursor
                });
            }
            if let Some(index) = current {
                return Some((tree, gap, &menu[usize::from(index)].step));
            }
        }
    }
}
