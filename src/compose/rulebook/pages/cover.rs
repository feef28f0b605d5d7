//! The title over the deck's star.

use crate::base::colour::Rgb;
use crate::base::geom::Rect;
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, band};
use crate::compose::{rules, scene};
use crate::draw::{Frame, Path, Stroke};

const BORDER: f64 = 0.9;
const BORDER_CORNER: f64 = 9.0;
const TITLE: Rect = band(CANVAS, 8.0, 8.0, 68.0);
const TAGLINE: Rect = band(CANVAS, 12.0, 68.5, 82.0);
const TAGLINE_EM: f64 = 8.2;
const POSTER: Rect = band(CANVAS, 3.0, 85.0, 239.0);
const FOOTER_TOP: f64 = 220.0;
const TAGS: Rect = band(CANVAS, 9.0, 246.0, 258.0);
const TAG_GAP: f64 = 4.0;

pub fn page(composer: &Composer) -> Frame {
    let mut page = Frame::new(CANVAS);
    let edge = Path::rounded(CANVAS.rect().inset(BORDER / 2.0), BORDER_CORNER);
    composer.sunshine(&mut page, edge.clone());
    composer.footer(&mut page, edge.clone(), FOOTER_TOP);
    page.stroke(edge, Stroke::new(Rgb::LINE, BORDER));
    composer.title(&mut page, composer.ink(0), TITLE);
    composer.tagline(&mut page, TAGLINE_EM, TAGLINE);
    page.fit(scene::poster(composer), POSTER);
    composer.tags(&mut page, &rules::who_plays(composer), TAGS, TAG_GAP);
    page
}
