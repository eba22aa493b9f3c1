//! Rasterises a picture and writes it as a PNG. The font is built in, so that every machine gives
//! the same pixels; it shows letters outside Latin-1 as question marks.

use std::convert::Infallible;
use std::io::{self, Write};

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_9X18, FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, PrimitiveStyle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment, Triangle,
};
use embedded_graphics::text::{Baseline, Text};

use super::{FAINT_INK, Picture, Shape};
use crate::report::palette::{Rgb, WHITE};

/// Larger pictures take gigabytes to draw, and few viewers open them.
const MOST_PIXELS: usize = 150_000_000;

impl Picture {
    /// Writes the picture as a PNG file's bytes.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let Self { width, height, .. } = *self;
        if width * height > MOST_PIXELS {
            let cause =
                format!("a picture of {width} by {height} pixels is too large; take fewer tasks");
            return Err(io::Error::other(cause));
        }
        let size = Size::new(width as u32, height as u32);
        let mut raster = Raster { size, pixels: vec![WHITE.0; width * height] };
        for &((x, y), ref shape) in &self.shapes {
            let Ok(()) = raster.shape(Point::new(x as i32, y as i32), shape);
        }
        let mut encoder = png::Encoder::new(out, size.width, size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(raster.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

struct Raster {
    size: Size,
    pixels: Vec<[u8; 3]>,
}

impl Raster {
    fn shape(&mut self, corner: Point, shape: &Shape) -> Result<(), Infallible> {
        let colour = |Rgb([red, green, blue])| Rgb888::new(red, green, blue);
        match *shape {
            Shape::Block { width, height, fill } => {
                let size = Size::new(width as u32, height as u32);
                self.fill_solid(&Rectangle::new(corner, size), colour(fill))
            }
            Shape::Ring { diameter, ink } => {
                let stroke = PrimitiveStyleBuilder::new().stroke_color(colour(ink)).stroke_width(2);
                let stroke = stroke.stroke_alignment(StrokeAlignment::Inside).build();
                Circle::new(corner, diameter as u32).into_styled(stroke).draw(self)
            }
            Shape::Arrow { side } => {
                let side = side as i32;
                Triangle::new(Point::zero(), Point::new(0, side), Point::new(side, side / 2))
                    .translate(corner)
                    .into_styled(PrimitiveStyle::with_fill(colour(FAINT_INK)))
                    .draw(self)
            }
            Shape::Text { ref text, ink, bold } => {
                let font = if bold { &FONT_9X18_BOLD } else { &FONT_9X18 };
                let style = MonoTextStyle::new(font, colour(ink));
                Text::with_baseline(text, corner, style, Baseline::Top).draw(self).map(drop)
            }
        }
    }
}

impl OriginDimensions for Raster {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Raster {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let page = self.bounding_box();
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| page.contains(pixel.0)) {
            let index = at.y as usize * self.size.width as usize + at.x as usize;
            self.pixels[index] = [colour.r(), colour.g(), colour.b()];
        }
        Ok(())
    }
}
