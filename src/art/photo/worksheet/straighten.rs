//! A part of the page as seen from straight above.

use image::{DynamicImage, RgbImage, RgbaImage};

use super::grid::PIXELS;
use super::perspective::Perspective;
use crate::art::photo::decode::Source;
use crate::base::geom::{Point, Rect, Transform, point};
use crate::draw::pixels::{self, ALL, Filter, pixel_size};

/// The places between two pixels that are told apart.
const STEPS: u32 = 256;

/// `page` leads from the canvas to the photo, and `area` is a whole number of millimetres.
pub fn straighten(source: &Source, page: Perspective, area: Rect) -> RgbImage {
    let (part, seen) = view(source, page, area);
    let [width, height] = pixels::whole_pixels(area.size() * PIXELS as f64);
    let to_seen = Perspective::stretch(pixel_size(width, height).rect(), area)
        .then(page)
        .then(Perspective::stretch(part, pixel_size(seen.width(), seen.height()).rect()));
    let mut straight = RgbImage::new(width, height);
    for (y, row) in straight.as_chunks_mut::<3>().0.chunks_exact_mut(width as usize).enumerate() {
        // Within a millimetre, perspective is as good as straight.
        let in_steps = |x: usize| {
            let at = to_seen.apply(point(x as f64 + 0.5, y as f64 + 0.5)) - point(0.5, 0.5);
            let within =
                |at: f64, side: u32| ((at * f64::from(STEPS)) as u32).min((side - 1) * STEPS - 1);
            (within(at.x, seen.width()), within(at.y, seen.height()))
        };
        let mut from = in_steps(0);
        for (index, run) in row.as_chunks_mut::<PIXELS>().0.iter_mut().enumerate() {
            let to = in_steps((index + 1) * PIXELS);
            for (pixel, gone) in run.iter_mut().zip(0..PIXELS as u32) {
                let between =
                    |from, to| (from * (PIXELS as u32 - gone) + to * gone) / PIXELS as u32;
                *pixel = colour(&seen, between(from.0, to.0), between(from.1, to.1));
            }
            from = to;
        }
    }
    straight
}

/// The part of the photo that holds `area`, and no more pixels of it than are needed. They are
/// opaque, and at least two each way.
fn view(source: &Source, page: Perspective, area: Rect) -> (Rect, RgbaImage) {
    /// Pixels to a millimetre, which make 180 dpi on a large card. Reading more costs much time.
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

/// Blends the four pixels round a place that is given in [`STEPS`].
#[inline]
fn colour(image: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    /// With a byte of room above each channel, all are blended at once.
    const CHANNELS: u64 = 0x00ff_00ff_00ff;
    let spread = |pixel: [u8; 4]| {
        let packed = u64::from(u32::from_le_bytes(pixel));
        (packed | packed << 24) & CHANNELS
    };
    let blend = |a: u64, b: u64, at: u32| {
        let (share, whole) = (u64::from(at % STEPS), u64::from(STEPS));
        ((a * (whole - share) + b * share) / whole) & CHANNELS
    };
    let width = image.width() as usize;
    let corner = (y / STEPS) as usize * width + (x / STEPS) as usize;
    let near = &image.as_chunks().0[corner..corner + width + 2];
    let row = |start: usize| blend(spread(near[start]), spread(near[start + 1]), x);
    let [red, _, blue, _, green, ..] = blend(row(0), row(width), y).to_le_bytes();
    [red, green, blue]
}
