//! A part of the page as seen from straight above.

use image::{DynamicImage, RgbImage, RgbaImage};

use super::cells::PIXELS;
use super::perspective::Perspective;
use crate::base::geom::{Point, Rect, Transform, point};
use crate::draw::pixels::{self, ALL, Filter, pixel_size};
use crate::formats::Source;
use crate::raster::bilinear::Bilinear;

/// An `area` of the page as seen from straight above.
/// `page` leads from the canvas to the photo, and `area` is a whole number of millimetres.
pub fn straighten(source: &Source, page: Perspective, area: Rect) -> RgbImage {
    let (part, seen) = view(source, page, area);
    let [width, height] = pixels::whole_pixels(area.size() * PIXELS as f64);
    let to_seen = Perspective::stretch(pixel_size(width, height).rect(), area)
        .then(page)
        .then(Perspective::stretch(part, pixel_size(seen.width(), seen.height()).rect()));
    let sampler = Bilinear::<4>::new(seen.as_chunks().0, seen.width() as usize);
    let mut straight = RgbImage::new(width, height);
    for (y, row) in straight.as_chunks_mut::<3>().0.chunks_exact_mut(width as usize).enumerate() {
        // Within a millimetre, perspective is as good as straight.
        let in_steps =
            |x: usize| sampler.steps(to_seen.apply(point(x as f64 + 0.5, y as f64 + 0.5)));
        let mut from = in_steps(0);
        for (index, run) in row.as_chunks_mut::<PIXELS>().0.iter_mut().enumerate() {
            let to = in_steps((index + 1) * PIXELS);
            for (pixel, gone) in run.iter_mut().zip(0..PIXELS as u32) {
                let between =
                    |i: usize| (from[i] * (PIXELS as u32 - gone) + to[i] * gone) / PIXELS as u32;
                let [r, g, b, _] = sampler.at_steps([between(0), between(1)]);
                *pixel = [r, g, b];
            }
            from = to;
        }
    }
    straight
}

/// The part of the photo that holds `area`, and no more pixels of it than are needed. They are
/// opaque.
fn view(source: &Source, page: Perspective, area: Rect) -> (Rect, RgbaImage) {
    /// The most pixels read to a millimetre, which make 180 dpi on a large card. More cost much
    /// time.
    const FINEST: f64 = 6.5;
    let whole = source.size();
    let inside =
        |at: Point| point(at.x.round().clamp(0.0, whole.w), at.y.round().clamp(0.0, whole.h));
    let part = Rect::enclosing(area.corners().map(|corner| inside(page.apply(corner))))
        .unwrap_or_default();
    let surplus = page.scale(area.centre()) / FINEST;
    let wanted = part.size() * surplus.recip().min(1.0);
    let fractions = Transform::between(whole.rect(), ALL).bounds(part);
    let seen = source.view(fractions, wanted, Filter::Bilinear);
    let alpha =
        seen.as_chunks().0.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel))
            >> 24;
    let is_opaque = alpha as u8 == u8::MAX;
    (part, if is_opaque { seen } else { DynamicImage::from(pixels::on_white(&seen)).into_rgba8() })
}
