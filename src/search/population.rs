//! One population: the trees that are evolving on a goal's scenes, or on the objects of one split.

use std::collections::VecDeque;
use std::sync::Arc;

use arc_dsl::{State, Step, Walk};
use rustc_hash::FxHashSet;

use super::archive::Archive;
use super::cases::{Cases, Scores};
use super::enumerate::Enumerator;
use super::evaluate::Sites;
use crate::fit::objects::Split;
use crate::fit::paint::Painting;
use crate::fit::predicates::{Predicate, Predicates};
use crate::goal::{Goal, Sheet};
use crate::prior::{Bits, Place};
use crate::store::{Pool, Tree};

/// How many of the latest welcome trees stay within the assembler's reach.
const MOST_NOTABLE: usize = 1500;

/// The places in a case whose trees have their neighbours tried one by one.
const POLISHED_PLACES: usize = 3;

/// How many of the shortest trees are scored again when the cases change.
const RESCORED_ON_SCENES: usize = 20_000;
const RESCORED_ON_OBJECTS: usize = 150;

/// Where an offspring comes from.
pub enum Slot {
    /// The enumeration: a tree, and the step to add.
    Seed(Arc<Tree>, &'static Step),
    /// An elite, and the next step to try on it.
    Neighbour(Arc<Tree>, &'static Step),
    /// Mutation and crossover.
    Bred,
    /// A fitter, or the caller.
    Given(Walk),
}

/// An evaluated offspring that is worth keeping.
pub struct Offspring {
    pub tree: Arc<Tree>,
    pub scores: Scores,
    /// The tests of objects that it makes possible, if it is a key.
    pub predicates: Vec<Predicate>,
    /// Whether the assembler should see it, however long it is.
    pub notable: bool,
}

/// The state of one evolution.
pub struct Population {
    pub split: Option<Split>,
    pub pool: Pool,
    pub predicates: Predicates,
    pub cases: Cases,
    pub archive: Archive,
    pub notable: VecDeque<Arc<Tree>>,
    pub seeds: Enumerator,
    pub neighbours: Enumerator,
    /// The bred walks that have been evaluated.
    pub tried: FxHashSet<u64>,
    /// The evaluations spent on it.
    pub spent: u64,
}

impl Population {
    pub fn new(goal: &Goal, split: Option<Split>, cases: Cases) -> Self {
        let place = if split.is_some() { Place::Layer } else { Place::Scene };
        let enumerator = || Enumerator::new(goal.setting(place), goal.vocabulary(place));
        Self {
            split,
            pool: Pool::default(),
            predicates: Predicates::default(),
            cases,
            archive: Archive::default(),
            notable: VecDeque::new(),
            seeds: enumerator(),
            neighbours: enumerator(),
            tried: FxHashSet::default(),
            spent: 0,
        }
    }

    /// Where this population's walks are evaluated.
    pub fn sites<'a>(&'a self, goal: &'a Goal, scene_pool: &'a Pool) -> Sites<'a> {
        Sites { goal, split: self.split.as_ref(), pool: &self.pool, scene_pool }
    }

    /// Takes in one offspring.
    pub fn admit(&mut self, Offspring { tree, scores, predicates, notable }: Offspring) {
        if !self.pool.insert(&tree) {
            return;
        }
        self.seeds.add(&tree, tree.bits);
        predicates.into_iter().for_each(|predicate| self.predicates.insert(predicate));
        if notable {
            self.enter(&tree, &scores, 0);
            if self.notable.len() == MOST_NOTABLE {
                self.notable.pop_front();
            }
            self.notable.push_back(tree);
        }
    }

    fn enter(&mut self, tree: &Arc<Tree>, scores: &[f32], first_case: usize) {
        if let Some(place) =
            self.archive.offer(tree, scores, first_case).filter(|&it| it < POLISHED_PLACES)
        {
            let best = scores[first_case..].iter().copied().fold(0.0, f32::max);
            self.neighbours.add(tree, place as Bits + 0.15 * tree.bits + 6.0 * (1.0 - best));
        }
    }

    /// Turns what `best` misses into cases. Gives the evaluations that this is worth.
    pub fn follow(&mut self, goal: &Goal, sheet: &Sheet, best: &Painting) -> u64 {
        let Some(first) = self.cases.follow(goal, sheet, best) else { return 0 };
        self.archive.forget_from(first);
        let count = if self.split.is_some() { RESCORED_ON_OBJECTS } else { RESCORED_ON_SCENES };
        let latest = self.notable.iter().rev().take(count);
        let trees: Vec<_> =
            self.pool.shortest(State::Grid, count).into_iter().chain(latest).cloned().collect();
        for tree in &trees {
            let scores = self.cases.scores(goal, self.split.as_ref(), tree);
            self.archive.offer(tree, &scores, first);
        }
        let leaders = self.archive.elites().filter(|&(case, place, _)| case >= first && place == 0);
        for (.., elite) in leaders {
            self.neighbours.add(&elite.tree, 0.15 * elite.tree.bits + 6.0 * (1.0 - elite.score));
        }
        let cost = self.split.as_ref().map_or(1, |split| 3 * split.sites() / goal.examples.len());
        (trees.len() * cost / 8) as u64
    }

    /// The best score in any case.
    pub fn best_score(&self) -> f32 {
        self.archive
            .elites()
            .filter(|&(_, place, _)| place == 0)
            .map(|(.., it)| it.score)
            .fold(0.0, f32::max)
    }

    pub fn bytes(&self) -> usize {
        let tried = 2 * self.tried.capacity() * size_of::<u64>();
        self.pool.bytes()
            + self.predicates.bytes()
            + self.seeds.bytes()
            + self.neighbours.bytes()
            + tried
    }

    /// Forgets the longer half of the trees, apart from the elites.
    pub fn forget(&mut self) {
        let mut lengths: Vec<_> =
            State::ALL.iter().flat_map(|&it| self.pool.trees(it)).map(|it| it.bits).collect();
        if lengths.is_empty() {
            return;
        }
        let middle = lengths.len() / 2;
        let median = *lengths.select_nth_unstable_by(middle, Bits::total_cmp).1;
        let elites: FxHashSet<_> =
            self.archive.elites().map(|(.., it)| it.tree.fingerprint).collect();
        let keep = |tree: &Tree| {
            tree.bits < median || tree.walk.last().is_none() || elites.contains(&tree.fingerprint)
        };
        self.pool.retain(keep);
        self.seeds.retain(keep);
        self.neighbours.retain(keep);
        self.notable.retain(|tree| keep(tree));
        self.tried = FxHashSet::default();
    }
}
