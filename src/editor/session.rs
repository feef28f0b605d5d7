//! One deck that is being edited: what is stored, what is shown, and the way back.
//!
//! A change is first loaded from memory, and saved only if the stored file is still the one
//! that was last seen. So nothing that someone else has written is ever overwritten.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::roster::Roster;
use super::edit::{self, Bin};
use super::history::{Direction, History, Snapshot, Text};
use super::protocol::{Edit, FaceId, Refusal};
use super::store::{Overlay, Store, cannot_save};
use super::view::{Contents, View, digest, stem};
use crate::base::limits;
use crate::base::problem::Sink;
use crate::deck::Deck;
use crate::deck::file::{DeckFile, FaceKeys, Link, Manuscript};
use crate::deck::load::{Input, Loader, folder};
use crate::job::Job;
use crate::words::Language;
use crate::world::{Files, Stamp, file_name};

/// The settings in which the installed editor and the browser's differ.
pub struct Setup {
    pub store: Arc<dyn Store>,
    /// The deck file's path. It need not be there yet.
    pub deck_file: PathBuf,
    /// The deck's folder as it is shown to the user. The browser-only editor has none.
    pub shown_folder: Option<String>,
    /// The language of the editor's controls, until the user changes the deck's. Without one, the
    /// deck's is used.
    pub language: Option<Language>,
    /// The keys that a new deck starts with.
    pub new_deck: DeckFile,
    /// The bytes of memory for caching decoded photos, so that a new crop decodes nothing.
    pub kept_bytes: usize,
    /// The most bytes that decoding one picture may take, where that is less than the usual limit.
    pub decoding_bytes: Option<u64>,
}

/// The deck file's bytes, or why there are none.
type Stored = Result<Text, ErrorKind>;

