//! Fits the moves that bring strays to their places. Each axis is explained on its own, by a side
//! or the middle of another tree or by a number, so two steps cost no more to find than one.

use std::sync::Arc;

use arc_dsl::{Arg, Directions, Point, Rect, State, Value, Walk};

use super::objects::from_layer;
use super::podium::Podium;
use super::strays::Stray;
use crate::prior::Bits;
use crate::store::{Pool, Tree};

/// How many of the shortest numbers are tried as distances, and how many landmarks in pairs.
const LIKELY_NUMBERS: usize = 200;
const PAIRED_LANDMARKS: usize = 40;

/// The constant distances that may be added to a computed move.
const NUDGES: [i32; 5] = [0, 1, -1, 2, -2];

/// The length of a move, roughly, besides that of its operand.
const MOVE_BITS: Bits = 10.0;

/// One in so many strays may be there by chance, and need not arrive.
const STRAYS_A_FLUKE: usize = 6;

/// How many explanations of each axis are kept.
const RIVALS: usize = 3;

const AXES: [Point; 2] = [Point::new(1, 0), Point::new(0, 1)];

/// A tree that moves can be read from, with what it gives in each example or for each object.
struct Reading<T> {
    walk: Walk,
    bits: Bits,
    values: Vec<Option<T>>,
}

impl<T: Copy> Reading<T> {
    fn all<'a>(
        trees: impl IntoIterator<Item = &'a Arc<Tree>>,
        read: fn(&Value) -> Option<T>,
    ) -> Vec<Self> {
        let reading = |tree: &Arc<Tree>| Self {
            walk: if tree.walk.is_closed() { tree.walk.clone() } else { from_layer(&tree.walk) },
            bits: tree.bits,
            values: tree.values.iter().map(|it| it.as_ref().and_then(read)).collect(),
        };
        trees.into_iter().map(reading).collect()
    }

    fn at(&self, stray: &Stray) -> Option<T> {
        self.values[if self.walk.is_closed() { stray.example } else { stray.site }]
    }
}

/// What sets a picture's place on one axis, before a nudge.
#[derive(Clone, Copy)]
enum Rule<'a> {
    Stay,
    /// In line with the first side of a landmark, its middle or its last side: -1, 0 or 1.
    Align(&'a Reading<Rect>, i32),
    /// Back or forth by a number: -1 or 1.
    Shift(&'a Reading<i32>, i32),
}

impl Rule<'_> {
    /// The corner that the rule gives `stray`, on either axis.
    fn corner(self, stray: &Stray) -> Option<Point> {
        let both = |amount| Point::new(amount, amount);
        Some(match self {
            Self::Stay => stray.place.origin,
            Self::Align(landmark, side) => {
                landmark.at(stray)?.anchored(stray.place.size, both(side)).origin
            }
            Self::Shift(number, sign) => stray.place.origin + both(sign * number.at(stray)?),
        })
    }

    /// `walk`, which may have been put on `centre`, with the step that follows the rule on `axis`.
    fn followed(self, walk: Walk, axis: Point, centre: Option<&Walk>) -> Option<Walk> {
        Some(match self {
            Self::Align(landmark, 0) => (centre == Some(&landmark.walk)).then_some(walk)?,
            Self::Align(landmark, side) => {
                walk.step("align", [(&landmark.walk).into(), way(axis * side)])
            }
            // Centring has lost the place that these two start from.
            _ if centre.is_some() => return None,
            Self::Shift(number, sign) => {
                walk.step("shift", [way(axis * sign), (&number.walk).into()])
            }
            Self::Stay => walk,
        })
    }

    fn bits(self) -> Bits {
        match self {
            Self::Stay => 0.0,
            Self::Align(landmark, _) => MOVE_BITS + landmark.bits,
            Self::Shift(number, _) => MOVE_BITS + number.bits,
        }
    }
}

/// Whether `holds` for nearly all of `strays`.
fn nearly_all(strays: &[Stray], holds: impl Fn(&Stray) -> bool) -> bool {
    strays.iter().filter(|it| !holds(it)).nth(strays.len() / STRAYS_A_FLUKE).is_none()
}

/// The landmarks and numbers that a population knows.
#[derive(Default)]
pub struct Placer {
    landmarks: Vec<Reading<Rect>>,
    numbers: Vec<Reading<i32>>,
}

