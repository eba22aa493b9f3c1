//! A goal: scenes to turn into targets. The task is the first goal, and a choice of background,
//! a reshaping, a partial program or a view each open another.

mod sheet;

use std::hash::BuildHasher;

use arc_dsl::{Arg, Grid, Lens, Meter, Origin, Palette, Program, Stage, State, Step, Walk};
use rustc_hash::FxBuildHasher;
pub use sheet::Sheet;

use crate::prior::{Bits, Growth, Place, Setting, Vocabulary};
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
}

/// What one part of the search is trying to do.
pub struct Goal {
    /// The training examples, then the tests.
    pub examples: Vec<Example>,
    /// The training examples' outputs.
    pub targets: Vec<Grid>,
    pub growth: Growth,
    /// The training cells as sets, if every target has its scene's size.
    pub sheet: Option<Sheet>,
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
        let growth = Growth::of(examples.iter().map(|example| &example.scene).zip(&targets));
        let sheet = (growth == Growth::Same).then(|| Sheet::new(&examples, &targets));
        let has_earlier = examples.iter().any(|it| it.earlier.flattened() != it.scene.flattened());
        Self { examples, targets, growth, sheet, bits, has_earlier, links }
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
        let could = |(grid, target): (&Grid, &Grid)| {
            grid.size() == target.size()
                && grid.palette().with(grid.backdrop()) == target.palette().with(grid.backdrop())
        };
        let pairs = tree.grids().zip(&self.targets);
        tree.walk.state() == State::Grid
            && tree.footprint.as_ref().is_none_or(|footprint| footprint.has == footprint.right)
            && pairs.clone().all(could)
            && pairs.into_iter().all(|(grid, target)| grid.flattened() == *target)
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
        Setting { growth: self.growth, place }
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
