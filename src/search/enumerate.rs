//! Enumerates the ways to put one step from the menu into a set of trees, shortest first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::sync::Arc;

use arc_dsl::{State, Walk};

use super::order::{Order, Orders};
use super::pairing::Pairing;
use crate::prior::{Bits, Dish, LEAST_OPERAND_BITS, Lead, Purpose, Vocabulary, dishes};
use crate::signs::leaning::Leaning;
use crate::store::{Signs, Tree};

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
}

/// A tree with one more step, which has not been put together yet.
#[derive(Clone)]
pub struct Extension {
    tree: Arc<Tree>,
    gap: Gap,
    dish: &'static Dish,
    /// What fills the dish's hole.
    operand: Option<Walk>,
}

impl Extension {
    /// The tree's walk with the step in its gap.
    pub fn walk(&self) -> Option<Walk> {
        let (walk, mut step) = (&self.tree.walk, self.dish.step.clone());
        if let Some((hole, operand)) = self.dish.hole.zip(self.operand.as_ref()) {
            step.args[hole.index] = operand.into();
        }
        let start = Gap::back(walk, self.gap.from).then(step).ok()?;
        let later = (0..self.gap.to).rev().filter_map(|it| Some(Gap::back(walk, it).last()?.1));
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
    /// The order of the operations here, once the cursor has been opened, and its place in that.
    order: Option<Order>,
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
    orders: Orders,
    vocabulary: Vocabulary,
    /// Whether the signs of a tree have a say: in the steps after it, and in what it is an operand for.
    reads_signs: bool,
    /// How many orders were made for one tree alone, since trees were last retired.
    own_orders: usize,
    cursors: BinaryHeap<Cursor>,
    serial: u32,
    /// For each kind of hole, the extensions that have one, and the operands that can fill it.
    fillings: [Pairing<Extension, Walk>; KINDS_OF_HOLE],
}

/// A hole for a general purpose goes by its type. Only grids have other purposes.
const KINDS_OF_HOLE: usize = State::ALL.len() + Purpose::ALL.len() - 1;

fn kind_of_hole(state: State, purpose: Purpose) -> usize {
    match purpose {
        Purpose::General => state as usize,
        _ => State::ALL.len() + purpose as usize - 1,
    }
}

impl Enumerator {
    pub fn new(orders: Orders, vocabulary: Vocabulary, reads_signs: bool) -> Self {
        let (own_orders, cursors, serial, fillings) = Default::default();
        Self { orders, vocabulary, reads_signs, own_orders, cursors, serial, fillings }
    }

    /// Adds a gap of `tree`, as if its length were `base`.
    pub fn add(&mut self, tree: &Arc<Tree>, gap: Gap, base: Bits) {
        self.push(Cursor {
            bits: base,
            base,
            serial: 0,
            order: None,
            rank: 0,
            dish: None,
            gap,
            tree: Arc::clone(tree),
        });
    }

    /// Adds an operand, which for each purpose waits for `bits` more than the shortest would.
    pub fn add_operand(&mut self, operand: &Walk, bits: impl Fn(Purpose) -> Bits) {
        let state = operand.state();
        let purposes =
            if self.reads_signs { Purpose::served_by(state) } else { &[Purpose::General] };
        for &purpose in purposes {
            self.fillings[kind_of_hole(state, purpose)].add_right(bits(purpose), operand.clone());
        }
    }

    /// Goes by `experience` too, for the trees that it has not begun to extend.
    pub fn heed(&mut self, experience: Leaning) {
        self.orders.heed(experience);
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
        self.own_orders = self
            .cursors
            .iter()
            .filter(|it| {
                it.order.is_some() && it.dish.is_none() && self.telling_signs(it).is_some()
            })
            .count();
        self.fillings.iter_mut().for_each(|it| it.retain(|open| keep(&open.tree)));
    }

    pub fn bytes(&self) -> usize {
        self.cursors.capacity() * size_of::<Cursor>()
            + self.orders.bytes()
            + self.own_orders * Orders::bytes_an_order()
            + self.fillings.iter().map(Pairing::bytes).sum::<usize>()
    }

