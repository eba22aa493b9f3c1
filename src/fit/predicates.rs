//! Tests that pick out some of a split's objects, and the search for the shortest that picks the
//! right ones.

use std::ops::Range;
use std::sync::Arc;

use arc_dsl::{Arg, Comparison, Mask, Pick, Placement, State, Step, Value, Walk, operation};
use rustc_hash::FxHashMap;

use super::podium::Podium;
use crate::goal::Goal;
use crate::prior::{Bits, Lead, Place, Setting, argument_bits, odds};
use crate::store::Tree;

/// The most objects that a split may have over all examples.
pub const MOST_OBJECTS: usize = 256;

/// The most different values of a key that are each tested for.
const MOST_LITERALS: usize = 10;

/// A test no longer than this is not worth comparing with others that keep the same objects.
const PLAIN_TEST_BITS: Bits = 4.0;

/// The length of asking whether a grid has a cell.
const PRESENCE_BITS: Bits = 3.0;

/// How many first tests are tried with a second one.
const BEAM: usize = 6;

/// How many equally good filters are reported, so that the test input can tell them apart.
const RIVALS: usize = 3;

/// A set of a split's objects, over all examples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Objects([u64; MOST_OBJECTS / 64]);

impl Objects {
    pub fn insert(&mut self, site: usize) {
        self.0[site / 64] |= 1 << (site % 64);
    }

