//! Clues: the parts of a scene that its change seems to come from. Such a part explains nothing by
//! itself, so without them selection would have no reason to favour a tree that picks it out.

use arc_dsl::{Directions, Grid, Mask};

/// The most pieces of one grid whose shapes are compared.
const MOST_PIECES: usize = 40;

/// How many kinds of clue there are.
pub const KINDS: usize = 7;

/// Those of `pieces` that have, turned some way, the shape of one of `copies`.
fn models(
    scene: &Grid,
    pieces: impl Iterator<Item = Mask>,
    copies: impl Iterator<Item = Mask>,
) -> Mask {
    let shape = |cells: &Mask| Some(Grid::shape_of(cells)?.canonical());
    let copies: Vec<_> = copies.filter(|it| it.count() > 1).take(MOST_PIECES).collect();
    let is_copied = |piece: &Mask| {
        let mut as_large = copies.iter().filter(|copy| copy.count() == piece.count());
        as_large.any(|copy| shape(copy) == shape(piece))
    };
    let pieces = pieces.filter(|it| it.count() > 1).take(MOST_PIECES);
    pieces.filter(is_copied).fold(Mask::empty(scene.size()), |all, piece| all | &piece)
}

/// The clues of one example, one of each kind. `changed` is where `target` differs from `scene`.
pub fn of(scene: &Grid, target: &Grid, changed: &Mask) -> [Mask; KINDS] {
    let (filled, shown) = (scene.mask(), !target.plane(scene.backdrop()));
    let drawn = target.masked(&(changed & &shown));
    let near = drawn.mask().grown(Directions::ALL);
    let touching = scene.map_planes(|plane| near.flooded(&plane, true)).mask() - changed;
    let of_drawn_colours =
        scene.map_colours(|it| drawn.palette().contains(it).then_some(it)).mask();
    let apart = &filled - &changed.grown(Directions::ALL).flooded(&filled, true);
    let copied =
        models(scene, filled.pieces(true), shown.pieces(true).filter(|it| it.meets(changed)))
            | &models(scene, scene.patches(), drawn.patches());
    let figures = drawn.mask().pieces(true).take(MOST_PIECES).filter_map(|it| it.bounds());
    let middles = figures.filter(|it| it.size.width().min(it.size.height()) > 2);
    let middles = Mask::from_points(scene.size(), middles.map(|it| it.doubled_centre().halved()));
    [
        &touching & &of_drawn_colours,
        &touching - &of_drawn_colours,
        touching,
        of_drawn_colours,
        apart,
        copied,
        middles,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_points_to_its_model_and_to_its_marker() {
        let [scene, target] =
            ["22....../2....3..", "22....22/2....32."].map(|it| it.parse::<Grid>().unwrap());
        let (target, changed) = (target.flattened(), !scene.solid().agreement(&target.solid()));
        let [_, markers, _, of_drawn_colours, apart, copied, _] = of(&scene, &target, &changed);
        let shown = |clue: &Mask| scene.masked(clue).to_string();
        assert_eq!(shown(&markers), "[......../.....3..]");
        for clue in [of_drawn_colours, apart, copied] {
            assert_eq!(shown(&clue), "[22....../2.......]");
        }
    }
}
