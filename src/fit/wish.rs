//! A wish: the values that a key should have at some sites, and the known keys that grant it.

use arc_dsl::{State, Value, Walk};

use crate::store::Pool;

/// How many of the shortest keys are tried, and how many of those that serve are reported.
const LIKELY_KEYS: usize = 400;
pub const RIVALS: usize = 2;

/// A key may disappoint one in so many sites, since what those wish for may be chance.
const SITES_A_FAILURE: usize = 5;

/// The walk that gives the direction of `key`, turned clockwise by `quarters`.
pub fn turned(key: &Walk, quarters: u32) -> Walk {
    let names =
        [(2, "opposite"), (1, "quarter_turn")].into_iter().filter(|(bit, _)| quarters & bit != 0);
    names.fold(key.clone(), |walk, (_, name)| walk.step(name, []))
}

/// A simple step that makes a key serve.
#[derive(Clone, Copy)]
pub enum Adjustment {
    Nothing,
    Plus(i32),
    Turn(u32),
}

impl Adjustment {
    /// The likeliest come first.
    const ALL: [Self; 6] =
        [Self::Nothing, Self::Plus(-1), Self::Plus(1), Self::Turn(2), Self::Turn(1), Self::Turn(3)];

    fn of(self, value: &Value) -> Option<Value> {
        match (self, value) {
            (Self::Nothing, _) => Some(value.clone()),
            (Self::Plus(amount), Value::Number(it)) => Some(Value::Number(it + amount)),
            (Self::Turn(by), Value::Direction(it)) => Some(Value::Direction(it.rotated(by))),
            _ => None,
        }
    }

    /// `key`, adjusted.
    pub fn after(self, key: &Walk) -> Walk {
        match self {
            Self::Nothing => key.clone(),
            Self::Plus(amount) => key.step("plus", [amount.into()]),
            Self::Turn(quarters) => turned(key, quarters),
        }
    }
}

/// What a key of type `state` should give.
pub struct Wish {
    pub state: State,
    /// Some sites, each with the values that would do there.
    pub liked: Vec<(usize, Vec<Value>)>,
}

impl Wish {
    /// The shortest keys of `pool` that grant it, adjusted if they must be.
    pub fn keys(&self, pool: &Pool) -> Vec<Walk> {
        let keys = pool.shortest(self.state, LIKELY_KEYS).into_iter();
        let leeway = self.liked.len() / SITES_A_FAILURE;
        let granting = keys.filter_map(|key| {
            Some(self.adjustment(leeway, |site| key.values[site].clone())?.after(&key.walk))
        });
        granting.take(RIVALS).collect()
    }

    /// The likeliest adjustment with which a key that has `value_at` each site disappoints at most
    /// `leeway` of them. It stops asking as soon as there can be none.
    pub fn adjustment(
        &self,
        leeway: usize,
        value_at: impl Fn(usize) -> Option<Value>,
    ) -> Option<Adjustment> {
        let (mut tallies, mut likeliest) = (Adjustment::ALL.map(|it| (it, 0)), None);
        for (site, liked) in &self.liked {
            let value = value_at(*site);
            for (adjustment, failures) in &mut tallies {
                let adjusted = value.as_ref().and_then(|it| adjustment.of(it));
                *failures += usize::from(adjusted.is_none_or(|it| !liked.contains(&it)));
            }
            likeliest = Some(tallies.iter().find(|(_, failures)| *failures <= leeway)?.0);
        }
        likeliest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_adjusted_and_disappoints_no_more_sites_than_it_may() {
        let liked = (0..4).map(|site| (site, vec![Value::Number(site as i32 + 1)])).collect();
        let (wish, key) = (Wish { state: State::Number, liked }, "area".parse::<Walk>().unwrap());
        let adjusted = |leeway, values: [i32; 4]| {
            let adjustment = wish.adjustment(leeway, |site| Some(Value::Number(values[site])))?;
            Some(adjustment.after(&key).to_string())
        };
        assert_eq!(adjusted(0, [1, 2, 3, 4]).as_deref(), Some("area"));
        assert_eq!(adjusted(1, [0, 1, 9, 3]).as_deref(), Some("area | plus(1)"));
        assert_eq!(adjusted(0, [0, 1, 9, 3]), None);
    }
}
