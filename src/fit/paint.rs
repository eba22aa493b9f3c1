//! The assembler: covers the training outputs, exactly, with rules made of the best parts.
//!
//! It repeatedly takes the rule that fixes most wrong cells for its length and breaks no cell that
//! is still undecided. The result is an ordinary `paint` step.

use arc_dsl::{Arg, Condition, Origin, Rule, Walk};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::narrowing::{ENDINGS, Flawed};
use super::parts::Parts;
use super::podium::Podium;
use crate::goal::Sheet;
use crate::prior::{Bits, CONDITION_BITS, RULE_BITS};
use crate::store::{CellSet, Overlap};

/// More rules than this mostly memorise the pairs. A later stage can still add to them.
const MOST_RULES: usize = 6;
const MOST_CONDITIONS: usize = 2;

/// How many colours, and how many trees, are tried as a rule's source.
const LIKELY_TINTS: usize = 5;
const LIKELY_TREES: usize = 4;

/// The length of a rule that fires in only one of several examples, on top of its own.
const LONE_RULE_BITS: Bits = 8.0;

/// The blocks that a scan passes over in the time of one evaluation.
const BLOCKS_AN_EVALUATION: usize = 6000;

/// A program from the assembler.
pub struct Painting {
    pub walk: Walk,
    /// The training cells that it leaves wrong.
    pub wrong: CellSet,
    /// The cells that none of its rules decides.
    pub open: CellSet,
    /// Extra length for rules that few examples bear out.
    pub doubt: Bits,
}

/// One run's results.
#[derive(Default)]
pub struct Assembly {
    /// Programs that fit every training cell.
    pub fits: Vec<Painting>,
    /// The program after each rule that did not finish it.
    pub partials: Vec<Painting>,
    pub work: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Tint(usize),
    Tree(usize),
}

/// A condition: a shelved tree or the scene, and whether cells must be inside it.
#[derive(Clone, Copy, PartialEq)]
struct Test {
    tree: Option<usize>,
    inside: bool,
}

#[derive(Clone)]
struct Draft {
    source: Source,
    tests: SmallVec<[Test; 3]>,
    gain: u32,
    bits: Bits,
}

/// One greedy run over the parts.
pub struct Assembler<'a> {
    parts: &'a Parts,
    sheet: &'a Sheet,
    /// Whether the rules are painted on an empty canvas instead of on the scene.
    on_blank: bool,
    /// The lengths of the conditions and of the tree sources, jittered so that runs differ.
    condition_bits: Vec<Bits>,
    source_bits: Vec<Bits>,
    /// Added to every rule's length: the larger, the more a run favours gain over brevity.
    boldness: Bits,
    rules: Vec<Draft>,
    open: CellSet,
    wrong: CellSet,
    /// Room for the results of scans, and sets that are free, so that trying rules allocates nothing.
    overlaps: [Vec<Overlap>; 3],
    spare: Vec<CellSet>,
    blocks_scanned: usize,
}

impl<'a> Assembler<'a> {
    /// A run that starts from the scene or from a blank canvas. With `rng`, it is jittered.
    pub fn new(
        parts: &'a Parts,
        sheet: &'a Sheet,
        on_blank: bool,
        mut rng: Option<ChaCha8Rng>,
    ) -> Self {
        let mut jitter = |most: Bits| rng.as_mut().map_or(0.0, |rng| rng.random::<f32>() * most);
        Self {
            condition_bits: parts
                .conditions
                .bits
                .iter()
                .map(|it| it + CONDITION_BITS + jitter(5.0))
                .collect(),
            source_bits: parts.sources.bits.iter().map(|bits| bits + jitter(5.0)).collect(),
            boldness: 10.0 + jitter(40.0) - jitter(10.0),
            wrong: if on_blank {
                sheet.all.minus(&sheet.background)
            } else {
                sheet.changed.clone()
            },
            open: sheet.all.clone(),
            rules: Vec::new(),
            overlaps: Default::default(),
            spare: Vec::new(),
            blocks_scanned: 0,
            parts,
            sheet,
            on_blank,
        }
    }

