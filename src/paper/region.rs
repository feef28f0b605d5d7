//! Where the sheet lies in a picture, and how the light falls on it.
//!
//! A shadow darkens paper but leaves its tint, and either comes on gradually or falls in from
//! outside the sheet. Colouring changes the tint, or starts suddenly within the sheet.

use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma, tint, tint_distance, typical};

type Colours = Grid<[u8; 3]>;

/// Half the width, in cells, of the widest pen stroke that is ignored in looking for the paper.
const STROKE: usize = 3;
/// How far the paper's tint may drift across the sheet, and from one cell to the next.
const DRIFT: f32 = 0.05;
const TINT_STEP: f32 = 0.006;
/// The most that bare paper's lightness changes from one cell to the next, as a share of it.
const LIGHT_STEP: f32 = 0.035;
/// The change in lightness round a cell, as a share of it, from which the cell is on an edge.
const EDGE: f32 = 0.09;
/// The lightness of paper in the deepest shadow, as a share of that in the best light.
const SHADOW: f32 = 0.33;
/// The lightness above which a white ground is taken for a scan or a digital drawing.
const CLEAN: u8 = 240;

pub struct PaperRegion {
    /// The sheet with all that is drawn on it, without the table round it.
    pub area: Grid<bool>,
    /// The colour that bare paper has in each spot, or would have.
    pub light: Colours,
    pub is_paper_coloured: bool,
    /// Whether the picture is flat colours on clean white, as a program draws it.
    pub has_flat_colours: bool,
    bare: Grid<bool>,
    /// The sheet's area before its edge is shaved off.
    hull: Grid<bool>,
}

#[derive(Clone, Copy)]
struct Shade {
    grey: f32,
    tint: [f32; 2],
}

impl PaperRegion {
    pub fn find(picture: &Colours) -> Self {
        /// The cells trimmed from all round the found sheet, so that its edge and shadow count as
        /// table.
        const SHAVED: usize = 3;
        let ground = without_strokes(picture);
        let colour = paper_colour(&ground);
        let bare = bare_paper(&ground, colour);
        let light =
            ground.zip(&bare.eroded(1), |colour, is_bare| is_bare.then_some(colour)).mended();
        let hull = enclosed(&bare);
        Self {
            area: hull.eroded(SHAVED),
            light,
            is_paper_coloured: is_paper_coloured(colour),
            has_flat_colours: luma(colour) > CLEAN && has_flat_colours(picture, &bare),
            bare,
            hull,
        }
    }

    /// The share of the sheet's outline that is bare paper.
    pub fn bare_rim(&self) -> f32 {
        let inside = self.hull.eroded(1);
        let cells = 0..self.hull.cells.len();
        let rim =
            cells.filter(|&i| self.hull.cells[i] && (!inside.cells[i] || inside.is_on_edge(i)));
        share(rim.map(|i| self.bare.cells[i]))
    }

    /// The share of the picture's edge that is off the sheet.
    pub fn table_round_it(&self) -> f32 {
        let edge = (0..self.hull.cells.len()).filter(|&i| self.hull.is_on_edge(i));
        share(edge.map(|i| !self.hull.cells[i]))
    }
}

/// Whether enough of the picture is light, even and nearly white to be a sheet.
pub fn is_possible(picture: &Colours) -> bool {
    const LEAST_SHARE: f32 = 0.1;
    let pairs = picture.cells.as_chunks::<2>().0.iter().step_by(3);
    let is_bare = |&[a, b]: &[[u8; 3]; 2]| luma(a).abs_diff(luma(b)) < 4 && is_paper_coloured(a);
    share(pairs.map(is_bare)) > LEAST_SHARE
}

/// Whether a colour could be white paper, in dim, yellow or bluish light.
fn is_paper_coloured(colour: [u8; 3]) -> bool {
    let [red, blue] = tint(colour);
    let green = 1.0 - red - blue;
    luma(colour) > 70 && (-0.07..0.22).contains(&(red - blue)) && (0.315..0.375).contains(&green)
}

pub fn share(answers: impl Iterator<Item = bool>) -> f32 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    yes as f32 / all.max(1) as f32
}

/// The picture without its thin dark marks. The edges of shadows stay where they are.
fn without_strokes(picture: &Colours) -> Colours {
    let lightest = picture.spread(STROKE, |a, b, c| [0, 1, 2].map(|i| a[i].max(b[i]).max(c[i])));
    lightest.spread(STROKE, |a, b, c| [0, 1, 2].map(|i| a[i].min(b[i]).min(c[i])))
}

