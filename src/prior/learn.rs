//! Counts the choices in programs that solved their tasks, giving the table behind the prior.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use arc_dsl::{Grid, Program};

use super::describe::{Choice, Describer};
use super::forms::form_names;
use super::model::{ending_names, is_fitted};
use super::{Change, Place, Setting};
use crate::task::Task;

/// How many tasks' programs made each choice. It prints as `src/learned/counts.tsv`.
#[derive(Default)]
pub struct Tally(BTreeMap<(String, &'static str), u32>);

impl Tally {
    /// Counts the choices in `program`, which solves `task`. Each counts once a task.
    pub fn add(&mut self, program: &Program, task: &Task) {
        let mut choices = BTreeSet::new();
        let mut record = |choice: Choice<'_>| match choice {
            Choice::Operation { lead, setting, operation } if !is_fitted(operation) => {
                choices.insert((setting.broad_context(), operation.name));
                choices.insert((setting.context(), operation.name));
                choices.insert((lead.context(setting), operation.name));
            }
            Choice::Form { operation, parameter, form } => {
                let (context, names) = form_names(operation, parameter);
                choices.insert((context, names[form]));
            }
            Choice::Ending { walk, goes_on } => {
                let names = walk.last().map(|(_, step)| ending_names(step.operation));
                choices.extend(names.map(|(context, it)| (context, it[usize::from(!goes_on)])));
            }
            _ => {}
        };
        let mut done = Program::default();
        for stage in program.stages() {
            let scenes: Vec<Grid> =
                task.train.iter().filter_map(|it| done.run(&it.input).ok()).collect();
            let change = Change::of(scenes.iter().zip(task.train.iter().map(|pair| &pair.output)));
            // The search picks the background by its own rule, so that stage teaches nothing.
            if !matches!(stage.steps()[..], [only] if only.operation.name == "background") {
                Describer::new(&mut record).stage(stage, Setting { change, place: Place::Scene });
            }
            done = done.then(stage).expect("a program's stage gives a grid");
        }
        choices.into_iter().for_each(|choice| *self.0.entry(choice).or_default() += 1);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|((context, token), count)| writeln!(out, "{context}\t{token}\t{count}"))
    }
}
