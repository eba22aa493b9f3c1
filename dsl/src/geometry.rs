//! Points, sizes, rectangles, directions, and the eight ways to turn a grid.
//! `x` grows to the right and `y` downward.

use std::ops::{Add, Mul, Neg, Sub};

/// The longest side that a grid may have.
pub const MAX_SIDE: i32 = 128;

/// A cell's place, or the offset between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The row. It comes first, so that points sort in reading order.
    pub y: i32,
    /// The column.
    pub x: i32,
}

impl Point {
    /// The top left cell.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// The single step that heads the same way.
    pub fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// How far this point lies along `step`.
    pub fn dot(self, step: Self) -> i32 {
        self.x * step.x + self.y * step.y
    }

    /// Half of this offset, rounded up and to the left.
    pub fn halved(self) -> Self {
        Self::new(self.x.div_euclid(2), self.y.div_euclid(2))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A width and a height, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The size of a single cell.
    pub const CELL: Self = Self { width: 1, height: 1 };

    /// The size with these sides, if a grid may have them.
    pub fn new(width: i32, height: i32) -> Option<Self> {
        let allowed = |side| (1..=MAX_SIDE).contains(&side);
        (allowed(width) && allowed(height))
            .then_some(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        i32::from(self.width)
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        i32::from(self.height)
    }

    /// The number of cells.
    pub fn area(self) -> i32 {
        self.width() * self.height()
    }

    /// The longer of the two sides.
    pub fn longer_side(self) -> i32 {
        self.width().max(self.height())
    }

    /// This size with its sides swapped.
    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The bottom right cell.
    pub fn last(self) -> Point {
        Point::new(self.width() - 1, self.height() - 1)
    }

    /// Whether `point` is a cell of a grid of this size.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (point.x as u32) < u32::from(self.width) && (point.y as u32) < u32::from(self.height)
    }

    /// The place of `point` in reading order, if it is a cell.
    #[inline]
    pub(crate) fn index_of(self, point: Point) -> Option<usize> {
        self.contains(point).then(|| (point.y * self.width() + point.x) as usize)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| Point::new(x, y)))
    }

    /// The rectangle of this size whose top left cell is `origin`.
    pub fn at(self, origin: Point) -> Rect {
        Rect { origin, size: self }
    }
}

/// A size at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left cell.
    pub origin: Point,
    /// The sides.
    pub size: Size,
}

impl Rect {
    /// The rectangle from its top left cell to its bottom right cell.
    pub fn spanning(first: Point, last: Point) -> Option<Self> {
        Some(Size::new(last.x - first.x + 1, last.y - first.y + 1)?.at(first))
    }

    /// The bottom right cell.
    pub fn last(self) -> Point {
        self.origin + self.size.last()
    }

    /// Twice the centre, which is a whole point even between cells.
    pub fn doubled_centre(self) -> Point {
        self.origin + self.last()
    }

    /// This rectangle, moved by `offset`.
    pub fn shifted(self, offset: Point) -> Self {
        self.size.at(self.origin + offset)
    }

    /// This rectangle with `margin` more cells on every side.
    pub fn grown(self, margin: i32) -> Option<Self> {
        let margin = Point::new(margin, margin);
        Self::spanning(self.origin - margin, self.last() + margin)
    }

    /// Whether `other` lies wholly within this rectangle.
    pub fn encloses(self, other: Self) -> bool {
        self.size.contains(other.origin - self.origin)
            && self.size.contains(other.last() - self.origin)
    }

    /// A rectangle of `size`, pushed against this one's side or corner that `step` points at.
    /// It is centred along an axis on which `step` is zero.
    pub fn anchored(self, size: Size, step: Point) -> Self {
        let slack = self.size.last() - size.last();
        size.at(self.origin + Point::new(slack.x * (step.x + 1), slack.y * (step.y + 1)).halved())
    }

    /// How far the rectangle reaches along `step`.
    pub fn reach(self, step: Point) -> i32 {
        self.anchored(Size::CELL, step).origin.dot(step)
    }

    /// How far `other` lies beyond this rectangle on each axis; zero where their spans overlap.
    pub fn gap_to(self, other: Self) -> Point {
        let (ahead, behind) = (other.origin - self.last(), other.last() - self.origin);
        Point::new(ahead.x.max(0) + behind.x.min(0), ahead.y.max(0) + behind.y.min(0))
    }
}

/// A set of the eight compass directions. One direction is a set of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Directions(u8);

