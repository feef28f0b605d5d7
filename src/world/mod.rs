//! Everything that the core learns from outside: files, installed fonts and the locale.

mod bundle;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod files;
pub mod litter;
mod locale;
#[cfg(any(test, target_family = "wasm"))]
mod memory;
#[cfg(not(target_family = "wasm"))]
pub mod side;
mod tree;
mod zip;

use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

pub use bundle::Bundle;
#[cfg(not(target_family = "wasm"))]
pub use disk::{Disk, LONGEST_SAVE};
pub use files::{Files, Stamp, file_name, or_here};
pub use locale::Locale;
#[cfg(any(test, target_family = "wasm"))]
pub use memory::Memory;
use usvg::fontdb::Database;
pub use zip::Zip;

/// A source of files, fonts and the locale. The empty path is the current folder.
pub trait World: Send + Sync {
    fn entry(&self, path: &Path) -> io::Result<Entry>;

    /// The start of a file, up to `most` bytes.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// A file to read here and there, without taking all of it into memory.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(Cursor::new(self.read(path, u64::MAX)?)))
    }

    /// What is in a folder, each joined to it, in order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The canonical path of something that exists, with no `..` or symbolic link in it.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// The user's home folder, which `~` stands for.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    fn locale(&self) -> Locale;

    fn add_installed_fonts(&self, _fonts: &mut Database) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// An entry that is a file, with a `version` that changes whenever its content does.
    File {
        length: u64,
        version: u128,
    },
    Folder,
}

pub trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}
