//! A few lines of CSS can ask for years of matching, or gigabytes of values.

use std::cell::Cell;

/// The work that may still be done, in tests of one element.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(500_000_000))
    }

    pub fn step(&self) -> Option<()> {
        self.spend(1)
    }

    /// For text that is copied.
    pub fn copy(&self, text: &str) -> Option<()> {
        const STEPS_PER_BYTE: usize = 4;
        self.spend(STEPS_PER_BYTE * (text.len() + 1))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    fn spend(&self, steps: usize) -> Option<()> {
        self.0.set(self.0.get().saturating_sub(steps));
        (!self.is_spent()).then_some(())
    }
}
