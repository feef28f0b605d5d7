//! The deck file: one type for its keys, read with every problem at once, and saved with a
//! person's comments and order as they were.

mod edit;
pub mod flag;
mod keys;
mod notation;
mod read;
mod section;
mod syntax;

use std::path::{Path, PathBuf};

pub use keys::{CardStyle, ColourKeys, DeckFile, FaceKeys, Print};
pub use notation::{Angle, Count, Domain, Link, Name, Notation, Tags};
use read::Spans;
pub use section::{Key, Section};
pub use syntax::parse as parse_toml;

use crate::base::problem::{Place, Sink};
use crate::base::{embedded, encoding};

pub const DECK_FILE: &str = "deck.toml";

/// A deck file as someone typed it, and what it says.
pub struct Manuscript {
    pub path: PathBuf,
    /// The settings that the file gives. A key with a bad value is left out.
    pub file: DeckFile,
    /// The file's text, with plain line ends and no backslashes in its paths.
    text: String,
    spans: Spans,
}

impl Manuscript {
    /// Parses a deck file, and gives `None` for what is not TOML.
    pub fn read(path: &Path, bytes: &[u8], sink: &mut Sink) -> Option<Self> {
        let typed = encoding::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mend = |line: &str| syntax::with_forward_slashes(line.trim_start_matches('\u{feff}'));
        let text = typed.split('\n').map(mend).collect::<Vec<_>>().join("\n");
        let table = syntax::parse(path, &text, sink)?;
        let (file, spans) = read::deck_file(path, &text, &table, sink)?;
        Some(Self { path: path.to_owned(), file, text, spans })
    }

    /// The commented settings that a new deck starts from.
    pub fn starter(path: &Path) -> Self {
        Self::read(path, embedded::STARTER.as_bytes(), &mut Sink::default()).expect("it is sound")
    }

    /// The deck file's text once it says `wanted`. Its comments and its order stay.
    pub fn saved(&self, wanted: &DeckFile) -> Vec<u8> {
        edit::apply(&self.text, &self.spans, &self.file, wanted).into_bytes()
    }

    /// The place of a key such as `title` or `face.2.art`, or of a table such as `face.2`.
    pub fn place(&self, key: &str) -> Option<Place> {
        Some(Place::spanning(&self.path, &self.text, self.spans.of(key)?))
    }
}

#[cfg(test)]
mod tests;
