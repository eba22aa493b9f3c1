//! Makes offspring and judges them. It only reads the quest, so many jobs can run at once.

use std::sync::Arc;

use arc_dsl::{Operation, State, Walk};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Budget;
use super::agenda::{OperandWait, Slot};
use super::breed::{Breeder, Lender};
use super::population::{Offspring, Population};
use super::quest::{Quest, SCENES};
use super::selection;
use super::yields::Fate;
use crate::fit::objects::from_layer;
use crate::fit::predicates::Predicate;
use crate::fit::resize;
use crate::goal::Nature;
use crate::prior::{Bits, LEAST_OPERAND_BITS, Place, Vocabulary, operand_bits, walk_bits};
use crate::settings::{Settings, Strategy};
use crate::signs::fertility::Role;
use crate::store::{Pool, Signs, Tree};

/// The chance that a parent is a plain part of the scene instead of an elite.
const PLAIN_PARENTS: f64 = 0.2;

/// A child of two parents is new already, so it is mutated only this share as often.
const MUTATION_AFTER_CROSSOVER: f64 = 0.2;

/// How far the enumeration may yet get beyond the length that it has reached.
const SEEDS_REACH: f32 = 3.0;

/// How many times a slot breeds again when its offspring has been tried already.
const BREEDING_TRIES: usize = 4;

/// A tree can suggest a crop, and that a scale, but nothing is followed further.
const LONGEST_PURSUIT: usize = 2;

/// A tree is too large to keep if the memory cap would not hold this many like it.
const TREES_IN_MEMORY: usize = 64;

/// The longest key of an object that is compared with the scene's own keys, and how many of those.
const LONGEST_COMPARED_KEY: f32 = 9.0;
const ROLES_A_STATE: usize = 8;

/// The longest action by which objects are told apart, as giving some cells or none.
const LONGEST_TESTED_ACTION: Bits = 16.0;

/// The longest tree on scenes, and the longest action, that may be built on without having earned
/// a place. Past some evaluations, both lengths grow with each doubling of them.
const LONGEST_STOCK: Bits = 25.0;
const LONGEST_STOCK_ACTION: Bits = 16.0;
const STOCK_PACE: f32 = 30_000.0;
const STOCK_BITS_A_DOUBLING: Bits = 2.0;

/// How much longer layers and keys on scenes may be, since they cannot earn a place.
const UNSCORED_BITS: Bits = 3.0;

/// The longest offspring that is bred, where fitters write the longer programs.
const LONGEST_BRED: Bits = 48.0;

/// The longest tree that is enumerated as an operand.
const LONGEST_OPERAND: Bits = 24.0;

/// What a grid waits for as an operand, unless it is whole patches of the scene.
const ODD_OPERAND_BITS: Bits = 3.0;

/// What one job produced.
pub struct Litter {
    pub offspring: Vec<Offspring>,
    /// The walks that no other slot need try.
    pub tried: Vec<u64>,
    /// The operations that the seeds and the favourites were extended with, and what came of each.
    pub fates: Vec<(&'static Operation, Fate)>,
    pub steps: u64,
}

/// A read-only view of a quest, from which one of its populations breeds.
pub struct Nursery<'a> {
    settings: &'a Settings,
    budget: &'a Budget<'a>,
    quest: &'a Quest,
    population: &'a Population,
    /// The scene's shortest keys, which objects' keys are compared with.
    roles: Vec<Arc<Tree>>,
}

impl<'a> Nursery<'a> {
    /// The nursery of population `index`.
    pub fn new(
        settings: &'a Settings,
        budget: &'a Budget<'a>,
        quest: &'a Quest,
        index: usize,
    ) -> Self {
        let keys = State::ALL.into_iter().filter(|state| state.is_key() && index != SCENES);
        let roles = keys.flat_map(|state| {
            quest.populations[SCENES].pool.trees(state).iter().take(ROLES_A_STATE)
        });
        Self {
            settings,
            budget,
            quest,
            population: &quest.populations[index],
            roles: roles.cloned().collect(),
        }
    }

