//! A card's front: a face in a window, in a flat frame that forgives a crooked cut.

use super::{Kit, symbol};
use crate::art::Origin;
use crate::colour::Rgb;
use crate::deck::{CardLayout, Format};
use crate::frame::{Frame, Item, Path, Picture, Piece, Stroke};
use crate::geom::{Rect, Size, point, rect};
use crate::print::Ink;

pub fn pile(kit: &Kit, team: usize, format: Format) -> Vec<Piece> {
    let (deck, ink) = (kit.deck, kit.ink(team));
    let (card, is_full) = (deck.size(format), deck.print.ink == Ink::Full);
    let layout = CardLayout::new(card);
    let (window, header) = (outline(layout, deck.captions), layout.header);
    let backdrop = is_full.then(|| backdrop(team, ink, layout.window.size()));
    let mark = if is_full { ink.contrasting() } else { ink.legible() };
    let badge = rect(header.x, header.y, 0.82 * header.h, 0.82 * header.h);

    let front = |face: usize| {
        let mut inside = Frame::new(card);
        place(&mut inside, kit, face, layout, backdrop.as_ref());
        if !is_full {
            // Clipped to its inner half, so that it stays within a print service's safe area.
            let width = if deck.print.ink == Ink::Saver { 0.03 } else { 0.016 } * card.short_side();
            inside.stroke(window.clone(), Stroke::new(ink.legible(), width));
        }
        let mut frame = Frame::new(card);
        frame.clip(inside, window.clone());
        frame.fill(symbol::symbol(team, badge), mark);
        if let Some(name) = deck.faces[face].printed_name().filter(|_| deck.captions) {
            let style = kit.display(0.62 * header.h).colour(mark).centred();
            let room = |right: f64| rect(header.x + header.h, header.y, header.w - header.h - right, 0.9 * header.h);
            let is_short = style.measure(name) < room(header.h).w;
            frame.write(name, &style, room(if is_short { header.h } else { 0.0 }));
        }
        Piece { ground: is_full.then_some(ink), frame: frame.into() }
    };
    (0..deck.faces.len()).map(front).collect()
}

/// The window, less a corner for the symbol, or less the whole header if that has a caption.
fn outline(CardLayout { window, header, stage }: CardLayout, captions: bool) -> Path {
    let radius = 0.055 * window.size().short_side();
    let [_, top_right, bottom_right, bottom_left] = window.corners();
    let notch =
        [point(0.0, header.h), point(header.h, header.h), point(header.h, 0.0)].map(|step| window.origin() + step);
    match captions {
        true => Path::rounded(stage, radius),
        false => Path::softened(&[notch[0], notch[1], notch[2], top_right, bottom_right, bottom_left], radius),
    }
}

fn backdrop(team: usize, ink: Rgb, area: Size) -> Picture {
    let mut frame = Frame::new(area);
    frame.fill(Path::rect(frame.rect()), ink.tint(0.05));
    frame.fill(symbol::pattern(team, area), ink.tint(0.14));
    frame.into_picture()
}

fn place(frame: &mut Frame, kit: &Kit, face: usize, layout: CardLayout, backdrop: Option<&Picture>) {
    let (art, picture) = (&kit.deck.faces[face].art, &kit.faces[face]);
    let open = if kit.deck.captions { layout.stage } else { layout.window };
    if art.fills(layout.window.size()) {
        frame.fill(Path::rect(open), Rgb::WHITE);
        return frame.items.push(Item::Picture(picture.clone(), open.cover(picture.size)));
    }
    match backdrop {
        Some(backdrop) => frame.picture(backdrop, layout.window),
        None => frame.fill(Path::rect(open), Rgb::WHITE),
    }
    let whole = layout.stage.fit(picture.size);
    let area = if whole.h > 0.9 * layout.stage.h {
        // A portrait stands on the frame, so that shoulders run off the bottom and do not float.
        Rect { y: layout.stage.bottom() - whole.h, ..whole }
    } else {
        let margin = if art.origin == Origin::Drawing { 0.03 * open.size().short_side() } else { 0.0 };
        let centred = Rect::around(open.centre(), layout.stage.inset(margin).fit(picture.size).size());
        Rect { y: centred.y.max(layout.stage.y), ..centred }
    };
    if art.origin != Origin::Drawing {
        frame.fill(Path::rect(area.inset(0.05)), Rgb::WHITE);
    }
    frame.picture(picture, area);
}
