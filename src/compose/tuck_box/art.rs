//! What is printed on the box's panels.

use super::net::{Panel, Part};
use crate::art::Ink;
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, point, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{Row, SUN, TEAL, band, symbol};
use crate::compose::rules;
use crate::compose::scene::{Trio, cast, spot};
use crate::deck::Format;
use crate::draw::{Frame, Path, Stroke, Style};
use crate::words::say;

/// The front and the back are designed at this size.
const WALL: Size = size(66.0, 91.0);

/// The flat colour of a panel, if it has one.
pub fn ground(composer: &Composer, part: Part) -> Option<Rgb> {
    let colour = match part {
        Part::Side(team) => composer.ink(team),
        Part::Lid | Part::Bottom => TEAL,
        Part::Front | Part::Back | Part::Flap | Part::Glue => return None,
    };
    (composer.deck.print.ink == Ink::Full).then_some(colour)
}

pub fn decorate(composer: &Composer, flat: &mut Frame, panel: &Panel) {
    let area = panel.bounds();
    let mut spine = |along: Size, degrees: f64| {
        let transform = Transform::centring(along, area.centre(), 1.0, degrees);
        flat.place(spine(composer, panel.part, along), transform);
    };
    match panel.part {
        Part::Side(_) => spine(area.size().turned(), 90.0),
        Part::Lid => spine(area.size(), 180.0),
        Part::Bottom => spine(area.size(), 0.0),
        Part::Front | Part::Back => {
            composer.sunshine(flat, panel.outline());
            let wall = if panel.part == Part::Front { front } else { back };
            flat.fit(wall(composer), area);
        }
        Part::Glue => glue(composer, flat, panel),
        Part::Flap => {}
    }
}

fn front(composer: &Composer) -> Frame {
    const TITLE: Rect = band(WALL, 3.5, 8.5, 28.5);
    const CARDS: Trio = Trio {
        middle: spot(point(33.0, 50.5), 38.0),
        left: spot(point(17.5, 53.0), 31.0).tilted(-13.0),
    };
    const TAGLINE: Rect = band(WALL, 5.0, 74.0, 86.0);
    const TAGLINE_EM: f64 = 4.0;
    let mut frame = Frame::new(WALL);
    composer.title(&mut frame, composer.ink(0), TITLE);
    CARDS.lay(composer, &mut frame);
    frame.write(&composer.say(say::cover::TAGLINE), &Style::heading(TAGLINE_EM).centred(), TAGLINE);
    frame
}

fn back(composer: &Composer) -> Frame {
    const USUAL_STARS: [usize; 6] = [4, 5, 6, 7, 8, 9];
    const CARDS: Rect = band(WALL, 6.0, 6.0, 57.0);
    const BLURB: Rect = band(WALL, 6.0, 59.5, 76.0);
    const BLURB_EM: f64 = 3.2;
    const TAGS: Rect = band(WALL, 5.0, 78.5, 85.0);
    const TAG_GAP: f64 = 2.0;
    let mut frame = Frame::new(WALL);
    let stars = cast::stars(composer.deck, USUAL_STARS).into_iter().enumerate();
    let cards = stars.map(|(team, face)| composer.face_up(team, Format::Small, face));
    frame.spread(cards.collect(), CARDS);
    frame.write(&composer.say(say::r#box::BLURB), &Style::bold(BLURB_EM).centred(), BLURB);
    composer.tags(&mut frame, &rules::selling_points(composer)[..2], TAGS, TAG_GAP);
    frame
}

/// The title along a narrow panel; on a side, between that team's symbols.
fn spine(composer: &Composer, part: Part, along: Size) -> Frame {
    const MARGINS: Size = size(6.0, 3.0);
    const TALLEST: f64 = 20.0;
    const LARGEST_SYMBOL: f64 = 8.0;
    const SYMBOL_GAP: f64 = 2.0;
    const TITLE_EM: f64 = 9.0;
    let mut frame = Frame::new(along);
    let inner = size(along.w - MARGINS.w, (along.h - MARGINS.h).min(TALLEST));
    let mut room = Rect::around(frame.rect().centre(), inner);
    let ground = ground(composer, part);
    if let Part::Side(team) = part {
        let side = room.h.min(LARGEST_SYMBOL);
        let mut row = Row::new(room);
        let first = row.take(side);
        room = row.skip(SYMBOL_GAP).take(inner.w - 2.0 * (side + SYMBOL_GAP));
        let colour = ground.map_or(composer.line(team), Rgb::contrasting);
        for end in [first, row.skip(SYMBOL_GAP).rest()] {
            frame.fill(symbol::symbol(composer.team(team), end.fit(size(side, side))), colour);
        }
    }
    match ground {
        None if composer.has_wordmark() => composer.title(&mut frame, SUN, room),
        _ => composer.title_on(&mut frame, ground.unwrap_or(Rgb::WHITE), TITLE_EM, room),
    }
    frame
}

/// Hatches a tab, and writes on it.
fn glue(composer: &Composer, frame: &mut Frame, tab: &Panel) {
    const HATCH_PITCH: f64 = 2.5;
    const HATCH_LINE: f64 = 0.15;
    const LABEL: Size = size(24.0, 4.6);
    const LABEL_MARGINS: f64 = 8.0;
    const LABEL_CORNER: f64 = 2.0;
    const LABEL_EM: f64 = 3.2;
    let area = tab.bounds();
    let hatch = |index: usize| {
        let start = area.origin() + point(HATCH_PITCH * index as f64, 0.0);
        Path::line(start, start + point(-area.h, area.h))
    };
    let count = ((area.w + area.h) / HATCH_PITCH) as usize;
    let mut hatching = Frame::new(frame.size);
    hatching.stroke((0..count).map(hatch).collect(), Stroke::new(Rgb::GREY, HATCH_LINE));
    frame.clip(hatching, tab.outline());

    let length = (area.size().long_side() - LABEL_MARGINS).min(LABEL.w);
    let mut label = Frame::new(size(length, LABEL.h));
    label.fill(Path::rounded(label.rect(), LABEL_CORNER), Rgb::WHITE);
    label.write(&composer.say(say::r#box::GLUE), &Style::bold(LABEL_EM).centred(), label.rect());
    let degrees = if area.h > area.w { -90.0 } else { 0.0 };
    let transform = Transform::centring(label.size, area.centre(), 1.0, degrees);
    frame.place(label, transform);
}
