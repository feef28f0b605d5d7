//! How light a picture is, between its pixels.

use image::RgbImage;

use crate::base::geom::Point;
use crate::raster::bilinear::Bilinear;

/// The channel that stands in for lightness: all that the reader looks for is dark in green.
pub const GREEN: usize = 1;

/// The lightness at a place given in pixels. Beyond the picture, its edge runs on.
pub fn lightness(image: &RgbImage, at: Point) -> f64 {
    Bilinear::<3>::new(image.as_chunks().0, image.width() as usize).at(at)[GREEN].into()
}
