//! The last look at finished pages, before anything is written.

use crate::base::geom::{Length, Point, Rect, Transform, rounded};
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::print::{DEAD_MARGIN, UNPRINTABLE};
use crate::draw::{Document, Frame, Item, Page, Run, SMALLEST_TEXT};
use crate::words::spelling::shorten;
use crate::words::{Message, say};

/// Half the width of a cut, in millimetres: text this near a cut line counts as cut through.
const KERF: f64 = 0.1;
/// The scale below which a frame is only a picture of something, such as a card in the rulebook,
/// whose words nobody has to read.
const MINIATURE: f64 = 0.125;
const QUOTED_CHARACTERS: usize = 40;

/// Reports the first case of each fault in the document called `name`.
pub fn check(name: &str, document: &Document, sink: &mut Sink) {
    let kind = |problem: &Problem| (problem.code(), problem.is_error());
    let mut found: Vec<Problem> = Vec::new();
    for (page, number) in document.pages.iter().zip(1usize..) {
        let proof =
            Proof { page, place: say::preflight::Place { page: number, file: name }.into() };
        for problem in proof.problems() {
            if !found.iter().any(|known| kind(known) == kind(&problem)) {
                found.push(problem);
            }
        }
    }
    sink.extend(found);
}

struct Proof<'a> {
    page: &'a Page,
    place: Message,
}

/// A run of text with its position and size on the printed page.
struct Printed<'a> {
    run: &'a Run,
    bounds: Rect,
    /// The font size of the text as it is printed, in millimetres.
    size: f64,
}

impl Proof<'_> {
    fn problems(&self) -> Vec<Problem> {
        let mut texts = Vec::new();
        self.gather(&self.page.frame, Transform::IDENTITY, false, &mut texts);
        let margins = self.page.pieces.iter().filter_map(|&piece| self.margin(piece));
        margins.chain(texts.iter().filter_map(|text| self.text(text))).collect()
    }

    fn gather<'a>(
        &self,
        frame: &'a Frame,
        onto_page: Transform,
        is_miniature: bool,
        texts: &mut Vec<Printed<'a>>,
    ) {
        for item in &frame.items {
            match item {
                Item::Text(run) => {
                    let scale = if is_miniature { 1.0 } else { least_scale(onto_page) };
                    let bounds = onto_page.bounds(run.bounds);
                    texts.push(Printed { run, bounds, size: run.size * scale });
                }
                Item::Group(group) => {
                    let onto_page = group.transform.then(onto_page);
                    let area = onto_page.bounds(group.frame.rect()).area();
                    let is_shrunk = rounded(least_scale(group.transform), 6) < 1.0;
                    let is_small = area < MINIATURE * self.page.frame.rect().area();
                    let is_miniature = is_miniature || (is_shrunk && is_small);
                    self.gather(&group.frame, onto_page, is_miniature, texts);
                }
                _ => {}
            }
        }
    }

    fn keeps_out(&self, margin: f64, area: Rect) -> bool {
        self.page.frame.rect().inset(margin).contains(area)
    }

    fn margin(&self, piece: Rect) -> Option<Problem> {
        let (place, hint) = (&self.place, say::preflight::LESS_CORRECTION);
        if !self.keeps_out(UNPRINTABLE, piece) {
            let message = say::preflight::Unprintable { place, margin: UNPRINTABLE };
            Some(Problem::error(Code::DeadMargin, message, hint))
        } else if !self.keeps_out(DEAD_MARGIN, piece) {
            let message = say::preflight::DeadMargin { place, margin: DEAD_MARGIN };
            Some(Problem::warning(Code::DeadMargin, message, say::preflight::TryIt { hint }))
        } else {
            None
        }
    }

    fn text(&self, &Printed { run, bounds, size }: &Printed) -> Option<Problem> {
        use say::preflight as words;
        let about = |fault: Message| {
            let text = shorten(run.text().trim(), QUOTED_CHARACTERS);
            words::Text { place: &self.place, text, fault }
        };
        let is_crossed = |cut: &[Point; 2]| {
            Rect::enclosing(*cut).is_some_and(|cut| cut.inset(-KERF).overlap(bounds) > 0.0)
        };
        if run.glyphs.iter().any(|glyph| glyph.id == 0 && !glyph.text.trim().is_empty()) {
            Some(Problem::error(Code::MissingGlyph, about(words::NO_GLYPH), words::TAKE_OUT))
        } else if self.page.cuts.iter().any(is_crossed) {
            Some(Problem::error(Code::TextOverCut, about(words::OVER_CUT), words::SHORTEN))
        } else if !self.keeps_out(UNPRINTABLE, bounds) {
            Some(Problem::error(Code::DeadMargin, about(words::NEAR_EDGE), words::MORE_MARGIN))
        } else if size < SMALLEST_TEXT {
            let fault = words::Shrunk { points: rounded(Length::mm(size).to_points(), 1) };
            let hint = if run.size < SMALLEST_TEXT { words::SHORTEN } else { words::LARGER_PAGE };
            Some(Problem::warning(Code::SmallText, about(fault.into()), hint))
        } else {
            None
        }
    }
}

/// The smallest factor by which a transform scales lengths, over its two axes.
fn least_scale(Transform([a, b, c, d, ..]): Transform) -> f64 {
    a.hypot(b).min(c.hypot(d))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geom::{point, rect, size};
    use crate::draw::Style;

    const CLEAR: Rect = rect(12.0, 20.0, 30.0, 8.0);
    const CARD: Rect = rect(10.0, 10.0, 40.0, 80.0);

    fn written(text: &str, room: Rect) -> Frame {
        let mut frame = Frame::new(size(100.0, 100.0));
        frame.write(text, &Style::bold(3.0), room);
        frame
    }

    fn codes(frame: Frame, piece: Rect) -> Vec<(&'static str, bool)> {
        let cuts = vec![[point(50.0, 10.0), point(50.0, 90.0)]];
        let pages = vec![Page { frame, cuts, pieces: vec![piece] }];
        let document = Document { title: String::new(), language: "en", duplex: None, pages };
        let mut sink = Sink::default();
        check("cards.pdf", &document, &mut sink);
        sink.finish().iter().map(|problem| (problem.code(), problem.is_error())).collect()
    }

    #[test]
    fn each_fault_is_found_and_a_clean_page_passes() {
        let caption = |room| written("A caption", room);
        assert_eq!(codes(caption(CLEAR), CARD), []);
        assert_eq!(codes(written("A\u{10fffd}", CLEAR), CARD), [("missing-glyph", true)]);
        assert_eq!(codes(caption(Rect { x: 45.0, ..CLEAR }), CARD), [("text-over-cut", true)]);
        assert_eq!(codes(caption(Rect { h: 1.5, ..CLEAR }), CARD), [("small-text", false)]);
        assert_eq!(codes(caption(CLEAR), Rect { x: 5.0, ..CARD }), [("dead-margin", false)]);
        assert_eq!(codes(caption(CLEAR), Rect { y: 17.0, ..CARD }), [("dead-margin", true)]);
    }

    #[test]
    fn text_shrinks_with_its_page_but_a_miniature_need_not_be_read() {
        let shrunk_to = |side: f64| {
            let mut page = Frame::new(size(100.0, 100.0));
            page.fit(written("A caption", CLEAR), rect(10.0, 10.0, side, side));
            codes(page, CARD)
        };
        assert_eq!(shrunk_to(60.0), []);
        assert_eq!(shrunk_to(40.0), [("small-text", false)]);
        assert_eq!(shrunk_to(20.0), []);
    }
}
