//! How light a picture is, between its pixels.

use image::RgbImage;

use crate::base::geom::Point;

/// Green stands in for lightness: all that the reader looks for is dark in it.
pub const GREEN: usize = 1;

/// Blends the four nearest pixels. Beyond the picture, its edge goes on.
pub fn lightness(image: &RgbImage, at: Point) -> f64 {
    let (left, right, across) = neighbours(at.x, image.width());
    let (top, bottom, down) = neighbours(at.y, image.height());
    let blend = |a: f64, b: f64, share: f64| a + (b - a) * share;
    let value = |x, y| f64::from(image.get_pixel(x, y)[GREEN]);
    let row = |y| blend(value(left, y), value(right, y), across);
    blend(row(top), row(bottom), down)
}

/// The pixels before and after a coordinate, and how far it is past the first.
fn neighbours(coordinate: f64, side: u32) -> (u32, u32, f64) {
    let before = ((coordinate - 0.5) as u32).min(side - 1);
    (before, (before + 1).min(side - 1), (coordinate - 0.5 - f64::from(before)).clamp(0.0, 1.0))
}