    /// Makes and evaluates the offspring of `slots`.
    pub fn fill(&self, slots: &[Slot], rng: &mut ChaCha8Rng) -> Litter {
        let mut litter = Litter {
            offspring: Vec::with_capacity(slots.len()),
            tried: Vec::with_capacity(slots.len()),
            fates: Vec::with_capacity(slots.len()),
            steps: 0,
        };
        for slot in slots {
            let untried = |walk: &Walk| !self.population.tried.contains(&walk.id());
            let walk = match slot {
                Slot::Seed(it) | Slot::Neighbour(it) => it.walk().filter(untried),
                Slot::Given(walk) => Some(walk.clone()),
                Slot::Bred => (0..BREEDING_TRIES)
                    .filter_map(|_| self.offspring(rng))
                    .find(|it| untried(it) && self.is_short(it)),
            };
            let Some(walk) = walk else { continue };
            let (added, first) = (walk.last().map(|it| it.1.operation), litter.offspring.len());
            self.pursue(walk, slot, LONGEST_PURSUIT, &mut litter);
            if let (Slot::Seed(_), Some(operation)) = (slot, added) {
                let fate = match litter.offspring.get(first) {
                    Some(offspring) if offspring.notable => Fate::Welcomed,
                    Some(_) => Fate::Kept,
                    None => Fate::Dropped,
                };
                litter.fates.push((operation, fate));
            }
        }
        litter
    }

    /// Evaluates `walk`, and what it suggests for up to `depth` more steps.
    fn pursue(&self, walk: Walk, slot: &Slot, depth: usize, litter: &mut Litter) {
        for suggested in self.evaluate(walk, slot, litter).into_iter().filter(|_| depth > 0) {
            self.pursue(suggested, &Slot::Bred, depth - 1, litter);
        }
    }

    /// Selects, crosses and mutates.
    fn offspring(&self, rng: &mut ChaCha8Rng) -> Option<Walk> {
        let (settings, population) = (self.settings, self.population);
        let place = population.place();
        let vocabulary = Vocabulary { layer: place == Place::Layer, ..self.quest.vocabulary };
        let (crosses, plain) =
            (rng.random_bool(settings.crossover_rate), rng.random_bool(PLAIN_PARENTS));
        let mut breeder = Breeder {
            rng,
            lender: self,
            leaning: &self.quest.guide().leaning,
            setting: self.quest.goal.setting(place),
            vocabulary,
        };

        // A plain part of the scene explains nothing alone, so selection would never breed from it.
        let parts = if place == Place::Scene {
            &population.selections
        } else {
            population.pool.trees(State::Grid)
        };
        let mother = if plain {
            early(population.fertile.trees(), breeder.rng)
                .or_else(|| early(parts.iter(), breeder.rng))
        } else {
            self.parent(population, breeder.rng)
        };
        let mut walk = mother?.walk.clone();
        if crosses && plain {
            let operand = self.operand(State::Grid, place, breeder.rng)?;
            walk = breeder.relate(&walk, &operand)?;
        } else if crosses {
            let father = self.parent(population, breeder.rng)?;
            walk = breeder.cross(&walk, &father.walk)?;
        }
        let rate = settings.mutation_rate * if crosses { MUTATION_AFTER_CROSSOVER } else { 1.0 };
        if breeder.rng.random_bool(rate) { breeder.mutate(&walk) } else { Some(walk) }
    }

    /// Whether the bred `walk` is short enough. Long ones are slow, and score by coincidence.
    fn is_short(&self, walk: &Walk) -> bool {
        self.settings.strategy == Strategy::Classic
            || walk_bits(walk, self.quest.goal.setting(self.population.place())) < LONGEST_BRED
    }

