//! A straightened frame, divided into cells of a square millimetre.

use crate::raster::grid::Cell;

/// The pixels along one cell. It is about 200 dpi, which is finer than a crayon.
pub const PIXELS: usize = 8;

/// Folds each column of samples down the height of a cell, for every row of cells.
pub fn down_cells<T: Copy + Default>(
    samples: &[u8],
    row: usize,
    fold: impl Fn(T, u8) -> T,
) -> Vec<T> {
    let mut folded = vec![T::default(); samples.len() / PIXELS];
    for (y, samples) in samples.chunks_exact(row).enumerate() {
        for (folded, &sample) in folded[y / PIXELS * row..].iter_mut().zip(samples) {
            *folded = fold(*folded, sample);
        }
    }
    folded
}

/// The rows of a cell, in the pixels of a picture that is `width` cells wide.
pub fn patch<T>(pixels: &[T], width: usize, [x, y]: Cell) -> impl Iterator<Item = &[T]> {
    let start = move |row: usize| ((y * PIXELS + row) * width + x) * PIXELS;
    (0..PIXELS).map(move |row| &pixels[start(row)..][..PIXELS])
}

/// The value that this share of the others are below.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
