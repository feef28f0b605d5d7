//! The lower half of a worked example: its result, and how that goes on the pad.

use super::layout::{AFTER_INTRO, BODY};
use crate::base::geom::{Rect, rect};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, TEAL, band};
use crate::draw::{Frame, Picture};
use crate::words::Message;

/// The upper half of a rulebook page with a worked example, which shows the cards.
pub const PANEL: Rect = band(CANVAS, 0.0, AFTER_INTRO, 156.0);
pub const PAD: Rect = rect(0.0, 199.0, 132.0, 58.0);

pub fn conclude(
    composer: &Composer,
    page: &mut Frame,
    [result, advice]: [Message; 2],
    pad: Frame,
    winner: &Picture,
) {
    const RESULT: Rect = band(CANVAS, 0.0, 160.0, 171.0);
    const RESULT_EM: f64 = 6.6;
    const ADVICE: Rect = band(CANVAS, 0.0, 175.0, 195.0);
    const WINNER: Rect = rect(137.0, 202.0, 49.0, 55.0);
    let style = composer.fat(RESULT_EM).colour(TEAL).centred();
    page.write(&composer.say(result), &style, RESULT);
    page.write(&composer.say(advice), &composer.body(BODY), ADVICE);
    page.put(pad, PAD.origin());
    page.picture(winner, WINNER);
}
