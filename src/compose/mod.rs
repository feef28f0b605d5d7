//! What goes on each card and page, as frames. Nothing here knows of sheets or of PDF.

mod card;
mod drawings;
mod report;
mod rulebook;
mod scene;
mod scorepad;
pub mod sheet;
mod shot_list;
mod symbol;
mod tuck_box;
pub mod worksheet;

use card::{back, front};
use drawings::Wardrobe;
use rayon::prelude::*;
pub use report::report;
pub use rulebook::rulebook;
pub use scorepad::scorepad;
pub use shot_list::shot_list;
pub use tuck_box::tuck_box;

use crate::art::Ink;
use crate::art::inked;
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, size};
use crate::deck::{self, Card, CardLayout, Deck, Format};
use crate::draw::SMALLEST_TEXT;
use crate::draw::Style;
use crate::draw::{Document, Frame, Page, Picture, Piece};

/// The drawings' own palette.
const RED: Rgb = Rgb::hex(0xd7352f);
const SUN: Rgb = Rgb::hex(0xffc845);
const TEAL: Rgb = Rgb::hex(0x1f8a9e);
const CREAM: Rgb = Rgb::hex(0xfff6e3);

/// Pages are designed at this size, and scaled to the paper.
const CANVAS: Size = size(186.0, 266.0);
const PAGE_MARGIN: f64 = 11.0;

/// A deck's cards, and the parts that its pages are made from.
pub struct Kit<'a> {
    pub deck: &'a Deck,
    /// Each face's picture, in the deck's ink mode.
    faces: Vec<Picture>,
    /// In the order of `Deck::piles`.
    piles: Vec<Pile>,
    drawings: Wardrobe,
}

struct Pile {
    fronts: Vec<Piece>,
    back: Piece,
}

impl<'a> Kit<'a> {
    pub fn new(deck: &'a Deck) -> Self {
        let room = CardLayout::new(deck.large).window.size();
        let faces = deck
            .faces
            .par_iter()
            .map(|face| inked(&face.art.picture, deck.print.ink, room))
            .collect();
        let mut kit = Self { deck, faces, piles: Vec::new(), drawings: Wardrobe::default() };
        let piles = |team| {
            let design = back::design(&kit, team);
            Format::ALL.map(|format| Pile {
                fronts: front::pile(&kit, team, format),
                back: back::piece(&design, deck.size(format)),
            })
        };
        kit.piles = (0..deck.teams.len()).into_par_iter().flat_map_iter(piles).collect();
        kit
    }

    fn pile(&self, card: Card) -> &Pile {
        &self.piles[Format::ALL.len() * card.team + card.format as usize]
    }

    fn text(&self, key: &str) -> String {
        let (rules, cards) = (self.deck.rules, self.deck.card_count());
        self.deck.language.fill(
            key,
            &[
                ("faces", &rules.faces),
                ("draw", &rules.draw),
                ("race", &rules.race),
                ("cards", &cards),
            ],
        )
    }

    /// A deck of one colour stands in for both teams.
    fn team(&self, team: usize) -> usize {
        team % self.deck.teams.len()
    }

    fn ink(&self, team: usize) -> Rgb {
        self.deck.teams[self.team(team)].ink
    }

    /// A colour for an area that is only decoration, with as much ink as the mode allows.
    fn wash(&self, colour: Rgb) -> Rgb {
        colour.tint(match self.deck.print.ink {
            Ink::Full => 1.0,
            Ink::Saver | Ink::Mono => 0.4,
            Ink::Outline => 0.0,
        })
    }

    /// For the user's own words.
    fn display(&self, size: f64) -> Style {
        Style::heading(size).font(&self.deck.fonts)
    }

    fn drawing(&self, name: &'static str) -> Picture {
        self.dressed(name, RED)
    }

    /// A drawing with its red changed to `colour`.
    fn dressed(&self, name: &'static str, colour: Rgb) -> Picture {
        self.drawings.dressed(name, colour, self.deck.print.ink)
    }

    fn has_lettering(&self) -> bool {
        self.deck.title == deck::TITLE && self.deck.fonts.own.is_none()
    }

    /// The drawn lettering for the game's own title, and type for any other.
    fn title(&self, frame: &mut Frame, colour: Rgb, room: Rect) {
        if self.has_lettering() {
            frame.picture(&self.dressed("wordmark", colour), room);
        } else {
            let style = self.display(0.62 * room.h).colour(colour.legible()).halo(Rgb::WHITE);
            frame.write(&self.deck.title, &style.centred(), room.inset(0.03 * room.h));
        }
    }

    /// Writes a face's name, if it has one that can be read in `room`.
    fn name(&self, frame: &mut Frame, face: usize, size: f64, room: Rect) {
        let style = Style::bold(size).font(&self.deck.fonts).centred();
        if let Some(name) =
            self.deck.faces[face].printed_name().filter(|name| style.missing(name).is_empty())
            && style.size_to_fit(name, room.size()) >= 1.2 * SMALLEST_TEXT
        {
            frame.write(name, &style, room);
        }
    }

    /// Puts canvases on upright pages of the deck's paper.
    fn document(&self, title: &str, canvases: Vec<Frame>) -> Document {
        let page = |canvas| {
            let mut page = Frame::new(self.deck.print.paper.portrait());
            page.fit(canvas, page.rect().inset(PAGE_MARGIN));
            Page::from(page)
        };
        self.titled(title, canvases.into_iter().map(page).collect())
    }

    pub fn titled(&self, title: &str, pages: Vec<Page>) -> Document {
        Document {
            title: format!("{} · {title}", self.deck.title),
            language: self.deck.language.code(),
            duplex: None,
            pages,
        }
    }
}

/// The two sides of every card.
pub trait Sides {
    fn front(&self, card: Card) -> &Piece;
    fn back(&self, card: Card) -> &Piece;
}

impl Sides for Kit<'_> {
    fn front(&self, card: Card) -> &Piece {
        &self.pile(card).fronts[card.face]
    }

    fn back(&self, card: Card) -> &Piece {
        &self.pile(card).back
    }
}
