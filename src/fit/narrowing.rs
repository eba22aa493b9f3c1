//! Picks, among thousands of conditions, the few that best rid a rule of its bad cells.

use multiversion::multiversion;

use super::podium::Podium;
use crate::prior::Bits;
use crate::store::Overlap;

/// How many conditions that finish a rule, and keep all its good cells, are picked.
pub const ENDINGS: usize = 4;

/// How many first conditions of each kind are tried with a second one.
const BEAM: usize = 2;

/// The conditions that are judged at once, against the same bars.
const RUN: usize = u32::BITS as usize;

/// A condition, and the cells of the rule that it keeps.
#[derive(Clone, Copy)]
pub struct Narrowing {
    pub index: usize,
    pub inside: bool,
    pub kept: Overlap,
}

/// A rule that has bad cells.
#[derive(Clone, Copy)]
pub struct Flawed {
    pub cells: Overlap,
    pub bits: Bits,
}

impl Flawed {
    /// The cells inside a condition that holds `within`, and those outside it.
    #[inline(always)]
    fn sides(self, within: Overlap) -> [Overlap; 2] {
        [within, Overlap { good: self.cells.good - within.good, bad: self.cells.bad - within.bad }]
    }

    /// The entry for a condition of the kind that keeps `kept`. The kinds keep all the good cells
    /// and no bad one; no bad one; all the good ones and fewer bad; or anything else.
    #[inline(always)]
    fn by_kind<T>(self, kept: Overlap, [whole, clean, covering, promising]: [T; 4]) -> T {
        match (kept.bad == 0, (kept.good == self.cells.good) & (kept.bad < self.cells.bad)) {
            (true, true) => whole,
            (true, false) => clean,
            (false, true) => covering,
            (false, false) => promising,
        }
    }

    /// The merit of a condition of length `bits`, beside others of its kind.
    #[inline(always)]
    fn merit(self, kept: Overlap, bits: Bits) -> f32 {
        let (gain, errors, length) =
            (kept.good as i32 as f32, kept.bad as i32 as f32, self.bits + bits);
        let burden = length * length;
        let promise = gain * gain * gain / ((gain + errors) * burden);
        let merit = self.by_kind(kept, [-length, gain / length, -(errors + 1.0) * burden, promise]);
        if kept.good == 0 { f32::NEG_INFINITY } else { merit }
    }

    /// The best conditions, by their `overlaps` with the rule and their `lengths`. Those that leave
    /// bad cells come last, and only if `has_room` for another condition.
    pub fn narrowings(
        self,
        overlaps: &[Overlap],
        lengths: &[Bits],
        has_room: bool,
    ) -> impl Iterator<Item = Narrowing> + use<> {
        let beam = if has_room { BEAM } else { 0 };
        let mut podiums = [ENDINGS, 1, beam, beam].map(Podium::new);
        for (run, (overlaps, lengths)) in overlaps.chunks(RUN).zip(lengths.chunks(RUN)).enumerate()
        {
            let mut left = contenders(self, overlaps, lengths, podiums.each_ref().map(Podium::bar));
            while left != 0 {
                let at = left.trailing_zeros() as usize;
                left &= left - 1;
                for (kept, inside) in self.sides(overlaps[at]).into_iter().zip([true, false]) {
                    let entry = || Narrowing { index: run * RUN + at, inside, kept };
                    self.by_kind(kept, podiums.each_mut())
                        .offer(self.merit(kept, lengths[at]), entry);
                }
            }
        }
        podiums.into_iter().flat_map(Podium::winners)
    }
}

/// A bit for each condition that beats the bar of its kind. Few do, and this takes no branch.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn contenders(rule: Flawed, overlaps: &[Overlap], lengths: &[Bits], bars: [f32; 4]) -> u32 {
    let mut found = 0;
    for (at, (&within, &bits)) in (0_u32..).zip(overlaps.iter().zip(lengths)) {
        let [inside, outside] = rule.sides(within);
        let beats = (rule.merit(inside, bits) > rule.by_kind(inside, bars))
            | (rule.merit(outside, bits) > rule.by_kind(outside, bars));
        found |= u32::from(beats) << at;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_endings_come_first_and_flawed_ones_need_room() {
        let rule = Flawed { cells: Overlap { good: 10, bad: 8 }, bits: 20.0 };
        let (mut overlaps, mut lengths) = (vec![Overlap::default(); 100], vec![9.0; 100]);
        (overlaps[3], overlaps[70]) = (Overlap { good: 10, bad: 0 }, Overlap { good: 0, bad: 8 });
        (overlaps[40], lengths[70]) = (Overlap { good: 10, bad: 2 }, 5.0);
        let picked = |has_room| {
            let picked = rule.narrowings(&overlaps, &lengths, has_room);
            picked.take(3).map(|it| (it.index, it.inside)).collect::<Vec<_>>()
        };
        assert_eq!(picked(false), [(70, false), (3, true)]);
        assert_eq!(picked(true), [(70, false), (3, true), (40, true)]);
    }
}
