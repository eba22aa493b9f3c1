//! Operations that cut, extend or turn the frame. What is cut out keeps its position.

use crate::eval::Scope;
use crate::geometry::{Directions, Point, Size, Turn};
use crate::grid::Grid;
use crate::operation::{choice, operations};
use crate::param::{Heading, Positive, Side};

choice! {
    /// How far to rotate.
    Rotation {
        Clockwise = "clockwise",
        Half = "halfway" => "by half a turn",
        Anticlockwise = "anticlockwise",
    }
}

impl Rotation {
    pub(super) fn turn(self) -> Turn {
        match self {
            Self::Clockwise => Turn::Clockwise,
            Self::Half => Turn::Half,
            Self::Anticlockwise => Turn::Anticlockwise,
        }
    }
}

choice! {
    /// What a mirror swaps.
    Mirror {
        LeftRight = "left_right" => "left to right",
        TopBottom = "top_bottom" => "top to bottom",
        Transpose = "transposed" => "in its falling diagonal",
        Antitranspose = "antitransposed" => "in its rising diagonal",
    }
}

choice! {
    /// How a grid is brought to lie another way.
    Turning { Rotating = "rotating" => "by rotating it", Mirroring = "mirroring" => "by mirroring it" }
}

operations!(
    /// Crop to the cells. It fails if there are none.
    #[example("..../.12./.1..", "crop", "[12/1.]")]
    fn crop(grid: &Grid) -> Option<Grid> {
        grid.cropped()
    }

    /// Cut out the bounding box of `other`.
    #[example("1.2/.34/..2", "window(keep(red))", "[2/4/2]")]
    fn window(grid: &Grid, other: Grid) -> Option<Grid> {
        let place = if other.size() == grid.size() {
            other.bounds()?.shifted(grid.frame().origin)
        } else {
            other.place()?
        };
        Some(grid.reframed(place))
    }

    /// Take all that the scene has within the bounding box of the cells.
    #[example("1.2/.34/..2", "keep(red) | cutout", "[2/4/2]")]
    fn cutout(grid: &Grid, scope: Scope<'_>) -> Option<Grid> {
        Some(scope.scene().reframed(grid.place()?))
    }

    /// Cut off the outermost cells on every side.
    #[example("1111/1231/1111", "trim", "[23]")]
    fn trim(grid: &Grid) -> Option<Grid> {
        Some(grid.reframed(grid.frame().grown(-1)?))
    }

    /// Add an empty cell on every side.
    #[example("12", "pad", "[..../.12./....]")]
    fn pad(grid: &Grid) -> Option<Grid> {
        Some(grid.reframed(grid.frame().grown(1)?))
    }

    /// Cut or extend the frame to `width` by `height`, keeping what lies `toward`.
    #[example("123/456", "resize(2, 3, up_right)", "[23/56/..]")]
    fn resize(grid: &Grid, width: Positive, height: Positive, toward: Heading) -> Option<Grid> {
        Some(grid.reframed(grid.frame().anchored(Size::new(width.0, height.0)?, toward.0)))
    }

    /// Take the half or quarter that lies `toward`. A middle line belongs to neither half.
    #[example("123/456", "half(right)", "[3/6]")]
    fn half(grid: &Grid, toward: Heading) -> Option<Grid> {
        let halved = |side: i32, step: i32| if step == 0 { side } else { side / 2 };
        let size = Size::new(halved(grid.width(), toward.0.x), halved(grid.height(), toward.0.y))?;
        Some(grid.reframed(grid.frame().anchored(size, toward.0)))
    }

    /// Start an empty grid of `width` by `height`.
    #[example("12", "blank(3, 1)", "[...]")]
    fn blank(grid: &Grid, width: Positive, height: Positive) -> Option<Grid> {
        Some(Grid::blank(Size::new(width.0, height.0)?.at(Point::ZERO), grid.backdrop()))
    }

    /// Take `picture` instead.
    #[example("12", "show(area { 1: [5], 2: [5.5] })", "[5.5]")]
    fn show(grid: &Grid, picture: Grid) -> Grid {
        picture.with_backdrop(grid.backdrop())
    }

    /// Rotate the grid `rotation`. It turns about the centre of its frame.
    #[example("12/34", "rotate(clockwise)", "[31/42]")]
    fn rotate(grid: &Grid, rotation: Rotation) -> Grid {
        grid.turned(rotation.turn())
    }

    /// Mirror the grid `way`.
    #[example("12/34", "mirror(transposed)", "[13/24]")]
    fn mirror(grid: &Grid, way: Mirror) -> Grid {
        grid.turned(match way {
            Mirror::LeftRight => Turn::LeftRight,
            Mirror::TopBottom => Turn::TopBottom,
            Mirror::Transpose => Turn::Transpose,
            Mirror::Antitranspose => Turn::Antitranspose,
        })
    }

    /// Turn the grid `turning`, so that what lies `from` comes to lie `to`.
    #[example("112", "orient(marked, up, rotating)", "[2/1/1]")]
    fn orient(grid: &Grid, from: Directions, to: Heading, turning: Turning) -> Option<Grid> {
        use Turn::{
            Anticlockwise, Antitranspose, Clockwise, Half, LeftRight, TopBottom, Transpose,
        };
        let turns: &[Turn] = match turning {
            Turning::Rotating => &[Turn::None, Clockwise, Anticlockwise, Half],
            Turning::Mirroring => {
                &[Turn::None, LeftRight, TopBottom, Half, Transpose, Antitranspose]
            }
        };
        let turn = turns.iter().find(|turn| from.steps().any(|step| turn.apply(step) == to.0))?;
        Some(grid.turned(*turn))
    }

    /// Put `other` next to the grid, going `side`.
    #[example("12", "append(mirror(left_right), right)", "[1221]")]
    fn append(grid: &Grid, other: Grid, side: Side) -> Option<Grid> {
        Grid::lined_up(&[grid.clone(), other], side.0, 0)
    }
);
