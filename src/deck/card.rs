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

/// One card of the deck. Its team and face are positions in the deck's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub team: usize,
    pub format: Format,
    pub face: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardLayout {
    /// The card's window, which is everything inside the flat frame.
    pub window: Rect,
    /// The strip at the top of the window, for the team's symbol and the caption.
    pub header: Rect,
    /// The part of the card's window below the header, where nothing covers the picture.
    pub stage: Rect,
}

impl CardLayout {
    pub fn new(card: Size) -> Self {
        /// The least width of a card's frame: a little more than the eighth of an inch that print
        /// services may cut into.
        const SAFE_BORDER_MM: f64 = 3.2;
        const LEGIBLE_HEADER_MM: f64 = 6.4;
        // Shares of the card's short side.
        const BORDER: f64 = 0.056;
        const HEADER: f64 = 0.118;
        const TALLEST_HEADER: f64 = 0.16;

        let short = card.short_side();
        let window = card.rect().inset((BORDER * short).max(SAFE_BORDER_MM));
        Self::divided(window, (HEADER * short).max(LEGIBLE_HEADER_MM).min(TALLEST_HEADER * short))
    }

    /// This card layout with its frame widened `by` so many millimetres.
    pub fn inset(self, by: f64) -> Self {
        Self::divided(self.window.inset(by), self.header.h)
    }

    fn divided(window: Rect, header_height: f64) -> Self {
        let header = Rect { h: header_height, ..window };
        let stage = rect(window.x, header.bottom(), window.w, window.h - header.h);
        Self { window, header, stage }
    }
}
