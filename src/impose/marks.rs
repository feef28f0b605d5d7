//! Where the marks go that show the cuts and the fold.

use super::correction::{self, trimmed};
use super::sheet::{SAME_LINE, Sheet};
use super::turn::{Axis, Slot};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, point};
use crate::compose::sheet::marks;
use crate::deck::print::{Marks, Print};
use crate::draw::{Page, Piece};

/// The gap in millimetres between the cards' ink and the start of a cut mark in the margin.
const TICK_GAP: f64 = 0.3;
const SHORTEST_TICK: f64 = 1.0;
/// The step by which a cut mark's tick grows, until it meets something or has its full length.
const TICK_STEP: f64 = 0.25;
const TICK_STEPS: u8 = 16;
/// The least gap in millimetres between a cut mark and other ink, or the fold line and a note.
const TICK_CLEARANCE: f64 = 0.1;
const FOLD_CLEARANCE: f64 = 0.5;

type Line = [Point; 2];

pub fn add(page: &mut Page, sheet: &Sheet, fronts: &[(&Piece, Slot)], print: Print) {
    // Marks that reach the page's edge make some viewers shrink the page.
    let printable = correction::printable(print);
    let clear_of = |bleed: f64| {
        let inked = page.pieces.iter().map(|piece| piece.inset(-bleed));
        Margins { printable, bleed, taken: inked.chain(sheet.strips()).collect() }
    };
    let (beyond_bleed, over_bleed) = (clear_of(sheet.spacing.bleed), clear_of(0.0));
    let ends = page.cuts.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
    match print.marks {
        Marks::All => {
            marks::ticks(&mut page.frame, ends.filter_map(|cut| beyond_bleed.tick(cut)));
            // Ticks may not print, and are gone after the first cut; crosses stay.
            marks::crosses(&mut page.frame, &corners(fronts));
        }
        Marks::Edge => {
            // These are the only marks, so a narrow margin must not cost a cut its own.
            let tick = |cut| beyond_bleed.tick(cut).or_else(|| over_bleed.tick(cut));
            let mut ticks: Vec<Line> = Vec::new();
            for tick in ends.map(|cut| to_edge(cut, sheet.block)).filter_map(tick) {
                if ticks.iter().all(|known| known[0].distance(tick[0]) > SAME_LINE) {
                    ticks.push(tick);
                }
            }
            marks::ticks(&mut page.frame, ticks);
        }
        Marks::None => {}
    }
    if let Some(axis) = sheet.fold {
        marks::fold(&mut page.frame, fold_line(sheet, axis, printable));
    }
}

/// The margins of paper round the cards.
struct Margins {
    printable: Rect,
    bleed: f64,
    taken: Vec<Rect>,
}

impl Margins {
    /// The cut mark that extends a cut into the margin past its end, if there is room for one.
    fn tick(&self, [start, end]: Line) -> Option<Line> {
        let direction = (end - start) * (1.0 / end.distance(start));
        let first = end + direction * (self.bleed + TICK_GAP);
        let steps = (0..=TICK_STEPS).map(|step| first + direction * (TICK_STEP * f64::from(step)));
        let last = steps.take_while(|&at| self.is_free(at)).last()?;
        (first.distance(last) > SHORTEST_TICK - SAME_LINE).then_some([first, last])
    }

    fn is_free(&self, at: Point) -> bool {
        let spot = Rect::around(at, Size::default());
        let is_near = |area: &Rect| area.inset(-TICK_CLEARANCE).contains(spot);
        self.printable.contains(spot) && !self.taken.iter().any(is_near)
    }
}

/// A cut line, extended to the edge of the sheet's `block` of cards.
fn to_edge([start, end]: Line, block: Rect) -> Line {
    let far = end + (end - start) * ((block.w + block.h) / end.distance(start));
    [start, point(far.x.clamp(block.x, block.right()), far.y.clamp(block.y, block.bottom()))]
}

/// Each corner of the cards once, with the ground colour that it lies on.
fn corners(fronts: &[(&Piece, Slot)]) -> Vec<(Point, Option<Rgb>)> {
    let mut corners: Vec<(Point, Option<Rgb>)> = Vec::new();
    for (piece, slot) in fronts {
        for corner in slot.rect.corners() {
            if corners.iter().all(|(known, _)| known.distance(corner) > SAME_LINE) {
                corners.push((corner, piece.ground));
            }
        }
    }
    corners
}

/// The dashed line to fold on, which stops short of the notes that it would cross.
fn fold_line(sheet: &Sheet, axis: Axis, printable: Rect) -> Line {
    let [label, ruler] = sheet.strips();
    let between_notes = label.union(ruler).inset(label.size().short_side() + FOLD_CLEARANCE);
    let span = if axis == sheet.notes { printable } else { trimmed(between_notes, printable) };
    match axis {
        Axis::Vertical => [span.at(0.5, 0.0), span.at(0.5, 1.0)],
        Axis::Horizontal => [span.at(0.0, 0.5), span.at(1.0, 0.5)],
    }
}
