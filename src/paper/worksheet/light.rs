//! Takes the room's light out of a frame, so that its paper is white.
//!
//! The margin round a frame is bare paper. A shadow comes in from there or darkens gently, while
//! crayon starts with an edge, so the paper is whatever can be reached without a step down.

use image::RgbImage;

use super::cells::{self, PIXELS, quantile};
use super::lightness::GREEN;
use crate::raster::grid::{Cell, Grid};

/// The cells of paper round a worksheet's frame that are sampled with it, to measure the light.
pub const MARGIN: usize = 5;

/// The ratio of one cell's light to the next's, below which there is a shadow's sharp edge.
const SHARP: f32 = 0.9;

type Colour = [f32; 3];

/// A worksheet frame's picture, corrected as if the light had been even and white.
pub struct Whitened {
    pub image: RgbImage,
    /// How much each cell was brightened, and its noise with it.
    pub gain: Grid<f32>,
    /// The cells along a sharp shadow's edge, where a trace of it may be left.
    pub is_by_shadow: Grid<bool>,
}

/// Evens out the light on a worksheet's frame. `framed` is its picture, with a margin of paper.
pub fn whiten(framed: &RgbImage) -> Whitened {
    let cells = without_lines(&means(framed));
    let light = with_safe_shadows(&filled_in(&cells, &paper(&cells)));
    let gains = light.alike(|cell| light[cell].map(|value| 255.0 / value));
    let inner = [light.width, light.height].map(|side| side - 2 * MARGIN);
    let gain = Grid::from_fn(inner[0], inner[1], |x, y| {
        gains[[x + MARGIN, y + MARGIN]].into_iter().fold(0.0, f32::max)
    });
    let lightest = extremes(&light, 3, f32::max);
    let is_by_shadow = gain.alike(|[x, y]| {
        let cell = [x + MARGIN, y + MARGIN];
        light[cell][GREEN] < SHARP * lightest[cell][GREEN]
    });
    Whitened { image: brightened(framed, &gains), gain, is_by_shadow }
}

fn means(image: &RgbImage) -> Grid<Colour> {
    let size = [image.width(), image.height()].map(|side| side as usize / PIXELS);
    let columns =
        cells::down_cells(image, 3 * size[0] * PIXELS, |sum: u16, value| sum + u16::from(value));
    let cells = columns.as_chunks::<3>().0.as_chunks::<PIXELS>().0;
    Grid::from_fn(size[0], size[1], |x, y| {
        let sum = |i: usize| cells[y * size[0] + x].iter().map(|column| column[i]).sum::<u16>();
        let mean = |i| (f32::from(sum(i)) / (PIXELS * PIXELS) as f32).max(1.0);
        [mean(0), mean(1), mean(2)]
    })
}

/// Removes thin dark lines by a morphological closing. The edges of wider shapes stay where they
/// are.
fn without_lines(cells: &Grid<Colour>) -> Grid<Colour> {
    const REACH: usize = 2;
    extremes(&extremes(cells, REACH, f32::max), REACH, f32::min)
}