    pub fn contains(self, site: usize) -> bool {
        self.0[site / 64] >> (site % 64) & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl FromIterator<bool> for Objects {
    fn from_iter<I: IntoIterator<Item = bool>>(members: I) -> Self {
        let mut set = Self::default();
        members.into_iter().enumerate().for_each(|(site, member)| {
            set.0[site / 64] |= u64::from(member) << (site % 64);
        });
        set
    }
}

/// What is asked of a key.
#[derive(Clone)]
enum Test {
    Filter(Pick),
    Reject(Pick),
    Having(Comparison, Arg),
    /// The key is a grid on the scene.
    Lying(Placement),
}

impl Test {
    /// The step that asks this of `key`, and the index of `key` among its arguments.
    fn step(&self, key: &Walk) -> (Step, usize) {
        let (name, args, index) = match self {
            Self::Filter(pick) => ("filter", vec![key.into(), (*pick).into()], 0),
            Self::Reject(pick) => ("reject", vec![key.into(), (*pick).into()], 0),
            Self::Having(comparison, value) => {
                ("having", vec![key.into(), (*comparison).into(), value.clone()], 0)
            }
            Self::Lying(placement) => ("lying", vec![(*placement).into(), key.into()], 1),
        };
        (Step { operation: operation(name).expect("the filters are declared"), args }, index)
    }
}

/// An L step that keeps some objects.
#[derive(Clone)]
pub struct Predicate {
    key: Walk,
    test: Test,
    bits: Bits,
    keeps: Objects,
}

impl Predicate {
    fn new(key: &Walk, key_bits: Bits, test: Test, keeps: Objects, setting: Setting) -> Self {
        let (Step { operation: filter, args }, key_index) = test.step(key);
        let split = operation("objects").expect("the usual split is declared");
        let others = args.iter().enumerate().filter(|&(index, _)| index != key_index);
        let bits = key_bits
            + odds(Lead::After(split), setting).bits(filter)
            + others.map(|(index, arg)| argument_bits(filter, index, arg, setting)).sum::<Bits>();
        Self { key: key.clone(), test, bits, keeps }
    }

    fn step(&self) -> Step {
        self.test.step(&self.key).0
    }

    /// Whether no test of `key` could be much shorter than this one.
    fn outdoes(&self, key: &Tree) -> bool {
        self.bits < key.bits + PLAIN_TEST_BITS
    }

    /// Whether the test gives the same answer after another has removed some objects.
    fn is_absolute(&self) -> bool {
        !self.key.uses("index") && matches!(self.test, Test::Having(..) | Test::Lying(_))
    }

    /// The tests of where objects lie beside `tree`, which works on whole scenes, less those that
    /// `known` has no use for. `objects` holds the cells of each example's.
    pub fn of_places(
        tree: &Tree,
        goal: &Goal,
        objects: &[Vec<Mask>],
        known: &Predicates,
    ) -> Vec<Self> {
        let grids = tree.grids().zip(&goal.examples);
        let others: Vec<_> = grids.map(|(grid, it)| grid.mask_on(&it.scene)).collect();
        let predicate = |&placement: &Placement| {
            let each = objects.iter().zip(&others);
            let keeps =
                each.flat_map(|(all, other)| all.iter().map(placement.beside(other))).collect();
            let setting = goal.setting(Place::Scene);
            known
                .wants(keeps, tree)
                .then(|| Self::new(&tree.walk, tree.bits, Test::Lying(placement), keeps, setting))
        };
        Placement::ALL.iter().filter_map(predicate).collect()
    }

    /// The tests of whether `action` gives an object any cell, less those that `known` has no use for.
    pub fn of_presence(action: &Tree, goal: &Goal, known: &Predicates) -> Vec<Self> {
        let sites = 0..action.values.len();
        let present = sites.map(|site| action.grid(site).is_some_and(|it| !it.is_empty()));
        if present.clone().all(|it| it) {
            return Vec::new();
        }
        let tests = [
            (Test::Filter(Pick::Defined), present.clone().collect()),
            (Test::Reject(Pick::Defined), present.map(|it| !it).collect()),
        ];
        let predicate = |(test, keeps)| {
            // An empty grid has no colour.
            let key = action.walk.step("colour", []);
            Self::new(&key, action.bits + PRESENCE_BITS, test, keeps, goal.setting(Place::Scene))
        };
        tests.into_iter().filter(|&(_, keeps)| known.wants(keeps, action)).map(predicate).collect()
    }

    /// The tests of `key`, less those that `known` has no use for. `examples` holds each example's
    /// sites, and `roles` the scene's own keys.
    pub fn of(
        key: &Tree,
        goal: &Goal,
        examples: &[Range<usize>],
        roles: &[Arc<Tree>],
        known: &Predicates,
    ) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        let mut add = |test: Test, keeps: Objects| {
            let is_as_good = |it: &Self| it.keeps == keeps && it.outdoes(key);
            if known.wants(keeps, key) && !found.iter().any(is_as_good) {
                found.push(Self::new(&key.walk, key.bits, test, keeps, goal.setting(Place::Scene)));
            }
        };

        let ordered = key.walk.state() == State::Number;
        for &pick in Pick::ALL.iter().filter(|&&pick| ordered || !pick.goes_by_order()) {
            let mut picked = Vec::with_capacity(key.values.len());
            examples.iter().for_each(|it| picked.extend(pick.among(&key.values[it.clone()])));
            add(Test::Filter(pick), picked.iter().copied().collect());
            add(Test::Reject(pick), picked.iter().map(|picked| !picked).collect());
        }

        let comparisons = &Comparison::ALL[..if ordered { 4 } else { 2 }];
        let mut literals: Vec<&Value> = Vec::new();
        for value in key.values[..examples[goal.targets.len() - 1].end].iter().flatten() {
            if literals.len() < MOST_LITERALS && !literals.contains(&value) {
                literals.push(value);
            }
        }
        for (&comparison, &value) in
            comparisons.iter().flat_map(|it| literals.iter().map(move |value| (it, value)))
        {
            let keeps =
                key.values.iter().map(|own| comparison.holds(own.as_ref(), value)).collect();
            add(Test::Having(comparison, value.clone().into()), keeps);
        }
        for role in roles.iter().filter(|role| role.walk.state() == key.walk.state()) {
            for &comparison in &comparisons[..2] {
                let sites = examples.iter().zip(role.values.iter().flatten());
                let holds = |(sites, value): (&Range<usize>, _)| {
                    key.values[sites.clone()]
                        .iter()
                        .map(move |own| comparison.holds(own.as_ref(), value))
                };
                add(Test::Having(comparison, (&role.walk).into()), sites.flat_map(holds).collect());
            }
        }
        found
    }
}

/// The shortest known test for each set of objects.
#[derive(Default)]
pub struct Predicates {
    all: Vec<Predicate>,
    by_set: FxHashMap<Objects, usize>,
}

/// Steps that keep good objects and no bad one.
pub struct Filter {
    pub steps: Vec<Step>,
    pub keeps: Objects,
}

impl Predicates {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn bytes(&self) -> usize {
        self.all.capacity() * size_of::<Predicate>()
            + self.by_set.capacity() * size_of::<(Objects, usize)>()
    }

    /// Whether a test of `key` that keeps these objects might be the shortest that does.
    fn wants(&self, keeps: Objects, key: &Tree) -> bool {
        !keeps.is_empty() && self.by_set.get(&keeps).is_none_or(|&it| !self.all[it].outdoes(key))
    }

