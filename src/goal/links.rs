//! The ways from one goal to another, and the way back from a goal's walk to a whole program.

use arc_dsl::{
    Arg, Grid, Lens, MAX_STEPS, Mask, Meter, Origin, Point, Program, Rule, Stage, Step, Walk,
};
use rustc_hash::FxHashSet;

use super::{Example, Goal};
use crate::prior::Bits;

/// The most windows to learn from, and to tell trees apart on.
const MOST_TRAINING_WINDOWS: usize = 14;
const MOST_TEST_WINDOWS: usize = 6;

/// How a goal was reached from the one before.
#[derive(Clone)]
pub(super) enum Link {
    /// By a stage, which comes before the goal's own.
    Stage(Walk),
    /// By a view: a step that still lacks its last argument, the goal's program.
    View(Step),
    /// By a split whose layers are examples of their own, once cut out by this action.
    Each { split: Walk, cut: Walk },
}

impl Goal {
    fn linked(&self, link: Link, bits: Bits, examples: Vec<Example>, targets: Vec<Grid>) -> Self {
        Self::assemble(examples, targets, [&self.links[..], &[link]].concat(), self.bits + bits)
    }

    /// The goal of turning the same scenes into `targets`.
    pub fn with_targets(&self, targets: Vec<Grid>) -> Self {
        Self::assemble(self.examples.clone(), targets, Vec::new(), 0.0)
    }

    /// The goal that is left after `stage`, whose length is `bits`.
    pub fn after(&self, stage: &Walk, bits: Bits) -> Option<Self> {
        let meter = Meter::new(MAX_STEPS);
        let advanced = |Example { scene, earlier }: &Example| {
            let next = Stage::new(scene, earlier, &meter).scope().grid(stage)?;
            Some(Example { scene: next, earlier: scene.clone() })
        };
        let examples = self.examples.iter().map(advanced).collect::<Option<_>>()?;
        Some(self.linked(Link::Stage(stage.clone()), bits, examples, self.targets.clone()))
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
        Some(self.linked(Link::View(view), bits, examples, targets))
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
        let changes = &self.sheet.as_ref()?.changed_masks;
        let mut pairs = Vec::new();
        for (((scene, target), changed), windows) in self.pairs().zip(changes).zip(windows) {
            let uncovered = |left: Mask, window: &Grid| left - &window.solid().mask_on(scene);
            if !windows.iter().fold(changed.clone(), uncovered).is_empty() {
                return None;
            }
            let target = target.moved_to(scene.frame().origin);
            let pair =
                |it: &Grid| (it.moved_to(Point::ZERO), target.reframed(it.frame()).flattened());
            pairs.extend(windows.iter().map(pair));
        }
        let (mut scenes, targets): (Vec<_>, Vec<_>) = most_telling(pairs).unzip();
        let tests = windows[self.targets.len()..].iter().flatten().take(MOST_TEST_WINDOWS);
        scenes.extend(tests.map(|window| window.moved_to(Point::ZERO)));
        let examples = scenes.into_iter().map(|scene| Example { earlier: scene.clone(), scene });
        let link = Link::Each { split: split.clone(), cut: cut.clone() };
        (!targets.is_empty()).then(|| self.linked(link, bits, examples.collect(), targets))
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

    /// How many stages and views lead here.
    pub fn depth(&self) -> usize {
        self.links.len()
    }

    /// Whether a view leads here.
    pub fn is_in_view(&self) -> bool {
        self.links.iter().any(|link| matches!(link, Link::View(_)))
    }
}

/// A few distinct pairs. Those that change say more than those that do not, but both are needed.
fn most_telling(mut pairs: Vec<(Grid, Grid)>) -> impl Iterator<Item = (Grid, Grid)> {
    let mut seen = FxHashSet::default();
    pairs.retain(|pair| seen.insert(pair.clone()));
    let (still, mut changing): (Vec<_>, Vec<_>) =
        pairs.into_iter().partition(|(scene, target)| scene.shows(target));
    changing.truncate(MOST_TRAINING_WINDOWS - still.len().min(MOST_TRAINING_WINDOWS / 3));
    changing.into_iter().chain(still).take(MOST_TRAINING_WINDOWS)
}
