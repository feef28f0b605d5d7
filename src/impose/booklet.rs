//! Pages two to a side, in the order that reads right once the sheets are folded together.

use crate::base::geom::rect;
use crate::draw::{Document, Flip, Frame, Page};

pub fn booklet(mut document: Document) -> Document {
    let page = document.pages.first().map(|page| page.frame.size).unwrap_or_default();
    let mut frames: Vec<Frame> = document.pages.drain(..).map(|page| page.frame).collect();
    frames.resize(frames.len().next_multiple_of(4), Frame::new(page));
    let side = |outer: usize| {
        let (mut sheet, inner) = (Frame::new(page.turned()), frames.len() - 1 - outer);
        let order = if outer.is_multiple_of(2) { [inner, outer] } else { [outer, inner] };
        for (index, left) in order.into_iter().zip([0.0, 0.5]) {
            sheet.fit(frames[index].clone(), sheet.rect().part(rect(left, 0.0, 0.5, 1.0)));
        }
        Page::from(sheet)
    };
    Document {
        pages: (0..frames.len() / 2).map(side).collect(),
        duplex: Some(Flip::ShortEdge),
        ..document
    }
}
