//! The files that ship inside the binary.

use include_dir::{Dir, include_dir};

static FACES: Dir = include_dir!("$CARGO_MANIFEST_DIR/art/faces");
static DRAWINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/art/drawings");

pub const CLASSIC: &str = include_str!("../../templates/deck.toml");
pub const FEELINGS: &str = include_str!("../../templates/feelings.toml");
/// The commented settings that `init` puts above a deck's faces.
pub const STARTER: &str = include_str!("../../templates/starter.toml");

/// The mark that is stamped on what the program writes, so that it is never taken for a face.
pub const SIGNATURE: &str = "Made with grimaces-print";

/// An embedded file: its name without the extension, and its text.
pub type File = (&'static str, &'static str);

pub fn faces() -> impl Iterator<Item = File> {
    files(&FACES)
}

pub fn drawings() -> impl Iterator<Item = File> {
    files(&DRAWINGS)
}

fn files(folder: &'static Dir) -> impl Iterator<Item = File> {
    folder.files().filter_map(|file| file.path().file_stem()?.to_str().zip(file.contents_utf8()))
}

/// The `Producer` of the PDFs that this program writes.
pub const PRODUCER: &str = "grimaces-print";
