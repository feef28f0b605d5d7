//! The race, step by step: on one page, or on more where it is the only game.

use crate::base::geom::Rect;
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, band};
use crate::compose::rulebook::layout::{
    AFTER_INTRO, INTRO, below, captioned, opened_chapter, step_cells, step_rows,
};
use crate::compose::{rules, scene};
use crate::draw::Frame;

pub fn page(composer: &Composer) -> Frame {
    const TABLE: Rect = band(CANVAS, 0.0, 35.0, 96.0);
    const STEPS: Rect = below(100.0);
    const PICTURE_HEIGHT: f64 = 47.0;

    let chapter = rules::race(composer);
    let mut page = opened_chapter(composer, &chapter, INTRO);
    page.fit(captioned(composer, scene::race::TABLE), TABLE);
    step_cells(composer, &mut page, &chapter.steps, STEPS, [2, 2], PICTURE_HEIGHT);
    page
}

pub fn table_page(composer: &Composer) -> Frame {
    let mut page = opened_chapter(composer, &rules::race(composer), INTRO);
    page.fit(captioned(composer, scene::race::LARGE_TABLE), below(AFTER_INTRO));
    page
}

pub fn steps_page(composer: &Composer) -> Frame {
    const STEPS: Rect = below(1.0);
    let mut page = Frame::new(CANVAS);
    step_rows(composer, &mut page, &rules::race(composer).steps, STEPS);
    page
}

pub fn two_players_page(composer: &Composer) -> Frame {
    let chapter = rules::race_for_two(composer);
    let mut page = opened_chapter(composer, &chapter, INTRO);
    step_rows(composer, &mut page, &chapter.steps, below(AFTER_INTRO));
    page
}
