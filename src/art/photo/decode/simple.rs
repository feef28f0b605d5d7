//! The kinds that the `image` crate decodes: BMP, and a WebP's pixels.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;

use super::colour::{Model, profile};
use super::directory::Endian;
use super::fault::{OrDamaged, Outcome, admit, reserve};
use super::source::Source;

/// For a decoder that gives one byte to a sample.
pub fn read(decoder: impl ImageDecoder) -> Outcome<Source> {
    let size = decoder.dimensions().into();
    let model = Model::with_channels(decoder.color_type().bytes_per_pixel().into()).or_damaged()?;
    let mut data = reserve(admit(size)?, model.channels())?;
    decoder.read_image(&mut data).or_damaged()?;
    Ok(Source::interleaved(data, size, model))
}

/// Where a BMP's second header begins. Its offsets count from there.
const BMP_HEADER: usize = 14;

fn bmp_field(file: &[u8], at: usize, width: usize) -> Option<usize> {
    Some(Endian::Little.read(file.get(BMP_HEADER + at..)?.get(..width)?) as usize)
}

pub fn bmp_dimensions(file: &[u8]) -> Option<[u32; 2]> {
    const OLDEST_HEADER: usize = 12;
    let width = if bmp_field(file, 0, 4)? == OLDEST_HEADER { 2 } else { 4 };
    let sides = [bmp_field(file, 4, width)?, bmp_field(file, 4 + width, width)?];
    // A negative height means that the top row comes first.
    Some(sides.map(|side| (side as i32).unsigned_abs()))
}

pub fn open_bmp(file: &[u8]) -> Outcome<Source> {
    admit(bmp_dimensions(file).or_damaged()?)?;
    let mut source = read(BmpDecoder::new(Cursor::new(file)).or_damaged()?)?;
    source.profile = bmp_profile(file).and_then(profile::icc);
    Ok(source)
}

fn bmp_profile(file: &[u8]) -> Option<&[u8]> {
    const NEWEST_HEADER: usize = 124;
    const EMBEDDED: usize = u32::from_be_bytes(*b"MBED") as usize;
    let [header, colour_space, offset, length] = [0, 56, 112, 116].map(|at| bmp_field(file, at, 4));
    let has_one = header? == NEWEST_HEADER && colour_space? == EMBEDDED;
    file[BMP_HEADER..].get(offset?..)?.get(..length?).filter(|_| has_one)
}
