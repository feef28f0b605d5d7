//! From a deck file, a folder of pictures or the built-in deck, to a `Deck` and its problems.

pub mod built_in;
mod draft;
mod faces;
pub mod folder;
mod input;
mod links;
pub mod names;
mod pictures;
mod teams;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use draft::Draft;
pub use faces::spares;
pub use input::Input;
pub use pictures::Progress;
use pictures::{Pictures, Selection};

use super::file::DeckFile;
use super::{ArtFile, CardLayout, Deck, Face, TITLE, Text};
use crate::art::{Background, Crop, Finish, Ink, Original, Request};
use crate::base::limits;
use crate::base::problem::Sink;
use crate::draw::{Fonts, Installed};
use crate::words::{Wording, say};
use crate::world::{Files, World};

/// The loader of decks. Used again, it decodes only the pictures that have changed.
pub struct Loader {
    /// Every file that the last load looked at.
    pub files: Files,
    /// The settings of the last load: its flags over its deck file.
    pub settings: DeckFile,
    pictures: Pictures,
    /// Whether decks are loaded for the editor, whose messages must not speak of files or flags.
    pub is_for_the_editor: bool,
}

impl Loader {
    pub fn new(world: Arc<dyn World>) -> Self {
        let system = world.clone();
        let fonts = Installed::new(move |fonts| system.add_installed_fonts(fonts));
        Self {
            files: Files::new(world.clone()),
            settings: DeckFile::default(),
            pictures: Pictures::new(world, fonts),
            is_for_the_editor: false,
        }
    }

    /// A loader for the editor, where a face with no name is called after its place in the deck,
    /// and not after its file.
    pub fn for_the_editor(self) -> Self {
        Self { is_for_the_editor: true, ..self }
    }

    /// Keeps the photos last decoded, up to so many bytes, so that a new crop decodes nothing.
    pub fn keeping_originals(self, bytes: usize) -> Self {
        Self { pictures: self.pictures.keeping_originals(bytes), ..self }
    }

    /// Loads a deck. It gives one even if `sink` has errors, as long as there is something to check
    /// further.
    pub fn load(
        &mut self,
        input: Input,
        flags: &DeckFile,
        progress: Progress,
        sink: &mut Sink,
    ) -> Option<Deck> {
        self.files = Files::new(self.files.world.clone());
        let draft = input.read(&self.files, sink)?;
        self.settings = draft.file.clone().overruled_by(flags);
        // Loose pictures lose their backgrounds. A deck file keeps them, so that a reprint matches.
        if !draft.found.is_empty() {
            self.settings.cards.background.get_or_insert(Background::Auto);
        }
        self.pictures.begin(&draft.files.world, &draft.folder);
        let deck = self.settle(&draft, flags, progress, sink);
        // What is inside a zip changes only with the zip, which has been noted.
        if !self.is_in_zip() {
            self.files.absorb(&draft.files);
            self.pictures.files().for_each(|files| self.files.absorb(files));
        }
        deck
    }

    /// The built-in faces, in the words and the font of the deck at `input` if it has a words file.
    pub fn ideas(&mut self, input: Input, flags: &DeckFile, sink: &mut Sink) -> Option<Deck> {
        let worded = input.read(&self.files, sink)?;
        if worded.file.top.words.is_none() {
            return self.load(Input::BuiltIn, flags, &|_, _| {}, sink);
        }
        let mut draft = Draft { place: None, file: DeckFile::default(), ..worded };
        let typed = &draft.manuscript.as_ref()?.file;
        (draft.file.top.words, draft.file.top.language) =
            (typed.top.words.clone(), typed.top.language);
        draft.file.cards.font = typed.cards.font.clone();
        self.settings = draft.file.clone().overruled_by(flags);
        self.pictures.begin(&draft.files.world, &draft.folder);
        self.settle(&draft, flags, &|_, _| {}, sink)
    }

