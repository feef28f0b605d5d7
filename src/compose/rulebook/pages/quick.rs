//! The race and the game for two, together on a page that stands alone.

use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, rect};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, CORNER, HEADING, TEAL, band};
use crate::compose::rulebook::layout::{Align, BODY, INTRO, explain, opened_chapter, step_cells};
use crate::compose::rules;
use crate::draw::{Frame, Path, Stroke};

const TITLE: Rect = band(CANVAS, 30.0, 0.0, 25.0);
/// How far the race's steps are moved down on the one-page rules of `quick.pdf`.
const RACE_SHIFT: Point = Point { x: 0.0, y: 25.0 };
const RACE_STEPS: Rect = band(CANVAS, 0.0, 36.0, 160.0);
const PICTURE_HEIGHT: f64 = 34.0;
const FOR_TWO: Rect = band(CANVAS, 0.3, 189.0, CANVAS.h - 0.3);
const FOR_TWO_TITLE: Rect = Rect { x: 5.0, y: 191.0, h: 12.0, w: HEADING.w - 10.0 };
const FOR_TWO_INTRO: Rect = band(CANVAS, 5.0, 205.5, 218.5);
const FOR_TWO_STEPS: Rect = rect(5.0, 221.0, CANVAS.w - 10.0, 42.5);

pub fn page(composer: &Composer) -> Frame {
    let (race, two) = (rules::race(composer), rules::race_for_two(composer));
    let mut upper = opened_chapter(composer, &race, INTRO);
    step_cells(composer, &mut upper, &race.steps, RACE_STEPS, [2, 2], PICTURE_HEIGHT);

    let mut page = Frame::new(CANVAS);
    composer.title(&mut page, composer.ink(0), TITLE);
    page.put(upper, RACE_SHIFT);
    page.paint(Path::rounded(FOR_TWO, CORNER), Rgb::WHITE, Stroke::new(TEAL, 0.6));
    composer.heading(&mut page, &two.title, FOR_TWO_TITLE);
    page.write(&composer.say(&two.intro), &composer.body(BODY), FOR_TWO_INTRO);
    for (step, room) in two.steps.iter().zip(FOR_TWO_STEPS.cells(1, two.steps.len(), 0.5)) {
        explain(composer, &mut page, (step.number, &step.text), room, Align::Middle);
    }
    page
}
