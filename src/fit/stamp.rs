//! Learns a picture from the outputs: what is always drawn around each cell of a tree.

use arc_dsl::{Arg, Canvas, Cells, Colour, Grid, Point, Size, Value, Walk};

use crate::goal::Goal;
use crate::store::Tree;

/// How far from its cell a stamp may reach.
const REACH: i32 = 5;

/// The most cells that a tree may have in all training examples, to be stamped on.
const MOST_ANCHORS: i32 = 80;

/// The training pairs, unpacked.
pub struct StampFitter<'a> {
    goal: &'a Goal,
    pairs: Vec<(Cells, Cells)>,
}

impl<'a> StampFitter<'a> {
    /// A fitter for `goal`, which keeps its size.
    pub fn new(goal: &'a Goal) -> Self {
        Self {
            goal,
            pairs: goal.pairs().map(|(scene, target)| (scene.cells(), target.cells())).collect(),
        }
    }

    /// `tree` with a picture in fixed colours stamped on it, and with one in the cells' own colours.
    pub fn stamps(&self, tree: &Tree) -> Vec<Walk> {
        let train = || {
            tree.grids()
                .zip(self.goal.pairs())
                .map(|(grid, (scene, _))| grid.laid_on(scene.frame()))
        };
        if !(2..=MOST_ANCHORS).contains(&train().map(|grid| grid.area()).sum()) {
            return Vec::new();
        }
        let mut anchors = Vec::new();
        for (example, grid) in train().enumerate() {
            anchors.extend(grid.points().map(|(point, colour)| (example, point, colour)));
        }
        let varied = anchors.iter().any(|anchor| anchor.2 != anchors[0].2);
        let stamped = |(name, own)| {
            Some(tree.walk.step(name, [Arg::Literal(Value::Grid(self.picture(&anchors, own)?))]))
        };
        [("dab", false), ("spread", true)]
            .into_iter()
            .filter(|it| varied || !it.1)
            .filter_map(stamped)
            .collect()
    }

    fn picture(&self, anchors: &[(usize, Point, Colour)], own: bool) -> Option<Grid> {
        let offsets =
            (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| Point::new(x, y)));
        let cells: Vec<_> =
            offsets.filter_map(|at| Some((at, self.colour_at(anchors, at, own)?))).collect();
        let reach = |axis: fn(&Point) -> i32| cells.iter().map(|(at, _)| axis(at).abs()).max();
        let middle = Point::new(reach(|at| at.x)?, reach(|at| at.y)?);
        let frame = Size::new(2 * middle.x + 1, 2 * middle.y + 1)?.at(Point::ZERO);
        let draw =
            |canvas: &mut Canvas| cells.iter().for_each(|&(at, it)| canvas.set(at + middle, it));
        (cells.len() > 1).then(|| Grid::drawn(frame, Colour::BLACK, draw))
    }

    /// The colour that most outputs gain at `offset` from an anchor, if none is left empty there.
    fn colour_at(
        &self,
        anchors: &[(usize, Point, Colour)],
        offset: Point,
        own: bool,
    ) -> Option<Colour> {
        let (mut stamp, mut drawn, mut hidden) = (None, 0, 0);
        for &(example, point, anchor) in anchors {
            let (scene, target) = &self.pairs[example];
            let Some(wanted) = target.get(point + offset) else { continue };
            let before = scene.get(point + offset);
            if before.is_none() && wanted == self.goal.examples[example].scene.backdrop() {
                return None;
            }
            let expected = if own { anchor } else { stamp.unwrap_or(wanted) };
            if before != Some(wanted) && wanted == expected {
                (stamp, drawn) = (Some(wanted), drawn + 1);
            } else {
                hidden += i32::from(wanted != expected);
            }
        }
        stamp
            .filter(|_| drawn >= 2 && drawn > 2 * hidden)
            .map(|it| if own { Colour::BLUE } else { it })
    }
}
