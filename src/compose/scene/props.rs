//! The deck's own cards as props in a picture: cut out, fanned, stacked and spread on a table.

use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Transform, point};
use crate::compose::composer::{Composer, Sides};
use crate::compose::parts::{CORNER, Drawing, SUN, TEAL, arrange};
use crate::deck::{Card, Format};
use crate::draw::{Frame, Path, Picture, Piece, Stroke};

/// The radius of a pictured card's corners, as a share of its width.
pub const CARD_CORNER: f64 = 0.07;

/// Where a card lies in a picture: its middle, the length of its long side, and its turn clockwise.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub length: f64,
    pub degrees: f64,
}

pub const fn spot(centre: Point, length: f64) -> Spot {
    Spot { centre, length, degrees: 0.0 }
}

impl Spot {
    pub const fn tilted(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }
}

/// Cards held in a hand. The middle one is at `spot`, and the outer ones are `width` apart.
#[derive(Clone, Copy)]
pub struct Fan {
    pub spot: Spot,
    pub width: f64,
}

impl Composer<'_> {
    /// A card to show in a picture. `face` wraps round the deck's size, so that any deck will do.
    fn card(&self, team: usize, format: Format, face: usize) -> Card {
        Card { team: self.team(team), format, face: face % self.deck.faces.len() }
    }

    /// The card of the face that plays this `part` in the examples.
    pub(in crate::compose) fn face_up(&self, team: usize, format: Format, part: usize) -> Frame {
        self.card_up(team, format, self.cast[part % self.cast.len()])
    }

    pub(in crate::compose) fn card_up(&self, team: usize, format: Format, face: usize) -> Frame {
        cut_out(self.front(self.card(team, format, face)), Rgb::LINE)
    }

    pub(in crate::compose) fn face_down(&self, team: usize, format: Format) -> Frame {
        let back = self.back(self.card(team, format, 0));
        cut_out(back, if back.ground.is_some() { Rgb::LINE } else { self.line(team) })
    }

    pub(in crate::compose) fn faces_up(
        &self,
        team: usize,
        format: Format,
        faces: impl IntoIterator<Item = usize>,
    ) -> Vec<Frame> {
        faces.into_iter().map(|face| self.face_up(team, format, face)).collect()
    }

    /// Draws a card face up, or face down if the deck has no such face to show.
    pub(in crate::compose) fn shown(&self, format: Format, face: Option<usize>) -> Frame {
        face.map_or_else(|| self.face_down(0, format), |face| self.face_up(0, format, face))
    }

    /// The drawing of a player, in a shirt of the team's colour.
    pub(in crate::compose) fn player(&self, who: Drawing, team: usize) -> Picture {
        self.drawing_in(who, self.ink(team))
    }

    /// A player who is in no team, and so wears a colour of their own.
    pub(in crate::compose) fn guest(&self, who: Drawing) -> Picture {
        const LILAC: Rgb = Rgb::hex(0xa98fd8);
        let shirt = match who {
            Drawing::PlayerMime | Drawing::PlayerThink => TEAL,
            Drawing::PlayerGuess | Drawing::PlayerCheer => SUN,
            _ => LILAC,
        };
        self.drawing_in(who, shirt)
    }

    pub(in crate::compose) fn table(&self, frame: &mut Frame, area: Rect) {
        const WOOD: Rgb = Rgb::hex(0xf7e2bd);
        const EDGE: f64 = 0.45;
        frame.paint(Path::rounded(area, CORNER), self.wash(WOOD), Stroke::new(Rgb::LINE, EDGE));
    }
}

fn cut_out(piece: &Piece, edge: Rgb) -> Frame {
    /// The width of the outline round a pictured card, as a share of the card's width.
    const EDGE: f64 = 0.014;
    let mut frame = Frame::new(piece.frame.size);
    let width = frame.size.short_side();
    let outline = Path::rounded(frame.rect(), CARD_CORNER * width);
    frame.paint(outline, piece.ground.unwrap_or(Rgb::WHITE), Stroke::new(edge, EDGE * width));
    frame.place(piece.frame.clone(), Transform::IDENTITY);
    frame
}

impl Frame {
    pub(in crate::compose) fn lay(&mut self, card: Self, Spot { centre, length, degrees }: Spot) {
        let scale = length / card.size.long_side();
        let transform = Transform::centring(card.size, centre, scale, degrees);
        self.place(card, transform);
    }

    /// Lays cards in rows, as large as they go, and tells where each one lies.
    pub(in crate::compose) fn spread(&mut self, cards: Vec<Self>, room: Rect) -> Vec<Rect> {
        let shape = cards.first().map_or(room.size(), |card| card.size);
        let places = arrange(cards.len(), shape, room);
        for (card, &place) in cards.into_iter().zip(&places) {
            self.fit(card, place);
        }
        places
    }

    pub(in crate::compose) fn fan(&mut self, cards: Vec<Self>, Fan { spot, width }: Fan) {
        /// The least radius of a fan's arc, in lengths of a card.
        const LENGTHS: f64 = 1.9;
        const WIDTHS: f64 = 1.5;
        let radius = (LENGTHS * spot.length).max(WIDTHS * width);
        let pivot = spot.centre + point(0.0, radius);
        let gaps = cards.len().saturating_sub(1) as f64;
        let step = (width / radius).to_degrees() / gaps.max(1.0);
        for (index, card) in cards.into_iter().enumerate() {
            let degrees = (index as f64 - gaps / 2.0) * step;
            self.lay(card, Spot { centre: pivot + Point::polar(radius, degrees), degrees, ..spot });
        }
    }

    pub(in crate::compose) fn stack(&mut self, card: &Self, spot: Spot) {
        /// The offset between the cards of a pictured pile, as a share of their length.
        const SHIFT: Point = point(0.035, 0.035);
        for depth in [1.0, 0.0, -1.0] {
            let centre = spot.centre + SHIFT * (depth * spot.length);
            self.lay(card.clone(), Spot { centre, ..spot });
        }
    }
}
