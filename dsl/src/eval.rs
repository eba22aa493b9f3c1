//! The evaluator: the one definition of what a program computes.

use std::cell::{Cell, RefCell};

use crate::grid::Grid;
use crate::operation::Operation;
use crate::program::{Arg, Origin, Program, Step, Walk};
use crate::value::{Layers, Value};

/// The most steps that one run of a program may take.
pub const MAX_STEPS: u64 = 1_000_000;

/// Why a program gave no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// An operation has no result for what it was given, or its result would be too large.
    #[error("`{}` has no result here: nothing to work on, an argument that it cannot use, or a side past {}", .0.name, crate::MAX_SIDE)]
    Failed(&'static Operation),
    /// The program ran for too long.
    #[error("the program took more than {MAX_STEPS} steps")]
    TooLong,
}

/// Counts the steps of a run, and remembers the operation that last failed.
pub struct Meter<'a> {
    limit: u64,
    spent: Cell<u64>,
    failed: Cell<Option<&'static Operation>>,
    brake: Option<&'a dyn Fn() -> bool>,
    halted: Cell<bool>,
}

impl<'a> Meter<'a> {
    /// A meter that stops a run after `limit` steps.
    pub fn new(limit: u64) -> Self {
        let (spent, failed, halted) = Default::default();
        Self { limit, spent, failed, brake: None, halted }
    }

    /// The same meter, which also asks `brake` before each step whether to halt the run.
    pub fn with_brake(self, brake: &'a dyn Fn() -> bool) -> Self {
        Self { brake: Some(brake), ..self }
    }

    /// Whether the run went over its limit, or was halted.
    pub fn is_exhausted(&self) -> bool {
        self.halted.get() || self.spent() > self.limit
    }

    /// The steps taken so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    fn error(&self) -> RunError {
        self.failed
            .get()
            .filter(|_| !self.is_exhausted())
            .map_or(RunError::TooLong, RunError::Failed)
    }
}

/// Values of closed walks that are already known for one stage's scene.
pub type Memo<'a> = dyn Fn(&Walk) -> Option<Value> + 'a;

/// Is told of each block that a stage runs, with the scene that the block gets.
pub type Watcher<'a> = dyn Fn(&Program, &Grid) + 'a;

/// One stage's inputs.
pub struct Stage<'a> {
    scene: &'a Grid,
    earlier: &'a Grid,
    meter: &'a Meter<'a>,
    memo: Option<&'a Memo<'a>>,
    watcher: Option<&'a Watcher<'a>>,
    /// Closed walks met within a layer, which would otherwise be computed again for each one.
    hoisted: RefCell<Vec<(Walk, Option<Value>)>>,
}

impl<'a> Stage<'a> {
    /// A stage with these inputs, whose steps count on `meter`.
    pub fn new(scene: &'a Grid, earlier: &'a Grid, meter: &'a Meter<'a>) -> Self {
        Self { scene, earlier, meter, memo: None, watcher: None, hoisted: RefCell::default() }
    }

    /// The same stage, asking `memo` before it computes a closed walk.
    pub fn with_memo(self, memo: &'a Memo<'a>) -> Self {
        Self { memo: Some(memo), ..self }
    }

    /// The same stage, telling `watcher` before it runs a block.
    pub fn with_watcher(self, watcher: &'a Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// The scope of the stage's own walk.
    pub fn scope(&self) -> Scope<'_> {
        Scope { stage: self, this: self.scene, layers: None }
    }
}

/// What the origins of a walk stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    stage: &'a Stage<'a>,
    this: &'a Grid,
    pub(crate) layers: Option<(&'a Layers, usize)>,
}

impl<'a> Scope<'a> {
    /// The scope in which a per-layer argument sees layer `index`.
    pub fn within(self, layers: &'a Layers, index: usize) -> Self {
        Self { this: &layers.items()[index], layers: Some((layers, index)), ..self }
    }

