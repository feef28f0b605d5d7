//! A deck's colours and pictures, as its ink mode prints them.

use std::sync::OnceLock;

use super::drawings::{Drawing, Drawings};
use super::palette::RED;
use super::{cast, greys};
use crate::art::{Ink, inked};
use crate::base::colour::Rgb;
use crate::deck::load::built_in::{self, BuiltIn};
use crate::deck::{CardLayout, Deck, Pack};
use crate::draw::{Picture, Piece};
use crate::game::Mode;

/// The teams' inks in mono: dark and light by turns, whatever their colours.
const MONO_INKS: [Rgb; 2] = [Rgb::hex(0x707070), Rgb::hex(0xc8c8c8)];

/// The look of one deck: its colours, type and pictures, each made when it is first asked for.
pub struct Theme<'a> {
    pub deck: &'a Deck,
    /// The faces in the order in which the examples take them.
    pub cast: Vec<usize>,
    faces: Vec<OnceLock<Picture>>,
    drawings: Drawings,
}

impl<'a> Theme<'a> {
    pub fn new(deck: &'a Deck) -> Self {
        let faces = vec![OnceLock::new(); deck.faces.len()];
        Self { deck, cast: cast::for_examples(deck), faces, drawings: Drawings::default() }
    }

    pub fn is_mono(&self) -> bool {
        self.deck.print.ink == Ink::Mono
    }

    /// Whether the deck has the colours for the team game. With one, there are no teams.
    pub fn has_teams(&self) -> bool {
        self.deck.teams.len() >= Mode::Teams.seats()
    }

    /// Whether the deck is of the feelings pack, by its setting or by most of its faces.
    pub fn is_of_feelings(&self) -> bool {
        let feelings = built_in::FACES.iter().filter(|it| it.pack == Pack::Feelings);
        let is_pulled =
            |it: &&BuiltIn| self.deck.faces.iter().any(|face| face.pose.as_ref() == Some(&it.pose));
        self.deck.pack == Pack::Feelings
            || 2 * feelings.filter(is_pulled).count() > self.deck.faces.len()
    }

    /// The deck's team that plays this part in a picture. The count wraps, so one colour can play
    /// two.
    pub fn team(&self, team: usize) -> usize {
        team % self.deck.teams.len()
    }

    /// The colour in which large areas are filled for a team.
    pub fn ink(&self, team: usize) -> Rgb {
        let team = self.team(team);
        if self.is_mono() { MONO_INKS[team % MONO_INKS.len()] } else { self.deck.teams[team].ink }
    }

    /// The colour in which a team's lines and words are drawn, dark enough to read on white.
    pub fn line(&self, team: usize) -> Rgb {
        if self.is_mono() { greys::grey(Rgb::LINE) } else { self.ink(team).legible() }
    }

    /// A decorative area's `colour`, paled as far as the ink mode asks.
    pub fn wash(&self, colour: Rgb) -> Rgb {
        colour.tint(match self.deck.print.ink {
            Ink::Full => 1.0,
            Ink::Saver | Ink::Mono => 0.4,
            Ink::Outline => 0.0,
        })
    }

    /// A face's picture, in the deck's ink mode.
    pub fn face(&self, face: usize) -> &Picture {
        self.faces[face].get_or_init(|| {
            let room = CardLayout::new(self.deck.cards.large).window.size();
            inked(&self.deck.faces[face].art.picture, self.deck.print.ink, room)
        })
    }

    #[cfg(test)]
    pub fn inked_faces(&self) -> Vec<usize> {
        (0..self.faces.len()).filter(|&face| self.faces[face].get().is_some()).collect()
    }

    pub fn drawing(&self, drawing: Drawing) -> Picture {
        self.drawing_in(drawing, RED)
    }

    /// A drawing with its red changed to `colour`.
    pub fn drawing_in(&self, drawing: Drawing, colour: Rgb) -> Picture {
        self.drawings.get(drawing, colour, self.deck.print.ink)
    }

    /// A card's front or back, converted to greys if the ink mode is mono.
    pub(in crate::compose) fn finished(&self, piece: Piece) -> Piece {
        if self.is_mono() { greys::piece(piece) } else { piece }
    }
}
