//! A goal: scenes to turn into targets. The task is the first goal, and a choice of background,
//! a reshaping, a partial program or a view each open another.

mod sheet;

use std::hash::BuildHasher;

use arc_dsl::{
    Arg, Grid, Lens, Meter, Origin, Palette, Point, Program, Rect, Rule, Stage, State, Step, Value,
    Walk,
};
use rustc_hash::{FxBuildHasher, FxHashSet};
pub use sheet::Sheet;

use crate::prior::{Bits, Change, Place, Setting, Vocabulary};
use crate::store::Tree;
use crate::task::Pair;

/// One example's inputs.
#[derive(Clone, Hash)]
pub struct Example {
    pub scene: Grid,
    pub earlier: Grid,
}

/// How a goal was reached from the one before.
#[derive(Clone)]
enum Link {
    /// By a stage, which comes before the goal's own.
    Stage(Walk),
    /// By a view: a step that still lacks its last argument, the goal's program.
    View(Step),
    /// By a split whose layers are examples of their own, once cut out by this action.
    Each { split: Walk, cut: Walk },
}

/// What one part of the search is trying to do.
pub struct Goal {
    /// The training examples, then the tests.
    pub examples: Vec<Example>,
    /// The training examples' outputs.
    pub targets: Vec<Grid>,
    pub change: Change,
    /// The training cells as sets, if every target has its scene's size.
    pub sheet: Option<Sheet>,
    /// Where each target lies in its scene, if the targets are smaller and all lie somewhere.
    pub windows: Option<Vec<Rect>>,
    /// The length of the way here.
    pub bits: Bits,
    /// Whether `earlier` holds something that the scene does not.
    pub has_earlier: bool,
    links: Vec<Link>,
}

impl Goal {
    /// The goal of turning the inputs into the outputs.
    pub fn new(train: &[&Pair], tests: &[Grid]) -> Self {
        let inputs = train.iter().map(|pair| &pair.input).chain(tests);
        let examples =
            inputs.map(|it| Example { scene: it.clone(), earlier: it.clone() }).collect();
        Self::assemble(
            examples,
            train.iter().map(|it| it.output.clone()).collect(),
            Vec::new(),
            0.0,
        )
    }

    fn assemble(examples: Vec<Example>, targets: Vec<Grid>, links: Vec<Link>, bits: Bits) -> Self {
        let change = Change::of(examples.iter().map(|example| &example.scene).zip(&targets));
        let sheet = change.keeps_size().then(|| Sheet::new(&examples, &targets));
        let has_earlier = examples.iter().any(|it| it.earlier.flattened() != it.scene.flattened());
        let window = |(example, target): (&Example, &Grid)| {
            let corner = example.scene.solid().occurrences(target).points().next()?;
            Some(target.size().at(corner + example.scene.frame().origin))
        };
        let windows = (change == Change::Smaller)
            .then(|| examples.iter().zip(&targets).map(window).collect())
            .flatten();
        Self { examples, targets, change, sheet, windows, bits, has_earlier, links }
    }

    /// The goal that is left after `stage`, whose length is `bits`.
    pub fn after(&self, stage: &Walk, bits: Bits) -> Option<Self> {
        let meter = Meter::new(arc_dsl::MAX_STEPS);
        let advanced = |Example { scene, earlier }: &Example| {
            let next = Stage::new(scene, earlier, &meter).scope().grid(stage)?;
            Some(Example { scene: next, earlier: scene.clone() })
        };
        let examples = self.examples.iter().map(advanced).collect::<Option<_>>()?;
        let links = [&self.links[..], &[Link::Stage(stage.clone())]].concat();
        Some(Self::assemble(examples, self.targets.clone(), links, self.bits + bits))
    }

    /// This goal seen through one lens for each example, if no target loses anything by it.
    /// `view` is the step that makes those lenses.
    pub fn through(&self, view: Step, lenses: &[Lens], bits: Bits) -> Option<Self> {
        let mut examples = Vec::new();
        let mut targets = Vec::new();
        for (index, (example, lens)) in self.examples.iter().zip(lenses).enumerate() {
            let scene = lens.enter(&example.scene)?;
            if let Some(target) = self.targets.get(index) {
                let seen = lens.enter(target)?;
                (lens.leave(&seen)?.flattened() == *target)
                    .then(|| targets.push(seen.flattened()))?;
            }
            examples.push(Example { earlier: scene.clone(), scene });
        }
        let links = [&self.links[..], &[Link::View(view)]].concat();
        Some(Self::assemble(examples, targets, links, self.bits + bits))
    }

