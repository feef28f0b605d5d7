//! The race, step by step: on one page, or on more where it is the only game.

use crate::base::geom::Rect;
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, Column, band};
use crate::compose::rulebook::layout::{
    AFTER_INTRO, Align, INTRO, below, captioned, explain, illustrate, opened_chapter, step_rows,
};
use crate::compose::{rules, scene};
use crate::draw::Frame;

pub fn page(composer: &Composer) -> Frame {
    const TABLE: Rect = band(CANVAS, 0.0, 35.0, 96.0);
    const STEPS: Rect = below(100.0);
    const STEP_GAP: f64 = 4.0;
    const PICTURE_HEIGHT: f64 = 47.0;
    const TEXT_GAP: f64 = 3.5;
    /// Keeps a step's text clear of the next one's number.
    const TEXT_MARGIN: f64 = 2.5;

    let chapter = rules::race(composer);
    let mut page = opened_chapter(composer, &chapter, INTRO);
    page.fit(captioned(composer, scene::race::TABLE), TABLE);
    for (step, cell) in chapter.steps.iter().zip(STEPS.cells(2, 2, STEP_GAP)) {
        let mut column = Column::new(cell);
        illustrate(composer, &mut page, step.scene, column.take(PICTURE_HEIGHT));
        let room = Rect { w: cell.w - TEXT_MARGIN, ..column.skip(TEXT_GAP).rest() };
        explain(composer, &mut page, (step.number, &step.text), room, Align::Top);
    }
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
