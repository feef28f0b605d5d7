//! The page's own files, from inside the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::base::embedded;
use crate::draw::Font;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/editor/page");

const MEDIA_TYPES: [(&str, &str); 5] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("svg", "image/svg+xml"),
    ("ttf", "font/ttf"),
];

/// A file's media type and its bytes.
pub fn find(path: &str) -> Option<(&'static str, Vec<u8>)> {
    let (stem, extension) = path.rsplit_once('.')?;
    let (_, media_type) = MEDIA_TYPES.into_iter().find(|(known, _)| *known == extension)?;
    let bytes = match (stem.rsplit_once('/'), extension) {
        (Some(("art/faces", stem)), "svg") => drawing(stem, embedded::faces())?,
        (Some(("art/drawings", stem)), "svg") => drawing(stem, embedded::drawings())?,
        (Some(("fonts", "regular")), "ttf") => Font::regular().file().as_bytes().into(),
        (Some(("fonts", "bold")), "ttf") => Font::bold().file().as_bytes().into(),
        _ => being_written(path).or_else(|| Some(PAGE.get_file(path)?.contents().into()))?,
    };
    Some((media_type, bytes))
}

fn drawing(wanted: &str, mut files: impl Iterator<Item = embedded::File>) -> Option<Vec<u8>> {
    files.find(|(stem, _)| *stem == wanted).map(|(_, svg)| svg.into())
}

/// A debug build takes the page from the folder in `GRIMACES_PAGE`, so that it need not be rebuilt.
fn being_written(path: &str) -> Option<Vec<u8>> {
    let stays_inside = path.split('/').all(|step| !["", ".."].contains(&step));
    let folder = std::env::var_os("GRIMACES_PAGE");
    let folder = folder.filter(|_| cfg!(debug_assertions) && stays_inside)?;
    std::fs::read(Path::new(&folder).join(path)).ok()
}
