//! How sharp and how well lit a face is, from 0 to 1, for choosing among many photos.

use image::RgbaImage;

use crate::art::grid::Grid;
use crate::art::levels::{Histogram, ramp};
use crate::base::geom::Rect;
use crate::draw::pixels::pixel_size;

/// In a sharp picture an edge is as steep over a few pixels as over many, whatever its contrast.
/// `face` is in fractions of the `image`. A shaken photo is blurred one way only, so the worse counts.
pub fn sharpness(image: &RgbaImage, face: Rect) -> f32 {
    /// The short and the long step, as shares of the face's width.
    const STEPS: [f64; 2] = [0.008, 0.04];
    /// The steepest of the short steps over that of the long ones: smeared, and crisp.
    const STEEPNESS: [f32; 2] = [0.2, 0.65];
    const STEEPEST: f32 = 0.98;
    /// The places that are tried along each side of the face.
    const PLACES: u32 = 48;
    let face = pixel_size(image.width(), image.height()).rect().part(face);
    let [short, long] = STEPS.map(|share| (share * face.w).round().max(1.0) as u32);
    let steepest = |[right, down]: [u32; 2]| {
        let slope = |place: u32| {
            let [x, y] = [place % PLACES, place / PLACES].map(|i| f64::from(i) / f64::from(PLACES));
            let (x, y) = (face.at(x, y).x as u32, face.at(x, y).y as u32);
            let green = |x, y| image.get_pixel_checked(x, y).map(|pixel| pixel[1]);
            Some(green(x, y)?.abs_diff(green(x + right, y + down)?))
        };
        (0..PLACES * PLACES).filter_map(slope).collect::<Histogram>().level(STEEPEST)
    };
    let across = steepest([short, 0]) / steepest([long, 0]).max(1.0);
    let down = steepest([0, short]) / steepest([0, long]).max(1.0);
    ramp(across.min(down), STEEPNESS[0], STEEPNESS[1])
}

/// Of a `face` as it was taken. Skin says nothing of the light, but the whites of the eyes and the
/// sheen on a cheek are bright in good light, and little is pure white.
pub fn light(face: &Grid<[u8; 3]>) -> f32 {
    /// The brightest spot, in the dark and in enough light.
    const BRIGHTEST: [f32; 2] = [40.0, 170.0];
    /// The share that has burnt out, when the face is lost and when it is not harmed.
    const BURNT: [f32; 2] = [0.7, 0.15];
    let brightest: Histogram = face.cells.iter().map(|&[r, g, b]| r.max(g).max(b)).collect();
    let burnt = face.map(|[r, g, _]| r.min(g) > 248).share();
    ramp(brightest.level(0.998), BRIGHTEST[0], BRIGHTEST[1]) * ramp(burnt, BURNT[0], BURNT[1])
}
