//! Operations that lead from some cells to others that are related to them.

use std::sync::Arc;

use crate::eval::Scope;
use crate::geometry::Directions;
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::{choice, operations};
use crate::param::{Key, Siblings};
use crate::value::{Layers, Value};

choice! {
    /// What makes another layer a partner.
    Relation {
        Nearest = "nearest" => "anywhere",
        Aligned = "aligned" => "in line with it",
        SameRow = "same_row" => "in its rows",
        SameColumn = "same_column" => "in its columns",
        Adjacent = "adjacent" => "touching it",
        Around = "around" => "around it",
        Within = "within" => "within it",
        Larger = "larger",
        Smaller = "smaller",
        SameColour = "same_colour" => "of the same colour",
        OtherColour = "other_colour" => "of another colour",
        SharedColour = "shared_colour" => "partly of the same colours",
        SameShape = "same_shape" => "of the same shape",
        SameForm = "same_form" => "of the same shape, turned or scaled",
        SameArea = "same_area" => "of the same area",
        SameBox = "same_box" => "of the same width and height",
        SamePattern = "same_pattern" => "of the same shape and colours",
        Fitting = "fitting" => "of the shape of its holes",
    }
}

/// Those of `candidates` that stand in `relation` to `grid`, each after a measure of its distance.
fn relatives<'a>(
    grid: &Grid,
    relation: Relation,
    candidates: impl Iterator<Item = &'a Grid>,
) -> Option<impl Iterator<Item = ((i32, i32, i32), &'a Grid)>> {
    let (place, area) = (grid.place()?, grid.area());
    let compared = match relation {
        Relation::SameShape => grid.silhouette(),
        Relation::SameForm => super::keys::form(grid).map(|form| form.0),
        Relation::SamePattern => grid.pattern(),
        Relation::Fitting => Some(super::shapes::holes(grid).silhouette()?),
        _ => None,
    };
    let holds = move |other: &Grid| {
        let there = other.place()?;
        let gap = place.gap_to(there);
        let holds = match relation {
            Relation::Nearest => true,
            Relation::Aligned => gap.x == 0 || gap.y == 0,
            Relation::SameRow => gap.y == 0,
            Relation::SameColumn => gap.x == 0,
            Relation::Adjacent => {
                gap.x.abs().max(gap.y.abs()) <= 1
                    && grid.mask().grown(Directions::ALL).meets(&other.mask_on(grid))
            }
            Relation::Around => there.encloses(place),
            Relation::Within => place.encloses(there),
            Relation::Larger => other.area() > area,
            Relation::Smaller => other.area() < area,
            Relation::SamePattern => there.size == place.size && other.pattern() == compared,
            Relation::Fitting => other.silhouette() == compared,
            Relation::SameColour => other.commonest() == grid.commonest(),
            Relation::OtherColour => other.commonest() != grid.commonest(),
            Relation::SharedColour => {
                other.palette() != grid.palette() && !(other.palette() & grid.palette()).is_empty()
            }
            Relation::SameShape => there.size == place.size && other.silhouette() == compared,
            Relation::SameForm => super::keys::form(other).map(|form| form.0) == compared,
            Relation::SameArea => other.area() == area,
            Relation::SameBox => there.size == place.size,
        };
        let apart = there.doubled_centre() - place.doubled_centre();
        let tightness = if relation == Relation::Around { there.size.area() } else { 0 };
        holds.then_some((gap.x.abs() + gap.y.abs(), tightness, apart.dot(apart)))
    };
    Some(candidates.filter_map(move |other| Some((holds(other)?, other))))
}

/// The nearest of `candidates` that stands in `relation` to `grid`; the first of equals.
fn related<'a>(
    grid: &Grid,
    relation: Relation,
    candidates: impl Iterator<Item = &'a Grid>,
) -> Option<Grid> {
    let nearest = relatives(grid, relation, candidates)?.min_by_key(|&(distance, _)| distance);
    nearest.map(|(_, partner)| partner.clone())
}

