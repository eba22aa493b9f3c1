//! Fits the colour that each object gets: a key, a reading, a counterpart's colour, or a table.

use std::sync::Arc;

use arc_dsl::{Arg, Origin, State, Walk};

use super::objects::{ObjectFitter, from_layer};
use super::table;
use super::wish::Wish;
use crate::store::Tree;

/// How many of the shortest keys of each type are matched with one another.
const MATCHED_KEYS: usize = 30;

/// How many of an object's shortest colours may stand in a table, beside fixed ones.
const OWN_COLOURS: usize = 2;

/// How many keys, and how many counterparts, are reported.
const RIVALS: usize = 2;

/// Some objects' sites, each with the colour that it should get.
type Labels = [(usize, Arg)];

fn gives(key: &Tree, (site, label): &(usize, Arg)) -> bool {
    matches!((label, &key.values[*site]), (Arg::Literal(wanted), Some(own)) if wanted == own)
}

impl ObjectFitter<'_> {
    /// The shortest arguments, for a step after `action`, that give each labelled object its colour.
    pub(super) fn colourings(&self, action: &Walk, labels: &Labels) -> Vec<Arg> {
        let argument =
            |key: &Walk| if action.last().is_some() { from_layer(key) } else { key.clone() };
        let agrees = |key: &&Arc<Tree>| labels.iter().all(|label| gives(key, label));
        let mut keys: Vec<_> = self.pool.trees(State::Colour).iter().filter(agrees).collect();
        keys.sort_by(|a, b| a.bits.total_cmp(&b.bits));
        let read = if keys.is_empty() { self.read_colours(labels) } else { Vec::new() };
        let keys = keys.into_iter().take(RIVALS).map(|key| key.walk.clone());
        let computed = keys.chain(self.counterparts(labels)).map(|key| argument(&key).into());

        // Some objects may keep a colour of their own, while the others get fixed ones.
        let own = self.pool.shortest(State::Colour, OWN_COLOURS).into_iter();
        let in_part = own.filter(|key| !agrees(key) && labels.iter().any(|it| gives(key, it)));
        let mixed = in_part.map(|key| {
            let entry = |label: &(usize, Arg)| match gives(key, label) {
                true => (label.0, argument(&key.walk).into()),
                false => label.clone(),
            };
            labels.iter().map(entry).collect()
        });
        let labellings = [labels.to_vec()].into_iter().chain(mixed);
        let tables = labellings.flat_map(|labels| table::shortest(self.pool, &labels, argument));
        computed.chain(read.into_iter().map(Arg::from)).chain(tables.map(Arg::from)).collect()
    }

    /// The readings that give each labelled object its colour, unless one literal would.
    fn read_colours(&self, labels: &Labels) -> Vec<Walk> {
        let liked = |(site, label): &(usize, Arg)| match label {
            Arg::Literal(colour) => Some((*site, vec![colour.clone()])),
            _ => None,
        };
        let wish = Wish { state: State::Colour, liked: labels.iter().filter_map(liked).collect() };
        if labels.iter().all(|it| it.1 == labels[0].1) { Vec::new() } else { self.readings(&wish) }
    }

    /// The walks to a counterpart's colour that give each labelled object its own.
    fn counterparts(&self, labels: &Labels) -> Vec<Walk> {
        let objects = self.split.training_sites(self.goal);
        let objects: Vec<_> =
            objects.map(|(at, site)| (at, self.split.object(at, site).commonest())).collect();
        let lends = |&[theirs, own]: &[&Arc<Tree>; 2]| {
            labels.iter().all(|(site, label)| {
                let (example, colour) = objects[*site];
                let matching = self.split.examples[example].clone().filter(|&other| {
                    objects[other].1 != colour && theirs.values[other] == own.values[*site]
                });
                let mut lent = matching.filter_map(|other| objects[other].1).peekable();
                lent.peek().is_some() && lent.all(|it| Arg::from(it) == *label)
            })
        };
        let mut pairs = Vec::new();
        for state in State::ALL.into_iter().filter(|it| it.is_key()) {
            let keys = self.pool.shortest(state, MATCHED_KEYS);
            let all = keys.iter().flat_map(|&own| keys.iter().map(move |&theirs| [theirs, own]));
            pairs.extend(all.filter(lends));
        }
        let length = |[theirs, own]: &[&Arc<Tree>; 2]| {
            own.bits + if Arc::ptr_eq(own, theirs) { 0.0 } else { theirs.bits }
        };
        pairs.sort_by(|a, b| length(a).total_cmp(&length(b)));
        let borrowed = |keys: &[&Arc<Tree>; 2]| {
            let keys = keys.map(|key| Arg::from(&key.walk));
            Walk::from(Origin::This).step("counterpart", keys).step("colour", [])
        };
        pairs.iter().take(RIVALS).map(borrowed).collect()
    }
}
