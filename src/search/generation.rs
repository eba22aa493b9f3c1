//! One generation of one population: fill the offspring slots, evaluate them in parallel, and take
//! the survivors in, in slot order.

use std::sync::Arc;

use arc_dsl::{State, Walk};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Context;
use super::breed::{Breeder, Lender};
use super::population::{Offspring, Population, Slot};
use super::quest::{Quest, SCENES};
use crate::fit::objects::from_layer;
use crate::fit::predicates::Predicate;
use crate::fit::resize;
use crate::prior::Place;
use crate::settings::Strategy;
use crate::store::{Pool, Tree};

/// The slots that one job fills, from one random stream.
const SLOTS_A_JOB: usize = 32;

/// The evaluations that a population spends on seeds alone, before anything is selected.
const SEEDING: u64 = 1500;

/// After that, the share of slots for seeds on scenes and on objects, and for the elites' neighbours.
const SEED_SHARE: [f64; 2] = [0.25, 0.4];
const NEIGHBOUR_SHARE: f64 = 0.25;

/// How many times a slot breeds again when its offspring has been tried already.
const BREEDING_TRIES: usize = 4;

/// The longest key of an object that is compared with the scene's own keys, and how many of those.
const LONGEST_COMPARED_KEY: f32 = 9.0;
const ROLES_A_STATE: usize = 8;

/// What one job produced.
#[derive(Default)]
struct Litter {
    offspring: Vec<Offspring>,
    bred: Vec<u64>,
    steps: u64,
}

/// A read-only view of a quest, from which one of its populations breeds.
struct Nursery<'a, 'c> {
    context: &'a Context<'c>,
    quest: &'a Quest,
    population: &'a Population,
    roles: Vec<Arc<Tree>>,
}

impl Quest {
    /// Breeds one generation of population `index`, worth about `work` evaluations.
    pub(super) fn breed(&mut self, context: &Context<'_>, index: usize, work: u64) {
        let population = &mut self.populations[index];
        let per_slot =
            population.split.as_ref().map_or(1, |it| it.sites().div_ceil(self.goal.examples.len()));
        let count = (work as usize / per_slot)
            .clamp(SLOTS_A_JOB, context.settings.population.max(SLOTS_A_JOB));
        let count = count.min(context.settings.population);
        let share = |share: f64| (count as f64 * share).ceil() as usize;
        let (seeds, neighbours) = match context.settings.strategy {
            Strategy::Enumerate => (count, 0),
            _ if population.spent < SEEDING => (count, 0),
            Strategy::Evolve => {
                (share(SEED_SHARE[usize::from(index != SCENES)]), share(NEIGHBOUR_SHARE))
            }
            Strategy::Random => (share(SEED_SHARE[usize::from(index != SCENES)]), 0),
            Strategy::Classic => (0, 0),
        };
        let seeds =
            population.seeds.by_ref().take(seeds).map(|(tree, step)| Slot::Seed(tree, step));
        let neighbours = population
            .neighbours
            .by_ref()
            .take(neighbours)
            .map(|(tree, step)| Slot::Neighbour(tree, step));
        let mut slots: Vec<_> = seeds.chain(neighbours).collect();
        slots.resize_with(count.max(slots.len()), || Slot::Bred);
        self.raise(context, index, slots);
    }

    /// Evaluates `walks` on the scenes, and keeps them.
    pub(super) fn adopt(&mut self, context: &Context<'_>, walks: impl IntoIterator<Item = Walk>) {
        self.raise(context, SCENES, walks.into_iter().map(Slot::Given).collect());
    }

    pub(super) fn raise(&mut self, context: &Context<'_>, index: usize, mut slots: Vec<Slot>) {
        let scene_pool = &self.populations[SCENES].pool;
        let keys = State::ALL.into_iter().filter(|state| state.is_key() && index != SCENES);
        let roles = keys
            .flat_map(|state| scene_pool.trees(state).iter().take(ROLES_A_STATE))
            .cloned()
            .collect();
        let nursery = Nursery { context, quest: self, population: &self.populations[index], roles };
        let jobs = slots.chunks_mut(SLOTS_A_JOB).map(|slots| (slots, context.stream())).collect();
        let litters = context.budget.run(jobs, |(slots, mut rng)| nursery.fill(slots, &mut rng));

        let steps: u64 = litters.iter().map(|litter| litter.steps).sum();
        let work = steps.div_ceil(self.goal.examples.len() as u64).max(slots.len() as u64);
        self.charge(context, work);
        self.populations[index].spent += work;
        for litter in litters {
            self.populations[index].tried.extend(litter.bred);
            for offspring in litter.offspring {
                if index == SCENES && self.goal.is_met_by(&offspring.tree) {
                    self.report(context, &offspring.tree.walk, 0.0, true);
                }
                self.populations[index].admit(offspring);
            }
        }
    }
}

