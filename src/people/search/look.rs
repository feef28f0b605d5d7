//! One look for faces: of one size, at one tilt, in one light.

use std::cell::RefCell;

use rustface::{Detector, FaceInfo, ImageData};

use crate::base::geom::{Rect, Size, Transform, point};
use crate::people::head::Head;
use crate::raster::grid::Grid;
use crate::raster::turn::clipped;

/// The side in pixels of the faces that the detector sees.
pub const WINDOW: f64 = 40.0;

/// The step between the tilts that are tried, in degrees. The detector forgives about half of it.
pub const LEAN: f64 = 30.0;

/// The detector's threshold, set so low that every score is kept, as weak ones add up over several
/// looks.
const LEAST_SCORE: f64 = 0.1;

static MODEL: &[u8] = include_bytes!(env!("FACE_MODEL"));

thread_local! {
    static DETECTOR: RefCell<Box<dyn Detector>> = {
        let model = rustface::read_model(MODEL).expect("the model is sound");
        let mut detector = rustface::create_detector_with_model(model);
        detector.set_score_thresh(LEAST_SCORE);
        // The search chooses the sizes, so that it can stop early.
        detector.set_max_face_size(WINDOW as u32);
        RefCell::new(detector)
    };
}

/// How a photo's greys are prepared for the detector, which passes over low contrast, as in dark
/// skin and backlit faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The picture with its shadows lifted, which gives every skin tone about the same contrast.
    Lifted,
    /// The picture as local contrast: each spot is compared with its surroundings.
    Evened,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// The area that is searched, which may run off the photo.
    pub area: Rect,
    /// The size of the faces that are looked for, in the photo's pixels.
    pub side: f64,
    pub tilt: f64,
    pub light: Light,
}

pub type Greys = Grid<[u8; 1]>;

impl Look {
    /// Runs the detector, and gives the faces that are not `known` yet. `photo` shows all of
    /// `whole` pixels, in this light.
    pub fn at(self, photo: &Greys, whole: Size, known: &[Head]) -> Vec<Head> {
        let Self { area, side, tilt, .. } = self;
        let scale = WINDOW / side;
        let is_sideways = tilt.to_radians().sin().abs() > std::f64::consts::FRAC_1_SQRT_2;
        let canvas = if is_sideways { area.size().turned() } else { area.size() } * scale;
        if canvas.short_side() < WINDOW {
            return Vec::new();
        }
        let to_photo = Transform::centring(canvas, area.centre(), 1.0 / scale, tilt);
        let needed = clipped(to_photo.bounds(canvas.rect()).fractions_of(whole));
        let seen = whole.rect().part(needed);
        let mut greys = photo.scaled(needed, seen.size() * scale);
        let to_greys = Transform::between(seen, greys.size().rect());
        // The detector spends most of its time on what is a face.
        known.iter().for_each(|head| blot(&mut greys, to_greys.bounds(head.middle())));
        if tilt != 0.0 || !whole.rect().contains(area) {
            // The edges run on, so that a face which fills the photo has something round it.
            greys = greys.warped(to_photo.then(to_greys), canvas);
        }
        let image =
            ImageData::new(greys.cells.as_flattened(), greys.width as u32, greys.height as u32);
        let found = DETECTOR.with_borrow_mut(|detector| detector.detect(&image));
        let head = |face: &FaceInfo| {
            let side = f64::from(face.bbox().width());
            let corner = point(face.bbox().x().into(), face.bbox().y().into());
            let centre = to_photo.apply(corner + point(side, side) * 0.5);
            Head { centre, side: side / scale, tilt, score: face.score() }
        };
        found.iter().map(head).collect()
    }
}

/// Blacks out an `area` of the picture, so that the face detector finds nothing there again.
fn blot(greys: &mut Greys, area: Rect) {
    let columns = (area.x as usize).min(greys.width)..(area.right() as usize).min(greys.width);
    let rows = greys.cells.chunks_mut(greys.width).take(area.bottom() as usize);
    rows.skip(area.y as usize).for_each(|row| row[columns.clone()].fill([0]));
}
