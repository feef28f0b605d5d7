//! A worksheet's way through a classroom: copied, drawn on, and photographed.

use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Left, top, width and height, in pixels.
pub type Window = [f64; 4];

/// Lays transparent ink wherever `covers` says, given shares of the window's width from its corner.
pub fn draw(
    page: &mut RgbImage,
    [left, top, width, height]: Window,
    ink: [u8; 3],
    covers: impl Fn(f64, f64) -> bool,
) {
    for y in top as u32..(top + height) as u32 {
        for x in left as u32..(left + width) as u32 {
            if covers((f64::from(x) - left) / width, (f64::from(y) - top) / width) {
                let pixel = page.get_pixel_mut(x, y);
                pixel.0 = [0, 1, 2].map(|i| (u16::from(pixel[i]) * u16::from(ink[i]) / 255) as u8);
            }
        }
    }
}

/// A heavy black-and-white copy, in which the faintest print is as black as the rest.
pub fn photocopy(page: &mut RgbImage) {
    page.pixels_mut().for_each(|pixel| pixel.0 = [if pixel[1] < 225 { 30 } else { 255 }; 3]);
}

#[derive(Clone, Debug)]
pub struct Shot {
    pub size: [u32; 2],
    /// The page's height from straight above, as a share of the photo's.
    pub zoom: f64,
    /// All in degrees. The page leans by `slant` about a line that `hinge` turns from level.
    pub turn: f64,
    pub slant: f64,
    pub hinge: f64,
    /// The share of the light that is lost on one side of a line through the middle.
    pub shadow: f64,
    /// The share of each channel that the lamp gives.
    pub light: [f64; 3],
    /// In levels, to each side.
    pub noise: f64,
    pub seed: u64,
}

impl Shot {
    /// As a careful person takes it, indoors.
    pub fn careful(size: [u32; 2], seed: u64) -> Self {
        let light = [0.93, 0.86, 0.7];
        Self {
            size,
            zoom: 0.8,
            turn: 4.0,
            slant: 8.0,
            hinge: 0.0,
            shadow: 0.25,
            light,
            noise: 5.0,
            seed,
        }
    }

    pub fn take(&self, page: &RgbImage) -> RgbImage {
        const TABLE: [f64; 3] = [150.0, 100.0, 60.0];
        /// From the camera to the page, and across the shadow's edge, in heights of the page.
        const DISTANCE: f64 = 1.3;
        const PENUMBRA: f64 = 0.02;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let [to_hinge, to_page, to_shadow] =
            [self.hinge - self.turn, -self.hinge, rng.random_range(0.0..360.0)].map(rotation);
        let (sin, cos) = self.slant.to_radians().sin_cos();
        let [width, height] = self.size.map(f64::from);
        let (paper_width, paper_height) = (f64::from(page.width()), f64::from(page.height()));
        RgbImage::from_fn(self.size[0], self.size[1], |x, y| {
            let from_middle =
                |at: u32, side: f64| (f64::from(at) - side / 2.0) / (self.zoom * height);
            let (across, down) = to_hinge((from_middle(x, width), from_middle(y, height)));
            let depth = 1.0 / (cos - down * sin / DISTANCE);
            let (u, v) = to_page((across * cos * depth, down * depth));
            let colour = between_pixels(
                page,
                u * paper_height + paper_width / 2.0,
                (v + 0.5) * paper_height,
            );
            let lit = 1.0 - self.shadow * (to_shadow((u, v)).0 / PENUMBRA).clamp(0.0, 1.0);
            let (colour, grain) =
                (colour.unwrap_or(TABLE), self.noise * rng.random_range(-1.0..1.0));
            Rgb([0, 1, 2].map(|i| (colour[i] * lit * self.light[i] + grain) as u8))
        })
    }
}

fn rotation(degrees: f64) -> impl Fn((f64, f64)) -> (f64, f64) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    move |(x, y)| (x * cos - y * sin, x * sin + y * cos)
}

fn between_pixels(image: &RgbImage, x: f64, y: f64) -> Option<[f64; 3]> {
    let (left, top) = (x as u32, y as u32);
    if x < 0.0 || y < 0.0 || left >= image.width() - 1 || top >= image.height() - 1 {
        return None;
    }
    let (across, down) = (x - f64::from(left), y - f64::from(top));
    let row = |y, i: usize| {
        f64::from(image[(left, y)][i]) * (1.0 - across)
            + f64::from(image[(left + 1, y)][i]) * across
    };
    Some([0, 1, 2].map(|i| row(top, i) * (1.0 - down) + row(top + 1, i) * down))
}