impl Nursery<'_, '_> {
    fn fill(&self, slots: &[Slot], rng: &mut ChaCha8Rng) -> Litter {
        let mut litter = Litter::default();
        for slot in slots {
            let walk = match slot {
                Slot::Seed(tree, step) | Slot::Neighbour(tree, step) => {
                    tree.walk.then((*step).clone()).ok()
                }
                Slot::Given(walk) => Some(walk.clone()),
                Slot::Bred => {
                    let mut bred = (0..BREEDING_TRIES).filter_map(|_| self.offspring(rng));
                    bred.find(|walk| !self.population.tried.contains(&walk.id()))
                        .inspect(|it| litter.bred.push(it.id()))
                }
            };
            // A crop can suggest a scale in its turn, but nothing is followed further than that.
            let mut walks = Vec::from_iter(walk);
            for slot in [slot, &Slot::Bred, &Slot::Bred] {
                walks =
                    walks.into_iter().flat_map(|it| self.evaluate(it, slot, &mut litter)).collect();
            }
        }
        litter
    }

    /// Selects, crosses and mutates.
    fn offspring(&self, rng: &mut ChaCha8Rng) -> Option<Walk> {
        let (settings, goal) = (self.context.settings, &self.quest.goal);
        let place = self.population.sites(goal, self.scene_pool()).place();
        let mut walk = self.parent(self.population, rng)?.walk.clone();
        let father = rng
            .random_bool(settings.crossover_rate)
            .then(|| self.parent(self.population, rng))
            .flatten();
        // A child of two parents is new already, and a mutation would mostly undo their gain.
        let mutates =
            rng.random_bool(settings.mutation_rate * if father.is_some() { 0.25 } else { 1.0 });
        let vocabulary =
            crate::prior::Vocabulary { layer: place == Place::Layer, ..self.quest.vocabulary };
        let mut breeder = Breeder { rng, lender: self, setting: goal.setting(place), vocabulary };
        if let Some(father) = father {
            walk = breeder.cross(&walk, &father.walk)?;
        }
        if mutates { breeder.mutate(&walk) } else { Some(walk) }
    }

    fn parent<'p>(
        &self,
        population: &'p Population,
        rng: &mut ChaCha8Rng,
    ) -> Option<&'p Arc<Tree>> {
        let selected = (self.context.settings.strategy != Strategy::Random)
            .then(|| population.archive.select(rng));
        selected.flatten().or_else(|| population.pool.trees(State::Grid).choose(rng))
    }

    fn scene_pool(&self) -> &Pool {
        &self.quest.populations[SCENES].pool
    }

    /// Adds the tree of `walk` to `litter` if it is worth keeping, and gives the walks that it suggests.
    fn evaluate(&self, walk: Walk, slot: &Slot, litter: &mut Litter) -> Vec<Walk> {
        let (goal, population) = (&self.quest.goal, self.population);
        if population.pool.recall(&walk).is_some() {
            return Vec::new();
        }
        let Some(tree) =
            population.sites(goal, self.scene_pool()).evaluate(walk, &mut litter.steps)
        else {
            return Vec::new();
        };
        let split = population.split.as_ref();
        let scores = population.cases.scores(goal, split, &tree);
        let fits = split.is_none() && goal.is_met_by(&tree);
        let notable = fits
            || matches!(slot, Slot::Given(_))
            || population.archive.welcomes(&scores, tree.bits);
        let fitted = self.context.settings.strategy != Strategy::Classic;
        let resizing =
            fitted && split.is_none() && goal.sheet.is_none() && tree.walk.state() == State::Grid;
        let follow_ups = if resizing { resize::follow_ups(goal, &tree) } else { Vec::new() };

        if notable || matches!(slot, Slot::Seed(..)) || tree.bits < population.seeds.frontier() {
            let predicates =
                split.filter(|_| tree.walk.state().is_key()).map_or(Vec::new(), |split| {
                    litter.steps += 2 * split.sites() as u64;
                    let roles =
                        if tree.bits <= LONGEST_COMPARED_KEY { &self.roles[..] } else { &[] };
                    Predicate::of(
                        &tree,
                        &split.examples,
                        goal.targets.len(),
                        roles,
                        goal.setting(Place::Scene),
                    )
                });
            litter.offspring.push(Offspring { tree: Arc::new(tree), scores, predicates, notable });
        }
        follow_ups
    }

    /// A tree of `population`: a selected parent, or else more likely an early and so a short one.
    fn lend(&self, population: &Population, state: State, rng: &mut ChaCha8Rng) -> Option<Walk> {
        let trees = population.pool.trees(state);
        let tree = match state == State::Grid && rng.random_bool(0.35) {
            true => self.parent(population, rng),
            false => trees.get(((trees.len() as f32 + 1.0).powf(rng.random()) - 1.0) as usize),
        };
        tree.map(|tree| tree.walk.clone())
    }
}

impl Lender for Nursery<'_, '_> {
    fn operand(&self, state: State, place: Place, rng: &mut ChaCha8Rng) -> Option<Walk> {
        if place == Place::Layer && rng.random_bool(0.5) {
            return self.beginning(state, place, rng).map(|walk| from_layer(&walk));
        }
        self.beginning(state, Place::Scene, rng)
    }

    fn beginning(&self, state: State, place: Place, rng: &mut ChaCha8Rng) -> Option<Walk> {
        let population = match (place, &self.population.split) {
            (Place::Scene, _) => &self.quest.populations[SCENES],
            (Place::Layer, Some(_)) => self.population,
            (Place::Layer, None) => self.quest.populations[SCENES + 1..].choose(rng)?,
        };
        self.lend(population, state, rng)
    }
}