impl Placer {
    /// Takes in `landmarks`, and the numbers of `pool`.
    pub fn learn<'a>(&mut self, landmarks: impl IntoIterator<Item = &'a Arc<Tree>>, pool: &Pool) {
        self.landmarks.extend(Reading::all(landmarks, |it| it.as_grid()?.place()));
        self.landmarks.sort_by(|a, b| a.bits.total_cmp(&b.bits));
        self.landmarks.dedup_by_key(|it| it.walk.id());
        let numbers = pool.shortest(State::Number, LIKELY_NUMBERS).into_iter();
        self.numbers
            .extend(Reading::all(numbers.filter(|it| !it.is_constant_key()), Value::as_number));
    }

    /// `walk`, moved in the shortest ways that put its `strays` in their places.
    pub fn placings(&self, walk: &Walk, strays: &[Stray]) -> Vec<Walk> {
        let is_cramped = strays.iter().any(|it| it.is_cramped);
        let [across, down] = AXES.map(|axis| self.rules(strays, axis));
        let pairs = across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y]));
        pairs
            .filter_map(|rules| moved(walk, rules, is_cramped))
            .chain(self.carried(walk, strays))
            .collect()
    }

    /// The shortest rules for `axis`, each with its nudge.
    fn rules(&self, strays: &[Stray], axis: Point) -> Vec<(Rule<'_>, i32)> {
        let aligned =
            self.landmarks.iter().flat_map(|it| [0, -1, 1].map(|side| Rule::Align(it, side)));
        let shifted = self.numbers.iter().flat_map(|it| [1, -1].map(|sign| Rule::Shift(it, sign)));
        let gaps = strays[0].corners.iter().map(|&it| (it - strays[0].place.origin).dot(axis));
        let computed = aligned.chain(shifted).flat_map(|rule| NUDGES.map(|nudge| (rule, nudge)));
        let mut podium = Podium::new(RIVALS);
        for (rule, nudge) in gaps.map(|gap| (Rule::Stay, gap)).chain(computed) {
            let merit = -rule.bits() - if nudge == 0 { 0.0 } else { MOVE_BITS };
            let arrives = |stray: &Stray| {
                let at = rule.corner(stray).map(|it| it.dot(axis) + nudge);
                stray.corners.iter().any(|it| Some(it.dot(axis)) == at)
            };
            if merit > podium.bar() && nearly_all(strays, arrives) {
                podium.offer(merit, || (rule, nudge));
            }
        }
        podium.winners().collect()
    }

    /// `walk`, carried as far as it is from one landmark to another.
    fn carried(&self, walk: &Walk, strays: &[Stray]) -> Option<Walk> {
        let landmarks = || self.landmarks.iter().take(PAIRED_LANDMARKS);
        let mut pairs = landmarks().flat_map(|from| landmarks().map(move |to| (from, to)));
        let (from, to) = pairs.find(|(from, to)| {
            nearly_all(strays, |stray| {
                let offset = from
                    .at(stray)
                    .zip(to.at(stray))
                    .map(|(from, to)| (to.doubled_centre() - from.doubled_centre()).halved());
                offset.is_some_and(|it| stray.corners.contains(&(stray.place.origin + it)))
            })
        })?;
        Some(walk.step("carry", [(&from.walk).into(), (&to.walk).into()]))
    }
}

fn way(step: Point) -> Arg {
    Directions::of(step).into()
}

/// `walk` with the steps that follow the rule of each axis, if the language can say both.
fn moved(walk: &Walk, rules: [(Rule<'_>, i32); 2], is_cramped: bool) -> Option<Walk> {
    let [(across, _), (down, _)] = rules;
    let landmarks = [across, down].into_iter().filter_map(|rule| match rule {
        Rule::Align(landmark, side) => Some((&landmark.walk, side)),
        _ => None,
    });
    // Centring also gives a picture its landmark's frame, which a cramped one needs.
    let centre = landmarks.filter(|it| it.1 == 0 || is_cramped).min_by_key(|it| it.1.abs());
    let centre = centre.map(|(landmark, _)| landmark);
    let start = centre.map_or(walk.clone(), |it| walk.step("centre_on", [it.into()]));
    let ruled = match (across, down) {
        (Rule::Align(one, x), Rule::Align(other, y)) if one.walk == other.walk && x * y != 0 => {
            start.step("align", [(&one.walk).into(), way(Point::new(x, y))])
        }
        _ => down.followed(across.followed(start, AXES[0], centre)?, AXES[1], centre)?,
    };
    let nudges = rules.map(|(_, nudge)| nudge).into_iter().zip(AXES).filter(|it| it.0 != 0);
    Some(nudges.fold(ruled, |walk, (nudge, axis)| {
        walk.step("shift", [way(axis * nudge.signum()), nudge.abs().into()])
    }))
}
