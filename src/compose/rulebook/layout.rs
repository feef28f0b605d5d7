//! What the rulebook's pages have in common: their measures, their opening, and their steps.

use crate::base::colour::Rgb;
use crate::base::geom::{Rect, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, Column, HEADING, Row, TEAL, band};
use crate::compose::rules::{Chapter, Ruling, Step};
use crate::compose::scene::Scene;
use crate::draw::{Frame, Style, is_right_to_left};
use crate::words::Message;

/// The font size of the rulebook's text, in millimetres: ten points once it is a booklet.
pub const BODY: f64 = 5.0;
pub const INTRO: Rect = rect(0.0, 19.5, CANVAS.w, 14.0);
/// The height on a rulebook page at which its content starts, below the introduction.
pub const AFTER_INTRO: f64 = 37.0;

/// The area of a rulebook page from `top` down to the page number.
pub const fn below(top: f64) -> Rect {
    band(CANVAS, 0.0, top, 259.0)
}

pub fn number(page: &mut Frame, number: usize) {
    const FOOT: Rect = band(CANVAS, 0.0, CANVAS.h - 4.5, CANVAS.h);
    const EM: f64 = 3.6;
    page.write(&number.to_string(), &Style::bold(EM).colour(Rgb::GREY).centred(), FOOT);
}

/// Starts a rulebook page with its title and an introduction.
pub fn opened(composer: &Composer, title: Message, intro: impl Into<Message>) -> Frame {
    let mut page = Frame::new(CANVAS);
    composer.heading(&mut page, title, HEADING);
    page.write(&composer.say(intro.into()), &composer.body(BODY), INTRO);
    page
}

/// Starts the rulebook page for a way of playing: its title, its players and its introduction.
pub fn opened_chapter(composer: &Composer, chapter: &Chapter, intro: Rect) -> Frame {
    const TITLE: Rect = Rect { w: 132.0, ..HEADING };
    const PLAYERS: Rect = rect(137.0, 2.5, 48.5, 10.0);
    const NOTE: Rect = rect(134.0, 13.2, 52.0, 5.6);
    const NOTE_EM: f64 = 3.6;
    let mut page = Frame::new(CANVAS);
    composer.heading(&mut page, &chapter.title, TITLE);
    composer.tag(&mut page, &composer.say(&chapter.players), PLAYERS);
    if let Some(note) = &chapter.note {
        page.write(&composer.say(note), &composer.body(NOTE_EM).flush_right(), NOTE);
    }
    page.write(&composer.say(&chapter.intro), &composer.body(BODY), intro);
    page
}

/// Draws a scene of the game, with each player's role written beside them.
pub fn captioned(composer: &Composer, scene: Scene) -> Frame {
    const EM: f64 = 4.4;
    let mut frame = scene.frame(composer);
    for (role, room) in scene.roles {
        frame.write(&composer.say(role), &composer.bold(EM).centred(), *room);
    }
    frame
}

/// Draws a scene of the game on a rounded panel that fills `area`.
pub fn illustrate(composer: &Composer, page: &mut Frame, scene: Scene, area: Rect) {
    composer.panel(page, area);
    page.fit(captioned(composer, scene), area);
}

#[derive(Clone, Copy)]
pub enum Align {
    Top,
    Middle,
}

/// Draws a step's number, with its text beside it.
pub fn explain(
    composer: &Composer,
    page: &mut Frame,
    (number, text): (usize, &Message),
    room: Rect,
    align: Align,
) {
    const INDENT: f64 = 12.0;
    const BADGE: f64 = 9.0;
    /// How far a step's numbered badge is raised, to centre it on the first line of text.
    const LIFT: f64 = 1.0;
    let text = composer.say(text);
    let block = composer.body(BODY).set(&text, size(room.w - INDENT, room.h));
    let (badge, words) = match is_right_to_left(&text) {
        true => (room.right() - BADGE, room.x),
        false => (room.x, room.x + INDENT),
    };
    let top = match align {
        Align::Top => room.y,
        Align::Middle => room.centre().y - block.size.h / 2.0,
    };
    composer.tag(page, &number.to_string(), rect(badge, top - LIFT, BADGE, BADGE));
    page.put(block, point(words, top));
}

/// Draws steps one below another, each with its picture on the left.
pub fn step_rows(composer: &Composer, page: &mut Frame, steps: &[Step], room: Rect) {
    const ROW_GAP: f64 = 4.5;
    const TEXT_GAP: f64 = 5.0;
    for (step, area) in steps.iter().zip(room.cells(1, steps.len(), ROW_GAP)) {
        // A panel that is taller than its scene is a little wider too.
        let spare_height = (area.h - step.scene.size.h).max(1.0);
        let mut row = Row::new(area);
        illustrate(composer, page, step.scene, row.take(step.scene.size.w + spare_height / 2.0));
        let beside = row.skip(TEXT_GAP).rest();
        explain(composer, page, (step.number, &step.text), beside, Align::Middle);
    }
}

/// Draws steps in a grid, each under its picture.
pub fn step_cells(
    composer: &Composer,
    page: &mut Frame,
    steps: &[Step],
    room: Rect,
    [columns, rows]: [usize; 2],
    picture_height: f64,
) {
    const GAP: f64 = 4.0;
    const TEXT_GAP: f64 = 3.5;
    /// The margin that keeps a step's text clear of the next one's number.
    const TEXT_MARGIN: f64 = 2.5;
    for (step, cell) in steps.iter().zip(room.cells(columns, rows, GAP)) {
        let mut column = Column::new(cell);
        illustrate(composer, page, step.scene, column.take(picture_height));
        let room = Rect { w: cell.w - TEXT_MARGIN, ..column.skip(TEXT_GAP).rest() };
        explain(composer, page, (step.number, &step.text), room, Align::Top);
    }
}

/// Draws one "what if?" ruling: a small picture, and beside it the question over its answer.
pub fn suggestion(composer: &Composer, page: &mut Frame, ruling: &Ruling, area: Rect) {
    const PADDING: f64 = 2.2;
    const LARGEST_PICTURE: f64 = 40.0;
    /// The share of a ruling's width that its picture takes.
    const PICTURE: f64 = 0.23;
    const EM: f64 = 0.86 * BODY;
    const ANSWER_GAP: f64 = 0.6;
    let mut row = Row::new(area.inset(PADDING));
    page.fit(ruling.scene.frame(composer), row.take((PICTURE * area.w).min(LARGEST_PICTURE)));
    let room = row.skip(PADDING).rest();
    let asking = composer.fat(EM).colour(TEAL);
    let question = asking.set(&composer.say(&ruling.question), size(room.w, room.h / 2.0));
    let under_question = question.size.h + ANSWER_GAP;
    let answer =
        composer.body(EM).set(&composer.say(&ruling.answer), size(room.w, room.h - under_question));
    let top = room.origin() + point(0.0, (room.h - under_question - answer.size.h) / 2.0);
    page.put(question, top);
    page.put(answer, top + point(0.0, under_question));
}
