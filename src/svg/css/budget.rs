//! A limit on the work of the cascade. A few lines of CSS can ask for years of matching, or for
//! gigabytes of values.

use std::cell::Cell;

use crate::base::limits::SVG_STYLE_STEPS;

/// The steps of CSS work that one SVG may still take. A step is a look at one element, or a copy of
/// a few bytes.
#[derive(Debug)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(SVG_STYLE_STEPS))
    }

    /// Takes `steps` from the budget. None once it is spent.
    pub fn spend(&self, steps: usize) -> Option<()> {
        self.0.set(self.0.get().saturating_sub(steps));
        (!self.is_spent()).then_some(())
    }

    /// Takes the cost of copying or searching `text` from the budget. `None` once it is spent.
    pub fn read(&self, text: &str) -> Option<()> {
        const BYTES_PER_STEP: usize = 4;
        self.spend(1 + text.len() / BYTES_PER_STEP)
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
