//! Describes a tree as the series of choices that made it. Adding up their lengths gives the
//! tree's length, and counting them over solved tasks gives the prior.

use arc_dsl::{Arg, Kind, Operation, Origin, Program, Rule, State, Table, Walk};
use smallvec::SmallVec;

use super::forms::{form_bits, form_of};
use super::{Bits, Lead, Place, Setting, going_on_bits, odds};

/// The length of a rule of `paint`, besides its source and conditions.
pub const RULE_BITS: Bits = 3.0;

/// The length of a rule's condition, besides its walk.
pub const CONDITION_BITS: Bits = 1.8;

/// The length of ending a walk. Any walk may yet go on, so all pay alike.
const END_BITS: Bits = 0.5;

/// The length of a walk that the program has already spelled out.
const REPEAT_BITS: Bits = 2.0;

/// The length of a table's entry, besides its key and its argument.
const ENTRY_BITS: Bits = 2.0;

/// The length of starting another stage.
const STAGE_BITS: Bits = 2.0;

/// The length of starting a stage's walk or a rule from the stage before.
const EARLIER_BITS: Bits = 2.0;

/// One choice in a description.
pub(super) enum Choice<'a> {
    Operation {
        lead: Lead,
        setting: Setting,
        operation: &'static Operation,
    },
    Form {
        operation: &'static Operation,
        parameter: usize,
        form: usize,
    },
    /// Whether to go on with a walk.
    Ending {
        walk: &'a Walk,
        goes_on: bool,
    },
    /// A choice whose odds are not learned.
    Fixed(Bits),
}

impl Choice<'_> {
    fn bits(self) -> Bits {
        match self {
            Self::Operation { lead, setting, operation } => odds(lead, setting).bits(operation),
            Self::Form { operation, parameter, form } => form_bits(operation, parameter)[form],
            Self::Ending { walk, goes_on: true } => going_on_bits(walk),
            Self::Ending { .. } => END_BITS,
            Self::Fixed(bits) => bits,
        }
    }
}

/// Tells `record` each choice in the trees that it is given.
pub(super) struct Describer<F> {
    record: F,
    spelled: SmallVec<[u64; 32]>,
}

impl<F: FnMut(Choice)> Describer<F> {
    pub(super) fn new(record: F) -> Self {
        Self { record, spelled: SmallVec::new() }
    }

    fn fixed(&mut self, bits: Bits) {
        (self.record)(Choice::Fixed(bits));
    }

    pub(super) fn stage(&mut self, walk: &Walk, setting: Setting) {
        if walk.origin() == Origin::Earlier {
            self.fixed(EARLIER_BITS);
        }
        self.walk(walk, Lead::Start, setting);
    }

    fn walk(&mut self, walk: &Walk, start: Lead, setting: Setting) {
        self.steps(walk, start, setting);
        if walk.last().is_some() {
            (self.record)(Choice::Ending { walk, goes_on: false });
        }
    }

    fn steps(&mut self, walk: &Walk, start: Lead, setting: Setting) {
        let Some((before, step)) = walk.last() else { return };
        if self.spelled.contains(&walk.id()) {
            return self.fixed(REPEAT_BITS);
        }
        self.steps(before, start, setting);
        (self.record)(Choice::Ending { walk: before, goes_on: true });
        self.spelled.push(walk.id());
        let lead = before.last().map_or(start, |(_, step)| Lead::After(step.operation));
        (self.record)(Choice::Operation { lead, setting, operation: step.operation });

        for (index, arg) in step.args.iter().enumerate() {
            self.argument(step.operation, index, arg, setting);
        }
    }

    fn argument(
        &mut self,
        operation: &'static Operation,
        parameter: usize,
        arg: &Arg,
        setting: Setting,
    ) {
        match arg {
            Arg::Rules(rules) => rules.iter().for_each(|rule| self.rule(rule, setting)),
            Arg::Walks(walks) => walks.iter().for_each(|walk| self.block_of_mosaic(walk)),
            Arg::Block(program) => self.program(program, setting),
            _ => {
                let (form, within) = form_of(arg);
                (self.record)(Choice::Form { operation, parameter, form });
                self.fixed(within);
                match arg {
                    Arg::Walk(walk) => {
                        self.operand(walk, operation.parameters[parameter].kind, setting)
                    }
                    Arg::Table(table) => {
                        self.table(table, operation.parameters[parameter].kind, setting)
                    }
                    _ => {}
                }
            }
        }
    }

    fn operand(&mut self, walk: &Walk, kind: Kind, setting: Setting) {
        if kind.is_per_layer() {
            self.walk(walk, Lead::Start, Setting { place: Place::Layer, ..setting });
        } else {
            let place = if walk.is_closed() { Place::Scene } else { setting.place };
            self.walk(walk, Lead::Argument(walk.state()), Setting { place, ..setting });
        }
    }

    /// Blocks come from a handful of turns, so the odds of operations at large do not apply.
    fn block_of_mosaic(&mut self, walk: &Walk) {
        self.fixed(0.5 + walk.steps().len() as f32);
    }

    fn table(&mut self, table: &Table, kind: Kind, setting: Setting) {
        self.walk(&table.key, Lead::Start, setting);
        for (key, _) in &table.entries {
            // The keys are there in the inputs, so an entry pays mostly for what it gives.
            let shape = if key.state() == State::Shape { 2.0 } else { 0.0 };
            self.fixed(ENTRY_BITS + shape);
        }
        for arg in table.args() {
            match arg {
                Arg::Walk(walk) => self.operand(walk, kind, setting),
                _ => self.fixed(1.0 + form_of(arg).1),
            }
        }
    }

    fn rule(&mut self, rule: &Rule, setting: Setting) {
        self.fixed(RULE_BITS);
        match &rule.source {
            Arg::Walk(walk) => self.stage(walk, setting),
            Arg::Table(table) => self.table(table, Kind::AnyKey, setting),
            literal => self.fixed(form_of(literal).1),
        }
        for condition in &rule.conditions {
            self.fixed(CONDITION_BITS);
            self.stage(&condition.cells, setting);
        }
    }

    fn program(&mut self, program: &Program, setting: Setting) {
        for stage in program.stages() {
            self.fixed(STAGE_BITS);
            self.stage(stage, setting);
        }
    }
}

fn total(describe: impl FnOnce(&mut Describer<&mut dyn FnMut(Choice)>)) -> Bits {
    let mut bits = 0.0;
    describe(&mut Describer::new(&mut |choice: Choice| bits += choice.bits()));
    bits
}

/// The length of a stage's walk, or of a per-layer argument.
pub fn walk_bits(walk: &Walk, setting: Setting) -> Bits {
    total(|describer| describer.stage(walk, setting))
}

/// The length of `walk` as an argument, besides that of its origin.
pub fn operand_bits(walk: &Walk, setting: Setting) -> Bits {
    total(|describer| describer.walk(walk, Lead::Argument(walk.state()), setting))
}

/// The length of a whole program whose stages are all in one setting.
pub fn program_bits(program: &Program, setting: Setting) -> Bits {
    total(|describer| describer.program(program, setting))
}

/// The length of `arg` as argument `parameter` of `operation`.
pub fn argument_bits(
    operation: &'static Operation,
    parameter: usize,
    arg: &Arg,
    setting: Setting,
) -> Bits {
    total(|describer| describer.argument(operation, parameter, arg, setting))
}
