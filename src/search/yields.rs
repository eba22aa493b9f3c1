//! What each operation has yielded so far in one population. Those whose results are new here, and
//! win places, are tried sooner from then on.

use arc_dsl::{Operation, operations};

use crate::signs::leaning::{Leaning, is_leaned};

/// What became of an offspring, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// It failed, or gave nothing new.
    Dropped,
    Kept,
    /// It earned a place in some case.
    Welcomed,
}

/// For each fate that counts: the bits that an operation is spared when its offspring reach that
/// twice as often as usual, and the number of tries at the usual rate that it starts with.
const REWARDS: [(Fate, f32, f32); 2] = [(Fate::Kept, 0.7, 20.0), (Fate::Welcomed, 0.5, 50.0)];

/// For each operation, how many of its offspring have reached each fate.
pub struct Yields(Vec<[f32; 3]>);

impl Default for Yields {
    fn default() -> Self {
        Self(vec![[0.0; _]; operations().len()])
    }
}

impl Yields {
    /// Records the fate of an offspring that ends with `operation`.
    pub fn record(&mut self, operation: &Operation, fate: Fate) {
        if is_leaned(operation) {
            self.0[operation.index()][..=fate as usize].iter_mut().for_each(|it| *it += 1.0);
        }
    }

    /// The leaning toward the operations that have yielded most.
    pub fn leaning(&self) -> Leaning {
        let total = |fate: Fate| 1.0 + self.0.iter().map(|it| it[fate as usize]).sum::<f32>();
        let usual = REWARDS.map(|(fate, ..)| total(fate) / total(Fate::Dropped));
        Leaning::from_fn(|operation| {
            let reached = |fate: Fate| self.0[operation.index()][fate as usize];
            let wait = |(&(fate, bits, head_start), usual): (&(Fate, f32, f32), f32)| {
                let tries = reached(Fate::Dropped) + head_start;
                bits * (tries / (reached(fate) / usual + head_start)).log2()
            };
            REWARDS.iter().zip(usual).map(wait).sum()
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

#[cfg(test)]
mod tests {
    use arc_dsl::operation;

    use super::*;

    #[test]
    fn an_operation_waits_less_the_further_its_offspring_got() {
        let [idle, plain, winning, untried] =
            ["holes", "box", "ray", "crop"].map(|it| operation(it).unwrap());
        let mut yields = Yields::default();
        for _ in 0..100 {
            yields.record(idle, Fate::Dropped);
            yields.record(plain, Fate::Kept);
            yields.record(winning, Fate::Welcomed);
        }
        let leaning = yields.leaning();
        assert!([winning, plain, idle].map(|it| leaning.wait(it)).is_sorted_by(|a, b| a < b));
        assert_eq!(leaning.wait(untried), 0.0);
    }
}
