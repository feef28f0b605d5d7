//! Sets of cards of one size and colour.

/// A face's position in the deck.
pub type Face = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards([u64; 4]);

impl Cards {
    /// One card of each of the first `faces` faces.
    pub fn all(faces: usize) -> Self {
        Self(std::array::from_fn(|word| match faces.saturating_sub(word * 64) {
            64.. => u64::MAX,
            bits => (1 << bits) - 1,
        }))
    }

    pub fn has(&self, face: Face) -> bool {
        self.0[usize::from(face / 64)] >> (face % 64) & 1 == 1
    }

    pub fn add(&mut self, face: Face) {
        self.0[usize::from(face / 64)] |= 1 << (face % 64);
    }

    pub fn remove(&mut self, face: Face) {
        self.0[usize::from(face / 64)] &= !(1 << (face % 64));
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    /// The faces in the set, in the deck's order.
    pub fn iter(mut self) -> impl Iterator<Item = Face> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some((word * 64 + bit) as Face)
        })
    }

    /// Whether each of `faces` cards is in exactly one of `places`.
    #[cfg(test)]
    pub fn conserved(faces: usize, places: &[Self]) -> bool {
        let together = places.iter().copied().fold(Self::default(), Self::with);
        together == Self::all(faces) && places.iter().map(Self::count).sum::<usize>() == faces
    }
}
