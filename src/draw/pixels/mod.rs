//! Scaling pixels, and moving them between the forms that libraries want.

mod scale;

pub use fast_image_resize::FilterType as Filter;
use image::{Rgb, RgbImage, RgbaImage};
use resvg::tiny_skia::Pixmap;

use crate::base::geom::{Length, Rect, Size, rect, size};
use crate::draw::Bitmap;

pub const PRINT_DPI: f64 = 300.0;
pub const ALL: Rect = rect(0.0, 0.0, 1.0, 1.0);

pub fn pixel_size(width: u32, height: u32) -> Size {
    size(width.into(), height.into())
}

/// Interleaved samples of one byte each, with any alpha multiplied in.
#[derive(Clone, Copy)]
pub struct Samples<'a> {
    pub data: &'a [u8],
    pub width: u32,
    pub height: u32,
}

impl<'a> Samples<'a> {
    pub fn of(image: &'a RgbImage) -> Self {
        Self { data: image, width: image.width(), height: image.height() }
    }

    /// Resamples a `part` of the picture, given in fractions of it, to `size` pixels, and gives
    /// their samples.
    pub fn scaled(self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8> {
        let part = pixel_size(self.width, self.height).rect().part(part);
        scale::scaled(self.data, [self.width, self.height], part, size, filter)
    }
}

/// The size in pixels at which something of this size on paper prints sharply.
pub fn for_print(on_paper: Size) -> Size {
    let pixels = on_paper * Length::mm(1.0).to_pixels(PRINT_DPI);
    within(pixels, Bitmap::MAX_SIDE)
}

/// A size in pixels, shrunk if need be so that no side is longer than `most`.
pub fn within(pixels: Size, most: f64) -> Size {
    pixels * (most / pixels.long_side()).min(1.0)
}

pub fn whole_pixels(pixels: Size) -> [u32; 2] {
    [pixels.w, pixels.h].map(|side| (side.round() as u32).max(1))
}

pub fn render(tree: &usvg::Tree, [width, height]: [u32; 2]) -> RgbaImage {
    let mut pixmap = Pixmap::new(width, height).expect("no side is zero");
    let scale = usvg::Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(tree, scale, &mut pixmap.as_mut());
    let plain: Vec<[u8; 4]> =
        pixmap.data().as_chunks().0.iter().copied().map(demultiplied).collect();
    RgbaImage::from_raw(width, height, plain.into_flattened()).expect("four bytes a pixel")
}

/// Rounds and clamps a float to a byte. Unlike `as u8`, it lets the compiler take several values at
/// once.
#[inline(always)]
pub fn nearest_byte(value: f32) -> u8 {
    /// 2²³: adding it to a small float leaves the rounded integer in the lowest bits.
    const WHOLE: f32 = (1 << 23) as f32;
    (value.clamp(0.0, 255.0) + WHOLE).to_bits() as u8
}

/// Multiplies alpha into pixels of `N` samples, the last of which is alpha.
pub fn premultiply<const N: usize>(data: &mut [u8]) {
    for pixel in data.as_chunks_mut::<N>().0.iter_mut().filter(|pixel| pixel[N - 1] < u8::MAX) {
        let alpha = u16::from(pixel[N - 1]);
        pixel[..N - 1]
            .iter_mut()
            .for_each(|value| *value = ((u16::from(*value) * alpha + 127) / 255) as u8);
    }
}

pub fn demultiplied([r, g, b, alpha]: [u8; 4]) -> [u8; 4] {
    let plain = |value: u8| {
        ((u32::from(value) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8
    };
    if alpha == 0 || alpha == u8::MAX {
        [r, g, b, alpha]
    } else {
        [plain(r), plain(g), plain(b), alpha]
    }
}

/// The image laid on white, as it looks on paper.
pub fn on_white(image: &RgbaImage) -> RgbImage {
    let mut flat = RgbImage::new(image.width(), image.height());
    for (flat, pixel) in flat.pixels_mut().zip(image.pixels()) {
        *flat = Rgb(std::array::from_fn(|i| {
            255 - (u16::from(255 - pixel[i]) * u16::from(pixel[3]) / 255) as u8
        }));
    }
    flat
}
