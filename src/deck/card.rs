//! A card, and where things go on it.

use crate::base::geom::{Rect, Size, rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Large,
    Small,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Large, Self::Small];

    pub fn word(self) -> &'static str {
        match self {
            Self::Large => "large",
            Self::Small => "small",
        }
    }
}

/// Its team and face are positions in the deck's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub team: usize,
    pub format: Format,
    pub face: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardLayout {
    /// Everything inside the flat frame.
    pub window: Rect,
    /// The strip at the top of the window, for the team's symbol and the caption.
    pub header: Rect,
    /// The rest of the window, where nothing covers a picture.
    pub stage: Rect,
}

impl CardLayout {
    pub fn new(card: Size) -> Self {
        /// A little more than the eighth of an inch that print services may cut into.
        const SAFE_BORDER: f64 = 3.2;
        let short = card.short_side();
        let window = card.rect().inset((short * 0.056).max(SAFE_BORDER));
        let header = rect(window.x, window.y, window.w, (short * 0.118).max(6.4).min(short * 0.16));
        let stage = rect(window.x, header.bottom(), window.w, window.h - header.h);
        Self { window, header, stage }
    }
}
