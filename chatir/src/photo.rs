//! Decoding a photo: upright, in RGB, and within a bound on memory.

use std::path::Path;

use anyhow::{Result, ensure};
use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, Rgb, RgbImage};

const MAX_MEGAPIXELS: u64 = 120;
const MAX_FILE_MEGABYTES: u64 = 500;
const THUMBNAIL_QUALITY: u8 = 85;

/// Opens a photo, whatever its extension claims, and turns it as its EXIF orientation says.
pub fn open(path: &Path) -> Result<RgbImage> {
    ensure!(
        path.metadata()?.len() <= MAX_FILE_MEGABYTES * 1_000_000,
        "the file is larger than {MAX_FILE_MEGABYTES} MB"
    );
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "{width}x{height} is more than {MAX_MEGAPIXELS} megapixels"
    );
    ensure!(width > 0 && height > 0, "the image has no pixels");
    // Damaged metadata is no reason to lose the picture.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut photo = DynamicImage::from_decoder(decoder)?;
    photo.apply_orientation(orientation);
    Ok(on_white(photo))
}

/// Transparent pixels hide arbitrary colours, often the same black as the drawing on them.
fn on_white(photo: DynamicImage) -> RgbImage {
    if !photo.color().has_alpha() {
        return photo.into_rgb8();
    }
    let photo = photo.into_rgba8();
    RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
        let [colour @ .., alpha] = photo[(x, y)].0.map(u16::from);
        Rgb(colour.map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    })
}

/// Stretches a photo with the bicubic filter of Pillow, on which the models were evaluated.
pub fn resize(photo: &RgbImage, width: u32, height: u32) -> Result<RgbImage> {
    // Pillow's order. Each pass clips its overshoot, so the other order gives other edges.
    bicubic(&bicubic(photo, width, photo.height())?, width, height)
}

fn bicubic(photo: &RgbImage, width: u32, height: u32) -> Result<RgbImage> {
    let source = ImageRef::new(photo.width(), photo.height(), photo, PixelType::U8x3)?;
    let mut resized = RgbImage::new(width, height);
    let mut target = Image::from_slice_u8(width, height, &mut resized, PixelType::U8x3)?;
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    Resizer::new().resize(&source, &mut target, &options)?;
    Ok(resized)
}

/// A JPEG of the photo with no side longer than `longest`, and none of its metadata.
pub fn thumbnail(path: &Path, longest: u32) -> Result<Vec<u8>> {
    let photo = open(path)?;
    let scale = (f64::from(longest) / f64::from(photo.width().max(photo.height()))).min(1.0);
    let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    let small = resize(&photo, scaled(photo.width()), scaled(photo.height()))?;
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, THUMBNAIL_QUALITY).encode_image(&small)?;
    Ok(jpeg)
}