    /// The goal whose examples are `windows`, one list for each example here, if nothing changes
    /// outside them. They are what `cut` makes of each layer of `split`.
    pub fn within(
        &self,
        split: &Walk,
        cut: &Walk,
        windows: &[Vec<Grid>],
        bits: Bits,
    ) -> Option<Self> {
        /// The most windows to learn from, and to tell trees apart on.
        const MOST_WINDOWS: [usize; 2] = [14, 6];
        let mut pairs = Vec::new();
        for (((scene, target), changed), windows) in
            self.pairs().zip(&self.sheet.as_ref()?.changed_masks).zip(windows)
        {
            let target = target.moved_to(scene.frame().origin);
            let outside =
                windows.iter().fold(changed.clone(), |left, it| left - &it.solid().mask_on(scene));
            outside.is_empty().then_some(())?;
            pairs.extend(
                windows
                    .iter()
                    .map(|it| (it.moved_to(Point::ZERO), target.reframed(it.frame()).flattened())),
            );
        }
        let mut seen = FxHashSet::default();
        pairs.retain(|pair| seen.insert(pair.clone()));
        // Windows that change say more than those that do not, but some of both are needed.
        let (mut kept, still): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|(scene, target)| scene.flattened() != *target);
        kept.truncate(MOST_WINDOWS[0] - still.len().min(MOST_WINDOWS[0] / 3));
        let (scenes, targets): (Vec<_>, Vec<_>) =
            kept.into_iter().chain(still).take(MOST_WINDOWS[0]).unzip();
        let tests = windows[self.targets.len()..]
            .iter()
            .flatten()
            .take(MOST_WINDOWS[1])
            .map(|it| it.moved_to(Point::ZERO));
        let examples = scenes
            .into_iter()
            .chain(tests)
            .map(|scene| Example { earlier: scene.clone(), scene })
            .collect();
        let links =
            [&self.links[..], &[Link::Each { split: split.clone(), cut: cut.clone() }]].concat();
        Some(Self::assemble(examples, targets, links, self.bits + bits))
    }

    /// The whole program that ends with `walk` in this goal.
    pub fn complete(&self, walk: &Walk) -> Program {
        let program = |stages: &[Walk]| {
            let idle = |stage: &Walk| stages.len() > 1 && *stage == Walk::from(Origin::Scene);
            let worthwhile = stages.iter().filter(|stage| !idle(stage));
            let program =
                worthwhile.into_iter().try_fold(Program::default(), |all, it| all.then(it));
            program.expect("every stage gives a grid")
        };
        let mut stages = vec![walk.clone()];
        for link in self.links.iter().rev() {
            match link {
                Link::Stage(stage) => stages.insert(0, stage.clone()),
                Link::Each { split, cut } => {
                    let action =
                        cut.step("within", [Arg::Block(program(&stages))]).step("solid", []);
                    let source = split.step("each", [action.into()]).step("union", []).into();
                    let rules = [Rule { source, conditions: Vec::new() }].into();
                    stages = vec![Walk::from(Origin::Scene).step("paint", [Arg::Rules(rules)])];
                }
                Link::View(view) => {
                    let args = [&view.args[..], &[Arg::Block(program(&stages))]].concat();
                    stages = vec![Walk::from(Origin::Scene).step(view.operation.name, args)];
                }
            }
        }
        program(&stages)
    }

    /// Whether `tree`, on whole scenes, gives every target.
    pub fn is_met_by(&self, tree: &Tree) -> bool {
        tree.walk.state() == State::Grid
            && tree.grids().zip(&self.targets).all(|(grid, it)| grid.shows(it))
    }

    /// Whether `tree`, on whole scenes, only picks out some cells of each, and never none.
    pub fn is_picked_from_by(&self, tree: &Tree) -> bool {
        let picks = |(grid, Example { scene, .. }): (&Grid, &Example)| {
            let (fits, grid) = (scene.frame().encloses(grid.frame()), grid.laid_on(scene.frame()));
            let within = |colour| {
                let planes = grid.plane_words(colour).zip(scene.plane_words(colour));
                planes.is_some_and(|(ours, all)| {
                    ours.iter().zip(all).all(|(ours, all)| ours & !all == 0)
                })
            };
            fits && !grid.is_empty() && grid.palette().iter().all(within)
        };
        tree.walk.state() == State::Grid && tree.grids().zip(&self.examples).all(picks)
    }

    /// Whether `tree`, on whole scenes, has cells in every training example but none in some test.
    pub fn is_silent_on_test(&self, tree: &Tree) -> bool {
        let is_empty = |value: &Option<Value>| value.as_ref().is_some_and(Value::is_empty);
        let (train, tests) = tree.values.split_at(self.targets.len());
        tests.iter().any(is_empty) && !train.iter().any(is_empty)
    }

    /// Whether training example `example` has anything left to change.
    pub fn changes(&self, example: usize) -> bool {
        self.sheet.as_ref().is_none_or(|sheet| !sheet.changed_masks[example].is_empty())
    }

    /// How many stages and views lead here.
    pub fn depth(&self) -> usize {
        self.links.len()
    }

    /// Whether a view leads here.
    pub fn is_in_view(&self) -> bool {
        self.links.iter().any(|link| matches!(link, Link::View(_)))
    }

    /// The training examples' scenes with their targets.
    pub fn pairs(&self) -> impl Iterator<Item = (&Grid, &Grid)> + Clone {
        self.examples.iter().map(|example| &example.scene).zip(&self.targets)
    }

    /// The setting of walks at `place` in this goal.
    pub fn setting(&self, place: Place) -> Setting {
        Setting { change: self.change, place }
    }

    /// What walks at `place` may mention.
    pub fn vocabulary(&self, place: Place) -> Vocabulary {
        let train = &self.examples[..self.targets.len()];
        let grids = train.iter().flat_map(|it| [&it.scene, &it.earlier]).chain(&self.targets);
        let colours = grids.fold(Palette::default(), |all, grid| all | grid.palette());
        Vocabulary { colours, layer: place == Place::Layer, earlier: self.has_earlier }
    }

    /// A hash of the scenes and targets: two goals that share it need only one search.
    pub fn fingerprint(&self) -> u64 {
        let scenes: Vec<_> = self.examples.iter().map(|example| &example.scene).collect();
        FxBuildHasher.hash_one((scenes, &self.targets))
    }
}
