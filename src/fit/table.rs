//! Fits tables: from a key that the inputs give to something that the outputs show.

use arc_dsl::{Arg, Grid, Origin, State, Table, Value, Walk};

use crate::goal::Goal;
use crate::store::{Pool, Tree};

/// How many of the shortest keys of each type are tried.
const LIKELY_KEYS: usize = 150;

/// How many of the shortest trees are tried as a table's entries.
const LIKELY_BRANCHES: usize = 1000;

/// How many tables are reported.
const RIVALS: usize = 3;

/// The table that gives each labelled site its label from `key`, if one exists and some entry
/// serves twice. Its key is read by `walk`.
pub fn fit(key: &Tree, walk: impl FnOnce() -> Walk, labels: &[(usize, Arg)]) -> Option<Table> {
    let mut entries: Vec<(&Value, &Arg)> = Vec::new();
    for (site, label) in labels {
        let value = key.values[*site].as_ref()?;
        match entries.iter().find(|entry| entry.0 == value) {
            Some(entry) if entry.1 != label => return None,
            Some(_) => {}
            None => entries.push((value, label)),
        }
    }
    (entries.len() < labels.len()).then(|| {
        entries.sort_by(|a, b| a.0.compare(b.0));
        let entries = entries.into_iter().map(|(key, arg)| (key.clone(), arg.clone())).collect();
        Table { key: walk(), entries, otherwise: None }
    })
}

/// The shortest tables from a key in `pool` to `labels`. `argument` writes a key as an argument.
pub fn shortest(
    pool: &Pool,
    labels: &[(usize, Arg)],
    argument: impl Fn(&Walk) -> Walk,
) -> Vec<Table> {
    let keys = State::ALL
        .into_iter()
        .filter(|it| it.is_key())
        .flat_map(|it| pool.shortest(it, LIKELY_KEYS));
    let fitted = keys.filter_map(|key| Some((key, fit(key, || argument(&key.walk), labels)?)));
    let mut tables: Vec<_> =
        fitted.map(|(key, it)| (key.bits + 4.0 * it.entries.len() as f32, it)).collect();
    tables.sort_by(|a, b| a.0.total_cmp(&b.0));
    tables.into_iter().take(RIVALS).map(|(_, table)| table).collect()
}

/// Programs that look the output up by a key of the scene: as one of a few fixed pictures, or as
/// one of a few trees that are each right in some examples.
pub fn outputs(goal: &Goal, pool: &Pool) -> Vec<Walk> {
    let picture = |target: &Grid| Arg::Literal(Value::Grid(target.clone()));
    let pictures = goal.targets.iter().map(picture).enumerate().collect();
    let repeats = |labels: &Vec<(usize, Arg)>| {
        let twins = |(site, label): &(usize, Arg)| {
            labels.iter().filter(|it| it.0 != *site && it.1 == *label).count()
        };
        labels.iter().any(|it| twins(it) > 0) && labels.iter().any(|it| it.1 != labels[0].1)
    };
    let labellings = [Some(pictures), branches(goal, pool)].into_iter().flatten().filter(repeats);
    let tables = labellings.flat_map(|labels| shortest(pool, &labels, Walk::clone));
    tables.map(|table| Walk::from(Origin::Scene).step("show", [table.into()])).collect()
}

/// For each training example, a short tree that is right in it and in as many others as can be.
fn branches(goal: &Goal, pool: &Pool) -> Option<Vec<(usize, Arg)>> {
    let solved = |tree: &Tree| {
        let right = tree.grids().zip(&goal.targets).map(|(grid, target)| grid.shows(target));
        right.enumerate().fold(0_u32, |set, (example, right)| set | u32::from(right) << example)
    };
    let trees =
        pool.shortest(State::Grid, LIKELY_BRANCHES).into_iter().map(|tree| (solved(tree), tree));
    let trees: Vec<_> = trees.filter(|&(solved, _)| solved != 0).collect();
    let label = |example: usize| {
        let right = trees.iter().filter(|(solved, _)| solved >> example & 1 == 1);
        let (_, tree) = right.min_by_key(|(solved, _)| solved.count_zeros())?;
        Some((example, Arg::from(&tree.walk)))
    };
    (0..goal.targets.len()).map(label).collect()
}
