//! Photos and scans in each ink mode.
//!
//! Ink goes on large dark areas, and a face is read from small ones. So it is taken from each
//! spot by how dark its surroundings are, and eyes, mouths and pencil lines stay dark.

use image::{DynamicImage, Rgba, RgbaImage, imageops};

use crate::art::grid::Grid;
use crate::art::levels::{Histogram, luma, ramp, table};
use crate::draw::pixels::{self, ALL};

type Greys = Grid<[u8; 1]>;

/// What is done where the surroundings are wholly dark. Elsewhere less is.
struct Relief {
    /// The grey that black becomes.
    floor: f32,
    /// The power that opens up the shadows.
    gamma: f32,
    /// The same, where the surroundings are light.
    least: f32,
}

pub fn paler(mut image: RgbaImage) -> RgbaImage {
    /// Out of 256.
    const SATURATION: i32 = 172;
    let greys = greys(&image);
    let relieved = firmed(&relieved(&greys, Relief { floor: 0.5, gamma: 0.55, least: 0.75 }), 45.0);
    for (Rgba([r, g, b, _]), (&[was], [grey])) in
        image.pixels_mut().zip(greys.cells.iter().zip(relieved.cells))
    {
        let hue = |channel: u8| (SATURATION * (i32::from(channel) - i32::from(was))) >> 8;
        [*r, *g, *b] =
            [*r, *g, *b].map(|channel| (i32::from(grey) + hue(channel)).clamp(0, 255) as u8);
    }
    image
}

/// A copier runs near greys together, so they are spread out and edges are made firm.
pub fn in_greys(mut image: RgbaImage) -> RgbaImage {
    const OUTLIERS: f32 = 0.004;
    const LEAST_RANGE: f32 = 110.0;
    let greys = greys(&image);
    let levels: Histogram = greys.cells.iter().map(|&[grey]| grey).collect();
    let white = levels.level(1.0 - OUTLIERS).max(LEAST_RANGE);
    let black = levels.level(OUTLIERS).min(white - LEAST_RANGE);
    let spread = table(|grey| ramp(255.0 * grey, black, white));
    let greys = greys.map(|[grey]| [spread[usize::from(grey)]]);
    let firm = firmed(&relieved(&greys, Relief { floor: 0.3, gamma: 0.55, least: 0.9 }), 110.0);
    for (Rgba([r, g, b, _]), [grey]) in image.pixels_mut().zip(firm.cells) {
        [*r, *g, *b] = [grey; 3];
    }
    image
}

/// As they look on paper.
fn greys(image: &RgbaImage) -> Greys {
    let cells = pixels::on_white(image).pixels().map(|pixel| [luma(pixel.0)]).collect();
    Grid { width: image.width() as usize, height: image.height() as usize, cells }
}

/// The mean round each spot, the finer the more `cells` there are to the long side.
fn surroundings(greys: &Greys, cells: f64) -> Greys {
    greys.scaled(ALL, pixels::within(greys.size(), cells)).blurred(1).scaled(ALL, greys.size())
}

/// With more contrast in whatever is smaller than a few of so many `cells` to the long side.
fn firmed(greys: &Greys, cells: f64) -> Greys {
    greys.zip(&surroundings(greys, cells), |[spot], [around]| {
        let (spot, around) = (i32::from(spot), i32::from(around));
        [(spot + (spot - around) * 3 / 4).clamp(0, 255) as u8]
    })
}

fn relieved(greys: &Greys, Relief { floor, gamma, least }: Relief) -> Greys {
    const STEPS: usize = 64;
    let curve = |step: usize| {
        let darkness = 1.0 - step as f32 / (STEPS - 1) as f32;
        let (floor, power) = (floor * darkness.powi(2), least + (gamma - least) * darkness);
        table(|grey| floor + (1.0 - floor) * grey.powf(power))
    };
    let curves: Vec<[u8; 256]> = (0..STEPS).map(curve).collect();
    greys.zip(&surroundings(greys, 28.0), |[spot], [around]| {
        [curves[usize::from(around) * STEPS / 256][usize::from(spot)]]
    })
}

/// A pencil line wherever a spot is darker than its surroundings. It goes by their ratio, not
/// their difference, so dark skin gets the same lines as light skin.
pub fn sketched(image: RgbaImage) -> RgbaImage {
    /// Keeps the noise in deep shadows from being drawn.
    const FLOOR: f32 = 0.06;
    /// The dips at which the pencil touches the paper, and at which it presses hardest.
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
        let grey = (255.0 * (1.0 - strength * pressure[(y * image.width() + x) as usize])) as u8;
        Rgba([grey, grey, grey, 255])
    })
}
