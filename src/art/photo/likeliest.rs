//! Where the subject of a photo is, when no face is found in it.
//!
//! The thresholds are estimates, fitted to no set of photos. A crop that rests on them is always
//! marked as doubtful.

use crate::base::geom::{Rect, rect};
use crate::draw::pixels::{self, ALL};
use crate::raster::grid::Grid;
use crate::raster::levels::{luma, ramp};

/// The pixels along the long side of the small copy in which a photo's detail is measured.
const CELLS: f64 = 64.0;
/// The share of a photo's detail that the crop may lose at each end.
const SPARED: f32 = 0.05;
/// The margin added round a photo's detailed area, for hair and ears, as a share of its size.
const ALLOWANCE: f64 = 0.1;

/// The part of a photo that has detail, in fractions. If that is everywhere, so is the result, as a
/// head could be anywhere.
pub fn likeliest(colours: &Grid<[u8; 3]>) -> Rect {
    /// Two differences from a spot's surroundings, in grey levels: that of noise, and that of full
    /// detail.
    const DETAIL: [f32; 2] = [3.0, 25.0];
    /// The radius of the surroundings that a spot is compared with, in cells.
    const SURROUNDINGS: usize = 3;
    let small = colours.scaled(ALL, pixels::within(colours.size(), CELLS));
    let interest = small.zip(&small.blurred(SURROUNDINGS), |spot, around| {
        let detail = f32::from(luma(spot).abs_diff(luma(around)));
        ramp(detail, DETAIL[0], DETAIL[1])
    });
    let column = |x| (0..interest.height).map(|y| interest.at(x, y)).sum();
    let columns: Vec<f32> = (0..interest.width).map(column).collect();
    let rows: Vec<f32> =
        interest.cells.chunks(interest.width).map(|row| row.iter().sum()).collect();
    let ([x, w], [y, h]) = (span(&columns), span(&rows));
    rect(x, y, w, h)
}

/// The start and the length, in fractions, of the stretch that holds nearly all the `weights`.
fn span(weights: &[f32]) -> [f64; 2] {
    let spared = SPARED * weights.iter().sum::<f32>();
    let lost = |from_one_end: &mut dyn Iterator<Item = &f32>| {
        let sums = from_one_end.scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        sums.take_while(|&sum| sum < spared).count() as f64 / weights.len() as f64
    };
    let start = lost(&mut weights.iter());
    let length = 1.0 - start - lost(&mut weights.iter().rev());
    [start - ALLOWANCE * length, length * (1.0 + 2.0 * ALLOWANCE)]
}
