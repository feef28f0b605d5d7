//! A deck's pictures: a [`Selection`] names a file and how it is wanted, [`Pictures`] decodes that
//! file into an [`Original`], and each face that is taken from the original is a [`Cut`].
//!
//! Files are worked on side by side. Each page is decoded once for all its faces and let go before
//! the thread takes another, so memory follows the threads and not the number of photos.

mod known;
mod recent;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use known::KnownFile;
use parking_lot::Mutex;
use rayon::prelude::*;
use recent::RecentOriginals;

use super::links;
use crate::art::{Art, DecodeContext, Original, Request};
use crate::base::geom::Size;
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::ArtFile;
use crate::draw::Installed;
use crate::formats::Kind;
use crate::words::say;
use crate::world::{Files, World};

/// A progress callback, given the steps just finished and the total number of steps.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// What a deck wants from one picture file. A scan, a worksheet or a group gives several faces.
#[derive(Clone)]
pub struct Selection {
    pub file: ArtFile,
    /// The page of the file, counted from 0. Without one, every page is taken.
    pub page: Option<usize>,
    pub request: Request,
    /// Whether each person in a group photo is a face.
    pub splits_groups: bool,
}

/// One face's art, with the request that it was cut by.
#[derive(Clone)]
pub struct Cut {
    /// The page, counted from 0, in a file that has several.
    pub page: Option<usize>,
    pub request: Request,
    pub art: Arc<Art>,
    pub problems: Vec<Problem>,
}

/// A deck's picture files. The art cut from each is cached while the file is unchanged and in use.
pub struct Pictures {
    pub world: Arc<dyn World>,
    /// The deck's folder, outside which no link is followed.
    pub folder: PathBuf,
    pub fonts: Installed,
    known: Vec<KnownFile>,
    recent: RecentOriginals,
    /// A lock that lets only one huge photo be decoded at a time, to bound the memory.
    huge_photo: Mutex<()>,
}

impl Pictures {
    pub fn new(world: Arc<dyn World>, fonts: Installed) -> Self {
        let (folder, known, recent, huge_photo) = Default::default();
        Self { world, folder, fonts, known, recent, huge_photo }
    }

    /// Keeps the photos last decoded, up to so many bytes, so that a new crop decodes nothing.
    pub fn keeping_originals(self, bytes: usize) -> Self {
        Self { recent: RecentOriginals::up_to(bytes), ..self }
    }

    /// Starts the load of a deck whose paths begin at `folder`.
    pub fn begin(&mut self, world: &Arc<dyn World>, folder: &Path) {
        if !Arc::ptr_eq(world, &self.world) {
            self.known.clear();
            self.recent.clear();
        }
        (self.world, self.folder) = (world.clone(), folder.to_owned());
        self.known.retain(|known| known.files.changes().is_empty());
        self.known.iter_mut().for_each(KnownFile::mark_unused);
    }

    /// Reads, decodes and cuts each selection. A file's problems go to `sink`, and a `Cut` holds its own.
    pub fn cut(
        &mut self,
        selections: &[Selection],
        progress: Progress,
        sink: &mut Sink,
    ) -> Vec<Vec<Cut>> {
        let mut known = std::mem::take(&mut self.known);
        let mut position_of = |Selection { file, .. }: &Selection| {
            known.iter().position(|known| known.file == *file).unwrap_or_else(|| {
                known.push(KnownFile::new(file.clone(), self.world.clone()));
                known.len() - 1
            })
        };
        let positions: Vec<usize> = selections.iter().map(&mut position_of).collect();

        let mut lacking: Vec<(&mut KnownFile, Vec<&Selection>)> =
            known.iter_mut().map(|known| (known, Vec::new())).collect();
        for (selection, &position) in selections.iter().zip(&positions) {
            let (known, wanted) = &mut lacking[position];
            wanted.extend(known.lacks(selection).then_some(selection));
        }
        lacking.retain(|(_, wanted)| !wanted.is_empty());
        let total = lacking.len() as u64;
        lacking.into_par_iter().with_max_len(1).for_each(|(known, wanted)| {
            known.cut(&wanted, self);
            progress(1, total);
        });

        self.known = known;
        let cuts = |(selection, position): (_, usize)| self.known[position].take(selection, sink);
        selections.iter().zip(positions).map(cuts).collect()
    }

    /// Ends a load, and forgets whatever it did not ask for.
    pub fn finish(&mut self) {
        self.known.retain_mut(KnownFile::forget_unused);
    }

    pub fn retain(&mut self, is_kept: impl Fn(&ArtFile) -> bool) {
        self.known.retain(|known| is_kept(&known.file));
    }

    /// For each picture of the last load, the record of the files that were read for it.
    pub fn files(&self) -> impl Iterator<Item = &Files> {
        self.known.iter().map(|known| &*known.files)
    }

    /// One page of a file, decoded. `window` is the largest that its faces are printed.
    pub fn original(&self, file: &ArtFile, page: usize, window: Size) -> Option<Arc<Original>> {
        self.recent.get(file, page).or_else(|| {
            let files = Arc::new(Files::new(self.world.clone()));
            let bytes = contents(file, &files).ok()?;
            Some(self.decode(file, &bytes, page, window, &files))
        })
    }

    /// The file that a link in the drawing at `svg` leads to.
    pub fn follow(&self, href: &str, svg: &Path, files: &Files) -> Result<PathBuf, Problem> {
        links::follow(href, svg, &self.folder, files)
    }

    /// Decodes one page. The files that an SVG links to are read through `files`, which records them.
    fn decode(
        &self,
        file: &ArtFile,
        bytes: &[u8],
        page: usize,
        window: Size,
        files: &Arc<Files>,
    ) -> Arc<Original> {
        let path = path_in_messages(file);
        let links = |href: &str| read(&self.follow(href, path, files)?, files);
        let context = DecodeContext { window, links: &links, fonts: &self.fonts };
        let original = Arc::new(Original::open(path, bytes, page, context));
        self.recent.keep(file, page, files, &original);
        original
    }
}

/// A picture file's bytes. One that is missing has been reported already, so its error holds no
/// problem.
fn contents(file: &ArtFile, files: &Files) -> Result<Vec<u8>, Option<Problem>> {
    match file {
        ArtFile::Own(path) => read(path, files).map_err(Some),
        ArtFile::BuiltIn((_, text)) => Ok(text.as_bytes().to_vec()),
        ArtFile::Missing => Err(None),
    }
}

fn path_in_messages(file: &ArtFile) -> &Path {
    match file {
        ArtFile::BuiltIn((stem, _)) => Path::new(stem),
        _ => file.path().unwrap_or(Path::new("")),
    }
}

fn read(path: &Path, files: &Files) -> Result<Vec<u8>, Problem> {
    let kind = files.head(path, Kind::HEAD).map(|head| Kind::of(&head));
    let (what, limit) = match kind {
        Ok(Kind::Svg) => (say::link::THIS_SVG, limits::SVG_BYTES),
        _ => (say::link::THIS_PICTURE, limits::PHOTO_BYTES),
    };
    let refuse = |error: io::Error| match error.kind() {
        ErrorKind::FileTooLarge => limits::too_many_bytes(what, limit),
        _ => {
            let message = say::link::CannotOpen { cause: error.to_string() };
            Problem::error(Code::UnreadableArt, message, say::link::CANNOT_OPEN_HINT)
        }
    };
    let bytes = kind.and_then(|_| files.read(path, limit));
    bytes.map_err(|error| refuse(error).at(Place::file(path)))
}
