//! The team game, step by step, on two pages.

use crate::base::geom::Rect;
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, band};
use crate::compose::rulebook::layout::{INTRO, below, captioned, opened_chapter, step_rows};
use crate::compose::{rules, scene};
use crate::draw::Frame;

/// The room for the team game's introduction, which has the most to say and gets a third line.
const LONG_INTRO: Rect = Rect { h: 20.5, ..INTRO };
const TABLES: Rect = band(CANVAS, 0.0, 42.5, 100.5);
const TABLE_GAP: f64 = 5.0;
const FIRST_STEPS: Rect = below(105.0);
const ON_FIRST_PAGE: usize = 3;
const LAST_STEPS: Rect = below(1.0);

pub fn first_page(composer: &Composer) -> Frame {
    let chapter = rules::teams(composer);
    let mut page = opened_chapter(composer, &chapter, LONG_INTRO);
    for (table, area) in scene::teams::TABLES.into_iter().zip(TABLES.cells(2, 1, TABLE_GAP)) {
        page.fit(captioned(composer, table), area);
    }
    step_rows(composer, &mut page, &chapter.steps[..ON_FIRST_PAGE], FIRST_STEPS);
    page
}

pub fn second_page(composer: &Composer) -> Frame {
    let mut page = Frame::new(CANVAS);
    step_rows(composer, &mut page, &rules::teams(composer).steps[ON_FIRST_PAGE..], LAST_STEPS);
    page
}
