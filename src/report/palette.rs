//! The colours that every view draws with: ARC's official ten, and a few for what is not a cell.

use std::fmt;

use arc_dsl::Colour;

/// Red, green and blue. It prints as CSS writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const WHITE: Rgb = Rgb::new(0xFFFFFF);
pub const BLACK: Rgb = Rgb::new(0x000000);
pub const GRID_LINE: Rgb = Rgb::new(0x5C6270);

const EMPTY_CELL: Rgb = Rgb::new(0x363B48);
const OFFICIAL: [u32; Colour::COUNT] = [
    0x000000, 0x0074D9, 0xFF4136, 0x2ECC40, 0xFFDC00, 0xAAAAAA, 0xF012BE, 0xFF851B, 0x7FDBFF,
    0x870C25,
];

impl Rgb {
    pub const fn new(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn of(cell: Option<Colour>) -> Self {
        cell.map_or(EMPTY_CELL, |colour| Self::new(OFFICIAL[colour.index()]))
    }

    /// Black or white, whichever is easier to read on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 115.0 { BLACK } else { WHITE }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02X}{green:02X}{blue:02X}")
    }
}

/// The cell as a picture literal writes it.
pub fn digit(cell: Option<Colour>) -> char {
    cell.map_or('.', |colour| char::from(b'0' + colour.digit()))
}
