//! From a file's bytes to its pixels, by kind.

mod bmp;
mod colour;
mod fault;
mod gif;
#[cfg(feature = "heic")]
mod heic;
mod ifd;
mod jpeg;
mod kind;
mod orientation;
mod pdf;
mod plane;
mod png;
mod source;
#[cfg(test)]
mod tests;
mod tiff;
mod webp;

use image::RgbaImage;

use crate::base::embedded::SIGNATURE;
use crate::base::geom::Size;
use crate::base::guard::guarded;
use crate::base::problem::{Code, Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter};
use crate::words::say;
use fault::{Fault, Outcome, area};
pub use kind::Kind;
pub use source::Source;

/// The number of pixels above which a photo is huge: two such would not fit in 250 MB side by side.
const HUGE: u64 = 26_000_000;

/// A test of whether a copy of a scan keeps a page, counted from 0.
type KeepsPage<'a> = &'a dyn Fn(usize) -> bool;

/// Whether a file is one that this program wrote, and is as it was written.
pub fn is_own_output(file: &[u8]) -> bool {
    let has = |part: &[u8], text: &str| memchr::memmem::find(part, text.as_bytes()).is_some();
    let head = &file[..file.len().min(Kind::HEAD)];
    match Kind::of(head) {
        Kind::Pdf => guarded(|| pdf::is_own(file)).unwrap_or(false),
        // A saved object has no place for a signature, but points to pictures by our names.
        Kind::Unknown => has(file, "\"ObjectStates\"") && has(file, "-large-back-"),
        _ => has(head, SIGNATURE),
    }
}

/// Decodes a picture. `page` is one of the file's `pages`, counted from 0.
pub fn open(kind: Kind, bytes: &[u8], page: usize, sink: &mut Sink) -> Result<Source, Problem> {
    let source = by_kind(kind, bytes, page, sink).map_err(|fault| fault.in_a(kind))?;
    if source.conversion().is_guess() {
        let (message, hint) = (say::decode::UNKNOWN_INKS, say::decode::UNKNOWN_INKS_HINT);
        sink.push(Problem::warning(Code::UnreadableArt, message, hint));
    }
    Ok(source)
}

fn by_kind(kind: Kind, bytes: &[u8], page: usize, sink: &mut Sink) -> Outcome<Source> {
    match kind {
        Kind::Jpeg => jpeg::open(bytes, sink),
        Kind::Png => png::open(bytes),
        Kind::WebP => webp::open(bytes),
        Kind::Gif => gif::open(bytes),
        Kind::Bmp => bmp::open(bytes),
        #[cfg(feature = "heic")]
        Kind::Heic => heic::open(bytes),
        Kind::Tiff => tiff::open(bytes, page, sink),
        Kind::Pdf => pdf::open(bytes, page, sink),
        _ => Err(Fault::Refused(kind.refusal())),
    }
}

/// The number of pictures in a file. Only a PDF or a TIFF has more than one.
pub fn pages(kind: Kind, bytes: &[u8]) -> Result<usize, Problem> {
    let count = match kind {
        Kind::Tiff => tiff::page_count(bytes),
        Kind::Pdf => pdf::page_count(bytes),
        _ => Ok(1),
    };
    count.map_err(|fault| fault.in_a(kind))
}

/// Whether a PDF holds pictures: it is neither a text nor one of this program's own printouts.
pub fn is_picture_pdf(bytes: &[u8]) -> bool {
    guarded(|| pdf::is_picture(bytes)).unwrap_or(false)
}

/// The pixels of a photo, or of a scan's largest page, as the headers tell them.
pub fn pixel_count(bytes: &[u8]) -> Option<u64> {
    let count = || match Kind::of(bytes) {
        Kind::Jpeg => jpeg::dimensions(bytes).map(area),
        Kind::Png => png::dimensions(bytes).map(area),
        Kind::WebP => webp::dimensions(bytes).map(area),
        Kind::Gif => gif::dimensions(bytes).map(area),
        Kind::Bmp => bmp::dimensions(bytes).map(area),
        #[cfg(feature = "heic")]
        Kind::Heic => heic::dimensions(bytes).map(area),
        Kind::Tiff => tiff::pixel_count(bytes),
        Kind::Pdf => pdf::pixel_count(bytes),
        _ => None,
    };
    guarded(count).flatten()
}

/// Whether a photo is so large that no other huge one may be decoded while it is in memory.
pub fn is_huge(kind: Kind, bytes: &[u8]) -> bool {
    let stays_coded = || kind == Kind::Jpeg && jpeg::stays_coded(bytes);
    pixel_count(bytes).is_some_and(|pixels| pixels > HUGE) && !stays_coded()
}

/// A copy of a picture file with its pixels, colours and orientation, and nothing that tells where,
/// when or by whom it was taken. Nothing is compressed again.
pub fn without_private_tags(bytes: &[u8], keeps: KeepsPage) -> Result<Vec<u8>, Problem> {
    let kind = Kind::of(bytes);
    let strip = || match kind {
        Kind::Bmp => Ok(bytes.to_vec()),
        Kind::Jpeg => jpeg::without_private_tags(bytes),
        Kind::Png => Ok(png::without_private_tags(bytes)),
        Kind::WebP => webp::without_private_tags(bytes),
        Kind::Gif => gif::without_private_tags(bytes),
        #[cfg(feature = "heic")]
        Kind::Heic => heic::without_private_tags(bytes),
        Kind::Tiff => tiff::without_private_tags(bytes, keeps),
        Kind::Pdf => pdf::without_private_tags(bytes, keeps),
        _ => Err(Fault::Refused(kind.refusal())),
    };
    guarded(strip).ok_or_else(Kind::gave_up)?.map_err(|fault| fault.in_a(kind))
}

/// A photo inside an SVG: its upright size, and its pixels with no side longer than `most`.
pub fn embedded(
    kind: Kind,
    bytes: &[u8],
    most: f64,
    sink: &mut Sink,
) -> Result<(Size, RgbaImage), Problem> {
    let source = open(kind, bytes, 0, sink)?;
    Ok((source.size(), source.view(ALL, pixels::within(source.size(), most), Filter::CatmullRom)))
}
