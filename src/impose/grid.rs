//! Which card goes where, on as few sheets as will do. Cards abut, and share their cuts.

use super::{Axis, Slot};
use crate::base::geom::{EPSILON, Rect, Size, rect, size};
use crate::base::problem::{Code, Problem};
use crate::deck::print::{Backs, DEAD_MARGIN};
use crate::deck::{Card, Deck, Format};

/// The extra margin on two opposite sides, for the label and the ruler.
const NOTES: f64 = 6.35;
/// From the fold to the cards, since a fold is never sharp.
const FOLD_GAP: f64 = 2.0;

pub struct Sheet {
    pub cards: Vec<(Card, Slot)>,
    /// The block of cards that the sheet would hold if it were full.
    pub block: Rect,
    pub fold: Option<Axis>,
    /// The direction of the two margins that hold the notes.
    pub notes: Axis,
}

/// A band of large cards above a band of small ones. Either may have no rows.
#[derive(Clone, Copy)]
struct Pattern {
    fold: Option<Axis>,
    notes: Axis,
    bands: [Band; 2],
}

#[derive(Clone, Copy)]
struct Band {
    cell: Size,
    turn: f64,
    columns: usize,
    rows: usize,
}

/// One colour to a sheet, so that each card's frame is its neighbours' bleed.
pub fn plan(deck: &Deck) -> Result<Vec<Sheet>, Problem> {
    let patterns =
        patterns(deck.print.paper, [deck.large, deck.small], deck.print.backs == Backs::Fold);
    if let Some(&format) = Format::ALL
        .iter()
        .find(|&&format| patterns.iter().all(|p| p.capacity()[format as usize] == 0))
    {
        return Err(does_not_fit(deck, format));
    }
    let chosen = fewest(&patterns, deck.faces.len());
    let sheets_of = |team| {
        let mut piles = Format::ALL.map(|format| deck.pile(team, format));
        chosen.iter().map(move |pattern| pattern.fill(deck.print.paper, &mut piles))
    };
    Ok((0..deck.teams.len()).flat_map(sheets_of).collect())
}

/// Those of one size come first. Only folded sheets mix sizes: they hold so few cards that
/// it saves paper, while other sheets keep cuts that go straight through.
fn patterns(paper: Size, cards: [Size; 2], folded: bool) -> Vec<Pattern> {
    let folds = if folded { Axis::ALL.map(Some).to_vec() } else { vec![None] };
    let mut patterns = Vec::new();
    for (fold, notes) in folds.into_iter().flat_map(|fold| Axis::ALL.map(|notes| (fold, notes))) {
        let room = room(paper, fold, notes);
        for turns in [[false, false], [false, true], [true, false], [true, true]] {
            let full = Band::filling(room, cards[0], turns[0]);
            for rows in (0..=full.rows).filter(|&rows| folded || rows == 0 || rows == full.rows) {
                let large = Band { rows, ..full };
                let left = if folded || rows == 0 { room.h - large.size().h } else { 0.0 };
                let small = Band::filling(size(room.w, left), cards[1], turns[1]);
                patterns.push(Pattern { fold, notes, bands: [large, small] });
                patterns.push(Pattern { fold, notes, bands: [large, Band { rows: 0, ..small }] });
            }
        }
    }
    patterns.sort_by_key(|pattern| {
        let [large, small] = pattern.capacity();
        (large > 0 && small > 0, std::cmp::Reverse([large, small]))
    });
    let mut kept: Vec<Pattern> = Vec::new();
    for pattern in patterns {
        let is_beaten = |by: &Pattern| (0..2).all(|i| by.capacity()[i] >= pattern.capacity()[i]);
        if !kept.iter().any(is_beaten) {
            kept.push(pattern);
        }
    }
    kept
}

