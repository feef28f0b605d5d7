//! All reading from disk. What was read is remembered, so that a change to it can be noticed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::folder::is_litter;
use super::names::folded;
use crate::art::Kind;
use crate::diag::nearest;

#[derive(Default)]
pub struct Files(Mutex<BTreeMap<PathBuf, Stamp>>);

#[derive(Clone, Debug, PartialEq)]
pub enum Stamp {
    Missing,
    File(u64, Option<SystemTime>),
    /// By its contents, since its date also changes when our own output lands in it.
    Folder(Vec<PathBuf>),
}

impl Stamp {
    fn of(path: &Path) -> Self {
        match fs::metadata(or_here(path)) {
            Ok(found) if found.is_dir() => {
                let matters =
                    |file: &PathBuf| !is_litter(file) && file.extension().is_some_and(|extension| extension != "pdf");
                Self::Folder(entries(path).into_iter().flatten().filter(matters).collect())
            }
            Ok(found) => Self::File(found.len(), found.modified().ok()),
            Err(_) => Self::Missing,
        }
    }
}

impl Files {
    /// A file over `limit` bytes is refused unread, as `FileTooLarge`.
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = self.open(path)?;
        let length = file.metadata()?.len();
        if length > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(length as usize + 1);
        file.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Enough of a file to tell its kind.
    pub fn head(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(Kind::HEAD);
        self.open(path)?.take(Kind::HEAD as u64).read_to_end(&mut bytes).map(|_| bytes)
    }

    pub fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.note(folder);
        entries(folder)
    }

    /// Follows a typed path from `folder`, forgiving backslashes, letter case and the way that
    /// accents are composed. The error is the way out.
    pub fn find(&self, folder: &Path, typed: &str) -> Result<PathBuf, String> {
        let as_typed = folder.join(typed);
        if as_typed.exists() {
            return Ok(as_typed);
        }
        let (typed, mut path) = (typed.trim().replace('\\', "/"), folder.to_owned());
        let (start, rest) = match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => (home, rest),
            None => (PathBuf::new(), typed.as_str()),
        };
        for step in start.components().chain(Path::new(rest).components()) {
            let next = path.join(step);
            path = match step {
                Component::Normal(name) if !next.exists() => self.lookalike(&path, &name.to_string_lossy())?,
                _ => next,
            };
        }
        Ok(path)
    }

    fn lookalike(&self, folder: &Path, name: &str) -> Result<PathBuf, String> {
        self.note(&folder.join(name));
        let all = self.list(folder).unwrap_or_default();
        let names: Vec<String> = all.iter().map(|path| file_name(path)).collect();
        let mut same = all.iter().zip(&names).filter(|(_, found)| folded(found) == folded(name));
        match (same.next(), same.next()) {
            (Some((path, _)), None) => Ok(path.clone()),
            (Some((_, one)), Some((_, other))) => {
                Err(format!("Both `{one}` and `{other}` could be meant: type one exactly."))
            }
            _ => {
                let same_stem = names
                    .iter()
                    .map(String::as_str)
                    .find(|found| Path::new(found).file_stem() == Path::new(name).file_stem());
                Err(match same_stem.or_else(|| nearest(name, names.iter().map(String::as_str))) {
                    Some(found) => format!("Did you mean `{found}`?"),
                    None => "Check its name; paths start from the deck file's folder.".into(),
                })
            }
        }
    }

    fn open(&self, path: &Path) -> io::Result<File> {
        self.note(path);
        // Opening a pipe or a device could wait for ever.
        if fs::metadata(path)?.is_file() { File::open(path) } else { Err(io::Error::other("it is not a file")) }
    }

    fn note(&self, path: &Path) {
        self.seen().entry(path.to_owned()).or_insert_with(|| Stamp::of(path));
    }

    fn seen(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Stamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the older stamp of a file that both have seen.
    pub fn absorb(&self, other: &Self) {
        for (path, stamp) in other.seen().clone() {
            self.seen().entry(path).or_insert(stamp);
        }
    }

    /// The files that were read.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.seen().iter().filter(|(_, stamp)| matches!(stamp, Stamp::File(..))).map(|(path, _)| path.clone()).collect()
    }

    /// The present state of whatever is no longer as it was seen.
    pub fn changes(&self) -> Vec<Stamp> {
        self.seen().iter().filter_map(|(path, then)| Some(Stamp::of(path)).filter(|now| now != then)).collect()
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(or_here(folder))?
        .map(|entry| Ok(folder.join(entry?.file_name())))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
