//! The deck's three best cards, as the rulebook, the leaflet and the box all open with them.

use super::cast::{self, COVER_STARS};
use super::props::Spot;
use crate::base::geom::point;
use crate::compose::composer::Composer;
use crate::deck::Format::Large;
use crate::draw::Frame;

/// The card on the right mirrors the one on the left.
pub struct Trio {
    pub middle: Spot,
    pub left: Spot,
}

impl Trio {
    pub fn lay(&self, composer: &Composer, frame: &mut Frame) {
        let Self { middle, left } = *self;
        let centre = point(2.0 * middle.centre.x - left.centre.x, left.centre.y);
        let right = Spot { centre, ..left.tilted(-left.degrees) };
        let [best, second, third, ..] = cast::stars(composer.deck, COVER_STARS);
        frame.lay(composer.face_up(0, Large, second), left);
        frame.lay(composer.face_up(0, Large, third), right);
        frame.lay(composer.face_up(1, Large, best), middle);
    }
}
