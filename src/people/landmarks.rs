//! The points of a face: its contour, eyes, irises, brows and lips.

use super::attention;
use super::glimpse::Glimpse;
use super::head::Head;
use super::models::FACE;
use crate::base::geom::{Point, Rect, Size, Transform, point, size};

// Numbers of points in MediaPipe's face mesh. Pairs run from the picture's left to its right.
pub const FOREHEAD: usize = 10;
pub const CHIN: usize = 152;
pub const TEMPLES: [usize; 2] = [234, 454];
pub const OUTER_EYE_CORNERS: [usize; 2] = [33, 263];

const INPUT: Size = size(192.0, 192.0);
/// The side of the square that the landmark model is shown, in lengths of the face.
const MARGIN: f64 = 1.55;

/// A face that the landmark model has confirmed, in the pixels of a photo.
#[derive(Clone)]
pub struct Landmarks {
    /// The mesh's 468 points and then the middle of each iris: across, down, and away.
    pub points: Vec<[f32; 3]>,
    /// How sure the model is that this is a face, and that way up.
    pub logit: f32,
}

impl Landmarks {
    /// Finds the landmarks of the face where the detector saw a `head`, unless the model sees none
    /// there.
    pub fn find(head: Head, photo: Glimpse) -> Option<Self> {
        /// The most times that the model's view is moved onto the face, since a badly placed one
        /// gives poor points.
        const MOST_MOVES: usize = 2;
        let (mut head, mut moves) = (head, 0);
        loop {
            let centre = head.placing().apply(point(0.0, 0.08));
            let scale = MARGIN * head.length() / INPUT.w;
            let to_photo = Transform::centring(INPUT, centre, scale, head.tilt);
            let [points, logit, features] = FACE.see(&photo.warped(to_photo, INPUT));
            let mut face = Self { points: points.as_chunks().0.to_vec(), logit: logit[0] };
            if face.logit < 0.0 {
                return None;
            }
            let seen = face.placed(to_photo).head(head.score);
            if moves == MOST_MOVES || is_near(seen, head) {
                attention::refine(&mut face.points, &features);
                return Some(face.placed(to_photo));
            }
            (head, moves) = (seen, moves + 1);
        }
    }

    /// The landmarks after a `transform` that keeps their shape.
    pub fn placed(&self, transform: Transform) -> Self {
        let scale = transform.uniform_scale().unwrap_or(1.0) as f32;
        let place = |&[x, y, z]: &[f32; 3]| {
            let Point { x, y } = transform.apply(point(x.into(), y.into()));
            [x as f32, y as f32, z * scale]
        };
        Self { points: self.points.iter().map(place).collect(), logit: self.logit }
    }

    /// The position, size and tilt of the head, worked out from its landmarks, with the detector's
    /// `score`. Its size averages length and width in 3D, so that neither a turn nor a dropped jaw
    /// changes it much.
    pub fn head(&self, score: f64) -> Head {
        const HEIGHT_OVER_WIDTH: f64 = 1.17;
        let distance = |pair| f64::from(self.distance(pair));
        let length = distance([FOREHEAD, CHIN]).midpoint(HEIGHT_OVER_WIDTH * distance(TEMPLES));
        let [left, right] = OUTER_EYE_CORNERS.map(|corner| self.at(corner));
        let tilt = (right.y - left.y).atan2(right.x - left.x).to_degrees();
        // On a turned head the eyes are off to one side, and the temples are not.
        let (eyes, along) = ((left + right) * 0.5, Point::polar(1.0, tilt + 90.0));
        let aside = ((self.at(TEMPLES[0]) + self.at(TEMPLES[1])) * 0.5 - eyes).dot(along);
        Head::with_eyes(eyes + along * aside, length, tilt, score)
    }

    pub fn at(&self, number: usize) -> Point {
        let [x, y, _] = self.points[number];
        point(x.into(), y.into())
    }

    /// The distance between two of the points, with their depth.
    pub fn distance(&self, [a, b]: [usize; 2]) -> f32 {
        (0..3).map(|i| (self.points[a][i] - self.points[b][i]).powi(2)).sum::<f32>().sqrt()
    }

    /// The box round the face, from the forehead to the chin.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing((0..self.points.len()).map(|number| self.at(number))).unwrap_or_default()
    }
}

/// Whether two estimates of a head are so close that running the landmark model again would not
/// help.
fn is_near(a: Head, b: Head) -> bool {
    /// The most that two estimates of a head may be apart, as a share of the face's length.
    const SHIFT: f64 = 0.13;
    const GROWTH: f64 = 0.18;
    const DEGREES: f64 = 15.0;
    let turn = (a.tilt - b.tilt + 180.0).rem_euclid(360.0) - 180.0;
    a.centre.distance(b.centre) < SHIFT * a.length()
        && (a.side / b.side).ln().abs() < GROWTH
        && turn.abs() < DEGREES
}
