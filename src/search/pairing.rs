//! Goes through the pairs of two growing sets, cheapest first, without ever listing them all.
//! Each newcomer keeps one place among the other side's older members.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound;

use crate::prior::Bits;

/// A member's place in its set: by length, and then by age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// In sixteenths of a bit, so that tickets have a total order.
    length: u32,
    serial: u32,
}

const PARTS_OF_A_BIT: Bits = 16.0;

/// The pairs that two sets have yet to give.
pub struct Pairing<Left, Right> {
    lefts: BTreeMap<Ticket, Left>,
    rights: BTreeMap<Ticket, Right>,
    /// The next pair of each member, after its length.
    due: BinaryHeap<Reverse<(u32, Ticket, Ticket)>>,
    serial: u32,
    /// Most right members are never reached, so they wait here, by their whole bits, until they are.
    reserves: Vec<Vec<(Bits, Right)>>,
    /// The whole bits below which right members have been taken in.
    reach: usize,
    shortest_left: Option<Bits>,
}

impl<Left, Right> Default for Pairing<Left, Right> {
    fn default() -> Self {
        let (lefts, rights, due, serial, reserves, reach, shortest_left) = Default::default();
        Self { lefts, rights, due, serial, reserves, reach, shortest_left }
    }
}

/// The first of `members` past `after` that is older than `newcomer`.
fn next_older<T>(
    members: &BTreeMap<Ticket, T>,
    after: Option<Ticket>,
    newcomer: Ticket,
) -> Option<Ticket> {
    let later = members.range((after.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded));
    later.map(|(&ticket, _)| ticket).find(|ticket| ticket.serial < newcomer.serial)
}

impl<Left, Right> Pairing<Left, Right> {
    fn ticket(&mut self, bits: Bits) -> Ticket {
        self.serial += 1;
        Ticket { length: (bits * PARTS_OF_A_BIT) as u32, serial: self.serial }
    }

    fn queue(&mut self, left: Option<Ticket>, right: Option<Ticket>) {
        let pair = left.zip(right);
        self.due
            .extend(pair.map(|(left, right)| Reverse((left.length + right.length, left, right))));
    }

    pub fn add_left(&mut self, bits: Bits, member: Left) {
        let ticket = self.ticket(bits);
        self.shortest_left = Some(self.shortest_left.map_or(bits, |known| known.min(bits)));
        self.lefts.insert(ticket, member);
        self.queue(Some(ticket), next_older(&self.rights, None, ticket));
    }

    pub fn add_right(&mut self, bits: Bits, member: Right) {
        let class = bits as usize;
        if class >= self.reach {
            self.reserves.resize_with(self.reserves.len().max(class + 1), Vec::new);
            return self.reserves[class].push((bits, member));
        }
        let ticket = self.ticket(bits);
        self.rights.insert(ticket, member);
        self.queue(next_older(&self.lefts, None, ticket), Some(ticket));
    }

    fn queued_frontier(&self) -> Bits {
        self.due.peek().map_or(Bits::INFINITY, |Reverse(pair)| pair.0 as Bits / PARTS_OF_A_BIT)
    }

    fn reserves_frontier(&self) -> Bits {
        let shortest = self.shortest_left.filter(|_| self.reach < self.reserves.len());
        shortest.map_or(Bits::INFINITY, |bits| bits + self.reach as Bits)
    }

    /// A lower bound on the length of the next pair.
    pub fn frontier(&self) -> Bits {
        self.queued_frontier().min(self.reserves_frontier())
    }

    /// The cheapest pair that has not been given yet. It may give none and only raise the frontier.
    pub fn next_pair(&mut self) -> Option<(&Left, &Right)> {
        if self.reserves_frontier() < self.queued_frontier() {
            let reached = std::mem::take(&mut self.reserves[self.reach]);
            self.reach += 1;
            reached.into_iter().for_each(|(bits, member)| self.add_right(bits, member));
            return None;
        }
        let Reverse((_, left, right)) = self.due.pop()?;
        if left.serial > right.serial {
            self.queue(Some(left), next_older(&self.rights, Some(right), left));
        } else {
            self.queue(next_older(&self.lefts, Some(left), right), Some(right));
        }
        self.lefts.get(&left).zip(self.rights.get(&right))
    }

    /// Forgets the left members that `keep` does not want.
    pub fn retain(&mut self, keep: impl Fn(&Left) -> bool) {
        self.lefts.retain(|_, member| keep(member));
        let (lefts, is_newer) =
            (&self.lefts, |one: &Ticket, other: &Ticket| one.serial > other.serial);
        self.due
            .retain(|Reverse((_, left, right))| is_newer(right, left) || lefts.contains_key(left));
        self.due.shrink_to_fit();
    }

    /// The bytes that the sets take, whose trees' nodes are about half full.
    pub fn bytes(&self) -> usize {
        2 * self.lefts.len() * size_of::<(Ticket, Left)>()
            + 2 * self.rights.len() * size_of::<(Ticket, Right)>()
            + self.reserves.iter().map(Vec::capacity).sum::<usize>() * size_of::<(Bits, Right)>()
            + self.due.capacity() * size_of::<(u32, Ticket, Ticket)>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_comes_once_and_late_members_catch_up() {
        let mut pairing = Pairing::default();
        [(1.0, 'a'), (5.0, 'b')].into_iter().for_each(|(bits, it)| pairing.add_left(bits, it));
        [(2.0, 'x'), (3.0, 'y')].into_iter().for_each(|(bits, it)| pairing.add_right(bits, it));
        let next = |pairing: &mut Pairing<char, char>| {
            while pairing.frontier().is_finite() {
                if let Some((left, right)) = pairing.next_pair() {
                    return Some(format!("{left}{right}"));
                }
            }
            None
        };
        assert_eq!(next(&mut pairing).as_deref(), Some("ax"));
        pairing.add_right(0.0, 'w');
        pairing.add_left(0.0, 'c');
        let rest: Vec<_> = std::iter::from_fn(|| next(&mut pairing)).collect();
        assert_eq!(rest, ["cw", "aw", "cx", "cy", "ay", "bw", "bx", "by"]);
    }
}
