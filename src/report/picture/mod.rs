//! Lays a sheet out as shapes at pixel positions. The two files beside this one write those shapes
//! as a PNG and as an SVG.

mod png;
mod svg;

use arc_dsl::Grid;
use textwrap::core::display_width;

use super::figure::{Figure, Group, Style};
use super::flow::Flow;
use super::palette::{GRID_LINE, Rgb, digit};
use super::sheet::{Block, Sheet};

/// The size of a character, which is that of the PNG's font.
const CHARACTER_WIDTH: usize = 9;
const CHARACTER_HEIGHT: usize = 18;
const LINE_HEIGHT: usize = 20;

const MARGIN: usize = 20;
const FLOW: Flow = Flow { width: 1200, between_figures: 32, between_groups: 56 };

/// The side that the largest grid of a row is fitted into, as far as its cells can shrink or grow.
const FIGURE_SIDE: usize = 240;
const THUMBNAIL_SIDE: usize = 120;
const SMALLEST_CELL: usize = 3;
const LARGEST_CELL: usize = 22;
const SMALLEST_CELL_WITH_DIGIT: usize = CHARACTER_HEIGHT;

const INK: Rgb = Rgb::new(0x1B1F27);
const FAINT_INK: Rgb = Rgb::new(0x626A78);

/// A sheet laid out on a white page.
pub struct Picture {
    shapes: Vec<(Corner, Shape)>,
    width: usize,
    height: usize,
    digits: bool,
}

/// Pixels from the left and from the top.
type Corner = (usize, usize);

enum Shape {
    Block {
        width: usize,
        height: usize,
        fill: Rgb,
    },
    /// The mark on a wrong cell.
    Ring {
        diameter: usize,
        ink: Rgb,
    },
    /// A triangle that points right.
    Arrow {
        side: usize,
    },
    Text {
        text: String,
        ink: Rgb,
        bold: bool,
    },
}

impl Picture {
    /// Lays out `sheet`, with each cell's digit in it if `digits` is set.
    pub fn new(sheet: &Sheet, digits: bool) -> Self {
        let mut picture = Self { shapes: Vec::new(), width: 2 * MARGIN, height: MARGIN, digits };
        for block in &sheet.blocks {
            match block {
                Block::Text(text) => {
                    for (style, line) in text.wrapped(FLOW.width / CHARACTER_WIDTH) {
                        picture.text((MARGIN, picture.height), style, line);
                        picture.height += LINE_HEIGHT;
                    }
                    picture.height += MARGIN;
                }
                Block::Figures(groups) => {
                    let cell = cell_side(groups.iter().flatten(), FIGURE_SIDE, digits);
                    picture.figures(groups, |_| cell);
                }
                Block::Thumbnails(groups) => {
                    picture.figures(groups, |it| cell_side([it], THUMBNAIL_SIDE, digits));
                }
            }
        }
        picture
    }

    fn figures(&mut self, groups: &[Group], cell_of: impl Fn(&Figure) -> usize) {
        const ARROW_SIDE: usize = 12;
        let extent = |figure: &Figure, side: fn(&Grid) -> i32| {
            figure.grid.as_ref().map_or(0, |grid| side(grid) as usize * cell_of(figure))
        };
        let width_of =
            |it: &Figure| extent(it, Grid::width).max(it.caption_width() * CHARACTER_WIDTH);
        for line in FLOW.lines(groups, width_of) {
            let (top, cells_top) = (self.height, self.height + 2 * LINE_HEIGHT + 2);
            for (offset, figure) in line {
                let (left, height) = (MARGIN + offset, extent(figure, Grid::height));
                self.text((left, top), Style::Prose, figure.caption.clone());
                self.text((left, top + LINE_HEIGHT), figure.style, figure.remark.clone());
                if let Some(grid) = &figure.grid {
                    self.cells((left, cells_top), figure, grid, cell_of(figure));
                }
                if figure.follows && offset > 0 {
                    let x = left - (FLOW.between_figures + ARROW_SIDE) / 2;
                    let y = cells_top + height.saturating_sub(ARROW_SIDE) / 2;
                    self.shapes.push(((x, y), Shape::Arrow { side: ARROW_SIDE }));
                }
                self.width = self.width.max(left + width_of(figure) + MARGIN);
                self.height = self.height.max(cells_top + height + MARGIN);
            }
        }
    }

    fn cells(&mut self, (left, top): Corner, figure: &Figure, grid: &Grid, side: usize) {
        // Lines between the smallest cells would drown their colours.
        let line = usize::from(side > 2 * SMALLEST_CELL);
        let [width, height] = [grid.width(), grid.height()].map(|it| it as usize * side + line);
        self.shapes.push(((left, top), Shape::Block { width, height, fill: GRID_LINE }));
        for at in grid.size().points() {
            let (x, y) = (left + at.x as usize * side + line, top + at.y as usize * side + line);
            let (fill, inner) = (Rgb::of(grid.get(at)), side - line);
            self.shapes.push(((x, y), Shape::Block { width: inner, height: inner, fill }));
            if figure.is_wrong_at(at) {
                self.shapes.push(((x, y), Shape::Ring { diameter: inner, ink: fill.ink() }));
            }
            if self.digits {
                let corner = (x + (side - CHARACTER_WIDTH) / 2, y + (side - CHARACTER_HEIGHT) / 2);
                let text = digit(grid.get(at)).to_string();
                self.shapes.push((corner, Shape::Text { text, ink: fill.ink(), bold: false }));
            }
        }
    }

    fn text(&mut self, corner: Corner, style: Style, text: String) {
        let ink = match style {
            Style::Heading | Style::Prose => INK,
            Style::Caption => FAINT_INK,
            Style::Code => Rgb::new(0x0B57A4),
            Style::Right => Rgb::new(0x14702E),
            Style::Wrong => Rgb::new(0xB3261E),
        };
        self.width = self.width.max(corner.0 + display_width(&text) * CHARACTER_WIDTH + MARGIN);
        self.shapes.push((corner, Shape::Text { text, ink, bold: style == Style::Heading }));
    }
}

/// The side of a cell at which all of `figures` fit into `room`.
fn cell_side<'a>(
    figures: impl IntoIterator<Item = &'a Figure>,
    room: usize,
    digits: bool,
) -> usize {
    let grids = figures.into_iter().filter_map(|figure| figure.grid.as_ref());
    let longest = grids.map(|grid| grid.size().longer_side() as usize).max().unwrap_or(1);
    let smallest = if digits { SMALLEST_CELL_WITH_DIGIT } else { SMALLEST_CELL };
    (room / longest).clamp(smallest, LARGEST_CELL)
}
