//! A drawing on paper, scanned or photographed: telling it from a photograph, and where it is.

mod back;
pub mod colouring;
mod region;
mod ruling;
mod whiten;
pub mod worksheet;

pub use back::PageInk;
use image::{RgbImage, RgbaImage};
use region::PaperRegion;

use crate::base::geom::Rect;
use crate::draw::pixels::{ALL, pixel_size};
use crate::raster::grid::Grid;
use crate::raster::turn::{Turn, clipped};

/// How much darker than the paper a mark is at least, out of 255, in some colour channel.
const FAINTEST_MARK: u8 = 17;
/// The number of cells below which a lone mark is dust.
const SPECK: usize = 6;
/// The least share of its picture that a scanned page covers.
const PAGE: f32 = 0.6;
/// The margin kept round a drawing when its paper is trimmed, as a share of its long side.
const MARGIN: f64 = 0.03;
/// The margin round a drawing on ruled paper, where a stroke along a line may not have been seen.
const RULED_MARGIN: f64 = 0.07;

pub struct Paper {
    /// The colour that bare paper has at each spot of the picture. It is transparent off the sheet.
    light: Grid<[u8; 4]>,
    /// The box round what is drawn, in fractions. An empty sheet has none.
    drawn: Option<Rect>,
    /// Where the printed lines of ruled or squared paper are.
    ruling: Option<Grid<bool>>,
    /// Whether the picture is of a sheet with nothing on it, but for its ruling, its holes and its edges.
    is_blank: bool,
    pub evidence: Evidence,
}

/// How much a picture looks like a drawing on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// Patches of colour on a light ground, which could also be a person before a white wall.
    Patches,
    /// Thin lines alone on a light ground, which is surely a drawing.
    Lines,
}

impl Paper {
    /// Finds the paper in a picture, taking its lightest, most even part for that. `finer` is the
    /// same picture with twice as many pixels a side.
    pub fn of(picture: &Grid<[u8; 3]>, finer: &RgbImage) -> Self {
        let mut sheet = PaperRegion::find(picture);
        let mut marks = ink(picture, &sheet.light, &sheet.area).map(|ink| ink > FAINTEST_MARK);
        let ruling = unmark_ruling(&mut marks, &finer.into(), &sheet);
        let (mut drawing, strays) = sorted(&marks, &sheet.area);
        let holes: Vec<_> = drawing.extract_if(.., |it| is_punched_hole(it, &sheet.area)).collect();
        let is_blank = drawing.is_empty() && sheet.is_paper_coloured && sheet.area.share() > PAGE;
        // On plain paper, what looks like a hole is more likely a small part of the drawing.
        drawing.extend(holes.into_iter().filter(|_| ruling.is_none()));
        let (drawing, strays) = match drawing.is_empty() {
            true => (strays.concat(), Vec::new()),
            false => (drawing.concat(), strays.concat()),
        };
        let drawn = marks.bounds(drawing.into_iter().filter(|&cell| marks.cells[cell]));
        let evidence = evidence(&sheet, &marks, drawn);
        strays.into_iter().for_each(|cell| sheet.area.cells[cell] = false);
        let light = sheet.light.zip(&sheet.area, |[r, g, b], is_on_sheet| {
            [r, g, b, if is_on_sheet { u8::MAX } else { 0 }]
        });
        Self { light, drawn, ruling, is_blank, evidence }
    }

    /// The paper of a picture with a clear ground: white all over, with nothing to trim.
    pub fn clear() -> Self {
        let light = Grid::from_fn(1, 1, |_, _| [u8::MAX; 4]);
        Self { light, drawn: None, ruling: None, is_blank: false, evidence: Evidence::Patches }
    }

    /// Whether a picture could show paper at all. It is quick, and rules out most photographs.
    pub fn is_possible(picture: &Grid<[u8; 3]>) -> bool {
        region::is_possible(picture)
    }

    /// Whether the picture is a line drawing on ruled or squared paper.
    pub fn is_ruled(&self) -> bool {
        self.ruling.is_some() && self.evidence == Evidence::Lines
    }

    /// The crop to the drawing with a little margin, in fractions of the turned picture.
    pub fn trim(&self, turn: Turn) -> Rect {
        let Some(drawn) = self.drawn else { return ALL };
        let drawn = turn.forward().bounds(turn.before().rect().part(drawn));
        let margin = if self.ruling.is_some() { RULED_MARGIN } else { MARGIN };
        let roomy = drawn.inset(-margin * drawn.size().long_side());
        clipped(roomy.fractions_of(turn.size()))
    }

    /// Makes the paper white and the pencil strong in `image`, a `part` of the turned picture.
    pub fn whiten(&self, image: &mut RgbaImage, turn: Turn, part: Rect) {
        let size = pixel_size(image.width(), image.height());
        let light = turn.view(part, size, |part, size| self.light.scaled(part, size).into_image());
        let ruling = self.ruling.as_ref().map(|ruling| {
            let ruling = ruling.map(|is_ruled| [0, 0, 0, if is_ruled { u8::MAX } else { 0 }]);
            turn.view(part, size, |part, size| ruling.scaled(part, size).into_image())
        });
        whiten::whiten(image, &light, ruling.as_ref());
    }

    pub fn weight(&self) -> usize {
        self.light.cells.as_flattened().len() + self.ruling.as_ref().map_or(0, |it| it.cells.len())
    }
}

