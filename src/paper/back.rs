//! The backs of sheets, which a scanner's feeder scans too. One is blank, or shows a ghost of its
//! front: faint, and mirrored.
//!
//! The thresholds are estimates, tried on the made-up scans of `tests/cli/scans.rs`.

use image::RgbImage;

use super::Paper;
use crate::base::geom::{Size, size};
use crate::raster::grid::Grid;
use crate::raster::levels::Histogram;

/// The grid size that every scanned page is scaled to, so that any two can be compared.
const CELLS: Size = size(112.0, 112.0);
/// The cells along each edge of a scanned page that are ignored, since the sheet's own edge is
/// there.
const RIM: usize = 5;

/// A small summary of the marks on one page of a scan, for telling the blank backs of sheets.
pub struct PageInk {
    is_blank: bool,
    /// How much darker each cell is than those round it. Lines and edges show, and shadows do not.
    detail: Grid<u8>,
    /// The contrast of the page's stronger marks, in the units of `detail`.
    strength: f32,
}

impl PageInk {
    /// Measures the ink on a page. `picture` is the finer of those in which the `paper`, if any,
    /// was found.
    pub fn of(picture: &RgbImage, paper: Option<Paper>) -> Self {
        let mut lightness = Grid::from(picture).map(|[r, g, b]| r.min(g).min(b));
        if let Some(ruling) = paper.as_ref().and_then(|paper| paper.ruling.as_ref()) {
            // Each side has its own ruling, which would hide a ghost.
            let bare = lightness.spread(2, |a, b, c| a.max(b).max(c));
            lightness =
                lightness.alike(|cell| if ruling[cell] { bare[cell] } else { lightness[cell] });
        }
        let lightness = lightness.stretched(CELLS);
        let detail = lightness.softened(4).zip(&lightness, u8::saturating_sub);
        let detail = detail.alike(|cell| if detail.depth(cell) < RIM { 0 } else { detail[cell] });
        let strength = detail.cells.iter().copied().collect::<Histogram>().level(0.997);
        Self { is_blank: paper.is_some_and(|paper| paper.is_blank), detail, strength }
    }

    /// Whether a scanned page is blank, or shows only what comes through from a page `beside` it.
    pub fn is_bare_back<'a>(&self, mut beside: impl Iterator<Item = &'a Self>) -> bool {
        /// The most of a mark's contrast that shows through to the other side of the paper.
        const SHOWS_THROUGH: f32 = 0.45;
        self.is_blank
            || beside.any(|front| {
                // A sheet is turned over its long edge or its short one.
                let mirrored = front.detail.mirrored();
                let upside_down = mirrored.with(mirrored.cells.iter().rev().copied().collect());
                self.strength < SHOWS_THROUGH * front.strength
                    && [mirrored, upside_down].iter().any(|it| self.is_copy_of(it, front.strength))
            })
    }

    /// Whether a scanned page looks like the `front` showing through, and has no mark of its own.
    fn is_copy_of(&self, front: &Grid<u8>, front_strength: f32) -> bool {
        /// How many cells out of line the scans of a sheet's two sides may be.
        const SLIP: isize = 4;
        const LEAST_LIKENESS: f32 = 0.6;
        /// What counts as a mark on the back and on the front, as a share of that page's strength.
        const MARK: [f32; 2] = [0.5, 0.15];
        /// The share of a scanned back's marks that may be dust, without it counting as drawn on.
        const DUST: f32 = 0.03;
        let own = &self.detail;
        let slipped =
            |by: [isize; 2]| own.alike(|cell| front.step(cell, by).map_or(0, |to| front[to]));
        let slips = (-SLIP..=SLIP).flat_map(|x| (-SLIP..=SLIP).map(move |y| [x, y]));
        let Some(front) = slips.map(slipped).max_by_key(|front| product(own, front)) else {
            return false;
        };
        let lengths = (product(own, own) as f32 * product(&front, &front) as f32).sqrt();
        let marks = own.map(|detail| f32::from(detail) > MARK[0] * self.strength);
        let explained = front.map(|detail| f32::from(detail) > MARK[1] * front_strength).dilated(1);
        product(own, &front) as f32 > LEAST_LIKENESS * lengths
            && marks.and_not(&explained).share() <= DUST * marks.share()
    }
}

fn product(a: &Grid<u8>, b: &Grid<u8>) -> u32 {
    a.cells.iter().zip(&b.cells).map(|(&a, &b)| u32::from(a) * u32::from(b)).sum()
}
