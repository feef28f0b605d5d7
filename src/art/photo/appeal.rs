//! How well a card would star on a cover, from 0 to 1.

use image::RgbaImage;

use crate::art::Background;
use crate::raster::levels::{luma, ramp};

pub const DRAWING: f64 = 0.65;
pub const GROUP: f64 = 0.45;
pub const FACELESS: f64 = 0.25;

/// How well a portrait would star on a cover: best is a lively face, cut out, in a bright and
/// colourful `image`. `liveliness` is from 0 to 1.
pub fn of_portrait(image: &RgbaImage, background: Background, liveliness: f32) -> f64 {
    const LIVELY: f32 = 0.2;
    const BRIGHT: f32 = 0.15;
    const COLOURFUL: f32 = 0.1;
    /// The level above which a pixel counts as lit. No skin in good light is darker.
    const NEARLY_BLACK: u8 = 36;
    /// The mean difference between a pixel's highest and lowest channel, in a colourful picture.
    const SPREAD: f32 = 40.0;
    /// The sampling stride: only one pixel in so many is counted.
    const EVERY: usize = 97;
    let base = if background == Background::Remove { 0.55 } else { 0.42 };
    let shown = image.pixels().step_by(EVERY).filter(|pixel| pixel[3] == u8::MAX);
    let colours: Vec<[u8; 3]> = shown.map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let mean = |of: fn([u8; 3]) -> u8| {
        colours.iter().map(|&colour| f32::from(of(colour))).sum::<f32>()
            / colours.len().max(1) as f32
    };
    let bright = ramp(mean(|colour| (luma(colour) > NEARLY_BLACK).into()), 0.4, 0.9);
    let colourful = ramp(mean(|[r, g, b]| r.max(g).max(b) - r.min(g).min(b)), 0.0, SPREAD);
    (base + LIVELY * liveliness + BRIGHT * bright + COLOURFUL * colourful).into()
}
