//! The cards for a print shop.

use super::file::File;
use super::pdf;
use crate::draw::Document;
use crate::impose::press::BLEED;

pub const FILE_NAME: &str = "cards-press.pdf";

/// The PDF for a print shop, of a `document` that has one card with its bleed on each page.
pub fn file(document: &Document) -> File {
    let bytes = pdf::write_for_press(document, BLEED);
    File { pages: Some(document.pages.len()), ..File::new(FILE_NAME, bytes) }
}
