//! A deck's colours and pictures, as its ink mode prints them.

use std::ops::Index;
use std::sync::OnceLock;

use super::drawings::{Drawing, Drawings};
use super::palette::RED;
use super::{greys, pattern};
use crate::art::{Ink, inked};
use crate::base::colour::Rgb;
use crate::deck::{CardLayout, Deck, Format};
use crate::draw::{Frame, Picture, Piece};

/// In mono the teams are dark and light by turns, whatever their colours.
const MONO_INKS: [Rgb; 2] = [Rgb::hex(0x707070), Rgb::hex(0xc8c8c8)];

/// Composes a deck's cards and pages.
///
/// Each part is made when it is first asked for, and kept. So one card costs only itself, and a
/// PDF stores a picture once however often it is drawn. What makes a part must not use rayon: a
/// thread that waits for work could be handed a task that needs the same part.
pub struct Composer<'a> {
    pub deck: &'a Deck,
    pub(in crate::compose) faces: Faces<'a>,
    teams: Vec<TeamParts>,
    drawings: Drawings,
}

// TRANSITION: indexed by card/front.rs.
pub(in crate::compose) struct Faces<'a>(&'a Deck, Vec<OnceLock<Picture>>);

impl Index<usize> for Faces<'_> {
    type Output = Picture;

    fn index(&self, face: usize) -> &Picture {
        let (deck, room) = (self.0, CardLayout::new(self.0.large).window.size());
        self.1[face].get_or_init(|| inked(&deck.faces[face].art.picture, deck.print.ink, room))
    }
}

pub(in crate::compose) struct TeamParts {
    /// The design that the backs of both sizes share.
    pub back: OnceLock<Frame>,
    pub piles: [PileParts; Format::ALL.len()],
}

pub(in crate::compose) struct PileParts {
    pub fronts: OnceLock<Vec<Piece>>,
    pub back: OnceLock<Piece>,
    backdrop: OnceLock<Picture>,
    border: OnceLock<Picture>,
}

impl<'a> Composer<'a> {
    pub fn new(deck: &'a Deck) -> Self {
        let pile = |_| PileParts {
            fronts: OnceLock::new(),
            back: OnceLock::new(),
            backdrop: OnceLock::new(),
            border: OnceLock::new(),
        };
        let team = |_| TeamParts { back: OnceLock::new(), piles: Format::ALL.map(pile) };
        Self {
            deck,
            faces: Faces(deck, vec![OnceLock::new(); deck.faces.len()]),
            teams: deck.teams.iter().map(team).collect(),
            drawings: Drawings::default(),
        }
    }

    pub(in crate::compose) fn team_parts(&self, team: usize) -> &TeamParts {
        &self.teams[team]
    }

    pub(in crate::compose) fn pile_parts(&self, team: usize, format: Format) -> &PileParts {
        &self.teams[team].piles[format as usize]
    }

    pub fn is_mono(&self) -> bool {
        self.deck.print.ink == Ink::Mono
    }

    /// Teams are counted round and round, so that a picture of two works with a deck of one.
    pub fn team(&self, team: usize) -> usize {
        team % self.deck.teams.len()
    }

    /// A team's colour, for an area.
    pub fn ink(&self, team: usize) -> Rgb {
        let team = self.team(team);
        if self.is_mono() { MONO_INKS[team % MONO_INKS.len()] } else { self.deck.teams[team].ink }
    }

    /// A team's colour, for a line or a word on white.
    pub fn line(&self, team: usize) -> Rgb {
        if self.is_mono() { greys::grey(Rgb::LINE) } else { self.ink(team).legible() }
    }

    /// A colour for an area that is only decoration, with as much ink as the mode allows.
    pub fn wash(&self, colour: Rgb) -> Rgb {
        colour.tint(match self.deck.print.ink {
            Ink::Full => 1.0,
            Ink::Saver | Ink::Mono => 0.4,
            Ink::Outline => 0.0,
        })
    }

    /// A face's picture, in the deck's ink mode.
    pub fn face(&self, face: usize) -> &Picture {
        &self.faces[face]
    }

    pub fn drawing(&self, drawing: Drawing) -> Picture {
        self.drawing_in(drawing, RED)
    }

    /// A drawing with its red changed to `colour`.
    pub fn drawing_in(&self, drawing: Drawing, colour: Rgb) -> Picture {
        self.drawings.get(drawing, colour, self.deck.print.ink)
    }

    /// The team's pale pattern, the size of a card's window, to lie behind a drawing.
    pub fn backdrop(&self, team: usize, format: Format) -> &Picture {
        let window = CardLayout::new(self.deck.size(format)).window.size();
        self.pile_parts(team, format).backdrop.get_or_init(|| match self.is_mono() {
            true => pattern::grey_backdrop(team, window),
            false => pattern::backdrop(team, self.ink(team), window),
        })
    }

    /// The team's bold texture, the size of a card, which stands in for its colour in mono.
    pub fn border(&self, team: usize, format: Format) -> &Picture {
        let card = self.deck.size(format);
        self.pile_parts(team, format).border.get_or_init(|| pattern::border(team, card))
    }

    /// The frame as the ink mode prints it.
    pub(in crate::compose) fn finished(&self, piece: Piece) -> Piece {
        if self.is_mono() { greys::piece(piece) } else { piece }
    }
}
