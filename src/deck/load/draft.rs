//! What an input says, before any picture is read.

use std::path::PathBuf;

use crate::base::problem::Place;
use crate::deck::file::{DeckFile, Manuscript};
use crate::world::Files;

pub struct Draft {
    /// The deck's file or folder, for messages to name. The built-in deck has none.
    pub place: Option<Place>,
    pub files: Files,
    /// The folder that the deck's paths start from.
    pub folder: PathBuf,
    pub file: DeckFile,
    pub manuscript: Option<Manuscript>,
    /// The pictures found in the folder, for a deck that has no deck file to list them.
    pub found: Vec<PathBuf>,
    /// Whether each person in a folder's pictures becomes a face of their own.
    pub split: bool,
}

impl Draft {
    pub fn built_in(files: Files) -> Self {
        Self {
            place: None,
            files,
            folder: PathBuf::new(),
            file: DeckFile::default(),
            manuscript: None,
            found: Vec::new(),
            split: false,
        }
    }

    pub fn place_of(&self, key: &str) -> Option<Place> {
        self.manuscript.as_ref()?.place(key)
    }
}
