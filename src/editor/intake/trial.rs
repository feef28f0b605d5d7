//! Tries shelved files in the deck, and saves it with those that work.

use super::parcel::{Parcel, naming};
use super::shelf::{Shelf, Shelved};
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::file::{DeckFile, Link};
use crate::editor::edit::roster::Roster;
use crate::editor::protocol::{Addition, Listener, Refusal, Step};
use crate::editor::session::Session;
use crate::editor::view::{Contents, View};
use crate::words::say;

/// One command's uploads, on their way into the deck.
pub struct Intake<'a> {
    pub session: &'a mut Session,
    pub addition: &'a Addition,
    pub shelf: Shelf,
    pub refused: Sink,
    listener: Listener<'a>,
    action: Option<&'a str>,
}

impl<'a> Intake<'a> {
    pub fn new(
        session: &'a mut Session,
        addition: &'a Addition,
        action: Option<&'a str>,
        listener: Listener<'a>,
    ) -> Self {
        let (shelf, refused) = (Shelf::new(session), Sink::default());
        Self { session, addition, shelf, refused, listener, action }
    }

    /// Whether the deck is still the built-in game, with none of the user's pictures.
    pub fn is_blank(&mut self) -> bool {
        let view = self.session.view();
        view.contents.as_ref().is_some_and(|it| it.deck.faces.iter().all(|it| it.is_built_in()))
    }

    /// Whether this upload chooses the cover's star. Only the first with a cut-out does, so that
    /// later ones leave the backs as they were printed.
    pub fn is_casting(&mut self, Contents { deck, .. }: &Contents) -> bool {
        let is_first =
            deck.cover.is_empty() && deck.faces.iter().all(|it| it.art.cut_out().is_none());
        if is_first {
            self.session.casting = self.action.map(Into::into);
        }
        is_first || self.action.is_some_and(|it| self.session.casting.as_deref() == Some(it))
    }

    pub fn shelve_picture(&mut self, parcel: &Parcel) -> Option<Shelved> {
        if self.addition.fatal.contains(&parcel.name) {
            let (message, hint) = (say::editor::FATAL, say::editor::FATAL_HINT);
            let problem = Problem::error(Code::UnreadableArt, message, hint);
            self.refused.push(naming(problem, &parcel.name));
            return None;
        }
        (self.listener)(Step::Reading(&parcel.name));
        self.refused.take(self.shelf.picture(parcel))
    }

    pub fn font(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let Some(font) = self.refused.take(self.shelf.font(parcel)) else { return Ok(()) };
        self.link(&font, "cards.font", |file, link| file.cards.font = Some(link))
    }

    pub fn back(&mut self, team: usize, parcel: &Parcel) -> Result<(), Refusal> {
        let teams = self.session.view().contents()?.deck.teams.len();
        if team >= teams {
            return Err(Refusal::Stale);
        }
        let Some(picture) = self.shelve_picture(parcel) else { return Ok(()) };
        self.link(&picture, &format!("colour.{team}.back"), |file, link| {
            file.colours.resize_with(teams, Default::default);
            file.colours[team].back = Some(link);
        })
    }

    /// Makes the deck file's `key` link to a stored file, unless that would be an error.
    fn link(
        &mut self,
        shelved: &Shelved,
        key: &str,
        set: impl FnOnce(&mut DeckFile, Link),
    ) -> Result<(), Refusal> {
        let view = self.session.view();
        let contents = view.contents()?;
        let mut roster = Roster::as_typed(contents);
        set(&mut roster.file, shelved.link.clone());
        let trial = self.session.trial(&contents.manuscript, &roster);
        let is_its_fault = |problem: &&Problem| {
            problem.is_error()
                && (problem.details.key.as_deref() == Some(key) || is_in(problem, shelved))
        };
        match trial.problems.iter().find(is_its_fault) {
            Some(problem) => self.refuse(shelved, problem),
            None => self.commit(trial, [shelved])?,
        }
        Ok(())
    }

    pub fn refuse(&mut self, shelved: &Shelved, problem: &Problem) {
        self.refused.push(naming(problem.clone(), &shelved.name));
    }

    /// Saves a deck that was loaded on trial with new uploads, and keeps the stored files that it
    /// names.
    pub fn commit<'f>(
        &mut self,
        trial: View,
        files: impl IntoIterator<Item = &'f Shelved>,
    ) -> Result<(), Refusal> {
        let files: Vec<&Shelved> = files.into_iter().collect();
        self.session.commit(
            trial,
            self.action,
            files.iter().map(|it| it.path.clone()).collect(),
        )?;
        files.into_iter().for_each(|file| self.shelf.keep(file));
        Ok(())
    }

    pub fn report(&self, pictures: usize, total: usize) {
        (self.listener)(Step::Done(pictures as u64, total as u64));
    }
}

pub fn is_in(problem: &Problem, file: &Shelved) -> bool {
    problem.details.place.as_ref().is_some_and(|place| place.file == file.path)
}
