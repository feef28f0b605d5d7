//! The calibration sheet on its paper, turned over and corrected just as the cards will be.

use super::correction;
use super::turn::{Axis, Slot};
use crate::base::geom::{Rect, Size, size};
use crate::base::problem::{Code, Problem};
use crate::compose::sheet::Calibration;
use crate::deck::print::{Backs, Print};
use crate::draw::{Document, Flip};
use crate::words::{Language, say};

const SMALLEST_PAPER: Size = size(140.0, 200.0);

/// How many millimetres the calibration sheet's scales A and B differ by, for each degree of skew.
pub fn millimetres_a_degree(print: Print) -> f64 {
    Calibration::divisor(correction::before_scaling(print, print.paper.rect()))
}

pub fn calibration(
    print: Print,
    flip: Flip,
    language: Language,
    is_for_the_editor: bool,
) -> Result<Document, Problem> {
    let paper = print.paper;
    let area = correction::before_scaling(print, paper.rect());
    if !SMALLEST_PAPER.fits_in(area.size().portrait()) {
        let hint = match SMALLEST_PAPER.fits_in(paper.portrait()) {
            true => say::fit::SMALLER_SCALE,
            false => say::fit::CalibrateLarger { paper: SMALLEST_PAPER }.into(),
        };
        return Err(Problem::error(Code::DoesNotFit, say::fit::Scales { paper }, hint));
    }
    let sheet = Calibration::new(print, area, language, is_for_the_editor);
    correction::check_angle(print, &sheet.bars().collect::<Vec<_>>())?;

    let through = |rect: Rect| Slot { rect, turn: 0.0 }.behind(Axis::of(flip, paper), paper).rect;
    let pages = sheet.pages(through, correction::of_backs(print));
    Ok(Document {
        title: language.say(say::calibrate::TITLE),
        language: language.code(),
        duplex: (print.backs != Backs::ByHand).then_some(flip),
        pages: pages.map(|page| correction::applied(page, correction::scaling(print))).into(),
    })
}
