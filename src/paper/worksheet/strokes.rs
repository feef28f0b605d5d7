//! Keeps what a child drew, drops grain and specks, and makes pencil as strong as pen.

use std::array;

use image::RgbImage;

use super::cells::{self, PIXELS, patch, quantile};
use super::light::Whitened;
use crate::paper::colouring;
use crate::raster::grid::{Cell, Grid, NEIGHBOURS};

/// The distance from a frame's edge, in cells, within which a stroke is taken to come from outside.
const FRINGE: usize = 2;
const WHITE: [u8; 3] = [u8::MAX; 3];

pub struct FrameDrawing {
    pub image: RgbImage,
    /// Whether the frame holds no more than a slip of the pen.
    pub is_empty: bool,
}

pub fn keep(Whitened { mut image, gain, is_by_shadow }: Whitened) -> FrameDrawing {
    /// The smallest stroke that counts, in cells.
    const LEAST_STROKE: usize = 5;
    const LEAST_DRAWING: usize = 18;
    let ink = InkDepths::of(&image, &gain);
    let strokes = ink.strokes();
    let is_faint = |cell: Cell| ink.deepest[cell] / 2 < ink.floor[cell];
    let counts = |cell: Cell| gain.depth(cell) >= FRINGE && !(is_by_shadow[cell] && is_faint(cell));
    let extent = |stroke: &Vec<Cell>| stroke.iter().filter(|&&cell| counts(cell)).count();
    let drawn: usize = strokes.iter().map(extent).filter(|&cells| cells >= LEAST_STROKE).sum();
    let mut kept = gain.alike(|_| false);
    for &cell in strokes.iter().filter(|stroke| extent(stroke) > 0).flatten() {
        kept[cell] = true;
        NEIGHBOURS
            .iter()
            .filter_map(|&way| gain.step(cell, way))
            .for_each(|near| kept[near] = true);
    }
    ink.clear_paper(&mut image, &kept);
    if drawn > 0 {
        strengthen_pencil(&mut image);
    }
    FrameDrawing { image, is_empty: drawn < LEAST_DRAWING }
}

struct InkDepths {
    /// How far each pixel is from white, in its darkest channel, once smoothed.
    depths: Vec<u8>,
    deepest: Grid<u8>,
    /// For each cell, how dark bare paper can seem through its grain and the camera's noise.
    floor: Grid<u8>,
}

impl InkDepths {
    fn of(image: &RgbImage, gain: &Grid<f32>) -> Self {
        /// The lowest darkness that is treated as paper, which still hides the print on the sheet's
        /// other side.
        const LEAST_FLOOR: f32 = 11.0;
        const MOST_FLOOR: f32 = 60.0;
        const PER_NOISE: f32 = 2.0;
        /// The darkness, out of 255, above which a part of the paper is drawn on, and is left out
        /// when noise is measured.
        const DEEPEST_NOISE: f32 = 24.0;
        /// The darkness of the ripples that JPEG compression leaves on bare paper round a stroke.
        const RIPPLE: f32 = 3.2;
        let depths = depths(image);
        let columns = cells::down_cells(&depths, gain.width * PIXELS, u8::max);
        let cells = columns.as_chunks::<PIXELS>().0;
        let deepest = gain.alike(|[x, y]| cells[y * gain.width + x].into_iter().fold(0, u8::max));
        let as_taken = gain.positions().map(|cell| f32::from(deepest[cell]) / gain[cell]);
        let noise = quantile(as_taken.filter(|&depth| depth < DEEPEST_NOISE), 0.4).unwrap_or(0.0);
        let noise = noise.max(RIPPLE);
        let floor =
            gain.alike(|cell| (LEAST_FLOOR + PER_NOISE * noise * gain[cell]).min(MOST_FLOOR) as u8);
        Self { depths, deepest, floor }
    }

    /// The groups of inked cells that touch, less those that are mere specks.
    fn strokes(&self) -> Vec<Vec<Cell>> {
        const LEAST_PIXELS: usize = 4;
        /// The most ink in a speck: as much as in a black dot of 0.4 mm.
        const SPECK: usize = 8 * 255;
        let inked = |cell| {
            patch(&self.depths, self.floor.width, cell)
                .flatten()
                .filter(move |&&depth| depth > self.floor[cell])
        };
        let is_inked = self.floor.alike(|cell| {
            self.deepest[cell] > self.floor[cell] && inked(cell).nth(LEAST_PIXELS - 1).is_some()
        });
        let (mut seen, mut strokes) = (is_inked.alike(|_| false), Vec::new());
        for cell in is_inked.positions() {
            if is_inked[cell] && !seen[cell] {
                strokes.push(seen.flood(vec![cell], |_, to| is_inked[to]));
            }
        }
        let is_speck = |stroke: &Vec<Cell>| {
            let mut weight = 0;
            stroke.iter().flat_map(|&cell| inked(cell)).all(|&depth| {
                weight += usize::from(depth);
                weight <= SPECK
            })
        };
        strokes.retain(|stroke| !is_speck(stroke));
        strokes
    }

