//! The pages of cards: each sheet's fronts, and its backs behind them.

use serde::Serialize;

use super::correction::{self, trimmed};
use super::marks;
use super::sheet::Sheet;
use super::turn::{Axis, Slot};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, rounded, size};
use crate::compose::Sides;
use crate::compose::sheet::{self as drawn, Label};
use crate::deck::print::{BLANK_BACK_EDGE, BackStyle, Backs, Print};
use crate::deck::{Card, Deck};
use crate::draw::{Frame, Page, Path, Piece};

/// The narrowest margin of a sheet, in millimetres, in which a label or a ruler is still printed. A
/// printer's scale can push part of a margin off the paper.
const SHALLOWEST_NOTE: f64 = 2.2;

/// A card's front, as it is drawn in `cards.pdf`.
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

pub fn placed(deck: &Deck, sheets: &[Sheet]) -> Vec<PlacedCard> {
    let place = |index: usize, &(card, slot): &(Card, Slot)| {
        let Rect { x, y, w, h } = correction::scaling(deck.print).bounds(slot.rect);
        let [x_mm, y_mm, width_mm, height_mm] = [x, y, w, h].map(|mm| rounded(mm, 3));
        PlacedCard {
            face: deck.faces.get(card.face).map(|face| face.name.clone()).unwrap_or_default(),
            colour: deck.teams[card.team].name.clone(),
            size: card.format.word(),
            page: front_page(index, deck.print.backs),
            x_mm,
            y_mm,
            width_mm,
            height_mm,
        }
    };
    let on_sheet = |(index, sheet): (usize, &Sheet)| -> Vec<PlacedCard> {
        sheet.cards.iter().map(|card| place(index, card)).collect()
    };
    sheets.iter().enumerate().flat_map(on_sheet).collect()
}

/// The page, counted from 1, that has the fronts of the sheet at `index`.
pub fn front_page(index: usize, backs: Backs) -> usize {
    1 + index * if backs.duplex().is_some() { 2 } else { 1 }
}

pub fn pages(deck: &Deck, sheets: &[Sheet], sides: &impl Sides) -> Vec<Page> {
    let print = deck.print;
    let mut pages = Vec::new();
    for (sheet, number) in sheets.iter().zip(1..) {
        let label = Label {
            cards: sheet.cards.iter().map(|&(card, _)| card).collect(),
            number,
            sheets: sheets.len(),
            is_cut_across_first: sheet.is_cut_across_first(),
        };
        pages.push(front(deck, sheet, sides, &label));
        pages.extend(turning_axis(print).map(|axis| back(deck, sheet, sides, axis, &label)));
    }
    if print.backs == Backs::ByHand {
        pages
            .iter_mut()
            .for_each(|page| mark_corners(&mut page.frame, correction::printable(print)));
    }
    pages.into_iter().map(|page| correction::applied(page, correction::scaling(print))).collect()
}

/// Puts a speck in each corner of the `printable` area. A phone shrinks a lone page only if it has
/// ink near its edges, and so treats a trial front and its back alike.
fn mark_corners(page: &mut Frame, printable: Rect) {
    const SPECK: f64 = 0.3;
    for corner in printable.inset(SPECK / 2.0).corners() {
        page.fill(Path::rect(Rect::around(corner, size(SPECK, SPECK))), Rgb::GREY);
    }
}

/// The areas of a sheet's back page that must print, before any correction for the printer.
pub fn back_designs(print: Print, sheet: &Sheet) -> Vec<Rect> {
    let designs = |axis| {
        let behind = move |(_, slot): &(Card, Slot)| slot.behind(axis, print.paper).rect;
        sheet.cards.iter().map(behind).map(move |back| back.inset(blank_edge(print)))
    };
    turning_axis(print).into_iter().flat_map(designs).collect()
}

fn turning_axis(print: Print) -> Option<Axis> {
    print.backs.flip().map(|flip| Axis::of(flip, print.paper))
}

