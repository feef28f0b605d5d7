//! Where a deck is kept, and the world in which a change to it is tried before it is saved.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use usvg::fontdb::Database;

use crate::base::problem::{Code, Place, Problem};
use crate::words::say;
use crate::world::{Entry, Locale, Stream, World, file_name};

/// The folder, beside the deck file, for the pictures that the editor stores.
pub const ART: &str = "art";

/// The prefix of a stored picture's or font's file name, before its number.
pub const PICTURE: &str = "picture-";
pub const FONT: &str = "font-";

/// Whether the editor chose this file's name, which then means nothing to the user.
pub fn is_stored_by_the_editor(file: &Path) -> bool {
    file.parent().is_some_and(|folder| folder.ends_with(ART))
        && [PICTURE, FONT].iter().any(|prefix| file_name(file).starts_with(prefix))
}

/// Where the editor writes a deck's files. Each write is whole, or not there at all.
pub trait Store: Send + Sync {
    fn world(&self) -> Arc<dyn World>;

    /// Writes a new file, and fails with `AlreadyExists` rather than replace one.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Replaces a file only if it still holds `old`, and says whether it did.
    fn swap(&self, path: &Path, old: &[u8], new: &[u8]) -> io::Result<bool>;

    /// Deletes a file that was just created, and that the deck turned out not to need.
    fn discard(&self, path: &Path);

    /// Gives another program the time to finish saving a file, where others can reach the store.
    fn await_save(&self) {}
}

pub fn cannot_save(path: &Path, error: &io::Error) -> Problem {
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say::editor::MAKE_ROOM,
        _ => say::editor::USE_OWN_FOLDER,
    };
    Problem::error(Code::CannotWrite, say::editor::CANNOT_SAVE, hint).at(Place::file(path))
}

/// A view of the store's files in which an unsaved text stands in for the deck file.
pub struct Overlay {
    below: Arc<dyn World>,
    deck_file: PathBuf,
    text: Mutex<Option<Arc<[u8]>>>,
}

impl Overlay {
    pub fn new(below: Arc<dyn World>, deck_file: PathBuf) -> Self {
        Self { below, deck_file, text: Mutex::default() }
    }

    /// Makes the loader read this text as the deck file. With `None`, it reads the stored one
    /// again.
    pub fn show(&self, text: Option<Arc<[u8]>>) {
        *self.text.lock() = text;
    }

    fn text_at(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.text.lock().clone().filter(|_| path == self.deck_file)
    }
}

impl World for Overlay {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match self.text_at(path) {
            Some(text) => Ok(Entry::File { length: text.len() as u64, version: 0 }),
            None => self.below.entry(path),
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        match self.text_at(path) {
            Some(text) => Ok(text[..most.min(text.len() as u64) as usize].to_vec()),
            None => self.below.read(path, most),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.below.open(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.below.list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.below.real_path(path)
    }

    fn home(&self) -> Option<PathBuf> {
        self.below.home()
    }

    fn locale(&self) -> Locale {
        self.below.locale()
    }

    fn add_installed_fonts(&self, fonts: &mut Database) {
        self.below.add_installed_fonts(fonts);
    }
}
