//! A round of fitting: recombination with many parents. Fitters add trees to the population, the
//! assembler builds programs from them, and what the best one misses becomes new cases.

use std::hash::BuildHasher;
use std::sync::Arc;

use arc_dsl::{Grid, State, Walk};
use rustc_hash::FxBuildHasher;

use super::Context;
use super::likeness;
use super::quest::{Quest, SCENES};
use crate::fit::objects::ObjectFitter;
use crate::fit::paint::{Assembler, Painting};
use crate::fit::parts::Parts;
use crate::fit::stamp::StampFitter;
use crate::fit::verdict::Mode;
use crate::fit::{resize, table};
use crate::prior::Bits;
use crate::store::Tree;

/// The most short trees that the assembler scans, besides the selected ones.
const MOST_SHORT_PARTS: usize = 3000;

/// The places in each case whose actions get a filter fitted.
const FITTED_PLACES: usize = 3;

/// The most short trees that are tried as anchors of a stamp, or enlarged by a computed factor.
const LIKELY_ANCHORS: usize = 120;

/// The assembler runs once from the scene and once from a blank canvas, and this often at most.
const MOST_RUNS: u64 = 8;

/// The length that it is worth adding to a program, to fix every cell that has to change.
const WORTH_OF_ALL_CELLS: Bits = 120.0;

/// The longest program that the assembler goes on with.
const LONGEST_PROGRAM: Bits = 220.0;

impl Quest {
    pub(super) fn fit(&mut self, context: &Context<'_>) {
        let mut proposals = self.fit_objects(context);
        proposals.extend(table::pictures(&self.goal, &self.populations[SCENES].pool));
        proposals.extend(if self.goal.sheet.is_some() {
            self.fit_stamps(context)
        } else {
            self.fit_sizes(context)
        });
        self.adopt(context, proposals);
        self.report_nearest(context);
        self.assemble(context);
    }

    /// Whether `what` has not been done before; from now on it has.
    pub(super) fn is_new(&mut self, what: impl std::hash::Hash) -> bool {
        self.done.insert(FxBuildHasher.hash_one(what))
    }

    fn fit_objects(&mut self, context: &Context<'_>) -> Vec<Walk> {
        let mut jobs = Vec::new();
        for (index, population) in self.populations.iter().enumerate().skip(SCENES + 1) {
            // An action is worth fitting again once there are twice as many tests to choose from.
            let era = population.predicates.len().max(1).ilog2();
            let elites = population.archive.elites().filter(|&(_, place, _)| place < FITTED_PLACES);
            let chosen = elites.map(|(case, _, elite)| (case % Mode::ALL.len(), &elite.tree));
            // Erasing or recolouring whole objects goes with many other actions, without ever being the best.
            let plain = population.pool.trees(State::Grid).iter().take(3).map(|tree| (2, tree));
            for (case, tree) in chosen.chain(plain) {
                if self.done.insert(FxBuildHasher.hash_one((index, era, case, tree.fingerprint))) {
                    jobs.push((population, case, tree));
                }
            }
        }
        let work =
            jobs.iter().map(|(population, ..)| 20 + population.predicates.len() as u64 / 40).sum();
        let goal = &self.goal;
        let proposals = context.budget.run(jobs, |(population, case, action)| {
            let Some(split) = &population.split else { return Vec::new() };
            let fitter = ObjectFitter {
                goal,
                split,
                pool: &population.pool,
                predicates: &population.predicates,
            };
            let is_output: fn(&Grid, &Grid) -> bool =
                |grid, target| likeness::wrong_cells(grid, target) == 0;
            let has_its_size: fn(&Grid, &Grid) -> bool =
                |grid, target| grid.size() == target.size();
            match &goal.sheet {
                Some(sheet) => fitter.drawings(sheet, action, Mode::ALL[case]),
                None => [is_output, has_its_size]
                    .iter()
                    .flat_map(|&it| fitter.selections(action, it))
                    .collect(),
            }
        });
        self.charge(context, work);
        proposals.concat()
    }

    fn likely_anchors(&self) -> Vec<Arc<Tree>> {
        let count = LIKELY_ANCHORS.min(20 + self.spent as usize / 100);
        self.populations[SCENES].pool.shortest(State::Grid, count).into_iter().cloned().collect()
    }

    fn fit_stamps(&mut self, context: &Context<'_>) -> Vec<Walk> {
        let mut anchors = self.likely_anchors();
        anchors.extend(
            self.populations[SCENES]
                .archive
                .elites()
                .filter(|it| it.1 < 2)
                .map(|it| Arc::clone(&it.2.tree)),
        );
        anchors.retain(|tree| self.is_new(("stamp", tree.fingerprint)));
        self.charge(context, anchors.len() as u64);
        let fitter = StampFitter::new(&self.goal);
        anchors.iter().flat_map(|tree| fitter.stamps(tree)).collect()
    }

    fn fit_sizes(&mut self, context: &Context<'_>) -> Vec<Walk> {
        let anchors = self.likely_anchors();
        self.charge(context, anchors.len() as u64);
        resize::by_numbers(
            &self.goal,
            &self.populations[SCENES].pool,
            anchors.iter().map(|tree| &**tree),
        )
    }

    fn assemble(&mut self, context: &Context<'_>) {
        let Some(sheet) = &self.goal.sheet else { return };
        let scenes = &self.populations[SCENES];
        let mut trees = scenes.pool.shortest(State::Grid, MOST_SHORT_PARTS);
        trees.extend(
            scenes.notable.iter().chain(scenes.archive.elites().map(|(.., elite)| &elite.tree)),
        );
        let mut work = trees.len() as u64 / 16;
        let parts = Parts::new(&self.goal, sheet, &scenes.pool, trees);

        let longest = LONGEST_PROGRAM.min(context.longest_useful() - self.goal.bits);
        let runs = (2 + self.spent / 15_000).min(MOST_RUNS);
        let jobs =
            (0..runs).map(|run| (run % 4 == 1, (run >= 2).then(|| context.stream()))).collect();
        let assemblies = context
            .budget
            .run(jobs, |(on_blank, rng)| Assembler::new(&parts, sheet, on_blank, rng).run(longest));

        let changed = sheet.changed.count().max(1) as f32;
        let mut best: Option<(Bits, &Painting)> = None;
        for assembly in &assemblies {
            work += assembly.work;
            assembly.fits.iter().for_each(|fit| self.report(context, &fit.walk, fit.doubt, true));
            for partial in &assembly.partials {
                let misfit = WORTH_OF_ALL_CELLS * partial.wrong.count() as f32 / changed;
                let total = self.bits_with(&partial.walk) + partial.doubt + misfit;
                if best.is_none_or(|(known, _)| total < known) {
                    best = Some((total, partial));
                }
            }
        }
        if let Some((total, partial)) = best {
            self.report(context, &partial.walk, partial.doubt, false);
            if self.best_partial.as_ref().is_none_or(|(_, known)| *known != partial.walk) {
                self.best_partial = Some((total, partial.walk.clone()));
                work += self
                    .populations
                    .iter_mut()
                    .map(|it| it.follow(&self.goal, sheet, partial))
                    .sum::<u64>();
            }
        }
        self.charge(context, work);
    }
}
