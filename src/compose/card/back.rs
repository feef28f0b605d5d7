//! A card's back: a centred design on bare paper, so that it hides a printer's offset and
//! spares ink. It has no border, and fades out towards the edges.

use crate::art::Ink;
use crate::art::inked;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::compose::parts::Drawing;
use crate::compose::parts::{Theme, symbol};
use crate::deck::print::BLANK_BACK_EDGE;
use crate::draw::{Frame, Path, Piece, Stroke};

const DESIGN: Size = size(54.0, 79.0);
const ROSETTE: Point = point(27.0, 28.5);
const ROSETTE_RADIUS: f64 = 17.5;
const TITLE: Rect = rect(1.5, 46.5, 51.0, 17.5);

/// One design serves every card of a colour, since cards are drawn unseen.
pub fn design(kit: &Theme, team: usize) -> Frame {
    if let Some(own) = &kit.deck.teams[team].back {
        let mut frame = Frame::new(own.picture.size);
        frame.picture(&inked(&own.picture, kit.deck.print.ink, kit.deck.large), frame.rect());
        return frame;
    }
    let (ink, mode) = (kit.ink(team).legible(), kit.deck.print.ink);
    let mut ground = Frame::new(DESIGN);
    ground.fill(wallpaper(team), ink.tint(if mode == Ink::Full { 0.42 } else { 0.24 }));
    let rosette = symbol::burst(16, ROSETTE_RADIUS + 0.6, ROSETTE_RADIUS - 2.2, 1.6)
        .transformed(Transform::translate(ROSETTE));
    ground.paint(
        rosette,
        kit.wash(ink.tint(0.16)),
        Stroke::new(ink, if mode == Ink::Full { 0.8 } else { 0.35 }),
    );

    let mut frame = Frame::new(DESIGN);
    frame.picture(&ground.into_picture(), frame.rect());
    frame.picture(
        &kit.drawing_in(Drawing::Emblem, kit.ink(team)),
        Rect::around(ROSETTE, size(27.0, 27.0)),
    );
    kit.title(&mut frame, kit.ink(team), TITLE);
    frame
}

pub fn piece(design: &Frame, card: Size) -> Piece {
    let mut frame = Frame::new(card);
    frame.fit(design.clone(), card.rect().inset((0.075 * card.short_side()).max(BLANK_BACK_EDGE)));
    Piece { ground: None, frame: frame.into() }
}

/// The team's symbol, over and over: busy enough to hide a face that shows through thin paper.
fn wallpaper(team: usize) -> Path {
    const LARGEST: f64 = 3.9;
    let sized = |at: Point| {
        let from_middle = at - DESIGN.rect().centre();
        let edgeward = ((from_middle.x / (DESIGN.w / 2.0)).powi(4)
            + (from_middle.y / (DESIGN.h / 2.0)).powi(4))
        .powf(0.25);
        let from_title = (at.y - TITLE.centre().y).abs() - TITLE.h / 2.0 + 0.6;
        let clearance = (at.distance(ROSETTE) - ROSETTE_RADIUS - 0.3).min(from_title);
        let side = (LARGEST * ((1.04 - edgeward) / 0.3).min(1.0)).min(2.0 * clearance);
        let room = Rect::around(at, size(side, side));
        (side > 1.0 && DESIGN.rect().contains(room)).then(|| symbol::symbol(team, room))
    };
    crate::compose::parts::pattern::lattice(DESIGN, 5.8).filter_map(sized).collect()
}
