//! What a face does, in numbers that do not depend on whose face it is.

use crate::raster::levels::ramp;

/// Each measure is 0 for a face at rest, and 1 for one that plainly does it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grimace {
    /// The lips are apart. It is 1 when they show the teeth, and 2 when the jaw has dropped.
    pub gape: f32,
    /// An open mouth is a dark hollow, and not filled by teeth or a tongue.
    pub hollow: f32,
    /// The mouth is drawn wide, or at -1 pursed.
    pub stretch: f32,
    /// The mouth's corners are down.
    pub droop: f32,
    /// The eyes are wide, or at -1 shut.
    pub stare: f32,
    pub wink: f32,
    /// The brows are raised.
    pub brows: f32,
    /// The brows are drawn together: down in a frown, or up in worry.
    pub frown: f32,
    pub worry: f32,
    /// The head leans, or is turned, to either side.
    pub tilt: f32,
    pub turn: f32,
    /// For each side of the head: there is a hand above the eyes, and one below them.
    pub hands: [[f32; 2]; 2],
}

impl Grimace {
    /// From this likeness up, a mime of one is often taken for the other.
    pub const ALIKE: f32 = 0.6;

    /// Whether the face does nothing that a mime could show.
    pub fn is_straight(&self) -> bool {
        const FAINTEST: f32 = 0.42;
        self.strength() < FAINTEST
    }

    /// From 0 to 0.9, on the scale of poses, where that is the likeness of mirror images.
    pub fn likeness(&self, other: &Self) -> f32 {
        const SAME: f32 = 0.9;
        /// The distance at which the likeness is halved.
        const HALVING: f32 = 0.85;
        /// The most for two that are not read well enough to warn of. Hands in the same place may
        /// do quite different things, and a faint grimace may be mostly unseen.
        const UNSURE: f32 = 0.45;
        const PLAIN: [f32; 2] = [0.45, 0.9];
        if self.is_straight() && other.is_straight() {
            return SAME;
        }
        let sureness = match self.has_hands() || other.has_hands() {
            true => 0.0,
            false => ramp(self.strength().min(other.strength()), PLAIN[0], PLAIN[1]),
        };
        (UNSURE + sureness * (SAME - UNSURE))
            * 0.5f32.powf((self.distance(other) / HALVING).powi(2))
    }

    fn strength(&self) -> f32 {
        self.distance(&Self::default())
    }

    fn has_hands(&self) -> bool {
        self.hands.as_flattened().iter().any(|&hand| hand > 0.5)
    }

    /// About 1 for each difference that a child would see across a table. The mouth counts most,
    /// since eyes and brows at rest differ from one person to the next.
    fn distance(&self, other: &Self) -> f32 {
        let weighed = |it: &Self| {
            [
                1.2 * it.gape,
                0.6 * it.hollow,
                it.stretch,
                it.droop,
                0.8 * it.stare,
                it.wink,
                0.4 * it.brows,
                0.7 * it.frown,
                0.7 * it.worry,
                0.8 * it.tilt,
                0.4 * it.turn,
            ]
        };
        let squares = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum();
        // A mime is seen as in a mirror, so left and right are one.
        let [left, right] = other.hands;
        let hands = [[left, right], [right, left]]
            .map(|theirs| squares(self.hands.as_flattened(), theirs.as_flattened()));
        let face: f32 = squares(&weighed(self), &weighed(other));
        (face + hands[0].min(hands[1])).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gasp_is_like_a_gasp_but_not_like_a_grin_nor_one_with_hands() {
        let gasp = Grimace { gape: 2.0, hollow: 1.0, ..Grimace::default() };
        let grin = Grimace { gape: 1.0, stretch: 1.0, ..Grimace::default() };
        let [left, right] =
            [[[1.0, 0.0], [0.0; 2]], [[0.0; 2], [1.0, 0.0]]].map(|hands| Grimace { hands, ..gasp });
        assert!(gasp.likeness(&Grimace { brows: 1.0, ..gasp }) > Grimace::ALIKE);
        assert!(gasp.likeness(&grin) < 0.1 && gasp.likeness(&left) < 0.25);
        assert!((0.4..Grimace::ALIKE).contains(&left.likeness(&right)));
    }
}
