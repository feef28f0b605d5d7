//! One text of the deck file, loaded and checked.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::history::Text;
use super::protocol::Refusal;
use crate::base::problem::{Problem, Sink};
use crate::deck::file::{DeckFile, Manuscript};
use crate::deck::load::{Input, Loader};
use crate::deck::{ArtFile, Deck, Face};
use crate::job::Job;
use crate::world::{Entry, Files};

pub struct View {
    /// There is none if the deck file cannot be opened.
    pub text: Option<Text>,
    pub revision: String,
    /// There is none if the text cannot be read as a deck.
    pub contents: Option<Contents>,
    pub problems: Vec<Problem>,
    /// Every file that it was loaded from.
    pub files: Files,
}

pub struct Contents {
    pub manuscript: Manuscript,
    pub deck: Deck,
    /// For each face, a text that changes whenever its cards may.
    pub front_versions: Vec<String>,
    /// The same for each team's back.
    pub back_versions: Vec<String>,
}

impl View {
    /// `text` is what the loader's world has at `path`.
    pub fn load(loader: &mut Loader, path: &Path, text: Option<Text>) -> Self {
        let mut job = Job::new(loader, Input::Path(path));
        let deck = job.check(None).map(|checked| checked.deck);
        let problems = job.sink.finish();
        let files = Files::new(loader.files.world.clone());
        files.absorb(&loader.files);

        let manuscript =
            text.as_ref().and_then(|text| Manuscript::read(path, text, &mut Sink::default()));
        let stamps: Vec<_> = files.paths().iter().map(|path| stamp(path, &files)).collect();
        let contents = manuscript.zip(deck).map(|(it, deck)| Contents::new(it, deck, &files));
        Self { revision: digest((&text, stamps)), text, contents, problems, files }
    }

    pub fn contents(&self) -> Result<&Contents, Refusal> {
        self.contents.as_ref().ok_or_else(|| Refusal::Problems(self.problems.clone()))
    }
}

impl Contents {
    fn new(manuscript: Manuscript, deck: Deck, files: &Files) -> Self {
        let file = &manuscript.file;
        let folder = manuscript.path.parent().unwrap_or(Path::new(""));
        let linked = |typed: &str| stamp(&files.find(folder, typed).ok()?, files);
        let font = file.cards.font.as_ref().and_then(|link| linked(&link.0));
        let Deck { language, print, .. } = &deck;
        let look = (language, print.ink, print.back_style, &file.cards, &file.colours, font);
        let look = format!("{look:?}");

        let front = |face: &Face| {
            let picture = (identity(face), face.file.path().and_then(|path| stamp(path, files)));
            let caption = face.printed_name().filter(|_| deck.cards.captions);
            digest((&look, picture, format!("{:?}", face.request), caption))
        };
        let back = |team: usize| {
            let picture = file.colours.get(team).and_then(|keys| linked(&keys.back.as_ref()?.0));
            digest((&look, team, &deck.title, picture))
        };
        let front_versions = deck.faces.iter().map(front).collect();
        let back_versions = (0..deck.teams.len()).map(back).collect();
        Self { manuscript, deck, front_versions, back_versions }
    }

    pub fn file(&self) -> &DeckFile {
        &self.manuscript.file
    }

    pub fn face(&self, face: usize) -> Result<&Face, Refusal> {
        self.deck.faces.get(face).ok_or(Refusal::Stale)
    }
}

/// The picture that a face is cut from. Faces from one group photo share it.
pub fn identity(face: &Face) -> String {
    digest((face.file.path(), stem(face), face.page, face.request.frame))
}

/// A built-in face's.
pub fn stem(face: &Face) -> Option<&'static str> {
    if let ArtFile::BuiltIn((stem, _)) = face.file { Some(stem) } else { None }
}

fn stamp(path: &Path, files: &Files) -> Option<(u64, u128)> {
    match files.world.entry(path).ok()? {
        Entry::File { length, version } => Some((length, version)),
        Entry::Folder => None,
    }
}

/// Only ever compared with others from the same program, so the hash may change between releases.
fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
