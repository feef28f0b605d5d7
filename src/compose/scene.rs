//! The deck's own cards as props in a picture: cut out, fanned, stacked and spread on a table.

use super::composer::{Composer, Sides};
use super::parts::{CORNER, arrange};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Transform, point};
use crate::deck::{Card, Format};
use crate::draw::{Frame, Path, Piece, Stroke};

/// The radius of a pictured card's corners, as a share of its width.
pub const CARD_CORNER: f64 = 0.07;

impl Composer<'_> {
    /// Faces are counted round and round, so that a picture works with any deck.
    fn card(&self, team: usize, format: Format, face: usize) -> Card {
        Card { team: self.team(team), format, face: face % self.deck.faces.len() }
    }

    pub(super) fn face_up(&self, team: usize, format: Format, face: usize) -> Frame {
        cut_out(self.front(self.card(team, format, face)), Rgb::LINE)
    }

    pub(super) fn face_down(&self, team: usize, format: Format) -> Frame {
        let back = self.back(self.card(team, format, 0));
        cut_out(back, if back.ground.is_some() { Rgb::LINE } else { self.line(team) })
    }

    pub(super) fn faces_up(
        &self,
        team: usize,
        format: Format,
        faces: impl IntoIterator<Item = usize>,
    ) -> Vec<Frame> {
        faces.into_iter().map(|face| self.face_up(team, format, face)).collect()
    }

    pub(super) fn table(&self, frame: &mut Frame, area: Rect) {
        const WOOD: Rgb = Rgb::hex(0xf7e2bd);
        const EDGE: f64 = 0.45;
        frame.paint(Path::rounded(area, CORNER), self.wash(WOOD), Stroke::new(Rgb::LINE, EDGE));
    }
}

fn cut_out(piece: &Piece, edge: Rgb) -> Frame {
    /// As a share of the card's width.
    const EDGE: f64 = 0.014;
    let mut frame = Frame::new(piece.frame.size);
    let width = frame.size.short_side();
    let outline = Path::rounded(frame.rect(), CARD_CORNER * width);
    frame.paint(outline, piece.ground.unwrap_or(Rgb::WHITE), Stroke::new(edge, EDGE * width));
    frame.place(piece.frame.clone(), Transform::IDENTITY);
    frame
}

impl Frame {
    /// Lays a card so that its long side is `length`.
    pub(super) fn lay(&mut self, card: Self, centre: Point, length: f64, degrees: f64) {
        let scale = length / card.size.long_side();
        let transform = Transform::centring(card.size, centre, scale, degrees);
        self.place(card, transform);
    }

    /// Lays cards in rows, as large as they go, and tells where each one lies.
    pub(super) fn spread(&mut self, cards: Vec<Self>, room: Rect) -> Vec<Rect> {
        let shape = cards.first().map_or(room.size(), |card| card.size);
        let places = arrange(cards.len(), shape, room);
        for (card, &place) in cards.into_iter().zip(&places) {
            self.fit(card, place);
        }
        places
    }

    /// Cards held in a hand, with the outer ones `width` apart.
    pub(super) fn fan(&mut self, cards: Vec<Self>, centre: Point, length: f64, width: f64) {
        /// The least radius of the arc, in cards' lengths and in fans' widths.
        const LENGTHS: f64 = 1.9;
        const WIDTHS: f64 = 1.5;
        let radius = (LENGTHS * length).max(WIDTHS * width);
        let pivot = centre + point(0.0, radius);
        let gaps = cards.len().saturating_sub(1) as f64;
        let step = (width / radius).to_degrees() / gaps.max(1.0);
        for (index, card) in cards.into_iter().enumerate() {
            let degrees = (index as f64 - gaps / 2.0) * step;
            self.lay(card, pivot + Point::polar(radius, degrees), length, degrees);
        }
    }

    pub(super) fn stack(&mut self, card: &Self, centre: Point, length: f64) {
        /// From one card to the next, as a share of their length.
        const SHIFT: Point = point(0.035, 0.035);
        for depth in [1.0, 0.0, -1.0] {
            self.lay(card.clone(), centre + SHIFT * (depth * length), length, 0.0);
        }
    }
}
