//! A soft copy of a photo, to extend it where it does not reach.

use image::{Rgba, RgbaImage};

use crate::base::geom::{Rect, Size, point, size};
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::raster::grid::Grid;

/// The pixels along the long side of a blurred backdrop: so few that only colours are left.
const CELLS: f64 = 44.0;
const BLURS: usize = 3;
/// The width over which the photo fades into its backdrop, as a share of the whole's short side.
const FADE: f64 = 0.035;
/// How much wider the card's window becomes in proportion, when a caption takes its top.
const SPARE_WIDTH: f64 = 1.15;

/// The size, in the units of `photo`, to which the photo must be extended to fill a `window`.
pub fn extent(photo: Size, window: Size) -> Size {
    if photo.aspect() > window.aspect() {
        size(photo.w, photo.w / window.aspect())
    } else {
        size(SPARE_WIDTH * photo.h * window.aspect(), photo.h)
    }
}

/// Centres the `photo` on a blurred copy of itself, `canvas` pixels in size, which also shows
/// wherever the photo is clear.
pub fn extended(photo: &RgbaImage, canvas: Size) -> RgbaImage {
    let (width, height) = photo.dimensions();
    let canvas = size(canvas.w.round().max(width.into()), canvas.h.round().max(height.into()));
    let place = Rect::around(canvas.rect().centre(), pixel_size(width, height));
    let mut whole = soft_copy(photo, place, canvas).into_image();
    let (left, top) = (place.x as u32, place.y as u32);
    let fade = FADE * canvas.short_side();
    let (columns, rows) = (opacities(width, left > 0, fade), opacities(height, top > 0, fade));
    for (x, y, &Rgba(over)) in photo.enumerate_pixels() {
        let opacity = (columns[x as usize] * rows[y as usize] * u32::from(over[3])) >> 16;
        let Rgba(under) = whole.get_pixel_mut(left + x, top + y);
        for (under, over) in under.iter_mut().zip(over).take(3) {
            *under =
                ((u32::from(over) * opacity + u32::from(*under) * (255 - opacity)) / 255) as u8;
        }
    }
    whole
}

/// A blurred backdrop for a photo, mirrored in its edges so that colours run on across them. Only
/// the strip along each edge is drawn out, or a ghost of the face would show.
fn soft_copy(photo: &RgbaImage, place: Rect, canvas: Size) -> Grid<[u8; 4]> {
    const STRIP: f64 = 0.12;
    let scale = CELLS / canvas.long_side();
    let small = Grid::of_rgba(photo, ALL, place.size() * scale);
    let small = small.map(|[r, g, b, alpha]| (alpha == u8::MAX).then_some([r, g, b])).mended();
    let mirrored = |at: f64, start: f64, length: f64| match (at - start) / length {
        share if share < 0.0 => STRIP * (start - at) / start,
        share if share > 1.0 => 1.0 - STRIP * (at - start - length) / start,
        share => share,
    };
    let [columns, rows] = pixels::whole_pixels(canvas * scale);
    let copy = Grid::from_fn(columns as usize, rows as usize, |x, y| {
        let at = canvas
            .rect()
            .at((x as f64 + 0.5) / f64::from(columns), (y as f64 + 0.5) / f64::from(rows));
        let [r, g, b] =
            small.under(point(mirrored(at.x, place.x, place.w), mirrored(at.y, place.y, place.h)));
        [r, g, b, u8::MAX]
    });
    copy.blurred(BLURS).scaled(ALL, canvas)
}

/// The opacity, out of 256, of each pixel along one side of a photo that fades into its backdrop.
fn opacities(count: u32, has_room: bool, fade: f64) -> Vec<u32> {
    let opacity = |at: u32| {
        let depth = ((f64::from(at.min(count - 1 - at)) + 0.5) / fade).min(1.0);
        if has_room { (256.0 * depth * (2.0 - depth)) as u32 } else { 256 }
    };
    (0..count).map(opacity).collect()
}
