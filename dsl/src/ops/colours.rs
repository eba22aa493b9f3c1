//! Operations that choose cells by colour, or change colours.

use crate::colour::Colour;
use crate::geometry::Directions;
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::operations;
use crate::param::Side;

/// The `wanted` cells, each in the one colour of `source` that reaches it first through `open`.
pub(super) fn spread_by_nearness(source: &Grid, open: &Mask, wanted: &Mask) -> Grid {
    let (mut fronts, mut unreached) = (Vec::from_iter(source.planes()), open - &source.mask());
    source.redrawn(|canvas| {
        while !fronts.is_empty() {
            for (colour, front) in &fronts {
                let rivals = fronts.iter().filter(|other| other.0 != *colour);
                canvas.fill(*colour, &rivals.fold(front & wanted, |own, other| own - &other.1));
            }
            if !unreached.meets(wanted) {
                break;
            }
            fronts.iter_mut().for_each(|(_, it)| *it = it.grown(Directions::STRAIGHT) & &unreached);
            fronts.iter().for_each(|(_, front)| unreached -= front);
            fronts.retain(|(_, front)| !front.is_empty());
        }
    })
}

operations!(
    /// Treat `colour` as the background. Its cells become empty, and empty cells show it in the
    /// answer.
    #[example("818/881", "background(azure)", "[.1./..1]")]
    fn background(grid: &Grid, colour: Colour) -> Grid {
        against(&grid.solid(), colour)
    }

    /// Show the empty cells as `colour` from now on.
    #[example("1..", "against(green) | solid", "[133]")]
    fn against(grid: &Grid, colour: Colour) -> Grid {
        drop(grid, colour).with_backdrop(colour)
    }

    /// Keep only the cells that are `colour`.
    #[example("12./221", "keep(red)", "[.2./22.]")]
    fn keep(grid: &Grid, colour: Colour) -> Grid {
        grid.filled(&grid.plane(colour), colour)
    }

    /// Remove the cells that are `colour`.
    #[example("12./221", "drop(red)", "[1../..1]")]
    fn drop(grid: &Grid, colour: Colour) -> Grid {
        grid.map_colours(|own| (own != colour).then_some(own))
    }

    /// Keep the cells of the colours that `other` has.
    #[example("12./3.1/2.4", "akin(furthest(up))", "[12./..1/2..]")]
    fn akin(grid: &Grid, other: Grid) -> Grid {
        grid.map_colours(|own| other.palette().contains(own).then_some(own))
    }

    /// Keep the cells of the colours that `other` lacks.
    #[example("12./3.1/2.4", "unlike(furthest(up))", "[.../3../..4]")]
    fn unlike(grid: &Grid, other: Grid) -> Grid {
        grid.map_colours(|own| (!other.palette().contains(own)).then_some(own))
    }

    /// Make every cell `colour`.
    #[example("12./2.1", "recolour(green)", "[33./3.3]")]
    fn recolour(grid: &Grid, colour: Colour) -> Grid {
        grid.filled(&grid.mask(), colour)
    }

    /// Swap the colours `one` and `other`.
    #[example("12./231", "swap(blue, red)", "[21./132]")]
    fn swap(grid: &Grid, one: Colour, other: Colour) -> Grid {
        let swapped = |own| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == own);
        grid.map_colours(|own| Some(swapped(own).map_or(own, |pair| pair.1)))
    }

    /// Reverse the order of the colours, by how far they reach. The colour with the largest
    /// bounding box trades places with the one with the smallest, and so on inward.
    #[example("111/121/111", "invert", "[222/212/222]")]
    fn invert(grid: &Grid) -> Grid {
        let mut order: Vec<_> = grid.palette().iter().collect();
        order.sort_by_cached_key(|&colour| {
            let plane = grid.plane(colour);
            (plane.bounds().map(|bounds| bounds.size.area()), plane.count())
        });
        let reversed = |own| order.iter().zip(order.iter().rev()).find(|pair| *pair.0 == own);
        grid.map_colours(|own| reversed(own).map(|pair| *pair.1))
    }

    /// Take the empty cells, in the background's colour.
    #[example("1../.11", "gaps", "[.00/0..]")]
    fn gaps(grid: &Grid) -> Grid {
        grid.filled(&!grid.mask(), grid.backdrop())
    }

    /// Take the empty cells, in the commonest colour.
    #[example("1../.11", "negative", "[.11/1..]")]
    fn negative(grid: &Grid) -> Grid {
        grid.reshaped(&!grid.mask())
    }

    /// Fill the empty cells with the background's colour.
    #[example("1../.11", "solid", "[100/011]")]
    fn solid(grid: &Grid) -> Grid {
        grid.solid()
    }

    /// Empty every cell.
    #[example("1../.11", "clear", "[.../...]")]
    fn clear(grid: &Grid) -> Grid {
        grid.cleared()
    }

    /// Give each colour the one that `legend` shows next to it, going `side`. The next filled cell
    /// on that side counts, if its colour differs; the first such pair in reading order decides.
    /// Colours that the legend does not show stay.
    #[example("12./.../1.1", "recode(scene, right)", "[22./.../2.2]")]
    fn recode(grid: &Grid, legend: Grid, side: Side) -> Grid {
        let (cells, filled) = (legend.cells(), legend.mask());
        let mut coded = [None; Colour::COUNT];
        for point in filled.points() {
            let beyond = (1..).map(|steps| point + side.0 * steps);
            let next =
                beyond.take_while(|&at| legend.size().contains(at)).find_map(|at| cells.get(at));
            if let Some(own) = cells.get(point).filter(|&own| next.is_some_and(|it| it != own)) {
                coded[own.index()] = coded[own.index()].or(next);
            }
        }
        grid.map_colours(|own| coded[own.index()].or(Some(own)))
    }

    /// Give each cell the colour of the nearest cell of `source`. Distance is in straight steps,
    /// and a cell that is as near to two colours becomes empty.
    #[example("1...2", "solid | tint(scene)", "[11.22]")]
    fn tint(grid: &Grid, source: Grid) -> Grid {
        let source = source.laid_on(grid.frame()).moved_to(grid.frame().origin);
        let spread = spread_by_nearness(&source, &Mask::full(grid.size()), &grid.mask());
        spread.with_backdrop(grid.backdrop())
    }

    /// Paint over `noise` with the colour that most of each cell's straight neighbours have. Empty
    /// counts as a colour, and patches are healed from their edges inward.
    #[example("111../191.9", "heal(maroon)", "[111../111..]")]
    fn heal(grid: &Grid, noise: Colour) -> Grid {
        let mut healed = drop(&grid.solid(), noise);
        // Cells with the most agreeing neighbours go first, and a drawn colour wins a tie.
        for least in [4, 3, 2, 1] {
            loop {
                let unknown = !healed.mask();
                let votes = healed
                    .map_planes(|plane| &plane.crowding(Directions::STRAIGHT)[least] & &unknown);
                if votes.is_empty() {
                    break;
                }
                let drawn = drop(&healed, grid.backdrop());
                let drawn = drawn
                    .map_planes(|plane| &plane.crowding(Directions::STRAIGHT)[least] & &unknown);
                healed = healed.under(&votes).under(&drawn);
            }
        }
        drop(&healed, grid.backdrop())
    }
);
