//! The deck file: one type for its keys, read with every problem at once, and saved with a
//! person's comments and order as they were.

mod edit;
pub mod flag;
mod keys;
mod notation;
mod read;
mod retype;
mod section;
mod syntax;

use std::path::{Path, PathBuf};

pub use keys::{CardStyle, ColourKeys, DeckFile, FaceKeys, Print};
pub use notation::{Angle, Count, Domain, Link, Name, Notation, Tags};
use read::Spans;
use retype::Typed;
pub use section::{Key, Section};

use crate::base::embedded;
use crate::base::problem::{Place, Sink};

pub const DECK_FILE: &str = "deck.toml";

/// A deck file as someone typed it, and what it says.
pub struct Manuscript {
    pub path: PathBuf,
    /// A key with a bad value is left out.
    pub file: DeckFile,
    typed: Typed,
    spans: Spans,
}

impl Manuscript {
    /// Gives `None` for what is not TOML.
    pub fn read(path: &Path, bytes: &[u8], sink: &mut Sink) -> Option<Self> {
        let typed = Typed::new(bytes);
        let table = syntax::parse(path, &typed.mended, sink)?;
        let (file, spans) = read::deck_file(path, &typed.mended, &table, sink)?;
        Some(Self { path: path.to_owned(), file, typed, spans })
    }

    /// The commented settings that a new deck starts from.
    pub fn starter(path: &Path) -> Self {
        Self::read(path, embedded::STARTER.as_bytes(), &mut Sink::default()).expect("it is sound")
    }

    /// The file's bytes once it says `wanted`. Only the lines of changed keys differ.
    pub fn saved(&self, wanted: &DeckFile) -> Vec<u8> {
        self.typed.retyped(&edit::apply(&self.typed.mended, &self.spans, &self.file, wanted))
    }

    /// The place of a key such as `title` or `face.2.art`, or of a table such as `face.2`.
    pub fn place(&self, key: &str) -> Option<Place> {
        Some(Place::spanning(&self.path, &self.typed.mended, self.spans.of(key)?))
    }
}

#[cfg(test)]
mod tests;
