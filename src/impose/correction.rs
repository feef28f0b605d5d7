//! Drawing a page a little wrongly, so that a printer's own faults put it right.

use crate::base::geom::{Rect, Transform, rect, size};
use crate::base::problem::{Code, Problem};
use crate::deck::print::{Print, UNPRINTABLE};
use crate::draw::{Frame, Page};
use crate::words::say;

/// The transform that stretches a page about its centre, for a printer that prints short.
pub fn scaling(print: Print) -> Transform {
    let [across, down] = factors(print);
    about_centre(print, Transform::scale(across, down))
}

/// The transform that turns a back page about its centre and shifts it, for a printer that is off.
pub fn of_backs(print: Print) -> Transform {
    let turn = about_centre(print, Transform::rotate(print.back_angle));
    turn.then(Transform::translate(print.back_offset))
}

/// The part of a centred `area` that is still inside it once the page is scaled.
pub fn before_scaling(print: Print, area: Rect) -> Rect {
    let [across, down] = factors(print).map(|factor| factor.max(1.0));
    Rect::around(area.centre(), size(area.w / across, area.h / down))
}

/// The printable area of a page, before the page is stretched to correct the printer's scale.
pub fn printable(print: Print) -> Rect {
    before_scaling(print, print.paper.rect().inset(UNPRINTABLE))
}

/// The part of `area` that lies within `bounds`. It has no size if none does.
pub fn trimmed(area: Rect, bounds: Rect) -> Rect {
    let (x, y) = (area.x.max(bounds.x), area.y.max(bounds.y));
    let (right, bottom) = (area.right().min(bounds.right()), area.bottom().min(bounds.bottom()));
    rect(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
}

/// The page, with everything on it moved.
pub fn applied(page: Page, transform: Transform) -> Page {
    if transform == Transform::IDENTITY {
        return page;
    }
    let mut frame = Frame::new(page.frame.size);
    frame.place(page.frame, transform);
    Page {
        frame,
        cuts: page.cuts.iter().map(|cut| cut.map(|end| transform.apply(end))).collect(),
        pieces: page.pieces.iter().map(|&piece| transform.bounds(piece)).collect(),
    }
}

/// Refuses a `back_angle` that would turn one of a back page's `pieces` out of the printer's reach.
pub fn check_angle(print: Print, pieces: &[Rect]) -> Result<(), Problem> {
    let all_print = |print: Print| {
        pieces.iter().all(|&piece| printable(print).contains(of_backs(print).bounds(piece)))
    };
    if all_print(print) || !all_print(Print { back_angle: 0.0, ..print }) {
        return Ok(());
    }
    let message = say::fit::Angle { degrees: print.back_angle };
    Err(Problem::error(Code::DoesNotFit, message, say::fit::SMALLER_ANGLE)
        .under("print.back_angle"))
}

fn factors(print: Print) -> [f64; 2] {
    print.scale.map(|per_cent| per_cent / 100.0)
}

fn about_centre(print: Print, transform: Transform) -> Transform {
    let centre = print.paper.rect().centre();
    Transform::translate(centre * -1.0).then(transform).then(Transform::translate(centre))
}
