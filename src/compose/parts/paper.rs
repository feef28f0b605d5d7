//! From designed canvases to the pages of a document.

use super::greys;
use super::theme::Theme;
use crate::base::geom::{Rect, Size, rect, size};
use crate::draw::{Document, Frame, Page};

/// The size at which pages are designed, in millimetres, before they are scaled to the paper.
pub const CANVAS: Size = size(186.0, 266.0);
/// The box of a page's heading, on the canvas that pages are designed on.
pub const HEADING: Rect = rect(0.0, 0.0, CANVAS.w, 16.0);
const PAGE_MARGIN: f64 = 11.0;

impl Theme<'_> {
    /// Scales a designed canvas onto an upright page of the deck's paper, in the deck's ink mode.
    pub fn page(&self, canvas: Frame) -> Page {
        let mut frame = Frame::new(self.deck.print.paper.portrait());
        frame.fit(canvas, frame.rect().inset(PAGE_MARGIN));
        let mut page = Page::from(frame);
        self.finish(std::slice::from_mut(&mut page));
        page
    }

    /// A document with a page for each canvas.
    pub fn document(&self, title: &str, canvases: Vec<Frame>) -> Document {
        self.titled(title, canvases.into_iter().map(|canvas| self.page(canvas)).collect())
    }

    /// A document of these pages, under the deck's title and in its ink mode.
    pub fn titled(&self, title: &str, mut pages: Vec<Page>) -> Document {
        self.finish(&mut pages);
        Document {
            title: format!("{} · {title}", self.deck.title),
            language: self.deck.wording.language.code(),
            duplex: None,
            pages,
        }
    }

    fn finish(&self, pages: &mut [Page]) {
        if self.is_mono() {
            greys::pages(pages);
        }
    }
}
