//! What there is in the game, and how to make it.

use crate::base::geom::{Rect, Size, point, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, Drawing, HEADING, Row, arrange, band};
use crate::compose::rulebook::layout::{AFTER_INTRO, Align, BODY, below, explain, opened};
use crate::compose::rules;
use crate::compose::scene::{Fan, cast, spot};
use crate::deck::Format;
use crate::deck::print::{Backs, Marks, Print};
use crate::draw::{Flip, Frame, Style};
use crate::words::{Message, say};

const COLOURS: Rect = band(CANVAS, 0.0, AFTER_INTRO, 104.0);
const COLOUR: Size = size(88.0, 66.0);
const MAKE: Rect = Rect { y: 110.0, ..HEADING };
const STEPS: Rect = below(133.0);
const STEP_GAP: f64 = 3.5;
const ICON_PANEL: f64 = 36.0;
const ICON_MARGIN: f64 = 2.5;
const TEXT_GAP: f64 = 5.0;

pub fn page(composer: &Composer) -> Frame {
    let mut page = opened(composer, say::contents::TITLE, rules::contents(composer));
    for (team, place) in arrange(composer.deck.teams.len(), COLOUR, COLOURS).into_iter().enumerate()
    {
        page.fit(cards_of(composer, team), place);
    }

    page.heading(&composer.say(say::make::TITLE), MAKE);
    let steps = making(composer.deck.print);
    let rows = STEPS.cells(1, steps.len(), STEP_GAP);
    for (number, ((icon, text), area)) in (1..).zip(steps.into_iter().zip(rows)) {
        let mut row = Row::new(area);
        let panel = row.take(ICON_PANEL);
        composer.panel(&mut page, panel);
        page.picture(&composer.drawing_in(icon, composer.ink(0)), panel.inset(ICON_MARGIN));
        explain(composer, &mut page, (number, &text), row.skip(TEXT_GAP).rest(), Align::Middle);
    }
    page
}

/// How to make the cards, as they are printed.
fn making(print: Print) -> [(Drawing, Message); 4] {
    let printing = match print.backs {
        Backs::Duplex(Flip::LongEdge) => say::make::DUPLEX_LONG,
        Backs::Duplex(Flip::ShortEdge) => say::make::DUPLEX_SHORT,
        Backs::Fold => say::make::FOLD,
        Backs::None => say::make::NONE,
    };
    let cutting = match (print.backs, print.marks) {
        (Backs::Fold, Marks::All) => say::make::FOLD_AND_CUT,
        (Backs::Fold, _) => say::make::FOLD_AND_CUT_UNMARKED,
        (_, Marks::All) => say::make::CUT,
        _ => say::make::CUT_UNMARKED,
    };
    [
        (Drawing::Printer, printing),
        (Drawing::Ruler, say::make::MEASURE),
        (Drawing::Scissors, cutting),
        (Drawing::PlayerCheer, say::make::SORT),
    ]
}

/// A few of one colour's large and small cards, over their numbers.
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
        frame.write(&label, &Style::bold(LABEL_EM).centred(), room);
    }
    frame
}
