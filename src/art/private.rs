//! The one way in which a user's picture is copied: into a deck's folder, the editor or a zip.

use crate::base::problem::Problem;
use crate::formats::{self, Kind};
use crate::svg;

/// A copy of a picture file with nothing that tells where, when or by whom it was made. Nothing is
/// compressed again. A file that cannot be read is refused, since it cannot be stripped.
pub fn without_private_data(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    match Kind::of(bytes) {
        Kind::Svg => svg::without_private_data(bytes),
        _ => formats::without_private_tags(bytes, &|_| true),
    }
}

/// A scan without its private data, and with only these `pages`, counted from 0.
pub fn with_only_pages(bytes: &[u8], pages: &[usize]) -> Result<Vec<u8>, Problem> {
    formats::without_private_tags(bytes, &|page| pages.contains(&page))
}
