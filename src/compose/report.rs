//! A simulation's findings for a parent: plain words, the deck's place on a scale, and the faces to
//! look at. The charts are a last page, on request.

use super::composer::Composer;
use super::parts::{CANVAS, Row, TEAL};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, rect, size};
use crate::check::findings::{Findings, Scale, details};
use crate::deck::Format;
use crate::deck::load::built_in::BuiltIn;
use crate::draw::{Content, Document, Frame, Path, Picture, Stroke, Style};
use crate::game::sim::Tally;
use crate::svg::built_in_drawing;
use crate::words::spelling::shorten;
use crate::words::{Message, say};

// The bands of the first page, from the top.
const HEADING: Rect = rect(0.0, 0.0, CANVAS.w, 11.0);
const SUMMARY: Rect = rect(0.0, 16.0, CANVAS.w, 40.0);
const SCALE: Rect = rect(15.0, 66.0, CANVAS.w - 30.0, 4.0);
const FACES_HEADING: Rect = rect(0.0, 81.0, CANVAS.w, 9.0);
const FACES: Rect = rect(0.0, 94.0, CANVAS.w, FIRST_ROWS as f64 * ROW);
// Those of the further pages.
const MORE_FACES: Rect = rect(0.0, 4.0, CANVAS.w, MORE_ROWS as f64 * ROW);
const CHARTS: Rect = rect(0.0, 18.0, CANVAS.w, 82.0);
const METHOD: Rect = rect(0.0, 106.0, CANVAS.w, 25.0);

/// The height of a row of faces in the report.
const ROW: f64 = 43.0;
const FIRST_ROWS: usize = 4;
const MORE_ROWS: usize = 6;
/// The number of faces in a row of the report.
const IN_A_ROW: usize = 4;
const CARD: Size = size(26.0, 33.0);
const NAME_HEIGHT: f64 = 5.0;
/// The most characters of a name that the report shows.
const LONGEST_NAME: usize = 18;

const GAP: f64 = 4.0;
const BODY: f64 = 4.6;
const SMALL: f64 = 3.4;

/// The box of a chart's title, in fractions of the chart's panel.
const TITLE: Rect = rect(0.0, 0.0, 1.0, 0.08);
const PLOT: Rect = rect(0.0, 0.15, 1.0, 0.34);
const FIGURES: Rect = rect(0.0, 0.58, 1.0, 0.42);
const FIGURE_ROWS: usize = 6;
const BAR_LABEL: Size = size(9.0, 4.0);
const MOST_BAR_LABELS: usize = 13;

/// A few faces in the report, and what is said of them.
struct Remark<'a> {
    faces: &'a [usize],
    words: Message,
    suggestion: Option<&'static BuiltIn>,
}

pub fn report(
    composer: &Composer,
    findings: &Findings,
    verdict: Message,
    has_details: bool,
) -> Document {
    let (mut page, language) = (Frame::new(CANVAS), composer.deck.wording.language);
    let body = Style::body(BODY).backed_by(&composer.deck.fonts);
    composer.heading(&mut page, verdict, HEADING);
    page.put(body.set(&language.say_all(&findings.summary), SUMMARY.size()), SUMMARY.origin());
    findings.scale.into_iter().for_each(|it| scale(composer, &mut page, it));

    let (heading, remarks) = remarks(findings);
    composer.heading(&mut page, heading, FACES_HEADING);
    if remarks.is_empty() {
        page.spread(composer.faces_up(0, Format::Small, 0..composer.deck.faces.len()), FACES);
    }
    let (first, more) = remarks.split_at(remarks.len().min(FIRST_ROWS));
    let with_rows = |mut page: Frame, remarks: &[Remark], rows: Rect| {
        for (remark, area) in
            remarks.iter().zip(rows.cells(1, (rows.h / ROW).round() as usize, GAP))
        {
            row(composer, &mut page, remark, area);
        }
        page
    };
    let mut pages = vec![with_rows(page, first, FACES)];
    pages.extend(more.chunks(MORE_ROWS).map(|it| with_rows(Frame::new(CANVAS), it, MORE_FACES)));
    pages.extend(has_details.then(|| charts(composer, findings)));
    composer.document(&language.say(say::details::TITLE), pages)
}

/// The report's heading and remarks: the faces that need a change or a look, or else the closest
/// pairs.
fn remarks(findings: &Findings) -> (Message, Vec<Remark<'_>>) {
    use say::plain::*;
    let mut remarks = Vec::new();
    let mut add = |faces, words: Message, suggestion| {
        let rows = <[usize]>::chunks(faces, IN_A_ROW);
        remarks.extend(rows.map(|faces| Remark { faces, words: words.clone(), suggestion }));
    };
    let to_change = findings.to_change();
    for confusion in &to_change {
        let words = match confusion.way_out.clone() {
            Some(way_out) if confusion.is_straight => Straight { way_out }.into(),
            Some(way_out) => OftenMixedUp { way_out }.into(),
            None => OFTEN_MISSED,
        };
        add(&confusion.faces, words, confusion.suggestion);
    }
    add(&findings.unread, LOOK_YOURSELF, None);
    let has_pairs =
        to_change.is_empty() && findings.unread.is_empty() && !findings.confused.is_empty();
    for confusion in findings.confused.iter().filter(|_| has_pairs) {
        add(
            &confusion.faces,
            SeldomMixedUp { share: details::percent(confusion.share, 0) }.into(),
            None,
        );
    }
    (
        if has_pairs {
            CLOSEST
        } else if to_change.is_empty() {
            BY_EYE
        } else {
            TO_CHANGE
        },
        remarks,
    )
}

