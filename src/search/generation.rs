//! One generation of one population: fill the offspring slots, evaluate them in parallel, and take
//! the survivors in, in slot order.

use arc_dsl::{State, Walk};

use super::agenda::Slot;
use super::nursery::Nursery;
use super::population::Population;
use super::quest::{Quest, SCENES};
use super::turn::Turn;
use crate::settings::Strategy;

/// The most slots that one job fills, from one random stream. On large grids it fills only as many
/// as have this many words, so that a job never runs far past the time limit.
const SLOTS_A_JOB: usize = 32;
const WORDS_A_JOB: usize = 4000;

/// A generation of large trees is made smaller, so as to fit the turn's room, down to this many.
const FEWEST_SLOTS: usize = 8;

/// The evaluations that a population spends on seeds alone, before anything is selected.
const SEEDING: u64 = 1500;

/// The evaluations after which favourites join those seeds.
const FAVOURITES_AFTER: u64 = 300;

/// The shares of a generation's slots for seeds, for favourites and for the elites' neighbours. The
/// rest are bred. Only trees on whole scenes have signs, and so only they can be favourites.
type Shares = [f64; 3];
const ONLY_SEEDS: Shares = [1.0, 0.0, 0.0];
const EARLY_ON_SCENES: Shares = [0.6, 0.4, 0.0];
const ON_SCENES: Shares = [0.17, 0.52, 0.23];
const ON_OBJECTS: Shares = [0.32, 0.0, 0.58];
const UNSELECTED: Shares = [0.32, 0.0, 0.0];

/// The share of the seeds that come from the survey, and the evaluations after which it begins.
const SURVEY_SHARE: f32 = 0.55;
const SURVEY_AFTER: u64 = 500;

impl Quest {
    /// Breeds one generation of population `index`, worth about `work` evaluations.
    pub(super) fn breed(&mut self, turn: &mut Turn<'_>, index: usize, work: u64) {
        if let Ok([scenes, objects]) = self.populations.get_disjoint_mut([SCENES, index]) {
            objects.agenda.borrow_from(&scenes.agenda);
        }
        let population = &mut self.populations[index];
        let per_slot = population.sites_an_example(&self.goal);
        let count = (work as usize / per_slot).max(SLOTS_A_JOB).min(turn.settings.population);
        let count =
            count.min((turn.allowance.room / population.pool.bytes_a_tree()).max(FEWEST_SLOTS));
        let shares = match (turn.settings.strategy, index, population.spent) {
            (Strategy::Evolve, SCENES, FAVOURITES_AFTER..SEEDING) => EARLY_ON_SCENES,
            (Strategy::Enumerate, ..) | (_, _, ..SEEDING) => ONLY_SEEDS,
            (Strategy::Evolve, SCENES, _) => ON_SCENES,
            (Strategy::Evolve, ..) => ON_OBJECTS,
            (Strategy::Random, ..) => UNSELECTED,
            (Strategy::Classic, ..) => Shares::default(),
        };
        let [seeds, favourites, neighbours] = shares.map(|it| (count as f64 * it).ceil() as usize);
        let surveyed = if population.spent < SURVEY_AFTER {
            0
        } else {
            (seeds as f32 * SURVEY_SHARE) as usize
        };
        let counts = [seeds - surveyed, surveyed, favourites, neighbours];
        let mut slots = population.agenda.next_slots(counts, turn.budget);
        slots.resize_with(count.max(slots.len()), || Slot::Bred);
        self.raise(turn, index, slots);
    }

    /// Evaluates `walks` on the scenes, and keeps them.
    pub(super) fn adopt(&mut self, turn: &mut Turn<'_>, walks: impl IntoIterator<Item = Walk>) {
        self.raise(turn, SCENES, walks.into_iter().map(Slot::Given).collect());
    }

    pub(super) fn raise(&mut self, turn: &mut Turn<'_>, index: usize, slots: Vec<Slot>) {
        let nursery = Nursery::new(turn.settings, turn.budget, self, index);
        let root = self.populations[index].pool.trees(State::Grid).first();
        let words = root.map_or(1, |root| root.grids().map(|it| it.filled_words().len()).sum());
        let per_job = (WORDS_A_JOB / words.max(1)).clamp(1, SLOTS_A_JOB);
        let jobs = slots.chunks(per_job).map(|slots| (slots, turn.stream())).collect();
        let litters = turn.budget.run(jobs, |(slots, mut rng)| nursery.fill(slots, &mut rng));

        let steps: u64 = litters.iter().map(|litter| litter.steps).sum();
        let work = steps.div_ceil(self.goal.examples.len() as u64).max(slots.len() as u64);
        self.charge(turn, work);
        self.populations[index].spent += work;
        for litter in litters {
            let Population { tried, yields, .. } = &mut self.populations[index];
            tried.extend(litter.tried);
            litter.fates.into_iter().for_each(|(operation, fate)| yields.record(operation, fate));
            for offspring in litter.offspring {
                if index == SCENES && self.goal.is_met_by(&offspring.tree) {
                    self.report(turn, &offspring.tree.walk, 0.0, true);
                }
                self.populations[index].admit(offspring);
            }
        }
    }
}
