//! The small views of a photo that the models are shown.

use image::{DynamicImage, RgbImage};

use crate::base::geom::{Rect, Size, Transform};
use crate::draw::pixels::{self, Filter};
use crate::formats::Source;
use crate::raster::grid::Grid;
use crate::raster::turn::{Turn, clipped};

/// A photo, seen after a turn. Places on it are in the pixels of the turned photo.
#[derive(Clone, Copy)]
pub struct Glimpse<'a> {
    pub source: &'a Source,
    /// A small copy of the whole photo, before the turn.
    pub preview: &'a RgbImage,
    pub turn: Turn,
}

impl Glimpse<'_> {
    /// The rectangle of the whole photo after its turn, in pixels.
    pub fn bounds(self) -> Rect {
        self.turn.size().rect()
    }

    /// Renders an `area` of the photo on white, at `size` pixels, from the preview if that is fine
    /// enough.
    pub fn view(self, area: Rect, size: Size) -> Grid<[u8; 3]> {
        const MOST_ENLARGEMENT: f64 = 1.4;
        let part = clipped(area.fractions_of(self.turn.size()));
        let view = self.turn.view(part, size, |part, size| {
            let has = part.area() * self.preview.pixels().len() as f64;
            if has * MOST_ENLARGEMENT.powi(2) < size.rect().area() {
                return self.source.view(part, size, Filter::Bilinear);
            }
            DynamicImage::from(Grid::of(self.preview, part, size).into_image()).into_rgba8()
        });
        Grid::from(&pixels::on_white(&view))
    }

    /// Samples the photo into `size` pixels, which `to_photo` maps onto it. The photo's edges are
    /// repeated.
    pub fn warped(self, to_photo: Transform, size: Size) -> Grid<[u8; 3]> {
        let needed = clipped(to_photo.bounds(size.rect()).fractions_of(self.turn.size()));
        let seen = self.bounds().part(needed);
        let view = self.view(seen, seen.size() * to_photo.uniform_scale().unwrap_or(1.0).recip());
        view.warped(to_photo.then(Transform::between(seen, view.size().rect())), size)
    }
}
