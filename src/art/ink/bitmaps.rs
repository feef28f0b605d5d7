//! Photos and scans in each ink mode.
//!
//! Ink goes on large areas, and a face is read from small ones. So it is taken from the large,
//! and eyes, mouths and pencil lines stay dark.

use image::{DynamicImage, Rgba, RgbaImage, imageops};

use crate::draw::pixels::{self, ALL};
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma, ramp, table};

type Greys = Grid<[u8; 1]>;

/// Pales an image for the ink-saver mode, so that it takes about half the ink.
pub fn paler(mut image: RgbaImage) -> RgbaImage {
    /// The ink saver keeps this share of a light colour's darkness, and the second share more of
    /// black's.
    const GREY: [f32; 2] = [0.3, 0.27];
    /// The ink saver keeps this share of a light colour's hue, and the second share more of a dark
    /// one's. Without the second, brown skin would turn ashen.
    const HUE: [f32; 2] = [0.48, 0.5];
    /// The share of local contrast that the saver mode gives back to dark details, and to light
    /// ones.
    const DARK_DETAIL: f32 = 0.7;
    const LIGHT_DETAIL: f32 = 0.3;

    let greys = greys(&image);
    let details = greys.zip(&surroundings(&greys, 30.0), |[spot], [around]| {
        let darker = f32::from(around) - f32::from(spot);
        darker * if darker > 0.0 { DARK_DETAIL } else { LIGHT_DETAIL }
    });
    for (Rgba([r, g, b, _]), detail) in image.pixels_mut().zip(details.cells) {
        let inks = [*r, *g, *b].map(|channel| f32::from(u8::MAX - channel));
        let grey = inks[0].min(inks[1]).min(inks[2]);
        let darkness = grey / 255.0;
        let kept_grey = grey * (GREY[0] + GREY[1] * darkness * darkness) + detail;
        let hue_share = HUE[0] + HUE[1] * darkness;
        [*r, *g, *b] = inks.map(|ink| u8::MAX - (kept_grey + (ink - grey) * hue_share) as u8);
    }
    image
}

/// Converts a photo to greys for a copier. That runs near greys together, so they are spread out
/// and edges are made firm.
pub fn in_greys(mut image: RgbaImage) -> RgbaImage {
    const OUTLIERS: f32 = 0.004;
    const LEAST_RANGE: f32 = 110.0;
    let greys = greys(&image);
    let levels: Histogram = greys.cells.iter().map(|&[grey]| grey).collect();
    let white = levels.level(1.0 - OUTLIERS).max(LEAST_RANGE);
    let black = levels.level(OUTLIERS).min(white - LEAST_RANGE);
    let spread = table(|grey| ramp(255.0 * grey, black, white));
    let greys = greys.map(|[grey]| [spread[usize::from(grey)]]);
    let firm = firmed(&relieved(&greys));
    for (Rgba([r, g, b, _]), [grey]) in image.pixels_mut().zip(firm.cells) {
        [*r, *g, *b] = [grey; 3];
    }
    image
}

/// The image's greys, as they look on paper.
fn greys(image: &RgbaImage) -> Greys {
    let cells = pixels::on_white(image).pixels().map(|pixel| [luma(pixel.0)]).collect();
    Grid { width: image.width() as usize, height: image.height() as usize, cells }
}

/// A blurred copy of an image's greys. More `cells` along its long side give less blur.
fn surroundings(greys: &Greys, cells: f64) -> Greys {
    greys.scaled(ALL, pixels::within(greys.size(), cells)).blurred(1).scaled(ALL, greys.size())
}

/// Sharpens an image's greys at their edges, without letting any become solid black.
fn firmed(greys: &Greys) -> Greys {
    const DARKEST: i32 = 40;
    greys.zip(&surroundings(greys, 110.0), |[spot], [around]| {
        let (spot, around) = (i32::from(spot), i32::from(around));
        [(spot + (spot - around) * 3 / 4).clamp(DARKEST, 255) as u8]
    })
}

/// Lightens an image's shadows: the more, the darker a spot's surroundings are.
fn relieved(greys: &Greys) -> Greys {
    const STEPS: usize = 64;
    /// The grey that a large black area becomes.
    const FLOOR: f32 = 0.3;
    /// The gamma that lightens a grey: the first in light surroundings, the second in dark ones.
    const POWER: [f32; 2] = [0.9, 0.55];
    let curve = |step: usize| {
        let darkness = 1.0 - step as f32 / (STEPS - 1) as f32;
        let floor = FLOOR * darkness.powi(2);
        let power = POWER[0] + (POWER[1] - POWER[0]) * darkness;
        table(|grey| floor + (1.0 - floor) * grey.powf(power))
    };
    let curves: Vec<[u8; 256]> = (0..STEPS).map(curve).collect();
    greys.zip(&surroundings(greys, 28.0), |[spot], [around]| {
        [curves[usize::from(around) * STEPS / 256][usize::from(spot)]]
    })
}

/// Turns a photo into a pencil sketch, with a line wherever a spot is darker than its surroundings.
/// It goes by their ratio, so dark skin gets the same lines as light skin.
pub fn sketched(image: RgbaImage) -> RgbaImage {
    /// The least lightness that the sketch reckons with, so that noise in deep shadows is not
    /// drawn.
    const FLOOR: f32 = 0.06;
    /// How much darker than its surroundings a spot is where the sketch's line begins, and where it
    /// is darkest.
    const DIPS: [f32; 2] = [0.012, 0.067];
    const HARDEST: f32 = 0.8;
    const MOST_INK: f32 = 0.075;
    let light = DynamicImage::from(pixels::on_white(&image)).into_rgb32f();
    let pen = (image.width().max(image.height()) as f32 / 650.0).max(0.7);
    let (spot, around) = (imageops::blur(&light, pen), imageops::blur(&light, 2.6 * pen));
    let pressure = spot.pixels().zip(around.pixels()).map(|(spot, around)| {
        let dip = (0..3).map(|i| 1.0 - (spot[i] + FLOOR) / (around[i] + FLOOR)).sum::<f32>() / 3.0;
        ramp(dip, DIPS[0], DIPS[1])
    });
    let pressure: Vec<f32> = pressure.collect();
    let strength = (MOST_INK * pressure.len() as f32 / pressure.iter().sum::<f32>()).min(HARDEST);
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let pressure = pressure[(y * image.width() + x) as usize];
        let grey = (255.0 * (1.0 - strength * pressure)) as u8;
        // A clear ground stays clear, but for the line round what stands on it.
        Rgba([grey, grey, grey, image.get_pixel(x, y)[3].max((255.0 * pressure) as u8)])
    })
}