    pub fn insert(&mut self, predicate: Predicate) {
        let index = *self.by_set.entry(predicate.keeps).or_insert(self.all.len());
        match self.all.get_mut(index) {
            Some(known) if known.bits > predicate.bits => *known = predicate,
            Some(_) => {}
            None => self.all.push(predicate),
        }
    }

    /// The shortest filters that keep `wanted` objects in each of `examples`.
    pub fn counting(&self, examples: &[Range<usize>], wanted: &[i32]) -> Vec<Filter> {
        let counts = |predicate: &&Predicate| {
            let kept = |sites: &Range<usize>| {
                sites.clone().filter(|&it| predicate.keeps.contains(it)).count() as i32
            };
            examples.iter().map(kept).eq(wanted.iter().copied())
        };
        let mut found: Vec<_> = self.all.iter().filter(counts).collect();
        found.sort_by(|a, b| a.bits.total_cmp(&b.bits));
        found
            .iter()
            .take(RIVALS)
            .map(|it| Filter { steps: vec![it.step()], keeps: it.keeps })
            .collect()
    }

    /// The best filters of up to two tests that keep no object of `bad`. `worth` says what a set
    /// of `good` objects gains, from 0 to 1.
    pub fn separating(
        &self,
        good: Objects,
        bad: Objects,
        worth: &dyn Fn(Objects) -> f32,
    ) -> Vec<Filter> {
        if bad.is_empty() {
            return vec![Filter {
                steps: Vec::new(),
                keeps: std::iter::repeat_n(true, MOST_OBJECTS).collect(),
            }];
        }
        let merit = |keeps: Objects, bits: Bits| worth(keeps.and(good)).powi(2) / (bits + 15.0);
        let (mut clean, mut impure) = (Podium::new(RIVALS), Podium::new(BEAM));
        for first in self.all.iter().filter(|it| !it.keeps.and(good).is_empty()) {
            let (hits, errors) =
                (first.keeps.and(good).count() as f32, first.keeps.and(bad).count() as f32);
            if errors == 0.0 {
                clean.offer(merit(first.keeps, first.bits), || (first, None));
            } else if errors < bad.count() as f32 {
                impure.offer(hits * hits * (hits / (hits + errors)).sqrt() / first.bits, || first);
            }
        }
        for first in impure.winners() {
            let (good, bad) = (first.keeps.and(good), first.keeps.and(bad));
            let finishes =
                |it: &&Predicate| it.keeps.and(bad).is_empty() && !it.keeps.and(good).is_empty();
            for second in self.all.iter().filter(finishes) {
                let merit = merit(first.keeps.and(second.keeps), first.bits + second.bits);
                if second.is_absolute() {
                    clean.offer(merit, || (first, Some(second)));
                } else if first.is_absolute() {
                    clean.offer(merit, || (second, Some(first)));
                }
            }
        }
        let filter = |(first, second): (&Predicate, Option<&Predicate>)| Filter {
            steps: [first].into_iter().chain(second).map(Predicate::step).collect(),
            keeps: second.map_or(first.keeps, |second| first.keeps.and(second.keeps)),
        };
        clean.winners().map(filter).collect()
    }
}

#[cfg(test)]
mod tests {
    use arc_dsl::{Grid, Origin};

    use super::*;
    use crate::task::Pair;

    #[test]
    fn a_tree_on_the_scene_tells_apart_objects_that_are_alike() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let pair = Pair { input: grid("1010001"), output: grid("2010001") };
        let tree = Tree {
            walk: "ray(left)".parse().unwrap(),
            bits: 5.0,
            values: vec![Some(Value::Grid(grid("11.....")))],
            training: 0,
            fingerprint: 0,
            footprint: None,
            signs: None,
        };
        let objects = [["1......", "..1....", "......1"].map(|it| grid(it).mask()).to_vec()];
        let mut predicates = Predicates::default();
        for test in Predicate::of_places(&tree, &Goal::new(&[&pair], &[]), &objects, &predicates) {
            predicates.insert(test);
        }
        let filter = |good: [bool; 3]| {
            let [good, bad] = [good, good.map(|it| !it)].map(Objects::from_iter);
            let found = predicates.separating(good, bad, &|kept| kept.count() as f32);
            Walk::from(Origin::Scene).step("cells", []).chain(&found[0].steps).unwrap()
        };
        let lying = |word| format!("cells | lying({word}, scene | ray(left))").parse().unwrap();
        assert_eq!(filter([true, false, false]), lying("on"));
        assert_eq!(filter([true, true, false]), lying("by"));
        assert_eq!(filter([false, true, true]), lying("off"));
    }
}
