//! Fits a tree's literals to each object or example: it tries every value, notes which suit the
//! site, and looks for the key or the table that picks those.

use arc_dsl::{Arg, Directions, Palette, Value, Walk};

use super::objects::{ObjectFitter, from_layer};
use super::verdict::{Mode, Verdict};
use super::wish::Wish;
use super::{rewrite, table};
use crate::goal::Sheet;
use crate::store::Pool;

/// The largest number that is tried.
const LARGEST_NUMBER: i32 = 9;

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

impl ObjectFitter<'_> {
    /// For each object, those of `variants` that fix most around it in `mode`, if any does.
    pub fn preferences(
        &self,
        sheet: &Sheet,
        variants: &[Option<Vec<Option<Value>>>],
        mode: Mode,
    ) -> Vec<Preference> {
        let preference = |(example, site): (usize, usize)| {
            let gain = |values: &Option<Vec<Option<Value>>>| {
                let grid = values.as_ref()?[site].as_ref()?.as_grid()?;
                let Verdict::Good(fixed, _) = Verdict::on(grid, mode, self.goal, sheet, example)
                else {
                    return None;
                };
                Some(fixed.count())
            };
            Preference::for_best(site, variants.iter().map(gain))
        };
        self.split.training_sites(self.goal).filter_map(preference).collect()
    }
}

impl<'a> Template<'a> {
    /// The template of `walk` with up to `most_slots` literals open, if it has any. Its colours are
    /// left open to those of `colours`.
    pub fn of(walk: &'a Walk, most_slots: usize, colours: Palette) -> Option<Self> {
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
        slots.drain(..slots.len().saturating_sub(most_slots));
        (!slots.is_empty()).then_some(Self { walk, slots })
    }

    /// Whether `self` is, in every argument, the grid that the tree starts from.
    fn is_one_step(&self) -> bool {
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

    /// The trees whose arguments give each site one of its preferences, by the keys of `pool`. If
    /// the sites are `objects`, the keys may be readings too.
    pub fn fit(
        &self,
        pool: &Pool,
        objects: Option<&ObjectFitter<'_>>,
        preferences: &[Preference],
    ) -> Vec<Walk> {
        let mut lists = vec![Vec::new()];
        for slot in 0..self.slots.len() {
            let args = self.arguments(pool, objects, slot, preferences);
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
        objects: Option<&ObjectFitter<'_>>,
        slot: usize,
        preferences: &[Preference],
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
        let liked = |it: &Preference| {
            (it.site, values.iter().filter(|value| likes(it, value)).cloned().collect())
        };
        let wish =
            Wish { state: values[0].state(), liked: preferences.iter().map(liked).collect() };
        let is_from_layer = objects.is_some() && !self.is_one_step();
        let argument = |key: &Walk| if is_from_layer { from_layer(key) } else { key.clone() };
        let mut keys: Vec<_> = wish.keys(pool).iter().map(argument).collect();
        if let Some(objects) = objects.filter(|_| keys.is_empty()) {
            keys = objects.readings(&wish);
        }

        // Where several literals suit an object, the one that suits most objects makes the shortest table.
        let label = |(site, liked): &(usize, Vec<Value>)| {
            Some((*site, liked.iter().max_by_key(|value| votes(value))?.clone().into()))
        };
        let labels: Vec<_> = wish.liked.iter().filter_map(label).collect();
        let tables = table::shortest(pool, &labels, argument).into_iter().take(2);
        keys.into_iter().map(Arg::from).chain(tables.map(Arg::from)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_literals_vary_together_even_within_operands() {
        let walk = |text: &str| text.parse::<Walk>().unwrap();
        let with = |colour| walk(&format!("keep({colour}) | flood(scene | drop({colour}))"));
        let (red, colours) = (with("red"), "13".parse::<arc_dsl::Grid>().unwrap().palette());
        let variants: Vec<_> = Template::of(&red, 2, colours).unwrap().variants().collect();
        assert_eq!(variants, [with("blue"), with("green")]);
    }
}
