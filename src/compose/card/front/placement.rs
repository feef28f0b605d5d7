//! Where a picture lies in a card's window.

use crate::art::{Art, Fit};
use crate::base::geom::{Rect, Size};
use crate::deck::CardLayout;

// Shares of a photo's width.
/// The width of the white border round a photo that is shown whole, as a share of its width.
pub const MOUNT: f64 = 0.022;
pub const FRAMED_RADIUS: f64 = 0.04;

/// The margin round a drawing, as a share of the window's short side.
const MARGIN: f64 = 0.03;

/// The share of the window's height from which a picture stands on the frame, so that shoulders run
/// off the bottom and do not float.
const STANDING_HEIGHT: f64 = 0.9;
/// The share of the window's width from which the card's frame closes in on a whole photo.
const FRAMED_WIDTH: f64 = 0.8;

pub struct Placement {
    pub area: Rect,
    pub mounting: Mounting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mounting {
    /// The picture is drawn on white, which shows wherever it leaves the window uncovered.
    Plain,
    /// A whole photo of nearly the window's shape: the card's frame is widened to meet it.
    Framed,
    /// A whole photo of another shape: it gets a white border, and lies on the team's motif.
    Mounted,
    /// A picture with clear surroundings, which lies directly on the team's motif.
    Loose,
}

impl Placement {
    pub fn of(art: &Art, layout: CardLayout, has_caption: bool) -> Self {
        let (shape, stage) = (art.picture.size, layout.stage);
        let open = if has_caption { stage } else { layout.window };
        let whole = stage.fit(shape);
        let stands = whole.h > STANDING_HEIGHT * stage.h;
        let standing = Rect { y: stage.bottom() - whole.h, ..whole };
        let floating = |margin: f64| {
            let inner = stage.inset(margin * open.size().short_side());
            let centred = Rect::around(open.centre(), inner.fit(shape).size());
            Rect { y: centred.y.max(inner.y), ..centred }
        };
        let (area, mounting) = match art.framing().map(|framing| framing.fit) {
            Some(Fit::Filling { keep }) => (filling(shape, keep, open, 0.0), Mounting::Plain),
            Some(Fit::OnGround { keep }) => (filling(shape, keep, open, 0.5), Mounting::Loose),
            Some(Fit::OnWhite) => (floating(MARGIN), Mounting::Plain),
            Some(Fit::Whole) if stands && whole.w > FRAMED_WIDTH * stage.w => {
                (standing, Mounting::Framed)
            }
            Some(Fit::Whole) => (floating(2.0 * MOUNT), Mounting::Mounted),
            None if stands => (standing, Mounting::Loose),
            None => (floating(MARGIN), Mounting::Loose),
        };
        Self { area, mounting }
    }
}

/// Where a picture lies to fill all of `open`, unless only a smaller one can show `keep`. Of the
/// height that does not fit, the share `from_top` is lost above, as far as `keep` allows.
fn filling(shape: Size, keep: Rect, open: Rect, from_top: f64) -> Rect {
    let covering = open.cover(shape).size();
    let kept = covering.rect().part(keep).size();
    let size = covering * kept.scale_into(open.size()).min(1.0);
    let kept = size.rect().part(keep);
    let x = offset(size.w - open.w, 0.5, kept.x, kept.right() - open.w);
    // A picture that has shrunk stands on the bottom edge.
    let y = offset(size.h - open.h, from_top, kept.y, kept.bottom() - open.h).min(size.h - open.h);
    Rect { x: open.x - x, y: open.y - y, w: size.w, h: size.h }
}

/// How much of a picture's `excess` length is cut off at its start: this `share`, but between
/// `least` and `most`.
fn offset(excess: f64, share: f64, most: f64, least: f64) -> f64 {
    if excess < 0.0 {
        return excess / 2.0;
    }
    let lost =
        if least > most { least.midpoint(most) } else { (share * excess).clamp(least, most) };
    lost.clamp(0.0, excess)
}
