//! Fits a tree's literals to each object or example: it tries every value, notes which suit the
//! site, and looks for the key or the table that picks those.

use std::sync::Arc;

use arc_dsl::{Arg, Directions, Palette, State, Value, Walk};

use super::{rewrite, table};
use crate::store::{Pool, Tree};

/// The largest number that is tried.
const LARGEST_NUMBER: i32 = 9;

/// How many of the shortest keys are tried.
const LIKELY_KEYS: usize = 400;

/// How many literals are left open together.
const MOST_SLOTS: usize = 2;

/// A tree with its last literals left open. Equal literals stay equal.
pub struct Template<'a> {
    walk: &'a Walk,
    /// Each open literal, and the values that it can take.
    slots: Vec<(Value, Vec<Value>)>,
}

/// For one object or example, the variants of a template that suit it best.
pub struct Preference {
    site: usize,
    variants: Vec<usize>,
}

impl Preference {
    /// The preference of `site` for the variants with the highest of `gains`, if any has one.
    pub fn for_best(site: usize, gains: impl Iterator<Item = Option<i32>>) -> Option<Self> {
        let gains: Vec<_> = gains.collect();
        let best = *gains.iter().flatten().max()?;
        Some(Self {
            site,
            variants: (0..gains.len()).filter(|&at| gains[at] == Some(best)).collect(),
        })
    }
}

/// The walk that gives the direction of `key`, turned clockwise by `quarters`.
pub fn turned(key: &Walk, quarters: u32) -> Walk {
    let names =
        [(2, "opposite"), (1, "quarter_turn")].into_iter().filter(|(bit, _)| quarters & bit != 0);
    names.fold(key.clone(), |walk, (_, name)| walk.step(name, []))
}

impl<'a> Template<'a> {
    /// The template of `walk`, if it has one. Its colours are left open to those of `colours`.
    pub fn of(walk: &'a Walk, colours: Palette) -> Option<Self> {
        let values = |value: &Value| -> Vec<Value> {
            match value {
                Value::Number(_) => (1..=LARGEST_NUMBER).map(Value::Number).collect(),
                Value::Direction(_) => {
                    Directions::NAMED.iter().map(|it| Value::Direction(it.1)).collect()
                }
                Value::Colour(_) => colours.iter().map(Value::Colour).collect(),
                _ => Vec::new(),
            }
        };
        let mut slots: Vec<(Value, Vec<Value>)> = Vec::new();
        walk.for_each_step(&mut |step| {
            for (arg, parameter) in step.args.iter().zip(&step.operation.parameters) {
                let Arg::Literal(value) = arg else { continue };
                let values: Vec<_> = values(value).into_iter().filter(parameter.suits).collect();
                if !values.is_empty() && slots.iter().all(|slot| slot.0 != *value) {
                    slots.push((value.clone(), values));
                }
            }
        });
        slots.drain(..slots.len().saturating_sub(MOST_SLOTS));
        (!slots.is_empty()).then_some(Self { walk, slots })
    }

    /// Whether `self` is, in every argument, the grid that the tree starts from.
    pub fn is_one_step(&self) -> bool {
        let mut steps = 0;
        self.walk.for_each_step(&mut |_| steps += 1);
        steps == 1
    }

    /// The literal that `variant` has in `slot`.
    fn literal(&self, variant: usize, slot: usize) -> &Value {
        let before: usize = self.slots[..slot].iter().map(|(_, values)| values.len()).product();
        &self.slots[slot].1[variant / before % self.slots[slot].1.len()]
    }

    fn filled(&self, args: impl Iterator<Item = Arg>) -> Walk {
        let changes: Vec<_> = self.slots.iter().map(|slot| &slot.0).zip(args).collect();
        rewrite::with_literals(self.walk, |value| {
            Some(changes.iter().find(|it| it.0 == value)?.1.clone())
        })
    }

    /// The tree with every combination of literals.
    pub fn variants(&self) -> impl Iterator<Item = Walk> {
        let count = self.slots.iter().map(|(_, values)| values.len()).product();
        let literals = move |variant| {
            (0..self.slots.len()).map(move |slot| self.literal(variant, slot).clone().into())
        };
        (0..count).map(move |variant| self.filled(literals(variant)))
    }

    /// The trees whose arguments give each site one of its preferences. `reading` gives the walk
    /// that reads a key of `pool`.
    pub fn fit(
        &self,
        pool: &Pool,
        preferences: &[Preference],
        reading: impl Fn(&Walk) -> Walk,
    ) -> Vec<Walk> {
        let mut lists = vec![Vec::new()];
        for slot in 0..self.slots.len() {
            let args = self.arguments(pool, slot, preferences, &reading);
            let longer = |list: &Vec<Arg>| {
                args.iter()
                    .map(|arg| [&list[..], std::slice::from_ref(arg)].concat())
                    .collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        lists.into_iter().map(|args| self.filled(args.into_iter())).collect()
    }

    fn arguments(
        &self,
        pool: &Pool,
        slot: usize,
        preferences: &[Preference],
        reading: impl Fn(&Walk) -> Walk,
    ) -> Vec<Arg> {
        let likes = |it: &Preference, value: &Value| {
            it.variants.iter().any(|&variant| self.literal(variant, slot) == value)
        };
        let votes = |value: &Value| preferences.iter().filter(|it| likes(it, value)).count();
        let values = &self.slots[slot].1;
        let mut own_first = [&self.slots[slot].0].into_iter().chain(values);
        if let Some(value) = own_first.find(|value| votes(value) == preferences.len()) {
            return vec![value.clone().into()];
        }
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
    let turning = |quarters| {
        move |value: &Value| match value {
            Value::Direction(directions) => Some(Value::Direction(directions.rotated(quarters))),
            _ => None,
        }
    };
    let quarters = (1..4).find(|&quarters| serves(&turning(quarters)))?;
    Some(turned(&key.walk, quarters))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_literals_vary_together_even_within_operands() {
        let walk = |text: &str| text.parse::<Walk>().unwrap();
        let with = |colour| walk(&format!("keep({colour}) | flood(scene | drop({colour}))"));
        let (red, colours) = (with("red"), "13".parse::<arc_dsl::Grid>().unwrap().palette());
        let variants: Vec<_> = Template::of(&red, colours).unwrap().variants().collect();
        assert_eq!(variants, [with("blue"), with("green")]);
    }
}
