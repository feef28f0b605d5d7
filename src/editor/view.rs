//! One text of the deck file, loaded and checked.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::history::{Snapshot, Text};
use super::protocol::{FaceId, Refusal};
use crate::base::problem::{Problem, Sink};
use crate::compose;
use crate::deck::file::{DeckFile, Manuscript};
use crate::deck::load::{Input, Loader, built_in};
use crate::deck::{ArtFile, Deck, Face};
use crate::job::{Checked, Job};
use crate::world::{Entry, Files};

pub struct View {
    /// The deck file's text, if the file can be opened.
    pub text: Option<Text>,
    pub revision: String,
    /// The loaded deck, if the text can be read as one.
    pub contents: Option<Contents>,
    pub problems: Vec<Problem>,
    /// Every file that the deck was loaded from.
    pub files: Files,
}

pub struct Contents {
    pub manuscript: Manuscript,
    pub deck: Deck,
    /// The id of each face, in the deck's order.
    pub ids: Vec<FaceId>,
    /// The number of sheets of paper that the deck's cards take.
    pub sheets: usize,
    /// For each face, a token that changes whenever its cards may look different.
    pub front_versions: Vec<String>,
    /// For each team, a token that changes whenever its back may look different.
    pub back_versions: Vec<String>,
}

impl View {
    /// Loads and checks a deck. `text` is what the loader's world has at `path`, and `identify`
    /// gives each face its id.
    pub fn load(
        loader: &mut Loader,
        path: &Path,
        text: Option<Text>,
        identify: impl FnOnce(&Deck, &str) -> Vec<FaceId>,
    ) -> Self {
        let mut job = Job::new(loader, Input::Path(path));
        let checked = job.check(None);
        let problems = sifted(job.sink.finish(), checked.as_ref().map(|it| &it.deck));
        let files = Files::new(loader.files.world.clone());
        files.absorb(&loader.files);

        let manuscript =
            text.as_ref().and_then(|text| Manuscript::read(path, text, &mut Sink::default()));
        let stamps: Vec<_> = files.paths().iter().map(|path| stamp(path, &files)).collect();
        let revision = digest((&text, stamps));
        let contents = manuscript.zip(checked).map(|(manuscript, checked)| {
            let ids = identify(&checked.deck, &revision);
            Contents::new(manuscript, checked, ids, &files)
        });
        Self { revision, text, contents, problems, files }
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        let ids = self.contents.as_ref().map(|contents| contents.ids.clone());
        Some(Snapshot { text: self.text.clone()?, ids: ids.unwrap_or_default() })
    }

    pub fn contents(&self) -> Result<&Contents, Refusal> {
        self.contents.as_ref().ok_or_else(|| Refusal::Problems(self.problems.clone()))
    }
}

/// The problems that are worth showing. One that every face of a picture has is merged into one.
pub fn sifted(problems: Vec<Problem>, deck: Option<&Deck>) -> Vec<Problem> {
    let face = |&(place, _): &(usize, String)| deck?.faces.get(place);
    let mut sifted: Vec<Problem> = Vec::new();
    for problem in problems {
        let details = &problem.details;
        let picture = |problem: &Problem| Some(&face(problem.details.faces.first()?)?.file);
        let is_repeated = |other: &&mut Problem| {
            (other.details.code, &other.details.message) == (details.code, &details.message)
                && details.faces.len() == 1
                && picture(other) == picture(&problem)
        };
        match sifted.iter_mut().find(is_repeated) {
            Some(first) => first.details.faces.extend(details.faces.clone()),
            None => sifted.push(problem),
        }
    }
    sifted
}

