//! Puts pieces on sheets of paper. It knows nothing of what is on a card.

mod booklet;
mod calibration;
mod grid;
mod marks;
mod notes;
pub mod preflight;
mod turn;

pub use booklet::booklet;
pub use calibration::calibration;
pub use grid::{Sheet, plan};
pub use marks::cuts;
use turn::{Axis, Slot};

use crate::base::geom::{Point, Transform};
use crate::compose::Sides;
use crate::deck::print::{BLANK_BACK_EDGE, Backs};
use crate::deck::{Card, Deck};
use crate::draw::{Frame, Page, Path, Piece};

/// How far the ground runs past the block's outer cuts.
const BLEED: f64 = 1.2;

/// The page, counted from 1, that has the fronts of the sheet at `index`.
pub fn front_page(index: usize, backs: Backs) -> usize {
    1 + index * if backs.flip().is_some() { 2 } else { 1 }
}

pub fn pages(deck: &Deck, sheets: &[Sheet], sides: &impl Sides) -> Vec<Page> {
    let (paper, mut pages) = (deck.print.paper, Vec::new());
    for (index, sheet) in sheets.iter().enumerate() {
        let backs = |page: &mut Page, axis: Axis, offset: Point| {
            let behind = |&(card, slot): &(Card, Slot)| {
                (sides.back(card), slot.behind(axis, paper).moved(offset))
            };
            lay(page, &sheet.cards.iter().map(behind).collect::<Vec<_>>(), BLANK_BACK_EDGE);
        };
        let mut page = Page::from(Frame::new(paper));
        lay(
            &mut page,
            &sheet.cards.iter().map(|&(card, slot)| (sides.front(card), slot)).collect::<Vec<_>>(),
            0.0,
        );
        if let Some(axis) = sheet.fold {
            backs(&mut page, axis, Point::default());
        }
        page.cuts = cuts(sheet);
        marks::draw(
            &mut page,
            sheet,
            sheet.cards.first().and_then(|&(card, _)| sides.front(card).ground),
        );
        notes::front(&mut page.frame, deck, sheets, index);
        pages.push(page);

        if let Some(flip) = deck.print.backs.flip() {
            let mut page = Page::from(Frame::new(paper));
            backs(&mut page, Axis::of(flip, paper), deck.print.back_offset);
            notes::back(&mut page, deck, sheets, index);
            pages.push(page);
        }
    }
    pages
}

/// The ground is one path, since viewers and printers show a hairline between two.
fn lay(page: &mut Page, pieces: &[(&Piece, Slot)], blank_edge: f64) {
    if let Some(ground) = pieces.first().and_then(|(piece, _)| piece.ground) {
        page.frame.fill(
            pieces.iter().map(|(_, slot)| Path::rect(slot.rect.inset(-BLEED))).collect(),
            ground,
        );
    }
    for (piece, slot) in pieces {
        page.frame.place(
            piece.frame.clone(),
            Transform::centring(piece.frame.size, slot.rect.centre(), 1.0, slot.turn),
        );
        page.pieces.push(slot.rect.inset(blank_edge));
    }
}

#[cfg(test)]
mod tests;
