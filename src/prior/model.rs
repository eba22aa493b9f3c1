//! The odds of each operation, given the step before it, from the learned counts.

use std::sync::{LazyLock, OnceLock};

use arc_dsl::{Kind, Operation, State, Walk, automaton, operations};
use rustc_hash::FxHashMap;

use super::{Bits, Place, Setting};

/// The weight, in observations, of the even odds that keep unseen operations within reach.
const EVEN_WEIGHT: f32 = 400.0;

/// The weight, in observations, of the odds in all settings like one against those in that one.
const BROAD_WEIGHT: f32 = 900.0;

/// The weight, in observations, of an operation's overall odds against those after one lead.
const OVERALL_WEIGHT: f32 = 25.0;

/// The weight, in observations, of the usual odds that a walk of some type goes on.
const ENDING_WEIGHT: f32 = 5.0;

/// What comes before a step.
#[derive(Clone, Copy, Debug)]
pub enum Lead {
    /// The start of a stage, a rule or a per-layer argument.
    Start,
    /// The start of an argument that must end in this state.
    Argument(State),
    /// A step with this operation.
    After(&'static Operation),
}

impl Lead {
    /// What comes before a step that is added to `walk`.
    pub fn of(walk: &Walk) -> Self {
        walk.last().map_or(Self::Start, |(_, step)| Self::After(step.operation))
    }

    /// A number that no other lead has.
    pub fn index(self) -> usize {
        match self {
            Self::Start => 0,
            Self::Argument(state) => 1 + state as usize,
            Self::After(operation) => 1 + State::ALL.len() + operation.index(),
        }
    }

    /// The name of the counts of operations after this lead.
    pub(super) fn context(self, setting: Setting) -> String {
        let resizing = if setting.change.keeps_size() { "" } else { ", resizing" };
        match self {
            Self::Start => format!("start {}", setting.context()),
            Self::Argument(state) => format!("start for {state}"),
            Self::After(operation) => format!("after {}{resizing}", operation.name),
        }
    }
}

/// The numbers of a learned table, each line of which has a context, a token and a number.
pub fn read_table(text: &str) -> FxHashMap<(&str, &str), f32> {
    let entry = |line| {
        let mut fields = str::split(line, '\t');
        Some(((fields.next()?, fields.next()?), fields.next()?.parse().ok()?))
    };
    text.lines().filter_map(entry).collect()
}

/// The learned count of `token` in `context`.
fn count(context: &str, token: &str) -> f32 {
    static COUNTS: LazyLock<FxHashMap<(&str, &str), f32>> =
        LazyLock::new(|| read_table(include_str!("../learned/counts.tsv")));
    let counts: &FxHashMap<(&str, &str), f32> = &COUNTS;
    counts.get(&(context, token)).copied().unwrap_or(0.0)
}

/// The chances of `tokens`: their counts in `context`, plus `weight` observations of `default`.
pub(super) fn blended(context: &str, tokens: &[&str], default: &[f32], weight: f32) -> Vec<f32> {
    let counts: Vec<_> = tokens.iter().map(|token| count(context, token)).collect();
    let (seen, defaults) = (counts.iter().sum::<f32>(), default.iter().sum::<f32>());
    let chance =
        |(count, share): (&f32, &f32)| (count + weight * share / defaults) / (seen + weight);
    counts.iter().zip(default).map(chance).collect()
}

/// Whether only fitters and goals write this operation, since its arguments cannot be guessed.
pub fn is_fitted(operation: &Operation) -> bool {
    operation.name == "show"
        || operation
            .parameters
            .iter()
            .any(|it| matches!(it.kind, Kind::Rules | Kind::Walks | Kind::Block))
}

/// The odds of the next operation.
pub struct Odds {
    /// The operations that can come next with their lengths, shortest first.
    pub ranked: Vec<(Bits, &'static Operation)>,
    /// The running total of their chances, in the same order.
    pub cumulative: Vec<f32>,
    by_index: Vec<Bits>,
}

impl Odds {
    fn new(lead: Lead, setting: Setting) -> Self {
        /// The length of an operation that is never guessed.
        const FITTED_BITS: Bits = 2.0;
        let state = if let Lead::After(operation) = lead { operation.output } else { State::Grid };
        let usable = |it: &&Operation| {
            !is_fitted(it) && (setting.place == Place::Layer || !it.reads_siblings)
        };
        let edges: Vec<_> = automaton().edges(state).filter(usable).collect();
        let names: Vec<_> = edges.iter().map(|operation| operation.name).collect();
        let even = vec![1.0; edges.len()];
        let share = edges.len() as f32 / operations().len() as f32;
        let broad = blended(&setting.broad_context(), &names, &even, share * EVEN_WEIGHT);
        let overall = blended(&setting.context(), &names, &broad, share * BROAD_WEIGHT);
        let chances = blended(&lead.context(setting), &names, &overall, OVERALL_WEIGHT);

        let mut ranked: Vec<_> = chances.iter().map(|chance| -chance.log2()).zip(edges).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.index().cmp(&b.1.index())));
        let mut by_index = vec![FITTED_BITS; operations().len()];
        ranked.iter().for_each(|(bits, operation)| by_index[operation.index()] = *bits);
        Self { cumulative: running_chances(ranked.iter().map(|it| it.0)), ranked, by_index }
    }

    /// Each operation with its chance in a mutation.
    pub fn chances(&self) -> impl Iterator<Item = (f32, &'static Operation)> {
        let before = [0.0].into_iter().chain(self.cumulative.iter().copied());
        let chances = self.cumulative.iter().zip(before).map(|(total, before)| total - before);
        chances.zip(self.ranked.iter().map(|&(_, operation)| operation))
    }

    /// The length of `operation` here.
    pub fn bits(&self, operation: &Operation) -> Bits {
        self.by_index[operation.index()]
    }
}

/// The name of the counts of what walks do after `operation`, and what they can do.
pub(super) fn ending_names(operation: &Operation) -> (String, [&'static str; 2]) {
    (format!("walk at {}", operation.name), ["goes on", "ends"])
}

/// The length of going on with `walk`, instead of ending it.
pub fn going_on_bits(walk: &Walk) -> Bits {
    static BITS: LazyLock<Vec<Bits>> = LazyLock::new(|| {
        let length = |operation: &Operation| {
            let usual = match operation.output {
                State::Grid => 0.4,
                State::Layers => 1.0,
                _ => 0.12,
            };
            let (context, names) = ending_names(operation);
            -blended(&context, &names, &[usual, 1.0 - usual], ENDING_WEIGHT)[0].log2()
        };
        operations().iter().map(length).collect()
    });
    walk.last().map_or(0.0, |(_, step)| BITS[step.operation.index()])
}

/// The running total of the chances of `lengths`, flattened so that mutation explores more
/// widely than the prior would.
pub(super) fn running_chances(lengths: impl Iterator<Item = Bits>) -> Vec<f32> {
    const FLATTENING: f32 = 0.75;
    let add = |total: &mut f32, bits: Bits| {
        *total += (-bits * FLATTENING).exp2();
        Some(*total)
    };
    lengths.scan(0.0, add).collect()
}

/// The odds of the operation after `lead`.
pub fn odds(lead: Lead, setting: Setting) -> &'static Odds {
    static ODDS: LazyLock<Vec<OnceLock<Odds>>> = LazyLock::new(|| {
        let leads = 1 + State::ALL.len() + operations().len();
        (0..leads * Setting::COUNT).map(|_| OnceLock::new()).collect()
    });
    ODDS[lead.index() * Setting::COUNT + setting.index()].get_or_init(|| Odds::new(lead, setting))
}
