//! Selection: the best few trees in each case. Each has a different score, which keeps them diverse.

use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::prior::Bits;
use crate::store::Tree;

/// The lengths that divide trees into classes. Each case keeps the best few of every class, so that
/// long trees with a polished score cannot crowd out the short ones that others are built from.
const CLASS_BITS: [Bits; 3] = [14.0, 22.0, 32.0];
const PLACES_A_CLASS: usize = 2;

/// A longer tree counts as one place lower, since such trees often score by coincidence.
const LONGEST_TRUSTED: Bits = 45.0;

/// The score that a tree gives up for each bit of its length.
const LENGTH_CHARGE: f32 = 0.005;

/// How much longer than an equally good tree a tree may be, to be kept as its rival.
const PEER_BITS: Bits = 4.0;

/// How strongly selection favours the higher places; 1 would not at all.
const PRESSURE: f32 = 1.5;

/// A tree that has a place in a case.
pub struct Elite {
    pub score: f32,
    pub tree: Arc<Tree>,
}

fn fitness(score: f32, bits: Bits) -> f32 {
    score * (1.0 - LENGTH_CHARGE * bits) - LENGTH_CHARGE * 0.25 * bits
}

fn class(bits: Bits) -> usize {
    CLASS_BITS.partition_point(|&limit| limit < bits)
}

/// The place that a tree would have among the `elites` of its own class.
fn place_in_class(elites: &[Elite], score: f32, bits: Bits) -> usize {
    let better = elites.iter().take_while(|elite| elite.fitness() >= fitness(score, bits));
    let classmates = better.filter(|elite| class(elite.tree.bits) == class(bits));
    classmates.count() + usize::from(bits > LONGEST_TRUSTED)
}

impl Elite {
    /// Its score, less a charge for its length.
    pub fn fitness(&self) -> f32 {
        fitness(self.score, self.tree.bits)
    }
}

/// For each case, its elites, best first.
#[derive(Default)]
pub struct Archive(Vec<Vec<Elite>>);

impl Archive {
    /// Whether a tree would take a place in some case, or be a close rival of one that has.
    pub fn welcomes(&self, scores: &[f32], bits: Bits) -> bool {
        scores.iter().enumerate().any(|(case, &score)| {
            let elites = self.case(case);
            let outdone = |it: &Elite| it.score == score && it.tree.bits + PEER_BITS < bits;
            score > 0.0
                && place_in_class(elites, score, bits) < PLACES_A_CLASS
                && !elites.iter().any(outdone)
        })
    }

    /// Gives `tree` the places that it earns in the cases from `first` on. Returns each, as its
    /// place within its class, from 0, and its score.
    pub fn offer(&mut self, tree: &Arc<Tree>, scores: &[f32], first: usize) -> Vec<(usize, f32)> {
        if self.0.len() < scores.len() {
            self.0.resize_with(scores.len(), Vec::new);
        }
        let cases = self.0.iter_mut().zip(scores).skip(first).filter(|(_, score)| **score > 0.0);
        let places = cases.filter_map(|(elites, &score)| {
            let place = elites.partition_point(|it| it.fitness() >= fitness(score, tree.bits));
            let in_class = place_in_class(elites, score, tree.bits);
            if in_class >= PLACES_A_CLASS || elites[..place].iter().any(|it| it.score == score) {
                return None;
            }
            elites.retain(|it| it.score != score);
            elites.insert(place, Elite { score, tree: Arc::clone(tree) });
            let mut classmates = 0;
            elites.retain(|elite| {
                let same = class(elite.tree.bits) == class(tree.bits);
                classmates += usize::from(same);
                !same || classmates <= PLACES_A_CLASS
            });
            Some((in_class, score))
        });
        places.collect()
    }

    /// Empties the cases from `first` on.
    pub fn forget_from(&mut self, first: usize) {
        self.0.truncate(first);
    }

    /// The elites of one case, best first.
    pub fn case(&self, case: usize) -> &[Elite] {
        self.0.get(case).map_or(&[], Vec::as_slice)
    }

    /// Every elite, with its case and its place there.
    pub fn elites(&self) -> impl Iterator<Item = (usize, usize, &Elite)> {
        let cases = self.0.iter().enumerate();
        cases.flat_map(|(case, elites)| {
            elites.iter().enumerate().map(move |(place, it)| (case, place, it))
        })
    }

    /// A parent: from a random case, and likelier the higher its place.
    pub fn select(&self, rng: &mut ChaCha8Rng) -> Option<&Arc<Tree>> {
        let elites = self.case(rng.random_range(0..self.0.len().max(1)));
        let place = rng.random::<f32>().powf(PRESSURE) * elites.len() as f32;
        elites.get(place as usize).map(|elite| &elite.tree)
    }
}
