//! Takes the room out of a card's pixels: wholly, inside a sticker's white edge, or by a fade.
//!
//! Whatever is removed is painted over, and not only made clear, so that no file holds it.

use image::{Rgba, RgbaImage};

use super::arch::Arch;
use super::canvas::Canvas;
use super::matte::Matte;
use crate::art::grid::Grid;
use crate::art::levels::{ramp, smooth, table};
use crate::draw::pixels::pixel_size;

/// The white edge's width and that of the shadow round it, in cells of the canvas.
pub const EDGE: f32 = 5.0;
const SHADOW: f32 = 2.6;
/// The shadow's colour, and its opacity where it meets the edge.
const SHADOW_COLOUR: [u8; 3] = [60, 45, 55];
const SHADOW_OPACITY: f32 = 0.34;

/// Leaves the sitters, as a sticker.
pub fn cut_out(image: &mut RgbaImage, matte: &Matte, canvas: &Canvas) {
    /// A cell shows from the first share of cover, and fully from the second. Starting past a
    /// half shaves off the rim that has some of the room's colour.
    const SHOWN: [f32; 2] = [0.52, 0.85];
    /// Distances are kept as bytes, with so many steps to a cell.
    const STEPS: f32 = 20.0;
    let is_sitter = matte.is_sitter();
    // Blurring the distances rounds the edge's corners, as a die would cut them.
    let distances = is_sitter.distances().map(|cells| (STEPS * cells) as u8).softened(7);
    let size = pixel_size(image.width(), image.height());
    let (cover, distances) = (matte.cover.stretched(size), distances.stretched(size));

    let person = table(|cover| ramp(cover, SHOWN[0], SHOWN[1]));
    let half_pixel = 0.6 * (canvas.size().w / size.w) as f32;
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
    melt_cut_edges(image, &is_sitter, canvas);
}

/// Keeps a soft arch of the room round the sitters. It owes little to their outline, which is in
/// doubt, so a hand that the model missed is paler at worst.
pub fn fade(image: &mut RgbaImage, matte: &Matte, canvas: &Canvas) {
    /// The room's opacity away from the sitters, and how far away that is, in lengths of the face.
    const VEIL: f32 = 0.45;
    const NEAR: f32 = 0.2;
    /// How far from the photo's edge the room has melted away.
    const RIM: f32 = 0.25;
    let (unit, is_sitter) = (canvas.unit, matte.is_sitter());
    let arch = Arch::over(&is_sitter, canvas);
    let near = is_sitter.distances().map(|cells| byte(ramp(cells / unit, NEAR, 0.0)));
    let near = near.thinned().thinned().softened(8).stretched(canvas.size());
    let precious = matte.is_precious.grown(3).map(|is_in| byte(f32::from(is_in))).softened(10);
    let off_photo = canvas.is_on_photo.map(|is_on| !is_on).distances();
    let sitter = is_sitter.map(|is_in| byte(f32::from(is_in))).softened(4);
    let mut opacities = near.alike(|cell| {
        let share = |grid: &Grid<u8>| f32::from(grid[cell]) / 255.0;
        let room = arch.opacity(cell) * (VEIL + (1.0 - VEIL) * share(&near));
        let on_photo = smooth(ramp(off_photo[cell] / unit, 0.0, RIM)).max(share(&sitter));
        byte(room.max(share(&precious)) * on_photo)
    });
    let rubbed_out = matte.is_rubbed_out.grown(2).map(|is_in| byte(f32::from(is_in))).softened(4);
    opacities = opacities.zip(&rubbed_out, |opacity, out| scaled(opacity, u8::MAX - out));

    // Half of the fade is towards white, which keeps a dark room from looking like smoke.
    let half = table(f32::sqrt);
    let opacities = opacities.stretched(pixel_size(image.width(), image.height()));
    for (Rgba([r, g, b, alpha]), opacity) in image.pixels_mut().zip(opacities.cells) {
        [*r, *g, *b] = [*r, *g, *b].map(|value| mixed(u8::MAX, value, opacity));
        *alpha = scaled(*alpha, half[usize::from(opacity)]);
    }
    melt_cut_edges(image, &is_sitter, canvas);
}

/// Where a chosen crop shows the photo's edge cutting through someone, they melt away towards it.
fn melt_cut_edges(image: &mut RgbaImage, is_sitter: &Grid<bool>, canvas: &Canvas) {
    /// In lengths of the face: the shortest cut that shows, and how far it melts.
    const SHORTEST: f32 = 0.45;
    const DEPTH: f32 = 0.25;
    let mut is_cut = is_sitter.grown(1).and_not(&canvas.is_on_photo);
    if (is_cut.count() as f32) < SHORTEST * canvas.unit {
        return;
    }
    is_cut = is_cut.grown((EDGE + SHADOW) as usize + 2).and_not(&canvas.is_on_photo);
    let opacities =
        is_cut.distances().map(|cells| byte(smooth(ramp(cells / canvas.unit, 0.0, DEPTH))));
    let opacities = opacities.stretched(pixel_size(image.width(), image.height()));
    for (Rgba([.., alpha]), opacity) in image.pixels_mut().zip(opacities.cells) {
        *alpha = scaled(*alpha, opacity);
    }
}

fn byte(share: f32) -> u8 {
    (255.0 * share + 0.5) as u8
}

fn scaled(value: u8, share: u8) -> u8 {
    mixed(0, value, share)
}

/// From `a` to `b` as `share` goes from 0 to 255.
fn mixed(a: u8, b: u8, share: u8) -> u8 {
    ((u16::from(a) * u16::from(!share) + u16::from(b) * u16::from(share) + 127) / 255) as u8
}
