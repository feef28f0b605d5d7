//! One channel of a JPEG, left coded. A view decodes only the blocks that it covers, and only
//! those of their coefficients that its scale can show.

use std::array;
use std::ops::Range;
use std::sync::Arc;

use super::cosine::{Coefficients, LANES, MID_GREY, SIDE, Transform};
use super::huffman::{BLOCK, Table, peek};
use crate::art::photo::decode::layer::{Layer, Plane};
use crate::base::geom::{Rect, Size, rect};
use crate::draw::pixels::{Filter, nearest_byte};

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
            2 => self.decode::<2>(&patch),
            3 => self.decode::<3>(&patch),
            4 => self.decode::<4>(&patch),
            5 => self.decode::<5>(&patch),
            6 => self.decode::<6>(&patch),
            _ => self.decode::<8>(&patch),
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

    /// `N` by `N` pixels for each block.
    fn decode<const N: usize>(&self, patch: &Patch) -> Plane {
        let [width, height] = patch.each_ref().map(|blocks| N * blocks.len());
        let transform = Transform::<N>::new(&self.quantiser);
        let mut data = vec![0; width * height];
        for (band, blocks) in data.chunks_exact_mut(N * width).zip(self.rows(patch)) {
            for (x, first) in (0..).step_by(N * LANES).zip(blocks.clone().step_by(LANES)) {
                let batch = array::from_fn(|lane| (first + lane).min(blocks.end - 1));
                let pixels = transform.pixels(&self.coefficients(batch, Transform::<N>::LAST));
                for (y, rows) in pixels.iter().enumerate() {
                    let (from, to) = (rows.as_flattened(), &mut band[y * width..][x..width]);
                    match to.get_mut(..N * LANES) {
                        Some(whole) => whole.copy_from_slice(from),
                        None => to.copy_from_slice(&from[..to.len()]),
                    }
                }
            }
        }
        Plane { data, size: [width as u32, height as u32] }
    }

    /// Those that are coded after the `last` may be left at zero. Each code must wait for the one
    /// before it, so the blocks take turns, which keeps the processor busy.
    #[inline(always)]
    fn coefficients(&self, batch: [usize; LANES], last: usize) -> Coefficients {
        let mut coefficients = [[0; LANES]; BLOCK + 1];
        coefficients[0] = batch.map(|block| self.means[block]);
        let data = &self.data[..];
        let (mut positions, mut indices) = (batch.map(|block| self.starts[block]), [0; LANES]);
        while indices.iter().fold(false, |any, &index| any | (index < last)) {
            for lane in 0..LANES {
                let window = peek(data, positions[lane]);
                let code = self.table.code(window);
                positions[lane] += u32::from(code.bits);
                indices[lane] = BLOCK.min(indices[lane] + usize::from(code.span));
                coefficients[indices[lane]][lane] = code.value(window) as i16;
            }
        }
        coefficients
    }
}
