//! The order in which an enumeration tries operations: by the prior, by what the signs say, by
//! what they have yielded, and by the time that they take.

use std::sync::{Arc, LazyLock};

use arc_dsl::Operation;
use rustc_hash::FxHashMap;

use crate::goal::Goal;
use crate::prior::{Bits, Lead, Place, Setting, odds};
use crate::signs::Reader;
use crate::signs::leaning::{Leaning, Spot};
use crate::store::Signs;

/// The operations that take several times as long as most, and the bits that they wait for that.
/// Trying the likeliest for its time first finds a program soonest.
const SLOW: [(&[&str], Bits); 3] = [
    (&["complete", "complete_to"], 2.0),
    (&["balance", "cells", "extend", "heal", "mend", "regular"], 1.5),
    (&["circulate", "strips"], 0.8),
];

static SLOWNESS: LazyLock<Leaning> = LazyLock::new(|| {
    Leaning::from_fn(|operation| {
        SLOW.iter().find(|(names, _)| names.contains(&operation.name)).map_or(0.0, |it| it.1)
    })
});

/// Operations with the bits that they wait for, least first.
pub type Order = Arc<Vec<(Bits, &'static Operation)>>;

/// What a goal's own signs say, and the reader of its trees'.
pub struct Guide {
    pub reader: Reader,
    signs: Signs,
    pub leaning: Leaning,
    /// The part of every leaning that is by chance.
    accent: Leaning,
}

impl Guide {
    pub fn new(goal: &Goal, accent: Leaning) -> Self {
        let reader = Reader::new(goal);
        let signs = reader.of_goal();
        Self {
            leaning: Leaning::new(Spot::Anywhere, signs, goal.setting(Place::Scene)).plus(&accent),
            accent,
            reader,
            signs,
        }
    }
}

/// The orders of one enumeration.
pub struct Orders {
    guide: Arc<Guide>,
    setting: Setting,
    /// How much an operation's length counts. Below 1, rare operations get their turn sooner.
    pub sharpness: f32,
    /// How much sooner than its length says a key of one step is tried.
    keys_head_start: Bits,
    /// What the population has found out for itself.
    experience: Leaning,
    by_lead: FxHashMap<usize, Order>,
}

impl Orders {
    pub fn new(guide: &Arc<Guide>, setting: Setting, sharpness: f32) -> Self {
        let (guide, by_lead) = (Arc::clone(guide), FxHashMap::default());
        Self {
            guide,
            setting,
            sharpness,
            keys_head_start: 0.0,
            experience: Leaning::none(),
            by_lead,
        }
    }

    /// These orders, with the keys of one step sooner by `bits`.
    pub fn with_keys_sooner(self, bits: Bits) -> Self {
        Self { keys_head_start: bits, ..self }
    }

    /// Goes by `experience` too, in the orders that are asked for from now on.
    pub fn heed(&mut self, experience: Leaning) {
        self.experience = experience;
        self.by_lead.clear();
    }

    fn leaned(&self, lead: Lead, leaning: &Leaning) -> Order {
        let slowness = &*SLOWNESS;
        let wait = |&(bits, operation): &(Bits, &'static Operation)| {
            let is_first_key = matches!(lead, Lead::Start) && operation.output.is_key();
            let head_start = if is_first_key { self.keys_head_start } else { 0.0 };
            let waits = [leaning, &self.experience, slowness].map(|it| it.wait(operation));
            (self.sharpness * bits + waits.iter().sum::<Bits>() - head_start, operation)
        };
        let mut order: Vec<(Bits, _)> = odds(lead, self.setting).ranked.iter().map(wait).collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        Arc::new(order)
    }

    /// The order after `lead`, whatever the tree.
    pub fn after(&mut self, lead: Lead) -> Order {
        if !self.by_lead.contains_key(&lead.index()) {
            self.by_lead.insert(lead.index(), self.leaned(lead, &self.guide.leaning));
        }
        Arc::clone(&self.by_lead[&lead.index()])
    }

    /// The order after a grid that ends in `lead` and shows `signs`.
    pub fn after_signs(&self, lead: Lead, signs: Signs) -> Order {
        let leaning = Leaning::new(Spot::Next, signs.or(self.guide.signs), self.setting);
        self.leaned(lead, &leaning.plus(&self.guide.accent))
    }

    /// The bytes that one order takes at most.
    pub fn bytes_an_order() -> usize {
        arc_dsl::operations().len() * size_of::<(Bits, &Operation)>()
    }

    pub fn bytes(&self) -> usize {
        self.by_lead.len() * Self::bytes_an_order()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slow_operation_is_declared_and_waits() {
        for name in SLOW.iter().flat_map(|it| it.0) {
            assert!(SLOWNESS.wait(arc_dsl::operation(name).expect(name)) > 0.0);
        }
    }
}
