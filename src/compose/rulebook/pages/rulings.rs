//! Suggestions for two players, and for the cases that the rules leave open.

use crate::base::geom::{Rect, point};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, band};
use crate::compose::rulebook::layout::{
    AFTER_INTRO, INTRO, below, opened, opened_chapter, step_cells, suggestion,
};
use crate::compose::rules;
use crate::draw::Frame;
use crate::words::say;

const GAP: f64 = 2.5;
const FOR_TWO: Rect = band(CANVAS, 0.0, 35.0, 104.0);
const PICTURE_HEIGHT: f64 = 31.0;
const UNDER_TWO: f64 = 105.0;

pub fn page(composer: &Composer) -> Frame {
    let mut page = Frame::new(CANVAS);
    // A deck without the team game gives two players a page of their own.
    let top = if composer.has_teams() { UNDER_TWO } else { 0.0 };
    if composer.has_teams() {
        let two = rules::race_for_two(composer);
        page = opened_chapter(composer, &two, INTRO);
        step_cells(composer, &mut page, &two.steps, FOR_TWO, [3, 1], PICTURE_HEIGHT);
    }
    page.put(opened(composer, say::rulings::TITLE, say::rulings::INTRO), point(0.0, top));
    let rulings = rules::rulings(composer);
    let columns = if composer.has_teams() { 2 } else { 1 };
    let mut cells: Vec<_> = below(top + AFTER_INTRO - GAP)
        .cells(columns, rulings.len().div_ceil(columns), GAP)
        .collect();
    // One that is alone on its row takes all of it.
    let last_row = cells.drain(rulings.len() - 1..).reduce(|left, right| left.union(right));
    for (ruling, area) in rulings.iter().zip(cells.into_iter().chain(last_row)) {
        composer.panel(&mut page, area);
        suggestion(composer, &mut page, ruling, area);
    }
    page
}
