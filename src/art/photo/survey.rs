//! What a picture shows: who is in it, or that it is a drawing.
//!
//! The thresholds were set by trial, so that the pale and the flatly lit heads of
//! `tests/cli/finish.rs` do not pass for drawings.

use std::cell::LazyCell;

use image::RgbImage;

use crate::base::geom::{Rect, Size, size};
use crate::draw::pixels::{self, ALL, Filter};
use crate::formats::Source;
use crate::paper::{Evidence, Paper};
use crate::people::head::{Head, MAYBE, SURE};
use crate::people::{self, Correction, Glimpse, Search};
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma};
use crate::raster::turn::clipped;

/// The long side of the preview in which faces and paper are looked for. An eighth of a
/// 12-megapixel JPEG is a little more, and costs almost nothing to decode.
const PREVIEW_SIDE: f64 = 500.0;
/// The long side of the smaller copy, from which light and paper are judged.
const COLOURS_SIDE: f64 = 250.0;

pub struct Preview {
    /// A preview of the whole picture, laid on white.
    pub image: RgbImage,
    /// A smaller copy of `image`.
    pub colours: Grid<[u8; 3]>,
    /// Whether the picture has a clear ground, as a sticker has.
    pub has_clear_ground: bool,
}

pub struct Survey {
    /// The heads of the people whom the picture is of, the largest first.
    pub subjects: Vec<Head>,
    pub is_drawing: bool,
    /// The paper that the picture is drawn on, if that has been looked for.
    pub paper: Option<Paper>,
}

impl Preview {
    pub fn of(source: &Source) -> Self {
        /// The share of clear pixels above which a picture has a clear ground.
        const LEAST_CLEAR: f32 = 0.05;
        /// The sampling stride: only one pixel in so many is counted.
        const EVERY: usize = 7;
        let view = source.view(ALL, pixels::within(source.size(), PREVIEW_SIDE), Filter::Box);
        let clear = view.pixels().step_by(EVERY).filter(|pixel| pixel[3] <= u8::MAX / 2).count();
        let has_clear_ground = (EVERY * clear) as f32 > LEAST_CLEAR * view.pixels().len() as f32;
        let image = pixels::on_white(&view);
        let colours = Grid::of(&image, ALL, pixels::within(source.size(), COLOURS_SIDE));
        Self { image, colours, has_clear_ground }
    }

    pub fn paper(&self) -> Paper {
        if self.has_clear_ground { Paper::clear() } else { Paper::of(&self.colours, &self.image) }
    }

    /// Whether the picture is a photograph and not a drawing, judged without looking for faces.
    pub fn looks_photographed(&self) -> bool {
        let is_drawn =
            || Paper::is_possible(&self.colours) && self.paper().evidence != Evidence::None;
        !(self.has_clear_ground || self.is_flat() || is_drawn())
    }

    /// Whether a few colours cover most of the picture, as in a logo.
    fn is_flat(&self) -> bool {
        const FEW: usize = 8;
        const MOST: f32 = 0.7;
        /// The sampling stride: only one cell in so many is counted.
        const EVERY: usize = 11;
        let mut colours: Vec<[u8; 3]> = self.colours.cells.iter().step_by(EVERY).copied().collect();
        colours.sort_unstable();
        let mut runs: Vec<usize> = colours.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        runs.sort_unstable();
        let commonest: usize = runs.iter().rev().take(FEW).sum();
        commonest as f32 > MOST * colours.len() as f32
    }

    pub fn weight(&self) -> usize {
        self.image.len() + self.colours.cells.as_flattened().len()
    }

    /// The exposure and colour correction that the photo needs, judged by this `head` if there is
    /// one.
    pub fn correction(&self, head: Option<Head>, whole: Size) -> Option<Correction> {
        let face = head.map(|head| self.face(head, whole).cells);
        Correction::of(&self.colours.thinned(), whole, head.zip(face.as_deref()))
    }