    /// Whitens all but the ink of the `kept` cells, which fades in about the floor.
    fn clear_paper(&self, image: &mut RgbImage, kept: &Grid<bool>) {
        /// The darknesses between which ink goes from erased to kept, as shares of the paper's
        /// noise level.
        const FADE: [f32; 2] = [0.7, 1.2];
        let width = kept.width * PIXELS;
        for cell @ [x, y] in kept.positions() {
            let floor = f32::from(self.floor[cell]);
            let (from, to) = (FADE[0] * floor, FADE[1] * floor);
            for start in (0..PIXELS).map(|row| (y * PIXELS + row) * width + x * PIXELS) {
                let pixels = &mut image.as_chunks_mut::<3>().0[start..start + PIXELS];
                if !kept[cell] {
                    pixels.fill(WHITE);
                    continue;
                }
                for (pixel, &depth) in pixels.iter_mut().zip(&self.depths[start..]) {
                    if f32::from(depth) <= from {
                        *pixel = WHITE;
                    } else if f32::from(depth) < to {
                        let share = (f32::from(depth) - from) / (to - from);
                        pixel
                            .iter_mut()
                            .for_each(|value| *value = !((f32::from(!*value) * share) as u8));
                    }
                }
            }
        }
    }
}

/// How far each pixel is from white, as a mean over three pixels by three. The outermost pixels
/// take their neighbours' means.
fn depths(image: &RgbImage) -> Vec<u8> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let row = |y: usize| &image.as_raw()[3 * width * y.min(height - 1)..][..3 * width];
    let mut depths = Vec::with_capacity(width * height);
    let (mut columns, mut sums) = (vec![0; 3 * width], vec![0; 3 * (width - 2)]);
    for y in 0..height {
        let rows = row(y.saturating_sub(1)).iter().zip(row(y)).zip(row(y + 1));
        for (sum, ((&above, &level), &below)) in columns.iter_mut().zip(rows) {
            *sum = u16::from(above) + u16::from(level) + u16::from(below);
        }
        let neighbours = columns.iter().zip(&columns[3..]).zip(&columns[6..]);
        for (mean, ((left, middle), right)) in sums.iter_mut().zip(neighbours) {
            *mean = ((left + middle + right) / 9) as u8;
        }
        let depth = |&[r, g, b]: &[u8; 3]| !r.min(g).min(b);
        let means = sums.as_chunks().0;
        depths.push(depth(&means[0]));
        depths.extend(means.iter().map(depth));
        depths.push(depth(&means[width - 3]));
    }
    depths
}

/// Darkens grey lines until the firmest print well. Colours and grey colouring stay as they are.
fn strengthen_pencil(image: &mut RgbImage) {
    /// The sampling stride: only one pixel in so many is looked at to judge the pencil.
    const EVERY: usize = 7;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let pixels = image.as_chunks_mut::<3>().0;
    let grey = Grid { width, height, cells: pixels.iter().map(|&it| !lightest(it)).collect() };
    let lines = colouring::lines(&grey, &colouring::shade(&grey)).cells;
    let pencil = |pixel: [u8; 3], line: u8| greyness(pixel) * f32::from(line) / 255.0;
    let some = pixels.iter().zip(&lines).step_by(EVERY);
    let in_pencil = some.filter(|&(&pixel, &line)| pencil(pixel, line) > 0.5);
    let power = pencil_power(in_pencil.map(|(&pixel, _)| lightest(pixel)));
    let losses: [f32; 256] = array::from_fn(|value| 1.0 - (value as f32 / 255.0).powf(power - 1.0));
    for (pixel, &line) in pixels.iter_mut().zip(&lines).filter(|(pixel, _)| **pixel != WHITE) {
        let kept = 1.0 - losses[usize::from(lightest(*pixel))] * pencil(*pixel, line);
        pixel.iter_mut().for_each(|value| *value = (f32::from(*value) * kept + 0.5) as u8);
    }
}

/// The gamma that darkens a drawing's grey lines enough to print, from a sample of their
/// `lightnesses`.
fn pencil_power(lightnesses: impl Iterator<Item = u8>) -> f32 {
    /// The lightness, from 0 to 1, that a drawing's firmest pencil strokes are darkened to.
    const FIRM: f32 = 0.25;
    const LEAST: f32 = 1.7;
    const MOST: f32 = 4.5;
    const NEARLY_WHITE: u8 = 235;
    let greys = lightnesses.filter(|&it| it < NEARLY_WHITE).map(|it| f32::from(it) / 255.0);
    FIRM.log(quantile(greys, 0.15).unwrap_or(FIRM).max(FIRM)).clamp(LEAST, MOST)
}

#[inline]
fn lightest([r, g, b]: [u8; 3]) -> u8 {
    r.max(g).max(b)
}

/// How grey a pixel is, from 0 for a colour to 1 for a grey.
#[inline]
fn greyness(pixel @ [r, g, b]: [u8; 3]) -> f32 {
    /// The saturations between which a stroke goes from counting as grey pencil to counting as
    /// colour.
    const GREY: f32 = 0.1;
    const COLOUR: f32 = 0.24;
    /// The lightness below which saturation is discounted, since in dark pixels noise passes for a
    /// hue.
    const DARK: u8 = 140;
    let saturation =
        f32::from(lightest(pixel) - r.min(g).min(b)) / f32::from(lightest(pixel).max(DARK));
    ((COLOUR - saturation) * (COLOUR - GREY).recip()).clamp(0.0, 1.0)
}
