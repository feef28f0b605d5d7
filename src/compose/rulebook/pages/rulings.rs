//! Suggestions for the cases that the rules leave open, and for two players.

use crate::base::colour::Rgb;
use crate::base::geom::{Rect, point};
use crate::compose::composer::Composer;
use crate::compose::parts::{CORNER, Column, Row, TEAL};
use crate::compose::rulebook::layout::{AFTER_INTRO, BODY, below, illustrate, opened};
use crate::compose::rules::{self, Ruling};
use crate::draw::{Frame, Path, Stroke, Style};
use crate::words::say;

const ROW_GAP: f64 = 3.0;
const PICTURE_WIDTH: f64 = 47.0;
const TALLEST_PICTURE: f64 = 38.0;
const TEXT_GAP: f64 = 6.0;
const QUESTION_EM: f64 = 1.08 * BODY;
const ANSWER_GAP: f64 = 1.0;
const TWO_PLAYERS_HEIGHT: f64 = 43.0;
const TWO_PLAYERS_PADDING: f64 = 3.0;
const TWO_PLAYERS_EDGE: f64 = 0.6;

pub fn page(composer: &Composer) -> Frame {
    let mut page = opened(composer, say::rulings::TITLE, say::rulings::INTRO);
    let mut column = Column::new(below(AFTER_INTRO));
    // A deck without the team game gives two players a page of their own.
    if composer.has_teams() {
        two_players(composer, &mut page, column.take_last(TWO_PLAYERS_HEIGHT));
        column.take_last(ROW_GAP);
    }
    let rulings = rules::rulings(composer);
    for (ruling, area) in rulings.iter().zip(column.rest().cells(1, rulings.len(), ROW_GAP)) {
        let mut row = Row::new(area);
        let mut panel = row.take(PICTURE_WIDTH);
        panel.h = panel.h.min(TALLEST_PICTURE);
        let panel = Rect { y: area.centre().y - panel.h / 2.0, ..panel };
        illustrate(composer, &mut page, ruling.scene, panel);
        answer(composer, &mut page, ruling, row.skip(TEXT_GAP).rest());
    }
    page
}

fn two_players(composer: &Composer, page: &mut Frame, area: Rect) {
    let ruling = rules::one_team();
    page.paint(Path::rounded(area, CORNER), Rgb::WHITE, Stroke::new(TEAL, TWO_PLAYERS_EDGE));
    let mut row = Row::new(area.inset(TWO_PLAYERS_PADDING));
    page.fit(ruling.scene.frame(composer), row.take(PICTURE_WIDTH));
    answer(composer, page, &ruling, row.skip(TEXT_GAP - TWO_PLAYERS_PADDING).rest());
}

/// The question over its answer, halfway down `room`.
fn answer(composer: &Composer, page: &mut Frame, ruling: &Ruling, room: Rect) {
    let mut spare = room.size();
    let asking = Style::heading(QUESTION_EM).colour(TEAL);
    let question = asking.set(&composer.say(&ruling.question), spare);
    spare.h -= question.size.h + ANSWER_GAP;
    let answer = Style::body(BODY).set(&composer.say(&ruling.answer), spare);
    spare.h -= answer.size.h;

    let top = room.origin() + point(0.0, spare.h / 2.0);
    let under_question = top + point(0.0, question.size.h + ANSWER_GAP);
    page.put(question, top);
    page.put(answer, under_question);
}
