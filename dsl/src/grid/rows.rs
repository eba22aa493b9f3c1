//! Grids as task files hold them (rows of digits) and as programs write them (`[1.2/.3.]`).

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Grid;
use crate::colour::Colour;
use crate::geometry::{MAX_SIDE, Point, Size};

/// Why some rows are not a grid. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages document the variants")]
pub enum GridError {
    #[error("the grid is {width} wide and {height} high; each side must be from 1 to {MAX_SIDE}")]
    Size { width: usize, height: usize },
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {row} holds {found}, which is not a colour from 0 to 9")]
    Colour { row: usize, found: String },
}

impl Grid {
    fn from_cells<C: Copy + fmt::Display>(
        rows: &[Vec<C>],
        read: impl Fn(C) -> Result<Option<Colour>, ()>,
    ) -> Result<Self, GridError> {
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        let side = |length: usize| i32::try_from(length).unwrap_or(i32::MAX);
        let size = Size::new(side(width), side(height)).ok_or(GridError::Size { width, height })?;
        for (cells, row) in rows.iter().zip(1..) {
            if cells.len() != width {
                return Err(GridError::Ragged { row, found: cells.len(), expected: width });
            }
            if let Some(cell) = cells.iter().find(|&&cell| read(cell).is_err()) {
                return Err(GridError::Colour { row, found: cell.to_string() });
            }
        }
        let colour_at = |at: Point| read(rows[at.y as usize][at.x as usize]).ok().flatten();
        Ok(Self::from_fn(size.at(Point::ZERO), Colour::BLACK, colour_at))
    }

    /// The solid grid with these rows of digits.
    pub fn from_rows(rows: &[Vec<u8>]) -> Result<Self, GridError> {
        Self::from_cells(rows, |digit| Colour::new(digit).map(Some).ok_or(()))
    }

    /// The rows of digits. Empty cells show the backdrop.
    pub fn rows(&self) -> Vec<Vec<u8>> {
        let mut rows =
            vec![vec![self.backdrop.digit(); self.width() as usize]; self.height() as usize];
        self.points().for_each(|(at, colour)| rows[at.y as usize][at.x as usize] = colour.digit());
        rows
    }
}

impl FromStr for Grid {
    type Err = GridError;

    /// Reads rows of digits separated by `/`, with `.` for an empty cell.
    fn from_str(text: &str) -> Result<Self, GridError> {
        let text = text.trim_start_matches('[').trim_end_matches(']');
        let rows: Vec<Vec<char>> =
            text.split('/').map(|row| row.trim().chars().collect()).collect();
        Self::from_cells(&rows, |cell| match cell.to_digit(10) {
            Some(digit) => Ok(Colour::new(digit as u8)),
            None if cell == '.' => Ok(None),
            None => Err(()),
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, mut text) = (self.cells(), String::new());
        for point in self.size().points() {
            if point.x == 0 {
                text.push(if point.y == 0 { '[' } else { '/' });
            }
            text.push(cells.get(point).map_or('.', |colour| char::from(b'0' + colour.digit())));
        }
        write!(out, "{text}]")
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point { x, y } = self.frame.origin;
        write!(out, "{self} at ({x}, {y}) on {}", self.backdrop.name())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