impl Directions {
    /// Clockwise from up, so that rotating the bits rotates the directions.
    const STEPS: [Point; 8] = [
        Point::new(0, -1),
        Point::new(1, -1),
        Point::new(1, 0),
        Point::new(1, 1),
        Point::new(0, 1),
        Point::new(-1, 1),
        Point::new(-1, 0),
        Point::new(-1, -1),
    ];
    /// No direction.
    pub const NOWHERE: Self = Self(0);
    /// Left and right.
    pub const HORIZONTAL: Self = Self(0b0100_0100);
    /// Up and down.
    pub const VERTICAL: Self = Self(0b0001_0001);
    /// Up, right, down and left.
    pub const STRAIGHT: Self = Self(0b0101_0101);
    /// The four diagonals.
    pub const DIAGONAL: Self = Self(0b1010_1010);
    /// All eight.
    pub const ALL: Self = Self(0xff);
    /// The sets that programs can name. Others are written as sums, such as `up+left`.
    pub const NAMED: [(&str, Self); 16] = [
        ("up", Self(1)),
        ("up_right", Self(2)),
        ("right", Self(4)),
        ("down_right", Self(8)),
        ("down", Self(16)),
        ("down_left", Self(32)),
        ("left", Self(64)),
        ("up_left", Self(128)),
        ("horizontal", Self::HORIZONTAL),
        ("vertical", Self::VERTICAL),
        ("rising", Self(0b0010_0010)),
        ("falling", Self(0b1000_1000)),
        ("straight", Self::STRAIGHT),
        ("diagonal", Self::DIAGONAL),
        ("all", Self::ALL),
        ("nowhere", Self::NOWHERE),
    ];

    /// The direction in which `offset` heads; nowhere for no offset.
    pub fn of(offset: Point) -> Self {
        let found = Self::STEPS.iter().position(|&step| step == offset.signum());
        Self(found.map_or(0, |index| 1 << index))
    }

    /// One step in each direction of the set, clockwise from up.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = Point> + Clone {
        (0..8).filter(move |index| self.0 >> index & 1 == 1).map(|index| Self::STEPS[index])
    }

    /// The step of a set of exactly one direction.
    pub fn step(self) -> Option<Point> {
        self.0.is_power_of_two().then(|| Self::STEPS[self.0.trailing_zeros() as usize])
    }

    /// The step of a set that is exactly one of up, right, down and left.
    pub fn straight_step(self) -> Option<Point> {
        self.step().filter(|step| step.x == 0 || step.y == 0)
    }

    /// The set, turned clockwise by `quarters` right angles.
    pub fn rotated(self, quarters: u32) -> Self {
        Self(self.0.rotate_left(2 * quarters))
    }
}

impl std::ops::BitOr for Directions {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Point> for Directions {
    fn from_iter<I: IntoIterator<Item = Point>>(offsets: I) -> Self {
        offsets.into_iter().fold(Self::NOWHERE, |set, offset| set | Self::of(offset))
    }
}

/// One of the eight rotations and reflections of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Turn {
    None,
    LeftRight,
    TopBottom,
    Half,
    Transpose,
    Clockwise,
    Anticlockwise,
    Antitranspose,
}

impl Turn {
    /// All eight. The first four keep a grid's size.
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::LeftRight,
        Self::TopBottom,
        Self::Half,
        Self::Transpose,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Antitranspose,
    ];

    /// Where `offset` goes when turned about zero.
    #[inline]
    pub fn apply(self, offset: Point) -> Point {
        // Where a step right and a step down go. A table keeps branches out of loops over cells.
        const IMAGES: [[(i32, i32); 2]; 8] = [
            [(1, 0), (0, 1)],
            [(-1, 0), (0, 1)],
            [(1, 0), (0, -1)],
            [(-1, 0), (0, -1)],
            [(0, 1), (1, 0)],
            [(0, 1), (-1, 0)],
            [(0, -1), (1, 0)],
            [(0, -1), (-1, 0)],
        ];
        let [right, down] = IMAGES[self as usize].map(|(x, y)| Point::new(x, y));
        right * offset.x + down * offset.y
    }

    /// The turn that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            other => other,
        }
    }

    /// The size of a turned grid.
    pub fn resize(self, size: Size) -> Size {
        if self.apply(Point::new(1, 0)).x == 0 { size.transposed() } else { size }
    }

    /// The shift that brings `rect`, once turned about zero, back to the same centre.
    pub fn recentring(self, rect: Rect) -> Point {
        (rect.doubled_centre() - self.apply(rect.doubled_centre())).halved()
    }
}
