//! The team game, step by step.

use super::{BOTTOM, CANVAS, Draw, Kit, PICTURE, explain, illustrate, opened};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, point, rect};
use crate::compose::parts::Drawing;
use crate::compose::parts::arrange;
use crate::deck::Format::{Large, Small};
use crate::draw::Style;
use crate::draw::{Frame, Path, Stroke};

const STEPS: [Draw; 7] = [draw, memorise, mime, end, score, tidy, swap];
const ON_FIRST_PAGE: usize = 3;
const MIME: &str = "teams.mime";
const GUESSER: &str = "teams.guesser";

pub fn start(kit: &Kit) -> Frame {
    let mut page = opened(kit, "teams");
    for (team, area) in rect(0.0, 42.5, CANVAS.w, 58.0).cells(2, 1, 5.0).enumerate() {
        page.put(table(kit, team, area), area.origin());
    }
    steps(kit, &mut page, 0..ON_FIRST_PAGE, 105.0);
    page
}

pub fn finish(kit: &Kit) -> Frame {
    let mut page = Frame::new(CANVAS);
    steps(kit, &mut page, ON_FIRST_PAGE..STEPS.len(), 1.0);
    page
}

fn steps(kit: &Kit, page: &mut Frame, range: std::ops::Range<usize>, top: f64) {
    for (index, row) in
        range.clone().zip(rect(0.0, top, CANVAS.w, BOTTOM - top).cells(1, range.len(), 4.5))
    {
        let width = PICTURE.w + 0.5 * (row.h - PICTURE.h).max(1.0);
        illustrate(kit, page, STEPS[index], PICTURE, Rect { w: width, ..row });
        explain(
            kit,
            page,
            &format!("teams.step-{}", index + 1),
            index + 1,
            rect(width + 5.0, row.y, row.w - width - 5.0, row.h),
            0.5,
        );
    }
}

/// One team at its places, ready to begin.
fn table(kit: &Kit, team: usize, area: Rect) -> Frame {
    let mut frame = Frame::new(area.size());
    frame.stroke(Path::rounded(frame.rect(), 4.0), Stroke::new(kit.ink(team).legible(), 0.5));
    kit.team_label(&mut frame, team, rect(4.0, 2.5, area.w - 8.0, 6.0));
    let players =
        [[Drawing::PlayerMime, Drawing::PlayerGuess], [Drawing::PlayerWatch, Drawing::PlayerWait]]
            [team];
    for (name, x) in players.into_iter().zip([1.5, area.w - 29.5]) {
        player(kit, &mut frame, name, team, rect(x, 9.5, 28.0, 31.0));
    }
    kit.table(&mut frame, rect(3.0, 35.5, area.w - 6.0, 13.5));
    frame.stack(&kit.face_down(team, Large), point(37.0, 34.0), 21.0);
    frame.fan(kit.faces_up(team, Small, [5, 6, 7, 8]), point(55.5, 38.0), 14.5, 7.0);
    for (key, x) in [(MIME, 2.0), (GUESSER, area.w - 29.0)] {
        frame.write(&kit.text(key), &Style::bold(4.4).centred(), rect(x, 49.8, 27.0, 7.0));
    }
    frame
}

fn player(kit: &Kit, frame: &mut Frame, name: Drawing, team: usize, room: Rect) {
    frame.picture(&kit.drawing_in(name, kit.ink(team)), room);
}

/// A player over the name of their role.
fn role(kit: &Kit, frame: &mut Frame, name: Drawing, key: &str, x: f64) {
    player(kit, frame, name, 0, rect(x, 6.0, 30.0, 33.0));
    frame.write(&kit.text(key), &Style::bold(4.4).centred(), rect(x + 1.0, 40.0, 28.0, 6.5));
}

fn draw(kit: &Kit, frame: &mut Frame) {
    role(kit, frame, Drawing::PlayerMime, MIME, 1.0);
    role(kit, frame, Drawing::PlayerGuess, GUESSER, 60.0);
    frame.spread(vec![kit.face_down(0, Large); kit.deck.rules.draw], rect(31.5, 14.0, 30.0, 31.0));
    frame.arrow(point(61.0, 10.5), point(31.0, 10.5), -0.2);
}

