//! The patterned band that tells the teams apart when there are only greys.

use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::compose::parts::symbol;
use crate::deck::CardLayout;
use crate::draw::{Frame, Item, Path, Picture, Stroke};

const DARK: Rgb = Rgb::hex(0x303030);
const LIGHT: Rgb = Rgb::hex(0xc8c8c8);
const LINE_MM: f64 = 0.3;

/// The width of a mono card's patterned band, which lies inside the usual window, where a crooked
/// cut cannot reach it.
pub fn width(card: Size) -> f64 {
    0.06 * card.short_side()
}

/// A team's pattern in mono: stripes and dots for the first two, and for the others a row of their
/// symbol on white, grey or dark.
pub fn pattern(team: usize, card: Size) -> Picture {
    let (area, band) = (CardLayout::new(card).window.size(), width(card));
    let row = |shape: &dyn Fn(Rect) -> Path| -> Path {
        let track = area.rect().inset(band / 2.0);
        stations(track, band).map(|at| shape(Rect::around(at, size(band, band) * 0.72))).collect()
    };
    let symbols = || row(&|room| symbol::symbol(team, room));
    let (ground, marks, colour) = match team {
        0 => (Rgb::WHITE, stripes(area, 1.9 * band), DARK),
        1 => (Rgb::WHITE, row(&|room| Path::circle(room.centre(), 0.27 * room.w)), DARK),
        2 | 5 => (DARK.tint(0.75), symbols(), Rgb::WHITE),
        3 | 6 => (LIGHT, symbols(), DARK),
        _ => (Rgb::WHITE, symbols(), DARK),
    };
    let mut frame = Frame::new(area);
    frame.fill(Path::rect(area.rect()), ground);
    frame.fill(marks, colour);
    frame.into_picture()
}

/// Draws a mono card's patterned band, and gives the area in its corner for the team's symbol.
pub fn draw(frame: &mut Frame, pattern: &Picture, layout: CardLayout) -> Rect {
    let band = width(frame.size);
    let outer = layout.window.inset(-band);
    let edge = Path::rounded(outer, 1.5 * band);
    let side = band + layout.header.h;
    let corner = rect(outer.x, outer.y, side, side);
    let mut inside = Frame::new(frame.size);
    inside.items.push(Item::Picture(pattern.clone(), outer));
    inside.fill(Path::rounded(layout.window, 0.8 * band), Rgb::WHITE);
    inside.fill(Path::rect(corner), Rgb::WHITE);
    inside.stroke(edge.clone(), Stroke::new(DARK, 2.0 * LINE_MM));
    frame.clip(inside, edge);
    corner.inset(0.13 * side)
}

fn stripes(area: Size, pitch: f64) -> Path {
    let reach = area.w + area.h;
    let count = (reach / pitch / 2.0).ceil() as i32;
    let stripe = |i: i32| Path::rect(rect(f64::from(i) * pitch, -reach, 0.45 * pitch, 2.0 * reach));
    let slant = Transform::rotate(45.0).then(Transform::translate(area.rect().centre()));
    (-count..=count).map(stripe).collect::<Path>().transformed(slant)
}

/// Points about `pitch` apart round `track`, for the symbols of a card's border. Each rounded
/// corner has one, a little inside.
fn stations(track: Rect, pitch: f64) -> impl Iterator<Item = Point> {
    let (corners, inner) = (track.corners(), track.inset(0.25 * pitch).corners());
    (0..4).flat_map(move |side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let steps = (from.distance(to) / pitch).round().max(1.0);
        let step = point(to.x - from.x, to.y - from.y) * (1.0 / steps);
        let along = (1..steps as u32).map(move |i| from + step * f64::from(i));
        along.chain([inner[side]])
    })
}
