//! Follows a program step by step on some examples, keeping the value after each step.
//! The walks in a step's arguments come before the step, one level deeper, as they are computed.

use std::cell::OnceCell;

use arc_dsl::{Arg, Grid, MAX_STEPS, Meter, Origin, Program, Stage, State, Step, Value, Walk};

use super::figure::{Example, Figure, Group};

/// One step of a program, with its value on each example.
pub struct Traced {
    /// How deep in other steps' arguments it lies.
    pub depth: usize,
    /// The step's text, after what joins it to the one before.
    pub text: String,
    pub reading: String,
    /// None where this step or an earlier one fails.
    values: Vec<Option<Value>>,
}

/// A stage's scene and the one before it, on an example that got so far.
type Scenes = Option<(Grid, Grid)>;

/// Every step of `program`, in the order in which they are taken.
pub fn trace(program: &Program, examples: &[Example]) -> Vec<Traced> {
    let mut tracer = Tracer::default();
    tracer.program(program, examples.iter().map(|example| Some(example.input.clone())).collect());
    tracer.steps
}

#[derive(Default)]
struct Tracer {
    steps: Vec<Traced>,
    depth: usize,
}

impl Tracer {
    fn program(&mut self, program: &Program, inputs: Vec<Option<Grid>>) {
        let mut scenes: Vec<_> = inputs.iter().map(|it| it.clone().zip(it.clone())).collect();
        for (index, stage) in program.stages().iter().enumerate() {
            let origin = match stage.origin() {
                Origin::Earlier => "earlier | ",
                _ => "",
            };
            let opening = format!("{}{origin}", if index == 0 { "" } else { "then " });
            self.walk(stage, 0, &opening, &scenes);
            for scenes in &mut scenes {
                let next = value(stage, scenes, &|_, _| {}).and_then(|it| it.as_grid().cloned());
                *scenes = next.zip(scenes.take().map(|(scene, _)| scene));
            }
        }
    }

    /// Traces the steps of `walk` but the first `skipped`.
    fn walk(&mut self, walk: &Walk, skipped: usize, opening: &str, scenes: &[Scenes]) {
        for (index, prefix) in walk.prefixes().into_iter().skip(1 + skipped).enumerate() {
            let Some((before, step)) = prefix.last() else { continue };
            self.depth += 1;
            self.arguments(prefix, before, step, scenes);
            self.depth -= 1;
            self.steps.push(Traced {
                depth: self.depth,
                text: format!("{}{step}", if index == 0 { opening } else { "| " }),
                reading: step.reading(),
                values: scenes.iter().map(|scenes| value(prefix, scenes, &|_, _| {})).collect(),
            });
        }
    }

    /// Traces the arguments of `step`, which takes `before` to `walk`. Those that are computed for
    /// each layer have no one value, and are left out.
    fn arguments(&mut self, walk: &Walk, before: &Walk, step: &Step, scenes: &[Scenes]) {
        let mut operands = Vec::new();
        for (arg, parameter) in step.args.iter().zip(&step.operation.parameters) {
            if let Arg::Block(block) = arg {
                self.program(block, scenes.iter().map(|it| block_input(walk, block, it)).collect());
            } else if !parameter.kind.is_per_layer() {
                arg.for_each_walk(&mut |operand| {
                    if !operands.contains(operand) {
                        operands.push(operand.clone());
                    }
                });
            }
        }
        let is_extended = |operand: &Walk| {
            operands.iter().any(|other| other != operand && other.prefixes().contains(&operand))
        };
        for operand in operands.iter().filter(|operand| !is_extended(operand)) {
            let opening = format!("{} | ", operand.origin().word());
            if operand.origin() != Origin::This || before.state() != State::Grid {
                self.walk(operand, 0, &opening, scenes);
            } else if let Ok(continued) = before.chain(operand.steps()) {
                self.walk(&continued, before.steps().len(), &opening, scenes);
            }
        }
    }
}

fn value(walk: &Walk, scenes: &Scenes, watcher: &arc_dsl::Watcher) -> Option<Value> {
    let ((scene, earlier), meter) = (scenes.as_ref()?, Meter::new(MAX_STEPS));
    Stage::new(scene, earlier, &meter).with_watcher(watcher).scope().value(walk)
}

/// The scene that `block`, an argument within `walk`, gets the first time that it runs.
fn block_input(walk: &Walk, block: &Program, scenes: &Scenes) -> Option<Grid> {
    let first = OnceCell::new();
    value(walk, scenes, &|running, scene| {
        if std::ptr::eq(running, block) {
            first.get_or_init(|| scene.clone());
        }
    });
    first.into_inner()
}

impl Traced {
    /// The step's value on each of the examples that it was traced on.
    pub fn groups(&self, examples: &[Example], most_layers: usize) -> Vec<Group> {
        let group = |(value, Example { name, .. }): (&Option<Value>, &Example)| match value {
            None => vec![Figure::note(name, "no result")],
            Some(Value::Grid(grid) | Value::Shape(grid)) => vec![Figure::new(name, grid)],
            Some(Value::Layers(layers)) => layer_figures(name, layers.items(), most_layers),
            Some(key) => vec![Figure::note(name, key.to_string())],
        };
        self.values.iter().zip(examples).map(group).collect()
    }
}

fn layer_figures(name: &str, layers: &[Grid], most: usize) -> Group {
    let figure = |(layer, number)| Figure {
        remark: format!("layer {number}"),
        ..Figure::new(if number == 1 { name } else { "" }, layer)
    };
    let mut group: Group = layers.iter().take(most).zip(1..).map(figure).collect();
    match layers.len() {
        0 => group.push(Figure::note(name, "no layers")),
        count if count > most => group.push(Figure::note("", format!("and {} more", count - most))),
        _ => {}
    }
    group
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step's depth, first line and value.
    fn traced(program: &str, input: &str) -> Vec<String> {
        let example = Example { name: String::new(), input: &input.parse().unwrap(), output: None };
        let line = |step: Traced| {
            let value = step.values[0].as_ref().map_or("none".to_owned(), Value::to_string);
            format!("{} {} = {value}", step.depth, step.text.lines().next().unwrap())
        };
        trace(&program.parse().unwrap(), &[example]).into_iter().map(line).collect()
    }

    #[test]
    fn an_argument_from_self_starts_at_the_value_before_its_step() {
        assert_eq!(
            traced("keep(red) | add(shift(right, 1)) then earlier | drop(red)", "120"),
            [
                "0 keep(red) = [.2.]",
                "1 self | shift(right, 1) = [..2]",
                "0 | add(shift(right, 1)) = [.22]",
                "0 then earlier | drop(red) = [1.0]",
            ]
        );
    }

    #[test]
    fn a_block_is_traced_within_its_view() {
        assert_eq!(
            traced("drop(black) | facing(right) { shift(down, 1) }", "100"),
            ["0 drop(black) = [1..]", "1 shift(down, 1) = [./1/.]", "0 | facing(right) { = [.1.]"]
        );
    }

    #[test]
    fn steps_after_a_failure_are_listed_with_no_value() {
        assert_eq!(
            traced("clear | crop then pad", "1"),
            ["0 clear = [.]", "0 | crop = none", "0 then pad = none"]
        );
    }
}
