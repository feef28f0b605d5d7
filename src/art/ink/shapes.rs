//! Flat drawings in each ink mode.

use crate::base::colour::Rgb;
use crate::base::geom::Size;
use crate::draw::{Role, Shape, Stroke};
use crate::raster::levels::luma;

/// A function that recolours a drawing's shapes for an ink mode, given the drawing's size.
pub type Repaint = fn(&[Shape], Size) -> Vec<Shape>;

/// The shares of its grey and of its hue that a colour keeps in the saver mode. Paling both
/// alike would turn brown skin ashen.
const PALE: [f32; 2] = [0.38, 0.5];
/// The ink saver's shares of grey and of hue for a filled area, where dark outlines carry the
/// drawing.
const PALE_FILL: [f32; 2] = [0.24, 0.52];
/// The darkness of an outline: a little lighter than black, which crayons cover better too.
const LINE_STRENGTH: f64 = 0.8;
/// The width of an outline that is added, as a share of the drawing's long side.
const LINE_WIDTH: f64 = 0.007;
/// The lightness below which a colour counts as dark.
const DARK: f64 = 0.45;

pub fn paler(shapes: &[Shape], _: Size) -> Vec<Shape> {
    let repaint = |shape: &Shape| match shape.role {
        Role::Outline => recoloured(shape, |colour| colour.tint(LINE_STRENGTH)),
        Role::Fill => recoloured(shape, |colour| pale(colour, PALE_FILL)),
        Role::Unknown => recoloured(shape, |colour| pale(colour, PALE)),
    };
    shapes.iter().map(repaint).collect()
}

pub fn outlined(shapes: &[Shape], canvas: Size) -> Vec<Shape> {
    let (line, width) = (Rgb::LINE.tint(LINE_STRENGTH), LINE_WIDTH * canvas.long_side());
    let repaint = |shape: &Shape| match shape.role {
        Role::Outline => recoloured(shape, |colour| colour.tint(LINE_STRENGTH)),
        Role::Fill => recoloured(shape, |_| Rgb::WHITE),
        Role::Unknown => {
            let fill =
                shape.fill.map(|_| if is_dark_dot(shape, canvas) { line } else { Rgb::WHITE });
            let width = shape.stroke.map_or(width, |stroke| stroke.width.min(1.5 * width));
            Shape { fill, stroke: Some(Stroke::new(line, width)), ..shape.clone() }
        }
    };
    shapes.iter().map(repaint).collect()
}

/// Repaints a drawing in black lines and light greys. One with no lines of its own is given some,
/// as two colours may well be one grey.
pub fn in_greys(shapes: &[Shape], canvas: Size) -> Vec<Shape> {
    const BLACK: Rgb = Rgb::hex(0x000000);
    /// The share of its darkness that a filled area keeps in mono: between outlines, and otherwise.
    const LIGHT_FILL: f64 = 0.55;
    const FILL: f64 = 0.75;
    let grey = |colour: Rgb, strength: f64| Rgb([luma(colour.0); 3]).tint(strength);
    let line = |colour: Rgb| if colour.lightness() < DARK { BLACK } else { grey(colour, 1.0) };
    let is_line = |shape: &Shape| {
        shape.role == Role::Outline || shape.stroke.is_some_and(|it| it.colour.lightness() < DARK)
    };
    let has_lines = shapes.iter().any(is_line);
    let added = (!has_lines).then(|| Stroke::new(BLACK, LINE_WIDTH * canvas.long_side()));
    let repaint = |shape: &Shape| match shape.role {
        Role::Outline => recoloured(shape, line),
        Role::Fill => recoloured(shape, |colour| grey(colour, LIGHT_FILL)),
        Role::Unknown => Shape {
            fill: shape
                .fill
                .map(|fill| if is_dark_dot(shape, canvas) { BLACK } else { grey(fill, FILL) }),
            stroke: shape.stroke.map(|it| Stroke { colour: line(it.colour), ..it }).or(added),
            ..shape.clone()
        },
    };
    shapes.iter().map(repaint).collect()
}

fn recoloured(shape: &Shape, change: impl Fn(Rgb) -> Rgb) -> Shape {
    Shape {
        fill: shape.fill.map(&change),
        stroke: shape.stroke.map(|stroke| Stroke { colour: change(stroke.colour), ..stroke }),
        ..shape.clone()
    }
}

/// Whether a shape is a small dark dot, such as a pupil, which would be lost as an empty ring.
fn is_dark_dot(shape: &Shape, canvas: Size) -> bool {
    const LARGEST: f64 = 0.012;
    shape.fill.is_some_and(|fill| fill.lightness() < DARK)
        && shape.path.bounds().area() < LARGEST * canvas.rect().area()
}

fn pale(Rgb(channels): Rgb, [grey_share, hue_share]: [f32; 2]) -> Rgb {
    let inks = channels.map(|value| f32::from(255 - value));
    let grey = inks[0].min(inks[1]).min(inks[2]);
    Rgb(inks.map(|ink| 255 - (grey * grey_share + (ink - grey) * hue_share) as u8))
}
