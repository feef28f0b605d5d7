//! The inverse DCT, from a block's lowest frequencies to a smaller block of pixels.

use std::array;
use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::huffman::COEFFICIENTS;
use crate::draw::pixels::nearest_byte;

/// The side of a block, in samples.
pub const SIDE: usize = 8;
/// The number of JPEG blocks that are transformed at once: the floats in the narrowest SIMD
/// register.
pub const LANES: usize = 4;
/// The sample that a block of zeros stands for.
pub const LEVEL_SHIFT: f32 = 128.0;

/// Coefficients in zigzag order. The extra one takes what is read past a block's end.
pub type Coefficients = [[i16; LANES]; COEFFICIENTS + 1];
type Lanes = [f32; LANES];

/// Each coefficient's place in the zigzag order, by its frequency down and across.
const ZIGZAG: [[usize; SIDE]; SIDE] = [
    [0, 1, 5, 6, 14, 15, 27, 28],
    [2, 4, 7, 13, 16, 26, 29, 42],
    [3, 8, 12, 17, 25, 30, 41, 43],
    [9, 11, 18, 24, 31, 40, 44, 53],
    [10, 19, 23, 32, 39, 45, 52, 54],
    [20, 22, 33, 38, 46, 51, 55, 60],
    [21, 34, 37, 47, 50, 56, 59, 61],
    [35, 36, 48, 49, 57, 58, 62, 63],
];

/// An inverse DCT that gives `N` by `N` pixels for each block.
pub struct Idct<const N: usize> {
    /// Each coefficient's quantization step, times the DCT's normalising factors.
    steps: [[Lanes; N]; N],
    /// The basis functions, by pixel and by frequency.
    cosines: [[Lanes; N]; N],
}

impl<const N: usize> Idct<N> {
    /// The last coefficient, in zigzag order, that an `N` by `N` inverse DCT reads.
    pub const LAST: usize = ZIGZAG[N - 1][N - 1];

    pub fn new(quantization: &[f32; COEFFICIENTS]) -> Self {
        let norm = |frequency| if frequency == 0 { FRAC_1_SQRT_2 / 2.0 } else { 0.5 };
        Self {
            steps: table(|down, across| {
                quantization[ZIGZAG[down][across]] * norm(down) * norm(across)
            }),
            cosines: table(|pixel, frequency| {
                ((pixel as f32 + 0.5) * frequency as f32 * PI / N as f32).cos()
            }),
        }
    }

    /// The blocks' pixels, row by row, with the blocks side by side.
    #[inline(always)]
    pub fn pixels(&self, coefficients: &Coefficients) -> [[[u8; N]; LANES]; N] {
        let mut rows = [[[0.0; LANES]; N]; N];
        for across in 0..N {
            let mut column = [[0.0; LANES]; N];
            for down in 0..N {
                let (coded, step) = (coefficients[ZIGZAG[down][across]], self.steps[down][across]);
                column[down] = each(|lane| f32::from(coded[lane]) * step[lane]);
            }
            for (row, value) in rows.iter_mut().zip(self.idct_1d(&column)) {
                row[across] = value;
            }
        }
        let mut pixels = [[[0; N]; LANES]; N];
        for (pixels, row) in pixels.iter_mut().zip(&rows) {
            for (x, values) in self.idct_1d(row).into_iter().enumerate() {
                for lane in 0..LANES {
                    pixels[lane][x] = nearest_byte(values[lane] + LEVEL_SHIFT);
                }
            }
        }
        pixels
    }

    /// Transforms one row or column. Even frequencies are symmetric and odd ones antisymmetric,
    /// which halves the work.
    #[inline(always)]
    fn idct_1d(&self, weights: &[Lanes; N]) -> [Lanes; N] {
        let mut samples = [[0.0; LANES]; N];
        for pixel in 0..N.div_ceil(2) {
            let mut sums = [weights[0], [-0.0; LANES]];
            for frequency in 1..N {
                let (sum, cosine) = (sums[frequency % 2], self.cosines[pixel][frequency]);
                sums[frequency % 2] =
                    each(|lane| sum[lane] + weights[frequency][lane] * cosine[lane]);
            }
            let [even, odd] = sums;
            samples[pixel] = each(|lane| even[lane] + odd[lane]);
            samples[N - 1 - pixel] = each(|lane| even[lane] - odd[lane]);
        }
        samples
    }
}

#[inline(always)]
fn each(value: impl Fn(usize) -> f32) -> Lanes {
    [value(0), value(1), value(2), value(3)]
}

fn table<const N: usize>(value: impl Fn(usize, usize) -> f32) -> [[Lanes; N]; N] {
    array::from_fn(|row| array::from_fn(|column| [value(row, column); LANES]))
}
