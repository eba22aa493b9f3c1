//! The ways to move, cut and combine whole grids that many operations share.

use std::borrow::Cow;

use super::Grid;
use crate::colour::Colour;
use crate::geometry::{Point, Rect, Size, Turn};
use crate::mask::Mask;

impl Grid {
    /// The same cells with the frame's top left cell at `origin`.
    pub fn moved_to(&self, origin: Point) -> Self {
        Self { frame: self.size().at(origin), ..self.clone() }
    }

    /// The same cells over another backdrop.
    pub fn with_backdrop(&self, backdrop: Colour) -> Self {
        Self { backdrop, ..self.clone() }
    }

    /// What lies within `frame`, a position on the scene.
    pub fn reframed(&self, frame: Rect) -> Self {
        if frame == self.frame {
            return self.clone();
        }
        let window = frame.shifted(-self.frame.origin);
        self.map_words(frame, |words| Mask::from_window(self.size(), words, window))
    }

    /// This grid as seen from `frame`: cell for cell if the sizes agree, else by position.
    pub fn laid_on(&self, frame: Rect) -> Cow<'_, Self> {
        if frame.size == self.size() {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(self.reframed(frame))
        }
    }

    /// The filled cells of this grid, laid on the frame of `other`.
    pub fn mask_on(&self, other: &Self) -> Mask {
        if other.size() == self.size() {
            return self.mask();
        }
        Mask::from_window(self.size(), self.filled_words(), other.frame.shifted(-self.frame.origin))
    }

    /// The cells in which this grid, laid on `frame`, has the colour that `other` has there.
    pub fn agreement_on(&self, frame: Rect, other: &Self) -> Mask {
        if frame.size == self.size() {
            return self.agreement(other);
        }
        let window = frame.shifted(-self.frame.origin);
        Mask::union(frame.size, self.packed_planes(), |(colour, words)| {
            Mask::from_window(self.size(), words, window) & &other.plane(colour)
        })
    }

    /// This grid cut down to its bounding box, which keeps its position.
    pub fn cropped(&self) -> Option<Self> {
        Some(self.reframed(self.place()?))
    }

    /// The cells moved by `offset` within the frame.
    pub fn shifted(&self, offset: Point) -> Self {
        self.map_words(self.frame, |words| Mask::from_shifted(self.size(), words, offset))
    }

    /// Only those cells that are in `cells`.
    pub fn masked(&self, cells: &Mask) -> Self {
        let kept = cells.words();
        if self.filled_words().iter().zip(kept).all(|(own, kept)| own & !kept == 0) {
            return self.clone();
        }
        self.map_words(self.frame, |words| {
            Mask::from_word_fn(self.size(), |at| words[at] & kept[at])
        })
    }

    /// This grid with `top` laid over it.
    pub fn under(&self, top: &Self) -> Self {
        if top.is_empty() {
            return self.clone();
        }
        if self.is_empty() && top.size() == self.size() {
            return Self { frame: self.frame, backdrop: self.backdrop, ..top.clone() };
        }
        self.redrawn(|canvas| {
            canvas.draw(self);
            canvas.draw_at(&top.laid_on(self.frame), Point::ZERO);
        })
    }

    /// This grid with its empty cells filled in the backdrop's colour.
    pub fn solid(&self) -> Self {
        let gaps = !self.mask();
        if gaps.is_empty() {
            return self.clone();
        }
        self.redrawn(|canvas| {
            canvas.fill(self.backdrop, &gaps);
            canvas.draw(self);
        })
    }

    /// This grid as an answer: solid, with no position or backdrop, like a grid from a task file.
    pub fn flattened(&self) -> Self {
        Self { frame: self.size().at(Point::ZERO), backdrop: Colour::BLACK, ..self.solid() }
    }

    /// Whether this grid, as an answer, is the solid grid `answer`.
    pub fn shows(&self, answer: &Self) -> bool {
        let mut drawn = (self.palette | answer.palette).iter().filter(|&it| it != self.backdrop);
        self.size() == answer.size()
            && drawn.all(|it| self.plane_words(it) == answer.plane_words(it))
    }

    /// How many cells of the solid grid `answer` this grid gets wrong: all, if its size is.
    pub fn wrong_cells(&self, answer: &Self) -> i32 {
        let sized = self.size() == answer.size();
        answer.size().area() - if sized { self.solid().agreement(answer).count() } else { 0 }
    }

    /// The places for the top left cell of `pattern` at which all its cells agree with this grid.
    pub fn occurrences(&self, pattern: &Self) -> Mask {
        let mut places = Mask::full(self.size());
        for (at, colour) in pattern.points() {
            places &=
                &Mask::from_shifted(self.size(), self.plane_words(colour).unwrap_or(&[]), -at);
            if places.is_empty() {
                break;
            }
        }
        places
    }

    /// The grid and its frame, turned about their centre.
    pub fn turned(&self, turn: Turn) -> Self {
        if turn == Turn::None {
            return self.clone();
        }
        let frame = self.frame.anchored(turn.resize(self.size()), Point::ZERO);
        let corner = turn.apply(self.size().last());
        let offset = Point::new((-corner.x).max(0), (-corner.y).max(0));
        self.mapped_to(frame, turn, offset)
    }

    /// The cells turned about zero and then moved by `offset`, within the same frame.
    pub fn mapped(&self, turn: Turn, offset: Point) -> Self {
        self.mapped_to(self.frame, turn, offset)
    }

    fn mapped_to(&self, frame: Rect, turn: Turn, offset: Point) -> Self {
        self.map_words(frame, |words| {
            let images = self.layout().points(words).map(|point| turn.apply(point) + offset);
            Mask::from_points(frame.size, images)
        })
    }

    /// This grid stretched or shrunk to `size`, each cell taking the colour under its centre.
    pub fn scaled_to(&self, size: Size) -> Self {
        if size == self.size() {
            return self.clone();
        }
        let under = |old: i32, new: i32| move |at: i32| (2 * at + 1) * old / (2 * new);
        self.restriped(size, under(self.width(), size.width()), under(self.height(), size.height()))
    }

    /// This grid repeated to fill `size`, with one copy's top left cell at `corner`.
    pub fn tiled_over(&self, size: Size, corner: Point) -> Self {
        let within = |start: i32, side: i32| move |at: i32| (at - start).rem_euclid(side);
        self.restriped(size, within(corner.x, self.width()), within(corner.y, self.height()))
    }

    /// `pieces` next to one another along `step`, `gap` cells apart, flush at the top or the left.
    pub fn lined_up(pieces: &[Self], step: Point, gap: i32) -> Option<Self> {
        let axis = Point::new(step.x.abs(), step.y.abs());
        let pitch = |piece: &Self| piece.size().last().dot(axis) + 1 + gap;
        let length = pieces.iter().map(pitch).sum::<i32>() - gap;
        let size = match axis.y {
            0 => Size::new(length, pieces.iter().map(Self::height).max()?),
            _ => Size::new(pieces.iter().map(Self::width).max()?, length),
        }?;
        Some(Self::drawn(size.at(Point::ZERO), pieces[0].backdrop, |canvas| {
            let mut start = 0;
            for piece in pieces {
                let at = if step == axis { start } else { length - start - pitch(piece) + gap };
                canvas.draw_at(piece, axis * at);
                start += pitch(piece);
            }
        }))
    }

    /// The given columns and rows, closed up.
    pub fn selected(&self, columns: &[i32], rows: &[i32]) -> Option<Self> {
        let size = Size::new(columns.len() as i32, rows.len() as i32)?;
        Some(self.restriped(size, |x| columns[x as usize], |y| rows[y as usize]))
    }

    /// The filled cells' outline with no colour or position: equal for equal shapes.
    pub fn silhouette(&self) -> Option<Self> {
        Self::shape_of(&self.mask())
    }

    /// The silhouette of a grid that fills `cells`.
    pub fn shape_of(cells: &Mask) -> Option<Self> {
        let cells = cells.window(cells.bounds()?);
        Some(Self::blank(cells.size().at(Point::ZERO), Colour::BLACK).filled(&cells, Colour::BLUE))
    }

    /// The filled cells with their colours but no position: equal for equal patterns.
    pub fn pattern(&self) -> Option<Self> {
        Some(self.cropped()?.moved_to(Point::ZERO).with_backdrop(Colour::BLACK))
    }

    /// The colours of the filled cells, in reading order.
    pub(crate) fn spelled_out(&self) -> Vec<Colour> {
        let (filled, cells) = (self.mask(), self.cells());
        filled.points().filter_map(|point| cells.get(point)).collect()
    }

    /// The colours of the filled cells in reading order, with each run of one colour as one.
    pub fn sequence(&self) -> Vec<Colour> {
        let mut colours = self.spelled_out();
        colours.dedup();
        colours
    }

    /// One fixed orientation of this grid, the same for all eight of its turns.
    pub fn canonical(&self) -> Self {
        let turns = Turn::ALL.into_iter().map(|turn| self.turned(turn).moved_to(Point::ZERO));
        let first = turns.min_by(|a, b| (a.height(), &a.words).cmp(&(b.height(), &b.words)));
        first.expect("there are eight turns")
    }
}
