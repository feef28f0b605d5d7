//! The last look at finished pages, before anything is written.

use crate::base::geom::{Length, Rect, Transform, rounded};
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::print::{DEAD_MARGIN, UNPRINTABLE};
use crate::draw::{Document, Item, Page};
use crate::draw::{Run, SMALLEST_TEXT};
use crate::words::spelling::shorten;

/// Reports the first case of each fault in the document called `name`.
pub fn check(name: &str, document: &Document, sink: &mut Sink) {
    let mut found: Vec<Problem> = Vec::new();
    for (index, page) in document.pages.iter().enumerate() {
        let place = format!("On page {} of {name}", index + 1);
        let mut problems: Vec<Problem> =
            page.pieces.iter().filter_map(|&piece| margin(&place, page, piece)).collect();
        page.frame.walk(Transform::IDENTITY, &mut |item, transform| {
            if let Item::Text(run) = item {
                problems.extend(text(&place, page, run, transform.bounds(run.bounds)));
            }
        });
        for problem in problems {
            if !found.iter().any(|known| {
                (known.code(), known.is_error()) == (problem.code(), problem.is_error())
            }) {
                found.push(problem);
            }
        }
    }
    sink.extend(found);
}

fn margin(place: &str, page: &Page, piece: Rect) -> Option<Problem> {
    let keeps_out = |margin: f64| page.frame.rect().inset(margin).contains(piece);
    (!keeps_out(DEAD_MARGIN)).then(|| {
        let (margin, who) =
            if keeps_out(UNPRINTABLE) { (DEAD_MARGIN, "many printers") } else { (UNPRINTABLE, "printers") };
        let message =
            format!("{place}, a card's design comes within {margin} mm of the paper's edge, which {who} leave blank.");
        let hint =
            "Use a smaller --back-offset (`grimaces-print calibrate` measures it), larger paper, or --backs fold.";
        Problem::error(Code::DeadMargin, message, hint).fatal_if(!keeps_out(UNPRINTABLE))
    })
}

fn text(place: &str, page: &Page, run: &Run, bounds: Rect) -> Option<Problem> {
    let about =
        |fault: &str| format!("{place}, the text “{}” {fault}.", shorten(run.text().trim(), 40));
    let is_crossed = |cut: &[_; 2]| {
        Rect::enclosing(*cut).is_some_and(|cut| cut.inset(-0.1).overlap(bounds) > 0.0)
    };
    if run.glyphs.iter().any(|glyph| glyph.id == 0 && !glyph.text.trim().is_empty()) {
        Some(Problem::error(
            Code::MissingGlyph,
            about("has a character that its font lacks"),
            "Take it out.",
        ))
    } else if page.cuts.iter().any(is_crossed) {
        Some(Problem::error(
            Code::TextOverCut,
            about("lies over a cut"),
            "Shorten it, or use larger cards or paper.",
        ))
    } else if !page.frame.rect().inset(UNPRINTABLE).contains(bounds) {
        Some(Problem::error(
            Code::DeadMargin,
            about("is too near the paper's edge to print"),
            "Use larger paper, or a smaller --back-offset.",
        ))
    } else if run.size < SMALLEST_TEXT {
        let points = rounded(Length::mm(run.size).to_points(), 1);
        Some(Problem::warning(
            Code::SmallText,
            about(&format!("had to shrink to {points} points")),
            "Shorten it, or use larger cards or paper.",
        ))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geom::{point, rect, size};
    use crate::draw::Frame;
    use crate::draw::Style;

    fn codes(text: &str, room: Rect, piece: Rect) -> Vec<(&'static str, bool)> {
        let (mut frame, mut sink) = (Frame::new(size(100.0, 100.0)), Sink::default());
        frame.write(text, &Style::bold(5.0), room);
        let pages = vec![Page {
            frame,
            cuts: vec![[point(50.0, 10.0), point(50.0, 90.0)]],
            pieces: vec![piece],
        }];
        check(
            "cards.pdf",
            &Document { title: String::new(), language: "en", duplex: None, pages },
            &mut sink,
        );
        sink.finish().iter().map(|problem| (problem.code(), problem.is_error())).collect()
    }

    #[test]
    fn each_fault_is_found_and_a_clean_page_passes() {
        let (clear, card) = (rect(12.0, 20.0, 30.0, 8.0), rect(10.0, 10.0, 40.0, 80.0));
        assert_eq!(codes("A caption", clear, card), []);
        assert_eq!(codes("A\u{10fffd}", clear, card), [("missing-glyph", true)]);
        assert_eq!(
            codes("A caption", clear.moved(point(28.0, 0.0)), card),
            [("text-over-cut", true)]
        );
        assert_eq!(codes("A caption", rect(12.0, 20.0, 30.0, 1.5), card), [("small-text", false)]);
        assert_eq!(
            codes("A caption", clear, card.moved(point(-5.0, 0.0))),
            [("dead-margin", false)]
        );
        assert_eq!(codes("A caption", clear, card.moved(point(0.0, 7.0))), [("dead-margin", true)]);
    }
}
