//! CMYK with no profile, where only the pixels can tell what the inks were meant to be.

use std::array;

#[derive(Clone, Copy)]
pub enum Inks {
    /// CMYK that was made from RGB by subtraction, as simple programs do.
    Ideal { is_sure: bool },
    /// CMYK that was separated for a printing press, whose inks are far duller.
    Press,
}

/// The sRGB of solid inks on coated paper, as in SWOP. The bits of the index are C, M, Y and K,
/// from the lowest.
const OVERPRINTS: [[f32; 3]; 16] = [
    [255.0, 255.0, 255.0],
    [0.0, 174.0, 239.0],
    [236.0, 0.0, 140.0],
    [46.0, 49.0, 146.0],
    [255.0, 242.0, 0.0],
    [0.0, 166.0, 81.0],
    [237.0, 28.0, 36.0],
    [54.0, 54.0, 57.0],
    [35.0, 31.0, 32.0],
    [0.0, 20.0, 30.0],
    [35.0, 0.0, 0.0],
    [0.0, 0.0, 0.0],
    [28.0, 25.0, 0.0],
    [0.0, 17.0, 0.0],
    [34.0, 0.0, 0.0],
    [0.0, 0.0, 0.0],
];

impl Inks {
    /// Guesses how `pixels` were separated. For a press, shadows get all four inks. Subtraction
    /// gives no black at all, or else leaves out one of the colours.
    pub fn of(pixels: &[[u8; 4]]) -> Self {
        const SOME: u8 = 16;
        const NEARLY_FULL: u8 = 200;
        /// The share of a picture's pixels that is enough to tell how it was separated.
        const TELLING: f64 = 0.02;
        let share = |test: fn(u8, u8, u8) -> bool| {
            let passes = |&&[c, m, y, k]: &&[u8; 4]| test(c.min(m).min(y), c.max(m).max(y), k);
            pixels.iter().filter(passes).count() as f64 / pixels.len() as f64
        };
        let rich = share(|least, _, black| black > SOME && least > SOME);
        let lean = share(|least, most, black| black > SOME && least <= SOME && most > SOME);
        let blackless = share(|least, _, black| black <= SOME && least > NEARLY_FULL);
        match lean + blackless {
            subtracted if rich > subtracted => Self::Press,
            subtracted => Self::Ideal { is_sure: subtracted > TELLING + 4.0 * rich },
        }
    }

    pub fn apply(self, [c, m, y, k]: [u8; 4]) -> [u8; 4] {
        let [r, g, b] = match self {
            Self::Ideal { .. } => {
                [c, m, y].map(|ink| (u16::from(!ink) * u16::from(!k) / 255) as u8)
            }
            Self::Press => printed([c, m, y, k]),
        };
        [r, g, b, u8::MAX]
    }
}

/// Mixes the overprints by how much of the paper each one covers, taking one ink at a time.
fn printed(inks: [u8; 4]) -> [u8; 3] {
    let mut colours = OVERPRINTS;
    for (bit, ink) in inks.into_iter().enumerate().rev() {
        let cover = f32::from(ink) / 255.0;
        let (bare, inked) = colours.split_at_mut(1 << bit);
        for (bare, inked) in bare.iter_mut().zip(inked) {
            *bare = array::from_fn(|i| bare[i] + cover * (inked[i] - bare[i]));
        }
    }
    colours[0].map(|value| (value + 0.5) as u8)
}
