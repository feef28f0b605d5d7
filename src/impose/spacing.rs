//! The room that is left between cards, and the ink that runs into it.

use crate::deck::print::{BackStyle, Print};

/// The least bleed, which is enough for a cut that is a millimetre off.
pub const LEAST_BLEED: f64 = 1.2;
/// The bleed of a solid-colour back, in millimetres, which must also cover the printer's
/// misalignment.
const SOLID_BACK_BLEED: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Spacing {
    /// The gap between two cards.
    pub gutter: f64,
    /// How far a card front's colour runs past its cut lines, in millimetres.
    pub bleed: f64,
    pub back_bleed: f64,
}

impl Spacing {
    pub fn of(print: Print) -> Self {
        let bleed = LEAST_BLEED.max(print.gutter / 2.0);
        let is_exposed = print.back_style == BackStyle::Solid && print.backs.flip().is_some();
        let back_bleed = if is_exposed { bleed.max(SOLID_BACK_BLEED) } else { bleed };
        Self { gutter: print.gutter, bleed, back_bleed }
    }

    /// The bleed that a gutter adds, beyond the least bleed that the page's margins already allow
    /// for.
    pub fn extra_bleed(self) -> f64 {
        self.bleed - LEAST_BLEED
    }

    /// The gap between cards of two colours. A frame is no bleed for a neighbour of another colour,
    /// so each needs its own.
    pub fn between_colours(self) -> f64 {
        2.0 * self.back_bleed
    }

    /// Whether the gutter is wide enough for cards of different colours to lie side by side.
    pub fn parts_colours(self) -> bool {
        self.gutter >= self.between_colours()
    }
}