    pub(crate) fn scene(&self) -> &'a Grid {
        self.stage.scene
    }

    /// Charges `steps` to the run; fails once it is over its limit.
    pub(crate) fn spend(&self, steps: u64) -> Option<()> {
        let meter = self.stage.meter;
        meter.spent.set(meter.spent() + steps);
        (!meter.is_exhausted()).then_some(())
    }

    /// Whether the run has not been halted. An operation that can take very long asks as it goes.
    pub(crate) fn goes_on(&self) -> bool {
        let Meter { brake, halted, .. } = self.stage.meter;
        halted.set(halted.get() || brake.is_some_and(|brake| brake()));
        !halted.get()
    }

    /// The value of `walk`; none if a step fails.
    pub fn value(&self, walk: &Walk) -> Option<Value> {
        let Some((before, step)) = walk.last() else {
            return Some(Value::Grid(self.origin(walk.origin()).clone()));
        };
        if walk.is_closed()
            && let Some(known) = self.stage.memo.and_then(|memo| memo(walk))
        {
            return Some(known);
        }
        self.apply(step, &self.value(before)?)
    }

    /// What `step` makes of `input`; none if it fails.
    pub fn apply(&self, step: &Step, input: &Value) -> Option<Value> {
        self.goes_on().then_some(())?;
        self.stage.meter.failed.set(None);
        let inner = Scope { this: input.as_grid().unwrap_or(self.scene()), ..*self };
        let result = (step.operation.apply)(input, &step.args, &inner);
        if result.is_none() && self.stage.meter.failed.get().is_none() {
            self.stage.meter.failed.set(Some(step.operation));
        }
        let layers = result.as_ref().and_then(Value::as_layers).map_or(0, |it| it.items().len());
        self.spend(1 + layers as u64 / 2)?;
        result
    }

    /// The grid that `walk` gives.
    pub fn grid(&self, walk: &Walk) -> Option<Grid> {
        self.operand(walk)?.into_grid()
    }

    /// The value of an argument that is a literal, a walk or a table.
    pub fn argument(&self, arg: &Arg) -> Option<Value> {
        match arg {
            Arg::Literal(value) => Some(value.clone()),
            Arg::Walk(walk) => self.operand(walk),
            Arg::Table(table) => self.argument(table.get(&self.operand(&table.key)?)?),
            _ => None,
        }
    }

    fn operand(&self, walk: &Walk) -> Option<Value> {
        if self.layers.is_none() || !walk.is_closed() || walk.last().is_none() {
            return self.value(walk);
        }
        if let Some((_, known)) = self.stage.hoisted.borrow().iter().find(|seen| seen.0 == *walk) {
            return known.clone();
        }
        let value = self.stage.scope().value(walk);
        self.stage.hoisted.borrow_mut().push((walk.clone(), value.clone()));
        value
    }

    fn origin(&self, origin: Origin) -> &'a Grid {
        match (origin, self.layers) {
            (Origin::This, _) => self.this,
            (Origin::Earlier, _) => self.stage.earlier,
            (Origin::Layer, Some((layers, index))) => &layers.items()[index],
            (Origin::Layer | Origin::Scene, _) => self.scene(),
        }
    }

    /// The result of `block` with `scene` as its input.
    pub(crate) fn block(&self, block: &Program, scene: &Grid) -> Option<Grid> {
        self.stage.watcher.inspect(|watcher| watcher(block, scene));
        block.result(scene, self.stage.meter)
    }
}

impl Program {
    fn result(&self, input: &Grid, meter: &Meter) -> Option<Grid> {
        let (mut earlier, mut scene) = (input.clone(), input.clone());
        for walk in self.stages() {
            let next = Stage::new(&scene, &earlier, meter).scope().grid(walk)?;
            earlier = std::mem::replace(&mut scene, next);
        }
        Some(scene)
    }

    /// The program's answer for `input`.
    pub fn run(&self, input: &Grid) -> Result<Grid, RunError> {
        let meter = Meter::new(MAX_STEPS);
        self.result(input, &meter).map(|grid| grid.flattened()).ok_or_else(|| meter.error())
    }
}
