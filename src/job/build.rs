//! The whole game as PDFs.

use serde::Serialize;

use super::{Checked, File, Job};
use crate::base::geom::rounded;
use crate::compose::{self, Kit};
use crate::deck::Deck;
use crate::draw::Document;
use crate::game::Mode;
use crate::impose::{self, Sheet};

pub struct Game {
    pub files: Vec<File>,
    pub cards: Vec<PlacedCard>,
    pub sheets: usize,
    pub deck: Deck,
}

/// A card's front, as it lies in `cards.pdf`.
#[derive(Serialize)]
pub struct PlacedCard {
    face: String,
    colour: String,
    size: &'static str,
    page: usize,
    x_mm: f64,
    y_mm: f64,
    width_mm: f64,
    height_mm: f64,
}

impl Job<'_> {
    /// `only` names the faces to print again. Without any, the whole game is made.
    pub fn build(&mut self, _only: &[String]) -> Option<Game> {
        let Checked { deck, sheets, .. } = self.valid()?;
        let documents = self.documents(&deck, &sheets);
        let files = self.pdfs(&documents)?;
        Some(Game { files, cards: placed(&deck, &sheets), sheets: sheets.len(), deck })
    }

    /// Finds every problem that a build would, and makes no PDF.
    pub fn rehearse(&mut self, asked: Option<Mode>) -> Option<Checked> {
        let checked = self.check(asked)?;
        if !self.sink.has_errors() && crate::check::has_enough_faces(&checked.deck) {
            let documents = self.documents(&checked.deck, &checked.sheets);
            self.preflight(&documents);
        }
        Some(checked)
    }

    /// The pages of a valid deck, under their files' names.
    pub fn documents(&mut self, deck: &Deck, sheets: &[Sheet]) -> Vec<(&'static str, Document)> {
        let kit = Kit::new(deck);
        let (rulebook, (cards, scorepad)) = rayon::join(
            || compose::rulebook(&kit),
            || (cards(&kit, sheets), compose::scorepad(&kit)),
        );
        let rulebook = if deck.print.booklet { impose::booklet(rulebook) } else { rulebook };
        let mut documents =
            vec![("cards.pdf", cards), ("rulebook.pdf", rulebook), ("scorepad.pdf", scorepad)];
        if deck.print.tuck_box {
            documents.extend(
                self.sink.take(compose::tuck_box(&kit)).map(|tuck_box| ("box.pdf", tuck_box)),
            );
        }
        documents
    }
}

fn cards(kit: &Kit, sheets: &[Sheet]) -> Document {
    let deck = kit.deck;
    Document {
        duplex: deck.print.backs.flip(),
        ..kit.titled(deck.language.text("files.cards"), impose::pages(deck, sheets, kit))
    }
}

fn placed(deck: &Deck, sheets: &[Sheet]) -> Vec<PlacedCard> {
    let cards = sheets
        .iter()
        .enumerate()
        .flat_map(|(index, sheet)| sheet.cards.iter().map(move |placed| (index, placed)));
    cards
        .map(|(index, (card, slot))| PlacedCard {
            face: deck.faces[card.face].name.clone(),
            colour: deck.teams[card.team].name.clone(),
            size: card.format.word(),
            page: impose::front_page(index, deck.print.backs),
            x_mm: rounded(slot.rect.x, 3),
            y_mm: rounded(slot.rect.y, 3),
            width_mm: rounded(slot.rect.w, 3),
            height_mm: rounded(slot.rect.h, 3),
        })
        .collect()
}
