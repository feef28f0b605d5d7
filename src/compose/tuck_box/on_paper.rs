// TRANSITION: moves to impose.

use super::{Flat, TuckBox};
use crate::base::geom::{Rect, Transform, rect};
use crate::base::problem::{Code, Problem};
use crate::compose::parts::Composer;
use crate::deck::print::DEAD_MARGIN;
use crate::draw::{Document, Frame, Page};
use crate::words::say;

/// The strip at the top of the page for the key and the instructions.
const NOTES: f64 = 22.0;

pub fn tuck_box(composer: &Composer) -> Result<Document, Problem> {
    let deck = composer.deck;
    let printable = deck.print.paper.portrait().rect().inset(DEAD_MARGIN);
    let room = rect(printable.x, printable.y + NOTES, printable.w, printable.h - NOTES);
    let fits = |tuck_box: &&TuckBox| {
        tuck_box.sizes().iter().all(|size| size.portrait().fits_in(room.size().portrait()))
    };
    let ways = [TuckBox::whole(deck), TuckBox::in_halves(deck)];
    let tuck_box = ways.iter().find(fits).ok_or_else(|| {
        let message = format!(
            "A box {:.0} mm deep, for {} cards, does not fit the paper even in two pieces.",
            ways[0].depth(),
            ways[0].cards()
        );
        let hint = "Use larger paper, such as --paper a3, or give a thinner --stock.";
        Problem::error(Code::DoesNotFit, message, hint)
    })?;
    let pages = tuck_box.flats(composer).into_iter().map(|it| page(composer, tuck_box, it, room));
    Ok(composer.titled(&composer.say(say::files::BOX), pages.collect()))
}

fn page(composer: &Composer, tuck_box: &TuckBox, flat: Flat, room: Rect) -> Page {
    let degrees = if flat.frame.size.fits_in(room.size()) { 0.0 } else { 90.0 };
    let onto_page = Transform::centring(flat.frame.size, room.centre(), 1.0, degrees);
    let mut frame = Frame::new(composer.deck.print.paper.portrait());
    let pieces = vec![onto_page.bounds(flat.frame.rect())];
    frame.place(flat.frame, onto_page);
    let notes = rect(room.x + 2.0, room.y - NOTES + 1.0, room.w - 4.0, NOTES - 3.5);
    frame.put(tuck_box.instructions(composer, notes.size()), notes.origin());
    let cuts = flat.cuts.into_iter().map(|cut| cut.map(|end| onto_page.apply(end))).collect();
    Page { frame, cuts, pieces }
}
