//! The page's own files, from inside the binary.

use crate::base::embedded;
use crate::draw::Font;

const MEDIA_TYPES: [(&str, &str); 5] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("svg", "image/svg+xml"),
    ("ttf", "font/ttf"),
];

/// The media type and the bytes of the page's file at `path`.
pub fn find(path: &str) -> Option<(&'static str, Vec<u8>)> {
    let (stem, extension) = path.rsplit_once('.')?;
    let (_, media_type) = MEDIA_TYPES.into_iter().find(|(known, _)| *known == extension)?;
    let bytes = match (stem.rsplit_once('/'), extension) {
        (Some(("art/faces", stem)), "svg") => drawing(stem, embedded::faces())?,
        (Some(("art/drawings", stem)), "svg") => drawing(stem, embedded::drawings())?,
        (Some(("fonts", "regular")), "ttf") => Font::regular().file().as_bytes().into(),
        (Some(("fonts", "bold")), "ttf") => Font::bold().file().as_bytes().into(),
        _ => page_file(path)?,
    };
    Some((media_type, bytes))
}

fn drawing(wanted: &str, mut files: impl Iterator<Item = embedded::File>) -> Option<Vec<u8>> {
    files.find(|(stem, _)| *stem == wanted).map(|(_, svg)| svg.into())
}

#[cfg(not(debug_assertions))]
fn page_file(path: &str) -> Option<Vec<u8>> {
    static PAGE: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/editor/page");
    Some(PAGE.get_file(path)?.contents().into())
}

/// The bytes of one of the editor page's files. A debug build reads them from the checkout, so that
/// a change to the page compiles nothing.
#[cfg(debug_assertions)]
fn page_file(path: &str) -> Option<Vec<u8>> {
    let is_plain = |step: &str| !["", ".."].contains(&step) && !step.contains(['\\', ':']);
    let file = format!("{}/src/editor/page/{path}", env!("CARGO_MANIFEST_DIR"));
    path.split('/').all(is_plain).then(|| std::fs::read(file).ok())?
}