    /// The pixels of a head's eyes, nose and cheeks.
    pub fn face(&self, head: Head, whole: Size) -> Grid<[u8; 3]> {
        const CELLS: Size = size(48.0, 48.0);
        Grid::of(&self.image, clipped(head.middle().fractions_of(whole)), CELLS)
    }
}

impl Survey {
    /// Surveys a picture for faces and paper. `confirm` has the last word on each detection.
    pub fn of(
        photo @ Glimpse { source, .. }: Glimpse,
        preview: &Preview,
        confirm: impl Fn(Head) -> Option<Head>,
    ) -> Self {
        let face = |head: &Head| preview.face(*head, source.size());
        let is_real = |head: &Head| is_shaded(&face(head));
        let mut search = Search::new(source, &preview.image);
        search.glance();

        // A ruling that shows through a drawn face passes for shading.
        let is_no_paper = |head: &Head| is_real(head) && !Paper::is_possible(&face(head));
        let may_be_drawn = !search.subjects().iter().any(is_no_paper)
            && (preview.has_clear_ground || Paper::is_possible(&preview.colours));
        let paper = may_be_drawn.then(|| preview.paper());
        let evidence = paper.as_ref().map_or(Evidence::None, |paper| paper.evidence);
        let figures = LazyCell::new(|| people::figures(photo));
        if evidence != Evidence::Lines {
            search.persist(|| figures.clone());
        }
        let subjects = match paper.as_ref().is_some_and(Paper::is_ruled) {
            true => Vec::new(),
            false => confirmed(search.subjects(), confirm),
        };
        // A pale pet passes for patches on paper, but its body runs off the bottom of the photo.
        let stands =
            |it: &Rect| it.bottom() > 0.99 * source.size().h && it.w > 0.3 * source.size().w;
        let is_a_body = || {
            !preview.has_clear_ground && !preview.is_flat() && figures.iter().flatten().any(stands)
        };
        let is_drawing = evidence != Evidence::None
            && !subjects.iter().any(is_real)
            && !(evidence == Evidence::Patches && is_a_body());
        Self { subjects, is_drawing, paper }
    }

    /// The rotation, in degrees clockwise, that stands the people in the photo upright.
    pub fn upright(&self) -> f64 {
        let leader = self.subjects.first().filter(|_| !self.is_drawing);
        leader.map_or(0.0, |head| (360.0 - head.quarter()) % 360.0)
    }
}

/// The `heads`, with each that `confirm` rejects marked as unsure, so that no photo is turned or
/// cropped to it. A crowd is shown whole in any case, so it is not checked.
fn confirmed(heads: Vec<Head>, confirm: impl Fn(Head) -> Option<Head>) -> Vec<Head> {
    const CROWD: usize = 3;
    if heads.len() >= CROWD {
        return heads;
    }
    let sure = heads.iter().copied().filter(|head| head.score >= SURE);
    let faces: Vec<Head> = sure.filter_map(confirm).collect();
    let guess = heads.first().filter(|head| faces.is_empty() && head.quarter() == 0.0);
    guess.map_or(faces, |&head| vec![Head { score: head.score.min(MAYBE), ..head }])
}

/// Whether a face has a photo's soft shading, where a drawn one is flat between its lines. Slopes
/// are set against each other, so that neither the light nor the skin matters.
fn is_shaded(face: &Grid<[u8; 3]>) -> bool {
    // Ranks among the face's slopes: one of its smooth parts, and one of its lines.
    const SMOOTH: f32 = 0.35;
    const LINES: f32 = 0.92;
    /// The least slope of a real face's smooth parts, as a share of the slope of its lines.
    const LEAST_SHADING: f32 = 0.06;
    let greys = face.map(luma);
    let slopes = Grid::from_fn(greys.width - 1, greys.height - 1, |x, y| {
        let across = greys.at(x, y).abs_diff(greys.at(x + 1, y));
        across.saturating_add(greys.at(x, y).abs_diff(greys.at(x, y + 1)))
    });
    let slopes: Histogram = slopes.cells.into_iter().collect();
    slopes.level(SMOOTH) >= LEAST_SHADING * slopes.level(LINES)
}
