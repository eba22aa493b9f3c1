//! Fits tables: from a key that the inputs give to something that the outputs show.

use arc_dsl::{Arg, Origin, State, Table, Value, Walk};

use crate::goal::Goal;
use crate::store::{Pool, Tree};

/// How many of the shortest keys of each type are tried.
const LIKELY_KEYS: usize = 150;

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

/// The shortest tables from a key in `pool` to `labels`. `reading` gives the walk that reads a key.
pub fn shortest(
    pool: &Pool,
    labels: &[(usize, Arg)],
    reading: impl Fn(&Walk) -> Walk,
) -> Vec<Table> {
    let keys = State::ALL
        .into_iter()
        .filter(|it| it.is_key())
        .flat_map(|it| pool.shortest(it, LIKELY_KEYS));
    let fitted = keys.filter_map(|key| Some((key, fit(key, || reading(&key.walk), labels)?)));
    let mut tables: Vec<_> =
        fitted.map(|(key, it)| (key.bits + 4.0 * it.entries.len() as f32, it)).collect();
    tables.sort_by(|a, b| a.0.total_cmp(&b.0));
    tables.into_iter().take(RIVALS).map(|(_, table)| table).collect()
}

/// Programs that look the whole output up, for a task whose outputs are a few fixed pictures.
pub fn pictures(goal: &Goal, pool: &Pool) -> Vec<Walk> {
    let picture = |target: &arc_dsl::Grid| Arg::Literal(Value::Grid(target.clone()));
    let labels: Vec<_> = goal.targets.iter().map(picture).enumerate().collect();
    let repeats =
        labels.iter().any(|(site, label)| labels[..*site].iter().any(|other| other.1 == *label));
    let tables = if repeats { shortest(pool, &labels, Walk::clone) } else { Vec::new() };
    tables.into_iter().map(|table| Walk::from(Origin::Scene).step("show", [table.into()])).collect()
}
