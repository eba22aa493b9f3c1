//! The J operations, which join layers into one grid.

use std::ops::Range;

use super::motion::docking;
use crate::colour::Colour;
use crate::eval::Scope;
use crate::geometry::{Directions, Point, Rect, Size};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::operation::{choice, operations};
use crate::param::{Key, Positive, Side};
use crate::value::{Layers, Value};

/// The most layers that are fitted together.
const MOST_PIECES: usize = 8;

choice! {
    /// In how many layers a cell must be filled.
    Quorum { Any = "any", Every = "every" => "all", One = "one" => "exactly one", Most = "most" }
}

/// The layers without the frame that they share, as objects do; panels stay as they are.
pub(super) fn pieces(layers: &Layers) -> Vec<Grid> {
    let whole = |layer: &Grid| layer.frame() == layers.ground().frame();
    layers
        .items()
        .iter()
        .filter_map(|it| if whole(it) { it.cropped() } else { Some(it.clone()) })
        .collect()
}

/// A frame at zero that is wide and high enough for each of `pieces`.
pub(super) fn frame_for(pieces: &[Grid]) -> Option<Rect> {
    let longest = |side: fn(&Grid) -> i32| pieces.iter().map(side).max();
    Some(Size::new(longest(Grid::width)?, longest(Grid::height)?)?.at(Point::ZERO))
}

fn piled(pieces: &[Grid], toward: Point) -> Option<Grid> {
    let frame = frame_for(pieces)?;
    Some(Grid::drawn(frame, pieces[0].backdrop(), |canvas| {
        pieces.iter().for_each(|it| canvas.draw_at(it, frame.anchored(it.size(), toward).origin));
    }))
}

/// For each span, the index of its group of overlapping spans.
fn lanes(spans: &[Range<i32>]) -> Vec<i32> {
    let mut sorted = spans.to_vec();
    sorted.sort_by_key(|span| span.start);
    let (mut starts, mut reach) = (Vec::new(), i32::MIN);
    for span in sorted {
        if span.start >= reach {
            starts.push(span.start);
        }
        reach = reach.max(span.end);
    }
    spans
        .iter()
        .map(|span| starts.partition_point(|&start| start <= span.start) as i32 - 1)
        .collect()
}

/// The column and the row in which each of `places` lies, among the others.
pub(super) fn seats(places: &[Rect]) -> Vec<Point> {
    let spans = |axis: fn(Point) -> i32| -> Vec<_> {
        places.iter().map(|place| axis(place.origin)..axis(place.last()) + 1).collect()
    };
    let (columns, rows) = (lanes(&spans(|at| at.x)), lanes(&spans(|at| at.y)));
    columns.into_iter().zip(rows).map(|(column, row)| Point::new(column, row)).collect()
}

/// `pieces` in equal slots, in the rows and columns in which `places` lie.
fn slotted(places: &[Rect], pieces: &[Grid]) -> Option<Grid> {
    let (seats, slot) = (seats(places), frame_for(pieces)?.size);
    let count = |axis: fn(&Point) -> i32| seats.iter().map(axis).max().map_or(0, |last| last + 1);
    let size = Size::new(count(|it| it.x) * slot.width(), count(|it| it.y) * slot.height())?;
    Some(Grid::drawn(size.at(Point::ZERO), pieces[0].backdrop(), |canvas| {
        for (piece, seat) in pieces.iter().zip(&seats) {
            canvas.draw_at(piece, Point::new(seat.x * slot.width(), seat.y * slot.height()));
        }
    }))
}

/// The rarest colour of `piece`, besides its commonest, that `whole` has too.
fn shared_mark(whole: &Grid, piece: &Grid) -> Option<Colour> {
    let is_mark = |colour| whole.palette().contains(colour) && piece.commonest() != Some(colour);
    piece.counts().filter(|it| is_mark(it.0)).min_by_key(|it| it.1).map(|(colour, _)| colour)
}

