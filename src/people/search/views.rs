//! A photo as the detector sees it: grey, small, and in a good light.

use std::cell::OnceCell;

use image::RgbImage;

use super::look::{Greys, Light, Look, WINDOW};
use crate::draw::pixels::{self, ALL, Filter};
use crate::formats::Source;
use crate::people::head::Head;
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma, ramp, table};

/// The long side of the view that is taken for faces too small for the preview.
const ENLARGED_SIDE: f64 = 1280.0;
/// The most that the preview is enlarged for a face. A smaller face needs a finer view.
const MOST_ENLARGEMENT: f64 = 1.4;

pub struct GreyViews<'a> {
    source: &'a Source,
    preview: Lights,
    enlarged: OnceCell<Lights>,
}

struct Lights {
    lifted: Greys,
    evened: OnceCell<Greys>,
}

impl<'a> GreyViews<'a> {
    pub fn new(source: &'a Source, preview: &RgbImage) -> Self {
        Self { source, preview: Lights::of(preview), enlarged: OnceCell::new() }
    }

    /// Whether a detected head's eyes and nose lie inside the photo. If not, it is a false
    /// detection.
    pub fn shows(&self, head: Head) -> bool {
        head.shows_in(self.source.size().rect())
    }

    /// Runs the detector for one `look`, and gives the faces that are not `known` yet.
    pub fn look(&self, look: Look, known: &[Head]) -> Vec<Head> {
        let whole = self.source.size();
        let enlarge = || {
            let view = self.source.view(ALL, pixels::within(whole, ENLARGED_SIDE), Filter::Box);
            Lights::of(&pixels::on_white(&view))
        };
        let in_preview = look.side * self.preview.lifted.size().w / whole.w;
        let is_resolved = MOST_ENLARGEMENT * in_preview >= WINDOW;
        let lights = if is_resolved { &self.preview } else { self.enlarged.get_or_init(enlarge) };
        let greys = match look.light {
            Light::Lifted => &lights.lifted,
            Light::Evened => lights.evened.get_or_init(|| evened(&lights.lifted)),
        };
        look.at(greys, whole, known)
    }
}

impl Lights {
    fn of(view: &RgbImage) -> Self {
        /// The gamma that lifts a photo's shadows for the face detector.
        const LIFT: f32 = 0.55;
        /// The share of the pixels that are clipped to black, and to white, when contrast is
        /// stretched.
        const OUTLIERS: f32 = 0.001;
        /// The narrowest range of greys that is stretched fully to black and white.
        const LEAST_RANGE: f32 = 40.0;
        /// How many levels below the darkest grey black is set, so that the gamma does not lift it
        /// too steeply.
        const FOOT: f32 = 6.0;
        let cells: Vec<[u8; 1]> = view.pixels().map(|pixel| [luma(pixel.0)]).collect();
        let levels: Histogram = cells.iter().step_by(7).map(|&[grey]| grey).collect();
        let black = (levels.level(OUTLIERS) - FOOT).max(0.0);
        let white = levels.level(1.0 - OUTLIERS).max(black + LEAST_RANGE);
        let lift = table(|grey| ramp(255.0 * grey, black, white).powf(LIFT));
        let greys = Grid { width: view.width() as usize, height: view.height() as usize, cells };
        Self { lifted: greys.map(|[grey]| [lift[usize::from(grey)]]), evened: OnceCell::new() }
    }
}

/// Each spot as its contrast with its surroundings, about a middle grey.
fn evened(greys: &Greys) -> Greys {
    /// The cells along the long side of the blurred copy that gives each spot's surroundings.
    const SURROUNDINGS: f64 = 40.0;
    /// A constant added to the levels in measuring local contrast, which damps the noise in deep
    /// shadows.
    const FLOOR: f32 = 16.0;
    /// The factor that turns a local contrast, a difference over a sum, into grey levels.
    const CONTRAST: f32 = 420.0;
    let coarse = greys.scaled(ALL, pixels::within(greys.size(), SURROUNDINGS));
    greys.zip(&coarse.blurred(1).scaled(ALL, greys.size()), |[spot], [around]| {
        let [spot, around] = [spot, around].map(|grey| f32::from(grey) + FLOOR);
        [(128.0 + CONTRAST * (spot - around) / (spot + around)) as u8]
    })
}
