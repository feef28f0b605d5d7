//! A card's front: a face in a window, in a flat frame that forgives a crooked cut.

use crate::art::Ink;
use crate::art::{Art, Origin};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, rect};
use crate::compose::{Kit, symbol};
use crate::deck::{CardLayout, Format};
use crate::draw::{Frame, Item, Path, Picture, Piece, Stroke};

/// The white edge round a mounted photo, as a share of its width.
const MOUNT: f64 = 0.022;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    /// A cropped photo, over the whole window.
    Filling,
    /// A whole photo of nearly the window's shape, which the frame closes in on.
    Framed,
    /// Any other photo, as a snapshot on the team's pattern.
    Mounted,
    /// A drawing, on the team's pattern.
    Loose,
}

pub fn pile(kit: &Kit, team: usize, format: Format) -> Vec<Piece> {
    let (deck, ink) = (kit.deck, kit.ink(team));
    let (card, is_full) = (deck.size(format), deck.print.ink == Ink::Full);
    let layout = CardLayout::new(card);
    let header = layout.header;
    let backdrop = is_full.then(|| backdrop(team, ink, layout.window.size()));
    let mark = if is_full { ink.contrasting() } else { ink.legible() };
    let badge = rect(header.x, header.y, 0.85 * header.h, 0.85 * header.h);

    let front = |face: usize| {
        let (art, picture) = (&deck.faces[face].art, &kit.faces[face]);
        let caption = deck.faces[face].printed_name().filter(|_| deck.captions);
        let (area, fit) = placement(art, layout, caption.is_some());
        let window = if fit == Fit::Framed {
            Path::rounded(area, 0.04 * area.w)
        } else {
            outline(layout, caption.is_some())
        };
        let mut inside = Frame::new(card);
        match backdrop.as_ref().filter(|_| matches!(fit, Fit::Loose | Fit::Mounted)) {
            Some(backdrop) => inside.picture(backdrop, layout.window),
            None => inside.fill(window.clone(), Rgb::WHITE),
        }
        if fit == Fit::Mounted {
            let mount = Path::rounded(area.inset(-MOUNT * area.w), MOUNT * area.w);
            inside.paint(mount, Rgb::WHITE, Stroke::new(ink.tint(0.45), 0.25));
        }
        inside.items.push(Item::Picture(picture.clone(), area));
        if !is_full {
            // Clipped to its inner half, so that it stays within a print service's safe area.
            let width = if deck.print.ink == Ink::Saver { 0.03 } else { 0.016 } * card.short_side();
            inside.stroke(window.clone(), Stroke::new(ink.legible(), width));
        }
        let mut frame = Frame::new(card);
        frame.clip(inside, window);
        frame.fill(symbol::symbol(team, badge), mark);
        if let Some(name) = caption {
            let style = kit.display(0.62 * header.h).colour(mark).centred();
            let room = |right: f64| {
                rect(header.x + header.h, header.y, header.w - header.h - right, 0.9 * header.h)
            };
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
    let notch = [point(0.0, header.h), point(header.h, header.h), point(header.h, 0.0)]
        .map(|step| window.origin() + step);
    match captions {
        true => Path::rounded(stage, radius),
        false => Path::softened(
            &[notch[0], notch[1], notch[2], top_right, bottom_right, bottom_left],
            radius,
        ),
    }
}

fn backdrop(team: usize, ink: Rgb, area: Size) -> Picture {
    let mut frame = Frame::new(area);
    frame.fill(Path::rect(frame.rect()), ink.tint(0.05));
    frame.fill(symbol::pattern(team, area), ink.tint(0.14));
    frame.into_picture()
}

fn placement(art: &Art, layout: CardLayout, captions: bool) -> (Rect, Fit) {
    let (shape, is_drawing) = (art.picture.size, art.origin == Origin::Drawing);
    let open = if captions { layout.stage } else { layout.window };
    let whole = layout.stage.fit(shape);
    if art.fills(layout.window.size()) {
        // What does not fit is lost from the shirt, not from the hair.
        (Rect { y: open.y, ..open.cover(shape) }, Fit::Filling)
    } else if whole.h > 0.9 * layout.stage.h && (is_drawing || whole.w > 0.8 * layout.stage.w) {
        // A portrait stands on the frame, so that shoulders run off the bottom and do not float.
        (
            Rect { y: layout.stage.bottom() - whole.h, ..whole },
            if is_drawing { Fit::Loose } else { Fit::Framed },
        )
    } else {
        let inner = layout
            .stage
            .inset(if is_drawing { 0.03 } else { 2.0 * MOUNT } * open.size().short_side());
        let centred = Rect::around(open.centre(), inner.fit(shape).size());
        (
            Rect { y: centred.y.max(inner.y), ..centred },
            if is_drawing { Fit::Loose } else { Fit::Mounted },
        )
    }
}
