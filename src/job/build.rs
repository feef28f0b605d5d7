//! The whole game as PDFs, or a few of its cards again.

mod only;

use rayon::prelude::*;

use super::{Checked, File, Job};
use crate::check;
use crate::compose::Composer;
use crate::deck::Deck;
use crate::draw::Document;
use crate::game::Mode;
use crate::impose::{self, Component, PlacedCard, Sheet};

pub struct Game {
    pub files: Vec<File>,
    pub cards: Vec<PlacedCard>,
    pub sheets: usize,
    pub deck: Deck,
    /// Whether it is only the cards of a few faces.
    pub is_reprint: bool,
}

impl Job<'_> {
    /// `only` names the faces to print again. Without any, the whole game is made.
    pub fn build(&mut self, only: &[String]) -> Option<Game> {
        if !only.is_empty() {
            let deck = self.valid_deck()?;
            let faces = only::faces(&deck, only, &mut self.sink);
            self.sink.proceed()?;
            return self.cards_of(deck, &faces);
        }
        let Checked { deck, sheets, .. } = self.valid()?;
        let documents = self.documents(&deck, &sheets);
        self.game(deck, &sheets, &documents, false)
    }

    /// The cards of the faces at these positions in the deck, and nothing else.
    pub fn reprint(&mut self, faces: &[usize]) -> Option<Game> {
        let deck = self.valid_deck()?;
        self.cards_of(deck, faces)
    }

    /// Finds every problem that a build would, and makes no PDF.
    pub fn rehearse(&mut self, asked: Option<Mode>) -> Option<Checked> {
        let checked = self.check(asked)?;
        if !self.sink.has_errors() && check::has_enough_faces(&checked.deck) {
            let documents = self.documents(&checked.deck, &checked.sheets);
            self.preflight(&documents);
        }
        Some(checked)
    }

    /// The pages of a valid deck, under their files' names.
    pub fn documents(&mut self, deck: &Deck, sheets: &[Sheet]) -> Vec<(&'static str, Document)> {
        let composer = Composer::new(deck).with_every_card();
        let make = |it: Component| Ok((it.file_name(), it.document(&composer, sheets)?));
        let made: Vec<_> = Component::of(deck).into_par_iter().map(make).collect();
        made.into_iter().filter_map(|document| self.sink.take(document)).collect()
    }

    /// In the deck's order. The deck file's blank cards are not printed again, but a flag's are.
    fn cards_of(&mut self, deck: Deck, faces: &[usize]) -> Option<Game> {
        let count = deck.faces.len();
        let blanks = if self.flags.print.blank.is_some() { deck.print.blank } else { 0 };
        let chosen = (0..count).filter(|face| faces.contains(face));
        let faces: Vec<usize> = chosen.chain(count..count + blanks).collect();

        let sheets = self.sink.take(impose::plan_reprint(&deck, &faces))?;
        let cards = self.sink.take(Component::Cards.document(&Composer::new(&deck), &sheets))?;
        self.game(deck, &sheets, &[(Component::Cards.file_name(), cards)], true)
    }

    fn game(
        &mut self,
        deck: Deck,
        sheets: &[Sheet],
        documents: &[(&str, Document)],
        is_reprint: bool,
    ) -> Option<Game> {
        let (files, cards) = (self.pdfs(documents)?, impose::placed(&deck, sheets));
        Some(Game { files, cards, sheets: sheets.len(), deck, is_reprint })
    }
}