fn row(composer: &Composer, page: &mut Frame, remark: &Remark, area: Rect) {
    let (mut row, language) = (Row::new(area), composer.deck.wording.language);
    let parts = |cell: Rect| {
        (Rect { h: CARD.h, ..cell }, Rect { y: cell.y + CARD.h + 0.5, h: NAME_HEIGHT, ..cell })
    };
    for &face in remark.faces {
        let (card, name) = parts(row.take(CARD.w));
        page.spread(composer.faces_up(0, Format::Large, [face]), card);
        let style = Style::bold(SMALL).centred().backed_by(&composer.deck.fonts);
        page.write(&shorten(&composer.deck.faces[face].name, LONGEST_NAME), &style, name);
    }
    let width = row.skip(GAP).rest().w - CARD.w - GAP;
    let room = row.take(width);
    page.write(
        &language.say(&remark.words),
        &Style::body(1.15 * SMALL),
        Rect { h: CARD.h, ..room },
    );
    if let Some(idea) = remark.suggestion {
        let ((picture, name), (shape, shapes)) =
            (parts(row.skip(GAP).rest()), built_in_drawing(idea.file.1));
        page.picture(&Picture::new(shape, Content::Shapes(shapes)), picture);
        page.write(idea.name(language), &Style::bold(SMALL).centred(), name);
    }
}

/// Draws the report's scale: a bar from guessing to the built-in deck, filled up to this deck's
/// score.
fn scale(composer: &Composer, page: &mut Frame, scale: Scale) {
    const LABEL: Size = size(50.0, 5.0);
    let filled = Rect { w: (scale.place() * SCALE.w).max(SCALE.h), ..SCALE };
    page.fill(Path::rounded(filled, SCALE.h / 2.0), TEAL);
    page.stroke(Path::rounded(SCALE, SCALE.h / 2.0), Stroke::new(Rgb::LINE, 0.3));
    let labels = [
        (say::plain::GUESSING_LABEL, SCALE.at(0.06, 2.0)),
        (say::plain::BUILT_IN_LABEL, SCALE.at(0.94, 2.0)),
        (say::plain::OWN_LABEL, SCALE.at(scale.place().clamp(0.06, 0.94), -1.0)),
    ];
    for (label, at) in labels {
        let text = composer.deck.wording.language.say(label);
        page.write(&text, &Style::bold(SMALL).centred(), Rect::around(at, LABEL));
    }
}

fn charts(composer: &Composer, findings: &Findings) -> Frame {
    let (mut page, language) = (Frame::new(CANVAS), composer.deck.wording.language);
    composer.heading(&mut page, say::details::HEADING, HEADING);
    for (tally, area) in findings.tallies.iter().zip(CHARTS.cells(3, 1, GAP)) {
        chart(composer, &mut page, tally, area);
    }
    let method = details::method(findings.trial, findings.draw);
    page.write(&language.say_all(&method), &Style::body(SMALL), METHOD);
    page
}

fn chart(composer: &Composer, page: &mut Frame, tally: &Tally, area: Rect) {
    let (inner, language) = (area.inset(GAP), composer.deck.wording.language);
    composer.panel(page, area);
    page.write(
        &language.say(details::heading(tally.mode)),
        &Style::heading(4.2),
        inner.part(TITLE),
    );
    bars(composer, page, &tally.score_shares(), inner.part(PLOT));
    let rows = inner.part(FIGURES).cells(1, FIGURE_ROWS, 0.0);
    for ((label, figure), row) in details::figures(tally).into_iter().zip(rows) {
        let [left, right] = [0.0, 0.5].map(|start| row.part(rect(start, 0.0, 0.5, 1.0)));
        page.write(&language.say(label), &Style::body(SMALL), left);
        page.write(&language.say(figure), &Style::bold(SMALL).flush_right(), right);
    }
}

/// Draws a bar for each score, with the tallest one's share above it.
fn bars(composer: &Composer, page: &mut Frame, shares: &[f64], plot: Rect) {
    let (tallest, style) = (shares.iter().copied().fold(0.0, f64::max), Style::body(2.8).centred());
    let half_label = point(0.0, BAR_LABEL.h / 2.0 + 0.2);
    let columns = plot.cells(shares.len(), 1, 0.0);
    for (score, (&share, column)) in shares.iter().zip(columns).enumerate() {
        let bar = column.part(rect(0.1, 1.0 - share / tallest, 0.8, share / tallest));
        page.fill(Path::rect(bar), TEAL);
        if share == tallest {
            let label = composer.deck.wording.language.say(details::percent(share, 0));
            page.write(&label, &style, Rect::around(bar.at(0.5, 0.0) - half_label, BAR_LABEL));
        }
        if score.is_multiple_of(shares.len().div_ceil(MOST_BAR_LABELS)) {
            let below = Rect::around(column.at(0.5, 1.0) + half_label, BAR_LABEL);
            page.write(&score.to_string(), &style, below);
        }
    }
    page.stroke(Path::line(plot.at(0.0, 1.0), plot.at(1.0, 1.0)), Stroke::new(Rgb::LINE, 0.3));
}
