//! The whole game as PDFs.

use serde::Serialize;

use super::{Checked, File, Job};
use crate::compose::{self, Kit};
use crate::deck::Deck;
use crate::frame::Document;
use crate::geom::rounded;
use crate::impose::{self, Sheet};
use crate::print::Print;

#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub tuck_box: bool,
    pub booklet: bool,
}

pub struct Game {
    pub files: Vec<File>,
    pub cards: Vec<PlacedCard>,
    pub sheets: usize,
    pub print: Print,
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
    pub fn build(&mut self, extras: Extras) -> Option<Game> {
        let Checked { deck, sheets, .. } = self.valid()?;
        let kit = Kit::new(&deck);
        let (rulebook, (cards, scorepad)) =
            rayon::join(|| compose::rulebook(&kit), || (cards(&kit, &sheets), compose::scorepad(&kit)));
        let rulebook = if extras.booklet { impose::booklet(rulebook) } else { rulebook };
        let mut documents = vec![("cards.pdf", cards), ("rulebook.pdf", rulebook), ("scorepad.pdf", scorepad)];
        if extras.tuck_box {
            documents.extend(self.sink.take(compose::tuck_box(&kit)).map(|tuck_box| ("box.pdf", tuck_box)));
        }
        Some(Game {
            files: self.pdfs(&documents)?,
            cards: placed(&deck, &sheets),
            sheets: sheets.len(),
            print: deck.print,
        })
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
    let cards =
        sheets.iter().enumerate().flat_map(|(index, sheet)| sheet.cards.iter().map(move |placed| (index, placed)));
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
