//! The shape in which a faded card keeps its room.

use super::canvas::Canvas;
use crate::art::grid::{Cell, Grid};
use crate::art::levels::{ramp, smooth};
use crate::base::geom::Point;

/// The share of the way out from its middle at which the arch begins to melt.
const SOLID: f32 = 0.75;

/// Upright sides, a little wider than the card, under half a rounded square. In cells.
pub struct Arch {
    middle: f32,
    half_width: f32,
    top: f32,
    /// The height at which the sides begin to curve.
    spring: f32,
    /// 2 would make the curve an ellipse, and more makes it squarer.
    power: i32,
}

impl Arch {
    /// The roundest that holds the sitters, and is not higher than the photo.
    pub fn over(is_sitter: &Grid<bool>, canvas: &Canvas) -> Self {
        /// As shares of the card's width.
        const HALF_WIDTH: f32 = 0.65;
        const RISE: f32 = 0.8;
        /// In lengths of the face, and squares of that.
        const HEADROOM: f32 = 0.34;
        const OVERLAP: f32 = 0.1;
        const MOST_MELTED: f32 = 0.04;
        /// From this far out, what melts is plainly paler.
        const PALER: f32 = 0.87;
        let width = is_sitter.width as f32;
        /// Only one cell in so many is counted.
        const STEP: usize = 7;
        const SQUAREST: i32 = 4;
        let cells: Vec<Cell> =
            is_sitter.positions().filter(|&cell| is_sitter[cell]).step_by(STEP).collect();
        let highest = cells.first().map_or(0.0, |&[_, y]| y as f32);
        let unit = canvas.unit;
        let top = (highest - HEADROOM * unit)
            .max(canvas.place(Point::default()).y as f32 - OVERLAP * unit);
        let arch = |power| Self {
            middle: width / 2.0,
            half_width: HALF_WIDTH * width,
            top,
            spring: top + RISE * width,
            power,
        };
        let holds_them = |arch: &Self| {
            let melted = cells.iter().filter(|&&cell| arch.way_out(cell) > PALER).count();
            ((STEP * melted) as f32) < MOST_MELTED * unit * unit
        };
        (2..SQUAREST).map(arch).find(holds_them).unwrap_or_else(|| arch(SQUAREST))
    }

    /// From 0 outside to 1 well inside.
    pub fn opacity(&self, cell: Cell) -> f32 {
        smooth(ramp(self.way_out(cell), 1.0, SOLID))
    }

    /// 0 in the middle, and 1 on the outline.
    fn way_out(&self, [x, y]: Cell) -> f32 {
        let across = (x as f32 + 0.5 - self.middle).abs() / self.half_width;
        let up = (self.spring - y as f32).max(0.0) / (self.spring - self.top);
        (across.powi(self.power) + up.powi(self.power)).powf(1.0 / self.power as f32)
    }
}
