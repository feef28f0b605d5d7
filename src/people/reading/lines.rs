//! The dark lines in a face: between the lips, and between the brows.
//!
//! Greys are compared by their ratio, so that the same line counts alike on any skin.

use super::{INNER_LIPS, MOUTH_CORNERS};
use crate::base::geom::{Point, Transform, point, size};
use crate::people::Glimpse;
use crate::people::landmarks::{Landmarks, OUTER_EYE_CORNERS};
use crate::raster::bilinear::Bilinear;
use crate::raster::{grid::Grid, levels::luma};

// Numbers of points in MediaPipe's face mesh.
const BETWEEN_THE_BROWS: [usize; 2] = [8, 9];
const CHEEKS: [usize; 2] = [50, 280];
/// The edges of the upper and the lower lip, across the middle of the mouth.
const ACROSS_THE_MOUTH: [[usize; 2]; 5] = [[81, 178], [82, 87], INNER_LIPS, [312, 317], [311, 402]];

/// Half the width of a line. Like each length here, it is a share of the width across the eyes.
const LINE: f64 = 0.035;

pub struct Lines<'a> {
    face: &'a Landmarks,
    /// One width of the eyes along them, in the photo's pixels.
    across: Point,
    greys: Grid<[u8; 1]>,
    to_greys: Transform,
}

impl<'a> Lines<'a> {
    pub fn of(face: &'a Landmarks, photo: Glimpse) -> Self {
        let [left, right] = OUTER_EYE_CORNERS.map(|corner| face.at(corner));
        let scale = f64::from(face.distance(OUTER_EYE_CORNERS)) / left.distance(right);
        let area = face.bounds().intersection(photo.bounds());
        let greys = photo.view(area, size(112.0, 128.0)).map(|colour| [luma(colour)]);
        let to_greys = Transform::between(area, greys.size().rect());
        Self { face, across: (right - left) * scale, greys, to_greys }
    }

    /// How far the corners of the line between the lips are above its middle, in hundredths.
    pub fn bend_of_the_lips(&self) -> f32 {
        let [left, right] = MOUTH_CORNERS.map(|corner| self.face.at(corner));
        let (level, lips) = ((left + right) * 0.5, self.between(INNER_LIPS));
        let dot = |a: Point, b: Point| a.x * b.x + a.y * b.y;
        let sag = dot(lips - level, self.down()) / dot(self.across, self.across);
        // The root keeps one black spot from outweighing a faint line that runs all the way.
        let darkness = |(drop, bend): (f64, f64)| -> f32 {
            let spot =
                |t: f64| level + (right - level) * t + self.down() * (sag + drop - bend * t * t);
            steps(1.0, 10).map(|t| self.dip(spot(t), self.down(), f32::midpoint).sqrt()).sum()
        };
        let curves = steps(0.06, 4).flat_map(|drop| steps(0.12, 8).map(move |bend| (drop, bend)));
        let darkest =
            curves.map(|curve| (darkness(curve), curve.1)).max_by(|a, b| a.0.total_cmp(&b.0));
        darkest.map_or(0.0, |(_, bend)| 100.0 * bend as f32)
    }

    /// How much deeper the upright lines are between the brows than on a cheek, which shows the
    /// photo's own grain.
    pub fn furrows(&self) -> f32 {
        let depth = |middle: Point, half_width: f64| {
            let row = |y| steps(half_width, 7).map(move |x| self.across * x + self.down() * y);
            let spots = steps(0.07, 4).flat_map(row);
            mean(spots.map(|spot| self.dip(middle + spot, self.across, f32::min)))
        };
        let [left, right] = CHEEKS.map(|cheek| depth(self.face.at(cheek), 0.06));
        (depth(self.between(BETWEEN_THE_BROWS), 0.11) - left.min(right)).max(0.0)
    }

    /// The lightness between the lips, over that of the lighter cheek.
    pub fn lightness_of_the_mouth(&self) -> f32 {
        let inside = ACROSS_THE_MOUTH.into_iter().flat_map(|lips| {
            let (middle, lower) = (self.between(lips), self.face.at(lips[1]));
            steps(0.6, 4).map(move |t| self.level(middle + (lower - middle) * t))
        });
        let [left, right] = CHEEKS.map(|cheek| self.level(self.face.at(cheek)));
        (mean(inside) - left.max(right)).exp()
    }

    /// How much darker a spot is than the two beside it along a `way`, once those are `joined`.
    fn dip(&self, spot: Point, way: Point, joined: fn(f32, f32) -> f32) -> f32 {
        let sides = joined(self.level(spot + way * LINE), self.level(spot - way * LINE));
        (sides - self.level(spot)).max(0.0)
    }

    /// The logarithm of the grey at a spot of the photo.
    fn level(&self, spot: Point) -> f32 {
        /// Keeps the noise in deep shadows from counting.
        const FLOOR: f32 = 15.0;
        let Self { greys, to_greys, .. } = self;
        let [grey] = Bilinear::new(&greys.cells, greys.width).at(to_greys.apply(spot));
        (f32::from(grey) + FLOOR).ln()
    }

    fn down(&self) -> Point {
        point(-self.across.y, self.across.x)
    }

    fn between(&self, [a, b]: [usize; 2]) -> Point {
        (self.face.at(a) + self.face.at(b)) * 0.5
    }
}

/// From `-most` to `most`, with so many steps to each side of 0.
fn steps(most: f64, count: i32) -> impl Iterator<Item = f64> {
    (-count..=count).map(move |step| most * f64::from(step) / f64::from(count))
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
