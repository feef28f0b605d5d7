//! The dedication, what there is in the game, and where to start.

use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, CORNER, Column, Drawing, HEADING, SUN, arrange, band, cast};
use crate::compose::rulebook::layout::{BODY, INTRO, below, captioned};
use crate::compose::scene::{Fan, spot};
use crate::compose::{rules, scene};
use crate::deck::Format;
use crate::draw::{Frame, Path, Stroke};
use crate::words::say;

const BOOKPLATE: Rect = band(CANVAS, 0.5, 0.5, 58.0);
const CONTENTS_TOP: f64 = 65.0;
const COLOURS: Rect = band(CANVAS, 0.0, 101.0, 165.0);
const COLOUR: Size = size(88.0, 66.0);
const START_TOP: f64 = 170.0;
const GAMES: Rect = below(211.0);

pub fn page(composer: &Composer) -> Frame {
    let mut page = Frame::new(CANVAS);
    bookplate(composer, &mut page);
    let start = match (composer.is_of_feelings(), composer.has_teams()) {
        (true, _) => say::feelings::START,
        (false, true) => say::start::BOTH_GAMES,
        (false, false) => say::start::RACE_ONLY,
    };
    let sections = [
        (CONTENTS_TOP, say::contents::TITLE, rules::contents(composer), INTRO.h),
        (START_TOP, say::start::TITLE, start, 1.45 * INTRO.h),
    ];
    for (y, title, text, h) in sections {
        composer.heading(&mut page, title, Rect { y, ..HEADING });
        page.write(&composer.say(text), &composer.body(BODY), Rect { y: y + INTRO.y, h, ..INTRO });
    }
    for (team, place) in arrange(composer.deck.teams.len(), COLOUR, COLOURS).into_iter().enumerate()
    {
        page.fit(cards_of(composer, team), place);
    }
    page.fit(captioned(composer, scene::race::TABLE), GAMES);
    page
}

/// Draws the dedication, or else a line for the owner's name.
fn bookplate(composer: &Composer, page: &mut Frame) {
    const EM: f64 = 8.0;
    const EMBLEM: f64 = 17.0;
    let edge = Path::rounded(BOOKPLATE, 1.5 * CORNER);
    composer.sunshine(page, edge.clone());
    page.stroke(edge, Stroke::new(SUN, 1.0));
    let plate = BOOKPLATE.inset(5.0);
    page.paint(Path::rounded(plate, CORNER), Rgb::WHITE, Stroke::new(SUN, 0.5));
    let mut column = Column::new(plate.inset(3.5));
    if composer.deck.dedication.is_some() {
        return composer.dedication(page, 1.3 * EM, column.rest());
    }
    page.picture(&composer.drawing_in(Drawing::Emblem, composer.ink(0)), column.take(EMBLEM));
    page.write(&composer.say(say::contents::OWNER), &composer.fat(BODY).centred(), column.take(EM));
    let [left, right] = [0.2, 0.8].map(|across| column.rest().at(across, 0.85));
    page.stroke(Path::line(left, right), Stroke::new(Rgb::GREY, 0.35));
}

/// Draws a few of one team's large and small cards, with how many of each the game has.
fn cards_of(composer: &Composer, team: usize) -> Frame {
    const NAME: Rect = band(COLOUR, 4.0, 3.0, 10.5);
    const LARGE: Fan = Fan { spot: spot(point(25.5, 31.0), 35.0), width: 14.7 };
    const SMALL: Fan = Fan { spot: spot(point(67.0, 36.0), 25.0), width: 10.5 };
    const LABEL: Size = size(38.0, 10.5);
    const LABEL_MIDDLE: f64 = 58.5;
    const LABEL_EM: f64 = 0.84 * BODY;

    let mut frame = Frame::new(COLOUR);
    composer.team_box(&mut frame, team);
    composer.team_label(&mut frame, team, NAME);
    let shown = cast::different(composer.deck, &[5, 6, 7].map(|face| face + 3 * team));
    let faces = composer.deck.rules.faces;
    let piles = [
        (Format::Large, LARGE, composer.say(say::contents::Large { faces })),
        (Format::Small, SMALL, composer.say(say::contents::Small { faces })),
    ];
    for (format, fan, label) in piles {
        frame.fan(composer.faces_up(team, format, shown.clone()), fan);
        let room = Rect::around(point(fan.spot.centre.x, LABEL_MIDDLE), LABEL);
        frame.write(&label, &composer.bold(LABEL_EM).centred(), room);
    }
    frame
}
