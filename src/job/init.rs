//! A new deck folder, to edit.

use super::{File, Job};
use crate::base::problem::{Code, Problem};
use crate::check;
use crate::compose::{self, Composer};
use crate::deck::Deck;
use crate::deck::load::Input;
use crate::export::deck_folder;
use crate::words::say;

pub struct NewDeck {
    pub files: Vec<File>,
    pub faces: usize,
}

impl Job<'_> {
    /// With the built-in faces, or with the pictures that the job's input names.
    pub fn init(&mut self) -> Option<NewDeck> {
        let built_in = self.load(Input::BuiltIn)?;
        let deck = match self.input {
            Input::BuiltIn => built_in.clone(),
            pictures => self.own_pictures(pictures)?,
        };
        let mut files = deck_folder::files(&deck, &self.flags, self.loader);
        let shot_list = compose::shot_list(&Composer::new(&built_in));
        files.extend(self.pdfs(&[("shot-list.pdf", shot_list)])?);
        Some(NewDeck { files, faces: deck.faces.len() })
    }

    fn own_pictures(&mut self, pictures: Input) -> Option<Deck> {
        let deck = self.load(pictures)?;
        if deck.faces.is_empty() {
            let (message, hint) = (say::count::NO_PICTURES, say::count::NO_PICTURES_HINT);
            self.sink.push(Problem::error(Code::FaceCount, message, hint).at(deck.place.clone()));
        }
        check::crops(&deck, &mut self.sink);
        self.sink.proceed().map(|()| deck)
    }
}
