//! One deck that is being edited: what is stored, what is shown, and the way back.
//!
//! A change is first loaded from memory, and saved only if the stored file is still the one
//! that was last seen. So nothing that someone else has written is ever overwritten.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::roster;
use super::history::{Direction, History, Text};
use super::protocol::Refusal;
use super::store::{Overlay, Store, cannot_save};
use super::view::{Contents, View};
use crate::base::limits;
use crate::base::problem::Sink;
use crate::deck::Deck;
use crate::deck::file::{DeckFile, FaceKeys, Link, Manuscript};
use crate::deck::load::{Input, Loader, folder};
use crate::job::Job;
use crate::words::Language;
use crate::world::{Files, file_name};

/// What differs between one front and the other.
pub struct Setup {
    pub store: Arc<dyn Store>,
    /// It need not be there yet.
    pub deck_file: PathBuf,
    /// Where the user can find the deck, if anywhere.
    pub shown_folder: Option<String>,
    /// The editor's own, until the deck's is changed.
    pub language: Option<Language>,
    /// The keys that a new deck starts with.
    pub new_deck: DeckFile,
    /// The memory for decoded photos, so that a new crop decodes nothing.
    pub kept_bytes: usize,
    /// The memory for decoding one picture, if the program's own limits allow too much.
    pub decoding_bytes: Option<u64>,
}

/// The deck file's bytes, or why there are none.
type Stored = Result<Text, ErrorKind>;

pub struct Session {
    pub setup: Setup,
    pub history: History,
    pub loader: Loader,
    overlay: Arc<Overlay>,
    /// As they last were.
    seen: Option<(Stored, Arc<View>)>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        let overlay = Arc::new(Overlay::new(setup.store.world(), setup.deck_file.clone()));
        let loader = Loader::new(overlay.clone()).keeping_originals(setup.kept_bytes);
        Self { setup, history: History::default(), loader, overlay, seen: None }
    }

    pub fn folder(&self) -> &Path {
        self.setup.deck_file.parent().unwrap_or(Path::new(""))
    }

    /// The deck as it is now, whoever changed it.
    pub fn view(&mut self) -> Arc<View> {
        let stored = self.read();
        match &self.seen {
            Some((seen, view)) if *seen == stored => {
                self.overlay.show(view.text.clone());
                if view.files.changes().is_empty() {
                    return view.clone();
                }
            }
            // A step back from here would undo someone else's work.
            _ => self.history = History::default(),
        }
        let view = Arc::new(match &stored {
            Err(ErrorKind::NotFound) => self.new_deck(),
            stored => self.load(stored.clone().ok()),
        });
        self.seen = Some((stored, view.clone()));
        view
    }

    /// Without looking whether it has changed.
    pub fn last_view(&self) -> Option<Arc<View>> {
        self.seen.as_ref().map(|(_, view)| view.clone())
    }

    /// The editor's own.
    pub fn language(&self) -> Language {
        let of_deck = || Some(self.last_view()?.contents.as_ref()?.deck.language);
        let of_system = || self.setup.store.world().locale().language;
        self.setup.language.or_else(of_deck).unwrap_or_else(of_system)
    }

    /// Runs stages on the deck as it was last viewed.
    pub fn job(&mut self) -> Job<'_> {
        Job::new(&mut self.loader, Input::Path(&self.setup.deck_file))
    }

    /// What the deck would be, if `manuscript` said `file`.
    pub fn trial(&mut self, manuscript: &Manuscript, file: &DeckFile) -> View {
        self.load(Some(manuscript.saved(file).into()))
    }

    /// The same, with as many faces as the rules ask for.
    pub fn made_whole(&mut self, trial: View) -> View {
        self.amended(trial, roster::made_whole)
    }

    /// The same, with no name on its cover whose face was in the deck `before` and has left.
    pub fn without_lost_stars(&mut self, before: &Deck, trial: View) -> View {
        self.amended(trial, |after| roster::without_lost_stars(before, after))
    }

    /// Another trial, if `amend` asks for any change.
    pub fn amended(&mut self, trial: View, amend: impl FnOnce(&Contents) -> DeckFile) -> View {
        let Some(contents) = &trial.contents else { return trial };
        match amend(contents) {
            file if file == *contents.file() => trial,
            file => self.trial(&contents.manuscript, &file),
        }
    }

    /// Makes a trial the deck, as one step, or as part of the last if that was of the same `batch`.
    pub fn commit(&mut self, trial: View, batch: Option<&str>) -> Result<(), Refusal> {
        trial.contents()?;
        if let Some(left) = self.save(trial)? {
            self.history.record(left, batch);
        }
        Ok(())
    }

    pub fn travel(&mut self, direction: Direction) -> Result<(), Refusal> {
        let Some(text) = self.history.next(direction).cloned() else { return Ok(()) };
        let trial = self.load(Some(text.clone()));
        let left = self.save(trial)?.unwrap_or(text);
        self.history.travel(direction, left);
        Ok(())
    }

    /// Gives the text that was left, unless the trial's is the same.
    fn save(&mut self, trial: View) -> Result<Option<Text>, Refusal> {
        let Setup { store, deck_file, .. } = &self.setup;
        let ((stored, view), text) =
            self.seen.as_ref().zip(trial.text.clone()).ok_or(Refusal::Stale)?;
        if view.text == trial.text {
            return Ok(None);
        }
        let outcome = match stored {
            Ok(old) => store.swap(deck_file, old, &text),
            Err(_) => store.create(deck_file, &text).map(|()| true),
        };
        match outcome {
            Ok(true) => {}
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(cannot_save(deck_file, &error).into());
            }
            _ => return Err(Refusal::Stale),
        }
        let left = view.text.clone();
        self.seen = Some((Ok(text), Arc::new(trial)));
        Ok(left)
    }

    fn read(&self) -> Stored {
        // One byte too many is enough for the loader to refuse it.
        let bytes = self.setup.store.world().read(&self.setup.deck_file, limits::DECK_BYTES + 1);
        bytes.map(Into::into).map_err(|error| error.kind())
    }

    fn load(&mut self, text: Option<Text>) -> View {
        self.overlay.show(text.clone());
        View::load(&mut self.loader, &self.setup.deck_file, text)
    }

    /// The folder's pictures, topped up to a whole game. It is not saved until it is changed.
    fn new_deck(&mut self) -> View {
        let (listing, mut sink) = (Files::new(self.setup.store.world()), Sink::default());
        let pictures = folder::pictures(self.folder(), &listing, &mut sink).unwrap_or_default();
        let starter = Manuscript::starter(&self.setup.deck_file);
        let mut file = starter.file.clone().overruled_by(&self.setup.new_deck);
        file.top.fill = Some(true);
        let entry =
            |path: &PathBuf| FaceKeys { art: Some(Link(file_name(path))), ..FaceKeys::default() };
        file.faces = pictures.iter().map(entry).collect();

        let trial = self.trial(&starter, &file);
        let mut view = self.made_whole(trial);
        view.files.absorb(&listing);
        if !pictures.is_empty() {
            view.problems.extend(sink.finish());
        }
        view
    }
}