/// The paper's colour, which has the most in its weakest channel: yellow crayon is as light, but
/// has no blue.
fn paper_colour(ground: &Colours) -> [u8; 3] {
    let whiteness = |[r, g, b]: [u8; 3]| r.min(g).min(b);
    let levels: Histogram = ground.cells.iter().map(|&colour| whiteness(colour)).collect();
    let least = levels.level(0.88) as u8;
    typical(ground.cells.iter().copied().filter(|&colour| whiteness(colour) >= least))
}

fn bare_paper(ground: &Colours, paper: [u8; 3]) -> Grid<bool> {
    /// The smallest shadow on a sheet covers the picture's area divided by this.
    const LEAST_SHADOW: usize = 200;
    let spots = ground.map(|colour| Shade { grey: luma(colour).into(), tint: tint(colour) });
    let (paper_tint, darkest) = (tint(paper), SHADOW * f32::from(luma(paper)));
    let could_be_paper =
        |spot: Shade| spot.grey >= darkest && tint_distance(spot.tint, paper_tint) < DRIFT;
    let is_gradual = |a: Shade, b: Shade| {
        (a.grey - b.grey).abs() <= LIGHT_STEP * a.grey && tint_distance(a.tint, b.tint) < TINT_STEP
    };
    // Along a soft edge the greys do change gradually, and would join colouring to the paper.
    let greys = ground.map(luma);
    let darkest_near = greys.spread(1, |a, b, c| a.min(b).min(c));
    let is_level = greys
        .spread(1, |a, b, c| a.max(b).max(c))
        .zip(&darkest_near, |most, least| f32::from(most - least) <= EDGE * f32::from(most));
    let level_spots = spots.zip(&is_level, |spot, is_level| (spot, is_level));
    let patches = level_spots
        .patches(|(spot, is_level)| is_level && could_be_paper(spot), |a, b| is_gradual(a.0, b.0));
    let is_lit = |&cell: &usize| spots.cells[cell].grey >= 0.95 * f32::from(luma(paper));
    let main = patches.iter().max_by_key(|patch| patch.iter().filter(|cell| is_lit(cell)).count());
    let mut bare = spots.map(|_| false);
    main.into_iter().flatten().for_each(|&cell| bare.cells[cell] = true);
    let within_main = enclosed(&bare);
    let is_shadow = |patch: &&Vec<usize>| {
        let outside = patch.iter().filter(|&&cell| !within_main.cells[cell]).count();
        let reaches_edge = patch.iter().any(|&cell| spots.is_on_edge(cell));
        // Pale skin is nearly the colour of paper, so the less likely a shadow, the less leeway.
        let leeway = match reaches_edge {
            _ if luma(paper) > CLEAN => DRIFT / 4.0,
            true => DRIFT,
            false => DRIFT / 2.0,
        };
        patch.len() > spots.cells.len() / LEAST_SHADOW
            && (reaches_edge || 3 * outside > patch.len())
            && tint_distance(spots.cells[patch[patch.len() / 2]].tint, paper_tint) < leeway
    };
    patches.iter().filter(is_shadow).flatten().for_each(|&cell| bare.cells[cell] = true);
    // The sudden edge of a shadow lies between two patches, and in neither.
    let bridged = bare.dilated(3).eroded(3);
    bridged.zip(&spots, |is_near, spot| is_near && could_be_paper(spot))
}

/// The cells that have bare paper on both sides of them, across or down.
fn enclosed(bare: &Grid<bool>) -> Grid<bool> {
    let span = |count: usize, is_bare: &dyn Fn(usize) -> bool| {
        let first = (0..count).find(|&i| is_bare(i)).unwrap_or(count);
        first..(0..count).rfind(|&i| is_bare(i)).map_or(0, |last| last + 1)
    };
    let rows: Vec<_> = (0..bare.height).map(|y| span(bare.width, &|x| bare.at(x, y))).collect();
    let columns: Vec<_> = (0..bare.width).map(|x| span(bare.height, &|y| bare.at(x, y))).collect();
    Grid::from_fn(bare.width, bare.height, |x, y| rows[y].contains(&x) || columns[x].contains(&y))
}

fn has_flat_colours(picture: &Colours, bare: &Grid<bool>) -> bool {
    /// The level below which pixels are ignored, since a photo's blacks can be clipped flat.
    const BLACK: u8 = 30;
    let runs = picture.cells.windows(4).zip(&bare.cells);
    let coloured = runs.filter(|(run, is_bare)| !**is_bare && luma(run[0]) > BLACK);
    let is_flat = |run: &[[u8; 3]]| (0..3).all(|i| run[0][i].abs_diff(run[3][i]) <= 1);
    share(coloured.map(|(run, _)| is_flat(run))) > 0.4
}
