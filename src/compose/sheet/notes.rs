//! What is written in a sheet's margins: a label, how to print it, and a ruler.

use super::marks::hairline;
use crate::base::colour::Rgb;
use crate::base::geom::{Length, Size, point, rect};
use crate::compose::parts::team_name;
use crate::deck::print::{Backs, Marks, Print};
use crate::deck::{Card, Deck, Format};
use crate::draw::{Flip, Frame, Path, Style};
use crate::words::spelling::shorten;
use crate::words::{Message, say};

const TEXT: f64 = 2.6;
/// The least length of a sheet's margin, in mm, that holds the label and the advice in full.
const ROOMY: f64 = 150.0;
/// The share of a long margin that the sheet's label takes. The printing advice takes as much.
const HALF: f64 = 0.49;
const TITLE_CHARACTERS: usize = 30;
const COLOUR_CHARACTERS: usize = 14;
/// The most colours that a sheet's label names.
const MOST_COLOURS: usize = 2;

const AFTER_RULER: f64 = 3.0;

/// The label in a sheet's margin, which says what is on it.
pub struct Label {
    pub cards: Vec<Card>,
    /// The sheet's number, counted from 1.
    pub number: usize,
    pub sheets: usize,
    pub is_cut_across_first: bool,
}

impl Label {
    pub fn front(&self, deck: &Deck, room: Size) -> Frame {
        let (mut note, wording) = (Frame::new(room), &deck.wording);
        let (position, bold) = (self.position(deck), Style::bold(TEXT).backed_by(&deck.fonts));
        if room.w < ROOMY {
            note.write(&position, &bold, room.rect());
            return note;
        }
        let [left, right] = [0.0, 1.0 - HALF].map(|x| room.rect().part(rect(x, 0.0, HALF, 1.0)));
        let title = shorten(&deck.title, TITLE_CHARACTERS);
        note.write(&format!("{title} · {position}"), &bold, left);

        let printing = how_to_print(deck.print.backs);
        let advice = match self.is_cut_across_first {
            true => say::sheet::RowsFirst { printing }.into(),
            false => printing,
        };
        note.write(
            &wording.say(advice),
            &Style::body(TEXT).backed_by(&deck.fonts).flush_right(),
            right,
        );
        note
    }

    /// The label of a sheet's back page, for those who feed it through the printer twice.
    pub fn back(&self, deck: &Deck, room: Size) -> Frame {
        let (mut note, style) = (
            Frame::new(room),
            Style::bold(TEXT).backed_by(&deck.fonts).colour(Rgb::GREY).centred(),
        );
        note.write(&deck.wording.say(say::sheet::Back { sheet: self.number }), &style, room.rect());
        note
    }

    fn position(&self, deck: &Deck) -> String {
        let has = |format| self.cards.iter().any(|card| card.format == format);
        let cards = match Format::ALL.map(has) {
            [true, false] => pile_size(Format::Large),
            [false, true] => pile_size(Format::Small),
            _ => say::sheet::LARGE_SMALL,
        };
        let teams =
            (0..deck.teams.len()).filter(|&team| self.cards.iter().any(|it| it.team == team));
        let names: Vec<String> =
            teams.map(|team| shorten(&team_name(deck, team), COLOUR_CHARACTERS)).collect();
        let colour = match names.len() > MOST_COLOURS {
            true => deck.wording.say(say::sheet::Colours { count: names.len() }),
            false => deck.wording.say(names),
        };
        let (sheet, sheets) = (self.number, self.sheets);
        deck.wording.say(say::sheet::Label { colour, cards, sheet, sheets })
    }
}

/// The words "large cards" or "small cards".
pub fn pile_size(format: Format) -> Message {
    match format {
        Format::Large => say::sheet::LARGE,
        Format::Small => say::sheet::SMALL,
    }
}

fn how_to_print(backs: Backs) -> Message {
    match backs {
        Backs::Duplex(Flip::LongEdge) => say::sheet::DUPLEX_LONG,
        Backs::Duplex(Flip::ShortEdge) => say::sheet::DUPLEX_SHORT,
        Backs::ByHand => say::sheet::BY_HAND,
        Backs::Fold => say::sheet::FOLD,
        Backs::None => say::sheet::NONE,
    }
}

/// The instructions for cutting and gluing the cards once the sheets are printed.
pub fn making(print: Print) -> Vec<Message> {
    let cutting = match (print.backs, print.marks) {
        (Backs::Fold, Marks::All) => say::make::FOLD_AND_CUT,
        (Backs::Fold, _) => say::make::FOLD_AND_CUT_UNMARKED,
        (_, Marks::All) => say::make::CUT,
        _ => say::make::CUT_UNMARKED,
    };
    vec![say::make::MEASURE, cutting]
}

/// Centimetres or inches, for the ruler that is printed in a sheet's margin.
struct Unit {
    millimetres: f64,
    ticks: usize,
    /// The length of the printed ruler in this unit, where the margin has room.
    longest: usize,
}

const CENTIMETRE: Unit = Unit { millimetres: 10.0, ticks: 10, longest: 10 };
const INCH: Unit = Unit { millimetres: Length::inches(1.0).to_mm(), ticks: 8, longest: 4 };

/// A ruler, which shows whether the page was printed at its true size. It is in the paper's unit.
pub fn size_check(deck: &Deck, room: Size) -> Frame {
    let in_half_inches = |side: f64| (2.0 * side / INCH.millimetres + 0.005).fract() < 0.01;
    let is_in_inches = [deck.print.paper.w, deck.print.paper.h].into_iter().all(in_half_inches);
    let (unit, is_roomy) = (if is_in_inches { INCH } else { CENTIMETRE }, room.w >= ROOMY);
    let fitting = (room.w / 2.0 / unit.millimetres) as usize;
    let units = if is_roomy { unit.longest } else { fitting.min(unit.longest / 2) };
    let length: Message = match is_in_inches {
        true => say::sheet::Inches { length: units }.into(),
        false => say::sheet::Length { length: 10 * units }.into(),
    };
    let caption = if is_roomy { say::sheet::Ruler { length }.into() } else { length };
    let mut note = Frame::new(room);
    note.stroke(ruler(&unit, units, room.h), hairline(Rgb::LINE));
    let start = units as f64 * unit.millimetres + AFTER_RULER;
    let beside = rect(start, 0.0, room.w - start, room.h);
    note.write(&deck.wording.say(caption), &Style::body(TEXT).backed_by(&deck.fonts), beside);
    note
}

fn ruler(unit: &Unit, units: usize, height: f64) -> Path {
    // Every so many ticks, one takes this share of the height.
    let heights = [(unit.ticks, 1.0), (unit.ticks / 2, 0.6), (1, 0.3)];
    let tick = |index: usize| {
        let (_, share) = heights.into_iter().find(|&(every, _)| index.is_multiple_of(every))?;
        let x = index as f64 * unit.millimetres / unit.ticks as f64;
        Some(Path::line(point(x, height), point(x, height * (1.0 - share))))
    };
    let edge = Path::line(point(0.0, height), point(units as f64 * unit.millimetres, height));
    (0..=units * unit.ticks).filter_map(tick).chain([edge]).collect()
}
