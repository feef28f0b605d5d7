//! The cover, and the page that says what there is and how to make it.

use super::{BODY, BOTTOM, CANVAS, Kit, explain, opened};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, point, rect, size};
use crate::base::keyword::Keyword;
use crate::compose::SUN;
use crate::compose::parts::Drawing;
use crate::compose::parts::arrange;
use crate::deck::Format;
use crate::deck::print::Backs;
use crate::draw::Style;
use crate::draw::{Frame, Path, Stroke};

pub fn cover(kit: &Kit) -> Frame {
    let mut page = Frame::new(CANVAS);
    let edge = Path::rounded(CANVAS.rect().inset(0.6), 9.0);
    kit.sunshine(&mut page, edge.clone());
    page.stroke(edge, Stroke::new(SUN, 1.2));
    kit.title(&mut page, kit.ink(0), rect(8.0, 11.0, 170.0, 58.0));
    page.write(
        &kit.text("cover.tagline"),
        &Style::heading(8.2).centred(),
        rect(12.0, 69.0, 162.0, 13.0),
    );

    let large = [(0, 2, 42.0, 136.0, -14.0), (0, 3, 144.0, 136.0, 14.0), (1, 0, 93.0, 129.0, 0.0)];
    for (team, face, x, y, degrees) in large {
        page.lay(kit.face_up(team, Format::Large, face), point(x, y), 78.0, degrees);
    }
    let small = [4, 9, 1, 10, 7]
        .into_iter()
        .enumerate()
        .map(|(i, face)| kit.face_up(i + 1, Format::Small, face));
    page.fan(small.collect(), point(93.0, 198.0), 46.0, 128.0);

    for (key, area) in ["cover.players", "cover.faces", "cover.ways"]
        .into_iter()
        .zip(rect(9.0, 243.0, 168.0, 12.0).cells(3, 1, 4.0))
    {
        kit.tag(&mut page, &kit.text(key), area);
    }
    page
}

pub fn contents(kit: &Kit) -> Frame {
    let mut page = opened(kit, "contents");
    let places = arrange(kit.deck.teams.len(), size(88.0, 66.0), rect(0.0, 37.0, CANVAS.w, 67.0));
    for (team, place) in places.into_iter().enumerate() {
        page.fit(colour(kit, team), place);
    }

    page.heading(&kit.text("make.title"), rect(0.0, 110.0, CANVAS.w, 16.0));
    let rows = rect(0.0, 133.0, CANVAS.w, BOTTOM - 133.0).cells(1, 4, 3.5);
    let backs = kit.deck.print.backs;
    let cut = if backs == Backs::Fold { "fold-and-cut" } else { "cut" };
    let steps = [
        (Drawing::Printer, backs.word()),
        (Drawing::Ruler, "measure"),
        (Drawing::Scissors, cut),
        (Drawing::PlayerCheer, "sort"),
    ];
    for (index, (row, (icon, key))) in rows.zip(steps).enumerate() {
        let panel = Rect { w: 36.0, ..row };
        kit.panel(&mut page, panel);
        page.picture(&kit.drawing_in(icon, kit.ink(0)), panel.inset(2.5));
        explain(
            kit,
            &mut page,
            &format!("make.{key}"),
            index + 1,
            rect(41.0, row.y, CANVAS.w - 41.0, row.h),
            0.5,
        );
    }
    page
}

fn colour(kit: &Kit, team: usize) -> Frame {
    let mut frame = Frame::new(size(88.0, 66.0));
    frame.paint(
        Path::rounded(frame.rect(), 4.0),
        Rgb::WHITE,
        Stroke::new(kit.ink(team).legible(), 0.5),
    );
    kit.team_label(&mut frame, team, rect(4.0, 3.0, 80.0, 7.5));
    for (format, x, length) in [(Format::Large, 25.5, 35.0), (Format::Small, 67.0, 25.0)] {
        let cards = (0..3).map(|face| kit.face_up(team, format, 3 * team + face + 5));
        frame.fan(cards.collect(), point(x, 48.5 - length / 2.0), length, 0.42 * length);
        let label = kit.text(&format!("contents.{}", format.word()));
        frame.write(
            &label,
            &Style::bold(0.84 * BODY).centred(),
            Rect::around(point(x, 58.5), size(38.0, 10.5)),
        );
    }
    frame
}
