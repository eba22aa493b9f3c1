//! Decoding photos.

use std::fs::{self, File};

use anyhow::Result;
use chatir::photo;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

use crate::toy::{failure, paint};

/// A little-endian TIFF header, and one entry: Orientation (0x112), a short.
fn exif(orientation: u8) -> Vec<u8> {
    [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]].concat()
}

#[test]
fn exif_orientation_is_honoured() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("photo.jpg");
    let marked = RgbImage::from_fn(48, 32, |x, y| Rgb([if x < 16 && y < 16 { 255 } else { 0 }; 3]));
    let sizes_and_marks = [
        ((48, 32), (0, 0)),
        ((48, 32), (47, 0)),
        ((48, 32), (47, 31)),
        ((48, 32), (0, 31)),
        ((32, 48), (0, 0)),
        ((32, 48), (31, 0)),
        ((32, 48), (31, 47)),
        ((32, 48), (0, 47)),
    ];
    for (orientation, (size, mark)) in (1..).zip(sizes_and_marks) {
        let mut encoder = JpegEncoder::new(File::create(&path)?);
        encoder.set_exif_metadata(exif(orientation))?;
        marked.write_with_encoder(encoder)?;
        let upright = photo::open(&path)?;
        assert_eq!(upright.dimensions(), size, "{orientation}");
        assert!(upright[mark][0] > 200, "{orientation}");
    }
    Ok(())
}

#[test]
fn a_photo_is_known_by_its_contents_and_shown_on_white() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (png, misnamed) = (folder.path().join("a.png"), folder.path().join("a.jpg"));
    RgbaImage::from_fn(2, 1, |x, _| Rgba([9, 0, 0, 255 * x as u8])).save(&png)?;
    fs::rename(png, &misnamed)?;
    assert_eq!(photo::open(&misnamed)?.into_raw(), [255, 255, 255, 9, 0, 0]);
    Ok(())
}

#[test]
fn a_huge_image_is_refused_by_its_header() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("huge.bmp");
    paint(&path, [1, 2, 3])?;
    let mut bytes = fs::read(&path)?;
    bytes[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    fs::write(&path, bytes)?;
    assert_eq!(failure(photo::open(&path)), "20000x20000 is more than 120 megapixels");
    Ok(())
}

#[test]
fn a_thumbnail_keeps_its_shape_and_is_never_enlarged() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("photo.png");
    paint(&path, [1, 2, 3])?;
    for (longest, size) in [(4, (4, 3)), (100, (8, 6))] {
        let thumbnail = image::load_from_memory(&photo::thumbnail(&path, longest)?)?;
        assert_eq!((thumbnail.width(), thumbnail.height()), size);
    }
    Ok(())
}
