//! Scaling down a picture's columns, twice, with the picture turned over in between.
//!
//! `fast_image_resize` is several times faster down than across. Used so, it also needs to know
//! of only one type of pixel, and each further type adds seconds to every build of this crate.

use std::ops::Range;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};

use crate::base::geom::Rect;

/// How far the widest filter looks to each side, in pixels of the coarser picture.
const FILTER_REACH: f64 = 3.0;

/// Resamples a `part` of a picture's interleaved samples, given in pixels, to a new size.
pub fn scaled(
    data: &[u8],
    from: [u32; 2],
    part: Rect,
    to: [u32; 2],
    filter: FilterType,
) -> Vec<u8> {
    let ([old_width, old_height], [width, height]) =
        (from.map(|it| it as usize), to.map(|it| it as usize));
    let channels = data.len() / (old_width * old_height);
    let reach = FILTER_REACH * (part.w / width as f64).max(1.0);
    let left = ((part.x - reach) as usize).min(old_width - 1);
    let right = ((part.right() + reach).ceil() as usize).clamp(left + 1, old_width);

    let rows = Rows { data, length: old_width * channels };
    let band = rows.scaled(left * channels..right * channels, (part.y, part.h), height, filter);
    let columns =
        Rows { data: &transposed(&band, right - left, channels), length: height * channels };
    let turned = columns.scaled(0..columns.length, (part.x - left as f64, part.w), width, filter);
    transposed(&turned, height, channels)
}

#[derive(Clone, Copy)]
struct Rows<'a> {
    data: &'a [u8],
    /// The length of each row, in bytes.
    length: usize,
}

impl Rows<'_> {
    /// Scales a picture vertically: a span of its rows becomes `count` new ones, in these `bytes`
    /// of each.
    fn scaled(
        self,
        bytes: Range<usize>,
        (top, height): (f64, f64),
        count: usize,
        filter: FilterType,
    ) -> Vec<u8> {
        const SOUND: &str = "the samples are as many as the size says";
        let rows = self.data.len() / self.length;
        let (top, height) = span_within(top, height, rows);
        let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).crop(
            bytes.start as f64,
            top,
            bytes.len() as f64,
            height,
        );
        let mut scaled = vec![0; bytes.len() * count];
        let from = TypedImageRef::<U8>::from_buffer(self.length as u32, rows as u32, self.data);
        let to = TypedImage::<U8>::from_buffer(bytes.len() as u32, count as u32, &mut scaled);
        Resizer::new()
            .resize_typed(&from.expect(SOUND), &mut to.expect(SOUND), &options)
            .expect(SOUND);
        scaled
    }
}

/// Clamps a span of pixels, given by its start and length, so that it is not empty and ends by
/// `end`.
fn span_within(start: f64, length: f64, end: usize) -> (f64, f64) {
    /// The fraction of a pixel that spans are rounded to. It is a power of two, so that sums are
    /// exact.
    const GRAIN: f64 = 1.0 / 1024.0;
    let [start, length] = [start, length].map(|pixels| (pixels / GRAIN).round() * GRAIN);
    let start = start.max(0.0).min(end as f64 - GRAIN);
    (start, length.max(GRAIN).min(end as f64 - start))
}

/// Transposes a picture whose rows are `width` pixels long.
fn transposed(rows: &[u8], width: usize, channels: usize) -> Vec<u8> {
    match channels {
        1 => transposed_bytes(rows, width),
        2 => transposed_pixels::<2>(rows, width),
        3 => transposed_pixels::<3>(rows, width),
        _ => transposed_pixels::<4>(rows, width),
    }
}

fn transposed_pixels<const N: usize>(rows: &[u8], width: usize) -> Vec<u8> {
    let pixels = rows.as_chunks::<N>().0;
    let mut columns = Vec::with_capacity(pixels.len());
    (0..width).for_each(|x| columns.extend(pixels.chunks_exact(width).map(|row| row[x])));
    columns.into_flattened()
}

/// Transposes pixels of one byte, in squares of eight by eight.
fn transposed_bytes(rows: &[u8], width: usize) -> Vec<u8> {
    const SIDE: usize = 8;
    let height = rows.len() / width;
    if width.min(height) < SIDE {
        return transposed_pixels::<1>(rows, width);
    }
    // The last square overlaps the one before it.
    let starts = |length: usize| (0..length).step_by(SIDE).map(move |at| at.min(length - SIDE));
    let mut columns = vec![0; rows.len()];
    for left in starts(width) {
        for top in starts(height) {
            let mut square = [0; SIDE];
            for (y, word) in square.iter_mut().enumerate() {
                let bytes = rows[(top + y) * width + left..].first_chunk();
                *word = u64::from_le_bytes(*bytes.expect("the square lies within"));
            }
            for (x, word) in transposed_square(square).into_iter().enumerate() {
                columns[(left + x) * height + top..][..SIDE].copy_from_slice(&word.to_le_bytes());
            }
        }
    }
    columns
}

/// Transposes eight by eight bytes: swaps quarters across the diagonal, then the quarters of each,
/// and then single bytes.
#[inline(always)]
fn transposed_square([a, b, c, d, e, f, g, h]: [u64; 8]) -> [u64; 8] {
    let ([a, e], [b, f], [c, g], [d, h]) =
        (swap::<4>(a, e), swap::<4>(b, f), swap::<4>(c, g), swap::<4>(d, h));
    let ([a, c], [b, d], [e, g], [f, h]) =
        (swap::<2>(a, c), swap::<2>(b, d), swap::<2>(e, g), swap::<2>(f, h));
    let ([a, b], [c, d], [e, f], [g, h]) =
        (swap::<1>(a, b), swap::<1>(c, d), swap::<1>(e, f), swap::<1>(g, h));
    [a, b, c, d, e, f, g, h]
}

/// Every second run of `BYTES` in the upper row trades places with the run before it in the lower.
#[inline(always)]
fn swap<const BYTES: u32>(upper: u64, lower: u64) -> [u64; 2] {
    let first_runs = const { u64::MAX / ((1 << (8 * BYTES)) + 1) };
    let difference = (upper >> (8 * BYTES) ^ lower) & first_runs;
    [upper ^ difference << (8 * BYTES), lower ^ difference]
}