/// How much darker than bare paper each cell is, out of 255, in the channel where that is most.
fn ink(picture: &Grid<[u8; 3]>, light: &Grid<[u8; 3]>, sheet: &Grid<bool>) -> Grid<u8> {
    let ink = picture.zip(light, |colour, light| {
        let taken = |i: usize| 255.0 - 255.0 * f32::from(colour[i]) / f32::from(light[i].max(1));
        taken(0).max(taken(1)).max(taken(2)) as u8
    });
    ink.zip(sheet, |ink, is_on_sheet| if is_on_sheet { ink } else { 0 })
}

/// If the paper is ruled, takes its lines out of the `marks`, and says where in `finer` they are.
fn unmark_ruling(
    marks: &mut Grid<bool>,
    finer: &Grid<[u8; 3]>,
    sheet: &PaperRegion,
) -> Option<Grid<bool>> {
    let area = finer.alike(|[x, y]| {
        sheet.area.at(x * marks.width / finer.width, y * marks.height / finer.height)
    });
    let ink = ink(finer, &sheet.light.scaled(ALL, finer.size()), &area);
    let ruling = ruling::find(&ink, &area)?;
    // A line is twice as dark where it falls on one row of cells as where it falls between two.
    let is_drawn =
        |ink: u8, ruling: u8| ink.saturating_sub(ruling.saturating_mul(2)) > FAINTEST_MARK;
    let drawn = ink.zip(&ruling, |ink, ruling| if is_drawn(ink, ruling) { u8::MAX } else { 0 });
    *marks = marks.and(&drawn.stretched(marks.size()).map(|share| share > u8::MAX / 5));
    Some(ruling.map(|ink| ink > 0))
}

/// Whether a connected group of marks is a punched hole: small, and wholly in the sheet's margin.
fn is_punched_hole(island: &[usize], sheet: &Grid<bool>) -> bool {
    // Shares of the sheet's sides.
    const LARGEST: f64 = 0.07;
    const PUNCHED_WITHIN: f64 = 0.05;
    let mark = sheet.bounds(island.iter().copied()).unwrap_or_default();
    let is_on_sheet = |cell: &usize| sheet.cells[*cell];
    mark.size().long_side() < LARGEST
        && sheet
            .bounds((0..sheet.cells.len()).filter(is_on_sheet))
            .is_some_and(|whole| !whole.part(ALL.inset(PUNCHED_WITHIN)).contains(mark))
}

/// Sorts connected groups of marks into the drawing and strays, such as the sheet's edge, its
/// shadow, or a thumb.
fn sorted(marks: &Grid<bool>, sheet: &Grid<bool>) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    /// The widest gap, in cells, across which two marks on paper count as one.
    const GAP: usize = 2;
    /// The thickest mark at the picture's edge, as a share of it, that is taken for the sheet's own
    /// edge.
    const SLIVER: f64 = 0.13;
    /// The distance from the picture's edge, in cells, within which no mark counts as part of the
    /// drawing.
    const RIM: usize = 7;
    let within_rim = sheet.alike(|cell| sheet[cell] && sheet.depth(cell) > 0).eroded(RIM);
    let mut islands = marks.dilated(GAP).components();
    islands.retain(|island| island.iter().filter(|&&cell| marks.cells[cell]).count() >= SPECK);
    let is_stray = |island: &Vec<usize>| {
        let is_at_edge = island.iter().any(|&cell| marks.is_on_edge(cell) || !sheet.cells[cell]);
        let bounds = marks.bounds(island.iter().copied()).unwrap_or_default();
        let is_rim = || !island.iter().any(|&cell| within_rim.cells[cell]);
        is_at_edge && (bounds.size().short_side() < SLIVER || is_rim())
    };
    islands.into_iter().partition(|island| !is_stray(island))
}

fn evidence(sheet: &PaperRegion, marks: &Grid<bool>, drawn: Option<Rect>) -> Evidence {
    /// Half the width in cells above which a mark is a patch, and not a line.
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
    if !(sheet.is_paper_coloured && lies_there && (drawn.is_some() || is_blank_page)) {
        return Evidence::None;
    }
    let (bare, rim) = (1.0 - marks.share() / of_picture, sheet.bare_rim());
    let patches = marks.eroded(LINE).share() / of_picture;
    let is_sparse = bare > MOSTLY_BARE && rim > MOSTLY_ROUND && patches < FEW_PATCHES;
    // A drawing keeps off most edges of a sheet that fills the picture. A bright room runs off them.
    let edges = drawn.map_or([1.0; 4], |it| [it.x, it.y, 1.0 - it.right(), 1.0 - it.bottom()]);
    let runs_off = edges.iter().filter(|&&gap| gap < 0.01).count() > 2;
    if is_sparse && patches < STRAY_PATCHES {
        Evidence::Lines
    } else if runs_off && !sheet.has_flat_colours {
        Evidence::None
    } else if is_sparse || (bare > LEAST_BARE && (rim > ALL_ROUND || sheet.has_flat_colours)) {
        Evidence::Patches
    } else {
        Evidence::None
    }
}

/// The part of a `page` to keep, if the box round its `ink` leaves most of it empty.
pub fn without_empty_page(ink: Rect, page: Rect) -> Option<Rect> {
    /// The share of its page from which a drawing is not trimmed, as it was placed so on purpose.
    const FULL_ENOUGH: f64 = 0.25;
    /// The room left round a trimmed drawing, as a share of its longer side.
    const MARGIN: f64 = 0.06;
    let with_margin = ink.inset(-MARGIN * ink.size().long_side()).intersection(page);
    (ink.area() < FULL_ENOUGH * page.area()).then_some(with_margin)
}
