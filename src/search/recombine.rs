//! A round of fitting: recombination with many parents. Fitters add trees to the population, the
//! assembler builds programs from them, and what the best one misses becomes new cases.

use std::sync::Arc;

use arc_dsl::{Program, State, Walk};

use super::generalise::PARAMETERS_AFTER;
use super::population::Population;
use super::quest::{Quest, SCENES};
use super::turn::Turn;
use super::{beginnings, drawing};
use crate::fit::numbers::NumberFitter;
use crate::fit::paint::{Assembler, Painting};
use crate::fit::parts::Parts;
use crate::fit::stamp::StampFitter;
use crate::fit::verdict::Mode;
use crate::fit::{marks, repetition, table, templates};
use crate::prior::{Bits, Change};
use crate::store::{Footprint, Tree, fingerprint};

/// The most short trees that the assembler scans, besides the selected ones.
const MOST_SHORT_PARTS: usize = 3000;

/// The places in each case whose actions get a filter fitted.
const FITTED_PLACES: usize = 3;

/// The evaluations after which a split has the keys that its objects may be sorted by.
const SEATINGS_AFTER: u64 = 600;

/// The most short trees that are tried as anchors of a stamp, or enlarged by a computed factor.
const LIKELY_ANCHORS: usize = 120;
const ANCHORS_A_JOB: usize = 8;

/// How many of the best programs send their parts to every quest.
const MIGRATING_PROGRAMS: usize = 3;

/// The assembler runs once from the scene and once from a blank canvas, and this often at most.
const MOST_RUNS: u64 = 3;

/// The longest program that the assembler goes on with.
const LONGEST_PROGRAM: Bits = 220.0;

impl Quest {
    pub(super) fn fit(&mut self, turn: &mut Turn<'_>) {
        for index in SCENES + 1..self.populations.len() {
            self.lend_places(turn, index);
            self.generalise_actions(turn, index);
            self.trim_actions(turn, index);
        }
        (SCENES..self.populations.len()).for_each(|index| self.relocate(turn, index));
        let mut proposals = self.fit_objects(turn);
        proposals.extend(table::outputs(&self.goal, &self.populations[SCENES].pool));
        proposals.extend(if self.goal.sheet.is_some() {
            self.fit_stamps(turn)
        } else {
            self.fit_sizes(turn)
        });
        proposals.extend(self.generalise_scenes(turn));
        proposals.extend(self.fit_seatings());
        proposals.extend(self.fit_marks());
        proposals.extend(self.fit_repetitions());
        proposals.extend(self.rough_drawings());
        proposals.extend(self.migrants(turn));
        self.adopt(turn, proposals.iter().cloned());
        self.populations[SCENES].propose(&proposals);
        self.report_nearest(turn);
        self.assemble(turn);
        self.challenge(turn);
        turn.budget.run(self.populations.iter_mut().collect(), Population::take_stock);
    }

    /// Whether `what` has not been done before; from now on it has.
    pub(super) fn is_new(&mut self, what: impl std::hash::Hash) -> bool {
        self.done.insert(fingerprint(what))
    }

    /// The parts of the search's best programs that have not been here yet. What was found against
    /// one background, in one stage or in an earlier era often does better in another.
    fn migrants(&mut self, turn: &Turn<'_>) -> Vec<Walk> {
        let leaders = turn.leaderboard.leaders().take(MIGRATING_PROGRAMS);
        let mut walks = beginnings(leaders.flat_map(Program::stages));
        walks.retain(|walk| self.is_new(("migrant", walk.id())));
        walks
    }

