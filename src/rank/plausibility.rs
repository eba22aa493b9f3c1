//! Judges a prediction by what all the training outputs have in common.

use std::hash::{BuildHasher, Hash};

use arc_dsl::{Grid, Mask, Palette, Turn};
use rustc_hash::FxBuildHasher;

use crate::prior::Bits;
use crate::task::{OFFICIAL_SIDE, Task};

/// What the charges are multiplied by with very many pairs. Each pair brings half of what is missing.
const FULL_EVIDENCE: f32 = 1.6;

/// A property of an input with its output; none where it does not hold or says nothing.
type Trait = fn(&Grid, &Grid) -> Option<u64>;

fn code(value: impl Hash) -> Option<u64> {
    Some(FxBuildHasher.hash_one(value))
}

fn holds(fact: bool) -> Option<u64> {
    fact.then_some(0)
}

/// The cells of `input` that are, or are not, of its commonest colour.
fn zone(input: &Grid, background: bool) -> Option<Mask> {
    let cells = input.plane(input.commonest()?);
    Some(if background { cells } else { !cells })
}

fn keeps_zone(input: &Grid, output: &Grid, background: bool) -> Option<u64> {
    holds(
        input.size() == output.size() && input.agreement(output).covers(&zone(input, background)?),
    )
}

fn is_symmetric(output: &Grid, turn: Turn) -> Option<u64> {
    holds(output.turned(turn) == *output)
}

fn kept_counts(input: &Grid, output: &Grid) -> Palette {
    input
        .counts()
        .filter(|&(colour, count)| output.plane(colour).count() == count)
        .map(|it| it.0)
        .collect()
}

/// The properties, each with the length charged for lacking it when every training pair has it.
const TRAITS: [(Trait, Bits); 20] = [
    (|input, output| holds(input != output), 25.0),
    (|_, output| holds(output.palette().len() > 1), 15.0),
    (|input, output| holds(input.size() == output.size()), 20.0),
    (|_, output| code(output.size()), 2.0),
    (|_, output| holds(output.width() == output.height()), 2.0),
    (|input, output| holds(output.size().area() < input.size().area()), 8.0),
    (|input, output| code(output.palette() - input.palette()), 8.0),
    (|input, output| code(input.palette() - output.palette()), 6.0),
    (|input, output| code((input.palette() - output.palette()).len()), 3.0),
    (|_, output| code(output.palette()), 3.0),
    (|_, output| code(output.palette().len()), 2.0),
    (|input, output| keeps_zone(input, output, true), 6.0),
    (|input, output| keeps_zone(input, output, false), 6.0),
    (|input, output| holds(kept_counts(input, output) == input.palette()), 10.0),
    (
        |input, output| {
            holds(
                input.plane(input.commonest()?).count() == output.plane(input.commonest()?).count(),
            )
        },
        5.0,
    ),
    (|_, output| is_symmetric(output, Turn::LeftRight), 6.0),
    (|_, output| is_symmetric(output, Turn::TopBottom), 6.0),
    (|_, output| is_symmetric(output, Turn::Transpose), 6.0),
    (|_, output| is_symmetric(output, Turn::Half), 4.0),
    (|_, output| holds(zone(output, false)?.bounds()?.size == output.size()), 3.0),
];

/// What a task's training pairs all share.
pub struct Habits {
    shared: Vec<(Trait, u64, Bits)>,
    longest_side: i32,
}

impl Habits {
    pub fn of(task: &Task) -> Self {
        let evidence = FULL_EVIDENCE * (1.0 - 0.5_f32.powi(task.train.len() as i32));
        let shared = TRAITS.into_iter().filter_map(|(property, bits)| {
            let mut codes = task.train.iter().map(|pair| property(&pair.input, &pair.output));
            let first = codes.next()??;
            codes.all(|other| other == Some(first)).then_some((property, first, bits * evidence))
        });
        let mut grids =
            task.train.iter().flat_map(|pair| [&pair.input, &pair.output]).chain(&task.tests);
        let official = grids.all(|grid| grid.size().longer_side() <= OFFICIAL_SIDE);
        Self {
            shared: shared.collect(),
            longest_side: if official { OFFICIAL_SIDE } else { arc_dsl::MAX_SIDE },
        }
    }

    /// Whether `answer` is small enough to be one.
    pub fn allows(&self, answer: &Grid) -> bool {
        answer.size().longer_side() <= self.longest_side
    }

    /// The length charged to `answer` for being unlike the training outputs.
    pub fn oddity(&self, input: &Grid, answer: &Grid) -> Bits {
        let broken =
            self.shared.iter().filter(|(property, code, _)| property(input, answer) != Some(*code));
        broken.map(|&(.., bits)| bits).sum()
    }
}
