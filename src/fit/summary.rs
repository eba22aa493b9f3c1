//! Fits outputs that have one cell, one row or one column for each object.

use std::sync::Arc;

use arc_dsl::{Arg, Directions, Grid, Origin, Point, State, Walk};

use super::objects::{ObjectFitter, acted};
use crate::store::Tree;

/// How many of the shortest actions are tried, and how many of those that suit are reported.
const LIKELY_ACTIONS: usize = 3000;
const RIVALS: usize = 2;

impl ObjectFitter<'_> {
    /// Trees that give one cell for each object, in a colour that depends on that object. The outputs
    /// have those cells, or a row or a column for each.
    pub(super) fn summaries(&self) -> Vec<Walk> {
        let dot = Walk::from(Origin::This).step("dot", []).step("solid", []);
        let ways = [None, Some(Point::new(1, 0)), Some(Point::new(0, 1))];
        let Some((way, labels)) = ways.into_iter().find_map(|it| Some((it, self.cell_labels(it)?)))
        else {
            return Vec::new();
        };
        let summary = |colour| {
            let dots = acted(&self.split.tree.walk, &dot.step("recolour", [colour]));
            match way {
                Some(step) => dots.step("line_up", [Directions::of(step).into(), 0.into()]),
                None => dots.step("summary", []),
            }
        };
        let coloured = self.colourings(&dot, &labels).into_iter().map(summary);
        coloured
            .chain(way.is_none().then(|| self.summarised_actions(&labels)).into_iter().flatten())
            .collect()
    }

    /// The summaries of the shortest actions that leave each object with its label as the commonest
    /// colour, or with nothing where the label is the background's.
    fn summarised_actions(&self, labels: &[(usize, Arg)]) -> Vec<Walk> {
        let shown = |grid: &Grid| Arg::from(grid.commonest().unwrap_or(grid.backdrop()));
        let suits = |action: &&Arc<Tree>| {
            labels
                .iter()
                .all(|(site, label)| action.grid(*site).is_some_and(|it| shown(it) == *label))
        };
        let actions = self.pool.shortest(State::Grid, LIKELY_ACTIONS).into_iter().filter(suits);
        actions
            .take(RIVALS)
            .map(|it| acted(&self.split.tree.walk, &it.walk).step("summary", []))
            .collect()
    }

    /// Each object with the colour of its cell in the output, or of its stripe along `way`.
    fn cell_labels(&self, way: Option<Point>) -> Option<Vec<(usize, Arg)>> {
        let mut labels = Vec::new();
        for (sites, target) in self.split.examples.iter().zip(&self.goal.targets) {
            let first = |at: Point| way.map_or(at, |step| step * at.dot(step));
            let (points, cells) = (target.size().points(), target.cells());
            let firsts = points.clone().filter(|&at| first(at) == at);
            (firsts.clone().count() == sites.len()).then_some(())?;
            points.clone().all(|at| cells.get(at) == cells.get(first(at))).then_some(())?;
            labels.extend(sites.clone().zip(firsts.filter_map(|at| cells.get(at)).map(Arg::from)));
        }
        Some(labels)
    }
}
