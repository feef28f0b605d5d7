//! What is written in a sheet's margins: a label, how to print it, and a ruler.

use super::{Axis, Sheet};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, point, rect, size};
use crate::base::keyword::Keyword;
use crate::deck::print::{BLANK_BACK_EDGE, DEAD_MARGIN};
use crate::deck::{Deck, Format};
use crate::draw::Style;
use crate::draw::{Frame, Page, Path, Stroke};
use crate::words::spelling::shorten;

/// Left for the cut marks, between the block and a note.
const CLEARANCE: f64 = 3.5;
const TALLEST: f64 = 4.0;
/// A strip shorter than this has room for the bare facts only.
const ROOMY: f64 = 150.0;

/// The strips for the label and for the ruler, just clear of the dead margin.
pub fn strips(sheet: &Sheet, paper: Size) -> [Rect; 2] {
    let (margin, length) = match sheet.notes {
        Axis::Horizontal => (sheet.block.y, paper.w),
        Axis::Vertical => (sheet.block.x, paper.h),
    };
    let depth = (margin - DEAD_MARGIN - CLEARANCE).min(TALLEST);
    let from_edge = (margin - 2.0 * CLEARANCE - depth).max(DEAD_MARGIN);
    let (start, length) = (DEAD_MARGIN + 2.0, length - 2.0 * (DEAD_MARGIN + 2.0));
    match sheet.notes {
        Axis::Horizontal => {
            [from_edge, paper.h - from_edge - depth].map(|y| rect(start, y, length, depth))
        }
        Axis::Vertical => {
            [from_edge, paper.w - from_edge - depth].map(|x| rect(x, start, depth, length))
        }
    }
}

pub fn front(page: &mut Frame, deck: &Deck, sheets: &[Sheet], index: usize) {
    let [label, scale] = strips(&sheets[index], page.size);
    let bold = Style::bold(2.6).backed_by(&deck.fonts);
    let advice = deck.language.text(&format!("sheet.{}", deck.print.backs.word()));
    write_along(page, label, |note| {
        let [left, right] = [0.0, 0.51].map(|start| note.rect().part(rect(start, 0.0, 0.49, 1.0)));
        if note.size.w < ROOMY {
            return note.write(&position(deck, sheets, index), &bold, note.rect());
        }
        note.write(
            &format!("{} · {}", shorten(&deck.title, 30), position(deck, sheets, index)),
            &bold,
            left,
        );
        note.write(advice, &Style::body(2.6).flush_right(), right);
    });
    write_along(page, scale, |note| {
        let is_roomy = note.size.w >= ROOMY;
        let length = if is_roomy { 100 } else { (note.size.w as usize / 20 * 10).min(50) };
        ruler(note, length);
        let text = if is_roomy {
            deck.language.fill("sheet.ruler", &[("length", &length)])
        } else {
            format!("{length} mm")
        };
        let start = length as f64 + 3.0;
        note.write(&text, &Style::body(2.6), rect(start, 0.0, note.size.w - start, note.size.h));
    });
}

/// Names the sheet, for those who turn pages by hand, if the backs leave room for it.
pub fn back(page: &mut Page, deck: &Deck, sheets: &[Sheet], index: usize) {
    let text = deck.language.fill("sheet.back", &[("sheet", &(index + 1))]);
    let is_clear = |strip: &Rect| {
        page.pieces.iter().all(|piece| piece.inset(-BLANK_BACK_EDGE).overlap(*strip) == 0.0)
    };
    if let Some(strip) = strips(&sheets[index], page.frame.size).into_iter().find(is_clear) {
        write_along(&mut page.frame, strip, |note| {
            note.write(&text, &Style::bold(2.6).colour(Rgb::GREY).centred(), note.rect())
        });
    }
}

fn position(deck: &Deck, sheets: &[Sheet], index: usize) -> String {
    let cards = &sheets[index].cards;
    let has = |format: &Format| cards.iter().any(|(card, _)| card.format == *format);
    let formats: Vec<&str> =
        Format::ALL.iter().filter(|format| has(format)).map(|format| format.word()).collect();
    let what = deck.language.text(&format!("sheet.{}", formats.join("-")));
    let colour = shorten(&deck.teams[cards[0].0.team].label, 14);
    deck.language.fill(
        "sheet.label",
        &[
            ("colour", &colour),
            ("cards", &what),
            ("sheet", &(index + 1)),
            ("sheets", &sheets.len()),
        ],
    )
}

fn write_along(page: &mut Frame, strip: Rect, write: impl FnOnce(&mut Frame)) {
    let mut note = Frame::new(size(strip.size().long_side(), strip.size().short_side()));
    write(&mut note);
    let transform = Transform::centring(
        note.size,
        strip.centre(),
        1.0,
        if strip.h > strip.w { -90.0 } else { 0.0 },
    );
    page.place(note, transform);
}

/// A ruler along the bottom of `frame`, with a tick for every millimetre.
pub fn ruler(frame: &mut Frame, length: usize) {
    let base = frame.size.h;
    let tick = |mm: usize| {
        let share = if mm.is_multiple_of(10) {
            1.0
        } else if mm.is_multiple_of(5) {
            0.6
        } else {
            0.3
        };
        Path::line(point(mm as f64, base), point(mm as f64, base * (1.0 - share)))
    };
    let edge = Path::line(point(0.0, base), point(length as f64, base));
    frame.stroke(
        (0..=length).map(tick).chain([edge]).collect(),
        Stroke::new(Rgb::LINE, 0.15).exact(),
    );
}
