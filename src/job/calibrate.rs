//! The sheet that measures a printer.

use super::{File, Job};
use crate::draw::{Document, Flip};
use crate::impose;
use crate::words::{Message, say};

impl Job<'_> {
    /// The advice on what to do with the calibration sheet, once it is printed.
    pub const CALIBRATION_ADVICE: Message = say::calibrate::ADVICE;

    pub fn calibrate(&mut self, flip: Flip) -> Option<Vec<File>> {
        let sheet = self.calibration(flip)?;
        self.pdfs(&[("calibration.pdf", sheet)])
    }

    pub fn calibration(&mut self, flip: Flip) -> Option<Document> {
        let is_for_the_editor = self.loader.is_for_the_editor;
        self.sink.take(impose::calibration(self.print(), flip, self.language(), is_for_the_editor))
    }
}
