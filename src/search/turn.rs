//! One quest's turn within a round. A turn shares nothing that changes, so the turns of a round
//! run side by side, and what they find is taken in afterwards, in their order.

use arc_dsl::{Program, Walk};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::quest::Quest;
use super::{Budget, Context};
use crate::prior::Bits;
use crate::rank::Leaderboard;
use crate::settings::Settings;
use crate::signs::leaning::Leaning;

/// The most that an accent makes an operation wait, or spares it.
const ACCENT_BITS: Bits = 4.0;

/// What a quest may use in one turn.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The evaluations after which it begins nothing more.
    pub work: u64,
    /// The bytes that it may grow by.
    pub room: usize,
}

/// A program to be ranked.
pub struct Finding {
    pub program: Program,
    pub bits: Bits,
    pub meets_goal: bool,
}

/// What a quest reads during its turn, and what it hands back.
pub struct Turn<'a> {
    pub settings: &'a Settings,
    pub budget: &'a Budget<'a>,
    pub heirlooms: &'a [Walk],
    pub allowance: Allowance,
    /// As it stood when the round began.
    pub leaderboard: &'a Leaderboard<'a>,
    pub findings: Vec<Finding>,
    pub opened: Vec<Quest>,
    era: u32,
    rng: ChaCha8Rng,
}

impl<'a> Turn<'a> {
    /// The turn that is the search's `serial`th.
    pub fn new(context: &'a Context<'_>, allowance: Allowance, serial: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(context.seed);
        rng.set_stream(serial);
        Self {
            settings: context.settings,
            budget: context.budget,
            heirlooms: &context.heirlooms,
            allowance,
            leaderboard: &context.leaderboard,
            findings: Vec::new(),
            opened: Vec::new(),
            era: context.era,
            rng,
        }
    }

    /// Lets `quest` work until its allowance is used up.
    pub fn take(mut self, quest: &mut Quest) -> (Vec<Finding>, Vec<Quest>) {
        let Allowance { work, room } = self.allowance;
        let (most_spent, most_bytes) = (quest.spent + work, quest.bytes() + room);
        quest.advance(&mut self);
        while quest.spent < most_spent && quest.bytes() < most_bytes && !self.budget.is_cut_short()
        {
            quest.advance(&mut self);
        }
        (self.findings, self.opened)
    }

    /// A random stream for one job. Jobs get theirs before they start, so threads do not matter.
    pub fn stream(&mut self) -> ChaCha8Rng {
        ChaCha8Rng::from_rng(&mut self.rng)
    }

    /// How a quest that begins now leans by chance. Without that, its era would repeat the first.
    pub fn accent(&mut self) -> Leaning {
        if self.era == 0 { Leaning::none() } else { Leaning::random(ACCENT_BITS, &mut self.rng) }
    }

    /// Hands in a program of length `bits`, if that could still sway the answer.
    pub fn report(&mut self, program: impl FnOnce() -> Program, bits: Bits, meets_goal: bool) {
        if self.leaderboard.wants(bits, meets_goal) {
            self.findings.push(Finding { program: program(), bits, meets_goal });
        }
    }
}
