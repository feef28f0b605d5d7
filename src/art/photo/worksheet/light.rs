//! Takes the room's light out of a frame, so that its paper is white.
//!
//! The margin round a frame is bare paper. A shadow comes in from there or darkens gently, while
//! crayon starts with an edge, so the paper is whatever can be reached without a step down.

use std::array;

use image::RgbImage;

use super::grid::{Cell, Grid, PIXELS, patch, quantile};

/// The cells of paper round a window that are looked at with it.
pub const MARGIN: usize = 5;

type Colour = [f32; 3];

/// A window under even, white light.
pub struct Whitened {
    pub image: RgbImage,
    /// How much each cell was brightened, and its noise with it.
    pub gain: Grid<f32>,
}

/// `framed` is a window with its margin.
pub fn whiten(framed: &RgbImage) -> Whitened {
    let cells = without_lines(&means(framed));
    let light = with_safe_shadows(&filled_in(&cells, &paper(&cells)));
    let gains = light.with(|cell| light[cell].map(|value| 255.0 / value));
    let inner = [light.width, light.height].map(|side| side - 2 * MARGIN);
    let gain =
        Grid::new(inner, |[x, y]| gains[[x + MARGIN, y + MARGIN]].into_iter().fold(0.0, f32::max));
    Whitened { image: brightened(framed, &gains), gain }
}

fn means(image: &RgbImage) -> Grid<Colour> {
    let size = [image.width(), image.height()].map(|side| side as usize / PIXELS);
    Grid::new(size, |cell| {
        let pixels = patch(image.as_chunks::<3>().0, size[0], cell).flatten();
        let sum =
            pixels.fold([0; 3], |sum, pixel| array::from_fn(|i| sum[i] + u16::from(pixel[i])));
        sum.map(|sum| (f32::from(sum) / (PIXELS * PIXELS) as f32).max(1.0))
    })
}

/// Closes over whatever is dark and narrow. The edge of anything wider stays where it is.
fn without_lines(cells: &Grid<Colour>) -> Grid<Colour> {
    const REACH: usize = 2;
    extremes(&extremes(cells, REACH, f32::max), REACH, f32::min)
}

fn extremes(cells: &Grid<Colour>, reach: usize, pick: impl Fn(f32, f32) -> f32) -> Grid<Colour> {
    let pass = |cells: &Grid<Colour>, reach| {
        let picked = |a: Colour, near| array::from_fn(|i| pick(a[i], cells[near][i]));
        cells.with(|cell| cells.around(cell, reach).fold(cells[cell], picked))
    };
    pass(&pass(cells, [reach, 0]), [0, reach])
}

fn paper(cells: &Grid<Colour>) -> Grid<bool> {
    /// How far the hue of the margin's paper strays, as where a shadow is bluer than the lamp.
    const HUE_RANGE: f32 = 1.22;
    const DEEPEST_SHADOW: f32 = 0.25;
    /// The most that light changes in a millimetre, away from a shadow's edge.
    const HUE_STEP: f32 = 1.04;
    const FADING: f32 = 0.975;

    let hues = cells.with(|cell| [0, 2].map(|i| cells[cell][i] / cells[cell][1]));
    let are_alike = |a: [f32; 2], b: [f32; 2], range: f32| {
        (0..2).all(|i| a[i].max(b[i]) < range * a[i].min(b[i]))
    };
    let rim = || cells.cells().filter(|&cell| cells.depth(cell) == 0);
    let median = |value: &dyn Fn(Cell) -> f32| quantile(rim().map(value), 0.5).unwrap_or(1.0);
    let usual_hue = [0, 1].map(|i| median(&|cell| hues[cell][i]));
    let darkest = DEEPEST_SHADOW * median(&|cell| cells[cell][1]);
    let is_bare =
        |&cell: &Cell| cells[cell][1] > darkest && are_alike(hues[cell], usual_hue, HUE_RANGE);

    let mut paper = cells.with(|_| false);
    paper.flood(rim().filter(is_bare).collect(), |from, to| {
        (0..3).all(|i| cells[to][i] > FADING * cells[from][i])
            && are_alike(hues[from], hues[to], HUE_STEP)
    });
    paper
}

/// Where the paper is covered, its light is guessed from the nearest paper in each direction.
fn filled_in(cells: &Grid<Colour>, paper: &Grid<bool>) -> Grid<Colour> {
    let mut sums = cells.with(|_| ([0.0; 3], 0.0));
    let rows = (0..cells.height).map(|y| (0..cells.width).map(|x| [x, y]).collect::<Vec<Cell>>());
    let columns = (0..cells.width).map(|x| (0..cells.height).map(|y| [x, y]).collect());
    for mut line in rows.chain(columns) {
        for _ in ["forwards", "backwards"] {
            let mut last = None;
            for (at, &cell) in line.iter().enumerate() {
                if paper[cell] {
                    last = Some((at, cells[cell]));
                } else if let Some((from, light)) = last {
                    let ((sum, total), weight) = (sums[cell], 1.0 / (at - from) as f32);
                    sums[cell] = (array::from_fn(|i| sum[i] + weight * light[i]), total + weight);
                }
            }
            line.reverse();
        }
    }
    cells.with(|cell| match sums[cell] {
        (sum, total) if total > 0.0 => sum.map(|sum| sum / total),
        _ => cells[cell],
    })
}

/// A sharp shadow's edge falls somewhere within a cell, and would be left as a line. So the
/// shadow is taken to reach a cell further.
fn with_safe_shadows(light: &Grid<Colour>) -> Grid<Colour> {
    const SHARP: f32 = 0.9;
    let darkest = extremes(light, 1, f32::min);
    light.with(
        |cell| if darkest[cell][1] < SHARP * light[cell][1] { darkest[cell] } else { light[cell] },
    )
}

/// The window alone, with the gains blended from one cell's middle to the next.
fn brightened(framed: &RgbImage, gains: &Grid<Colour>) -> RgbImage {
    const BORDER: usize = MARGIN * PIXELS;
    let between = |pixel: usize| {
        let steps = pixel - PIXELS / 2;
        (steps / PIXELS, ((steps % PIXELS) as f32 + 0.5) / PIXELS as f32)
    };
    let blend = |a: Colour, b: Colour, share: f32| -> Colour {
        array::from_fn(|i| a[i] + (b[i] - a[i]) * share)
    };
    let [width, height] = [framed.width(), framed.height()].map(|side| side - 2 * BORDER as u32);
    let mut window = RgbImage::new(width, height);
    let rows =
        framed.as_chunks::<3>().0.chunks_exact(framed.width() as usize).enumerate().skip(BORDER);
    for (bright, (y, row)) in
        window.as_chunks_mut::<3>().0.chunks_exact_mut(width as usize).zip(rows)
    {
        let (above, down) = between(y);
        let gains: Vec<Colour> = (0..gains.width)
            .map(|x| blend(gains[[x, above]], gains[[x, above + 1]], down))
            .collect();
        for (bright, (x, pixel)) in bright.iter_mut().zip(row.iter().enumerate().skip(BORDER)) {
            let (left, across) = between(x);
            let gain = blend(gains[left], gains[left + 1], across);
            *bright = array::from_fn(|i| (f32::from(pixel[i]) * gain[i] + 0.5) as u8);
        }
    }
    window
}
