//! The title over the deck's best cards.

use crate::base::geom::{Rect, point};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, SUN, band};
use crate::compose::rules;
use crate::compose::scene::cast::{self, COVER_STARS};
use crate::compose::scene::{Fan, Trio, spot};
use crate::deck::Format;
use crate::draw::{Frame, Path, Stroke, Style};
use crate::words::say;

const BORDER: f64 = 1.2;
const BORDER_CORNER: f64 = 9.0;
const TITLE: Rect = band(CANVAS, 8.0, 11.0, 69.0);
const TAGLINE: Rect = band(CANVAS, 12.0, 69.0, 82.0);
const TAGLINE_EM: f64 = 8.2;
const LARGE_CARDS: Trio = Trio {
    middle: spot(point(93.0, 129.0), 78.0),
    left: spot(point(42.0, 136.0), 78.0).tilted(-14.0),
};
const SMALL_CARDS: Fan = Fan { spot: spot(point(93.0, 198.0), 46.0), width: 128.0 };
const TAGS: Rect = band(CANVAS, 9.0, 243.0, 255.0);
const TAG_GAP: f64 = 4.0;

pub fn page(composer: &Composer) -> Frame {
    let mut page = Frame::new(CANVAS);
    let edge = Path::rounded(CANVAS.rect().inset(BORDER / 2.0), BORDER_CORNER);
    composer.sunshine(&mut page, edge.clone());
    page.stroke(edge, Stroke::new(SUN, BORDER));
    composer.title(&mut page, composer.ink(0), TITLE);
    page.write(&composer.say(say::cover::TAGLINE), &Style::heading(TAGLINE_EM).centred(), TAGLINE);

    LARGE_CARDS.lay(composer, &mut page);
    let [_, _, _, next_best @ ..] = cast::stars(composer.deck, COVER_STARS);
    let small =
        (1..).zip(next_best).map(|(team, face)| composer.face_up(team, Format::Small, face));
    page.fan(small.collect(), SMALL_CARDS);
    composer.tags(&mut page, &rules::selling_points(composer), TAGS, TAG_GAP);
    page
}
