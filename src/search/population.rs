//! One population: the trees that are evolving on a goal's scenes, or on the objects of one split.

use std::collections::VecDeque;
use std::sync::Arc;

use arc_dsl::{State, Walk};
use rustc_hash::FxHashSet;

use super::Budget;
use super::agenda::{Agenda, OperandWait};
use super::archive::Archive;
use super::cases::{Cases, Scores};
use super::drawing;
use super::evaluate::Sites;
use super::order::Guide;
use super::selection::{Niches, Shortlist};
use super::yields::Yields;
use crate::fit::objects::{ObjectFitter, Split, from_layer};
use crate::fit::paint::Painting;
use crate::fit::predicates::{Predicate, Predicates};
use crate::goal::{Goal, Nature, Sheet};
use crate::prior::{Bits, Place};
use crate::store::{Pool, Tree};

/// How many of the latest welcome trees, and of the latest fitted ones, stay within the assembler's reach.
const MOST_NOTABLE: usize = 1200;

/// The longest tree that cuts through patches and still counts as a plain part of the scene.
const LONGEST_CUT: Bits = 10.0;

/// How many of the shortest trees are scored again when the cases change.
const RESCORED_ON_SCENES: usize = 20_000;
const RESCORED_ON_OBJECTS: usize = 150;

/// How many times its work grows from one age to the next.
const AGE_GROWTH: u64 = 6;

/// An evaluated offspring that is worth keeping.
pub struct Offspring {
    pub tree: Arc<Tree>,
    pub scores: Scores,
    /// The tests of objects that it makes possible.
    pub predicates: Vec<Predicate>,
    /// Whether the assembler should see it, however long it is.
    pub notable: bool,
    pub nature: Nature,
    /// The bits that it waits for as an operand, if it is a likely one.
    pub operand_wait: Option<OperandWait>,
    /// The bits that it waits for as a parent and as a split, if its signs have been read.
    pub parent_wait: Option<Bits>,
    pub split_wait: Option<Bits>,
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
    /// The most fertile grids, and the most fertile splits.
    pub fertile: Shortlist,
    pub splits: Shortlist,
    niches: Niches,
    pub yields: Yields,
    pub agenda: Agenda,
    /// The walks that have been evaluated, and need not be again.
    pub tried: FxHashSet<u64>,
    /// The evaluations spent on it.
    pub spent: u64,
}

impl Population {
    pub fn new(goal: &Goal, guide: &Arc<Guide>, split: Option<Split>, cases: Cases) -> Self {
        let place = if split.is_some() { Place::Layer } else { Place::Scene };
        Self {
            split,
            pool: Pool::default(),
            predicates: Predicates::default(),
            cases,
            archive: Archive::default(),
            notable: VecDeque::new(),
            proposed: VecDeque::new(),
            selections: Vec::new(),
            fertile: Shortlist::default(),
            splits: Shortlist::default(),
            niches: Niches::default(),
            yields: Yields::default(),
            agenda: Agenda::new(goal, guide, place),
            tried: FxHashSet::default(),
            spent: 0,
        }
    }

    /// Whether its trees work on whole scenes or on objects.
    pub fn place(&self) -> Place {
        if self.split.is_some() { Place::Layer } else { Place::Scene }
    }

    /// How many values each of its trees has in one example, on average.
    pub fn sites_an_example(&self, goal: &Goal) -> usize {
        self.split.as_ref().map_or(1, |split| split.sites().div_ceil(goal.examples.len()))
    }

    /// A number that rises whenever it knows enough more for a fit to be worth trying again.
    pub fn age(&self) -> u32 {
        self.spent.max(1).ilog(AGE_GROWTH)
    }

