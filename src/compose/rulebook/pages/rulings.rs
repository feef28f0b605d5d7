//! Suggestions for the cases that the rules leave open, and for two players.

use crate::base::colour::Rgb;
use crate::compose::composer::Composer;
use crate::compose::parts::{CORNER, Column, TEAL};
use crate::compose::rulebook::layout::{AFTER_INTRO, below, opened, suggestion};
use crate::compose::rules;
use crate::draw::{Frame, Path, Stroke};
use crate::words::say;

const GAP: f64 = 3.0;
const TWO_PLAYERS_HEIGHT: f64 = 33.0;
const TWO_PLAYERS_EDGE: f64 = 0.6;

pub fn page(composer: &Composer) -> Frame {
    let mut page = opened(composer, say::rulings::TITLE, say::rulings::INTRO);
    let mut column = Column::new(below(AFTER_INTRO));
    // A deck without the team game gives two players a page of their own.
    if composer.has_teams() {
        let area = column.take_last(TWO_PLAYERS_HEIGHT);
        column.take_last(GAP);
        page.paint(Path::rounded(area, CORNER), Rgb::WHITE, Stroke::new(TEAL, TWO_PLAYERS_EDGE));
        suggestion(composer, &mut page, &rules::one_team(), area);
    }
    let rulings = rules::rulings(composer);
    let columns = if composer.has_teams() { 2 } else { 1 };
    let mut cells: Vec<_> =
        column.rest().cells(columns, rulings.len().div_ceil(columns), GAP).collect();
    // One that is alone on its row takes all of it.
    let last_row = cells.drain(rulings.len() - 1..).reduce(|left, right| left.union(right));
    for (ruling, area) in rulings.iter().zip(cells.into_iter().chain(last_row)) {
        composer.panel(&mut page, area);
        suggestion(composer, &mut page, ruling, area);
    }
    page
}
