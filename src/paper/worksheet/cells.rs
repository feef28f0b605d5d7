//! A straightened frame, divided into cells of a square millimetre.

use crate::raster::grid::Cell;

/// The pixels to a cell of one millimetre on a worksheet: about 200 dpi, which is finer than a
/// crayon.
pub const PIXELS: usize = 8;

/// Reduces each column of samples over the height of a cell, giving one row of results per row of
/// cells.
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

/// The rows of pixels of one cell, in a picture that is `width` cells wide.
pub fn patch<T>(pixels: &[T], width: usize, [x, y]: Cell) -> impl Iterator<Item = &[T]> {
    let start = move |row: usize| ((y * PIXELS + row) * width + x) * PIXELS;
    (0..PIXELS).map(move |row| &pixels[start(row)..][..PIXELS])
}

/// The value that this `share` of the `values` are below.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
