//! One sheet of cards: where they lie, where it is cut, and what is left for notes.

use super::spacing::Spacing;
use super::turn::{Axis, Slot};
use crate::base::geom::{Point, Rect, point, rect, rounded};
use crate::deck::Card;
use crate::deck::print::DEAD_MARGIN;

/// The distance within which two edges are one cut.
pub const SAME_LINE: f64 = 1e-3;

/// The gap left for cut marks between a sheet's cards and a note in its margin, in millimetres.
const CLEARANCE: f64 = 3.5;
const TALLEST_NOTE: f64 = 4.0;
/// The distance from the paper's edge to each end of a note.
const NOTE_INDENT: f64 = DEAD_MARGIN + 2.0;

pub struct Sheet {
    pub cards: Vec<(Card, Slot)>,
    /// The part of the page that was laid out: all of it, unless it is to be drawn much larger.
    pub(super) page: Rect,
    /// The block of cards that the sheet would hold if it were full.
    pub(super) block: Rect,
    pub(super) fold: Option<Axis>,
    /// The direction of the two margins that hold the notes.
    pub(super) notes: Axis,
    pub(super) spacing: Spacing,
}

impl Sheet {
    pub(super) fn fronts(&self) -> impl Iterator<Item = Rect> {
        self.cards.iter().map(|(_, slot)| slot.rect)
    }

    /// The straight cuts that free every front, each edge once.
    pub fn cuts(&self) -> Vec<[Point; 2]> {
        let level = |card: Rect| [card.y, card.bottom()].map(|y| [y, card.x, card.right()]);
        let upright = |card: Rect| [card.x, card.right()].map(|x| [x, card.y, card.bottom()]);
        let across = joined(self.fronts().flat_map(level));
        let down = joined(self.fronts().flat_map(upright));
        let across = across.into_iter().map(|[y, from, to]| [point(from, y), point(to, y)]);
        let down = down.into_iter().map(|[x, from, to]| [point(x, from), point(x, to)]);
        across.chain(down).collect()
    }

    /// Whether a cut down the whole sheet would go through a card of another row.
    pub(super) fn is_cut_across_first(&self) -> bool {
        let is_in_a_card = |x: f64| {
            self.fronts().any(|card| card.x + SAME_LINE < x && x < card.right() - SAME_LINE)
        };
        self.fronts().flat_map(|card| [card.x, card.right()]).any(is_in_a_card)
    }

    /// The two margin strips for a sheet's label and its ruler, just inside what a printer can
    /// reach.
    pub(super) fn strips(&self) -> [Rect; 2] {
        let Self { page, block, .. } = *self;
        let (margin, length) = match self.notes {
            Axis::Horizontal => (block.y - page.y, page.w),
            Axis::Vertical => (block.x - page.x, page.h),
        };
        let margin = margin - self.spacing.extra_bleed();
        let depth = (margin - DEAD_MARGIN - CLEARANCE).min(TALLEST_NOTE);
        let from_edge = (margin - 2.0 * CLEARANCE - depth).max(DEAD_MARGIN);
        let length = length - 2.0 * NOTE_INDENT;
        let both_ends = |side: f64| [from_edge, side - from_edge - depth];
        let strips = match self.notes {
            Axis::Horizontal => both_ends(page.h).map(|y| rect(NOTE_INDENT, y, length, depth)),
            Axis::Vertical => both_ends(page.w).map(|x| rect(x, NOTE_INDENT, depth, length)),
        };
        strips.map(|strip| strip.moved(page.origin()))
    }
}

/// Joins the spans `[line, from, to]` that touch on one line.
fn joined(spans: impl Iterator<Item = [f64; 3]>) -> Vec<[f64; 3]> {
    let mut spans: Vec<[f64; 3]> = spans.map(|span| span.map(|mm| rounded(mm, 4))).collect();
    spans.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    spans.dedup_by(|[line, from, to], [last_line, _, last_to]| {
        let touches = *line - *last_line < SAME_LINE && *from <= *last_to + SAME_LINE;
        if touches {
            *last_to = last_to.max(*to);
        }
        touches
    });
    spans
}
