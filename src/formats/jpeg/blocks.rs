//! One component of a JPEG, left coded. A view decodes only the blocks that it covers, and only
//! those of their coefficients that its scale can show.

use std::array;
use std::ops::Range;
use std::sync::Arc;

use super::huffman::{COEFFICIENTS, HuffmanTable, peek};
use super::idct::{Coefficients, Idct, LANES, LEVEL_SHIFT, SIDE};
use crate::base::geom::{Rect, Size, rect};
use crate::draw::pixels::{Filter, nearest_byte};
use crate::formats::plane::{Plane, Resample};

pub struct Blocks {
    /// The entropy-coded data of the whole JPEG scan, which all its components share.
    pub data: Arc<Vec<u8>>,
    pub table: HuffmanTable,
    /// The quantization table, in zigzag order.
    pub quantization: [f32; COEFFICIENTS],
    pub columns: usize,
    /// How many blocks the picture covers, across and down. The rest is padding.
    pub extent: Size,
    /// Each block's DC coefficient.
    pub dc: Vec<i16>,
    /// The bit of `data` at which each block's AC coefficients begin.
    pub ac_starts: Vec<u32>,
}

/// A region of a JPEG, as ranges of its blocks' columns and rows.
type Region = [Range<usize>; 2];

impl Resample for Blocks {
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8> {
        let part = self.extent.rect().part(part);
        let region =
            [covering(part.x, part.w, self.extent.w), covering(part.y, part.h, self.extent.h)];
        let pixels_per_block = (f64::from(size[0]) / part.w).max(f64::from(size[1]) / part.h);
        // Rounding may ask for a hair more than a whole number.
        let plane = match (pixels_per_block - 0.02).ceil() as usize {
            ..=1 => self.dc_only(&region),
            2 => self.decode::<2>(&region),
            3 => self.decode::<3>(&region),
            4 => self.decode::<4>(&region),
            5 => self.decode::<5>(&region),
            6 => self.decode::<6>(&region),
            _ => self.decode::<8>(&region),
        };
        let [x, y] = region.each_ref().map(|blocks| blocks.start as f64);
        let [w, h] = region.each_ref().map(|blocks| blocks.len() as f64);
        plane.scaled(rect((part.x - x) / w, (part.y - y) / h, part.w / w, part.h / h), size, filter)
    }

    fn weight(&self) -> usize {
        let share_of_data = self.data.len() / Arc::strong_count(&self.data);
        share_of_data + size_of_val(&self.dc[..]) + size_of_val(&self.ac_starts[..])
    }
}

/// The JPEG blocks that a span covers, and one more at each end for the resampling filter to read.
fn covering(start: f64, length: f64, extent: f64) -> Range<usize> {
    let end = ((start + length).ceil() as usize + 1).min(extent.ceil() as usize);
    (start as usize).min(end).saturating_sub(1)..end
}

impl Blocks {
    /// The indices of the JPEG blocks in each row of a region.
    fn rows(&self, [columns, rows]: &Region) -> impl Iterator<Item = Range<usize>> {
        let firsts = rows.clone().map(|row| row * self.columns);
        firsts.map(|first| first + columns.start..first + columns.end)
    }

    /// Decodes one pixel for each block, which is its DC coefficient.
    fn dc_only(&self, region: &Region) -> Plane {
        let step = self.quantization[0] / SIDE as f32;
        let mut data = Vec::with_capacity(region[0].len() * region[1].len());
        for blocks in self.rows(region) {
            let dc = self.dc[blocks].iter();
            data.extend(dc.map(|&dc| nearest_byte(LEVEL_SHIFT + step * f32::from(dc))));
        }
        Plane { data, size: region.each_ref().map(|blocks| blocks.len() as u32) }
    }

    /// Decodes `N` by `N` pixels for each block.
    fn decode<const N: usize>(&self, region: &Region) -> Plane {
        let [width, height] = region.each_ref().map(|blocks| N * blocks.len());
        let idct = Idct::<N>::new(&self.quantization);
        let mut data = vec![0; width * height];
        for (band, blocks) in data.chunks_exact_mut(N * width).zip(self.rows(region)) {
            for (x, first) in (0..).step_by(N * LANES).zip(blocks.clone().step_by(LANES)) {
                let batch = array::from_fn(|lane| (first + lane).min(blocks.end - 1));
                let pixels = idct.pixels(&self.coefficients(batch, Idct::<N>::LAST));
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

    /// Reads a batch of blocks as far as their `last` coefficient. Each code must wait for the one
    /// before it, so the blocks take turns, which keeps the processor busy.
    #[inline(always)]
    fn coefficients(&self, batch: [usize; LANES], last: usize) -> Coefficients {
        let mut coefficients = [[0; LANES]; COEFFICIENTS + 1];
        coefficients[0] = batch.map(|block| self.dc[block]);
        let data = &self.data[..];
        let (mut positions, mut indices) = (batch.map(|block| self.ac_starts[block]), [0; LANES]);
        while indices.iter().fold(false, |any, &index| any | (index < last)) {
            for lane in 0..LANES {
                let window = peek(data, positions[lane]);
                let code = self.table.code(window);
                positions[lane] += u32::from(code.bits);
                indices[lane] = COEFFICIENTS.min(indices[lane] + usize::from(code.span));
                coefficients[indices[lane]][lane] = code.value(window) as i16;
            }
        }
        coefficients
    }
}