    /// Adds rules until nothing is wrong, no rule helps, or the program is longer than `longest`.
    pub fn run(mut self, longest: Bits) -> Assembly {
        let (mut assembly, mut drafts) = (Assembly::default(), Vec::new());
        while !self.wrong.is_empty() && self.rules.len() < MOST_RULES {
            drafts.clear();
            for source in self.likely_sources() {
                self.draft_rules(source, &mut drafts);
            }
            let left = self.wrong.count();
            let mut endings = Podium::new(ENDINGS);
            drafts
                .iter()
                .filter(|it| it.gain == left)
                .for_each(|it| endings.offer(-it.bits, || it));
            assembly.fits.extend(endings.winners().map(|last| self.painting(Some(last))));

            let merit = |draft: &Draft| draft.gain as f32 / (draft.bits + self.boldness);
            let best = drafts.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)));
            let Some(best) = best.filter(|best| best.gain < left) else { break };
            let decided = self.reached(best, self.sheet.all.clone());
            self.open.filter(&decided, false);
            self.wrong.filter(&decided, false);
            self.rules.push(best.clone());
            assembly.partials.push(self.painting(None));
            if self.rules.iter().map(|rule| rule.bits).sum::<Bits>() > longest {
                break;
            }
        }
        assembly.work = 1 + (self.blocks_scanned / BLOCKS_AN_EVALUATION) as u64;
        assembly
    }

    /// Where `source` has a cell, and where that is the target's colour.
    fn cells_of(&self, source: Source) -> (&'a CellSet, &'a CellSet) {
        match source {
            Source::Tint(index) => (&self.sheet.all, &self.parts.tints[index].right),
            Source::Tree(index) => {
                let footprint = self.parts.sources.footprint(index);
                (&footprint.has, &footprint.right)
            }
        }
    }

    fn cells_tested(&self, test: Test) -> &'a CellSet {
        test.tree.map_or(&self.sheet.filled, |index| &self.parts.conditions.footprint(index).has)
    }

    /// Those of `cells` that `rule` would decide.
    fn reached(&self, rule: &Draft, mut cells: CellSet) -> CellSet {
        cells.filter(self.cells_of(rule.source).0, true);
        rule.tests.iter().for_each(|&test| cells.filter(self.cells_tested(test), test.inside));
        cells
    }

    /// The `cells` that are `inside` `other`, or outside it, in a spare set.
    fn filtered(&mut self, cells: &CellSet, other: &CellSet, inside: bool) -> CellSet {
        let mut set = self.spare.pop().unwrap_or_default();
        set.copy_from(cells);
        set.filter(other, inside);
        set
    }

    fn likely_sources(&mut self) -> Vec<Source> {
        let mut tints = Podium::new(LIKELY_TINTS);
        for (index, tint) in self.parts.tints.iter().enumerate() {
            let gain = tint.right.count_in(&self.wrong);
            if gain > 0 {
                tints.offer(gain as f32 / (tint.bits + 10.0), || Source::Tint(index));
            }
        }
        // A tree is judged on the empty and the filled cells apart, since one condition tells them apart.
        let (mut trees, mut clean) = (Podium::new(LIKELY_TREES), Podium::new(2));
        let open_empty = self.open.minus(&self.sheet.filled);
        let [has, right, gains] = &mut self.overlaps;
        self.parts.sources.has.overlaps(&open_empty, &self.open, has);
        self.parts.right.overlaps(&open_empty, &self.open, right);
        self.parts.right.overlaps(&self.wrong.and(&open_empty), &self.wrong, gains);
        self.blocks_scanned += 3 * gains.len() * (self.open.blocks() + 1);
        for (index, gain) in gains.iter().enumerate().filter(|(_, gain)| gain.bad > 0) {
            let (on_empty, anywhere) =
                (has[index].good - right[index].good, has[index].bad - right[index].bad);
            let zones = [
                (gain.good, on_empty),
                (gain.bad, anywhere),
                (gain.bad - gain.good, anywhere - on_empty),
            ];
            let length = self.source_bits[index] + self.boldness;
            let merit = |(gain, errors): (u32, u32)| {
                gain as f32 * (gain as f32 / (gain + errors).max(1) as f32).sqrt()
            };
            trees.offer(zones.map(merit).into_iter().fold(0.0, f32::max) / length, || {
                Source::Tree(index)
            });
            if let Some(gain) = zones.iter().filter(|zone| zone.1 == 0).map(|zone| zone.0).max() {
                clean.offer(gain as f32 / length, || Source::Tree(index));
            }
        }
        let mut sources: Vec<_> = tints.winners().chain(trees.winners()).collect();
        let more: Vec<_> = clean.winners().filter(|source| !sources.contains(source)).collect();
        sources.extend(more);
        sources
    }

    /// Adds the best rules with `source` to `drafts`.
    fn draft_rules(&mut self, source: Source, drafts: &mut Vec<Draft>) {
        let (has, right) = self.cells_of(source);
        let (mut good, mut bad) =
            (self.filtered(right, has, true), self.filtered(has, right, false));
        good.filter(&self.wrong, true);
        bad.filter(&self.open, true);
        let bits = RULE_BITS
            + match source {
                Source::Tint(index) => self.parts.tints[index].bits,
                Source::Tree(index) => self.source_bits[index],
            };
        let bare = Draft { source, tests: SmallVec::new(), gain: good.count(), bits };
        // Keeping to the scene's empty or filled cells is so common that it does not use up a condition.
        let on_filled = good.count_in(&self.sheet.filled);
        let zone = (on_filled == 0 || on_filled == bare.gain)
            .then_some(Test { tree: None, inside: on_filled > 0 });
        match zone {
            Some(zone) => {
                let tests = [zone].into_iter().collect();
                let zoned = Draft { tests, bits: bits + CONDITION_BITS, ..bare };
                let in_zone = self.filtered(&bad, &self.sheet.filled, zone.inside);
                let first = drafts.len();
                self.narrow(&zoned, &good, &in_zone, MOST_CONDITIONS, drafts);
                let mut broken = in_zone;
                for draft in &mut drafts[first..] {
                    let (tests, bits) = (draft.tests[1..].into(), draft.bits - CONDITION_BITS);
                    let unzoned = Draft { tests, bits, ..*draft };
                    broken.copy_from(&bad);
                    broken = self.reached(&unzoned, broken);
                    if broken.is_empty() {
                        *draft = unzoned;
                    }
                }
                self.spare.push(broken);
            }
            None => self.narrow(&bare, &good, &bad, MOST_CONDITIONS, drafts),
        }
        self.spare.extend([good, bad]);
    }

    /// Adds to `drafts` the best ways to rid `draft` of its `bad` cells with up to `depth` tests.
    fn narrow(
        &mut self,
        draft: &Draft,
        good: &CellSet,
        bad: &CellSet,
        depth: usize,
        drafts: &mut Vec<Draft>,
    ) {
        let cells = Overlap { good: draft.gain, bad: bad.count() };
        if cells.bad == 0 {
            return drafts.push(draft.clone());
        }
        let [overlaps, ..] = &mut self.overlaps;
        self.parts.conditions.has.overlaps(good, bad, overlaps);
        self.blocks_scanned += overlaps.len() * (good.blocks() + 2);

        let rule = Flawed { cells, bits: draft.bits + self.boldness };
        for found in rule.narrowings(overlaps, &self.condition_bits, depth > 1) {
            let test = Test { tree: Some(found.index), inside: found.inside };
            let narrower = Draft {
                source: draft.source,
                tests: draft.tests.iter().copied().chain([test]).collect(),
                gain: found.kept.good,
                bits: draft.bits + self.condition_bits[found.index],
            };
            let tested = self.cells_tested(test);
            let [good, bad] = [good, bad].map(|it| self.filtered(it, tested, test.inside));
            self.narrow(&narrower, &good, &bad, depth - 1, drafts);
            self.spare.extend([good, bad]);
        }
    }

    /// The program so far, or the one that `last` finishes, without the rules that it can spare.
    fn painting(&self, last: Option<&Draft>) -> Painting {
        let mut rules: Vec<_> = self.rules.iter().chain(last).collect();
        let (wrong, _, _) = self.outcome(&rules);
        for index in (0..rules.len().saturating_sub(1)).rev() {
            let spared = rules.remove(index);
            if self.outcome(&rules).0 != wrong {
                rules.insert(index, spared);
            }
        }
        let (wrong, open, doubt) = self.outcome(&rules);
        let scene = Walk::from(Origin::Scene);
        let canvas = if self.on_blank { scene.step("clear", []) } else { scene };
        let rules = rules.into_iter().map(|draft| self.rule(draft)).collect();
        Painting { walk: canvas.step("paint", [Arg::Rules(rules)]), wrong, open, doubt }
    }

    /// The cells that `rules` leave wrong, those that they leave open, and the doubt in them.
    fn outcome(&self, rules: &[&Draft]) -> (CellSet, CellSet, Bits) {
        let sheet = self.sheet;
        let mut wrong =
            if self.on_blank { sheet.all.minus(&sheet.background) } else { sheet.changed.clone() };
        let (mut open, mut doubt) = (sheet.all.clone(), 0.0);
        for rule in rules {
            let (decided, right) = (self.reached(rule, open.clone()), self.cells_of(rule.source).1);
            let fixed = decided.and(&wrong);
            if sheet.examples.iter().filter(|cells| cells.count_in(&fixed) > 0).count()
                < sheet.examples.len().min(2)
            {
                doubt += LONE_RULE_BITS;
            }
            wrong = wrong.minus(&decided).or(&decided.minus(right));
            open.filter(&decided, false);
        }
        (wrong, open, doubt)
    }

    fn rule(&self, draft: &Draft) -> Rule {
        let source = match draft.source {
            Source::Tint(index) => self.parts.tints[index].source.clone(),
            Source::Tree(index) => Arg::Walk(self.parts.sources.trees[index].walk.clone()),
        };
        let condition = |&Test { tree, inside }: &Test| {
            let cells = tree.map_or(Walk::from(Origin::Scene), |it| {
                self.parts.conditions.trees[it].walk.clone()
            });
            Condition { cells, inside }
        };
        Rule { source, conditions: draft.tests.iter().rev().map(condition).collect() }
    }
}
