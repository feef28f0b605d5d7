//! How sharp and how well lit a face is, from 0 to 1, for choosing among many photos.

use image::RgbaImage;

use crate::base::geom::{Point, Rect};
use crate::draw::pixels::pixel_size;
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, ramp};

/// How sharp a `face` is, which is given in fractions of the `image`. In a sharp picture the light
/// changes course as abruptly over a few pixels as over many, whatever its contrast. A shaken photo
/// is blurred one way only, so the worse way counts.
pub fn sharpness(image: &RgbaImage, face: Rect) -> f32 {
    /// The short step over which sharpness is measured, as a share of the face's width.
    const SHORT: f64 = 0.01;
    const LONG: u32 = 4;
    /// The ratio of fine to coarse detail in a smeared face, and in a crisp one.
    const BENDS: [f32; 2] = [0.08, 0.36];
    const SHARPEST: f32 = 0.98;
    /// The number of places at which sharpness is sampled, along each side of the face.
    const PLACES: u32 = 56;
    let face = pixel_size(image.width(), image.height()).rect().part(face);
    let step = (SHORT * face.w).round().max(1.0) as u32;
    let sharpest = |[right, down]: [u32; 2]| {
        let bend = |place: u32| {
            let [x, y] = [place % PLACES, place / PLACES].map(|i| f64::from(i) / f64::from(PLACES));
            let Point { x, y } = face.at(x, y);
            let green = |steps: u32| {
                let pixel =
                    image.get_pixel_checked(x as u32 + steps * right, y as u32 + steps * down);
                pixel.map(|pixel| u16::from(pixel[1]))
            };
            Some((green(0)? + green(2)?).abs_diff(2 * green(1)?).min(255) as u8)
        };
        (0..PLACES * PLACES).filter_map(bend).collect::<Histogram>().level(SHARPEST)
    };
    let ratio = |way: [u32; 2]| sharpest(way) / sharpest(way.map(|it| LONG * it)).max(1.0);
    ramp(ratio([step, 0]).min(ratio([0, step])), BENDS[0], BENDS[1]).sqrt()
}

/// How well a `face` was lit. Skin says nothing of the light, but the whites of the eyes and the
/// sheen on a cheek are bright in good light, and little is pure white.
pub fn light(face: &Grid<[u8; 3]>) -> f32 {
    /// The level of a face's brightest spot: in the dark, and in enough light.
    const BRIGHTEST: [f32; 2] = [40.0, 140.0];
    /// The share of a face that is burnt out to white: when it is lost, and when it is not harmed.
    const BURNT: [f32; 2] = [0.7, 0.15];
    let brightest: Histogram = face.cells.iter().map(|&[r, g, b]| r.max(g).max(b)).collect();
    let burnt = face.map(|[r, g, _]| r.min(g) > 248).share();
    ramp(brightest.level(0.998), BRIGHTEST[0], BRIGHTEST[1]) * ramp(burnt, BURNT[0], BURNT[1])
}
