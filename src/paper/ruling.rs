//! The printed lines of ruled or squared paper.
//!
//! They are thin, run level or upright to within about ten degrees, and lie all over the sheet.
//! Each stretch is judged by itself, so a page that bulges or is seen aslant does no harm.

use crate::raster::grid::Grid;
use crate::raster::levels::Histogram;

/// The ink that the ruling puts in each cell, out of 255. `None` if the paper is plain.
/// `ink` is about 500 cells long, and has none off the `sheet`.
pub fn find(ink: &Grid<u8>, sheet: &Grid<bool>) -> Option<Grid<u8>> {
    let (level, is_ruled) = level_lines(ink, sheet);
    let (upright, is_ruled_upright) = level_lines(&ink.transposed(), &sheet.transposed());
    (is_ruled || is_ruled_upright).then(|| level.zip(&upright.transposed(), u8::saturating_add))
}

/// The ink of a sheet's horizontal lines, and whether they are ruled paper's. If not, it is only
/// that of lines that cross the whole sheet, as a margin's does.
fn level_lines(ink: &Grid<u8>, sheet: &Grid<bool>) -> (Grid<u8>, bool) {
    /// The share of the sheet's width from which a straight line is taken as printed, however dark.
    const RIGHT_ACROSS: f64 = 0.75;
    let ridges = ridges(ink);
    let stretches = stretches(&ridges);
    let is_ruled = lies_all_over(&stretches, sheet);
    let strength = |cells: &mut dyn Iterator<Item = usize>| {
        let on_ridges = cells.map(|cell| ridges.cells[cell]).filter(|&ridge| ridge > 0);
        on_ridges.collect::<Histogram>().level(0.6) as u8
    };
    let lines = stretches.components();
    let usual = if is_ruled { strength(&mut lines.iter().flatten().copied()) } else { 0 };
    let on_sheet = (0..sheet.cells.len()).filter(|&cell| sheet.cells[cell]);
    let width = sheet.bounds(on_sheet).map_or(1.0, |bounds| bounds.w);
    let mut ruling = ink.map(|_| 0);
    for line in &lines {
        let length = ink.bounds(line.iter().copied()).unwrap_or_default().w;
        let crosses = length > RIGHT_ACROSS * width;
        let own = if crosses { strength(&mut line.iter().copied()) } else { 0 };
        line.iter().for_each(|&cell| ruling.cells[cell] = own.max(usual));
    }
    (ruling, is_ruled)
}

/// How much darker each cell is than those a little above and below it.
fn ridges(ink: &Grid<u8>) -> Grid<u8> {
    const HALF_WIDTH: isize = 2;
    /// The faintest line of a ruling. Anything less is the paper's grain.
    const FAINTEST: u8 = 6;
    ink.alike(|[x, y]| {
        let beside = |by| ink.step([x, y], [0, by]).map_or(0, |cell| ink[cell]);
        let ridge = ink[[x, y]].saturating_sub(beside(-HALF_WIDTH).max(beside(HALF_WIDTH)));
        if ridge < FAINTEST { 0 } else { ridge }
    })
}

/// The cells on or beside a thin dark line that runs horizontally for some way.
fn stretches(ridges: &Grid<u8>) -> Grid<bool> {
    const SHORTEST: usize = 15;
    /// The most cells for which a ruled line may break, where another line crosses it.
    const GAP: usize = 3;
    let mut stretches = ridges.map(|_| false);
    for y in 0..ridges.height {
        let rows = [y.saturating_sub(1), y, (y + 1).min(ridges.height - 1)];
        let is_near = |&x: &usize| rows.iter().any(|&y| ridges[[x, y]] > 0);
        let columns: Vec<usize> = (0..ridges.width).filter(is_near).collect();
        for run in columns.chunk_by(|a, b| b - a <= GAP + 1).filter(|run| run.len() >= SHORTEST) {
            let ends = run[0].saturating_sub(GAP)..(run[run.len() - 1] + GAP + 1).min(ridges.width);
            ends.for_each(|x| stretches[[x, y]] = true);
        }
    }
    stretches
}

/// Whether horizontal lines show in most squares of the sheet, as on ruled paper. Colouring hides
/// the rest.
fn lies_all_over(stretches: &Grid<bool>, sheet: &Grid<bool>) -> bool {
    /// The side, in cells, of the squares in which ruled lines are looked for: more than their
    /// widest spacing.
    const SQUARE: usize = 24;
    const MOST: f32 = 0.55;
    let squares = Grid::from_fn(sheet.width / SQUARE, sheet.height / SQUARE, |column, row| {
        let (x, top) = (SQUARE * column + SQUARE / 2, SQUARE * row);
        let is_on_sheet = sheet[[x, top + SQUARE / 2]];
        is_on_sheet.then(|| (top..top + SQUARE).any(|y| stretches[[x, y]]))
    });
    super::region::share(squares.cells.into_iter().flatten()) > MOST
}