    fn settle(
        &mut self,
        draft: &Draft,
        flags: &DeckFile,
        progress: Progress,
        sink: &mut Sink,
    ) -> Option<Deck> {
        let (keys, locale) = (&self.settings, self.files.world.locale());
        let (top, cards) = (keys.top.settled(locale), keys.cards.settled(locale));
        let (rules, print) = (keys.rules.settled(), keys.print.settled(locale));
        let (language, own_words) = (top.language, words::read(draft, sink));
        let own = own_words.iter().map(|(key, text)| (*key, text.words.clone()));
        let wording = Wording::new(language, own);
        let check_count = |count| limits::check_faces(count).map_err(|p| p.at(draft.place.clone()));
        sink.take(check_count(rules.faces.max(draft.found.len())))?;
        let window = CardLayout::new(cards.large).window.size();
        let (crop, finish, background) = (Crop::Auto, Finish::Auto, cards.background);
        let usual = Request { crop, finish, background, ..Request::untouched(window) };

        let entries = faces::entries(draft, top.pack, rules.faces, &usual, language);
        let backs = teams::backs(draft, sink);
        let mut selections: Vec<Selection> =
            entries.iter().map(|it| it.selection.clone()).collect();
        for file in backs.iter().flatten() {
            selections.extend(teams::selections(file, &usual, &selections[..entries.len()]));
        }
        let mut cuts = self.pictures.cut(&selections, progress, sink).into_iter();
        let mut faces = Vec::new();
        faces::settle(&entries, &mut cuts, &mut faces, sink);
        let back =
            |file: &Option<ArtFile>| teams::back(draft, file.as_ref()?, &mut cuts, cards, sink);
        let teams = teams::settle(draft, backs.iter().map(back).collect(), &wording);
        sink.take(check_count(faces.len()))?;
        if top.fill {
            let spares = faces::stand_ins(draft, &faces, top.pack, rules.faces, &usual, language);
            let selections: Vec<_> = spares.iter().map(|entry| entry.selection.clone()).collect();
            let mut cuts = self.pictures.cut(&selections, progress, sink).into_iter();
            faces::settle(&spares, &mut cuts, &mut faces, sink);
        }
        self.pictures.finish();

        words::rename(&mut faces, &wording);
        let cover = faces::cover(draft, &faces, &wording, sink);
        if self.is_for_the_editor {
            for (face, number) in
                faces.iter_mut().zip(1_usize..).filter(|(face, _)| !face.prints_name)
            {
                face.name = language.say(say::editor::Card { number });
            }
        }
        let installed = self.pictures.fonts.clone().with_grey_emoji(print.ink == Ink::Mono);
        let text = |key: &str, words: String, is_a_flag: bool| Text {
            words,
            place: draft.place_of(key).filter(|_| !is_a_flag),
        };
        let dedication = keys
            .top
            .dedication
            .clone()
            .map(|it| text("dedication", it.0, flags.top.dedication.is_some()));
        Some(Deck {
            place: draft.place.clone(),
            title: if top.title.is_empty() { TITLE.into() } else { top.title },
            title_place: draft.place_of("title").filter(|_| flags.top.title.is_none()),
            tagline: keys.top.tagline.clone().map(|it| text("tagline", it.0, false)),
            dedication: dedication.filter(|text| !text.words.is_empty()),
            wording,
            own_words: own_words.into_iter().map(|(_, text)| text).collect(),
            pack: top.pack,
            doubted: Vec::new(),
            print,
            cards,
            fonts: Fonts { own: links::font(draft, sink), installed },
            rules,
            teams,
            cover,
            faces,
        })
    }

    /// The decoded picture that a face of the last load was cut from.
    pub fn original(&self, face: &Face) -> Option<Arc<Original>> {
        self.pictures.original(&face.file, face.page.unwrap_or(0), face.request.window)
    }

    /// Forgets the pictures of the last load that none of these `faces` was cut from.
    pub fn keep_only(&mut self, faces: &[Face]) {
        self.pictures.retain(|file| faces.iter().any(|face| face.file == *file));
    }

    /// The pictures of the last load, and the files that they link to.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = self.pictures.files().flat_map(Files::paths).collect();
        paths.sort();
        paths.dedup();
        paths
    }

    /// The cache of the last load's pictures, with the world that they were read from.
    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub fn is_in_zip(&self) -> bool {
        !Arc::ptr_eq(&self.pictures.world, &self.files.world)
    }
}
