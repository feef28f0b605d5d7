//! Where a face lies in a photo, and what lies round it.

use crate::base::geom::{Point, Rect, Size, Transform, point, rect};
use crate::raster::turn::Turn;

// Scores after a closer look. Chance patterns reached 3 in the photos that were tried.
pub const CLEAR: f64 = 11.0;
pub const SURE: f64 = 5.0;
pub const MAYBE: f64 = 3.0;

/// A face's length from brow to chin, in sides of the detector's square. All that is near a face is
/// measured in this.
const LENGTH: f64 = 1.1;

// In sides of the detector's square, from its middle.
const EYES: Point = point(0.0, -0.14);
/// The box round brows, eyes, mouth and chin, in face lengths from between the eyes. No crop cuts
/// it.
const FEATURES: Rect = rect(-0.37, -0.4, 0.74, 1.04);
/// The box round the whole head with hair and ears, in face lengths from between the eyes.
const OUTLINE: Rect = rect(-0.72, -1.0, 1.44, 1.75);
/// The box round eyes, nose and cheeks, in face lengths from between the eyes. It holds no
/// background.
const MIDDLE: Rect = rect(-0.33, -0.28, 0.66, 0.6);

/// A face that the detector found, in the photo's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    pub centre: Point,
    /// The side of the detector's square, which runs from the brow to below the lips.
    pub side: f64,
    /// The head's tilt, in degrees clockwise from upright.
    pub tilt: f64,
    /// The face detector's scores for this face, summed over each pass that found it.
    pub score: f64,
}

impl Head {
    pub fn with_eyes(eyes: Point, length: f64, tilt: f64, score: f64) -> Self {
        let side = length / LENGTH;
        Self { centre: eyes + Point::polar(EYES.y * side, tilt), side, tilt, score }
    }

    pub fn length(self) -> f64 {
        LENGTH * self.side
    }

    /// Places an upright `area`, given in lengths of the face from between the eyes, in the photo's
    /// pixels.
    pub fn near(self, area: Rect) -> Rect {
        Transform::centring(Size::default(), self.eyes(), self.length(), 0.0).bounds(area)
    }

    /// Whether a spot is surely on the face, however the head is turned.
    pub fn is_on_face(self, spot: Point) -> bool {
        self.is_within(spot, 0.36)
    }

    /// Whether a spot is surely this person's, if it is anyone's: their head, neck or chest.
    pub fn is_on_trunk(self, spot: Point) -> bool {
        let Point { x, y } = (spot - self.centre) * self.side.recip();
        self.is_within(spot, 0.65) || x.abs() < (0.4 * y).min(0.8)
    }

    /// Whether a spot may be this person's hair, hat or shoulders.
    pub fn is_on_bust(self, spot: Point) -> bool {
        let Point { x, y } = (spot - self.centre) * self.side.recip();
        self.is_within(spot, 1.2) || y > 0.7 + 0.1 * x.abs()
    }

    /// How far a spot is from the head or from the body below it, in sides of the detector's
    /// square.
    pub fn reach_to(self, spot: Point) -> f64 {
        spot.distance_to_segment(self.centre, self.centre + point(0.0, 2.0 * self.side)) / self.side
    }

    fn is_within(self, spot: Point, sides: f64) -> bool {
        let away = spot - self.centre;
        away.dot(away) < (sides * self.side).powi(2)
    }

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

    /// The transform to the photo from the head's own space, whose unit is its side and origin its
    /// middle.
    pub fn placing(self) -> Transform {
        Transform::centring(Size::default(), self.centre, self.side, self.tilt)
    }

    /// Whether nearly all of the face's middle is inside the `area`.
    pub fn shows_in(self, area: Rect) -> bool {
        let middle = self.middle();
        area.overlap(middle) > 0.8 * middle.area()
    }

    /// Whether two detections overlap so much that they must be one face.
    pub fn coincides(self, other: Self) -> bool {
        self.centre.distance(other.centre) < 0.55 * self.side.max(other.side)
    }

    /// The turn of the photo that this head suggests: 0, 90, 180 or 270 degrees. A head that merely
    /// leans counts as upright.
    pub fn quarter(self) -> f64 {
        const MOST_LEAN: f64 = 66.0;
        let is_upright = (self.tilt + MOST_LEAN).rem_euclid(360.0) <= 2.0 * MOST_LEAN;
        if is_upright { 0.0 } else { ((self.tilt / 90.0).round() * 90.0).rem_euclid(360.0) }
    }

    pub fn turned(self, turn: Turn) -> Self {
        self.moved(turn.forward(), turn.degrees())
    }

    /// The head after a `transform` that turns it by so many `degrees`.
    pub fn moved(self, transform: Transform, degrees: f64) -> Self {
        Self { centre: transform.apply(self.centre), tilt: self.tilt + degrees, ..self }
    }
}

/// Sorts heads row by row, and from the left within each row.
pub fn in_reading_order(mut heads: Vec<Head>) -> Vec<Head> {
    /// How far below a row of heads a face must be to start the next row, in its own sizes.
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
