//! Which card goes where, on as few sheets as will do.
//!
//! Cards abut and share their cuts, so a frame is its neighbour's bleed. That holds only within
//! one colour. So each colour has its own sheets, unless its last one is so empty that sharing it
//! saves paper, and then the colours are set apart by a gap.

use std::ops::Range;
use std::slice;

use super::cards::back_designs;
use super::correction;
use super::grid::{CardGrid, Counts, Pattern, Piles};
use super::packing::Packing;
use super::sheet::Sheet;
use super::spacing::Spacing;
use crate::base::geom::{Rect, Size};
use crate::base::problem::{Code, Problem};
use crate::deck::print::Backs;
use crate::deck::{Card, Deck, Format};
use crate::words::{Message, say};

/// Lays all the deck's cards out on sheets.
pub fn plan(deck: &Deck) -> Result<Vec<Sheet>, Problem> {
    let faces: Vec<usize> = faces_and_blanks(deck).collect();
    fitted(deck, &faces, Spacing::of(deck.print).parts_colours())
}

/// Lays a few faces' cards out on sheets. To save a sheet their colours may even share a cut, but
/// not on solid backs, where a strip of the other colour would give a card away.
pub fn plan_reprint(deck: &Deck, faces: &[usize]) -> Result<Vec<Sheet>, Problem> {
    let spacing = Spacing::of(deck.print);
    fitted(deck, faces, spacing.parts_colours() || spacing.back_bleed == spacing.bleed)
}

/// The deck's cards, pile by pile, with the blank ones last in each.
pub fn every_card(deck: &Deck) -> impl Iterator<Item = Card> {
    let pile = |(team, format)| faces_and_blanks(deck).map(move |face| Card { team, format, face });
    deck.piles().flat_map(pile)
}

fn faces_and_blanks(deck: &Deck) -> Range<usize> {
    0..deck.faces.len() + deck.print.blank
}

/// Plans the sheets for a printer's scale, which keeps the usual layout unless that would run off
/// the paper.
fn fitted(deck: &Deck, faces: &[usize], may_mingle: bool) -> Result<Vec<Sheet>, Problem> {
    let print = deck.print;
    let lay_out = |page| Planner::new(deck, faces, page).map(|it| it.fewest(may_mingle));
    let mut sheets = lay_out(print.paper.rect())?;
    let reach = correction::printable(print);
    if !sheets.iter().flat_map(Sheet::fronts).all(|front| reach.contains(front)) {
        sheets = lay_out(correction::before_scaling(print, print.paper.rect()))?;
    }
    let backs = sheets.iter().flat_map(|sheet| back_designs(print, sheet));
    correction::check_angle(print, &backs.collect::<Vec<_>>())?;
    Ok(sheets)
}

struct Planner<'a> {
    deck: &'a Deck,
    faces: &'a [usize],
    grid: CardGrid,
    patterns: Vec<Pattern>,
}

impl<'a> Planner<'a> {
    fn new(deck: &'a Deck, faces: &'a [usize], page: Rect) -> Result<Self, Problem> {
        let grid = CardGrid::new(deck, page);
        let patterns = grid.patterns();
        let has_no_place =
            |&format: &Format| patterns.iter().all(|it| it.capacity()[format as usize] == 0);
        match Format::ALL.into_iter().find(has_no_place) {
            Some(format) => Err(does_not_fit(deck, format, page, grid.largest_card())),
            None => Ok(Self { deck, faces, grid, patterns }),
        }
    }

    /// The plan with the fewest sheets: of equally short ones, that which keeps the colours
    /// furthest apart.
    fn fewest(&self, may_mingle: bool) -> Vec<Sheet> {
        let counts = [self.faces.len(); 2];
        let areas = Format::ALL.map(|format| self.deck.size(format).rect().area());
        let (apart, _) = self.own_sheets(counts);
        let Some(remainder) = Packing::new(&self.patterns, counts).remainder(areas) else {
            return apart;
        };
        let full = [0, 1].map(|format| counts[format] - remainder[format]);
        let stacked = self.stacked(full, remainder);
        let mingled = may_mingle.then(|| self.mingled(full));
        let plans = [Some(apart), stacked, mingled].into_iter().flatten();
        plans.min_by_key(Vec::len).unwrap_or_default()
    }

    /// Each colour's own sheets, for `counts` of its cards, and what is then left of its piles.
    fn own_sheets(&self, counts: Counts) -> (Vec<Sheet>, Vec<Piles>) {
        let piles = |team| {
            let pile = |format| self.faces.iter().map(move |&face| Card { team, format, face });
            Format::ALL.map(|format| pile(format).collect::<Vec<_>>().into_iter())
        };
        let mut colours: Vec<Piles> = (0..self.deck.teams.len()).map(piles).collect();
        let run = Packing::new(&self.patterns, counts).run();
        let sheets = colours.iter_mut().flat_map(|piles| filled(&run, piles)).collect();
        (sheets, colours)
    }

    /// The last sheets, with each colour's remaining cards one below another, and a gap between
    /// them.
    fn stacked(&self, full: Counts, remainder: Counts) -> Option<Vec<Sheet>> {
        let (pattern, to_a_sheet) = self.grid.stackable(remainder, self.deck.teams.len())?;
        let (mut sheets, mut colours) = self.own_sheets(full);
        sheets.extend(colours.chunks_mut(to_a_sheet).map(|colours| pattern.sheet(colours)));
        Some(sheets)
    }

    /// The last sheets, with all colours' remaining cards side by side, as if they were of one
    /// colour.
    fn mingled(&self, full: Counts) -> Vec<Sheet> {
        let (mut sheets, mut colours) = self.own_sheets(full);
        let mut piles: Piles = [0, 1].map(|format| {
            let cards = colours.iter_mut().flat_map(|piles| &mut piles[format]);
            cards.collect::<Vec<_>>().into_iter()
        });
        let counts = piles.each_ref().map(ExactSizeIterator::len);
        sheets.extend(filled(&Packing::new(&self.patterns, counts).run(), &mut piles));
        sheets
    }
}

fn filled(run: &[Pattern], piles: &mut Piles) -> Vec<Sheet> {
    run.iter().map(|pattern| pattern.sheet(slice::from_mut(piles))).collect()
}

/// The error for a card that does not fit the paper. It names the setting that took the room, if
/// the card would fit without it.
fn does_not_fit(deck: &Deck, format: Format, page: Rect, room: Size) -> Problem {
    let (print, card) = (deck.print, deck.size(format));
    let fits_without_gutter = || {
        let mut deck = deck.clone();
        deck.print.gutter = 0.0;
        let patterns = CardGrid::new(&deck, page).patterns();
        patterns.iter().any(|pattern| pattern.capacity()[format as usize] > 0)
    };
    let (key, hint): (&str, Message) = match format {
        _ if page != print.paper.rect() => ("print.scale", say::fit::SMALLER_SCALE),
        _ if fits_without_gutter() => ("print.gutter", say::fit::SMALLER_GUTTER),
        Format::Large => ("cards.large", say::fit::SmallerCard { key: format.word() }.into()),
        Format::Small => ("cards.small", say::fit::SmallerCard { key: format.word() }.into()),
    };
    let hint = if print.backs == Backs::Fold { say::fit::Folded { hint }.into() } else { hint };
    let which = match format {
        Format::Large => say::fit::LARGE_CARD,
        Format::Small => say::fit::SMALL_CARD,
    };
    let message = say::fit::Card { which, card, paper: print.paper, room };
    Problem::error(Code::DoesNotFit, message, hint).at(deck.place.clone()).under(key)
}
