//! Finding the one face that a photo is of.

use std::cell::RefCell;

use crate::draw::pixels::Filter;
use image::RgbImage;
use rustface::{Detector, ImageData};

use crate::base::geom::{Rect, rect};
use crate::draw::pixels::{self, ALL, Samples, pixel_size};

/// The long side of the closer look, taken only when the quick one finds nobody.
pub const SIDE: f64 = 640.0;
const QUICK_SIDE: f64 = 360.0;
/// The detector's window: it sees no smaller face.
const WINDOW: u32 = 40;

/// A score that may be a face, and one that surely is.
const MAYBE: f64 = 2.0;
const SURE: f64 = 6.5;

static MODEL: &[u8] = include_bytes!(env!("FACE_MODEL"));

thread_local! {
    static DETECTOR: RefCell<Box<dyn Detector>> = {
        let mut detector = rustface::create_detector_with_model(rustface::read_model(MODEL).expect("the model is sound"));
        detector.set_score_thresh(MAYBE);
        RefCell::new(detector)
    };
}

/// The face, in fractions of the photo, if there is a sure one and nobody else to rival it.
pub fn sure_face(photo: &RgbImage) -> Option<Rect> {
    // The detector passes over areas of low contrast, which dark skin is. Lifting the shadows
    // gives every skin tone about the same.
    let lift: [u8; 256] =
        std::array::from_fn(|value| ((value as f64 / 255.0).powf(0.55) * 255.0) as u8);
    let luma = |[r, g, b]: [u8; 3]| {
        (77 * usize::from(r) + 150 * usize::from(g) + 29 * usize::from(b)) >> 8
    };
    let grey: Vec<u8> = photo.pixels().map(|pixel| lift[luma(pixel.0)]).collect();
    let grey = Samples { data: &grey, ..Samples::of(photo) };

    let mut looks = [QUICK_SIDE, SIDE].into_iter().map(|side| faces(grey, side));
    let faces = looks.find(|faces| faces.iter().any(|&(_, score)| score >= SURE))?;
    let &(largest, score) = faces.iter().max_by(|a, b| a.0.w.total_cmp(&b.0.w))?;
    let is_rival =
        |other: Rect| other.w > 0.5 * largest.w && other.overlap(largest) < 0.5 * other.area();
    (score >= SURE && !faces.iter().any(|&(other, _)| is_rival(other))).then_some(largest)
}

fn faces(grey: Samples, side: f64) -> Vec<(Rect, f64)> {
    let whole = pixel_size(grey.width, grey.height);
    let [width, height] = pixels::whole_pixels(pixels::within(whole, side));
    if width.min(height) < 2 * WINDOW {
        return Vec::new();
    }
    let scaled = grey.scaled(ALL, [width, height], Filter::Bilinear);
    let found = DETECTOR
        .with_borrow_mut(|detector| detector.detect(&ImageData::new(&scaled, width, height)));
    let (width, height) = (f64::from(width), f64::from(height));
    let fractions = |b: &rustface::Rectangle| {
        rect(
            f64::from(b.x()) / width,
            f64::from(b.y()) / height,
            f64::from(b.width()) / width,
            f64::from(b.height()) / height,
        )
    };
    found.iter().map(|face| (fractions(face.bbox()), face.score())).collect()
}
