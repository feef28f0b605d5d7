//! WebP. Its chunks are read here, so that one that is missing after the pixels does no harm.

use std::io::Cursor;
use std::iter;

use image::ImageDecoder;
use image::codecs::webp::WebPDecoder;

use super::colour::profile;
use super::fault::{Fault, OrDamaged, Outcome};
use super::orientation::Orientation;
use super::source::Source;

const PIXELS: [&[u8]; 6] = [b"VP8X", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L"];

/// The flags by which a WebP's `VP8X` chunk announces its other chunks.
const HAS_PROFILE: u8 = 0x20;
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;

/// The name and the data of each whole chunk.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = file.get(b"RIFF....WEBP".len()..).unwrap_or_default();
    iter::from_fn(move || {
        let name = rest.split_off(..4)?;
        let length = u32::from_le_bytes(*rest.split_off(..4)?.first_chunk()?) as usize;
        let data = rest.split_off(..length)?;
        rest = rest.get(length % 2..).unwrap_or_default();
        Some((name, data))
    })
}

fn named<'a>(file: &'a [u8], wanted: &[u8]) -> impl Iterator<Item = &'a [u8]> {
    chunks(file).filter(move |&(name, _)| name == wanted).map(|(_, data)| data)
}

fn orientation(file: &[u8]) -> Orientation {
    Orientation::told_by(named(file, b"EXIF"), named(file, b"XMP "))
}

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    Some(WebPDecoder::new(Cursor::new(without_private_tags(file).ok()?)).ok()?.dimensions().into())
}

pub fn open(file: &[u8]) -> Outcome<Source> {
    let decoder = WebPDecoder::new(Cursor::new(without_private_tags(file)?));
    let mut source = Source::decoded_by(decoder.or_damaged()?)?;
    source.orientation = orientation(file);
    source.profile = named(file, b"ICCP").find_map(profile::icc);
    Ok(source)
}

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    let is_picture = |name: &[u8]| matches!(name, b"VP8 " | b"VP8L" | b"ANMF");
    let picture = chunks(file).position(|(name, _)| is_picture(name)).ok_or(Fault::EndsTooSoon)?;
    // Of an animation, this keeps the first frame.
    let kept = chunks(file).take(picture + 1);
    let kept = kept.filter(|&(name, _)| PIXELS.contains(&name) || name == b"ICCP");
    let exif = orientation(file).to_exif();
    let kept: Vec<_> = kept.chain(exif.as_deref().map(|exif| (&b"EXIF"[..], exif))).collect();
    let flag = |wanted: &[u8], flag| flag * u8::from(kept.iter().any(|&(name, _)| name == wanted));

    let mut stripped = b"RIFF....WEBP".to_vec();
    for &(name, data) in &kept {
        stripped.extend(name);
        stripped.extend((data.len() as u32).to_le_bytes());
        match (name, data) {
            (b"VP8X", [flags, rest @ ..]) => {
                let others = flags & !(HAS_PROFILE | HAS_EXIF | HAS_XMP);
                stripped.push(others | flag(b"ICCP", HAS_PROFILE) | flag(b"EXIF", HAS_EXIF));
                stripped.extend(rest);
            }
            _ => stripped.extend(data),
        }
        stripped.resize(stripped.len().next_multiple_of(2), 0);
    }
    let length = stripped.len() as u32 - 8;
    stripped[4..8].copy_from_slice(&length.to_le_bytes());
    Ok(stripped)
}
