//! Where to cut and fold, and the marks that show it.

use super::{Axis, BLEED, Sheet, notes};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, point, rounded};
use crate::deck::print::UNPRINTABLE;
use crate::draw::{Page, Path, Stroke};

const HAIRLINE: f64 = 0.15;
const MARK_GAP: f64 = BLEED + 0.3;
const MARK_LENGTH: f64 = 4.0;
const CROSS_ARM: f64 = 1.5;

/// The straight cuts that free every front, each edge once.
pub fn cuts(sheet: &Sheet) -> Vec<[Point; 2]> {
    let rects = || sheet.cards.iter().map(|(_, slot)| slot.rect);
    let across =
        joined(rects().flat_map(|r| [[r.y, r.x, r.right()], [r.bottom(), r.x, r.right()]]));
    let down = joined(rects().flat_map(|r| [[r.x, r.y, r.bottom()], [r.right(), r.y, r.bottom()]]));
    let across = across.into_iter().map(|[y, from, to]| [point(from, y), point(to, y)]);
    across.chain(down.into_iter().map(|[x, from, to]| [point(x, from), point(x, to)])).collect()
}

/// Joins the spans `[line, from, to]` that touch on one line.
fn joined(spans: impl Iterator<Item = [f64; 3]>) -> Vec<[f64; 3]> {
    let mut spans: Vec<[f64; 3]> = spans.map(|span| span.map(|mm| rounded(mm, 4))).collect();
    spans.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    spans.dedup_by(|next, last| {
        let touches = next[0] - last[0] < 1e-3 && next[1] <= last[2] + 1e-3;
        last[2] = if touches { last[2].max(next[2]) } else { last[2] };
        touches
    });
    spans
}

pub fn draw(page: &mut Page, sheet: &Sheet, ground: Option<Rgb>) {
    let paper = page.frame.size;
    // Marks that reach the page's edge make some viewers shrink the page.
    let printable = paper.rect().inset(UNPRINTABLE);
    let taken: Vec<Rect> = page
        .pieces
        .iter()
        .map(|piece| piece.inset(-BLEED))
        .chain(notes::strips(sheet, paper))
        .collect();
    let is_free = |at: Point| {
        let spot = Rect::around(at, Default::default());
        printable.contains(spot) && !taken.iter().any(|area| area.inset(-0.1).contains(spot))
    };
    let mark = |[inner, end]: [Point; 2]| {
        let along = |distance: f64| end + (end - inner) * (distance / end.distance(inner));
        let steps = (0..=16).map(|step| MARK_GAP + MARK_LENGTH * f64::from(step) / 16.0);
        let reach = steps.take_while(|&distance| is_free(along(distance))).last()?;
        (reach >= MARK_GAP + 1.0).then(|| Path::line(along(MARK_GAP), along(reach)))
    };
    let marks = page.cuts.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).filter_map(mark).collect();
    page.frame.stroke(marks, Stroke::new(Rgb::LINE, HAIRLINE).exact());

    // Marks in the margin may not print, and are gone after the first cut; these stay.
    let mut corners: Vec<Point> = Vec::new();
    for corner in sheet.cards.iter().flat_map(|(_, slot)| slot.rect.corners()) {
        if corners.iter().all(|known| known.distance(corner) > 1e-3) {
            corners.push(corner);
        }
    }
    let arms = [point(CROSS_ARM, 0.0), point(0.0, CROSS_ARM)];
    let crosses = corners
        .into_iter()
        .flat_map(|corner| arms.map(|arm| Path::line(corner - arm, corner + arm)))
        .collect();
    page.frame
        .stroke(crosses, Stroke::new(ground.map_or(Rgb::GREY, Rgb::contrasting), HAIRLINE).exact());

    if let Some(axis) = sheet.fold {
        let ends = if axis == Axis::Vertical {
            [(0.5, 0.0), (0.5, 1.0)]
        } else {
            [(0.0, 0.5), (1.0, 0.5)]
        };
        // It stops short of the notes that it would cross.
        let [label, ruler] = notes::strips(sheet, paper);
        let span = if axis == sheet.notes {
            printable
        } else {
            label.union(ruler).inset(label.size().short_side() + 0.5)
        };
        let line = Path::polyline(ends.map(|(across, down)| span.at(across, down)));
        page.frame.stroke(line, Stroke::new(Rgb::LINE, 2.0 * HAIRLINE).dashed(2.0));
    }
}
