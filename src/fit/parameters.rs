//! Fits an action's directions and numbers to each object: it tries every literal, notes which suit
//! the object, and looks for the key or the table that picks those.

use std::sync::Arc;

use arc_dsl::{Arg, Directions, State, Step, Value, Walk};

use super::objects::from_layer;
use super::table;
use crate::store::{Pool, Tree};

/// The largest number that is tried.
const LARGEST_NUMBER: i32 = 9;

/// How many of the shortest keys are tried.
const LIKELY_KEYS: usize = 400;

/// The last step of an action that has literal directions or numbers, with those left open.
pub struct Template<'a> {
    action: &'a Walk,
    step: usize,
    /// Each open argument's index, and the literals that it can be.
    slots: Vec<(usize, Vec<Value>)>,
}

/// For one object, the variants of a template that suit it best.
pub struct Preference {
    pub site: usize,
    pub variants: Vec<usize>,
}

impl<'a> Template<'a> {
    /// The template of `action`, if it has one.
    pub fn of(action: &'a Walk) -> Option<Self> {
        let literals = |value: &Value| -> Vec<Value> {
            match value {
                Value::Number(_) => (1..=LARGEST_NUMBER).map(Value::Number).collect(),
                Value::Direction(_) => {
                    Directions::NAMED.iter().map(|it| Value::Direction(it.1)).collect()
                }
                _ => Vec::new(),
            }
        };
        let slots_of = |step: &Step| -> Vec<_> {
            let args = step.args.iter().zip(&step.operation.parameters).enumerate();
            let open = args.filter_map(|(index, (arg, parameter))| {
                let Arg::Literal(value) = arg else { return None };
                let values: Vec<_> = literals(value).into_iter().filter(parameter.suits).collect();
                (!values.is_empty()).then_some((index, values))
            });
            open.take(2).collect()
        };
        let mut steps = action.steps().into_iter().map(slots_of).enumerate();
        steps.rfind(|(_, slots)| !slots.is_empty()).map(|(step, slots)| Self {
            action,
            step,
            slots,
        })
    }

    /// The literal that `variant` has in `slot`.
    fn literal(&self, variant: usize, slot: usize) -> &Value {
        let before: usize = self.slots[..slot].iter().map(|(_, values)| values.len()).product();
        &self.slots[slot].1[variant / before % self.slots[slot].1.len()]
    }

    fn filled(&self, args: impl Iterator<Item = Arg>) -> Walk {
        let steps = self.action.steps();
        let mut step = steps[self.step].clone();
        self.slots.iter().zip(args).for_each(|((index, _), arg)| step.args[*index] = arg);
        let rest = [&step].into_iter().chain(steps[self.step + 1..].iter().copied());
        self.action.prefixes()[self.step].chain(rest).expect("an argument keeps its type")
    }

    /// The action with every combination of literals.
    pub fn variants(&self) -> impl Iterator<Item = Walk> {
        let count = self.slots.iter().map(|(_, values)| values.len()).product();
        let literals = move |variant| {
            (0..self.slots.len()).map(move |slot| self.literal(variant, slot).clone().into())
        };
        (0..count).map(move |variant| self.filled(literals(variant)))
    }

    /// The actions whose arguments give each object one of its preferences.
    pub fn fit(&self, pool: &Pool, preferences: &[Preference]) -> Vec<Walk> {
        let mut lists = vec![Vec::new()];
        for slot in 0..self.slots.len() {
            let args = self.arguments(pool, slot, preferences);
            let longer = |list: &Vec<Arg>| {
                args.iter()
                    .map(|arg| [&list[..], std::slice::from_ref(arg)].concat())
                    .collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        lists.into_iter().map(|args| self.filled(args.into_iter())).collect()
    }

    fn arguments(&self, pool: &Pool, slot: usize, preferences: &[Preference]) -> Vec<Arg> {
        let likes = |it: &Preference, value: &Value| {
            it.variants.iter().any(|&variant| self.literal(variant, slot) == value)
        };
        let votes = |value: &Value| preferences.iter().filter(|it| likes(it, value)).count();
        let values = &self.slots[slot].1;
        if let Some(value) = values.iter().find(|value| votes(value) == preferences.len()) {
            return vec![value.clone().into()];
        }
        let reading = |key: &Walk| if self.step == 0 { key.clone() } else { from_layer(key) };
        let keys = pool.shortest(values[0].state(), LIKELY_KEYS);
        let mut args: Vec<Arg> = keys
            .iter()
            .flat_map(|key| adjustments(key, preferences, &likes))
            .take(2)
            .map(|it| reading(&it).into())
            .collect();

        // Where several literals suit an object, the one that suits most objects makes the shortest table.
        let label = |it: &Preference| {
            let best =
                values.iter().filter(|value| likes(it, value)).max_by_key(|value| votes(value));
            Some((it.site, best?.clone().into()))
        };
        let labels: Vec<_> = preferences.iter().filter_map(label).collect();
        args.extend(table::shortest(pool, &labels, reading).into_iter().take(2).map(Arg::from));
        args
    }
}

/// `key`, or `key` with one simple step more, if nearly every object likes what it gives.
fn adjustments(
    key: &Arc<Tree>,
    preferences: &[Preference],
    likes: &impl Fn(&Preference, &Value) -> bool,
) -> Option<Walk> {
    let serves = |adjust: &dyn Fn(&Value) -> Option<Value>| {
        let fails = |it: &&Preference| {
            !key.values[it.site].as_ref().and_then(adjust).is_some_and(|value| likes(it, &value))
        };
        preferences.iter().filter(fails).nth(preferences.len() / 5).is_none()
    };
    if serves(&|value| Some(value.clone())) {
        return Some(key.walk.clone());
    }
    if key.walk.state() == State::Number {
        let amount = [-1, 1]
            .into_iter()
            .find(|amount| serves(&|it| Some(Value::Number(it.as_number()? + amount))))?;
        return Some(key.walk.step("plus", [amount.into()]));
    }
    let turned = |quarters| {
        move |value: &Value| match value {
            Value::Direction(directions) => Some(Value::Direction(directions.rotated(quarters))),
            _ => None,
        }
    };
    let quarters = (1..4).find(|&quarters| serves(&turned(quarters)))?;
    let names =
        [(2, "opposite"), (1, "quarter_turn")].into_iter().filter(|(bit, _)| quarters & bit != 0);
    Some(names.fold(key.walk.clone(), |walk, (_, name)| walk.step(name, [])))
}
