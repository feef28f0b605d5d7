//! Tells what a path is: a deck file, a folder, a zip or a picture.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::draft::Draft;
use super::folder::{self, deck_in};
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::file::Manuscript;
use crate::formats::Kind;
use crate::words::{Message, say};
use crate::world::{Files, Zip};

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// The deck is `deck.toml` in the current folder if there is one, and else the built-in deck.
    Default,
    BuiltIn,
    /// A deck file, or a folder or zip that holds one or holds pictures.
    Path(&'a Path),
    /// One picture, or those of a folder or zip that has no deck file.
    Pictures {
        path: &'a Path,
        split: bool,
    },
}

impl Input<'_> {
    /// Reads the input into a draft deck. A zip is read through `outer`, and its contents through
    /// the draft's own `files`, since `--watch` polls each path that `outer` has read.
    pub(super) fn read(self, outer: &Files, sink: &mut Sink) -> Option<Draft> {
        let draft = Draft::built_in(Files::new(outer.world.clone()));
        let path = match self {
            Self::BuiltIn => return Some(draft),
            Self::Default => match deck_in(Path::new(""), outer, sink) {
                Some(file) => file,
                None => return Some(draft),
            },
            Self::Path(path) | Self::Pictures { path, .. } => path.to_owned(),
        };
        let split = matches!(self, Self::Pictures { split: true, .. });
        let draft = Draft { place: Some(Place::file(&path)), split, ..draft };
        if outer.is_folder(&path) {
            return self.read_folder(path, draft, outer, sink);
        }
        let head = sink.take(outer.head(&path, Kind::HEAD).map_err(|e| unreadable(&path, &e)))?;
        if Zip::is_one(&head) {
            let zip = sink.take(Zip::open(outer.world.clone(), &path))?;
            let zip = Arc::new(zip);
            let draft = Draft { files: Files::new(zip.clone()), ..draft };
            return self.read_folder(path, draft, &Files::new(zip), sink);
        }
        match (self, Kind::of(&head)) {
            (Self::Pictures { .. }, _) | (_, Kind::Pdf) => {
                Some(Draft { folder: parent(&path), found: vec![path], ..draft })
            }
            _ => read_file(&path, draft, outer, sink),
        }
    }

    fn read_folder(
        self,
        folder: PathBuf,
        draft: Draft,
        files: &Files,
        sink: &mut Sink,
    ) -> Option<Draft> {
        let folder = folder::unwrapped(folder, files);
        if let Some(file) = deck_in(&folder, files, sink) {
            if let Self::Pictures { .. } = self {
                let (message, hint) = (say::input::A_DECK_ALREADY, say::input::A_DECK_ALREADY_HINT);
                sink.push(Problem::error(Code::BadValue, message, hint).at(Place::file(&file)));
                return None;
            }
            return read_file(&file, draft, files, sink);
        }
        let found = folder::pictures(&folder, files, sink);
        let found = sink.take(found.map_err(|error| unreadable(&folder, &error)))?;
        Some(Draft { folder, found, ..draft })
    }
}

fn read_file(path: &Path, draft: Draft, files: &Files, sink: &mut Sink) -> Option<Draft> {
    let head = sink.take(files.head(path, Kind::HEAD).map_err(|error| unreadable(path, &error)))?;
    if let Some((message, hint)) = mistaken_for_a_deck(path, &head) {
        sink.push(Problem::error(Code::UnreadableDeck, message, hint).at(Place::file(path)));
        return None;
    }
    let bytes = files.read(path, limits::DECK_BYTES).map_err(|error| unreadable(path, &error));
    let manuscript = Manuscript::read(path, &sink.take(bytes)?, sink)?;
    Some(Draft {
        place: Some(Place::file(path)),
        folder: parent(path),
        file: manuscript.file.clone(),
        manuscript: Some(manuscript),
        ..draft
    })
}

fn mistaken_for_a_deck(path: &Path, head: &[u8]) -> Option<(Message, Message)> {
    let is_binary = || head.chunks_exact(2).any(|pair| pair == [0, 0]);
    match Kind::of(head) {
        _ if head.starts_with(b"{\\rtf") => Some((say::input::RICH_TEXT, say::input::SAVE_AS_TEXT)),
        Kind::Unknown if !is_binary() => None,
        Kind::Video => Some((say::kind::VIDEO, say::input::GIVE_A_DECK)),
        Kind::Unknown => Some((say::input::NOT_A_DECK, say::input::GIVE_A_DECK)),
        _ => Some((
            say::input::PICTURE,
            say::input::PictureHint { file: path.display().to_string() }.into(),
        )),
    }
}

fn parent(path: &Path) -> PathBuf {
    path.parent().unwrap_or(Path::new("")).to_owned()
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let refusal = |message| Problem::error(Code::UnreadableDeck, message, say::input::GIVE_A_DECK);
    let problem = match error.kind() {
        ErrorKind::FileTooLarge => {
            limits::too_many_bytes(say::input::DECK_FILE, limits::DECK_BYTES)
        }
        ErrorKind::NotFound => refusal(say::input::NOT_FOUND),
        _ => refusal(say::input::CannotOpen { cause: error.to_string() }.into()),
    };
    problem.at(Place::file(path))
}
