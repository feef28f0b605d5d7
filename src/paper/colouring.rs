//! Tells grey colouring, which keeps its shade, from pencil lines, which are made stronger.

use crate::draw::pixels;
use crate::raster::grid::Grid;
use crate::raster::levels::{ramp, table};

/// The shade of the colouring round each pixel: whatever is left of the `grey` ink once all that
/// is as thin as a line is taken out.
pub fn shade(grey: &Grid<u8>) -> Grid<u8> {
    /// The cells along a drawing's long side. A mark three cells wide counts as colouring, not a
    /// line.
    const CELLS: f64 = 110.0;
    let cells = grey.stretched(pixels::within(grey.size(), CELLS));
    let wide = cells.spread(1, |a, b, c| a.min(b).min(c));
    // One cell more than was taken off, so that the colouring's own edge is not taken for a line.
    wide.spread(2, |a, b, c| a.max(b).max(c)).stretched(grey.size())
}

/// For each pixel, how much it is a line that stands out from the `shade` round it, out of 255.
pub fn lines(grey: &Grid<u8>, shade: &Grid<u8>) -> Grid<u8> {
    /// How many times darker than the colouring round it a pixel is: as mere grain, and as a clear
    /// line.
    const STANDS_OUT: [f32; 2] = [1.5, 2.2];
    let by_share = table(|share| ramp(share.max(0.01).recip(), STANDS_OUT[0], STANDS_OUT[1]));
    grey.zip(shade, |grey, shade| match shade {
        0 => u8::MAX,
        _ if shade >= grey => 0,
        _ => by_share[255 * usize::from(shade) / usize::from(grey)],
    })
}
