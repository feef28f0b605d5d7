//! One channel of a JPEG, left coded. A view decodes only the blocks that it covers, and only
//! those of their coefficients that its scale can show.

use std::array;
use std::f32::consts::{FRAC_1_SQRT_2, PI};
use std::ops::Range;
use std::sync::Arc;

use super::huffman::{BLOCK, Table, peek};
use crate::art::photo::decode::layer::{Layer, Plane};
use crate::base::geom::{Rect, Size, rect};
use crate::draw::pixels::{Filter, nearest_byte};

/// Of a block, in pixels.
pub const SIDE: usize = 8;
/// The sample that a block of zeros stands for.
const MID_GREY: f32 = 128.0;

/// Where each coefficient lies in its block, in the order in which they are coded.
#[rustfmt::skip]
const ZIGZAG: [u8; BLOCK] = [
     0,  1,  8, 16,  9,  2,  3, 10, 17, 24, 32, 25, 18, 11,  4,  5,
    12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13,  6,  7, 14, 21, 28,
    35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51,
    58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63,
];

pub struct Blocks {
    /// The whole scan, which the channels share.
    pub data: Arc<Vec<u8>>,
    pub table: Table,
    /// In the order of coding.
    pub quantiser: [f32; BLOCK],
    pub columns: usize,
    /// How many blocks the picture covers. The rest is padding.
    pub extent: Size,
    /// Each block's first coefficient, and the position of its second.
    pub means: Vec<i16>,
    pub starts: Vec<u32>,
}

/// Some columns and rows of blocks.
type Patch = [Range<usize>; 2];

impl Layer for Blocks {
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8> {
        let part = self.extent.rect().part(part);
        let patch =
            [covering(part.x, part.w, self.extent.w), covering(part.y, part.h, self.extent.h)];
        let pixels_per_block = (f64::from(size[0]) / part.w).max(f64::from(size[1]) / part.h);
        // Rounding may ask for a hair more than a whole number.
        let plane = match (pixels_per_block - 0.02).ceil() as usize {
            ..=1 => self.means_of(&patch),
            2 => self.decode::<2, 4>(&patch),
            3 => self.decode::<3, 4>(&patch),
            4 => self.decode::<4, 4>(&patch),
            5 => self.decode::<5, 8>(&patch),
            6 => self.decode::<6, 8>(&patch),
            _ => self.decode::<8, 8>(&patch),
        };
        let [x, y] = patch.each_ref().map(|blocks| blocks.start as f64);
        let [w, h] = patch.each_ref().map(|blocks| blocks.len() as f64);
        plane.scaled(rect((part.x - x) / w, (part.y - y) / h, part.w / w, part.h / h), size, filter)
    }

    fn weight(&self) -> usize {
        let share_of_data = self.data.len() / Arc::strong_count(&self.data);
        share_of_data + size_of_val(&self.means[..]) + size_of_val(&self.starts[..])
    }
}

/// With one block more at each end, for the filter to reach into.
fn covering(start: f64, length: f64, extent: f64) -> Range<usize> {
    let end = ((start + length).ceil() as usize + 1).min(extent.ceil() as usize);
    (start as usize).min(end).saturating_sub(1)..end
}

impl Blocks {
    /// The blocks of each row of a patch.
    fn rows(&self, [columns, rows]: &Patch) -> impl Iterator<Item = Range<usize>> {
        let firsts = rows.clone().map(|row| row * self.columns);
        firsts.map(|first| first + columns.start..first + columns.end)
    }

    /// One pixel for each block.
    fn means_of(&self, patch: &Patch) -> Plane {
        let step = self.quantiser[0] / SIDE as f32;
        let mut data = Vec::with_capacity(patch[0].len() * patch[1].len());
        for blocks in self.rows(patch) {
            let means = self.means[blocks].iter();
            data.extend(means.map(|&mean| nearest_byte(MID_GREY + step * f32::from(mean))));
        }
        Plane { data, size: patch.each_ref().map(|blocks| blocks.len() as u32) }
    }

    /// `N` by `N` pixels for each block. `LANES` is `N` rounded up to what a processor adds at once.
    fn decode<const N: usize, const LANES: usize>(&self, patch: &Patch) -> Plane {
        let [width, height] = patch.each_ref().map(|blocks| N * blocks.len());
        let cosines = Cosines::<N, LANES>::new();
        let is_shown = |&place: &u8| usize::from(place) / SIDE < N && usize::from(place) % SIDE < N;
        let last_shown = ZIGZAG.iter().rposition(is_shown).unwrap_or(0);
        let mut data = vec![0; width * height];
        for (band, blocks) in data.chunks_exact_mut(N * width).zip(self.rows(patch)) {
            for (x, block) in (0..).step_by(N).zip(blocks) {
                let pixels = cosines.pixels(&self.coefficients(block, last_shown));
                for (y, row) in pixels.iter().enumerate() {
                    band[y * width + x..][..N].copy_from_slice(&row[..N]);
                }
            }
        }
        Plane { data, size: [width as u32, height as u32] }
    }

    /// Row by row. Those that are coded after the `last` may be left at zero.
    #[inline(always)]
    fn coefficients(&self, block: usize, last: usize) -> [f32; BLOCK] {
        let mut coefficients = [0.0; BLOCK];
        coefficients[0] = f32::from(self.means[block]) * self.quantiser[0];
        let (mut position, mut index) = (self.starts[block], 0);
        while index < last {
            let window = peek(&self.data, position);
            let code = self.table.code(window);
            index += code.span();
            if code.ends_block() || index >= BLOCK {
                break;
            }
            let value = code.value(window) as f32 * self.quantiser[index];
            coefficients[usize::from(ZIGZAG[index]) % BLOCK] = value;
            position += code.bits();
        }
        coefficients
    }
}

/// The inverse cosine transform, of a block's `N` lowest frequencies each way.
struct Cosines<const N: usize, const LANES: usize>([[f32; LANES]; N]);

impl<const N: usize, const LANES: usize> Cosines<N, LANES> {
    fn new() -> Self {
        Self(array::from_fn(|frequency| {
            let height = if frequency == 0 { FRAC_1_SQRT_2 / 2.0 } else { 0.5 };
            let turn = frequency as f32 * PI / N as f32;
            array::from_fn(|pixel| height * ((pixel as f32 + 0.5) * turn).cos())
        }))
    }

    #[inline(always)]
    fn pixels(&self, coefficients: &[f32; BLOCK]) -> [[u8; LANES]; N] {
        let mut rows = [[MID_GREY; LANES]; N];
        for (down, weights) in self.0.iter().zip(coefficients.as_chunks::<SIDE>().0) {
            let mut wave = [0.0; LANES];
            for (across, &weight) in self.0.iter().zip(weights) {
                add(&mut wave, across, weight);
            }
            for (row, &weight) in rows.iter_mut().zip(down) {
                add(row, &wave, weight);
            }
        }
        let mut pixels = [[0; LANES]; N];
        for (pixel, &value) in pixels.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            *pixel = nearest_byte(value);
        }
        pixels
    }
}

#[inline(always)]
fn add<const LANES: usize>(sum: &mut [f32; LANES], wave: &[f32; LANES], weight: f32) {
    for (sum, value) in sum.iter_mut().zip(wave) {
        *sum += weight * value;
    }
}
