//! A new deck folder, to edit.

use super::{File, Job};
use crate::base::problem::{Code, Problem};
use crate::check::{self, Flaw};
use crate::compose::{self, Composer};
use crate::deck::Deck;
use crate::deck::file::{Count, Link};
use crate::deck::load::{Input, built_in};
use crate::export::deck_folder;
use crate::export::words_file::{self, WORDS_FILE};
use crate::people::HAS_MODELS;
use crate::words::say;

pub struct NewDeck {
    pub files: Vec<File>,
    /// The number of faces that the deck file names, before the deck is topped up.
    pub own_faces: usize,
    pub faces: usize,
    /// How many of the picked faces are plainly different grimaces, if not all are.
    pub only_different: Option<usize>,
    /// What each picture that was not picked is called, and why it was not.
    pub left_out: Vec<(String, Flaw)>,
}

impl Job<'_> {
    /// Makes a new deck of the built-in faces, or of the pictures that the job's input names: all,
    /// or the best so many. With `has_words`, it gets a words file.
    pub fn init(&mut self, pick: Option<usize>, has_words: bool) -> Option<NewDeck> {
        let ideas = self.every_built_in_face()?;
        let (mut deck, mut left_out, mut only_different) =
            (self.load(self.input)?, Vec::new(), None);
        if !matches!(self.input, Input::BuiltIn) {
            if let Some(picked) = pick.map(|count| check::pick(&deck.faces, count, |_| false)) {
                (left_out, only_different) =
                    (self.thin_out(&mut deck, &picked.flaws), picked.only_different);
            }
            self.check_pictures(&deck)?;
        }
        let (mut settings, language) = (self.flags.clone(), deck.wording.language);
        if has_words {
            (settings.top.words, settings.top.language) =
                (Some(Link(WORDS_FILE.into())), Some(language));
        }
        let mut files = deck_folder::files(&deck, &settings, self.loader);
        files.extend(has_words.then(|| File::new(WORDS_FILE, words_file::text(language))));
        let shot_list = compose::shot_list(&Composer::new(&ideas));
        files.extend(self.pdfs(&[("shot-list.pdf", shot_list)])?);
        let (own_faces, faces) = (deck.faces.len(), deck.faces.len().max(deck.rules.faces));
        Some(NewDeck { files, own_faces, faces, only_different, left_out })
    }

    /// A deck of every built-in face, with those of the flags' pack first.
    fn every_built_in_face(&mut self) -> Option<Deck> {
        let mut flags = self.flags.clone();
        flags.rules.faces = Some(Count(built_in::FACES.len()));
        self.loader.load(Input::BuiltIn, &flags, &|_, _| {}, &mut self.sink)
    }

    /// Drops the faces that `--pick` passed over, with their files and problems, and lists them.
    fn thin_out(&mut self, deck: &mut Deck, flaws: &[Option<Flaw>]) -> Vec<(String, Flaw)> {
        let pile = std::mem::take(&mut deck.faces);
        let mut left_out = Vec::new();
        for (face, flaw) in pile.iter().zip(flaws) {
            let shares_its_file = pile.iter().filter(|it| it.file == face.file).count() > 1;
            match *flaw {
                Some(flaw) if shares_its_file => left_out.push((face.name.clone(), flaw)),
                Some(flaw) => left_out.push((face.file.name(), flaw)),
                None => deck.faces.push(face.clone()),
            }
        }
        self.loader.keep_only(&deck.faces);
        let still_matters = |problem: &Problem| {
            let about = &problem.details.faces;
            about.is_empty() || about.iter().any(|&(face, _)| flaws[face].is_none())
        };
        let problems = std::mem::take(&mut self.sink).finish();
        self.sink.extend(problems.into_iter().filter(still_matters));
        if !HAS_MODELS && !left_out.is_empty() && pile.iter().any(|it| it.art.is_photograph()) {
            self.sink.push(check::no_models(deck));
        }
        left_out
    }

    fn check_pictures(&mut self, deck: &Deck) -> Option<()> {
        if deck.faces.is_empty() {
            let (message, hint) = (say::count::NO_PICTURES, say::count::NO_PICTURES_HINT);
            self.sink.push(Problem::error(Code::FaceCount, message, hint).at(deck.place.clone()));
        }
        check::crops(deck, &mut self.sink);
        self.sink.proceed()
    }
}
