//! Unpacks what was uploaded into single files, each with the purpose that it came for.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::file::{DeckFile, FaceKeys, Link, Manuscript};
use crate::deck::load::{built_in, folder};
use crate::formats::Kind;
use crate::words::say;
use crate::world::litter::is_litter;
use crate::world::{Entry, Files, World, Zip, file_name};

/// An uploaded file that is not in the deck's store yet.
pub struct Parcel {
    /// The file's name as the user knows it.
    pub name: String,
    pub world: Arc<dyn World>,
    pub path: PathBuf,
}

pub enum Unpacked {
    Picture(Parcel),
    Font(Parcel),
    /// The pictures in a zip.
    Pictures(Vec<Parcel>),
    Deck(Box<SavedDeck>),
}

/// A deck in a zip.
pub struct SavedDeck {
    pub manuscript: Manuscript,
    files: Files,
}

impl Parcel {
    pub fn new(name: &str, world: Arc<dyn World>, path: PathBuf) -> Self {
        Self { name: name.into(), world, path }
    }

    pub fn unpack(self, sink: &mut Sink) -> Option<Unpacked> {
        if matches!(self.world.entry(&self.path), Ok(Entry::Folder)) {
            return self.unpack_folder(Files::new(self.world.clone()), sink);
        }
        let head = self.world.read(&self.path, Kind::HEAD as u64).unwrap_or_default();
        if !Zip::is_one(&head) {
            let is_font = font_extension(&head).is_some();
            return Some(if is_font { Unpacked::Font(self) } else { Unpacked::Picture(self) });
        }
        let zip = Zip::open(self.world.clone(), &self.path);
        let zip = sink.take(zip.map_err(|problem| naming(problem, &self.name)))?;
        self.unpack_folder(Files::new(Arc::new(zip)), sink)
    }

    fn unpack_folder(&self, files: Files, sink: &mut Sink) -> Option<Unpacked> {
        let top = folder::unwrapped(self.path.clone(), &files);
        if let Some(path) = folder::deck_in(&top, &files, &mut Sink::default()) {
            let text = sink.take(inside(&files, path.clone()).read(limits::DECK_BYTES))?;
            let manuscript = Manuscript::read(&path, &text, sink)?;
            return Some(Unpacked::Deck(Box::new(SavedDeck { manuscript, files })));
        }
        let pictures = pictures_below(&top, &files, sink);
        if pictures.is_empty() {
            let (message, hint) = (say::editor::EMPTY_ZIP, say::editor::EMPTY_ZIP_HINT);
            sink.push(naming(Problem::error(Code::FaceCount, message, hint), &self.name));
        }
        Some(Unpacked::Pictures(pictures.into_iter().map(|path| inside(&files, path)).collect()))
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Problem> {
        let refusal = |error: io::Error| match error.kind() {
            io::ErrorKind::FileTooLarge => limits::too_many_bytes(say::editor::THIS_FILE, limit),
            _ => Problem::error(Code::UnreadableArt, say::editor::DAMAGED, say::zip::REDO),
        };
        let bytes = Files::new(self.world.clone()).read(&self.path, limit);
        bytes.map_err(|error| naming(refusal(error), &self.name))
    }
}

impl SavedDeck {
    pub fn file(&self) -> &DeckFile {
        &self.manuscript.file
    }

    /// The file that a link leads to. A built-in face has none.
    pub fn parcel(&self, Link(typed): &Link) -> Result<Option<Parcel>, Problem> {
        if typed.split_once(':').is_some_and(|(_, name)| built_in::named(name).is_ok()) {
            return Ok(None);
        }
        let folder = self.manuscript.path.parent().unwrap_or(Path::new(""));
        let missing = |hint| {
            let message = say::link::NotFound { file: typed };
            naming(Problem::error(Code::MissingArt, message, hint), typed)
        };
        let path = self.files.find(folder, typed).map_err(missing)?;
        Ok(Some(inside(&self.files, path)))
    }

    /// The saved deck's entries that are not built-in faces, in a group for each file.
    pub fn own_faces(&self, sink: &mut Sink) -> Vec<(Parcel, Vec<FaceKeys>)> {
        let mut groups: Vec<(Parcel, Vec<FaceKeys>)> = Vec::new();
        for entry in &self.file().faces {
            let parcel = entry.art.as_ref().and_then(|art| sink.take(self.parcel(art))?);
            let Some(parcel) = parcel else { continue };
            match groups.iter_mut().find(|(other, _)| other.path == parcel.path) {
                Some((_, entries)) => entries.push(entry.clone()),
                None => groups.push((parcel, vec![entry.clone()])),
            }
        }
        groups
    }
}

pub fn font_extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes.first_chunk()? {
        [0, 1, 0, 0] | b"true" | b"ttcf" => Some("ttf"),
        b"OTTO" => Some("otf"),
        _ => None,
    }
}

/// Makes a problem name its file as the user knows it, and not by its temporary path.
pub fn naming(mut problem: Problem, name: &str) -> Problem {
    problem.details.place = Some(Place::file(Path::new(name)));
    problem.details.faces.clear();
    problem
}

fn inside(files: &Files, path: PathBuf) -> Parcel {
    Parcel::new(&file_name(&path), files.world.clone(), path)
}

/// The pictures in a folder and its subfolders, since nobody can point the editor at one inside a
/// zip.
fn pictures_below(top: &Path, files: &Files, sink: &mut Sink) -> Vec<PathBuf> {
    let (mut pictures, mut folders) = (Vec::new(), VecDeque::from([top.to_owned()]));
    while let Some(next) = folders.pop_front() {
        let mut skipped = Sink::default();
        pictures.extend(folder::pictures(&next, files, &mut skipped).unwrap_or_default());
        let is_of_a_file =
            |it: &Problem| it.details.place.as_ref().is_some_and(|it| it.file != next);
        sink.extend(skipped.finish().into_iter().filter(is_of_a_file));
        let inner = files.list(&next).unwrap_or_default().into_iter();
        folders.extend(inner.filter(|it| files.is_folder(it) && !is_litter(it)));
    }
    pictures
}
