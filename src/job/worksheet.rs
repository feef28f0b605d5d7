//! The pages that children draw a deck on.

use serde::Serialize;

use super::{File, Job};
use crate::base::geom::{Rect, rounded};
use crate::compose::{self, Composer};
use crate::draw::Document;
use crate::words::{Message, say};

pub struct Worksheet {
    pub files: Vec<File>,
    pub frames: Vec<PlacedFrame>,
    /// The sentence that tells the user what to do with the printed worksheet.
    pub advice: Message,
}

/// The part of a frame that becomes a face, as it lies in `worksheet.pdf`.
#[derive(Serialize)]
pub struct PlacedFrame {
    page: usize,
    x_mm: f64,
    y_mm: f64,
    width_mm: f64,
    height_mm: f64,
}

impl Job<'_> {
    /// Makes the worksheet, on the paper and in the language of the flags. The job's input gives
    /// only its words file.
    pub fn worksheet(&mut self) -> Option<Worksheet> {
        let made = self.compose_worksheet()?;
        Some(Worksheet {
            files: self.pdfs(&[("worksheet.pdf", made.document)])?,
            frames: made.windows.into_iter().map(placed).collect(),
            advice: say::worksheet_advice::ADVICE,
        })
    }

    /// The worksheet's pages, before they become a PDF.
    pub fn worksheet_document(&mut self) -> Option<Document> {
        Some(self.compose_worksheet()?.document)
    }

    fn compose_worksheet(&mut self) -> Option<compose::worksheet::Pages> {
        let ideas = self.loader.ideas(self.input, &self.flags, &mut self.sink)?;
        self.sink.take(compose::worksheet::pages(&Composer::new(&ideas)))
    }
}

fn placed((page, window): (usize, Rect)) -> PlacedFrame {
    let [x_mm, y_mm, width_mm, height_mm] =
        [window.x, window.y, window.w, window.h].map(|mm| rounded(mm, 3));
    PlacedFrame { page: page + 1, x_mm, y_mm, width_mm, height_mm }
}
