//! Pictures with less ink: paler, or as lines to colour in.

use image::{DynamicImage, Rgba, RgbaImage, imageops};

use crate::base::colour::Rgb;
use crate::base::geom::Size;
use crate::base::keyword::Keyword;
use crate::draw::pixels;
use crate::draw::{Bitmap, Content, Detail, Picture, Role, Shape, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Full,
    Saver,
    /// Lines to colour in.
    Outline,
    /// Greys, for a black-and-white printer or copier.
    Mono,
}

impl Keyword for Ink {
    const ALL: &'static [(&'static str, Self)] = &[
        ("full", Self::Full),
        ("saver", Self::Saver),
        ("outline", Self::Outline),
        ("mono", Self::Mono),
    ];
}

/// The shares of its grey and of its hue that a colour keeps in the saver mode. Paling both
/// alike would turn brown skin ashen.
const PALE: [f32; 2] = [0.38, 0.5];
/// Less, where outlines that stay dark carry the drawing.
const PALE_FILL: [f32; 2] = [0.24, 0.52];
/// Lines are a little lighter than black in both modes, which crayons cover better too.
const LINE_STRENGTH: f64 = 0.8;

/// `room` is the most that the picture gets in print.
pub fn inked(picture: &Picture, ink: Ink, room: Size) -> Picture {
    let from_pixels = |pixels: RgbaImage| match ink {
        Ink::Outline => Content::Bitmap(Bitmap::encode(sketch(&pixels), Detail::Photo)),
        _ => Content::Bitmap(Bitmap::encode(lighten(pixels), Detail::Photo)),
    };
    let content = match picture.content() {
        _ if ink == Ink::Full => return picture.clone(),
        Content::Shapes(shapes) => {
            Content::Shapes(shapes.iter().map(|shape| repaint(shape, ink, picture.size)).collect())
        }
        Content::Bitmap(bitmap) => from_pixels(bitmap.decode()),
        Content::Svg(tree) => from_pixels(pixels::render(
            tree,
            pixels::whole_pixels(pixels::for_print(room.rect().fit(picture.size).size())),
        )),
    };
    Picture::new(picture.size, content)
}

fn repaint(shape: &Shape, ink: Ink, canvas: Size) -> Shape {
    let recoloured = |change: &dyn Fn(Rgb) -> Rgb| Shape {
        fill: shape.fill.map(change),
        stroke: shape.stroke.map(|stroke| Stroke { colour: change(stroke.colour), ..stroke }),
        ..shape.clone()
    };
    // A pupil or a nostril would be lost as an empty ring.
    let is_dark_dot = || {
        shape.fill.is_some_and(|fill| fill.lightness() < 0.45)
            && shape.path.bounds().area() < 0.012 * canvas.rect().area()
    };
    match (shape.role, ink) {
        (Role::Outline, _) => recoloured(&|colour| colour.tint(LINE_STRENGTH)),
        (Role::Fill, Ink::Outline) => recoloured(&|_| Rgb::WHITE),
        (Role::Fill, _) => recoloured(&|colour| pale(colour, PALE_FILL)),
        (Role::Unknown, Ink::Outline) => {
            let (line, width) = (Rgb::LINE.tint(LINE_STRENGTH), 0.007 * canvas.long_side());
            let fill = shape.fill.map(|_| if is_dark_dot() { line } else { Rgb::WHITE });
            let width = shape.stroke.map_or(width, |stroke| stroke.width.min(1.5 * width));
            Shape { fill, stroke: Some(Stroke::new(line, width)), ..shape.clone() }
        }
        (Role::Unknown, _) => recoloured(&|colour| pale(colour, PALE)),
    }
}

fn pale(Rgb(channels): Rgb, [grey_share, hue_share]: [f32; 2]) -> Rgb {
    let inks = channels.map(|value| f32::from(255 - value));
    let grey = inks[0].min(inks[1]).min(inks[2]);
    Rgb(inks.map(|ink| 255 - (grey * grey_share + (ink - grey) * hue_share) as u8))
}

fn lighten(mut pixels: RgbaImage) -> RgbaImage {
    for Rgba([r, g, b, _]) in pixels.pixels_mut() {
        [*r, *g, *b] = pale(Rgb([*r, *g, *b]), PALE).0;
    }
    pixels
}

/// A pencil line wherever a spot is darker than its surroundings. It goes by their ratio, not
/// their difference, so dark skin gets the same lines as light skin.
fn sketch(pixels: &RgbaImage) -> RgbaImage {
    /// Keeps the noise in deep shadows from being drawn.
    const FLOOR: f32 = 0.06;
    const MOST_INK: f32 = 0.075;
    let light = DynamicImage::from(pixels::on_white(pixels)).into_rgb32f();
    let pen = (pixels.width().max(pixels.height()) as f32 / 650.0).max(0.7);
    let (spot, around) = (imageops::blur(&light, pen), imageops::blur(&light, 2.6 * pen));
    let pressure = spot.pixels().zip(around.pixels()).map(|(spot, around)| {
        let dip = (0..3).map(|i| 1.0 - (spot[i] + FLOOR) / (around[i] + FLOOR)).sum::<f32>() / 3.0;
        ((dip - 0.012) / 0.055).clamp(0.0, 1.0)
    });
    let pressure: Vec<f32> = pressure.collect();
    let strength =
        (MOST_INK * pressure.len() as f32 / pressure.iter().sum::<f32>()).min(LINE_STRENGTH as f32);
    RgbaImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let grey = (255.0 * (1.0 - strength * pressure[(y * pixels.width() + x) as usize])) as u8;
        Rgba([grey, grey, grey, 255])
    })
}