impl Contents {
    fn new(manuscript: Manuscript, checked: Checked, ids: Vec<FaceId>, files: &Files) -> Self {
        let (deck, sheets) = (checked.deck, checked.sheets.len());
        let file = &manuscript.file;
        let folder = manuscript.path.parent().unwrap_or(Path::new(""));
        let linked = |typed: &str| stamp(&files.find(folder, typed).ok()?, files);
        let font = file.cards.font.as_ref().and_then(|link| linked(&link.0));
        let (language, print) = (deck.wording.language, &deck.print);
        let look = (language, print.ink, print.back_style, &file.cards, &file.colours, font);
        let look = format!("{look:?}");

        let front = |face: &Face| {
            let picture = (picture(face), face.file.path().and_then(|path| stamp(path, files)));
            let caption = face.printed_name().filter(|_| deck.cards.captions);
            digest((&look, picture, format!("{:?}", face.request), caption))
        };
        let front_versions: Vec<String> = deck.faces.iter().map(front).collect();
        let star = compose::on_the_backs(&deck).map(|(face, _)| &front_versions[face]);
        let back = |team: usize| {
            let picture = file.colours.get(team).and_then(|keys| linked(&keys.back.as_ref()?.0));
            digest((&look, team, &deck.title, picture, star))
        };
        let back_versions = (0..deck.teams.len()).map(back).collect();
        Self { manuscript, deck, ids, sheets, front_versions, back_versions }
    }

    pub fn file(&self) -> &DeckFile {
        &self.manuscript.file
    }

    /// The face that the cover shows first, if its head could be on the backs.
    pub fn star_for_the_backs(&self) -> Option<FaceId> {
        let star = compose::own_star(&self.deck)?;
        self.deck.faces[star].art.cut_out().map(|_| self.ids[star].clone())
    }

    /// Where a face is in the deck.
    pub fn place(&self, face: &FaceId) -> Result<usize, Refusal> {
        self.ids.iter().position(|id| id == face).ok_or(Refusal::NoSuchFace)
    }

    /// A token for the picture of the face at `place`. Faces from one group photo share it.
    pub fn picture(&self, place: usize) -> String {
        picture(&self.deck.faces[place])
    }

    /// For each face of a deck that was changed elsewhere, the id of the one that it most likely was.
    pub fn recognise(&self, deck: &Deck) -> Vec<Option<FaceId>> {
        let mut known: Vec<(&Face, &FaceId)> = self.deck.faces.iter().zip(&self.ids).collect();
        let mut ids = vec![None; deck.faces.len()];
        let pictures = |faces: &[Face]| faces.iter().map(picture).collect::<Vec<_>>();
        let pictures = [pictures(&self.deck.faces), pictures(&deck.faces)];
        for ((face, id), own) in deck.faces.iter().zip(&mut ids).zip(&pictures[1]) {
            // People cut from one photo are told apart by their crops alone.
            let is_shared =
                pictures.iter().any(|all| all.iter().filter(|it| *it == own).count() > 1);
            let is_it = |(old, _): &(&Face, _)| {
                picture(old) == *own && (!is_shared || old.request.crop == face.request.crop)
            };
            *id = known.iter().position(is_it).map(|found| known.remove(found).1.clone());
        }
        ids
    }
}

fn picture(face: &Face) -> String {
    digest((face.file.path(), stem(face), face.page, face.request.frame))
}

/// The stem, as in `builtin:lion`, of the built-in face whose grimace `face` pulls.
pub fn grimace(face: &Face) -> Option<&'static str> {
    let pose = face.pose.as_ref();
    let model =
        || built_in::FACES.iter().find(|model| pose.is_some_and(|it| it.is_same_as(&model.pose)));
    stem(face).or_else(|| Some(model()?.stem()))
}

/// The stem, as in `builtin:lion`, of the built-in face that `face` is, if it is one.
pub fn stem(face: &Face) -> Option<&'static str> {
    if let ArtFile::BuiltIn((stem, _)) = face.file { Some(stem) } else { None }
}

fn stamp(path: &Path, files: &Files) -> Option<(u64, u128)> {
    match files.world.entry(path).ok()? {
        Entry::File { length, version } => Some((length, version)),
        Entry::Folder => None,
    }
}

/// A short hash of `value`. It is only compared within one run, so it may change between releases.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