fn memorise(kit: &Kit, frame: &mut Frame) {
    role(kit, frame, Drawing::PlayerStop, MIME, 1.0);
    frame.spread(kit.faces_up(0, Large, 0..kit.deck.rules.draw), rect(38.0, 13.0, 49.0, 34.5));
    let bubble = [
        (28.0, 2.0),
        (54.0, 2.0),
        (54.0, 11.0),
        (34.5, 11.0),
        (28.5, 16.5),
        (30.5, 11.0),
        (28.0, 11.0),
    ];
    frame.paint(
        Path::softened(&bubble.map(|(x, y)| point(x, y)), 2.5),
        Rgb::WHITE,
        Stroke::new(Rgb::LINE, 0.5),
    );
    frame.write(
        &kit.text("teams.stop"),
        &Style::heading(5.4).centred(),
        rect(29.5, 2.5, 23.0, 8.0),
    );
}

fn mime(kit: &Kit, frame: &mut Frame) {
    role(kit, frame, Drawing::PlayerMime, MIME, 1.0);
    role(kit, frame, Drawing::PlayerGuess, GUESSER, 60.0);
    frame.fan(kit.faces_up(0, Small, [8, 3, 6, 0]), point(49.0, 14.0), 17.0, 10.0);
    frame.arrow(point(48.5, 25.0), point(47.0, 29.5), 0.0);
    frame.lay(kit.face_down(0, Small), point(44.0, 39.5), 16.0, -8.0);
}

fn end(kit: &Kit, frame: &mut Frame) {
    let draw = kit.deck.rules.draw;
    for (team, room) in rect(4.0, 4.0, 68.0, 42.0).cells(1, 2, 4.0).enumerate() {
        let places = arrange(draw, kit.deck.small, room);
        for (i, place) in places.into_iter().enumerate() {
            if team == 0 || i < 2 * draw / 3 {
                frame.fit(kit.face_down(team, Small), place);
            } else {
                frame.stroke(
                    Path::rounded(place, 0.07 * place.w),
                    Stroke::new(Rgb::GREY, 0.25).dashed(0.9),
                );
            }
        }
    }
    frame.verdict(true, point(80.5, 13.5), 4.5);
    frame.picture(&kit.drawing_in(Drawing::Hand, kit.ink(0)), rect(72.5, 26.0, 17.0, 19.0));
}

fn score(kit: &Kit, frame: &mut Frame) {
    frame.lay(kit.face_up(0, Large, 0), point(19.0, 25.0), 40.0, -4.0);
    frame.write("=", &Style::heading(11.0).centred(), rect(35.0, 17.0, 10.0, 16.0));
    frame.lay(kit.face_up(0, Small, 0), point(57.0, 25.0), 29.0, 4.0);
    frame.verdict(true, point(66.5, 11.5), 4.0);
    kit.tag(frame, "+1", rect(71.0, 19.5, 16.0, 11.0));
}

fn tidy(kit: &Kit, frame: &mut Frame) {
    for (y, format) in [(13.5, Large), (37.0, Small)] {
        let length = if format == Large { 21.0 } else { 16.0 };
        frame.lay(
            kit.face_up(0, format, if format == Large { 2 } else { 6 }),
            point(45.0, y),
            length,
            -5.0,
        );
        frame.verdict(false, point(38.5, y - 0.38 * length), 2.6);
        frame.arrow(point(55.0, y), point(65.5, y), 0.2);
    }
    frame.stack(&kit.face_down(0, Large), point(77.0, 13.5), 20.0);
    frame.fan(kit.faces_up(0, Small, [7, 8, 9]), point(77.5, 37.0), 15.0, 7.0);
    frame.stroke(
        Path::line(point(32.0, 5.0), point(32.0, 45.0)),
        Stroke::new(Rgb::GREY, 0.3).dashed(1.2),
    );
    frame.lay(kit.face_up(0, Large, 0), point(15.5, 19.0), 25.0, -8.0);
    frame.verdict(true, point(22.5, 7.5), 3.0);
    frame.lay(kit.face_up(0, Small, 0), point(20.0, 37.5), 17.0, 8.0);
}

fn swap(kit: &Kit, frame: &mut Frame) {
    role(kit, frame, Drawing::PlayerThink, GUESSER, 1.0);
    role(kit, frame, Drawing::PlayerCheer, MIME, 59.0);
    frame.arrow(point(31.0, 11.0), point(59.0, 11.0), 0.25);
    frame.arrow(point(59.0, 39.0), point(31.0, 39.0), 0.25);
    frame.picture(&kit.drawing(Drawing::Trophy), rect(33.5, 13.5, 23.0, 23.0));
}
