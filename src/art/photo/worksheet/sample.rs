//! A photo's values between its pixels.

use image::RgbImage;

use crate::base::geom::Point;

/// Blends the four nearest pixels. Beyond the picture, its edge goes on.
#[inline]
pub fn colour(image: &RgbImage, at: Point) -> [u8; 3] {
    let (left, right, across) = neighbours(at.x, image.width());
    let (top, bottom, down) = neighbours(at.y, image.height());
    let (pixels, width) = (image.as_chunks::<3>().0, image.width() as usize);
    // The three channels lie far enough apart in one number to be blended at once.
    let spread = |x: usize, y: usize| {
        let [r, g, b] = pixels[y * width + x].map(u64::from);
        r | g << 21 | b << 42
    };
    let blend = |a: u64, b: u64, share: u64| a * (STEPS - share) + b * share;
    let [upper, lower] = [top, bottom].map(|y| blend(spread(left, y), spread(right, y), across));
    let sum = blend(upper, lower, down) / (STEPS * STEPS);
    [sum as u8, (sum >> 21) as u8, (sum >> 42) as u8]
}

/// Green stands in for lightness: all that the reader looks for is dark in it.
pub fn lightness(image: &RgbImage, at: Point) -> f64 {
    colour(image, at)[1].into()
}

/// The places between two pixels that are told apart.
const STEPS: u64 = 64;

/// The pixels before and after a coordinate, and how many steps it is past the first.
#[inline]
fn neighbours(coordinate: f64, side: u32) -> (usize, usize, u64) {
    let last = u64::from(side - 1);
    let steps = u64::from(((coordinate - 0.5) * STEPS as f64) as u32).min(last * STEPS);
    let before = steps / STEPS;
    (before as usize, (before + 1).min(last) as usize, steps % STEPS)
}
