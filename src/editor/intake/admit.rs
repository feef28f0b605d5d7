//! Judges files by their names and sizes, before any is sent.

use std::path::Path;

use crate::base::limits;
use crate::base::problem::{Place, Problem};
use crate::editor::protocol::Offer;
use crate::words::say;
use crate::world::litter::{has_extension, is_litter};

/// The extensions of files that are no pictures, but which the user is told of when they drop one.
const MEANT: &str = "ttf otf pdf mov mp4 m4v 3gp avi mkv webm";

pub fn check_size(Offer { name, size }: &Offer) -> Result<(), Problem> {
    let path = Path::new(name);
    let limit = match () {
        () if has_extension(path, "zip") => limits::ZIP_BYTES,
        () if has_extension(path, "svg svgz") => limits::SVG_BYTES,
        () => limits::PHOTO_BYTES,
    };
    match *size > limit {
        true => Err(limits::too_many_bytes(say::editor::THIS_FILE, limit).at(Place::file(path))),
        false => Ok(()),
    }
}

/// Sorts the files that the page offers: the positions of those to upload, and why others are
/// refused.
pub fn admit(offers: &[Offer]) -> (Vec<usize>, Vec<Problem>) {
    let (mut admitted, mut refused) = (Vec::new(), Vec::new());
    for (position, offer) in offers.iter().enumerate() {
        let path = Path::new(&offer.name);
        let came_along = offers.len() > 1
            && is_litter(path)
            && (is_hidden(offer) || !has_extension(path, MEANT));
        match check_size(offer) {
            _ if came_along => {}
            Ok(()) => admitted.push(position),
            Err(problem) => refused.push(problem),
        }
    }
    (admitted, refused)
}

fn is_hidden(offer: &Offer) -> bool {
    offer.name.starts_with('.')
}
