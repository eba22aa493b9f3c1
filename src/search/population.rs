//! One population: the trees that are evolving on a goal's scenes, or on the objects of one split.

use std::collections::VecDeque;
use std::sync::Arc;

use arc_dsl::{State, Step, Walk};
use rustc_hash::FxHashSet;

use super::Budget;
use super::archive::Archive;
use super::cases::{Cases, Scores};
use super::enumerate::{Enumerator, Gap};
use super::evaluate::Sites;
use crate::fit::objects::Split;
use crate::fit::paint::Painting;
use crate::fit::predicates::{Predicate, Predicates};
use crate::goal::{Goal, Sheet};
use crate::prior::{Bits, Place};
use crate::store::{Pool, Tree};

/// How many of the latest welcome trees, and of the latest fitted ones, stay within the assembler's reach.
const MOST_NOTABLE: usize = 1200;

/// The places in a case whose trees have their neighbours tried one by one.
const POLISHED_PLACES: usize = 2;

/// What an elite's neighbours wait for, in bits: each bit of its length, a score of nothing, and
/// a change that is not at its end.
const WAIT_A_BIT: Bits = 0.15;
const WAIT_FOR_NO_SCORE: Bits = 6.0;
const WAIT_INSIDE: Bits = 1.0;

/// How much an operation's length counts in the survey, and among an elite's neighbours.
const SURVEY_SHARPNESS: f32 = 0.3;
const NEIGHBOUR_SHARPNESS: f32 = 0.7;

/// How much a tree's own length counts in the survey.
const SURVEY_DISCOUNT: f32 = 0.6;

/// The longest tree that the survey extends.
const LONGEST_SURVEYED: Bits = 25.0;

/// How many of the shortest trees are scored again when the cases change.
const RESCORED_ON_SCENES: usize = 20_000;
const RESCORED_ON_OBJECTS: usize = 150;

/// Where an offspring comes from.
pub enum Slot {
    /// The enumeration: a tree, and the step to add.
    Seed(Arc<Tree>, Gap, &'static Step),
    /// An elite, and the next step to try on it.
    Neighbour(Arc<Tree>, Gap, &'static Step),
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
    /// Whether it only picks out some of the scene's cells.
    pub is_selection: bool,
}

/// The state of one evolution.
pub struct Population {
    pub split: Option<Split>,
    pub pool: Pool,
    pub predicates: Predicates,
    pub cases: Cases,
    pub archive: Archive,
    /// The latest trees that a case welcomed, and the latest that a fitter wrote.
    pub notable: VecDeque<Arc<Tree>>,
    pub proposed: VecDeque<Arc<Tree>>,
    /// The trees that pick out some of the scene's cells, oldest first: the likeliest operands.
    pub selections: Vec<Arc<Tree>>,
    /// Extends every tree, in the prior's order.
    pub seeds: Enumerator,
    /// Extends only the scene's parts and splits, but with rare operations nearly as soon as common ones.
    pub survey: Enumerator,
    /// Changes the elites, one step at a time.
    pub neighbours: Enumerator,
    /// The walks that have been evaluated, and need not be again.
    pub tried: FxHashSet<u64>,
    /// The evaluations spent on it.
    pub spent: u64,
}

impl Population {
    pub fn new(goal: &Goal, split: Option<Split>, cases: Cases) -> Self {
        let place = if split.is_some() { Place::Layer } else { Place::Scene };
        let enumerator =
            |sharpness| Enumerator::new(goal.setting(place), goal.vocabulary(place), sharpness);
        Self {
            split,
            pool: Pool::default(),
            predicates: Predicates::default(),
            cases,
            archive: Archive::default(),
            notable: VecDeque::new(),
            proposed: VecDeque::new(),
            selections: Vec::new(),
            seeds: enumerator(1.0),
            survey: enumerator(SURVEY_SHARPNESS),
            neighbours: enumerator(NEIGHBOUR_SHARPNESS),
            tried: FxHashSet::default(),
            spent: 0,
        }
    }

    /// Where this population's walks are evaluated.
    pub fn sites<'a>(
        &'a self,
        goal: &'a Goal,
        scene_pool: &'a Pool,
        budget: &'a Budget<'a>,
    ) -> Sites<'a> {
        Sites { goal, split: self.split.as_ref(), pool: &self.pool, scene_pool, budget }
    }

