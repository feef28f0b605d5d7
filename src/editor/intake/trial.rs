//! Tries shelved files in the deck, and saves it with those that work.

use std::path::PathBuf;

use super::parcel::{Parcel, naming};
use super::shelf::{Shelf, Shelved};
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::file::{DeckFile, Link};
use crate::editor::protocol::{Addition, Listener, Refusal, Step};
use crate::editor::session::Session;
use crate::editor::view::View;
use crate::words::say;

/// One command's uploads, on their way into the deck.
pub struct Intake<'a> {
    pub session: &'a mut Session,
    pub addition: &'a Addition,
    pub shelf: Shelf,
    pub refused: Sink,
    listener: Listener<'a>,
    kept: Vec<PathBuf>,
}

impl<'a> Intake<'a> {
    pub fn new(session: &'a mut Session, addition: &'a Addition, listener: Listener<'a>) -> Self {
        let (shelf, refused) = (Shelf::new(session), Sink::default());
        Self { session, addition, shelf, refused, listener, kept: Vec::new() }
    }

    /// Whether the deck is still the built-in game, with none of the user's pictures.
    pub fn is_blank(&mut self) -> bool {
        let view = self.session.view();
        view.contents.as_ref().is_some_and(|it| it.deck.faces.iter().all(|it| it.is_built_in()))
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

    /// Makes `key` lead to a file, unless that would be an error.
    fn link(
        &mut self,
        shelved: &Shelved,
        key: &str,
        set: impl FnOnce(&mut DeckFile, Link),
    ) -> Result<(), Refusal> {
        let view = self.session.view();
        let contents = view.contents()?;
        let mut file = contents.file().clone();
        set(&mut file, shelved.link.clone());
        let trial = self.session.trial(&contents.manuscript, &file);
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

    /// Saves a trial that names these files.
    pub fn commit<'f>(
        &mut self,
        trial: View,
        files: impl IntoIterator<Item = &'f Shelved>,
    ) -> Result<(), Refusal> {
        self.session.commit(trial, self.addition.batch.as_deref())?;
        for file in files {
            self.shelf.keep(file);
            self.kept.push(file.path.clone());
        }
        Ok(())
    }

    pub fn report(&self, pictures: usize, total: usize) {
        (self.listener)(Step::Done(pictures as u64, total as u64));
    }

    /// The positions of the new faces, and why each other file was left out.
    pub fn finish(self) -> (Vec<usize>, Vec<Problem>) {
        let view = self.session.view();
        let faces = view.contents.iter().flat_map(|contents| &contents.deck.faces);
        let is_new = |path: &std::path::Path| self.kept.iter().any(|kept| kept == path);
        let new = faces.enumerate().filter(|(_, face)| face.file.path().is_some_and(is_new));
        (new.map(|(position, _)| position).collect(), self.refused.finish())
    }
}

pub fn is_in(problem: &Problem, file: &Shelved) -> bool {
    problem.details.place.as_ref().is_some_and(|place| place.file == file.path)
}
