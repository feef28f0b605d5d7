//! The points of a face: its contour, eyes, brows and lips.

use std::sync::Arc;

use super::models::{self, HAS_MODELS, LANDMARK_INPUT};
use crate::art::grid::Grid;
use crate::art::levels::luma;
use crate::art::photo::head::{Head, fractions};
use crate::art::photo::survey::Glimpse;
use crate::art::turn::{Turn, clipped};
use crate::base::geom::{Point, Rect, Size, Transform, point, size};

// Numbers of points in MediaPipe's face mesh. Pairs run from the picture's left to its right.
pub const FOREHEAD: usize = 10;
pub const CHIN: usize = 152;
pub const TEMPLES: [usize; 2] = [234, 454];
pub const OUTER_EYE_CORNERS: [usize; 2] = [33, 263];

/// The model is shown a square this many times the size of the face. It was made for 1.5, but
/// takes a gaping mouth for a shut one if the chin is near the edge.
const MARGIN: f64 = 1.62;

/// A face that the landmark model has confirmed, in the pixels of a photo.
#[derive(Clone)]
pub struct Landmarks {
    /// Across, down, and away from the camera.
    pub points: Vec<[f32; 3]>,
    /// How sure the model is that this is a face, and that way up.
    pub logit: f32,
    /// The box round the points, when the face is stood upright about the origin.
    upright: Rect,
    to_upright: Transform,
    /// What the model was shown, and the way there from the photo.
    close_up: Arc<Grid<[u8; 1]>>,
    to_close_up: Transform,
}

/// The tilted square of a photo that the model is shown.
#[derive(Clone, Copy)]
struct Square {
    centre: Point,
    side: f64,
    tilt: f64,
}

impl Landmarks {
    /// `None` if what the detector found is no face, or this build has no models.
    pub fn find(head: Head, photo: Glimpse) -> Option<Self> {
        /// The middle of a face's points and their extent, in sides of the detector's square.
        const CENTRE: Point = point(0.0, 0.08);
        const EXTENT: f64 = 1.1;
        /// The points are poor if the square was badly placed, so it is moved up to twice.
        const MOST_LOOKS: usize = 3;
        if !HAS_MODELS {
            return None;
        }
        let centre = head.placing().apply(CENTRE);
        let mut square = Square { centre, side: MARGIN * EXTENT * head.side, tilt: head.tilt };
        let mut found = None;
        for _ in 0..MOST_LOOKS {
            let face = found.insert(Self::within(square, photo)?);
            if std::mem::replace(&mut square, face.square()).is_near(square) {
                break;
            }
        }
        found
    }

    fn within(Square { centre, side, tilt }: Square, photo: Glimpse) -> Option<Self> {
        /// A chair that the detector was sure of had −8, and each of 31 real faces 12 or more.
        const LEAST_LOGIT: f32 = 0.0;
        let scale = side / LANDMARK_INPUT.w;
        let to_photo = Transform::centring(LANDMARK_INPUT, centre, scale, tilt);
        let part = clipped(fractions(to_photo.bounds(LANDMARK_INPUT.rect()), photo.size()));
        let seen = photo.size().rect().part(part);
        let view = photo.view(Turn::new(photo.size(), 0.0), part, seen.size() * scale.recip());
        let to_view = to_photo.then(Transform::between(seen, view.size().rect()));
        let shown = models::lightened(&view.warped(to_view, LANDMARK_INPUT));
        let (points, logit) = models::mesh(&shown);
        let close_up = Arc::new(shown.map(|colour| [luma(colour)]));
        let (upright, to_upright, to_close_up) =
            (Rect::default(), Transform::IDENTITY, Transform::IDENTITY);
        let face = Self { points, logit, upright, to_upright, close_up, to_close_up };
        (logit > LEAST_LOGIT).then(|| face.placed(to_photo, scale))
    }

