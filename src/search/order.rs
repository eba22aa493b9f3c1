//! The order in which an enumeration tries operations: by the prior, and by what the signs say.

use std::sync::Arc;

use arc_dsl::Operation;
use rustc_hash::FxHashMap;

use crate::goal::Goal;
use crate::prior::{Bits, Lead, Place, Setting, odds};
use crate::signs::Reader;
use crate::signs::leaning::{Leaning, Spot};
use crate::store::Signs;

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
    by_lead: FxHashMap<usize, Order>,
}

impl Orders {
    pub fn new(guide: &Arc<Guide>, setting: Setting, sharpness: f32) -> Self {
        Self { guide: Arc::clone(guide), setting, sharpness, by_lead: FxHashMap::default() }
    }

    fn leaned(&self, lead: Lead, leaning: &Leaning) -> Order {
        let wait =
            |&(bits, operation)| (self.sharpness * bits + leaning.wait(operation), operation);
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
