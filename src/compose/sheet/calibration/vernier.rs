//! A scale that is read against a light.
//!
//! The front has a row of narrow slits. The back has a bar for each, set off by the very number
//! that is printed beside it, so the bar that closes its slit is labelled with the shift that
//! cancels the printer's own.

use std::ops::RangeInclusive;

use crate::base::geom::{Point, Rect, Size, point, size};

/// The millimetres between one reading of a vernier scale and the next, and the width of a slit.
const STEP: f64 = 0.5;
/// The distance between a vernier scale's slits. They alternate between two rows, so a bar would
/// have to be twice this far off to close the wrong one.
const PITCH: f64 = 7.5;
const MOST_STEPS: f64 = 11.0;
/// The distance from a vernier scale's centre line to the middle of each row of slits.
const ROW: f64 = 6.5;
/// The size of the black block on each side of a vernier's slit: along the scale, and out from it.
const JAW: Size = size(1.0, 11.0);
const BAR: Size = size(STEP, 6.0);
/// The distance from a vernier's centre line to the middle of a number that is written above it.
const NUMBER_ABOVE: f64 = 15.5;
const NUMBER_BESIDE: f64 = 19.0;
/// The distance from a vernier scale's first bar to the letter that names the scale.
const NAME: f64 = 7.0;

#[derive(Clone, Copy)]
pub struct Vernier {
    pub name: &'static str,
    /// The middle of the vernier scale, as seen on the back of the sheet.
    pub centre: Point,
    /// Whether the vernier scale measures down the page, and not across it.
    pub is_upright: bool,
    /// The most room that the scale may take along its length.
    pub length: f64,
    /// The reading at the vernier scale's middle, which is the correction that is already applied.
    pub middle: f64,
}

impl Vernier {
    /// The black blocks on the sheet's front, one on each side of every slit of the vernier scale.
    pub fn jaws(self) -> impl Iterator<Item = Rect> {
        let jaw = move |step: i32, side: f64| {
            self.area(step, f64::from(step) * PITCH + side * (STEP + JAW.w) / 2.0, ROW, JAW)
        };
        self.steps().flat_map(move |step| [jaw(step, -1.0), jaw(step, 1.0)])
    }

    pub fn bars(self) -> impl Iterator<Item = Rect> {
        self.steps().map(move |step| self.area(step, bar_position(step), ROW, BAR))
    }

    /// The reading that each of the vernier's bars stands for, and the point where it is written.
    pub fn numbers(self) -> impl Iterator<Item = (f64, Point)> {
        let out = if self.is_upright { NUMBER_BESIDE } else { NUMBER_ABOVE };
        self.steps().map(move |step| {
            (self.middle + f64::from(step) * STEP, self.spot(step, bar_position(step), out))
        })
    }

    /// Where a scale's name goes: before a level scale, and across from the first bar of an upright
    /// one, which has no room there.
    pub fn name_spot(self) -> Point {
        let first = *self.steps().start();
        match self.is_upright {
            true => self.spot(first + 1, bar_position(first), NAME),
            false => self.spot(first, bar_position(first) - NAME, 0.0),
        }
    }

    fn steps(self) -> RangeInclusive<i32> {
        let to_each_side = (self.length / 2.0 / (PITCH + STEP)).min(MOST_STEPS) as i32;
        -to_each_side..=to_each_side
    }

    fn area(self, step: i32, along: f64, out: f64, extent: Size) -> Rect {
        let extent = if self.is_upright { extent.turned() } else { extent };
        Rect::around(self.spot(step, along, out), extent)
    }

    /// The point that is `along` a vernier from its middle and `out` from its centre line, on the
    /// side where the slit for `step` is.
    fn spot(self, step: i32, along: f64, out: f64) -> Point {
        let out = if step % 2 == 0 { -out } else { out };
        self.centre + if self.is_upright { point(out, along) } else { point(along, out) }
    }
}

fn bar_position(step: i32) -> f64 {
    f64::from(step) * (PITCH + STEP)
}
