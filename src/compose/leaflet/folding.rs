//! How the leaflet's panels lie on the paper, and where it folds.

use crate::base::geom::{Rect, Size, size};
use crate::deck::Deck;
use crate::deck::print::DEAD_MARGIN;

pub const PANELS: usize = 9;
/// The number of panels across and down the leaflet, where the paper has room for them all.
const GRID: usize = 3;
/// The smallest size, in millimetres, at which a leaflet's panel still holds its words. Otherwise a
/// panel is as large as the card allows.
const SMALLEST_PANEL: Size = size(55.0, 82.0);
const LARGEST_PANEL: Size = size(62.0, 87.0);
/// The millimetres that the folds' bulk adds to the size of a folded leaflet.
const BULK: f64 = 1.5;
/// The strip above the leaflet that says how to fold it.
const NOTES: f64 = 12.0;

pub struct Folding {
    pub panel: Size,
    /// The columns of panels on one sheet.
    pub columns: usize,
    rows: usize,
    /// The largest size that the leaflet may have once it is folded, so that it fits the box.
    folded: Size,
    pub notes: Rect,
    /// The part of the sheet that is left for the leaflet.
    pub room: Rect,
}

impl Folding {
    pub fn of(deck: &Deck) -> Self {
        let printable = deck.print.paper.portrait().rect().inset(DEAD_MARGIN);
        let room = Rect { y: printable.y + NOTES, h: printable.h - NOTES, ..printable };
        let card = deck.cards.large.portrait();
        let divide = |room: f64, card: f64, least: f64, most: f64| {
            let count = ((room / least) as usize).clamp(1, GRID);
            (count, (card - BULK).clamp(least, most).min(room / count as f64))
        };
        let (columns, w) = divide(room.w, card.w, SMALLEST_PANEL.w, LARGEST_PANEL.w);
        let (rows, h) = divide(room.h, card.h, SMALLEST_PANEL.h, LARGEST_PANEL.h);
        let notes = Rect { h: NOTES, ..printable };
        Self { panel: size(w, h), columns, rows, folded: card, notes, room }
    }

    /// The number of panels on a sheet: all of them, unless the paper is smaller than Letter or A4.
    pub fn per_sheet(&self) -> usize {
        self.columns * self.rows
    }

    /// The size of the piece that is cut out of a sheet.
    pub fn size(&self) -> Size {
        size(self.columns as f64 * self.panel.w, self.rows as f64 * self.panel.h)
    }

    /// The number of equal parts that the folds make of the leaflet, across and down.
    pub fn parts(&self) -> [usize; 2] {
        let parts =
            |panels: usize, length: f64, most: f64| panels.max((length / most).ceil() as usize);
        let Size { w, h } = self.size();
        [parts(self.columns, w, self.folded.w), parts(self.rows, h, self.folded.h)]
    }

    /// Whether the folds lie between the panels. On very small cards they must cross the words.
    pub fn folds_between_panels(&self) -> bool {
        self.parts() == [self.columns, self.rows]
    }

    /// The thickness of the folded leaflet in a stack of cards.
    pub fn thickness(&self) -> f64 {
        /// The thickness of one layer of the leaflet: ordinary paper, and as much again for its
        /// spring.
        const LAYER: f64 = 0.2;
        let [across, down] = self.parts();
        (PANELS.div_ceil(self.per_sheet()) * across * down) as f64 * LAYER
    }
}
