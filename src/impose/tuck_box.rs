//! The unfolded box on its paper: in one piece if that fits, or else in two.

use super::correction;
use crate::base::geom::{Rect, Transform, rect};
use crate::base::problem::{Code, Problem};
use crate::compose::{Composer, Flat, TuckBox};
use crate::deck::print::{DEAD_MARGIN, Print};
use crate::draw::{Document, Frame, Page};
use crate::words::say;

/// The height of the strip at the top of the tuck box's page, which holds its instructions.
const STRIP: f64 = 22.0;
const INSTRUCTIONS_INDENT: f64 = 2.0;
const INSTRUCTIONS_TOP: f64 = 1.0;
const INSTRUCTIONS_HEIGHT: f64 = 18.5;

pub fn tuck_box(composer: &Composer) -> Result<Document, Problem> {
    let (deck, print) = (composer.deck, upright(composer.deck.print));
    let area = correction::before_scaling(print, print.paper.rect().inset(DEAD_MARGIN));
    let room = rect(area.x, area.y + STRIP, area.w, area.h - STRIP);
    let instructions = rect(
        area.x + INSTRUCTIONS_INDENT,
        area.y + INSTRUCTIONS_TOP,
        area.w - 2.0 * INSTRUCTIONS_INDENT,
        INSTRUCTIONS_HEIGHT,
    );
    let fits = |tuck_box: &&TuckBox| {
        tuck_box.sizes().iter().all(|size| size.portrait().fits_in(room.size().portrait()))
    };
    let ways = [TuckBox::whole(deck), TuckBox::in_halves(deck)];
    let tuck_box = ways.iter().find(fits).ok_or_else(|| does_not_fit(&ways[0]))?;

    let page = |flat| {
        let mut page = centred(flat, room, print);
        let frame = tuck_box.instructions(composer, instructions.size());
        page.frame.put(frame, instructions.origin());
        correction::applied(page, correction::scaling(print))
    };
    let pages = tuck_box.flats(composer).into_iter().map(page).collect();
    Ok(composer.titled(&composer.say(say::files::BOX), pages))
}

/// The deck's paper and printer, for a page that stands upright.
fn upright(mut print: Print) -> Print {
    if print.paper != print.paper.portrait() {
        print.paper = print.paper.portrait();
        print.scale.reverse();
    }
    print
}

fn centred(Flat { frame: flat, cuts }: Flat, room: Rect, print: Print) -> Page {
    let degrees = if flat.size.fits_in(room.size()) { 0.0 } else { 90.0 };
    let onto_page = Transform::centring(flat.size, room.centre(), 1.0, degrees);
    let pieces = vec![onto_page.bounds(flat.rect())];
    let cuts = cuts.into_iter().map(|cut| cut.map(|end| onto_page.apply(end))).collect();
    let mut frame = Frame::new(print.paper);
    frame.place(flat, onto_page);
    Page { frame, cuts, pieces }
}

fn does_not_fit(tuck_box: &TuckBox) -> Problem {
    let message = say::fit::TuckBox { depth: tuck_box.depth().round(), cards: tuck_box.cards() };
    Problem::error(Code::DoesNotFit, message, say::fit::THINNER_STOCK).under("print.box")
}
