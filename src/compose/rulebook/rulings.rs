//! Suggestions for the cases that the rules leave open.

use super::{BODY, BOTTOM, CANVAS, Draw, Kit, guest, illustrate, opened};
use crate::base::geom::{Rect, point, rect, size};
use crate::compose::TEAL;
use crate::compose::parts::Drawing;
use crate::deck::Format::Small;
use crate::draw::Frame;
use crate::draw::Style;

const CASES: [(&str, Draw); 6] = [
    ("tie", |kit, frame| {
        frame.picture(&kit.drawing(Drawing::Trophy), rect(1.0, 5.0, 21.0, 21.0));
        frame.picture(&kit.drawing(Drawing::Trophy), rect(22.0, 5.0, 21.0, 21.0));
    }),
    ("together", |kit, frame| {
        frame.lay(kit.face_down(0, Small), point(13.0, 16.0), 22.0, -9.0);
        frame.lay(kit.face_down(1, Small), point(31.0, 16.0), 22.0, 9.0);
    }),
    ("forgotten", |kit, frame| guest(kit, frame, Drawing::PlayerThink, frame.rect().inset(1.5))),
    ("wrong", |kit, frame| {
        frame.lay(kit.face_up(0, Small, 4), point(15.0, 16.0), 24.0, -7.0);
        frame.verdict(false, point(22.5, 5.5), 3.0);
        frame.arrow(point(28.0, 10.0), point(36.0, 25.0), 0.3);
    }),
    ("nobody", |kit, frame| guest(kit, frame, Drawing::PlayerWait, frame.rect().inset(1.5))),
    ("next", |kit, frame| guest(kit, frame, Drawing::PlayerMime, frame.rect().inset(1.5))),
];

pub fn page(kit: &Kit) -> Frame {
    let mut page = opened(kit, "rulings");
    for ((case, draw), row) in
        CASES.into_iter().zip(rect(0.0, 38.0, CANVAS.w, BOTTOM - 38.0).cells(1, CASES.len(), 4.0))
    {
        illustrate(kit, &mut page, draw, size(44.0, 32.0), Rect { w: 47.0, ..row });
        let room = size(row.w - 53.0, 14.5);
        let question = Style::heading(1.08 * BODY)
            .colour(TEAL)
            .set(&kit.text(&format!("rulings.{case}-if")), room);
        let answer = Style::body(BODY).set(&kit.text(&format!("rulings.{case}-then")), room);
        let top = row.centre().y - (question.size.h + 1.0 + answer.size.h) / 2.0;
        let below = point(53.0, top + question.size.h + 1.0);
        page.put(question, point(53.0, top));
        page.put(answer, below);
    }
    page
}
