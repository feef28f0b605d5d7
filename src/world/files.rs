//! Forgiving reads from a world. What was read is remembered, so that a change can be noticed.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::litter::is_litter;
use super::{Entry, World};
use crate::words::spelling::{folded, nearest};
use crate::words::{Message, say};

pub struct Files {
    pub world: Arc<dyn World>,
    seen: Mutex<BTreeMap<PathBuf, Stamp>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stamp {
    Missing,
    File(Entry),
    /// A folder's state, as the list of its files. Its date would also change when our output lands
    /// there.
    Folder(Vec<PathBuf>),
}

impl Stamp {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Missing | Self::File(Entry::File { length: 0, .. }))
    }
}

impl Files {
    pub fn new(world: Arc<dyn World>) -> Self {
        Self { world, seen: Mutex::default() }
    }

    /// Reads a whole file. One over `limit` bytes is refused unread, as `FileTooLarge`.
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.note(path);
        match self.world.entry(path)? {
            Entry::File { length, .. } if length > limit => Err(ErrorKind::FileTooLarge.into()),
            _ => self.world.read(path, limit),
        }
    }

    /// The start of a file, to tell its kind by.
    pub fn head(&self, path: &Path, length: usize) -> io::Result<Vec<u8>> {
        self.note(path);
        self.world.read(path, length as u64)
    }

    pub fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.note(folder);
        self.world.list(folder)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        matches!(self.world.entry(path), Ok(Entry::Folder))
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.world.entry(path).is_ok()
    }

    /// Follows a typed path from `folder`, forgiving backslashes, letter case and the way that
    /// accents are composed. The error says how to mend it.
    pub fn find(&self, folder: &Path, typed: &str) -> Result<PathBuf, Message> {
        let as_typed = folder.join(typed);
        if self.exists(&as_typed) {
            return Ok(as_typed);
        }
        let (typed, mut path) = (typed.trim().replace('\\', "/"), folder.to_owned());
        let (start, rest) = match typed.strip_prefix("~/").zip(self.world.home()) {
            Some((rest, home)) => (home, rest),
            None => (PathBuf::new(), typed.as_str()),
        };
        for step in start.components().chain(Path::new(rest).components()) {
            let next = path.join(step);
            path = match step {
                Component::Normal(name) if !self.exists(&next) => {
                    self.spelled_alike(&path, &name.to_string_lossy())?
                }
                _ => next,
            };
        }
        Ok(path)
    }

    fn spelled_alike(&self, folder: &Path, name: &str) -> Result<PathBuf, Message> {
        self.note(&folder.join(name));
        let all = self.list(folder).unwrap_or_default();
        let names: Vec<String> = all.iter().map(|path| file_name(path)).collect();
        let mut same = all.iter().zip(&names).filter(|(_, found)| folded(found) == folded(name));
        match (same.next(), same.next()) {
            (Some((path, _)), None) => Ok(path.clone()),
            (Some((_, one)), Some((_, other))) => Err(say::link::Ambiguous { one, other }.into()),
            _ => Err(advice(name, &names)),
        }
    }

    fn note(&self, path: &Path) {
        self.seen.lock().entry(path.to_owned()).or_insert_with(|| self.stamp(path));
    }

    fn stamp(&self, path: &Path) -> Stamp {
        match self.world.entry(path) {
            Ok(Entry::Folder) => {
                let inside = self.world.list(path).into_iter().flatten();
                Stamp::Folder(inside.filter(|p| !is_litter(p) && !self.is_folder(p)).collect())
            }
            Ok(file) => Stamp::File(file),
            Err(_) => Stamp::Missing,
        }
    }

    /// Adds the files that `other` has read to this record. For a file in both, the older state is
    /// kept.
    pub fn absorb(&self, other: &Self) {
        for (path, stamp) in other.seen.lock().clone() {
            self.seen.lock().entry(path).or_insert(stamp);
        }
    }

    /// The files that were read.
    pub fn paths(&self) -> Vec<PathBuf> {
        let seen = self.seen.lock();
        let files = seen.iter().filter(|(_, stamp)| matches!(stamp, Stamp::File(_)));
        files.map(|(path, _)| path.clone()).collect()
    }

    /// The present state of each file that has changed since it was read.
    pub fn changes(&self) -> Vec<Stamp> {
        let change =
            |(path, then): (&PathBuf, &Stamp)| Some(self.stamp(path)).filter(|s| s != then);
        self.seen.lock().iter().filter_map(change).collect()
    }
}

/// The hint for a `name` that is not among a folder's `names`.
fn advice(name: &str, names: &[String]) -> Message {
    let names = || names.iter().map(String::as_str);
    let same_stem = names().find(|it| Path::new(it).file_stem() == Path::new(name).file_stem());
    match same_stem.or_else(|| nearest(name, names())) {
        Some(word) => say::value::DidYouMean { word }.into(),
        None => say::link::CHECK_NAME,
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}
