//! One card to a page, for a print shop that does its own imposing.

use super::plan::every_card;
use crate::base::geom::{Transform, point};
use crate::compose::{Composer, Sides, sheet};
use crate::draw::{Document, Frame, Page, Piece};
use crate::words::say;

/// The bleed from each edge of the page to the card.
pub const BLEED: f64 = 3.0;

/// The document for a press, in which each card's front is followed by its back.
pub fn document(composer: &Composer) -> Document {
    let sides =
        every_card(composer.deck).flat_map(|card| [composer.front(card), composer.back(card)]);
    composer.titled(&composer.say(say::files::CARDS), sides.map(page).collect())
}

fn page(piece: &Piece) -> Page {
    let mut page = Frame::new(piece.frame.rect().inset(-BLEED).size());
    let whole = page.rect();
    sheet::ground(&mut page, piece.ground.map(|colour| (whole, colour)));
    page.place(piece.frame.clone(), Transform::translate(point(BLEED, BLEED)));
    page.into()
}