    /// The signs that order the steps in the gap of `cursor`, if any do.
    fn telling_signs(&self, cursor: &Cursor) -> Option<Signs> {
        let is_told = self.reads_signs && cursor.gap == Gap::END;
        cursor.tree.signs.filter(|_| is_told && cursor.tree.walk.state() == State::Grid)
    }

    /// The order of the operations in the first cursor's gap.
    fn first_order(&mut self) -> Option<Order> {
        let cursor = self.cursors.peek()?;
        if cursor.order.is_some() {
            return cursor.order.clone();
        }
        let lead = Lead::of(Gap::back(&cursor.tree.walk, cursor.gap.from));
        let Some(signs) = self.telling_signs(cursor) else { return Some(self.orders.after(lead)) };
        self.own_orders += 1;
        Some(self.orders.after_signs(lead, signs))
    }

    /// Moves the first cursor on, and gives the extension that it was at, with its length.
    fn advance(&mut self) -> Option<(Bits, Extension)> {
        let order = self.first_order()?;
        // A cursor mostly stays near the top, so it is moved where it is instead of queued again.
        let mut cursor = self.cursors.peek_mut()?;
        let Cursor { bits, base, gap, dish: current, .. } = *cursor;
        let tree = Arc::clone(&cursor.tree);
        let end = (gap != Gap::END).then(|| Gap::back(&tree.walk, gap.to).state());
        let mut fitting = (order.iter().zip(0..).skip(usize::from(cursor.rank)))
            .filter(|((_, operation), _)| end.is_none_or(|end| operation.output == end));
        let Some((&(wait, operation), rank)) = fitting.next() else {
            PeekMut::pop(cursor);
            return None;
        };
        let following = current.is_none().then(|| fitting.next()).flatten();
        let opener = following.map(|(&(wait, _), rank)| {
            let (order, tree) = (Some(Arc::clone(&order)), Arc::clone(&tree));
            Cursor { bits: base + wait, order, rank, tree, ..*cursor }
        });
        let menu = &dishes(operation).dishes;
        let mut later = menu.iter().zip(0..).skip(current.map_or(0, |dish| usize::from(dish) + 1));
        if let Some((dish, index)) = later.find(|(dish, _)| self.vocabulary.covers(dish.mentions)) {
            // A hole is as rare as a rare operation, so its length counts as little.
            let relief =
                dish.hole.map_or(0.0, |_| (1.0 - self.orders.sharpness) * LEAST_OPERAND_BITS);
            self.serial = self.serial.wrapping_add(1);
            (cursor.bits, cursor.serial) = (base + wait + dish.bits - relief, self.serial);
            (cursor.order, cursor.rank, cursor.dish) = (Some(order), rank, Some(index));
            drop(cursor);
        } else {
            PeekMut::pop(cursor);
        }
        opener.into_iter().for_each(|opener| self.push(opener));
        Some((bits, Extension { tree, gap, dish: &menu[usize::from(current?)], operand: None }))
    }
}

impl Iterator for Enumerator {
    type Item = Extension;

    fn next(&mut self) -> Option<Extension> {
        loop {
            let frontier = self.frontier();
            let due = self.fillings.iter_mut().filter(|it| it.frontier() < frontier);
            if let Some(fillings) = due.min_by(|a, b| a.frontier().total_cmp(&b.frontier())) {
                let Some((open, operand)) = fillings.next_pair() else { continue };
                return Some(Extension { operand: Some(operand.clone()), ..open.clone() });
            }
            self.cursors.peek()?;
            let Some((bits, extension)) = self.advance() else { continue };
            let Some(hole) = extension.dish.hole else { return Some(extension) };
            let purpose = if self.reads_signs { hole.purpose } else { Purpose::General };
            self.fillings[kind_of_hole(hole.state, purpose)].add_left(bits, extension);
        }
    }
}
