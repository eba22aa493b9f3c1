//! Draws a sheet as text for a terminal of a given width, in colour or in digits.
//! Cells shrink until a pair fits side by side, and a grid that is still too wide is cut in strips.

use anstyle::{AnsiColor, Color, RgbColor};
use arc_dsl::{Grid, Point};
use textwrap::core::display_width;

use super::figure::{Figure, Group, Style};
use super::flow::{Flow, Placed};
use super::palette::{BLACK, GRID_LINE, Rgb, digit};
use super::sheet::{Block, Sheet};

/// The gap between the figures of a group, where an arrow leads across it.
const ARROW: &str = " -> ";
const BETWEEN_GROUPS: usize = 6;
const LEAST_WIDTH: usize = 20;

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// None at all, so cells are digits and there are no escape codes.
    None,
    /// The 256 of xterm.
    Indexed,
    /// Any, so the palette is exact.
    True,
}

/// Where a sheet is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    /// The number of columns.
    pub width: usize,
    /// The colours that it can show.
    pub colours: Colours,
    /// Whether coloured cells show their digits too.
    pub digits: bool,
}

/// The characters that a cell takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    /// Two side by side, which makes a square.
    Wide,
    /// One.
    Narrow,
    /// Half of one, which makes a square but has no room for a digit or a mark.
    Half,
}

impl Scale {
    fn width(self, figure: &Figure) -> usize {
        let cells = figure.grid.as_ref().map_or(0, |grid| grid.width() as usize);
        figure.caption_width().max(if self == Self::Wide { 2 * cells } else { cells })
    }
}

/// Text that may hold escape codes, and the columns that it takes.
type Run = (String, usize);

impl Terminal {
    /// A terminal with no colours, or a file.
    pub fn plain(width: usize) -> Self {
        Self { width, colours: Colours::None, digits: true }
    }

    /// The sheet as lines of text, with no line break at the end.
    pub fn draw(&self, sheet: &Sheet) -> String {
        let blocks = sheet.blocks.iter().map(|block| match block {
            Block::Text(text) => {
                let lines =
                    text.wrapped(self.columns()).map(|(style, it)| self.styled(style, &it).0);
                lines.collect::<Vec<_>>().join("\n")
            }
            Block::Figures(groups) | Block::Thumbnails(groups) => self.figures(groups),
        });
        blocks.collect::<Vec<_>>().join("\n\n")
    }

    fn columns(&self) -> usize {
        self.width.max(LEAST_WIDTH)
    }

    fn shows_digits(&self) -> bool {
        self.digits || self.colours == Colours::None
    }

    fn figures(&self, groups: &[Group]) -> String {
        let width = self.columns();
        let flow = Flow { width, between_figures: ARROW.len(), between_groups: BETWEEN_GROUPS };
        let scale = if groups.iter().all(|it| flow.span(it, |it| Scale::Wide.width(it)) <= width) {
            Scale::Wide
        } else if self.shows_digits() || groups.iter().flatten().any(|it| it.wrong.is_some()) {
            Scale::Narrow
        } else {
            Scale::Half
        };
        let lines = flow.lines(groups, |figure| scale.width(figure));
        lines.iter().map(|line| self.side_by_side(line, scale)).collect::<Vec<_>>().join("\n\n")
    }

    fn side_by_side(&self, line: &[Placed], scale: Scale) -> String {
        const FIRST_CELLS: usize = 2;
        let mut rows: Vec<Run> = Vec::new();
        for &(left, figure) in line {
            let captions = [(Style::Caption, &figure.caption), (figure.style, &figure.remark)];
            let captions = captions.map(|(style, text)| self.styled(style, text));
            let cells = figure.grid.iter().flat_map(|grid| self.cells(figure, grid, scale));
            for (index, (text, width)) in captions.into_iter().chain(cells).enumerate() {
                rows.resize(rows.len().max(index + 1), Run::default());
                let (row, end) = &mut rows[index];
                let arrow =
                    if figure.follows && left > 0 && index == FIRST_CELLS { ARROW } else { "" };
                *row += &format!("{arrow:>0$}{text}", left - *end);
                *end = left + width;
            }
        }
        rows.iter().map(|(row, _)| row.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn cells(&self, figure: &Figure, grid: &Grid, scale: Scale) -> Vec<Run> {
        let columns: Vec<_> = (0..grid.width()).collect();
        let strip = |columns: &[i32]| -> Vec<Run> {
            let row = |y| {
                let cells =
                    columns.iter().map(|&x| self.cell(figure, grid, Point::new(x, y), scale));
                (cells.collect(), columns.len() * if scale == Scale::Wide { 2 } else { 1 })
            };
            (0..grid.height()).step_by(if scale == Scale::Half { 2 } else { 1 }).map(row).collect()
        };
        columns.chunks(self.columns()).map(strip).collect::<Vec<_>>().join(&Run::default())
    }

    fn cell(&self, figure: &Figure, grid: &Grid, at: Point, scale: Scale) -> String {
        let (cell, below) = (grid.get(at), at + Point::new(0, 1));
        let fill = Rgb::of(cell);
        if scale == Scale::Half {
            let lower = grid.size().contains(below).then(|| Rgb::of(grid.get(below)));
            return self.coloured("▀", fill, lower);
        }
        let face = if self.shows_digits() { digit(cell) } else { ' ' };
        let text = match (scale, figure.is_wrong_at(at)) {
            (Scale::Wide, true) if self.shows_digits() => format!("{face}*"),
            (Scale::Wide, true) => "><".to_owned(),
            // Without a dot, a black grid would have no extent on a black screen.
            (Scale::Wide, false) if fill == BLACK && !self.shows_digits() => {
                return self.coloured("· ", GRID_LINE, Some(fill));
            }
            (Scale::Wide, false) => format!("{face} "),
            (_, true) => "*".to_owned(),
            (_, false) => face.to_string(),
        };
        self.coloured(&text, fill.ink(), Some(fill))
    }

    fn coloured(&self, text: &str, ink: Rgb, fill: Option<Rgb>) -> String {
        let shown = |Rgb([red, green, blue])| match self.colours {
            Colours::None => None,
            Colours::Indexed => {
                Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into())
            }
            Colours::True => Some(Color::Rgb(RgbColor(red, green, blue))),
        };
        let style = anstyle::Style::new().fg_color(shown(ink)).bg_color(fill.and_then(shown));
        format!("{style}{text}{style:#}")
    }

    fn styled(&self, style: Style, text: &str) -> Run {
        let plain = anstyle::Style::new();
        let style = match style {
            _ if self.colours == Colours::None => plain,
            Style::Heading => plain.bold(),
            Style::Prose => plain,
            Style::Code => AnsiColor::Cyan.on_default(),
            Style::Caption => plain.dimmed(),
            Style::Right => AnsiColor::Green.on_default(),
            Style::Wrong => AnsiColor::Red.on_default().bold(),
        };
        (format!("{style}{text}{style:#}"), display_width(text))
    }
}