/// The layers put together one by one: the largest first, then those that share a mark with what
/// is there. `place` gives the offset for a piece, which it gets in one frame with the rest.
fn built_up(layers: &Layers, place: impl Fn(&Grid, &Grid) -> Option<Point>) -> Option<Grid> {
    (layers.items().len() <= MOST_PIECES).then_some(())?;
    let mut pieces = pieces(layers);
    pieces.sort_by_key(Grid::area);
    let mut whole = pieces.pop()?;
    while let Some(largest) = pieces.len().checked_sub(1) {
        let marked = pieces.iter().rposition(|piece| shared_mark(&whole, piece).is_some());
        let piece = pieces.remove(marked.unwrap_or(largest));
        let room = whole.reframed(whole.frame().grown(piece.size().longer_side())?);
        let piece = piece.moved_to(room.frame().origin).reframed(room.frame());
        whole = room.under(&piece.shifted(place(&room, &piece)?)).cropped()?;
    }
    Some(whole.moved_to(Point::ZERO))
}

operations!(
    /// Draw the layers together, each at its own position.
    #[example("1.2", "objects(plain) | union", "[1.2]")]
    fn union(layers: &Layers) -> Grid {
        layers.ground().redrawn(|canvas| layers.items().iter().for_each(|layer| canvas.draw(layer)))
    }

    /// Take the last layer. It fails if there is none.
    #[example("1.2", "objects(plain) | top", "[..2]")]
    fn top(layers: &Layers) -> Option<Grid> {
        layers.items().last().cloned()
    }

    /// Take layer `number`, counting from the first.
    #[example("1.2.3", "objects(plain) | nth(2)", "[..2..]")]
    fn nth(layers: &Layers, number: Positive) -> Option<Grid> {
        layers.items().get(number.0 as usize - 1).cloned()
    }

    /// Lay the layers on one another, and keep the cells filled in `quorum` of them. Objects are
    /// cropped first. For `most`, a cell takes the colour, or the emptiness, that most layers have.
    #[example("1152./1.5..", "panels | overlay(one)", "[.1/1.]")]
    fn overlay(layers: &Layers, quorum: Quorum) -> Option<Grid> {
        let pieces = pieces(layers);
        let pile = piled(&pieces, Point::new(-1, -1))?;
        let masks = pieces.iter().map(|piece| piece.mask().window(pile.frame()));
        let none = Mask::empty(pile.size());
        Some(match quorum {
            Quorum::Any => pile,
            Quorum::Every => pile.masked(&masks.fold(!none, |all, mask| all & &mask)),
            Quorum::One => {
                let (_, twice) = masks.fold((none.clone(), none), |(once, twice), mask| {
                    (&once | &mask, twice | &(once & &mask))
                });
                pile.masked(&!twice)
            }
            Quorum::Most => {
                let (backdrop, cells) =
                    (pile.backdrop(), pieces.iter().map(Grid::cells).collect::<Vec<_>>());
                Grid::from_fn(pile.frame(), backdrop, |at| {
                    let votes = cells.iter().map(|cells| cells.get(at).unwrap_or(backdrop));
                    Colour::majority(votes).or(pile.get(at)).filter(|&colour| colour != backdrop)
                })
            }
        })
    }

    /// Lay the layers on one another about one centre, the largest at the bottom.
    #[example("2.111", "objects(plain) | nest", "[121]")]
    fn nest(layers: &Layers) -> Option<Grid> {
        let mut pieces = pieces(layers);
        pieces.sort_by_key(|piece| -piece.size().area());
        piled(&pieces, Point::ZERO)
    }

    /// Put the layers next to one another going `side`, `gap` cells apart. Objects are cropped first.
    #[example("1..22", "objects(plain) | line_up(down, 0)", "[1./22]")]
    fn line_up(layers: &Layers, side: Side, gap: i32) -> Option<Grid> {
        Grid::lined_up(&pieces(layers), side.0, gap)
    }

    /// Make one cell for each layer, in the rows and columns in which they lie.
    #[example("11.2/11../..../.3..", "objects(plain) | summary", "[12/3.]")]
    fn summary(layers: &Layers) -> Option<Grid> {
        let pieces = pieces(layers);
        let dots: Vec<_> = pieces.iter().map(super::scaling::dot).collect();
        slotted(&pieces.iter().map(Grid::frame).collect::<Vec<_>>(), &dots)
    }

    /// Draw each layer as a square ring in its commonest colour, from the outside in.
    #[example("1.2", "objects(plain) | concentric", "[111/121/111]")]
    fn concentric(layers: &Layers) -> Option<Grid> {
        let colours: Vec<_> = layers.items().iter().filter_map(Grid::commonest).collect();
        let side = 2 * colours.len() as i32 - 1;
        let frame = Size::new(side, side)?.at(Point::ZERO);
        Some(Grid::from_fn(frame, layers.ground().backdrop(), |Point { x, y }| {
            Some(colours[x.min(y).min(side - 1 - x).min(side - 1 - y) as usize])
        }))
    }

    /// Lay the layers on one another so that their cells of `colour` coincide.
    #[example("15..52", "objects(mixed) | pin(grey)", "[152]")]
    fn pin(layers: &Layers, colour: Colour) -> Option<Grid> {
        let pinned = |layer: &Grid| Some(layer.moved_to(-layer.plane(colour).bounds()?.origin));
        let pieces: Vec<_> = layers.items().iter().filter_map(pinned).collect();
        let places = pieces.iter().filter_map(Grid::place);
        let corner = |pick: fn(i32, i32) -> i32, of: fn(Rect) -> Point| {
            places.clone().map(of).reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let frame =
            Rect::spanning(corner(i32::min, |it| it.origin)?, corner(i32::max, Rect::last)?)?;
        let drawn = Grid::drawn(frame, pieces[0].backdrop(), |canvas| {
            pieces.iter().for_each(|it| canvas.draw(it))
        });
        Some(drawn.moved_to(Point::ZERO))
    }

    /// Fit the layers together as snugly as they go, the largest first. It fails for more than
    /// eight. A layer that shares a rare colour with those before it goes next, and where that colour
    /// touches itself most.
    #[example("11..2/1....", "objects(plain) | interlock", "[11/12]")]
    fn interlock(layers: &Layers, scope: Scope<'_>) -> Option<Grid> {
        built_up(layers, |room, piece| {
            scope.spend((piece.area() * (1 + room.size().area() / 256)) as u64)?;
            let by_mark = shared_mark(room, piece).and_then(|mark| {
                let (ours, theirs) = (piece.plane(mark), room.plane(mark));
                let beside = theirs.grown(Directions::STRAIGHT) - &room.mask();
                let offsets = ours.points().flat_map(|at| beside.points().map(move |to| to - at));
                let free = offsets.filter(|&by| !piece.mask().shifted(by).meets(&room.mask()));
                let around = room.mask().grown(Directions::STRAIGHT);
                free.max_by_key(|&by| {
                    let contact = |cells: &Mask, with| (cells.shifted(by) & with).count();
                    (contact(&ours, &beside), -contact(&piece.mask(), &around))
                })
            });
            by_mark.or_else(|| piece.mask().snuggest(&room.mask()))
        })
    }

    /// Lay the layers on one another where their marks agree, the largest first. A layer's marks are
    /// the cells of its rarest colour that those before it have too.
    #[example("1112.23", "objects(mixed) | graft", "[11123]")]
    fn graft(layers: &Layers, scope: Scope<'_>) -> Option<Grid> {
        built_up(layers, |room, piece| docking(piece, room, scope))
    }

    /// Put each layer on the side or in the corner that its `key` points to. A layer that points
    /// nowhere goes in the middle.
    #[example("11.22/.1.2.", "objects(plain) | compass(pointing | opposite)", "[2211/2..1]")]
    fn compass(layers: &Layers, key: Key<'_>) -> Option<Grid> {
        let place = |key: Option<Value>| {
            let Value::Direction(directions) = key? else { return None };
            Some(Size::CELL.at(directions.step().unwrap_or_default()))
        };
        let places = key.each(layers).map(place).collect::<Option<Vec<_>>>()?;
        slotted(&places, &pieces(layers))
    }

    /// Draw a bar for each layer in its commonest colour, as long as its `key`, going `side`.
    #[example("11.2", "objects(plain) | chart(area, up)", "[1./12]")]
    fn chart(layers: &Layers, key: Key<'_>, side: Side) -> Option<Grid> {
        let bar = |(layer, length): (&Grid, Option<Value>)| {
            Some((layer.commonest()?, length?.as_number()?))
        };
        let bars: Vec<_> = layers.items().iter().zip(key.each(layers)).filter_map(bar).collect();
        let (step, longest) = (side.0, bars.iter().map(|bar| bar.1).max()?);
        let upright = Size::new(bars.len() as i32, longest)?;
        let frame = if step.x == 0 { upright } else { upright.transposed() }.at(Point::ZERO);
        let base = -frame.reach(-step);
        Some(Grid::from_fn(frame, layers.ground().backdrop(), |at| {
            let (colour, length) = bars[if step.x == 0 { at.x } else { at.y } as usize];
            (at.dot(step) - base < length).then_some(colour)
        }))
    }
);
