//! How light a picture is, between its pixels.

use image::RgbImage;

use crate::base::geom::Point;
use crate::raster::bilinear::Bilinear;

/// The index of the green channel, used as lightness since all of a worksheet's marks are dark in
/// it.
pub const GREEN: usize = 1;

/// The lightness at a place given in pixels. Beyond the picture, its edge runs on.
pub fn lightness(image: &RgbImage, at: Point) -> f64 {
    Bilinear::<3>::new(image.as_chunks().0, image.width() as usize).at(at)[GREEN].into()
}