    /// The face, moved by a transform that multiplies lengths by `scale`.
    fn placed(&self, transform: Transform, scale: f64) -> Self {
        let place = |&[x, y, z]: &[f32; 3]| {
            let Point { x, y } = transform.apply(point(x.into(), y.into()));
            [x as f32, y as f32, z * scale as f32]
        };
        let points = self.points.iter().map(place).collect();
        let to_close_up = transform.inverse().then(self.to_close_up);
        let face = Self { points, to_close_up, ..self.clone() };
        let to_upright = Transform::rotate(-face.tilt());
        let upright = Rect::enclosing(face.flat().map(|at| to_upright.apply(at)));
        Self { upright: upright.unwrap_or_default(), to_upright, ..face }
    }

    pub fn turned(&self, turn: Turn) -> Self {
        self.placed(turn.forward(), 1.0)
    }

    pub fn at(&self, number: usize) -> Point {
        let [x, y, _] = self.points[number];
        point(x.into(), y.into())
    }

    /// From one point to another, with their depth.
    pub fn distance(&self, [a, b]: [usize; 2]) -> f32 {
        (0..3).map(|i| (self.points[a][i] - self.points[b][i]).powi(2)).sum::<f32>().sqrt()
    }

    /// The upright face in greys, and the way there from the photo.
    pub fn close_up(&self) -> (&Grid<[u8; 1]>, Transform) {
        (&self.close_up, self.to_close_up)
    }

    /// Midway between the eyes.
    pub fn eyes(&self) -> Point {
        let [left, right] = OUTER_EYE_CORNERS.map(|corner| self.at(corner));
        (left + right) * 0.5
    }

    /// Degrees clockwise from upright.
    pub fn tilt(&self) -> f64 {
        let [left, right] = OUTER_EYE_CORNERS.map(|corner| self.at(corner));
        (right.y - left.y).atan2(right.x - left.x).to_degrees()
    }

    /// The face's size, in which all that is near it is measured: about brow to chin. Width
    /// counts for half, and depth is included, so a dropped jaw or a turned head changes it little.
    pub fn length(&self) -> f64 {
        const HEIGHT_OVER_WIDTH: f64 = 1.17;
        let distance = |pair| f64::from(self.distance(pair));
        distance([FOREHEAD, CHIN]).midpoint(HEIGHT_OVER_WIDTH * distance(TEMPLES))
    }

    /// From 0 for a shut mouth to 1 for a wide open one.
    pub fn liveliness(&self) -> f32 {
        (6.0 * self.at(13).distance(self.at(14)) / self.length()).min(1.0) as f32
    }

    /// The box round the face, from the forehead to the chin.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.flat()).unwrap_or_default()
    }

    /// Whether a spot is inside the face's oval, once that is enlarged by `scale`.
    #[inline]
    pub fn covers(&self, spot: Point, scale: f64) -> bool {
        let Point { x, y } = self.to_upright.apply(spot) - self.upright.centre();
        let Size { w, h } = self.upright.size() * (0.5 * scale);
        (x * h).powi(2) + (y * w).powi(2) < (w * h).powi(2)
    }

    /// The box round all that [`Self::covers`] at this `scale`.
    pub fn reach(&self, scale: f64) -> Rect {
        let side = scale * self.upright.size().long_side();
        Rect::around(self.square().centre, size(side, side))
    }

    fn flat(&self) -> impl Iterator<Item = Point> {
        (0..self.points.len()).map(|number| self.at(number))
    }

    fn square(&self) -> Square {
        let (tilt, side) = (self.tilt(), MARGIN * self.upright.size().long_side());
        Square { centre: Transform::rotate(tilt).apply(self.upright.centre()), side, tilt }
    }
}

impl Square {
    /// Whether the model would see much the same in both.
    fn is_near(self, other: Self) -> bool {
        /// As a share of the side.
        const SHIFT: f64 = 0.08;
        const GROWTH: f64 = 0.16;
        const DEGREES: f64 = 15.0;
        let turn = (self.tilt - other.tilt + 180.0).rem_euclid(360.0) - 180.0;
        self.centre.distance(other.centre) < SHIFT * self.side
            && (self.side / other.side).ln().abs() < GROWTH
            && turn.abs() < DEGREES
    }
}
