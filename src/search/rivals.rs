//! Looks for the rivals of the best programs: close kin that fit as well, but answer otherwise.
//! The training pairs cannot choose between them, so the ranking must get to see them all.

use arc_dsl::{Arg, Kind, State, Value, Walk};

use super::quest::{Quest, SCENES};
use super::turn::Turn;
use crate::fit::{repetition, rewrite};
use crate::prior::Bits;
use crate::store::Pool;

/// How many of a quest's best programs are challenged: of the ranked ones, and of this turn's.
const CHALLENGED_PROGRAMS: usize = 3;

/// The most twins of one part, and the most directions to face, that are tried.
const MOST_TWINS: usize = 6;

/// How many of the shortest directions are considered.
const LIKELY_DIRECTIONS: usize = 200;

impl Quest {
    /// Reports the rivals of the best programs that end here.
    pub(super) fn challenge(&mut self, turn: &mut Turn<'_>) {
        let age = self.populations[SCENES].age();
        let found = turn.findings.iter().filter(|it| it.meets_goal);
        let mut unranked: Vec<_> = found.map(|it| (&it.program, it.bits)).collect();
        unranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let own = |(program, bits)| Some((self.goal.ending_of(program)?, bits));
        let ranked = turn.leaderboard.fits().filter_map(own).take(CHALLENGED_PROGRAMS);
        let unranked = unranked.into_iter().filter_map(own).take(CHALLENGED_PROGRAMS);
        for (walk, bits) in Vec::from_iter(ranked.chain(unranked)) {
            if self.is_new(("rivals", age, walk.id())) {
                let doubt = bits - self.bits_with(&walk) - self.silence(&walk);
                self.report_rivals(turn, &walk, doubt.max(0.0));
            }
        }
    }

    /// Reports the shortest kin of `walk` for each other answer. They inherit its `doubt`.
    fn report_rivals(&mut self, turn: &mut Turn<'_>, walk: &Walk, doubt: Bits) {
        let scenes = &self.populations[SCENES];
        let kin = kin(walk, &scenes.pool, self.goal.targets.len());
        let mut kin: Vec<_> = kin.into_iter().map(|it| (self.bits_with(&it), it)).collect();
        kin.retain(|(bits, _)| turn.leaderboard.wants(bits + doubt, true));
        kin.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (sites, mut steps) = (scenes.sites(&self.goal, &scenes.pool, turn.budget), 0);
        let mut answers = vec![sites.answers(walk, &mut steps)];
        for (_, rival) in &kin {
            let answer = sites.answers(rival, &mut steps);
            if answer.is_some() && !answers.contains(&answer) {
                answers.push(answer);
                self.report(turn, rival, doubt, true);
            }
        }
        self.charge(turn, steps.div_ceil(self.goal.examples.len() as u64));
    }
}

/// The walks that differ from `walk` in one way which the first `pairs` examples may not show.
fn kin(walk: &Walk, pool: &Pool, pairs: usize) -> Vec<Walk> {
    let mut kin = Vec::from_iter(repetition::until_stable(walk));
    for part in rewrite::parts([walk]) {
        let twins = pool.twins(&part).into_iter().take(MOST_TWINS).map(|it| it.walk.clone());
        let others = twins.chain(other_choices(&part));
        kin.extend(others.map(|other| rewrite::with_part(walk, &part, &other)));
    }
    // Where every example lies one way and a test another, the test can be turned to lie like them.
    let keys = pool.shortest(State::Direction, LIKELY_DIRECTIONS).into_iter().filter(|key| {
        !key.is_constant_key() && key.values[..pairs].iter().all(|it| *it == key.values[0])
    });
    kin.extend(keys.take(MOST_TWINS).filter_map(|key| match key.values[0] {
        Some(Value::Direction(usual)) => repetition::facing_as_usual(walk, &key.walk, usual),
        _ => None,
    }));
    kin
}

/// `walk` with one word of its last step changed, in every way.
fn other_choices(walk: &Walk) -> Vec<Walk> {
    let Some((before, step)) = walk.last() else { return Vec::new() };
    let mut others = Vec::new();
    for (index, parameter) in step.operation.parameters.iter().enumerate() {
        let Kind::Choice(words) = parameter.kind else { continue };
        for word in (0..words.len() as u8).map(Arg::Choice).filter(|it| *it != step.args[index]) {
            let mut step = step.clone();
            step.args[index] = word;
            others.extend(before.then(step));
        }
    }
    others
}
