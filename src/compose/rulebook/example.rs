//! A round scored in pictures, and the pad filled in.

use super::{BODY, BOTTOM, CANVAS, Kit, opened};
use crate::base::geom::{Rect, point, rect};
use crate::compose::parts::Drawing;
use crate::compose::{TEAL, scorepad};
use crate::deck::Format::{Large, Small};
use crate::draw::Style;
use crate::draw::{Frame, Path, Stroke};

pub fn page(kit: &Kit) -> Frame {
    let mut page = opened(kit, "example");
    let draw = kit.deck.rules.draw;
    // Every third card is wrong, and neighbours change places to show that order does not matter.
    let laid = |i: usize| match i % 3 {
        2 => draw + i / 3,
        0 if i + 1 < draw => i + 1,
        1 => i - 1,
        _ => i,
    };
    let laid: Vec<usize> = (0..draw).map(laid).collect();
    let found = laid.iter().filter(|&&face| face < draw).count();

    kit.panel(&mut page, rect(0.0, 37.0, CANVAS.w, 119.0));
    let label = Style::bold(0.9 * BODY).centred();
    page.write(&kit.text("example.large"), &label, rect(4.0, 39.5, CANVAS.w - 8.0, 7.0));
    page.write(&kit.text("example.small"), &label, rect(4.0, 146.0, CANVAS.w - 8.0, 7.0));
    let large =
        page.spread(kit.faces_up(0, Large, 0..draw), rect(5.0, 48.0, CANVAS.w - 10.0, 42.0));
    let in_one_row = large.iter().all(|place| place.y == large[0].y);
    for (&face, above) in laid.iter().zip(&large) {
        let place = Rect::around(above.centre() + point(0.0, 54.0), above.size() * 0.78);
        if face < draw && in_one_row {
            let (from, to, pull) = (large[face].at(0.5, 1.0), place.at(0.5, 0.0), point(0.0, 10.0));
            page.stroke(
                Path::polyline([from]).curve(from + pull, to - pull, to),
                Stroke::new(TEAL, 0.9),
            );
        }
        page.fit(kit.face_up(0, Small, face), place);
        page.verdict(
            face < draw,
            place.at(0.5, 1.0) + point(0.0, 0.06 * place.w),
            (0.18 * place.w).min(4.0),
        );
    }

    let points = [[found, draw / 2], [found / 2, draw / 2 + found - found / 2 - 1]];
    let totals = points.map(|rounds| rounds[0] + rounds[1]);
    let fill = |key| {
        kit.deck
            .language
            .fill(key, &[("found", &found), ("ours", &totals[0]), ("theirs", &totals[1])])
    };
    page.write(
        &fill("example.result"),
        &Style::heading(6.6).colour(TEAL).centred(),
        rect(0.0, 160.0, CANVAS.w, 11.0),
    );
    page.write(&fill("example.pad"), &Style::body(BODY), rect(0.0, 175.0, CANVAS.w, 20.0));
    let pad = rect(0.0, 199.0, 132.0, BOTTOM - 201.0);
    page.put(scorepad::teams(kit, [0, 1], Some(points), pad.size()), pad.origin());
    page.picture(
        &kit.drawing_in(Drawing::PlayerCheer, kit.ink(0)),
        rect(137.0, pad.y + 3.0, 49.0, pad.h - 3.0),
    );
    page
}