fn blank_edge(print: Print) -> f64 {
    match print.back_style {
        BackStyle::Light => BLANK_BACK_EDGE,
        BackStyle::Solid => 0.0,
    }
}

fn front(deck: &Deck, sheet: &Sheet, sides: &impl Sides, label: &Label) -> Page {
    let print = deck.print;
    let mut page = Page::from(Frame::new(print.paper));
    let fronts: Vec<_> =
        sheet.cards.iter().map(|&(card, slot)| (sides.front(card), slot)).collect();
    lay(&mut page.frame, &fronts, sheet.spacing.bleed, print);
    page.pieces.extend(sheet.fronts());
    if let Some(axis) = sheet.fold {
        let backs = backs(sheet, sides, axis, print.paper);
        lay(&mut page.frame, &backs, sheet.spacing.back_bleed, print);
        page.pieces.extend(backs.iter().map(|(_, slot)| slot.rect.inset(blank_edge(print))));
    }
    page.cuts = sheet.cuts();
    marks::add(&mut page, sheet, &fronts, print);

    let [above, below] = sheet.strips();
    write_along(&mut page.frame, above, print, |room| label.front(deck, room));
    write_along(&mut page.frame, below, print, |room| drawn::size_check(deck, room));
    page
}

fn back(deck: &Deck, sheet: &Sheet, sides: &impl Sides, axis: Axis, label: &Label) -> Page {
    let (print, bleed) = (deck.print, sheet.spacing.back_bleed);
    let mut page = Page::from(Frame::new(print.paper));
    lay(&mut page.frame, &backs(sheet, sides, axis, print.paper), bleed, print);
    page.pieces = back_designs(print, sheet);
    let mut page = correction::applied(page, correction::of_backs(print));

    let reach = if print.back_style == BackStyle::Solid { bleed } else { BLANK_BACK_EDGE };
    let is_clear =
        |strip: &Rect| page.pieces.iter().all(|piece| piece.inset(-reach).overlap(*strip) == 0.0);
    if let Some(strip) = sheet.strips().into_iter().find(is_clear) {
        write_along(&mut page.frame, strip, print, |room| label.back(deck, room));
    }
    page
}

fn backs<'a>(
    sheet: &Sheet,
    sides: &'a impl Sides,
    axis: Axis,
    paper: Size,
) -> Vec<(&'a Piece, Slot)> {
    sheet.cards.iter().map(|&(card, slot)| (sides.back(card), slot.behind(axis, paper))).collect()
}

fn lay(page: &mut Frame, pieces: &[(&Piece, Slot)], bleed: f64, print: Print) {
    let reaching = |reach: f64| {
        pieces.iter().map(move |(piece, slot)| {
            (trimmed(slot.rect.inset(-reach), correction::printable(print)), piece.ground)
        })
    };
    drawn::ground(page, reaching(bleed).filter_map(|(area, ground)| Some((area, ground?))));
    // Where two colours share a cut, each card takes back what the other's bleed has covered.
    if pieces.windows(2).any(|pair| pair[0].0.ground != pair[1].0.ground) {
        let own = reaching(print.gutter / 2.0);
        drawn::ground(page, own.map(|(area, ground)| (area, ground.unwrap_or(Rgb::WHITE))));
    }
    for (piece, slot) in pieces {
        let onto_slot = Transform::centring(piece.frame.size, slot.rect.centre(), 1.0, slot.turn);
        page.place(piece.frame.clone(), onto_slot);
    }
}

/// Writes a note along a margin's `strip`. In a side margin it reads upwards.
fn write_along(page: &mut Frame, strip: Rect, print: Print, note: impl FnOnce(Size) -> Frame) {
    let strip = trimmed(strip, correction::printable(print));
    let room = size(strip.size().long_side(), strip.size().short_side());
    if room.h >= SHALLOWEST_NOTE {
        let degrees = if strip.h > strip.w { -90.0 } else { 0.0 };
        page.place(note(room), Transform::centring(room, strip.centre(), 1.0, degrees));
    }
}