pub struct Session {
    pub setup: Setup,
    pub history: History,
    pub loader: Loader,
    /// The faces that the user has named, cropped or ticked since the editor started.
    pub touched: HashSet<FaceId>,
    /// The id of the upload that added the first cut-out person, which may still choose the cover's
    /// star.
    pub casting: Option<String>,
    overlay: Arc<Overlay>,
    /// The deck file as it was last read or saved, and the deck that it gave.
    seen: Option<(Stored, Arc<View>)>,
    bin: Bin,
    /// The files that were stored by the action that made the last undo step.
    brought: Vec<PathBuf>,
    /// The number of face ids handed out so far, from which the next is made.
    ids_given: u64,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        let overlay = Arc::new(Overlay::new(setup.store.world(), setup.deck_file.clone()));
        let loader =
            Loader::new(overlay.clone()).for_the_editor().keeping_originals(setup.kept_bytes);
        let (history, touched, casting, bin, brought) = Default::default();
        Self {
            setup,
            history,
            loader,
            touched,
            casting,
            overlay,
            seen: None,
            bin,
            brought,
            ids_given: 0,
        }
    }

    pub fn folder(&self) -> &Path {
        self.setup.deck_file.parent().unwrap_or(Path::new(""))
    }

    /// The deck as it was last looked at or saved. A command works on this from start to end, so
    /// that it cannot build on a change that its sender has not seen.
    pub fn view(&mut self) -> Arc<View> {
        self.last_view().unwrap_or_else(|| self.look())
    }

    /// The deck as it is now, whoever changed it.
    pub fn look(&mut self) -> Arc<View> {
        let mut stored = self.read();
        let has_gone_blank = match &self.seen {
            Some((seen, view)) if *seen == stored => {
                self.overlay.show(view.text.clone());
                let changes = view.files.changes();
                if changes.is_empty() {
                    return view.clone();
                }
                changes.iter().any(Stamp::is_blank)
            }
            Some(_) => stored.as_deref().unwrap_or_default().is_empty(),
            None => false,
        };
        // Many programs empty a file, or move it aside, before they write it.
        if has_gone_blank {
            self.setup.store.await_save();
            stored = self.read();
        }
        if self.seen.as_ref().is_none_or(|(seen, _)| *seen != stored) {
            // A step back from here would undo someone else's work.
            self.history = History::default();
        }
        let last = self.last_view();
        let known = last.as_ref().and_then(|view| view.contents.as_ref());
        let recognise = |deck: &Deck| known.map_or(Vec::new(), |it| it.recognise(deck));
        let view = Arc::new(match &stored {
            Err(ErrorKind::NotFound) => self.new_deck(recognise),
            stored => self.load(stored.clone().ok(), recognise),
        });
        self.seen = Some((stored, view.clone()));
        view
    }

    pub fn last_view(&self) -> Option<Arc<View>> {
        self.seen.as_ref().map(|(_, view)| view.clone())
    }

    /// The language that the editor speaks.
    pub fn language(&self) -> Language {
        let of_deck = || Some(self.last_view()?.contents.as_ref()?.deck.wording.language);
        let of_system = || self.setup.store.world().locale().language;
        self.setup.language.or_else(of_deck).unwrap_or_else(of_system)
    }

    /// A job that runs the program's stages on the deck as it was last viewed.
    pub fn job(&mut self) -> Job<'_> {
        Job::new(&mut self.loader, Input::Path(&self.setup.deck_file))
    }

    pub fn edit(&mut self, edit: Edit, action: Option<&str>) -> Result<(), Refusal> {
        let view = self.view();
        let sets_language = matches!(&edit, Edit::Set { keys } if keys.0.contains_key("language"));
        if let Edit::Change { face, .. } | Edit::Frame { face, .. } = &edit {
            self.touched.insert(face.clone());
        }
        let ticked = if let Edit::Take { stem, .. } = &edit { Some(stem.clone()) } else { None };
        let roster = edit::apply(edit, &view, &self.loader, &mut self.bin, &self.touched)?;
        let trial = self.trial(&view.contents()?.manuscript, &roster);
        if let (Some(ticked), Some(Contents { deck, ids, .. })) = (ticked, &trial.contents) {
            let place = deck.faces.iter().position(|face| stem(face) == Some(&ticked));
            self.touched.extend(place.map(|place| ids[place].clone()));
        }
        self.commit(trial, action, Vec::new())?;
        self.setup.language.take_if(|_| sets_language);
        Ok(())
    }

    /// Loads, without saving it, the deck that `manuscript` would give if it said `file`, with new
    /// face ids.
    pub fn fresh_trial(&mut self, manuscript: &Manuscript, file: &DeckFile) -> View {
        self.load(Some(manuscript.saved(file).into()), |_| Vec::new())
    }

    /// Loads, without saving it, the deck that `manuscript` would give with the entries of
    /// `roster`.
    pub fn trial(&mut self, manuscript: &Manuscript, roster: &Roster) -> View {
        self.load(Some(manuscript.saved(&roster.to_file()).into()), |deck| roster.ids_in(deck))
    }

    /// Saves a deck that was loaded on trial, as a new undo step or as part of the last. `files`
    /// were stored for it.
    pub fn commit(
        &mut self,
        trial: View,
        action: Option<&str>,
        files: Vec<PathBuf>,
    ) -> Result<(), Refusal> {
        trial.contents()?;
        if let Some(left) = self.save(trial)? {
            if !self.history.is_amid(action) {
                self.brought.clear();
            }
            self.brought.extend(files);
            self.history.record(left, action);
        }
        Ok(())
    }

    pub fn travel(&mut self, direction: Direction) -> Result<(), Refusal> {
        let Some(next) = self.history.next(direction).cloned() else { return Ok(()) };
        let trial =
            self.load(Some(next.text.clone()), |_| next.ids.iter().cloned().map(Some).collect());
        let left = self.save(trial)?.unwrap_or(next);
        self.history.travel(direction, left);
        Ok(())
    }

    /// Undoes all that an unfinished `action`, such as an upload, has done. It cannot be redone.
    pub fn abandon(&mut self, action: Option<&str>) -> Result<(), Refusal> {
        if self.history.is_amid(action) {
            self.travel(Direction::Back)?;
            self.brought.drain(..).for_each(|file| self.setup.store.discard(&file));
        }
        self.history.forget_the_future();
        Ok(())
    }

    /// Writes a trial's text to the deck file, and gives the deck that it replaced, unless the text
    /// is the same.
    fn save(&mut self, trial: View) -> Result<Option<Snapshot>, Refusal> {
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
        let left = view.snapshot();
        self.seen = Some((Ok(text), Arc::new(trial)));
        Ok(left)
    }

    fn read(&self) -> Stored {
        // One byte too many is enough for the loader to refuse it.
        let bytes = self.setup.store.world().read(&self.setup.deck_file, limits::DECK_BYTES + 1);
        bytes.map(Into::into).map_err(|error| error.kind())
    }

    /// Loads a text of the deck file. `known` gives the ids of the faces that have one; the others
    /// get new ones.
    fn load(
        &mut self,
        text: Option<Text>,
        known: impl FnOnce(&Deck) -> Vec<Option<FaceId>>,
    ) -> View {
        self.overlay.show(text.clone());
        View::load(&mut self.loader, &self.setup.deck_file, text, |deck, revision| {
            // With the revision in it, an id from before a restart names no other face after it.
            let mut fresh = || {
                self.ids_given += 1;
                FaceId(digest((revision, self.ids_given)))
            };
            let mut known = known(deck).into_iter();
            deck.faces.iter().map(|_| known.next().flatten().unwrap_or_else(&mut fresh)).collect()
        })
    }

    /// A new deck of the folder's pictures, topped up to a whole game. It is not saved until it is
    /// changed.
    fn new_deck(&mut self, known: impl FnOnce(&Deck) -> Vec<Option<FaceId>>) -> View {
        let (listing, mut sink) = (Files::new(self.setup.store.world()), Sink::default());
        let pictures = folder::pictures(self.folder(), &listing, &mut sink).unwrap_or_default();
        let starter = Manuscript::starter(&self.setup.deck_file);
        let mut file = starter.file.clone().overruled_by(&self.setup.new_deck);
        file.top.fill = Some(true);
        let entry =
            |path: &PathBuf| FaceKeys { art: Some(Link(file_name(path))), ..FaceKeys::default() };
        file.faces = pictures.iter().map(entry).collect();

        let mut view = self.load(Some(starter.saved(&file).into()), known);
        if let Some(contents) = view.contents.as_ref().filter(|_| !pictures.is_empty()) {
            let mut roster = Roster::as_typed(contents);
            roster.make_whole();
            roster.stars.extend(contents.star_for_the_backs());
            view = self.trial(&contents.manuscript, &roster);
            view.problems.extend(sink.finish());
        }
        view.files.absorb(&listing);
        view
    }
}
