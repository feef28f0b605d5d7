//! The score pad: a page for the team game, and one for each size of race.

use super::{CANVAS, Kit, SUN, TEAL, symbol};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, rect};
use crate::compose::parts::Drawing;
use crate::draw::Style;
use crate::draw::{Document, Frame, Path, Stroke};
use crate::game::{Mode, Rules};

const GAP: f64 = 1.8;
const HEADER: f64 = 8.0;

pub fn scorepad(kit: &Kit) -> Document {
    let [three, four, five] = Mode::ALL;
    let page = |(mode, games): (Mode, usize)| {
        let mut page = Frame::new(CANVAS);
        kit.title(&mut page, kit.ink(0), rect(0.0, 0.0, 62.0, 21.0));
        let name = kit.text(if mode == Mode::Teams { "teams.title" } else { "race.title" });
        page.write(&name, &Style::heading(8.0).colour(TEAL).centred(), rect(66.0, 4.0, 76.0, 13.0));
        if mode != Mode::Teams {
            page.picture(&kit.drawing(Drawing::Emblem), rect(147.0, 15.5, 7.5, 7.5));
            page.write(
                &format!("= {}", kit.text("race.mime")),
                &Style::bold(3.8),
                rect(155.5, 16.5, 30.0, 6.0),
            );
        }
        kit.tag(
            &mut page,
            &kit.deck.language.fill("pad.players", &[("players", &mode.players())]),
            rect(146.0, 4.0, 39.5, 10.0),
        );
        for (game, area) in
            rect(0.0, 25.0, CANVAS.w, CANVAS.h - 25.0).cells(1, games, 5.0).enumerate()
        {
            // A deck of many colours has them take turns.
            let pad = if mode == Mode::Teams {
                teams(kit, [2 * game, 2 * game + 1], None, area.size())
            } else {
                race(kit, mode.players(), area.size())
            };
            page.put(pad, area.origin());
        }
        page
    };
    kit.document(&kit.text("files.scorepad"), [(four, 4), (three, 4), (five, 3)].map(page).into())
}

/// One game between two colours, blank or with each one's `points` in each round.
pub fn teams(
    kit: &Kit,
    colours: [usize; 2],
    points: Option<[[usize; Rules::ROUNDS]; 2]>,
    size: Size,
) -> Frame {
    let (mut frame, rows) = table(kit, size, "pad.round", Rules::ROUNDS, 2);
    for (side, (row, team)) in rows.iter().zip(colours).enumerate() {
        let name = row[0].inset(2.2);
        kit.team_label(&mut frame, team, Rect { h: 7.0, ..name });
        frame.stroke(Path::rounded(row[0], 2.5), Stroke::new(kit.ink(team).legible(), 0.7));
        let Some(points) = points else { continue };
        let total = |side: usize| points[side].iter().sum::<usize>();
        for (number, cell) in points[side].into_iter().chain([total(side)]).zip(&row[1..]) {
            frame.write(
                &number.to_string(),
                &Style::heading(10.0).colour(TEAL).centred(),
                cell.inset(1.0),
            );
        }
        if total(side) >= total(1 - side) {
            frame.paint(star(row[row.len() - 1]), SUN, Stroke::new(Rgb::LINE, 0.5));
        }
    }
    frame
}

/// Each player mimes one game, and scores nothing in it.
fn race(kit: &Kit, players: usize, size: Size) -> Frame {
    let (mut frame, rows) = table(kit, size, "pad.game", players, players);
    for (player, row) in rows.iter().enumerate() {
        frame.fill(Path::rounded(row[1 + player].inset(0.2), 2.3), kit.wash(SUN.tint(0.22)));
        frame.picture(&kit.drawing(Drawing::Emblem), row[1 + player].inset(1.0));
    }
    frame
}

/// Empty boxes under their headings. Each row has a name, the turns, a total and a star to colour in.
fn table(
    kit: &Kit,
    size: Size,
    turn: &str,
    turns: usize,
    players: usize,
) -> (Frame, Vec<Vec<Rect>>) {
    let mut frame = Frame::new(size);
    let name_width = size.w * if turns > 3 { 0.24 } else { 0.3 };
    let cells = |row: Rect| -> Vec<Rect> {
        let rest = rect(name_width + GAP, row.y, size.w - name_width - GAP, row.h);
        [Rect { w: name_width, ..row }].into_iter().chain(rest.cells(turns + 2, 1, GAP)).collect()
    };
    let numbered = (1..=turns).map(|number| kit.deck.language.fill(turn, &[("number", &number)]));
    let first = kit.text(if players == 2 { "pad.team" } else { "pad.name" });
    let headings =
        [first].into_iter().chain(numbered).chain([kit.text("pad.total"), kit.text("pad.winner")]);
    frame.fill(Path::rounded(rect(0.0, 0.0, size.w, HEADER - GAP), 2.5), kit.wash(TEAL.tint(0.14)));
    for (heading, cell) in headings.zip(cells(rect(0.0, 0.0, size.w, HEADER - GAP))) {
        frame.write(&heading, &Style::bold(3.8).centred(), cell.inset(0.5));
    }
    let rows: Vec<Vec<Rect>> =
        rect(0.0, HEADER, size.w, size.h - HEADER).cells(1, players, GAP).map(cells).collect();
    for row in &rows {
        frame.stroke(
            row[..=turns].iter().map(|&cell| Path::rounded(cell, 2.5)).collect(),
            Stroke::new(Rgb::GREY, 0.3),
        );
        frame.stroke(Path::rounded(row[turns + 1], 2.5), Stroke::new(Rgb::LINE, 0.7));
        frame.stroke(star(row[turns + 2]), Stroke::new(Rgb::GREY, 0.4));
    }
    (frame, rows)
}

/// Eight points, so that it is no team's symbol.
fn star(cell: Rect) -> Path {
    let radius = 0.5 * cell.size().short_side();
    symbol::burst(8, radius, 0.68 * radius, 0.1 * radius)
        .transformed(Transform::translate(cell.centre()))
}
