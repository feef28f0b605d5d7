//! Each team's patterns, which sort the piles where the inks cannot.

use super::symbol::symbol;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, size};
use crate::base::limits;
use crate::draw::{Frame, Path, Picture};

/// Dark enough for any copier, and well short of solid black.
const TEXTURE_GREY: Rgb = Rgb::hex(0x555555);

/// A pale pattern to lie behind a face.
pub fn backdrop(team: usize, ink: Rgb, area: Size) -> Picture {
    two_tone(motif(team, area), ink.tint(0.14), ink.tint(0.05), area)
}

/// On bare paper, since a copier turns a faint ground into speckle.
pub fn grey_backdrop(team: usize, area: Size) -> Picture {
    const PALE_GREY: Rgb = Rgb::hex(0xe4e4e4);
    two_tone(motif(team, area), PALE_GREY, Rgb::WHITE, area)
}

/// A texture that is bold enough to be known from the strip round a card's window.
pub fn border(team: usize, card: Size) -> Picture {
    const PITCH: f64 = 4.4;
    two_tone(texture(team, card, PITCH), TEXTURE_GREY, Rgb::WHITE, card)
}

fn two_tone(pattern: Path, colour: Rgb, ground: Rgb, area: Size) -> Picture {
    let mut frame = Frame::new(area);
    frame.fill(Path::rect(frame.rect()), ground);
    frame.fill(pattern, colour);
    frame.into_picture()
}

/// Rays, spots, or the team's symbol over and over, covering at least `area`.
pub fn motif(team: usize, area: Size) -> Path {
    const RAYS: usize = 14;
    const RAYS_SOURCE: Point = point(0.5, 0.48);
    const ACROSS: f64 = 5.0;
    /// As shares of the pitch.
    const SPOT: f64 = 0.23;
    const SYMBOL: Size = size(0.55, 0.55);
    let pitch = area.short_side() / ACROSS;
    let centres = lattice(area, pitch);
    match team {
        0 => rays(area.rect().at(RAYS_SOURCE.x, RAYS_SOURCE.y), area.long_side(), RAYS),
        1 => centres.map(|centre| Path::circle(centre, SPOT * pitch)).collect(),
        _ => centres.map(|centre| symbol(team, Rect::around(centre, SYMBOL * pitch))).collect(),
    }
}

/// The first two are the least alike, since most decks have only those.
enum Texture {
    /// At each of these angles, and this share of the pitch wide.
    Stripes(&'static [f64], f64),
    /// Of this radius, as a share of the pitch.
    Dots(f64),
    Checks,
}

const TEXTURES: [Texture; limits::COLOURS] = [
    Texture::Stripes(&[45.0], 0.5),
    Texture::Dots(0.14),
    Texture::Checks,
    Texture::Stripes(&[45.0, -45.0], 0.08),
    Texture::Stripes(&[-45.0], 0.12),
    Texture::Dots(0.36),
    Texture::Stripes(&[0.0, 90.0], 0.2),
    Texture::Stripes(&[45.0, -45.0], 0.36),
];

/// Stripes, dots or checks, covering at least `area`.
pub fn texture(team: usize, area: Size, pitch: f64) -> Path {
    let centres = lattice(area, pitch);
    match TEXTURES[team] {
        Texture::Stripes(angles, width) => {
            angles.iter().map(|&degrees| stripes(area, pitch, width * pitch, degrees)).collect()
        }
        Texture::Dots(radius) => centres.map(|at| Path::circle(at, radius * pitch)).collect(),
        Texture::Checks => {
            let square = size(STAGGER, STAGGER) * pitch;
            centres.map(|at| Path::rect(Rect::around(at, square))).collect()
        }
    }
}

fn stripes(area: Size, pitch: f64, width: f64, degrees: f64) -> Path {
    let length = area.w.hypot(area.h);
    let each_side = (length / 2.0 / pitch).ceil() as i32;
    let stripe = |index: i32| {
        Path::rect(Rect::around(point(f64::from(index) * pitch, 0.0), size(width, length)))
    };
    let upright: Path = (-each_side..=each_side).map(stripe).collect();
    upright.transformed(Transform::rotate(degrees).then(Transform::translate(area.rect().centre())))
}

pub fn rays(centre: Point, length: f64, count: usize) -> Path {
    let step = 360.0 / count as f64;
    let ray = |index: usize| {
        let edge = |side: f64| centre + Point::polar(length, step * (index as f64 + side / 4.0));
        Path::polygon([centre, edge(-1.0), edge(1.0)])
    };
    (0..count).map(ray).collect()
}

/// From one row or column of a lattice to the next, as a share of its pitch.
const STAGGER: f64 = 0.62;

/// Staggered points over `area`, symmetrical about its middle.
pub fn lattice(area: Size, pitch: f64) -> impl Iterator<Item = Point> {
    let reach = area.rect().inset(-pitch / 3.0);
    let step = STAGGER * pitch;
    let [columns, rows] = [reach.w, reach.h].map(|length| (length / 2.0 / step) as i32);
    (-rows..=rows)
        .flat_map(move |row| (-columns..=columns).map(move |column| (column, row)))
        .filter(|(column, row)| (column + row) % 2 == 0)
        .map(move |(column, row)| reach.centre() + point(column.into(), row.into()) * step)
}
