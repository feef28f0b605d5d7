//! The sheet that measures a printer.

use super::{File, Job};
use crate::draw::Flip;
use crate::impose;

impl Job<'_> {
    pub fn calibrate(&mut self, flip: Flip) -> Option<Vec<File>> {
        let sheet = self.sink.take(impose::calibration(self.print(), flip, self.language()))?;
        self.pdfs(&[("calibration.pdf", sheet)])
    }
}
