//! How much input is too much. Each limit is checked before the memory is taken.

use super::problem::{Code, Problem};
use crate::words::{Message, Value, say};

pub const MEGABYTE: u64 = 1 << 20;

pub const DECK_BYTES: u64 = MEGABYTE;
pub const FACES: usize = 240;
pub const COLOURS: usize = 8;
pub const NAME_CHARACTERS: usize = 300;
pub const FONT_BYTES: u64 = 128 * MEGABYTE;
/// The most characters of a key or a value that a message quotes.
pub const QUOTED: usize = 60;

pub const SVG_BYTES: u64 = 32 * MEGABYTE;
pub const SVG_DEPTH: usize = 256;
pub const SVG_ELEMENTS: usize = 1_000_000;
/// The limit on the steps of matching selectors and copying values in one SVG.
pub const SVG_STYLE_STEPS: usize = 30_000_000;
/// The limit on the work of an SVG's filters, layers and pattern tiles. A step is about that of
/// copying a pixel.
pub const SVG_PIXEL_STEPS: f64 = 1e9;
/// The limit on the pixels that an SVG's filters, layers and pattern tiles hold in memory at once.
pub const SVG_PIXELS_HELD: f64 = 128e6;
/// The limit on the dashes of all of an SVG's strokes.
pub const SVG_DASHES: f64 = 200_000.0;

pub const PHOTO_BYTES: u64 = 128 * MEGABYTE;
pub const PHOTO_PIXELS: u64 = 250_000_000;
/// The limit on the number of pages in one PDF or TIFF file.
pub const SCAN_PAGES: usize = 240;
/// The limit on all of a PDF's streams but its images, once decoded.
pub const PDF_STREAM_BYTES: usize = 64 * MEGABYTE as usize;
/// The limit on the paths, dashes, clips, images and runs of text on one page of a PDF.
pub const PDF_OPERATIONS: f64 = 300_000.0;
/// The limit on how many times over the marks on a PDF's page may cover it.
pub const PDF_OVERDRAW: f64 = 2000.0;

pub const ZIP_ENTRIES: usize = 2000;
/// The limit on folders inside one another in a zip.
pub const ZIP_DEPTH: usize = 32;
/// The limit on the size of all of a zip's files, unpacked.
pub const ZIP_BYTES: u64 = 2048 * MEGABYTE;

/// The limit on the pixels of one picture that an export writes.
pub const EXPORT_PIXELS: u64 = 100_000_000;

/// An `over-limit` error. `what` is a sentence without its full stop, and `limit` an amount.
pub fn exceeded(
    what: impl Into<Value>,
    limit: impl Into<Value>,
    way_out: impl Into<Message>,
) -> Problem {
    Problem::error(Code::OverLimit, say::limit::Exceeded { what, limit }, way_out)
}

/// An `over-limit` error for a size. `what` is a sentence's subject, such as "This picture".
pub fn too_many_bytes(what: impl Into<Value>, limit: u64) -> Problem {
    let message = say::limit::TooManyBytes { what, megabytes: limit / MEGABYTE };
    Problem::error(Code::OverLimit, message, say::limit::USE_SMALLER_FILE)
}

pub fn check_faces(count: usize) -> Result<(), Problem> {
    match count > FACES {
        true => Err(exceeded(say::limit::Faces { count }, FACES, say::limit::SPLIT_DECK)),
        false => Ok(()),
    }
}

pub fn check_colours(count: usize) -> Result<(), Problem> {
    match count > COLOURS {
        true => Err(exceeded(say::limit::Colours { count }, COLOURS, say::limit::REMOVE_COLOURS)),
        false => Ok(()),
    }
}
