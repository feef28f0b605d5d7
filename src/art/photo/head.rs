//! Where a face lies in a photo, and what lies round it.

use crate::art::turn::Turn;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect};
use crate::draw::pixels::ALL;

// Scores after a closer look. Chance patterns reached 3 in the photos that were tried.
pub const CLEAR: f64 = 11.0;
pub const SURE: f64 = 5.0;
pub const MAYBE: f64 = 3.0;

// In sides of the detector's square, from its middle.
const EYES: Point = point(0.0, -0.14);
/// Brows, eyes, mouth and chin, which no card may lose.
const FEATURES: Rect = rect(-0.37, -0.4, 0.74, 1.04);
/// The whole head, with hair and ears.
const OUTLINE: Rect = rect(-0.72, -1.0, 1.44, 1.75);
/// Eyes, nose and cheeks, with no background.
const MIDDLE: Rect = rect(-0.33, -0.28, 0.66, 0.6);

/// A face that the detector found, in the photo's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    pub centre: Point,
    /// The side of the detector's square, which runs from the brow to below the lips.
    pub side: f64,
    /// Degrees clockwise from upright.
    pub tilt: f64,
    /// The detector's scores for it, summed over the looks that saw it.
    pub score: f64,
}

impl Head {
    pub fn eyes(self) -> Point {
        self.placing().apply(EYES)
    }

    pub fn features(self) -> Rect {
        self.placing().bounds(FEATURES)
    }

    pub fn outline(self) -> Rect {
        self.placing().bounds(OUTLINE)
    }

    pub fn middle(self) -> Rect {
        self.placing().bounds(MIDDLE)
    }

    /// From sides of the square about its middle to the photo.
    pub fn placing(self) -> Transform {
        Transform::centring(Size::default(), self.centre, self.side, self.tilt)
    }

    /// Whether nearly all of its middle is inside the `area`.
    pub fn shows_in(self, area: Rect) -> bool {
        let middle = self.middle();
        area.overlap(middle) > 0.8 * middle.area()
    }

    /// Whether the two lie where only one face can be.
    pub fn coincides(self, other: Self) -> bool {
        self.centre.distance(other.centre) < 0.55 * self.side.max(other.side)
    }

    /// How the photo lies, to judge by it: in whole quarter turns. A head leans a long way
    /// before the photo is likelier to be on its side.
    pub fn quarter(self) -> f64 {
        const MOST_LEAN: f64 = 66.0;
        let is_upright = (self.tilt + MOST_LEAN).rem_euclid(360.0) <= 2.0 * MOST_LEAN;
        if is_upright { 0.0 } else { ((self.tilt / 90.0).round() * 90.0).rem_euclid(360.0) }
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self { centre: turn.forward().apply(self.centre), tilt: self.tilt + turn.degrees(), ..self }
    }
}

/// An `area` of a picture as fractions of it.
pub fn fractions(area: Rect, whole: Size) -> Rect {
    Transform::between(whole.rect(), ALL).bounds(area)
}

/// Row by row, and from the left within each row.
pub fn in_reading_order(mut heads: Vec<Head>) -> Vec<Head> {
    /// A face this far below the middle of a row, in its own sides, starts the next.
    const ROW: f64 = 0.9;
    heads.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let mut rows: Vec<Vec<Head>> = Vec::new();
    for head in heads {
        match rows.last_mut() {
            Some(row) if head.centre.y - row[row.len() / 2].centre.y < ROW * head.side => {
                row.push(head);
            }
            _ => rows.push(vec![head]),
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x)));
    rows.concat()
}
