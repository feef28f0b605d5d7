//! Telling someone's hands by their having the colour of the face.

use crate::art::levels::{luma, tint, tint_distance, typical};

#[derive(Clone, Copy)]
pub struct Skin {
    tint: [f32; 2],
    luma: f32,
}

impl Skin {
    /// From some colours of a face. A grey or faded photo has none, as colour tells nothing there.
    pub fn of(face: impl Iterator<Item = [u8; 3]> + Clone) -> Option<Self> {
        const LEAST_WARMTH: f32 = 0.06;
        let colour = typical(face);
        let skin = Self { tint: tint(colour), luma: luma(colour).max(1).into() };
        (skin.warmth() >= LEAST_WARMTH).then_some(skin)
    }

    /// Whether a colour is this skin's, closely enough to tell it from a room.
    pub fn matches(self, colour: [u8; 3]) -> bool {
        self.is_within(colour, 0.035f32.min(0.25 * self.warmth()), 0.6..1.7)
    }

    /// Whether a colour that is known to be the person's is skin, and not hair or cloth. A palm
    /// is paler than the face, and a hand may be in other light.
    pub fn may_be(self, colour: [u8; 3]) -> bool {
        self.is_within(colour, 0.06f32.min(0.5 * self.warmth()), 0.55..2.4)
    }

    fn warmth(self) -> f32 {
        self.tint[0] - self.tint[1]
    }

    fn is_within(self, colour: [u8; 3], leeway: f32, brightness: std::ops::Range<f32>) -> bool {
        brightness.contains(&(f32::from(luma(colour)) / self.luma))
            && tint_distance(tint(colour), self.tint) < leeway
    }
}
