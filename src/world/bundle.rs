//! Loose files, seen as the folder that they came from.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::tree::Tree;
use super::{Entry, Locale, World};

pub struct Bundle {
    outer: Arc<dyn World>,
    /// For each file of this virtual folder, its real path in the file system that is wrapped.
    files: Tree<PathBuf>,
}

impl Bundle {
    /// A folder made of loose files. Each of `files` is a path in it, and where `outer` has that
    /// file.
    pub fn new<'a>(
        outer: Arc<dyn World>,
        files: impl Iterator<Item = (&'a Path, &'a PathBuf)>,
    ) -> Self {
        let mut tree = Tree::default();
        files.for_each(|(path, place)| tree.insert(path, place.clone()));
        Self { outer, files: tree }
    }
}

impl World for Bundle {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match self.files.file(path) {
            Ok(place) => self.outer.entry(place),
            Err(_) => self.list(path).map(|_| Entry::Folder),
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.outer.read(self.files.file(path)?, most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.files.real_path(path)
    }

    fn locale(&self) -> Locale {
        self.outer.locale()
    }
}