/// The shortest run of patterns that holds `count` cards of each size.
fn fewest(patterns: &[Pattern], count: usize) -> Vec<Pattern> {
    let after = |left: [usize; 2], pattern: &Pattern| {
        [0, 1].map(|i| left[i].saturating_sub(pattern.capacity()[i]))
    };
    let mut sheets = vec![vec![0usize; count + 1]; count + 1];
    let best = |sheets: &[Vec<usize>], left: [usize; 2]| {
        let useful = patterns
            .iter()
            .map(|pattern| (*pattern, after(left, pattern)))
            .filter(|(_, rest)| *rest != left);
        useful.min_by_key(|(_, [large, small])| sheets[*large][*small])
    };
    for left in (0..=count).flat_map(|large| (0..=count).map(move |small| [large, small])) {
        sheets[left[0]][left[1]] =
            best(&sheets, left).map_or(0, |(_, [large, small])| sheets[large][small] + 1);
    }
    std::iter::successors(best(&sheets, [count; 2]), |&(_, left)| best(&sheets, left))
        .map(|(pattern, _)| pattern)
        .collect()
}

/// The most that the fronts may take up.
fn room(paper: Size, fold: Option<Axis>, notes: Axis) -> Size {
    let side = |length: f64, edge: Axis| {
        let margin = DEAD_MARGIN + if notes == edge { NOTES } else { 0.0 };
        if fold == Some(edge) { length / 2.0 - margin - FOLD_GAP } else { length - 2.0 * margin }
    };
    size(side(paper.w, Axis::Vertical), side(paper.h, Axis::Horizontal))
}

fn does_not_fit(deck: &Deck, format: Format) -> Problem {
    let (paper, folded) = (deck.print.paper, deck.print.backs == Backs::Fold);
    let most = room(paper, folded.then_some(Axis::Horizontal), Axis::Horizontal);
    let message = format!(
        "A {} card of {} does not fit paper of {paper}, which has room for {most}.",
        format.word(),
        deck.size(format)
    );
    let hint =
        format!("Use larger paper with --paper, or a smaller `{}` under [cards].", format.word());
    let hint =
        if folded { format!("{hint} Only half of a folded sheet holds fronts.") } else { hint };
    Problem::error(Code::DoesNotFit, message, hint).at(deck.place.clone())
}

impl Band {
    fn filling(room: Size, card: Size, turned: bool) -> Self {
        let (cell, turn) = if turned { (card.turned(), 90.0) } else { (card, 0.0) };
        let (columns, rows) =
            (((room.w + EPSILON) / cell.w) as usize, ((room.h + EPSILON) / cell.h) as usize);
        Self { cell, turn, columns, rows: if columns == 0 { 0 } else { rows } }
    }

    fn size(self) -> Size {
        size(
            self.cell.w * if self.rows == 0 { 0.0 } else { self.columns as f64 },
            self.cell.h * self.rows as f64,
        )
    }
}

impl Pattern {
    fn capacity(&self) -> [usize; 2] {
        self.bands.map(|band| band.columns * band.rows)
    }

    /// Takes from each pile as many cards as the pattern holds.
    fn fill(&self, paper: Size, piles: &mut [impl Iterator<Item = Card>; 2]) -> Sheet {
        let [upper, lower] = self.bands.map(Band::size);
        let mut block =
            Rect::around(paper.rect().centre(), size(upper.w.max(lower.w), upper.h + lower.h));
        match self.fold {
            Some(Axis::Vertical) => block.x -= block.w / 2.0 + FOLD_GAP,
            Some(Axis::Horizontal) => block.y -= block.h / 2.0 + FOLD_GAP,
            None => {}
        }
        let areas = [
            rect(block.x, block.y, upper.w, upper.h),
            rect(block.x, block.y + upper.h, lower.w, lower.h),
        ];
        let mut cards = Vec::new();
        for ((band, area), pile) in self.bands.iter().zip(areas).zip(piles) {
            let slots =
                area.cells(band.columns, band.rows, 0.0).map(|rect| Slot { rect, turn: band.turn });
            cards.extend(slots.zip(pile).map(|(slot, card)| (card, slot)));
        }
        Sheet { cards, block, fold: self.fold, notes: self.notes }
    }
}