    /// Takes in one offspring.
    pub fn admit(
        &mut self,
        Offspring { tree, scores, predicates, notable, is_selection }: Offspring,
    ) {
        if !self.pool.insert(&tree) {
            return;
        }
        self.seeds.add(&tree, Gap::END, tree.bits);
        let surveyed = match self.split {
            None => is_selection || tree.walk.state() == State::Layers,
            Some(_) => tree.walk.state() == State::Grid,
        };
        if surveyed && tree.bits < LONGEST_SURVEYED {
            self.survey.add(&tree, Gap::END, SURVEY_DISCOUNT * tree.bits);
        }
        if is_selection {
            self.selections.push(Arc::clone(&tree));
        }
        predicates.into_iter().for_each(|predicate| self.predicates.insert(predicate));
        if notable {
            self.enter(&tree, &scores, 0);
            remember(&mut self.notable, tree);
        }
    }

    /// Keeps the trees of `walks` within the assembler's reach, however long they are.
    pub fn propose(&mut self, walks: &[Walk]) {
        for tree in walks.iter().filter_map(|walk| self.pool.recall(walk)) {
            if !self.proposed.iter().any(|known| Arc::ptr_eq(known, tree)) {
                remember(&mut self.proposed, Arc::clone(tree));
            }
        }
    }

    fn enter(&mut self, tree: &Arc<Tree>, scores: &[f32], first_case: usize) {
        if let Some(place) =
            self.archive.offer(tree, scores, first_case).filter(|&it| it < POLISHED_PLACES)
        {
            let best = scores[first_case..].iter().copied().fold(0.0, f32::max);
            polish(&mut self.neighbours, tree, place, best);
        }
    }

    /// Turns what `best` misses into cases. Gives the evaluations that this is worth.
    pub fn follow(&mut self, goal: &Goal, sheet: &Sheet, best: &Painting) -> u64 {
        let elites = self.archive.elites().filter_map(|(.., elite)| elite.tree.footprint.as_ref());
        let Some(first) = self.cases.follow(goal, sheet, best, elites) else { return 0 };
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
            polish(&mut self.neighbours, &elite.tree, 0, elite.score);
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
            + self.survey.bytes()
            + self.neighbours.bytes()
            + tried
    }

    /// Forgets the longer half of the trees, apart from the elites, and of the tests of objects.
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
        self.predicates.forget();
        self.seeds.retain(keep);
        self.survey.retain(keep);
        self.neighbours.retain(keep);
        self.notable.retain(|tree| keep(tree));
        self.proposed.retain(|tree| keep(tree));
        self.selections.retain(|tree| keep(tree));
        self.tried = FxHashSet::default();
    }
}

fn remember(latest: &mut VecDeque<Arc<Tree>>, tree: Arc<Tree>) {
    if latest.len() == MOST_NOTABLE {
        latest.pop_front();
    }
    latest.push_back(tree);
}

/// Queues the neighbours of an elite: the sooner, the higher its place and score and the shorter it is.
fn polish(neighbours: &mut Enumerator, tree: &Arc<Tree>, place: usize, score: f32) {
    let wait = place as Bits + WAIT_A_BIT * tree.bits + WAIT_FOR_NO_SCORE * (1.0 - score);
    neighbours.add(tree, Gap::END, wait);
    for gap in Gap::inside(tree.walk.steps().len()) {
        neighbours.add(tree, gap, wait + WAIT_INSIDE);
    }
}
