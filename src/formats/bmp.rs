//! BMP.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;

use super::colour::profile;
use super::fault::{OrDamaged, Outcome, admit};
use super::ifd::Endian;
use super::source::Source;

/// Where the DIB header begins. The offsets of its fields count from there.
const DIB_HEADER: usize = 14;

fn field(file: &[u8], at: usize, width: usize) -> Option<usize> {
    Some(Endian::Little.read(file.get(DIB_HEADER + at..)?.get(..width)?) as usize)
}

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    const CORE_HEADER_SIZE: usize = 12;
    let width = if field(file, 0, 4)? == CORE_HEADER_SIZE { 2 } else { 4 };
    let sides = [field(file, 4, width)?, field(file, 4 + width, width)?];
    // A negative height means that the top row comes first.
    Some(sides.map(|side| (side as i32).unsigned_abs()))
}

pub fn open(file: &[u8]) -> Outcome<Source> {
    admit(dimensions(file).or_damaged()?)?;
    let mut source = Source::decoded_by(BmpDecoder::new(Cursor::new(file)).or_damaged()?)?;
    source.profile = icc_profile(file).and_then(profile::icc);
    Ok(source)
}

fn icc_profile(file: &[u8]) -> Option<&[u8]> {
    const V5_HEADER_SIZE: usize = 124;
    const EMBEDDED: usize = u32::from_be_bytes(*b"MBED") as usize;
    let [header, colour_space, offset, length] = [0, 56, 112, 116].map(|at| field(file, at, 4));
    let has_one = header? == V5_HEADER_SIZE && colour_space? == EMBEDDED;
    file[DIB_HEADER..].get(offset?..)?.get(..length?).filter(|_| has_one)
}
