//! The whole game as PDFs, or just enough to start, or a few of its cards again.

mod only;

use rayon::prelude::*;

use super::{Checked, File, Job};
use crate::base::problem::{Code, Problem};
use crate::check;
use crate::compose::{self, Composer};
use crate::deck::Deck;
use crate::deck::print::Backs;
use crate::draw::Document;
use crate::game::Mode;
use crate::impose::{self, Component, PlacedCard, Sheet};
use crate::words::say;

pub struct Game {
    pub files: Vec<File>,
    pub cards: Vec<PlacedCard>,
    pub sheets: usize,
    pub deck: Deck,
    pub extent: Extent,
}

/// How much of a game is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Only the first colour's card fronts and one page of rules, for `--quick`.
    Quick,
    /// Only the cards of a few faces, for `--only`.
    Reprint,
}

impl Job<'_> {
    /// Makes the game's files. `only` names the faces to print again; without any, the whole game
    /// is made.
    pub fn build(&mut self, only: &[String]) -> Option<Game> {
        if !only.is_empty() {
            let deck = self.valid_deck()?;
            let faces = only::faces(&deck, only, &mut self.sink);
            self.sink.proceed()?;
            return self.cards_of(deck, &faces);
        }
        let Checked { deck, sheets, .. } = self.valid()?;
        let documents = self.documents(&deck, &sheets);
        self.game(deck, &sheets, &documents, Extent::Whole)
    }

    /// The game with just one of its PDFs, such as `rulebook`.
    pub fn build_one(&mut self, stem: &str) -> Option<Game> {
        let Checked { deck, sheets, .. } = self.valid()?;
        let mut documents = self.documents(&deck, &sheets);
        documents.retain(|(file, _)| file.strip_suffix(".pdf") == Some(stem));
        self.game(deck, &sheets, &documents, Extent::Whole)
    }

    pub fn quick(&mut self) -> Option<Game> {
        let deck = self.valid_deck()?;
        for (flag, is_given) in
            [("box", self.flags.print.tuck_box), ("booklet", self.flags.print.booklet)]
        {
            let (message, hint) = (say::unused::WithQuick { flag }, say::unused::WITH_QUICK_HINT);
            let warning = Problem::warning(Code::UnusedSetting, message, hint);
            self.sink
                .extend((is_given == Some(true)).then(|| warning.under(&format!("print.{flag}"))));
        }
        let (deck, sheets, document) = self.sink.take(Self::quick_document(deck))?;
        self.game(deck, &sheets, &[("quick.pdf", document)], Extent::Quick)
    }

    /// The pages of `quick.pdf`, with the deck and the sheets that they were made from.
    pub fn quick_document(mut deck: Deck) -> Result<(Deck, Vec<Sheet>, Document), Problem> {
        deck.teams.truncate(1);
        deck.print.backs = Backs::None;
        let (sheets, composer) = (impose::plan(&deck)?, Composer::new(&deck).with_every_card());
        let mut pages = Component::Cards.document(&composer, &sheets)?.pages;
        pages.push(compose::quick_rules(&composer));
        let document = composer.titled(&composer.say(say::files::QUICK), pages);
        drop(composer);
        Ok((deck, sheets, document))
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
        self.components(Component::of(deck), &Composer::new(deck).with_every_card(), sheets)
    }

    fn components(
        &mut self,
        components: Vec<Component>,
        composer: &Composer,
        sheets: &[Sheet],
    ) -> Vec<(&'static str, Document)> {
        let make = |it: Component| Ok((it.file_name(), it.document(composer, sheets)?));
        let made: Vec<_> = components.into_par_iter().map(make).collect();
        made.into_iter().filter_map(|document| self.sink.take(document)).collect()
    }

    /// Makes the cards of some faces, in the deck's order. The deck file's blank cards are not
    /// printed again, but a flag's are.
    fn cards_of(&mut self, deck: Deck, faces: &[usize]) -> Option<Game> {
        let count = deck.faces.len();
        let blanks = if self.flags.print.blank.is_some() { deck.print.blank } else { 0 };
        let chosen = (0..count).filter(|face| faces.contains(face));
        let faces: Vec<usize> = chosen.chain(count..count + blanks).collect();

        let sheets = self.sink.take(impose::plan_reprint(&deck, &faces))?;
        let documents = self.components(Component::of_cards(&deck), &Composer::new(&deck), &sheets);
        self.game(deck, &sheets, &documents, Extent::Reprint)
    }

    fn game(
        &mut self,
        deck: Deck,
        sheets: &[Sheet],
        documents: &[(&str, Document)],
        extent: Extent,
    ) -> Option<Game> {
        let (files, cards) = (self.pdfs(documents)?, impose::placed(&deck, sheets));
        Some(Game { files, cards, sheets: sheets.len(), deck, extent })
    }
}