fn extremes(cells: &Grid<Colour>, reach: usize, pick: impl Fn(f32, f32) -> f32) -> Grid<Colour> {
    let both = |a: Colour, b: Colour| [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
    let (right, bottom) = (cells.width - 1, cells.height - 1);
    let near = |at: usize, last: usize| at.saturating_sub(reach)..(at + reach).min(last) + 1;
    let rows =
        cells.alike(|[x, y]| near(x, right).map(|x| cells[[x, y]]).fold(cells[[x, y]], both));
    rows.alike(|[x, y]| near(y, bottom).map(|y| rows[[x, y]]).fold(rows[[x, y]], both))
}

fn paper(cells: &Grid<Colour>) -> Grid<bool> {
    /// The ratio by which bare paper's hue may vary round a frame, as where a shadow is bluer than
    /// the lamp.
    const HUE_RANGE: f32 = 1.22;
    const DEEPEST_SHADOW: f32 = 0.25;
    /// The ratio by which bare paper's hue may change in a millimetre, away from a shadow's edge.
    const HUE_STEP: f32 = 1.04;
    const FADING: f32 = 0.975;

    let hues = cells.alike(|cell| [0, 2].map(|i| cells[cell][i] / cells[cell][GREEN]));
    let are_alike = |a: [f32; 2], b: [f32; 2], range: f32| {
        (0..2).all(|i| a[i].max(b[i]) < range * a[i].min(b[i]))
    };
    let rim = || cells.positions().filter(|&cell| cells.depth(cell) == 0);
    let median = |value: &dyn Fn(Cell) -> f32| quantile(rim().map(value), 0.5).unwrap_or(1.0);
    let usual_hue = [0, 1].map(|i| median(&|cell| hues[cell][i]));
    let darkest = DEEPEST_SHADOW * median(&|cell| cells[cell][GREEN]);
    let is_bare =
        |&cell: &Cell| cells[cell][GREEN] > darkest && are_alike(hues[cell], usual_hue, HUE_RANGE);

    let mut paper = cells.alike(|_| false);
    paper.flood(rim().filter(is_bare).collect(), |from, to| {
        (0..3).all(|i| cells[to][i] > FADING * cells[from][i])
            && are_alike(hues[from], hues[to], HUE_STEP)
    });
    paper
}

/// Estimates the light where drawing covers the paper, by blending along lines that end on bare
/// paper. Those whose two ends agree count most, since they run along a shadow's edge and not
/// across it.
fn filled_in(cells: &Grid<Colour>, paper: &Grid<bool>) -> Grid<Colour> {
    const WAYS: [[isize; 2]; 8] =
        [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [-1, 2], [-1, 1], [-2, 1]];
    /// The share by which the light at a line's two ends may differ, and still count as the same.
    const ALIKE: f32 = 0.03;
    let covered: Vec<Cell> = cells.positions().filter(|&cell| !paper[cell]).collect();
    // For each covered cell, the paper that this way leads to and the steps that it takes.
    let ends = |order: &mut dyn Iterator<Item = &Cell>, way: [isize; 2]| {
        let mut ends = cells.alike(|_| None);
        for &cell in order {
            ends[cell] = cells.step(cell, way).and_then(|next| match paper[next] {
                true => Some((cells[next], 1.0)),
                false => ends[next].map(|(light, steps): (Colour, f32)| (light, steps + 1.0)),
            });
        }
        ends
    };
    let mut sums = cells.alike(|cell| (cells[cell], f32::MIN_POSITIVE));
    for [x, y] in WAYS {
        let (ahead, behind) =
            (ends(&mut covered.iter().rev(), [x, y]), ends(&mut covered.iter(), [-x, -y]));
        let stride = (x as f32).hypot(y as f32);
        for &cell in &covered {
            let (Some((a, to_a)), Some((b, to_b))) = (ahead[cell], behind[cell]) else { continue };
            let discord = ALIKE + (a[GREEN] - b[GREEN]).abs() / a[GREEN].max(b[GREEN]);
            let weight = 1.0 / (discord * discord * stride * (to_a + to_b));
            let (light, total) = sums[cell];
            let along = blend(a, b, to_a / (to_a + to_b));
            sums[cell] = (blend(light, along, weight / (total + weight)), total + weight);
        }
    }
    cells.alike(|cell| sums[cell].0)
}

#[inline]
fn blend([r, g, b]: Colour, to: Colour, share: f32) -> Colour {
    [r + (to[0] - r) * share, g + (to[1] - g) * share, b + (to[2] - b) * share]
}

/// The light with each sharp shadow widened by a cell. Its edge falls somewhere within a cell, and
/// would otherwise be left as a line.
fn with_safe_shadows(light: &Grid<Colour>) -> Grid<Colour> {
    let darkest = extremes(light, 1, f32::min);
    light.alike(|cell| {
        if darkest[cell][GREEN] < SHARP * light[cell][GREEN] { darkest[cell] } else { light[cell] }
    })
}

/// A frame's picture without its margin, brightened by `gains` that are blended between cells.
fn brightened(framed: &RgbImage, gains: &Grid<Colour>) -> RgbImage {
    const BORDER: usize = MARGIN * PIXELS;
    /// The fixed-point value that stands for a brightness gain of 1.
    const UNITY: u32 = 2048;
    let between = |pixel: usize| {
        let steps = BORDER + pixel - PIXELS / 2;
        (steps / PIXELS, steps % PIXELS)
    };
    let [width, height] = [gains.width, gains.height].map(|cells| cells * PIXELS - 2 * BORDER);
    let along = |y: usize| -> Vec<u16> {
        let gain = |(x, past)| blend(gains[[x, y]], gains[[x + 1, y]], past as f32 / PIXELS as f32);
        let row: Vec<Colour> = (0..width).map(between).map(gain).collect();
        row.as_flattened().iter().map(|gain| (gain * UNITY as f32) as u16).collect()
    };
    let rows: Vec<Vec<u16>> = (0..gains.height).map(along).collect();
    let mut window = RgbImage::new(width as u32, height as u32);
    for (y, bright) in window.chunks_exact_mut(3 * width).enumerate() {
        let dim = &framed.as_raw()[3 * ((y + BORDER) * gains.width * PIXELS + BORDER)..];
        let (above, past) = between(y);
        let (upper, lower) = (u32::from((PIXELS - past) as u8), u32::from(past as u8));
        for ((bright, &dim), (&a, &b)) in
            bright.iter_mut().zip(dim).zip(rows[above].iter().zip(&rows[above + 1]))
        {
            let gain = (u32::from(a) * upper + u32::from(b) * lower) / PIXELS as u32;
            *bright = (u32::from(dim) * gain).div_ceil(UNITY).min(255) as u8;
        }
    }
    window
}
