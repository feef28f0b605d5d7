//! Seeded chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use crate::game::{Cards, Face};

pub struct Dice {
    /// A random generator of a fixed algorithm, so that a seed gives the same games on every
    /// machine.
    generator: Xoshiro256PlusPlus,
    pub draws: u64,
}

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        // Scrambled first, or neighbouring seeds would share their streams.
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(base ^ stream), draws: 0 }
    }

    /// A random number from 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        self.draws += 1;
        self.generator.random()
    }

    /// A random number between `1 - spread` and `1 + spread`.
    pub fn about_one(&mut self, spread: f32) -> f32 {
        if spread == 0.0 { 1.0 } else { 1.0 + spread * (2.0 * self.unit() - 1.0) }
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.draws += 1;
        self.generator.random_range(0..limit as u32) as usize
    }

    /// A random one of `cards`, which is a set of at least one of `faces` faces.
    pub fn pick(&mut self, cards: &Cards, faces: usize) -> Face {
        loop {
            let face = self.below(faces) as Face;
            if cards.has(face) {
                return face;
            }
        }
    }
}