    fn fit_objects(&mut self, turn: &mut Turn<'_>) -> Vec<Walk> {
        let mut jobs = Vec::new();
        for (index, population) in self.populations.iter().enumerate().skip(SCENES + 1) {
            // An action is worth fitting again once there are twice as many tests to choose from.
            let age = population.predicates.len().max(1).ilog2();
            let elites = population.archive.elites().filter(|&(_, place, _)| place < FITTED_PLACES);
            let chosen = elites.map(|(case, _, elite)| (drawing::mode_of(case), &elite.tree));
            // Erasing or recolouring whole objects goes with many other actions, without ever being the best.
            let plain = population.pool.trees(State::Grid).iter().take(3).map(|tree| (2, tree));
            for (mode, tree) in chosen.chain(plain) {
                if self.done.insert(fingerprint((index, age, mode, tree.fingerprint))) {
                    jobs.push((population, mode, tree));
                }
            }
        }
        let work =
            jobs.iter().map(|(population, ..)| 20 + population.predicates.len() as u64 / 40).sum();
        let (goal, scenes) = (&self.goal, &self.populations[SCENES]);
        let fitted = turn.budget.run(jobs, |(population, mode, action)| {
            let Some(fitter) = population.fitter(goal, scenes) else { return (Vec::new(), 0) };
            let walks = match &goal.sheet {
                Some(sheet) => fitter.drawings(sheet, action, Mode::ALL[mode]),
                None => fitter.reshapings(action),
            };
            (walks, fitter.steps.into_inner())
        });
        self.charge(turn, work);
        self.charged(turn, fitted)
    }

    /// The actions that cover the change roughly, on every object, for the assembler to narrow.
    fn rough_drawings(&self) -> Vec<Walk> {
        let mut walks = Vec::new();
        for population in self.populations.iter().filter(|_| self.goal.sheet.is_some()) {
            let Some(split) = &population.split else { continue };
            let elites = population.archive.elites();
            let leaders =
                elites.filter(|&(case, place, _)| drawing::is_rough(case) && place < FITTED_PLACES);
            walks.extend(leaders.map(|(.., it)| {
                split.tree.walk.step("each", [(&it.tree.walk).into()]).step("union", [])
            }));
        }
        walks
    }

    /// The leaders that make no mistake, and the best partial program, carried further.
    fn fit_repetitions(&mut self) -> Vec<Walk> {
        let Some(sheet) = self.goal.sheet.as_ref().filter(|_| self.spent >= PARAMETERS_AFTER)
        else {
            return Vec::new();
        };
        let mut walks =
            Vec::from_iter(self.best_partial.as_ref().and_then(repetition::until_stable));
        for (.., elite) in
            self.populations[SCENES].archive.elites().filter(|&(_, place, _)| place < FITTED_PLACES)
        {
            let Some(Footprint { has, right }) = &elite.tree.footprint else { continue };
            let on_empty = has.minus(&sheet.filled);
            if on_empty.minus(&sheet.changed).is_empty() && elite.score < 0.9 {
                walks.extend(repetition::every_way(&elite.tree.walk));
                walks.extend(repetition::until_stable(&elite.tree.walk).filter(|_| has == right));
            }
        }
        walks.retain(|walk| self.is_new(("carried", walk.id())));
        walks
    }

    fn fit_seatings(&mut self) -> Vec<Walk> {
        let (goal, scenes) = (&self.goal, &self.populations[SCENES]);
        let due =
            self.populations.iter().filter(|it| goal.sheet.is_some() && it.spent >= SEATINGS_AFTER);
        let fitters = due.filter_map(|it| it.fitter(goal, scenes));
        let fresh = fitters
            .filter(|it| self.done.insert(fingerprint(("seats", it.split.tree.fingerprint))));
        fresh.flat_map(|it| it.seatings()).collect()
    }

    fn fit_marks(&self) -> Vec<Walk> {
        let Some(sheet) = self.goal.sheet.as_ref().filter(|_| self.goal.change != Change::Draws)
        else {
            return Vec::new();
        };
        let trees = self.populations[SCENES].pool.shortest(State::Grid, MOST_SHORT_PARTS);
        marks::selections(&self.goal, sheet, trees.iter().copied().map(Arc::as_ref))
    }

    fn likely_anchors(&self) -> Vec<Arc<Tree>> {
        let count = LIKELY_ANCHORS.min(20 + self.spent as usize / 100);
        self.populations[SCENES].pool.shortest(State::Grid, count).into_iter().cloned().collect()
    }

