//! The race, step by step.

use super::{BOTTOM, CANVAS, Draw, Kit, PICTURE, explain, guest, illustrate, opened};
use crate::base::geom::{Rect, point, rect};
use crate::compose::SUN;
use crate::compose::parts::Drawing;
use crate::deck::Format::{Large, Small};
use crate::draw::Frame;
use crate::draw::Style;

const STEPS: [Draw; 4] = [draw, grab, miss, count];

pub fn page(kit: &Kit) -> Frame {
    let mut page = opened(kit, "race");
    table(kit, &mut page);
    for (index, cell) in rect(0.0, 100.0, CANVAS.w, BOTTOM - 100.0).cells(2, 2, 4.0).enumerate() {
        illustrate(kit, &mut page, STEPS[index], PICTURE, Rect { h: 47.0, ..cell });
        explain(
            kit,
            &mut page,
            &format!("race.step-{}", index + 1),
            index + 1,
            rect(cell.x, cell.y + 50.5, cell.w - 2.5, cell.h - 50.5),
            0.0,
        );
    }
    page
}

fn table(kit: &Kit, page: &mut Frame) {
    let label = Style::bold(4.2).centred();
    guest(kit, page, Drawing::PlayerMime, rect(0.0, 36.0, 29.0, 32.0));
    page.stack(&kit.face_down(0, Large), point(14.5, 79.0), 18.0);
    page.write(&kit.text("race.mime"), &label, rect(0.0, 90.0, 29.0, 6.0));
    kit.table(page, rect(31.0, 41.0, 127.0, 46.0));
    page.spread(kit.faces_up(0, Small, 0..kit.deck.faces.len()), rect(33.5, 43.0, 122.0, 42.0));
    guest(kit, page, Drawing::PlayerGuess, rect(160.5, 35.0, 25.0, 27.0));
    guest(kit, page, Drawing::PlayerWatch, rect(160.5, 62.0, 25.0, 27.0));
    page.write(&kit.text("race.guessers"), &label.flush_right(), rect(146.0, 90.0, 40.0, 6.0));
}

fn draw(kit: &Kit, frame: &mut Frame) {
    guest(kit, frame, Drawing::PlayerMime, rect(-1.0, 5.0, 38.0, 42.0));
    let mut cards = vec![kit.face_down(0, Large); kit.deck.rules.race - 1];
    cards.push(kit.face_up(0, Large, 0));
    frame.fan(cards, point(63.5, 24.0), 33.0, 26.0);
}

fn grab(kit: &Kit, frame: &mut Frame) {
    for (face, x, degrees) in [(4, 14.0, -7.0), (7, 76.0, 6.0), (0, 45.0, 0.0)] {
        frame.lay(
            kit.face_up(0, Small, face),
            point(x, if face == 0 { 20.0 } else { 24.0 }),
            32.0,
            degrees,
        );
    }
    frame.verdict(true, point(56.0, 6.5), 4.2);
    frame.picture(&kit.drawing_in(Drawing::Hand, SUN), rect(42.0, 25.0, 24.0, 24.0));
}

fn miss(kit: &Kit, frame: &mut Frame) {
    frame.lay(kit.face_up(0, Small, 4), point(17.0, 26.0), 32.0, -7.0);
    frame.verdict(false, point(27.0, 10.0), 4.2);
    frame.arrow(point(34.0, 27.0), point(49.0, 27.0), 0.2);
    guest(kit, frame, Drawing::PlayerWait, rect(50.0, 5.0, 38.0, 42.0));
}

fn count(kit: &Kit, frame: &mut Frame) {
    let won = kit.deck.rules.race / 2 + 1;
    guest(kit, frame, Drawing::PlayerCheer, rect(-1.0, 5.0, 38.0, 42.0));
    frame.fan(kit.faces_up(0, Small, 0..won), point(58.0, 25.0), 28.0, 18.0);
    frame.picture(&kit.drawing(Drawing::Trophy), rect(74.0, 29.0, 19.0, 19.0));
}
