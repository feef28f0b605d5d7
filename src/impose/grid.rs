//! The ways to fill a sheet. Cards lie in bands of whole rows, so straight cuts free them all.

use std::cmp::Reverse;

use super::sheet::{SAME_LINE, Sheet};
use super::spacing::Spacing;
use super::turn::{Axis, Slot};
use crate::base::geom::{EPSILON, Rect, Size, rect, size};
use crate::deck::print::{Backs, DEAD_MARGIN, Marks};
use crate::deck::{Card, Deck};

/// The extra margin on two opposite sides, for the label and the ruler.
const NOTES: f64 = 6.35;
/// The gap in millimetres between a sheet's fold and its cards, since a fold is never sharp.
const FOLD_GAP: f64 = 2.0;
/// The ways to turn the cards: whether the large ones lie on their side, and whether the small ones
/// do.
const TURNS: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];

/// A number of large cards, and a number of small ones.
pub type Counts = [usize; 2];
/// The large and the small cards that are still to be placed.
pub type Piles = [std::vec::IntoIter<Card>; 2];

/// The measures that all of a deck's sheets have in common.
pub struct CardGrid {
    /// The sizes of the large card and of the small one.
    cards: [Size; 2],
    rooms: Vec<Room>,
    /// Whether every cut must run across the whole sheet, because cut marks are only in its
    /// margins.
    cuts_through: bool,
}

/// The room for cards on a page: less its margins, and the half that a fold takes.
#[derive(Clone, Copy)]
struct Room {
    page: Rect,
    fold: Option<Axis>,
    notes: Axis,
    spacing: Spacing,
}

/// A way to fill a sheet: a band of large cards above a band of small ones. Either may have no
/// rows.
#[derive(Clone, Copy)]
pub struct Pattern {
    room: Room,
    bands: [Band; 2],
}

#[derive(Clone, Copy)]
struct Band {
    cell: Size,
    turn: f64,
    columns: usize,
    rows: usize,
    gutter: f64,
}

impl CardGrid {
    pub fn new(deck: &Deck, page: Rect) -> Self {
        let spacing = Spacing::of(deck.print);
        let folds = match deck.print.backs {
            Backs::Fold => Axis::ALL.map(Some).to_vec(),
            Backs::Duplex(_) | Backs::ByHand | Backs::None => vec![None],
        };
        let rooms = |fold| Axis::ALL.map(|notes| Room { page, fold, notes, spacing });
        Self {
            cards: [deck.cards.large, deck.cards.small],
            rooms: folds.into_iter().flat_map(rooms).collect(),
            cuts_through: deck.print.marks == Marks::Edge,
        }
    }

    /// The largest card that would fit on a sheet with the usual margins.
    pub fn largest_card(&self) -> Size {
        let room = self.rooms[0].size();
        size(room.w.max(0.0), room.h.max(0.0))
    }

    /// Every layout of a sheet that no simpler one beats in cards held, the easiest to cut first.
    pub fn patterns(&self) -> Vec<Pattern> {
        let mut patterns = Vec::new();
        for full in self.full_bands() {
            let Pattern { room, bands: [large, small] } = full;
            for large in (0..=large.rows).map(|rows| Band { rows, ..large }) {
                let rows = small.fitting(room.size().h - large.pitch());
                for rows in [rows, 0] {
                    patterns.push(Pattern { room, bands: [large, Band { rows, ..small }] });
                }
            }
        }
        patterns.retain(|pattern| self.allows(pattern));
        patterns.sort_by_key(|it| (it.is_mixed(), it.is_ragged(), Reverse(it.capacity())));
        let mut kept: Vec<Pattern> = Vec::new();
        for pattern in patterns {
            if !kept.iter().any(|simpler| simpler.left_of(pattern.capacity()) == [0, 0]) {
                kept.push(pattern);
            }
        }
        kept
    }

    /// The pattern for `counts` cards that goes on one sheet most often, up to `most` times, and
    /// how often that is.
    pub fn stackable(&self, counts: Counts, most: usize) -> Option<(Pattern, usize)> {
        let holding = |Pattern { room, bands: [large, small] }| {
            Some(Pattern { room, bands: [large.holding(counts[0])?, small.holding(counts[1])?] })
        };
        let patterns = self.full_bands().filter_map(holding).filter(|it| self.allows(it));
        patterns
            .map(|pattern| (pattern, pattern.repeats().min(most)))
            .filter(|&(_, repeats)| repeats > 0)
            .min_by_key(|(pattern, repeats)| (Reverse(*repeats), pattern.is_ragged()))
    }

    /// For each choice of margins and card rotations, a band of each card size that alone fills the
    /// sheet.
    fn full_bands(&self) -> impl Iterator<Item = Pattern> {
        self.rooms.iter().flat_map(|&room| {
            let bands = |turns: [bool; 2]| [0, 1].map(|i| room.band(self.cards[i], turns[i]));
            TURNS.map(|turns| Pattern { room, bands: bands(turns) })
        })
    }

