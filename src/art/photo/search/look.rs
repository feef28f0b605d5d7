//! One look for faces: of one size, at one tilt, in one light.

use std::cell::{OnceCell, RefCell};

use image::RgbImage;
use rustface::{Detector, FaceInfo, ImageData};

use crate::art::grid::Grid;
use crate::art::levels::{Histogram, luma, table};
use crate::art::photo::head::{Head, fractions};
use crate::art::turn::clipped;
use crate::base::geom::{Point, Rect, Size, Transform, point};
use crate::draw::pixels::{self, ALL};

/// The side in pixels of the faces that the detector sees.
pub const WINDOW: f64 = 40.0;

/// Every score is kept, as weak ones add up over several looks.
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

/// The detector passes over areas of low contrast, which dark skin and backlit faces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// With the shadows lifted, which gives every skin tone about the same.
    Lifted,
    /// With each spot set against its surroundings.
    Evened,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// It may run off the photo.
    pub area: Rect,
    pub side: f64,
    pub tilt: f64,
    pub light: Light,
}

type Greys = Grid<[u8; 1]>;

/// A photo as the detector sees it.
pub struct Scene {
    /// The photo's size in its own pixels, in which everything is measured.
    whole: Size,
    lifted: Greys,
    evened: OnceCell<Greys>,
}

impl Scene {
    pub fn new(view: &RgbImage, whole: Size) -> Self {
        const LIFT: f32 = 0.55;
        const DIMMEST_WHITE: f32 = 40.0;
        let cells: Vec<[u8; 1]> = view.pixels().map(|pixel| [luma(pixel.0)]).collect();
        let levels: Histogram = cells.iter().step_by(7).map(|&[grey]| grey).collect();
        let white = levels.level(0.999).max(DIMMEST_WHITE) / 255.0;
        let lift = table(|grey| (grey / white).powf(LIFT));
        let greys = Grid { width: view.width() as usize, height: view.height() as usize, cells };
        let lifted = greys.map(|[grey]| [lift[usize::from(grey)]]);
        Self { whole, lifted, evened: OnceCell::new() }
    }

    /// Whether it is sharp enough to show faces with this `side`.
    pub fn resolves(&self, side: f64) -> bool {
        const MOST_ENLARGEMENT: f64 = 1.4;
        side * self.lifted.size().w / self.whole.w >= WINDOW / MOST_ENLARGEMENT
    }

    /// The faces that are not `known` yet.
    pub fn look(&self, Look { area, side, tilt, light }: Look, known: &[Head]) -> Vec<Head> {
        let scale = WINDOW / side;
        let is_sideways = tilt.to_radians().sin().abs() > std::f64::consts::FRAC_1_SQRT_2;
        let canvas = if is_sideways { area.size().turned() } else { area.size() } * scale;
        if canvas.short_side() < WINDOW {
            return Vec::new();
        }
        let to_photo = Transform::centring(canvas, area.centre(), 1.0 / scale, tilt);
        let needed = clipped(fractions(to_photo.bounds(canvas.rect()), self.whole));
        let seen = self.whole.rect().part(needed);
        let mut greys = self.greys(light).scaled(needed, seen.size() * scale);
        let to_greys = Transform::between(seen, greys.size().rect());
        // The detector spends most of its time on what is a face.
        known.iter().for_each(|head| blot(&mut greys, to_greys.bounds(head.middle())));
        if tilt != 0.0 || !self.whole.rect().contains(area) {
            greys = warped(&greys, to_photo.then(to_greys), canvas);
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

    fn greys(&self, light: Light) -> &Greys {
        match light {
            Light::Lifted => &self.lifted,
            Light::Evened => self.evened.get_or_init(|| evened(&self.lifted)),
        }
    }
}

fn blot(greys: &mut Greys, area: Rect) {
    let columns = (area.x as usize).min(greys.width)..(area.right() as usize).min(greys.width);
    let rows = greys.cells.chunks_mut(greys.width).take(area.bottom() as usize);
    rows.skip(area.y as usize).for_each(|row| row[columns.clone()].fill([0]));
}

fn evened(greys: &Greys) -> Greys {
    const SURROUNDINGS: f64 = 40.0;
    /// Keeps the noise in deep shadows down.
    const FLOOR: f32 = 16.0;
    const CONTRAST: f32 = 420.0;
    let coarse = greys.scaled(ALL, pixels::within(greys.size(), SURROUNDINGS));
    greys.zip(&coarse.blurred(1).scaled(ALL, greys.size()), |[spot], [around]| {
        let [spot, around] = [spot, around].map(|grey| f32::from(grey) + FLOOR);
        [(128.0 + CONTRAST * (spot - around) / (spot + around)) as u8]
    })
}

/// The edges run on, so that a face which fills the photo has something round it.
fn warped(greys: &Greys, to_greys: Transform, canvas: Size) -> Greys {
    let [width, height] = pixels::whole_pixels(canvas);
    let last = point(greys.size().w - 1.0, greys.size().h - 1.0);
    Grid::from_fn(width as usize, height as usize, |x, y| {
        let Point { x, y } = to_greys.apply(point(x as f64 + 0.5, y as f64 + 0.5));
        let (x, y) = ((x - 0.5).clamp(0.0, last.x), (y - 0.5).clamp(0.0, last.y));
        let (left, top) = (x as usize, y as usize);
        let (right, below) = ((left + 1).min(greys.width - 1), (top + 1).min(greys.height - 1));
        let row = |row: usize| {
            let [a, b] = [left, right].map(|column| f64::from(greys.at(column, row)[0]));
            a + (b - a) * (x - left as f64)
        };
        [(row(top) + (row(below) - row(top)) * (y - top as f64) + 0.5) as u8]
    })
}
