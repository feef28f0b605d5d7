//! The rulebook: eight pages, which fold into a booklet, pictured with the deck's own cards.

mod example;
mod opening;
mod race;
mod rulings;
mod teams;

use rayon::prelude::*;

use super::parts::arrange;
use super::{CANVAS, Kit, SUN, TEAL};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, rect, size};
use crate::compose::parts::Drawing;
use crate::deck::Format;
use crate::draw::Style;
use crate::draw::{Document, Frame};

const PAGES: [fn(&Kit) -> Frame; 8] = [
    opening::cover,
    opening::contents,
    teams::start,
    teams::finish,
    example::page,
    race::page,
    rulings::page,
    gallery,
];

/// Large enough for a young reader, and still ten points in the booklet.
const BODY: f64 = 5.0;
/// The page above its number.
const BOTTOM: f64 = 259.0;
/// A step's picture is drawn at this size.
const PICTURE: Size = size(90.0, 50.0);

type Draw = fn(&Kit, &mut Frame);

/// One page alone, counted from 0.
pub fn rulebook_page(kit: &Kit, index: usize) -> Option<crate::draw::Page> {
    kit.document("", vec![numbered(kit, index, PAGES.get(index)?)]).pages.pop()
}

fn numbered(kit: &Kit, index: usize, compose: &fn(&Kit) -> Frame) -> Frame {
    let mut page = compose(kit);
    if index > 0 {
        page.write(
            &(index + 1).to_string(),
            &Style::bold(3.6).colour(Rgb::GREY).centred(),
            rect(0.0, CANVAS.h - 4.5, CANVAS.w, 4.5),
        );
    }
    page
}

pub fn rulebook(kit: &Kit) -> Document {
    let pages = PAGES.par_iter().enumerate().map(|(i, page)| numbered(kit, i, page)).collect();
    Document {
        duplex: kit.deck.print.backs.flip(),
        ..kit.document(&kit.text("files.rulebook"), pages)
    }
}

/// A page that opens with a section's title and introduction, and who it is for if it says so.
fn opened(kit: &Kit, section: &str) -> Frame {
    let mut page = Frame::new(CANVAS);
    let players = kit.deck.language.get(section, "players");
    page.heading(
        &kit.text(&format!("{section}.title")),
        rect(0.0, 0.0, if players.is_some() { 132.0 } else { CANVAS.w }, 16.0),
    );
    if let Some(players) = players {
        kit.tag(&mut page, players, rect(137.0, 2.5, 48.5, 10.0));
    }
    let intro =
        if section == "teams" && kit.deck.teams.len() < 2 { "intro-one-colour" } else { "intro" };
    // The team game has the most to say, and leaves room for a third line.
    let room = rect(0.0, 19.5, CANVAS.w, if section == "teams" { 20.5 } else { 14.0 });
    page.write(&kit.text(&format!("{section}.{intro}")), &Style::body(BODY), room);
    page
}

/// A player who is in no team, and so wears a colour of their own.
fn guest(kit: &Kit, frame: &mut Frame, name: Drawing, room: Rect) {
    let shirt = match name {
        Drawing::PlayerMime | Drawing::PlayerThink => TEAL,
        Drawing::PlayerGuess | Drawing::PlayerCheer => SUN,
        _ => Rgb::hex(0xa98fd8),
    };
    frame.picture(&kit.drawing_in(name, shirt), room);
}

/// A step's picture on its panel.
fn illustrate(kit: &Kit, page: &mut Frame, draw: Draw, canvas: Size, area: Rect) {
    let mut picture = Frame::new(canvas);
    draw(kit, &mut picture);
    kit.panel(page, area);
    page.fit(picture, area);
}

/// A step's number, with its text beside it. `top` is 0 for text at the top of `room`, 0.5 for the middle.
fn explain(kit: &Kit, page: &mut Frame, key: &str, number: usize, room: Rect, top: f64) {
    const INDENT: f64 = 12.0;
    let block = Style::body(BODY).set(&kit.text(key), size(room.w - INDENT, room.h));
    let y = room.y + top * (room.h - block.size.h);
    kit.tag(page, &number.to_string(), rect(room.x, y - 1.0, 9.0, 9.0));
    page.put(block, point(room.x + INDENT, y));
}

fn gallery(kit: &Kit) -> Frame {
    /// The strip for a name, as a share of the card's width.
    const NAME: f64 = 0.25;
    let (mut page, card) = (opened(kit, "gallery"), kit.deck.large);
    let places = arrange(
        kit.deck.faces.len(),
        size(card.w, card.h + NAME * card.w),
        rect(0.0, 37.0, CANVAS.w, BOTTOM - 37.0),
    );
    for (face, place) in places.into_iter().enumerate() {
        let picture = Rect { h: place.h - NAME * place.w, ..place };
        page.fit(kit.face_up(face, Format::Large, face), picture);
        kit.name(
            &mut page,
            face,
            (0.135 * place.w).min(BODY),
            rect(place.x, picture.bottom() + 0.4, place.w, NAME * place.w),
        );
    }
    page
}
