//! The ways from one goal to another, and the way back from a goal's walk to a whole program.

use arc_dsl::{Arg, Grid, Lens, MAX_STEPS, Meter, Origin, Program, Rule, Stage, Step, Walk};

use super::{Example, Goal};
use crate::prior::Bits;

/// How a goal was reached from the one before.
#[derive(Clone)]
pub(super) enum Link {
    /// By a stage, which comes before the goal's own.
    Stage(Walk),
    /// By a view: a step that still lacks its last argument, the goal's program.
    View(Step),
    /// By a split whose layers are examples of their own, once cut out by this action.
    Each { split: Walk, cut: Walk },
    /// By a split whose layers are examples of their own, each alone in the scene's frame.
    Alone(Walk),
    /// By a part of the scene that the targets stand in for, and that is cut out in the end.
    Framed(Walk),
}

/// `source`, painted on the scene.
pub fn painted(source: Walk) -> Walk {
    let rules = [Rule { source: source.into(), conditions: Vec::new() }].into();
    Walk::from(Origin::Scene).step("paint", [Arg::Rules(rules)])
}

impl Goal {
    pub(super) fn linked(
        &self,
        link: Link,
        bits: Bits,
        examples: Vec<Example>,
        targets: Vec<Grid>,
    ) -> Self {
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

    /// The goal of drawing each target into its scene, at the `places` that `window` gives. Unlike the
    /// goal after that reshaping, it keeps in sight what lies outside, which the targets may be made from.
    pub fn framed<'a>(
        &self,
        window: &Walk,
        places: impl Iterator<Item = &'a Grid>,
        bits: Bits,
    ) -> Option<Self> {
        let redrawn = |((scene, target), window): ((&Grid, &Grid), &Grid)| {
            let is_part = scene.frame().encloses(window.frame())
                && window.agreement_on(scene.frame(), &scene.solid()).count() == window.area();
            let leaves_cells = !window.solid().mask_on(scene).covers(&scene.mask());
            (is_part && leaves_cells && window.size() == target.size())
                .then(|| scene.under(&target.moved_to(window.frame().origin)).flattened())
        };
        let targets = self.pairs().zip(places).map(redrawn).collect::<Option<_>>()?;
        let example = |it: &Example| Example { scene: it.scene.clone(), earlier: it.scene.clone() };
        let examples = self.examples.iter().map(example).collect();
        Some(self.linked(Link::Framed(window.clone()), bits, examples, targets))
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
                    stages = vec![painted(split.step("each", [action.into()]).step("union", []))];
                }
                Link::Alone(split) => {
                    let action =
                        Walk::from(Origin::This).step("within", [Arg::Block(program(&stages))]);
                    let drawn = split.step("each", [action.into()]).step("union", []);
                    // A split of the whole scene leaves nothing else to keep, so its objects may move or go.
                    stages = vec![if split.steps().len() == 1 { drawn } else { painted(drawn) }];
                }
                Link::Framed(window) => {
                    let block = [Arg::Block(program(&stages))];
                    let whole = Walk::from(Origin::Scene).step("within", block);
                    stages = vec![whole.step("window", [window.step("solid", []).into()])];
                }
                Link::View(view) => {
                    let args = [&view.args[..], &[Arg::Block(program(&stages))]].concat();
                    stages = vec![Walk::from(Origin::Scene).step(view.operation.name, args)];
                }
            }
        }
        program(&stages)
    }

    /// The walk that [`Self::complete`] would make `program` of, if there is one.
    pub fn ending_of(&self, program: &Program) -> Option<Walk> {
        let last = program.stages().last()?;
        let mut endings = vec![last.clone()];
        last.for_each_step(&mut |step| {
            if let Some(Arg::Block(block)) = step.args.last() {
                endings.extend(block.stages().last().cloned());
            }
        });
        endings.into_iter().find(|walk| self.complete(walk) == *program)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::Pair;

    #[test]
    fn what_is_drawn_into_a_frame_is_cut_out_in_the_end() {
        let grid = |text: &str| text.parse::<Grid>().unwrap();
        let walk = |text: &str| text.parse::<Walk>().unwrap();
        let pair = Pair { input: grid("20101"), output: grid("121") };
        let goal = Goal::new(&[&pair], &[]).after(&walk("background(black)"), 0.0).unwrap();
        let window = [grid("..1.1").cropped().unwrap()];
        let framed = goal.framed(&walk("keep(blue) | crop"), window.iter(), 0.0).unwrap();
        assert_eq!(framed.targets, [grid("20121")]);
        let program = framed.complete(&walk("add(keep(red) | centre_on(scene | keep(blue)))"));
        assert_eq!(program.run(&pair.input), Ok(pair.output));
    }
}