operations!(
    /// Take the nearest other layer that is `relation`. The others are those that the split gave.
    #[example(
        "1.2..3",
        "objects(plain) | each(recolour(partner(nearest) | colour)) | union",
        "[2.1..2]"
    )]
    fn partner(grid: &Grid, relation: Relation, siblings: Siblings<'_>) -> Option<Grid> {
        related(grid, relation, siblings.others())
    }

    /// Take all the other layers that are `relation`.
    #[example(
        "1.2.1.1",
        "objects(plain) | having(partners(same_colour) | area, is, 0)",
        "[..2....]"
    )]
    fn partners(
        grid: &Grid,
        relation: Relation,
        siblings: Siblings<'_>,
        scope: Scope<'_>,
    ) -> Option<Grid> {
        let partners = relatives(grid, relation, siblings.others())?;
        Some(scope.scene().redrawn(|canvas| partners.for_each(|(_, it)| canvas.draw(it))))
    }

    /// Take the nearest layer of another colour whose `key` is `value`.
    #[example(
        "22.3.55",
        "objects(plain) | having(colour, is, grey) | each(counterpart(area, area)) | union",
        "[22.....]"
    )]
    fn counterpart(
        grid: &Grid,
        key: Key<'_>,
        value: Value,
        siblings: Siblings<'_>,
    ) -> Option<Grid> {
        let all = siblings.list.with(siblings.all.iter().cloned());
        let keyed = siblings.all.iter().zip(key.each(&all));
        let matching = keyed.filter(|(_, key)| key.as_ref() == Some(&value));
        related(grid, Relation::OtherColour, matching.map(|(layer, _)| layer))
    }

    /// Take the nearest of `layers` that is `relation`.
    #[example("11.2.33", "keep(blue) | match(same_shape, scene | objects(plain))", "[.....33]")]
    fn r#match(
        grid: &Grid,
        relation: Relation,
        layers: Arc<Layers>,
        scope: Scope<'_>,
    ) -> Option<Grid> {
        scope.spend(layers.items().len() as u64 / 4)?;
        related(grid, relation, layers.items().iter().filter(|&other| other != grid))
    }

    /// Take the patch of `other` that is fewest straight steps away. Equally near patches all count.
    #[example("1.22.3", "keep(blue) | nearest(scene)", "[..22..]")]
    fn nearest(grid: &Grid, other: Grid) -> Option<Grid> {
        let cells = grid.mask();
        let other = grid.cleared().under(&other).masked(&!&cells);
        let (wanted, open) = (other.mask(), Mask::full(grid.size()));
        let wave = cells.waves(Directions::STRAIGHT, &open).find(|wave| wave.meets(&wanted))?;
        Some(other.map_planes(|plane| wave.flooded(&plane, true)))
    }

    /// Take the scene's cells that touch these, at a side or a corner.
    #[example("12./..3", "keep(blue) | surroundings", "[.2./...]")]
    fn surroundings(grid: &Grid, scope: Scope<'_>) -> Grid {
        let cells = grid.mask_on(scope.scene());
        scope.scene().masked(&(cells.grown(Directions::ALL) - &cells))
    }

    /// Take the scene's other cells within the bounding box.
    #[example("1213", "keep(blue) | contents", "[.2..]")]
    fn contents(grid: &Grid, scope: Scope<'_>) -> Grid {
        let cells = grid.mask_on(scope.scene());
        scope.scene().masked(&(cells.boxed() - &cells))
    }

    /// Take the first cells of the scene that rays going `directions` meet.
    #[example("1.23", "keep(blue) | sight(right)", "[..2.]")]
    fn sight(grid: &Grid, directions: Directions, scope: Scope<'_>) -> Grid {
        let (cells, open) = (grid.mask_on(scope.scene()), !scope.scene().mask());
        let seen = cells.impacts(directions, &open);
        scope.scene().masked(&(seen - &cells))
    }

    /// Take the rest of the scene.
    #[example("12.3", "keep(red) | rest", "[1..3]")]
    fn rest(grid: &Grid, scope: Scope<'_>) -> Grid {
        scope.scene().masked(&!grid.mask_on(scope.scene()))
    }
);
