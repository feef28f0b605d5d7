//! What is printed on the box's panels.

use super::net::{Panel, Part};
use crate::art::Ink;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, size};
use crate::compose::composer::Composer;
use crate::compose::parts::cast;
use crate::compose::parts::{Row, SUN, TEAL, band, symbol};
use crate::compose::rules;
use crate::compose::scene::{self, Fan, Spot, spot};
use crate::deck::Format;
use crate::draw::{Document, Frame, Path, Stroke};
use crate::words::say;

/// The size at which the box's front and back are designed.
const WALL: Size = size(66.0, 91.0);
const FOOTER_TOP: f64 = 74.0;
const TAGS: Rect = band(WALL, 2.5, 83.0, 88.0);
const TAG_GAP: f64 = 1.0;
const RIM: f64 = 0.35;

/// The background colour of one of the tuck box's panels, if it has one.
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
        Part::Front => wall(composer, flat, panel.outline(), front(composer)),
        Part::Back => wall(composer, flat, panel.outline(), back(composer)),
        Part::Glue => glue(composer, flat, panel),
        Part::Flap => {}
    }
}

/// A preview of the tuck box's front and back, side by side.
pub fn box_walls(composer: &Composer) -> Document {
    const GAP: f64 = 4.0;
    let mut both = Frame::new(size(2.0 * WALL.w + GAP, WALL.h));
    for (design, area) in
        [front(composer), back(composer)].into_iter().zip(both.rect().cells(2, 1, GAP))
    {
        wall(composer, &mut both, Path::rect(area), design);
    }
    composer.titled(&composer.say(say::files::BOX), vec![both.into()])
}

fn wall(composer: &Composer, flat: &mut Frame, outline: Path, design: Frame) {
    let area = outline.bounds();
    composer.sunshine(flat, outline.clone());
    composer.footer(flat, outline, area.fit(WALL).at(0.0, FOOTER_TOP / WALL.h).y);
    flat.fit(design, area);
}

fn front(composer: &Composer) -> Frame {
    /// The title's box on the tuck box's front and back, under the notch for a thumb.
    const TITLE: Rect = band(WALL, 3.0, 8.0, 26.0);
    const TAGLINE: Rect = band(WALL, 4.0, 26.0, 31.0);
    const TAGLINE_EM: f64 = 3.3;
    const POSTER: Rect = band(WALL, 1.5, 31.5, 82.0);
    let mut frame = Frame::new(WALL);
    composer.title(&mut frame, composer.ink(0), TITLE);
    composer.tagline(&mut frame, TAGLINE_EM, TAGLINE);
    frame.fit(scene::poster(composer), POSTER);
    composer.tags(&mut frame, &rules::who_plays(composer), TAGS, TAG_GAP);
    frame
}

