//! Takes the room out of a card's pixels: wholly, inside a sticker's white edge, or by a fade.
//!
//! Whatever is removed is painted over, and not only made clear, so that no file holds it.

use image::{Rgba, RgbaImage};

use super::matte::{EDGE, Matte};
use crate::draw::pixels::pixel_size;
use crate::raster::levels::{ramp, smooth, table};

/// The width of the shadow round a cut-out's white edge, in cells of its mask.
const SHADOW: f32 = 2.6;
/// The shadow's colour, and its opacity where it meets the edge.
const SHADOW_COLOUR: [u8; 3] = [60, 45, 55];
const SHADOW_OPACITY: f32 = 0.34;

/// Clears all of the image but the sitters, and gives them a sticker's white edge.
pub fn cut_out(image: &mut RgbaImage, matte: &Matte) {
    /// The mask values at which a cut-out starts to show, and is opaque. Starting near a half
    /// shaves off the rim that has some of the background's colour.
    const SHOWN: [f32; 2] = [0.45, 0.8];
    /// The fixed-point scale for storing a distance from the outline in a byte: steps per cell.
    const STEPS: f32 = 20.0;
    /// The radius, in cells, of the tightest inward bend in a cut-out's white edge.
    const BEND: f32 = 7.0;
    // A die cannot follow a narrow notch, so the edge is drawn back in from well outside it.
    let is_far = matte.is_sitter().distances().map(|cells| cells > EDGE + BEND);
    let distances = is_far.distances().map(|cells| (STEPS * (EDGE + BEND + 0.5 - cells)) as u8);
    let size = pixel_size(image.width(), image.height());
    let (cover, distances) =
        (matte.cover.grid.stretched(size), distances.softened(12).stretched(size));

    let person = table(|cover| ramp(cover, SHOWN[0], SHOWN[1]));
    let half_pixel = 0.6 * (is_far.size().w / size.w) as f32;
    let backing: [[u8; 4]; 256] = std::array::from_fn(|distance| {
        let distance = distance as f32 / STEPS;
        let white = ramp(distance, EDGE + half_pixel, EDGE - half_pixel);
        let shadow = SHADOW_OPACITY * ramp(distance, EDGE + SHADOW, EDGE).powi(2) * (1.0 - white);
        let grey = |shade: u8| (255.0 * white + f32::from(shade) * shadow) / (white + shadow);
        let [r, g, b] = SHADOW_COLOUR.map(|shade| grey(shade) as u8);
        [r, g, b, (255.0 * (white + shadow)) as u8]
    });
    for ((Rgba(pixel), cover), distance) in image.pixels_mut().zip(cover.cells).zip(distances.cells)
    {
        let under = backing[usize::from(distance)];
        *pixel = match scaled(person[usize::from(cover)], pixel[3]) {
            0 => under,
            u8::MAX => *pixel,
            share => std::array::from_fn(|i| {
                mixed(under[i], pixel[i].max(255 * u8::from(i == 3)), share)
            }),
        };
    }
}

/// Keeps the sitters, and a pale arch of the room round them that melts into the card.
pub fn fade(image: &mut RgbaImage, matte: &Matte) {
    /// The opacity of a faded background, away from the people.
    const VEIL: f32 = 0.55;
    /// How far from the people a faded background stays stronger, in widths of the card.
    const HALO: f32 = 0.1;
    const RIM: f32 = 0.15;
    /// The half width, and the height of the curve, of the arch that a faded background fills, in
    /// card widths.
    const ARCH: [f32; 2] = [0.7, 0.8];
    let (away, off_photo) =
        (matte.is_sitter().distances(), matte.is_on_photo.map(|it| !it).distances());
    let (width, rubbed_out) = (away.width as f32, matte.rubbed_out.softened(2));
    let room = away.alike(|cell @ [x, y]| {
        let (across, up) = ((x as f32 / width - 0.5) / ARCH[0], 1.0 - y as f32 / width / ARCH[1]);
        let arch = smooth(ramp(across.abs().powi(3) + up.max(0.0).powi(3), 1.0, 0.4));
        let strength = VEIL + (1.0 - VEIL) * ramp(away[cell] / width, HALO, 0.0).powi(2);
        byte(arch * strength * smooth(ramp(off_photo[cell] / width, 0.0, RIM)))
    });
    let kept = room.softened(3).zip(&matte.cover.grid.softened(2), u8::max);
    let opacities =
        kept.zip(&rubbed_out.zip(&matte.rubbed_out, u8::max), |it, out| scaled(it, !out));

    // Half of the fade is towards white, which keeps a dark room from looking like smoke.
    let half = table(f32::sqrt);
    let opacities = opacities.stretched(pixel_size(image.width(), image.height()));
    for (Rgba([r, g, b, alpha]), opacity) in image.pixels_mut().zip(opacities.cells) {
        [*r, *g, *b] = [*r, *g, *b].map(|value| mixed(u8::MAX, value, opacity));
        *alpha = scaled(*alpha, half[usize::from(opacity)]);
    }
}

fn byte(share: f32) -> u8 {
    (255.0 * share + 0.5) as u8
}

fn scaled(value: u8, share: u8) -> u8 {
    mixed(0, value, share)
}

/// A blend that goes from `a` to `b` as `share` goes from 0 to 255.
fn mixed(a: u8, b: u8, share: u8) -> u8 {
    ((u16::from(a) * u16::from(!share) + u16::from(b) * u16::from(share) + 127) / 255) as u8
}