    fn fit_stamps(&mut self, turn: &mut Turn<'_>) -> Vec<Walk> {
        let mut anchors = self.likely_anchors();
        anchors.extend(
            self.populations[SCENES]
                .archive
                .elites()
                .filter(|it| it.1 < 2)
                .map(|it| Arc::clone(&it.2.tree)),
        );
        anchors.retain(|tree| self.is_new(("stamp", tree.fingerprint)));
        self.charge(turn, anchors.len() as u64);
        let first_time = self.spent >= PARAMETERS_AFTER && self.is_new("figures");
        let figures = self
            .goal
            .sheet
            .iter()
            .filter(|_| first_time)
            .flat_map(|it| templates::figures(&self.goal, it));
        let fitter = StampFitter::new(&self.goal);
        let stamps =
            |trees: &[Arc<Tree>]| trees.iter().flat_map(|it| fitter.stamps(it)).collect::<Vec<_>>();
        figures
            .chain(turn.budget.run(anchors.chunks(ANCHORS_A_JOB).collect(), stamps).concat())
            .collect()
    }

    fn fit_sizes(&mut self, turn: &mut Turn<'_>) -> Vec<Walk> {
        let mut anchors = self.likely_anchors();
        let proposed = self.populations[SCENES].proposed.iter().rev().take(LIKELY_ANCHORS);
        anchors.extend(proposed.filter(|it| it.walk.state() == State::Grid).cloned());
        self.charge(turn, anchors.len() as u64);
        let fitter = NumberFitter::new(&self.goal, &self.populations[SCENES].pool);
        fitter
            .canvases()
            .into_iter()
            .chain(anchors.iter().flat_map(|it| fitter.enlargements(it)))
            .collect()
    }

    fn assemble(&mut self, turn: &mut Turn<'_>) {
        let budget = turn.budget;
        let is_late = || budget.is_cut_short();
        let Some(sheet) = self.goal.sheet.as_ref().filter(|_| !is_late()) else { return };
        let scenes = &self.populations[SCENES];
        let mut trees = scenes.pool.shortest(State::Grid, MOST_SHORT_PARTS);
        trees.extend(
            scenes
                .notable
                .iter()
                .chain(&scenes.proposed)
                .chain(scenes.archive.elites().map(|(.., elite)| &elite.tree)),
        );
        let mut work = trees.len() as u64 / 16;
        let parts = Parts::new(&self.goal, sheet, &scenes.pool, trees);

        let longest = LONGEST_PROGRAM.min(turn.leaderboard.longest_useful() - self.goal.bits);
        let runs = (2 + self.spent / 15_000).min(MOST_RUNS);
        let jobs = (0..runs).map(|run| (run % 4 == 1, (run >= 2).then(|| turn.stream()))).collect();
        let assemblies = turn
            .budget
            .run(jobs, |(on_blank, rng)| Assembler::new(&parts, sheet, on_blank, rng).run(longest));

        let changed = sheet.changed.count().max(1) as f32;
        let mut best: Option<(Bits, &Painting)> = None;
        let mut outlook = self.outlook.unwrap_or(self.goal.bits + self.stake);
        for assembly in &assemblies {
            work += assembly.work;
            for fit in &assembly.fits {
                self.report(turn, &fit.walk, fit.doubt, true);
                outlook = outlook.min(self.bits_with(&fit.walk) + fit.doubt);
            }
            for partial in &assembly.partials {
                let misfit = self.stake * partial.wrong.count() as f32 / changed;
                let total = self.bits_with(&partial.walk) + partial.doubt + misfit;
                if best.is_none_or(|(known, _)| total < known) {
                    best = Some((total, partial));
                }
            }
        }
        self.outlook = Some(best.map_or(outlook, |(total, _)| outlook.min(total)));
        if let Some((_, partial)) = best {
            self.report(turn, &partial.walk, partial.doubt, false);
            if self.best_partial.as_ref().is_none_or(|known| *known != partial.walk) && !is_late() {
                self.best_partial = Some(partial.walk.clone());
                let follow = |it: &mut Population| it.follow(&self.goal, sheet, partial, budget);
                work +=
                    budget.run(self.populations.iter_mut().collect(), follow).iter().sum::<u64>();
            }
        }
        self.charge(turn, work);
    }
}