    fn parent<'p>(
        &self,
        population: &'p Population,
        rng: &mut ChaCha8Rng,
    ) -> Option<&'p Arc<Tree>> {
        let selected =
            (self.settings.strategy != Strategy::Random).then(|| population.archive.select(rng));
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
        let sites = population.sites(goal, self.scene_pool(), self.budget);
        let id = walk.id();
        let has_room = |tree: &Tree| {
            tree.walk.last().is_none() || tree.bytes() <= self.settings.memory / TREES_IN_MEMORY
        };
        let Some(tree) = sites.on_training(walk, &mut litter.steps).filter(has_room) else {
            litter.tried.push(id);
            return Vec::new();
        };
        let split = population.split.as_ref();
        let scores = population.cases.scores(goal, split, &tree);
        let fits = split.is_none() && goal.is_met_by(&tree);
        let notable = fits
            || matches!(slot, Slot::Given(_))
            || population.archive.welcomes(&scores, tree.bits);
        let fitted = self.settings.strategy != Strategy::Classic;
        let resizing =
            fitted && split.is_none() && goal.sheet.is_none() && tree.walk.state() == State::Grid;
        let follow_ups = if resizing { resize::follow_ups(goal, &tree) } else { Vec::new() };

        let is_stock = matches!(slot, Slot::Seed(_)) && self.may_be_stock(&tree);
        let wanted = notable || is_stock || tree.bits < population.agenda.frontier();
        // The seeds must still get their turn with a short tree that selection has no use for.
        if wanted || tree.bits > population.agenda.frontier() + SEEDS_REACH {
            litter.tried.push(id);
        }
        if let Some(mut tree) = wanted.then(|| sites.on_tests(tree, &mut litter.steps)).flatten() {
            let predicates = self.predicates(&tree, &mut litter.steps);
            let nature = if split.is_none() { goal.nature_of(&tree) } else { Nature::Other };
            tree.signs = self.signs(&tree, &scores);
            let wait = |role| selection::wait(goal, &tree, role);
            litter.offspring.push(Offspring {
                split_wait: wait(Role::Split),
                parent_wait: wait(Role::Parent),
                operand_wait: self.operand_wait(&tree, nature).map(|plain| OperandWait {
                    plain,
                    selected: selection::operand_waits(goal, &tree),
                }),
                tree: Arc::new(tree),
                scores,
                predicates,
                notable,
                nature,
            });
        }
        follow_ups
    }

    /// `bits`, and as many more as the population's work so far allows.
    fn by_now(&self, bits: Bits) -> Bits {
        bits + STOCK_BITS_A_DOUBLING * (1.0 + self.population.spent as f32 / STOCK_PACE).log2()
    }

    /// Whether `tree` is short enough to be built on soon. Keeping one costs more than finding it.
    fn may_be_stock(&self, tree: &Tree) -> bool {
        let longest = match (self.population.place(), tree.walk.state()) {
            (Place::Scene, State::Grid) => LONGEST_STOCK,
            (Place::Scene, _) => LONGEST_STOCK + UNSCORED_BITS,
            (_, State::Grid) => LONGEST_STOCK_ACTION,
            // The fitters can use an object's key at any length.
            _ => Bits::INFINITY,
        };
        tree.bits < self.by_now(longest)
    }

    /// The signs of `tree`, which has `scores`, if selection will ask for them.
    fn signs(&self, tree: &Tree, scores: &[f32]) -> Option<Signs> {
        let selects = self.settings.strategy == Strategy::Evolve && self.population.split.is_none();
        (selects && tree.bits < self.by_now(LONGEST_STOCK))
            .then(|| self.quest.guide().reader.of_tree(tree, selection::best_score(scores)))
    }

    /// The bits that `tree` waits for as an operand; none if it is an unlikely one, or if a literal
    /// or a bare origin would do as well.
    fn operand_wait(&self, tree: &Tree, nature: Nature) -> Option<Bits> {
        if tree.is_constant_key() || tree.walk.last().is_none() || tree.bits > LONGEST_OPERAND {
            return None;
        }
        let place = self.population.place();
        let is_odd =
            (place, tree.walk.state()) == (Place::Scene, State::Grid) && nature != Nature::Whole;
        let bits = operand_bits(&tree.walk, self.quest.goal.setting(place))
            + if is_odd { ODD_OPERAND_BITS } else { 0.0 };
        (bits < LONGEST_OPERAND).then_some((bits - LEAST_OPERAND_BITS).max(0.0))
    }

    /// The tests that `tree` makes possible, if it is a key of objects or a short action.
    fn predicates(&self, tree: &Tree, steps: &mut u64) -> Vec<Predicate> {
        let (goal, state) = (&self.quest.goal, tree.walk.state());
        let Some(split) = &self.population.split else { return Vec::new() };
        if state == State::Grid && tree.bits < LONGEST_TESTED_ACTION {
            return Predicate::of_presence(tree, goal, &self.population.predicates);
        } else if !state.is_key() {
            return Vec::new();
        }
        *steps += 2 * split.sites() as u64;
        let roles = if tree.bits <= LONGEST_COMPARED_KEY { &self.roles[..] } else { &[] };
        Predicate::of(tree, goal, &split.examples, roles, &self.population.predicates)
    }

    /// A tree of `population`: a selected parent, or else more likely an early and so a short one.
    fn lend(&self, population: &Population, state: State, rng: &mut ChaCha8Rng) -> Option<Walk> {
        let tree = match (state, rng.random_range(0..10)) {
            (State::Grid, 0..3) => self.parent(population, rng),
            (State::Grid, 3..7) if !population.selections.is_empty() => {
                early(population.fertile.trees(), rng)
                    .or_else(|| early(population.selections.iter(), rng))
            }
            _ => early(population.pool.trees(state).iter(), rng),
        };
        tree.map(|tree| tree.walk.clone())
    }
}

impl Lender for Nursery<'_> {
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

/// One of `trees`, with a chance that falls in proportion to its place: early trees are short, or fertile.
fn early<T>(mut trees: impl ExactSizeIterator<Item = T>, rng: &mut ChaCha8Rng) -> Option<T> {
    const HEAD_START: f32 = 3.0;
    let span = (trees.len() as f32 + HEAD_START) / HEAD_START;
    trees.nth((HEAD_START * (span.powf(rng.random()) - 1.0)) as usize)
}
