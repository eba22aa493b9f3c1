//! Tests that pick out some of a split's objects, and the search for the shortest that picks the
//! right ones.

use std::ops::Range;
use std::sync::Arc;

use arc_dsl::{Arg, Comparison, Mask, Pick, Placement, State, Step, Value, Walk, operation};
use rustc_hash::FxHashMap;

use super::podium::Podium;
use crate::goal::Goal;
use crate::prior::{Bits, Lead, Setting, argument_bits, odds};
use crate::store::Tree;

/// The most objects that a split may have over all examples.
pub const MOST_OBJECTS: usize = 256;

/// The most different values of a key that are each tested for.
const MOST_LITERALS: usize = 10;

/// A test no longer than this is not worth comparing with others that keep the same objects.
const PLAIN_TEST_BITS: Bits = 4.0;

/// The length of a test of where objects lie, besides that of its tree.
const LYING_BITS: Bits = 8.0;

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

/// An L step that keeps some objects.
#[derive(Clone)]
pub struct Predicate {
    key: Walk,
    test: Test,
    bits: Bits,
    keeps: Objects,
}

impl Predicate {
    fn step(&self) -> Step {
        let key = Arg::from(&self.key);
        let (name, args) = match &self.test {
            Test::Filter(pick) => ("filter", vec![key, (*pick).into()]),
            Test::Reject(pick) => ("reject", vec![key, (*pick).into()]),
            Test::Having(comparison, value) => {
                ("having", vec![key, (*comparison).into(), value.clone()])
            }
            Test::Lying(placement) => ("lying", vec![(*placement).into(), key]),
        };
        Step { operation: operation(name).expect("the filters are declared"), args }
    }

    /// Whether the test gives the same answer after another has removed some objects.
    fn is_absolute(&self) -> bool {
        !self.key.uses("index") && matches!(self.test, Test::Having(..) | Test::Lying(_))
    }

    /// The tests of where objects lie beside `tree`, which works on whole scenes. `objects` holds
    /// the cells of each example's.
    pub fn of_places(
        tree: &Tree,
        goal: &Goal,
        objects: &[Vec<Mask>],
    ) -> [Self; Placement::ALL.len()] {
        let grids = tree.grids().zip(&goal.examples);
        let others: Vec<_> = grids.map(|(grid, it)| grid.mask_on(&it.scene)).collect();
        std::array::from_fn(|index| {
            let placement = Placement::ALL[index];
            let each = objects.iter().zip(&others);
            let keeps =
                each.flat_map(|(all, other)| all.iter().map(move |it| placement.holds(it, other)));
            let (key, bits) = (tree.walk.clone(), tree.bits + LYING_BITS);
            Self { key, test: Test::Lying(placement), bits, keeps: keeps.collect() }
        })
    }

    /// The tests of `key`. `examples` holds each example's sites, and `roles` the scene's own keys.
    pub fn of(
        key: &Tree,
        examples: &[Range<usize>],
        train: usize,
        roles: &[Arc<Tree>],
        setting: Setting,
    ) -> Vec<Self> {
        let [objects, filter, reject, having] = ["objects", "filter", "reject", "having"]
            .map(|name| operation(name).expect("the filters are declared"));
        let after_split = odds(Lead::After(objects), setting);
        let mut found = Vec::with_capacity(2 * Pick::ALL.len());
        let mut add = |test: Test, keeps: Objects| {
            let last = |operation, args: &[&Arg]| {
                let args = args
                    .iter()
                    .zip(1..)
                    .map(|(arg, at)| argument_bits(operation, at, arg, setting));
                after_split.bits(operation) + args.sum::<Bits>()
            };
            if keeps.is_empty()
                || found
                    .iter()
                    .any(|it: &Self| it.keeps == keeps && it.bits < key.bits + PLAIN_TEST_BITS)
            {
                return;
            }
            let bits = match &test {
                Test::Filter(pick) => last(filter, &[&(*pick).into()]),
                Test::Reject(pick) => last(reject, &[&(*pick).into()]),
                Test::Having(comparison, value) => last(having, &[&(*comparison).into(), value]),
                Test::Lying(_) => unreachable!("a key is no place"),
            };
            found.push(Self { key: key.walk.clone(), test, bits: key.bits + bits, keeps });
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
        for value in key.values[..examples[train - 1].end].iter().flatten() {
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
        for test in Predicate::of_places(&tree, &Goal::new(&[&pair], &[]), &objects) {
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
