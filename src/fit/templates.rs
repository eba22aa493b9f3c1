//! Learns templates from the outputs: the figures that the input's patches grow into.

use std::cmp::Reverse;

use arc_dsl::{Arg, Directions, Freedom, Grid, Origin, Point, Value, Walk};

use crate::goal::{Goal, Sheet};

/// The most cells of a template.
const MOST_CELLS: i32 = 60;

/// The most templates that are tried.
const MOST_TEMPLATES: usize = 4;

/// Trees that complete the scene's patches to a figure that the outputs show more than once.
pub fn figures(goal: &Goal, sheet: &Sheet) -> Vec<Walk> {
    let mut figures: Vec<(Grid, Grid, u32)> = Vec::new();
    for ((scene, target), changed) in goal.pairs().zip(&sheet.changed_masks) {
        let (drawn, kept) = (!target.plane(scene.backdrop()), scene.mask() - changed);
        let reach = (&drawn | changed)
            .grown(Directions::of(Point::new(1, 0)))
            .grown(Directions::of(Point::new(0, 1)));
        let loose =
            reach.pieces(true).map(|it| it & &drawn).filter(|it| it.pieces(true).nth(1).is_some());
        let grown = drawn
            .pieces(true)
            .chain(loose)
            .filter(|it| it.count() <= MOST_CELLS && it.meets(changed) && it.meets(&kept));
        for figure in grown.filter_map(|cells| target.masked(&cells).pattern()) {
            let Some(form) = figure.silhouette().map(|shape| shape.canonical()) else { continue };
            match figures.iter_mut().find(|known| known.0 == form) {
                Some(known) => known.2 += 1,
                None => figures.push((form, figure, 1)),
            }
        }
    }
    figures.retain(|figure| figure.2 > 1);
    figures.sort_by_key(|figure| Reverse(figure.2));
    let completed = |(_, figure, _): &(Grid, Grid, u32)| {
        let figure = Arg::Literal(Value::Grid(figure.clone()));
        let freedoms = Freedom::ALL.iter();
        freedoms.map(move |&it| {
            Walk::from(Origin::Scene).step("complete_to", [figure.clone(), it.into()])
        })
    };
    figures.iter().take(MOST_TEMPLATES).flat_map(completed).collect()
}