    fn allows(&self, pattern: &Pattern) -> bool {
        !(self.cuts_through && pattern.is_ragged())
    }
}

impl Room {
    /// The largest area of the page that the card fronts may take.
    fn size(self) -> Size {
        let side = |length: f64, edge: Axis| {
            let notes = if self.notes == edge { NOTES } else { 0.0 };
            let margin = DEAD_MARGIN + notes + self.spacing.extra_bleed();
            match self.fold == Some(edge) {
                true => length / 2.0 - margin - self.fold_gap(),
                false => length - 2.0 * margin,
            }
        };
        size(side(self.page.w, Axis::Vertical), side(self.page.h, Axis::Horizontal))
    }

    fn fold_gap(self) -> f64 {
        FOLD_GAP + self.spacing.extra_bleed()
    }

    fn band(self, card: Size, is_turned: bool) -> Band {
        let (cell, turn) = if is_turned { (card.turned(), 90.0) } else { (card, 0.0) };
        let gutter = self.spacing.gutter;
        let columns = fitting(self.size().w, cell.w, gutter);
        let band = Band { cell, turn, columns, rows: 0, gutter };
        Band { rows: band.fitting(self.size().h), ..band }
    }

    /// Where a block of cards lies: in the middle of the page, or beside the fold.
    fn place(self, block: Size) -> Rect {
        let mut block = Rect::around(self.page.centre(), block);
        match self.fold {
            Some(Axis::Vertical) => block.x -= block.w / 2.0 + self.fold_gap(),
            Some(Axis::Horizontal) => block.y -= block.h / 2.0 + self.fold_gap(),
            None => {}
        }
        block
    }
}

impl Band {
    /// How many of the band's rows of cards fit into this `height`.
    fn fitting(self, height: f64) -> usize {
        if self.columns == 0 { 0 } else { fitting(height, self.cell.h, self.gutter) }
    }

    fn holding(self, cards: usize) -> Option<Self> {
        let rows = cards.div_ceil(self.columns.max(1));
        (rows <= self.rows).then_some(Self { rows, ..self })
    }

    fn width(self) -> f64 {
        let columns = if self.rows == 0 { 0 } else { self.columns };
        columns as f64 * (self.cell.w + self.gutter) - self.gutter
    }

    /// The distance from the top of this band of cards to the top of the next.
    fn pitch(self) -> f64 {
        self.rows as f64 * (self.cell.h + self.gutter)
    }

    fn slots(self, left: f64, top: f64) -> impl Iterator<Item = Slot> {
        let area = rect(left, top, self.width(), self.pitch() - self.gutter);
        let cells = area.cells(self.columns, self.rows, self.gutter);
        cells.map(move |rect| Slot { rect, turn: self.turn })
    }
}

impl Pattern {
    pub fn capacity(&self) -> Counts {
        self.bands.map(|band| band.columns * band.rows)
    }

    /// The numbers of large and small cards, out of `counts`, that do not fit on this sheet layout.
    pub fn left_of(&self, counts: Counts) -> Counts {
        [0, 1].map(|format| counts[format].saturating_sub(self.capacity()[format]))
    }

    fn is_mixed(&self) -> bool {
        self.bands.iter().all(|band| band.rows > 0)
    }

    /// Whether the sheet's bands of large and small cards have their cuts in different places.
    fn is_ragged(&self) -> bool {
        let [large, small] = self.bands;
        self.is_mixed() && (large.cell.w - small.cell.w).abs() > SAME_LINE
    }

    fn size(&self) -> Size {
        let [large, small] = self.bands;
        size(large.width().max(small.width()), large.pitch() + small.pitch() - small.gutter)
    }

    /// How many times this layout fits on one sheet, each time for another team's cards.
    fn repeats(&self) -> usize {
        fitting(self.room.size().h, self.size().h, self.room.spacing.between_colours())
    }

    /// Lays out a sheet with this pattern once for each of `colours`, taking cards from that
    /// colour's piles.
    pub fn sheet(&self, colours: &mut [Piles]) -> Sheet {
        let Room { page, fold, notes, spacing } = self.room;
        let pitch = self.size().h + spacing.between_colours();
        let height = colours.len() as f64 * pitch - spacing.between_colours();
        let block = self.room.place(size(self.size().w, height));
        let mut cards = Vec::new();
        for (index, piles) in colours.iter_mut().enumerate() {
            let mut top = block.y + index as f64 * pitch;
            for (band, pile) in self.bands.iter().zip(piles) {
                cards.extend(band.slots(block.x, top).zip(pile).map(|(slot, card)| (card, slot)));
                top += band.pitch();
            }
        }
        Sheet { cards, page, block, fold, notes, spacing }
    }
}

/// How many things of one `length` go into `room`, with a `gap` between each two.
fn fitting(room: f64, length: f64, gap: f64) -> usize {
    ((room + gap + EPSILON) / (length + gap)) as usize
}