/// The box's back: how the game goes, over three more of its faces and the dedication. A long one
/// takes their place.
fn back(composer: &Composer) -> Frame {
    const BLURB: Rect = band(WALL, 5.0, 5.0, 20.5);
    const BLURB_EM: f64 = 3.5;
    const LARGE: Spot = spot(point(16.5, 39.0), 31.0).tilted(-6.0);
    const SMALL: Fan = Fan { spot: spot(point(47.0, 42.0), 21.0), width: 15.0 };
    const ARROW: [Point; 2] = [point(30.0, 27.0), point(52.0, 29.5)];
    const LOWER: Rect = band(WALL, 4.0, 57.5, 80.0);
    const DEDICATION_EM: f64 = 3.8;
    const OVER_THE_RIBBON: Rect = band(WALL, 4.0, 54.0, 70.5);
    const RIBBON: Rect = band(WALL, 1.0, 70.0, 82.0);
    const ON_THE_RIBBON: Size = size(40.0, 9.0);
    const UNDER_THE_BLURB: Rect = band(WALL, 4.0, 22.0, 80.0);
    /// The least font size of the dedication on the box, below which it moves to a larger area.
    const LEAST_EM: f64 = 3.4;
    let [star, a, b, others @ .., _] = cast::stars(composer.deck);
    let mut frame = Frame::new(WALL);
    frame.write(&composer.say(say::r#box::BLURB), &composer.fat(BLURB_EM).centred(), BLURB);
    let words = composer.deck.dedication.as_ref().map_or("", |text| &text.words);
    let fits = |room: Size| composer.display(DEDICATION_EM).size_to_fit(words, room) >= LEAST_EM;
    let plate = if fits(size(ON_THE_RIBBON.w, LOWER.h - 3.0)) { LOWER } else { UNDER_THE_BLURB };
    if plate == LOWER {
        frame.lay(composer.card_up(0, Format::Large, star), LARGE);
        frame.fan([a, b, star].map(|face| composer.card_up(0, Format::Small, face)).into(), SMALL);
        frame.arrow(ARROW[0], ARROW[1], 0.3);
    }
    let mut medallions = |room: Rect| {
        let colours = [SUN, composer.ink(1).tint(0.6), composer.ink(0).tint(0.5)];
        for ((face, colour), room) in others.into_iter().zip(colours).zip(room.cells(3, 1, 2.0)) {
            frame.fit(scene::medallion(composer, face, colour), room);
        }
    };
    match &composer.deck.dedication {
        None => medallions(LOWER),
        Some(_) if fits(ON_THE_RIBBON) => {
            medallions(OVER_THE_RIBBON);
            let band = ribbon(composer, &mut frame, RIBBON);
            composer.dedication(&mut frame, DEDICATION_EM, band.inset(0.7));
        }
        Some(_) => {
            frame.paint(Path::rounded(plate, 2.5), Rgb::WHITE, Stroke::new(Rgb::LINE, RIM));
            composer.dedication(&mut frame, DEDICATION_EM, plate.inset(1.5));
        }
    }
    composer.tags(&mut frame, &rules::selling_points(composer), TAGS, TAG_GAP);
    frame
}

/// Draws a white ribbon between two swallowtails, and gives its area.
fn ribbon(composer: &Composer, frame: &mut Frame, area: Rect) -> Rect {
    const TAIL: f64 = 4.5;
    const DROP: f64 = 1.5;
    let rim = Stroke::new(Rgb::LINE, RIM);
    let band = Rect { x: area.x + TAIL, w: area.w - 2.0 * TAIL, h: area.h - DROP, ..area };
    for (tip, inwards) in [(area.x, 1.0), (area.right(), -1.0)] {
        let corners = [(0.0, 0.0), (1.6, 0.0), (1.6, 1.0), (0.0, 1.0), (0.45, 0.5)];
        let tail =
            corners.map(|(x, y)| point(tip + inwards * TAIL * x, area.y + DROP + band.h * y));
        frame.paint(Path::polygon(tail), composer.wash(SUN), rim);
    }
    frame.paint(Path::rounded(band, 0.8), Rgb::WHITE, rim);
    band
}

/// Draws the title along a narrow panel of the tuck box; on a side, between a team's symbols.
fn spine(composer: &Composer, part: Part, along: Size) -> Frame {
    const MARGINS: Size = size(6.0, 3.0);
    const TALLEST: f64 = 20.0;
    const LARGEST_SYMBOL: f64 = 8.0;
    const SYMBOL_GAP: f64 = 2.0;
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
        Some(ground) => composer.title_on(&mut frame, ground, room),
        None => composer.title(&mut frame, SUN, room),
    }
    frame
}

/// Hatches a tab of the tuck box, and marks it as one to glue.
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
    label.write(&composer.say(say::r#box::GLUE), &composer.bold(LABEL_EM).centred(), label.rect());
    let degrees = if area.h > area.w { -90.0 } else { 0.0 };
    let transform = Transform::centring(label.size, area.centre(), 1.0, degrees);
    frame.place(label, transform);
}