    /// Where this population's walks are evaluated.
    pub fn sites<'a>(
        &'a self,
        goal: &'a Goal,
        scene_pool: &'a Pool,
        budget: &'a Budget<'a>,
    ) -> Sites<'a> {
        Sites {
            goal,
            place: self.place(),
            split: self.split.as_ref(),
            pool: &self.pool,
            scene_pool,
            budget,
        }
    }

    /// What is known about its objects, if it works on any.
    pub fn fitter<'a>(&'a self, goal: &'a Goal, scenes: &'a Self) -> Option<ObjectFitter<'a>> {
        Some(ObjectFitter {
            goal,
            split: self.split.as_ref()?,
            pool: &self.pool,
            predicates: &self.predicates,
            parts: &scenes.selections,
            steps: 0.into(),
        })
    }

    /// Takes in one offspring.
    pub fn admit(
        &mut self,
        Offspring {
            tree,
            scores,
            predicates,
            notable,
            nature,
            operand_wait,
            parent_wait,
            split_wait,
        }: Offspring,
    ) {
        if !self.pool.insert(&tree) {
            return;
        }
        self.agenda.add(&tree, nature);
        let crowding = tree.signs.map_or(0.0, |signs| self.niches.enter(signs));
        if let Some(wait) = parent_wait.map(|wait| wait + crowding) {
            self.agenda.favour(&tree, wait);
            if tree.walk.state() == State::Grid {
                self.fertile.offer(&tree, wait);
            }
        }
        split_wait.inspect(|&wait| self.splits.offer(&tree, wait));
        if let Some(wait) = operand_wait {
            let own = self.split.as_ref().map(|_| from_layer(&tree.walk));
            self.agenda
                .add_operand(own.unwrap_or_else(|| tree.walk.clone()), wait.deferred(crowding));
        }
        if nature == Nature::Whole || nature == Nature::Cut && tree.bits < LONGEST_CUT {
            self.selections.push(Arc::clone(&tree));
        }
        predicates.into_iter().for_each(|predicate| self.predicates.insert(predicate));
        if notable {
            self.agenda.polish(&tree, nature, self.archive.offer(&tree, &scores, 0));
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

    /// Turns to the operations that have yielded most, and away from the trees that have lost their places.
    pub fn take_stock(&mut self) {
        self.agenda.heed(self.yields.leaning());
        let elites: FxHashSet<_> =
            self.archive.elites().map(|(.., it)| it.tree.fingerprint).collect();
        self.agenda.retire(|tree| elites.contains(&tree.fingerprint));
    }

    /// Turns what `best` misses into cases. Gives the evaluations that this is worth.
    pub fn follow(
        &mut self,
        goal: &Goal,
        sheet: &Sheet,
        best: &Painting,
        budget: &Budget<'_>,
    ) -> u64 {
        let elites = self.archive.elites().filter_map(|(.., elite)| elite.tree.footprint.as_ref());
        let Some(first) = self.cases.follow(goal, sheet, best, elites) else { return 0 };
        self.archive.forget_from(first);
        let count = if self.split.is_some() { RESCORED_ON_OBJECTS } else { RESCORED_ON_SCENES };
        let latest = self.notable.iter().rev().take(count);
        let trees: Vec<_> =
            self.pool.shortest(State::Grid, count).into_iter().chain(latest).cloned().collect();
        let score = |trees: &[Arc<Tree>]| {
            trees
                .iter()
                .map(|it| self.cases.scores(goal, self.split.as_ref(), it))
                .collect::<Vec<_>>()
        };
        let scores = budget.run(trees.chunks(count.isqrt()).collect(), score);
        // Jobs that came too late are missing, so the scores would be out of step with the trees.
        if budget.is_cut_short() {
            return 0;
        }
        for (tree, scores) in trees.iter().zip(scores.iter().flatten()) {
            self.archive.offer(tree, scores, first);
        }
        let leaders = self.archive.elites().filter(|&(case, place, _)| case >= first && place == 0);
        for (.., elite) in leaders {
            self.agenda.polish(&elite.tree, Nature::Other, [(0, elite.score)]);
        }
        let cost = self.split.as_ref().map_or(1, |split| 3 * split.sites() / goal.examples.len());
        (trees.len() * cost / 8) as u64
    }

    /// The best fitness in any case that counts no rough cover.
    pub fn best_fitness(&self) -> f32 {
        self.archive
            .elites()
            .filter(|&(case, place, _)| place == 0 && !drawing::is_rough(case))
            .map(|(.., it)| it.fitness())
            .fold(0.0, f32::max)
    }

    pub fn bytes(&self) -> usize {
        let tried = 2 * self.tried.capacity() * size_of::<u64>();
        self.pool.bytes()
            + self.predicates.bytes()
            + self.agenda.bytes()
            + self.niches.bytes()
            + self.yields.bytes()
            + tried
    }
}

fn remember(latest: &mut VecDeque<Arc<Tree>>, tree: Arc<Tree>) {
    if latest.len() == MOST_NOTABLE {
        latest.pop_front();
    }
    latest.push_back(tree);
}
