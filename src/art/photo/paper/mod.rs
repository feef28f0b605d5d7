//! A drawing on paper, scanned or photographed: telling it from a photograph, and where it is.

mod region;
mod whiten;

use image::RgbaImage;
use region::PaperRegion;

use crate::art::grid::Grid;
use crate::art::turn::{Turn, clipped};
use crate::base::geom::Rect;
use crate::draw::pixels::{ALL, pixel_size};

/// A mark takes at least this share of the light from the paper, in some channel.
const FAINTEST_MARK: f32 = 0.07;
/// A mark of fewer cells than this, apart from the others, is dust.
const SPECK: usize = 6;
/// The margin round the drawing, as a share of its long side.
const MARGIN: f64 = 0.03;

pub struct Paper {
    /// The colour that bare paper has in each spot, and clear off the sheet.
    light: Grid<[u8; 4]>,
    /// What is drawn, in fractions. An empty sheet has nothing.
    drawn: Option<Rect>,
    pub evidence: Evidence,
}

/// How much a picture looks like a drawing on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// Patches of colour on a light ground, as someone before a white wall is too.
    Patches,
    /// Nothing but lines.
    Lines,
}

impl Paper {
    /// Takes the lightest, most even part of any picture for its paper.
    pub fn of(picture: &Grid<[u8; 3]>) -> Self {
        let mut sheet = PaperRegion::find(picture);
        let marks = picture.zip(&sheet.light, |colour, light| {
            let taken = |i: usize| 1.0 - f32::from(colour[i]) / f32::from(light[i].max(1));
            (0..3).any(|i| taken(i) > FAINTEST_MARK)
        });
        let marks = marks.zip(&sheet.area, |is_mark, is_on_sheet| is_mark && is_on_sheet);
        let (drawing, strays) = sorted(&marks, &sheet.area);
        let drawn = marks.bounds(drawing.into_iter().filter(|&cell| marks.cells[cell]));
        let evidence = evidence(&sheet, &marks, drawn.is_some());
        strays.into_iter().for_each(|cell| sheet.area.cells[cell] = false);
        let light = sheet.light.zip(&sheet.area, |[r, g, b], is_on_sheet| {
            [r, g, b, if is_on_sheet { u8::MAX } else { 0 }]
        });
        Self { light, drawn, evidence }
    }

    /// For a picture with a clear ground, whose margins are its maker's choice.
    pub fn clear() -> Self {
        let light = Grid::from_fn(1, 1, |_, _| [u8::MAX; 4]);
        Self { light, drawn: None, evidence: Evidence::Patches }
    }

    /// A quick test that spares most photographs the others.
    pub fn is_possible(picture: &Grid<[u8; 3]>) -> bool {
        region::is_possible(picture)
    }

    /// The drawing with a little margin, in fractions of the turned picture.
    pub fn trim(&self, turn: Turn) -> Rect {
        let Some(drawn) = self.drawn else { return ALL };
        let drawn = turn.forward().bounds(turn.before().rect().part(drawn));
        let roomy = drawn.inset(-MARGIN * drawn.size().long_side());
        clipped(super::head::fractions(roomy, turn.size()))
    }

    /// Makes the paper white and the pencil strong in `image`, a `part` of the turned picture.
    pub fn whiten(&self, image: &mut RgbaImage, turn: Turn, part: Rect) {
        let size = pixel_size(image.width(), image.height());
        let light = turn.view(part, size, |part, size| self.light.scaled(part, size).into_image());
        whiten::whiten(image, &light);
    }

    pub fn weight(&self) -> usize {
        self.light.cells.as_flattened().len()
    }
}

/// The cells of the drawing, and those of strays: the sheet's edge, its shadow, or a thumb.
fn sorted(marks: &Grid<bool>, sheet: &Grid<bool>) -> (Vec<usize>, Vec<usize>) {
    /// Marks this many cells apart are one.
    const GAP: usize = 2;
    /// A mark at the edge is a stray if it is no thicker than this share of the picture, and
    /// there is something else to show.
    const SLIVER: f64 = 0.13;
    let mut islands = marks.grown(GAP).islands();
    islands.retain(|island| island.iter().filter(|&&cell| marks.cells[cell]).count() >= SPECK);
    let is_stray = |island: &Vec<usize>| {
        let is_at_edge = island.iter().any(|&cell| marks.is_on_edge(cell) || !sheet.cells[cell]);
        let bounds = marks.bounds(island.iter().copied()).unwrap_or_default();
        is_at_edge && bounds.size().short_side() < SLIVER
    };
    let (strays, drawing): (Vec<_>, Vec<_>) = islands.into_iter().partition(is_stray);
    if drawing.is_empty() {
        (strays.concat(), Vec::new())
    } else {
        (drawing.concat(), strays.concat())
    }
}

fn evidence(sheet: &PaperRegion, marks: &Grid<bool>, is_drawn_on: bool) -> Evidence {
    /// Marks more than twice this many cells wide are patches.
    const LINE: usize = 3;
    // Shares of the picture: a sheet that fills it, and one that has the table all round it.
    const FILLING: f32 = 0.6;
    const ON_A_TABLE: f32 = 0.15;
    // Shares of the sheet.
    const STRAY_PATCHES: f32 = 0.004;
    const FEW_PATCHES: f32 = 0.03;
    const MOSTLY_BARE: f32 = 0.6;
    const LEAST_BARE: f32 = 0.25;
    // Shares of its outline. A drawing stays on its sheet, where shoulders run off the picture.
    const ALL_ROUND: f32 = 0.96;
    const MOSTLY_ROUND: f32 = 0.8;

    let of_picture = sheet.area.share();
    let lies_there =
        of_picture > FILLING || (of_picture > ON_A_TABLE && sheet.table_round_it() > FILLING);
    let is_blank_page = of_picture > ALL_ROUND;
    if !(sheet.is_paper_coloured && lies_there && (is_drawn_on || is_blank_page)) {
        return Evidence::None;
    }
    let (bare, rim) = (1.0 - marks.share() / of_picture, sheet.bare_rim());
    let patches = marks.shrunk(LINE).share() / of_picture;
    let is_sparse = bare > MOSTLY_BARE && rim > MOSTLY_ROUND && patches < FEW_PATCHES;
    if is_sparse && patches < STRAY_PATCHES {
        Evidence::Lines
    } else if is_sparse || (bare > LEAST_BARE && (rim > ALL_ROUND || sheet.has_flat_colours)) {
        Evidence::Patches
    } else {
        Evidence::None
    }
}
