//! For each pack, a page of grimaces to copy in front of a camera, with tips.

use super::parts::{CANVAS, Column, Drawing, HEADING, Row, Theme, arrange, band};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, size};
use crate::deck::Pack;
use crate::draw::{Document, Frame, Path, Stroke};
use crate::words::{Message, say};

const INTRO: Rect = band(CANVAS, 0.0, 19.5, 32.5);
const INTRO_EM: f64 = 4.4;
const SHOTS: Rect = band(CANVAS, 0.0, 36.0, 196.0);
/// The proportions of one entry of the shot list: a face with its name and its box to tick.
const SHOT: Size = size(30.0, 52.0);
const TIPS: Rect = band(CANVAS, 0.0, 201.0, CANVAS.h);
const TIP_GAP: f64 = 3.0;

pub fn shot_list(theme: &Theme) -> Document {
    let firsts = (0..theme.deck.faces.len()).step_by(Pack::FACES);
    theme.document(&theme.say(say::shots::TITLE), firsts.map(|it| page(theme, it)).collect())
}

fn page(theme: &Theme, first: usize) -> Frame {
    let (mut page, faces) = (Frame::new(CANVAS), Pack::FACES);
    theme.heading(&mut page, say::shots::TITLE, HEADING);
    page.write(&theme.say(say::shots::Intro { faces }), &theme.body(INTRO_EM), INTRO);
    for (face, place) in (first..).zip(arrange(faces, SHOT, SHOTS)) {
        shot(theme, &mut page, face, place);
    }
    let tips = [
        (Drawing::Sun, say::shots::LIGHT),
        (Drawing::Camera, say::shots::FRAME),
        (Drawing::Hand, say::shots::HANDS),
        (Drawing::Pencil, say::shots::NAMES),
    ];
    for ((icon, text), area) in tips.into_iter().zip(TIPS.cells(2, 2, TIP_GAP)) {
        tip(theme, &mut page, icon, text, area);
    }
    page
}

fn shot(theme: &Theme, page: &mut Frame, face: usize, place: Rect) {
    /// The side of a face's picture in the shot list, as a share of its entry's height.
    const PICTURE: f64 = 40.0 / SHOT.h;
    const TICK_BOX_MIDDLE: f64 = 0.95;
    const NAME_GAP: f64 = 0.6;
    const NAME_HEIGHT: f64 = 5.4;
    const NAME_EM: f64 = 3.8;
    const TICK_BOX: Size = size(4.2, 4.2);
    let mut column = Column::new(place);
    let picture = column.take(PICTURE * place.h);
    page.picture(theme.face(face), picture);
    let [.., right, left] = picture.corners();
    page.stroke(Path::line(left, right), Stroke::new(Rgb::LINE, 0.5));
    theme.name(page, face, NAME_EM, column.skip(NAME_GAP).take(NAME_HEIGHT));
    let tick_box = Rect::around(place.at(0.5, TICK_BOX_MIDDLE), TICK_BOX);
    page.stroke(Path::rounded(tick_box, 1.0), Stroke::new(Rgb::GREY, 0.35));
}

fn tip(theme: &Theme, page: &mut Frame, icon: Drawing, text: Message, area: Rect) {
    const ICON_WIDTH: f64 = 25.0;
    const MARGIN: f64 = 3.0;
    const ABOVE_AND_BELOW: f64 = 2.0;
    const EM: f64 = 3.9;
    theme.panel(page, area);
    let mut row = Row::new(area);
    page.picture(&theme.drawing(icon), row.take(ICON_WIDTH).inset(MARGIN));
    let beside = row.take(area.w - ICON_WIDTH - MARGIN);
    let room = Rect::around(beside.centre(), size(beside.w, beside.h - 2.0 * ABOVE_AND_BELOW));
    page.write(&theme.say(text), &theme.body(EM), room);
}
