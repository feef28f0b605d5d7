//! What is written in a sheet's margins: a label, how to print it, and a ruler.

use super::marks::hairline;
use crate::base::colour::Rgb;
use crate::base::geom::{Size, point, rect};
use crate::compose::parts::team_name;
use crate::deck::print::Backs;
use crate::deck::{Card, Deck, Format};
use crate::draw::{Flip, Frame, Path, Style};
use crate::words::spelling::shorten;
use crate::words::{Language, Message, say};

const TEXT: f64 = 2.6;
/// A strip shorter than this has room for the bare facts only.
const ROOMY: f64 = 150.0;
/// The share of a roomy strip that the label takes, and the advice too.
const HALF: f64 = 0.49;
const TITLE_CHARACTERS: usize = 30;
const COLOUR_CHARACTERS: usize = 14;
/// The colours of a sheet are not named if there are more.
const MOST_COLOURS: usize = 2;

/// In whole millimetres: the ruler in a roomy strip, and the longest in any other.
const LONG_RULER: usize = 100;
const SHORT_RULER: usize = 50;
const AFTER_RULER: f64 = 3.0;

/// What a sheet says about itself.
pub struct Label {
    pub cards: Vec<Card>,
    /// Counted from 1.
    pub number: usize,
    pub sheets: usize,
    pub is_cut_across_first: bool,
}

impl Label {
    pub fn front(&self, deck: &Deck, room: Size) -> Frame {
        let (mut note, language) = (Frame::new(room), deck.language);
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
        note.write(&language.say(advice), &Style::body(TEXT).flush_right(), right);
        note
    }

    /// Names the sheet, for those who feed it through the printer twice.
    pub fn back(&self, language: Language, room: Size) -> Frame {
        let (mut note, style) = (Frame::new(room), Style::bold(TEXT).colour(Rgb::GREY).centred());
        note.write(&language.say(say::sheet::Back { sheet: self.number }), &style, room.rect());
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
            true => deck.language.say(say::sheet::Colours { count: names.len() }),
            false => deck.language.say(names),
        };
        let (sheet, sheets) = (self.number, self.sheets);
        deck.language.say(say::sheet::Label { colour, cards, sheet, sheets })
    }
}

/// "large cards" or "small cards".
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
        Backs::Fold => say::sheet::FOLD,
        Backs::None => say::sheet::NONE,
    }
}

/// A ruler, which shows whether the page was printed at its true size.
pub fn size_check(language: Language, room: Size) -> Frame {
    let (length, caption): (usize, Message) = if room.w >= ROOMY {
        (LONG_RULER, say::sheet::Ruler { length: LONG_RULER }.into())
    } else {
        let whole_centimetres = (room.w / 2.0) as usize / 10;
        let length = SHORT_RULER.min(10 * whole_centimetres);
        (length, say::sheet::Length { length }.into())
    };
    let mut note = Frame::new(room);
    note.stroke(ruler(length, room.h), hairline(Rgb::LINE));
    let start = length as f64 + AFTER_RULER;
    let beside = rect(start, 0.0, room.w - start, room.h);
    note.write(&language.say(caption), &Style::body(TEXT), beside);
    note
}

/// An edge with a tick for every millimetre.
fn ruler(length: usize, height: f64) -> Path {
    /// Every so many millimetres, a tick takes this share of the height.
    const TICKS: [(usize, f64); 3] = [(10, 1.0), (5, 0.6), (1, 0.3)];
    let tick = |mm: usize| {
        let (_, share) = TICKS.into_iter().find(|&(every, _)| mm.is_multiple_of(every))?;
        Some(Path::line(point(mm as f64, height), point(mm as f64, height * (1.0 - share))))
    };
    let edge = Path::line(point(0.0, height), point(length as f64, height));
    (0..=length).filter_map(tick).chain([edge]).collect()
}
