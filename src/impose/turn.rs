//! Turning paper over. This is the only place that knows where a back goes.

use crate::base::geom::{Rect, Size, rect};
use crate::draw::Flip;

/// A direction on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The line that a printer turns the sheet about.
    pub fn of(flip: Flip, paper: Size) -> Self {
        if (flip == Flip::LongEdge) == (paper.h >= paper.w) {
            Self::Vertical
        } else {
            Self::Horizontal
        }
    }
}

/// Where a card lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub rect: Rect,
    /// The card's turn, in degrees clockwise from upright.
    pub turn: f64,
}

impl Slot {
    /// The slot that lies behind this one, upright, once the paper is turned or folded about
    /// its middle. Positions are mirrored; art is only ever turned.
    pub fn behind(self, axis: Axis, paper: Size) -> Self {
        let Rect { x, y, w, h } = self.rect;
        match axis {
            Axis::Vertical => Self { rect: rect(paper.w - x - w, y, w, h), turn: -self.turn },
            Axis::Horizontal => {
                Self { rect: rect(x, paper.h - y - h, w, h), turn: 180.0 - self.turn }
            }
        }
    }
}
