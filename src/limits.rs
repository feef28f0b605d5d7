//! How much input is too much. Each limit is checked before the memory is taken.

use crate::diag::{Code, Problem};

pub const MEGABYTE: u64 = 1 << 20;

pub const DECK_BYTES: u64 = MEGABYTE;
pub const FACES: usize = 240;
pub const COLOURS: usize = 8;
pub const FONT_BYTES: u64 = 128 * MEGABYTE;

pub const SVG_BYTES: u64 = 32 * MEGABYTE;
pub const SVG_DEPTH: usize = 256;
pub const SVG_ELEMENTS: usize = 1_000_000;

pub const PHOTO_BYTES: u64 = 128 * MEGABYTE;
pub const PHOTO_PIXELS: u64 = 250_000_000;

pub fn exceeded(what: &str, limit: &str, way_out: &str) -> Problem {
    Problem::error(Code::OverLimit, format!("{what}, which is over the limit of {limit}."), way_out)
}

pub fn too_many_bytes(what: &str, limit: u64) -> Problem {
    let message = format!("{what} is over the limit of {} MB.", limit / MEGABYTE);
    Problem::error(Code::OverLimit, message, "Use a smaller file.")
}

pub fn check_faces(count: usize) -> Result<(), Problem> {
    let what = format!("This deck would have {count} faces");
    if count > FACES { Err(exceeded(&what, &FACES.to_string(), "Split it into smaller decks.")) } else { Ok(()) }
}

pub fn check_colours(count: usize) -> Result<(), Problem> {
    let what = format!("This deck has {count} colours");
    if count > COLOURS { Err(exceeded(&what, &COLOURS.to_string(), "Remove some [[colour]] entries.")) } else { Ok(()) }
}
