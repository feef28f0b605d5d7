//! A page's pictures as one photo, the way that a viewer shows them, without the bare margins.

use resvg::tiny_skia::{self, Color, FilterQuality, Paint, Pattern, Pixmap, SpreadMode};

use super::layout::Placed;
use super::objects::Value;
use super::picture;
use crate::art::photo::decode::colour::Model;
use crate::art::photo::decode::fault::{Fault, OrDamaged, Outcome, admit};
use crate::art::photo::decode::orientation::Orientation;
use crate::art::photo::decode::source::Source;
use crate::base::geom::{Rect, Size, Transform, size};
use crate::base::problem::Sink;
use crate::draw::pixels::{self, ALL, Filter, pixel_size};

/// Of a page that is painted from several pictures: A4 at 300 dpi.
const LONGEST_SIDE: f64 = 3508.0;
/// How often over its pictures may cover a page.
const MOST_COATS: f64 = 32.0;

pub fn open(pictures: &[Placed], sink: &mut Sink) -> Outcome<Source> {
    match pictures {
        [only] if only.is_plain() => match only.orientation() {
            Some(orientation) => alone(only, orientation, sink),
            None => painted(pictures, sink),
        },
        _ => painted(pictures, sink),
    }
}

/// Of all its pictures and their masks.
pub fn pixel_count(pictures: &[Placed]) -> u64 {
    let sizes = pictures.iter().flat_map(Placed::stored_sizes);
    sizes.map(|size| size.w * size.h).sum::<f64>() as u64
}

fn alone(placed: &Placed, orientation: Orientation, sink: &mut Sink) -> Outcome<Source> {
    let mut source = picture::open(placed.image, sink)?;
    source.stretch(placed.sides().aspect() / source.size().aspect());
    source.orientation = orientation;
    source.crop(Transform::between(placed.transform.bounds(ALL), ALL).bounds(placed.shown));
    Ok(source)
}

/// Scanners cut a page into bands, or lay sharp stencils of its text over a soft picture.
fn painted(pictures: &[Placed], sink: &mut Sink) -> Outcome<Source> {
    let bounds = pictures.iter().map(|placed| placed.shown).reduce(Rect::union).or_damaged()?;
    let coats = pictures.iter().map(|placed| placed.shown.area()).sum::<f64>() / bounds.area();
    if coats > MOST_COATS {
        return Err(Fault::Damaged);
    }
    let density = pictures.iter().map(Placed::density).fold(0.0, f64::max);
    // As if all the pictures were one, of the page's width.
    let width = (bounds.w * density).max(1.0);
    admit([width, pixel_count(pictures) as f64 / width].map(|side| side.ceil() as u32))?;

    let [width, height] =
        pixels::whole_pixels(pixels::within(bounds.size() * density, LONGEST_SIDE));
    let mut canvas = Pixmap::new(width, height).or_damaged()?;
    canvas.fill(Color::WHITE);
    let to_canvas = Transform::between(bounds, pixel_size(width, height).rect());
    for placed in pictures {
        paint(placed, to_canvas, &mut canvas, sink)?;
    }
    Ok(Source::interleaved(canvas.take(), [width, height], Model::Rgba))
}

fn paint(
    placed: &Placed,
    to_canvas: Transform,
    canvas: &mut Pixmap,
    sink: &mut Sink,
) -> Outcome<()> {
    let transform = placed.transform.then(to_canvas);
    let pixmap = coloured(placed, pixels::within(sides(transform), LONGEST_SIDE), sink)?;
    let to_fractions = Transform::between(pixel_size(pixmap.width(), pixmap.height()).rect(), ALL);
    let [a, b, c, d, e, f] = to_fractions.then(transform).to_f32();
    let placing = tiny_skia::Transform::from_row(a, b, c, d, e, f);
    let shader =
        Pattern::new(pixmap.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, placing);
    // Smoothed edges would leave a pale seam between two bands.
    let paint = Paint { shader, anti_alias: false, ..Paint::default() };

    let mut outline = tiny_skia::PathBuilder::new();
    let corners = match placed.orientation() {
        Some(_) => to_canvas.bounds(placed.shown).corners(),
        None => ALL.corners().map(|corner| transform.apply(corner)),
    };
    outline.move_to(corners[0].x as f32, corners[0].y as f32);
    corners[1..].iter().for_each(|corner| outline.line_to(corner.x as f32, corner.y as f32));
    let outline = outline.finish().or_damaged()?;
    canvas.fill_path(&outline, &paint, Default::default(), Default::default(), None);
    Ok(())
}

/// The picture at this size, seen through its mask.
fn coloured(placed: &Placed, size: Size, sink: &mut Sink) -> Outcome<Pixmap> {
    let mut view = |image| Ok(picture::open(image, sink)?.view(ALL, size, Filter::Bilinear));
    let [width, height] = pixels::whole_pixels(size);
    let [r, g, b] = placed.colour;
    let mut image = match placed.image.is_true("ImageMask") {
        true => image::RgbaImage::from_pixel(width, height, [r, g, b, u8::MAX].into()),
        false => view(placed.image)?,
    };
    if let Some(mask) = placed.mask() {
        let is_stencil = mask.is_true("ImageMask");
        for (pixel, grey) in image.pixels_mut().zip(view(mask)?.pixels()) {
            pixel[3] = if is_stencil { !grey[0] } else { grey[0] };
        }
        pixels::premultiply::<4>(&mut image);
    }
    let size = tiny_skia::IntSize::from_wh(width, height).or_damaged()?;
    Pixmap::from_vec(image.into_raw(), size).or_damaged()
}

/// The lengths that a transform gives to the sides of a unit square.
fn sides(Transform([a, b, c, d, ..]): Transform) -> Size {
    size(a.hypot(b), c.hypot(d))
}

impl<'a> Placed<'a> {
    fn sides(&self) -> Size {
        sides(self.transform)
    }

    /// A stencil is its own mask.
    fn mask(&self) -> Option<Value<'a>> {
        let own = Some(self.image).filter(|image| image.is_true("ImageMask"));
        let masks = [own, self.image.get("SMask"), self.image.get("Mask")];
        masks.into_iter().flatten().find(|mask| mask.stream().is_some())
    }

    /// Whether it looks on white paper just as it is stored.
    fn is_plain(&self) -> bool {
        self.mask().is_none() || (self.image.is_true("ImageMask") && self.colour == [0; 3])
    }

    fn stored_sizes(&self) -> impl Iterator<Item = Size> {
        let other = self.mask().filter(|_| !self.image.is_true("ImageMask"));
        let images = [Some(self.image), other].into_iter().flatten();
        images.filter_map(picture::dimensions).map(|[width, height]| pixel_size(width, height))
    }

    /// The most pixels that it has to a point.
    fn density(&self) -> f64 {
        let sides = self.sides();
        self.stored_sizes().map(|it| (it.w / sides.w).max(it.h / sides.h)).fold(0.0, f64::max)
    }

    /// None if it lies askew.
    fn orientation(&self) -> Option<Orientation> {
        const SLIGHT: f64 = 1e-3;
        let Transform([a, b, c, d, ..]) = self.transform;
        let transposes = b.abs() > a.abs();
        let ([x, y], [skew_x, skew_y]) =
            if transposes { ([c, b], [a, d]) } else { ([a, d], [c, b]) };
        let is_square = skew_x.abs() <= SLIGHT * y.abs() && skew_y.abs() <= SLIGHT * x.abs();
        is_square.then_some(Orientation { mirrors_x: x < 0.0, mirrors_y: y < 0.0, transposes })
    }
}
