//! A zip, read in place as if it were a folder. Nothing outside it can be reached.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use usvg::fontdb::Database;
use zip::ZipArchive;

use super::tree::Tree;
use super::{Entry, Locale, Stream, World};
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem};
use crate::words::say;

pub struct Zip {
    outer: Arc<dyn World>,
    archive: Mutex<ZipArchive<Box<dyn Stream>>>,
    /// The zip's files, under paths that start with the zip's own.
    members: Tree<Member>,
    path: PathBuf,
}

struct Member {
    index: usize,
    length: u64,
}

impl Zip {
    pub fn is_one(head: &[u8]) -> bool {
        matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
    }

    pub fn open(outer: Arc<dyn World>, path: &Path) -> Result<Self, Problem> {
        Self::index(outer, path).map_err(|problem| problem.at(Place::file(path)))
    }

    fn index(outer: Arc<dyn World>, path: &Path) -> Result<Self, Problem> {
        let damaged = || Problem::error(Code::UnreadableDeck, say::zip::DAMAGED, say::zip::REDO);
        let stream = outer.open(path).map_err(|_| damaged())?;
        let mut archive = ZipArchive::new(stream).map_err(|_| damaged())?;
        if archive.len() > limits::ZIP_ENTRIES {
            let what = say::zip::Entries { count: archive.len() };
            return Err(limits::exceeded(what, limits::ZIP_ENTRIES, say::zip::FEWER));
        }
        let (mut members, mut unpacked) = (Tree::default(), 0u64);
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index).map_err(|_| damaged())?;
            if member.encrypted() {
                return Err(Problem::error(
                    Code::UnreadableDeck,
                    say::zip::LOCKED,
                    say::zip::UNZIP,
                ));
            }
            let (name, length) = (decoded(member.name_raw()), member.size());
            let inner = confined(&name);
            if inner.iter().count() > limits::ZIP_DEPTH {
                return Err(limits::exceeded(
                    say::zip::TOO_DEEP,
                    limits::ZIP_DEPTH,
                    say::zip::FEWER,
                ));
            }
            unpacked = unpacked.saturating_add(length);
            if !name.ends_with(['/', '\\']) {
                members.insert(&path.join(inner), Member { index, length });
            }
        }
        if unpacked > limits::ZIP_BYTES {
            return Err(limits::too_many_bytes(say::zip::UNPACKED, limits::ZIP_BYTES));
        }
        Ok(Self { outer, archive: Mutex::new(archive), members, path: path.to_owned() })
    }
}

/// A member's name as text. Windows writes it in the old code page of its region, and does not say
/// which. That of western Europe is taken, which has the letters of all our languages.
fn decoded(name: &[u8]) -> Cow<'_, str> {
    str::from_utf8(name).map_or_else(|_| yore::code_pages::CP850.decode(name), Cow::from)
}

/// A member's name without whatever could lead out of the zip.
fn confined(name: &str) -> PathBuf {
    let steps = name.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step));
    steps.map(|step| if cfg!(windows) { step.replace(':', "_") } else { step.into() }).collect()
}

impl World for Zip {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match path == self.path {
            true => Ok(Entry::Folder),
            false => self.members.entry(path, |it| Entry::File { length: it.length, version: 0 }),
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let &Member { index, length } = self.members.file(path)?;
        let mut archive = self.archive.lock();
        let mut bytes = Vec::new();
        // One byte more reaches the end, where the checksum is tested, or shows the length a lie.
        archive.by_index(index)?.take(most.min(length + 1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > length { Err(io::ErrorKind::InvalidData.into()) } else { Ok(bytes) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let listing = self.members.list(folder);
        if folder == self.path { Ok(listing.unwrap_or_default()) } else { listing }
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.members.real_path(path)
    }

    fn locale(&self) -> Locale {
        self.outer.locale()
    }

    fn add_installed_fonts(&self, fonts: &mut Database) {
        self.outer.add_installed_fonts(fonts);
    }
}
