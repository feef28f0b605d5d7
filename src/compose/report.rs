//! A simulation's findings on one page: plain words, the faces to look at, and the charts. Faces
//! that find no room there follow on further pages.

use super::composer::Composer;
use super::parts::{CANVAS, TEAL};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, rect, size};
use crate::check::findings::{Confusion, Findings, details};
use crate::deck::Format;
use crate::draw::{Document, Frame, Path, Stroke, Style};
use crate::game::sim::Tally;
use crate::words::{Message, say};

/// The page's bands, from the top.
const VERDICT: Rect = rect(0.0, 0.0, CANVAS.w, 11.0);
const SUMMARY: Rect = rect(0.0, 16.0, CANVAS.w, 46.0);
const FACES_HEADING: Rect = rect(0.0, 66.0, CANVAS.w, 9.0);
const FACES: Rect = rect(0.0, 80.0, CANVAS.w, 66.0);
const CHARTS_HEADING: Rect = rect(0.0, 152.0, CANVAS.w, 9.0);
const CHARTS: Rect = rect(0.0, 166.0, CANVAS.w, 82.0);
const METHOD: Rect = rect(0.0, 251.0, CANVAS.w, 15.0);

const MORE_FACES: Rect = rect(0.0, 18.0, CANVAS.w, 3.0 * FACES.h + 3.0 * GAP);

const COLUMNS: usize = 3;
const MORE_ROWS: usize = 3;
const GAP: f64 = 4.0;
const BODY: f64 = 4.6;
const SMALL: f64 = 3.4;

/// The parts of a column of faces, as its shares.
const CARDS: Rect = rect(0.0, 0.0, 1.0, 0.6);
const CAPTION: Rect = rect(0.0, 0.7, 1.0, 0.3);
const NAME_HEIGHT: f64 = 5.0;

/// The parts of a chart's panel, as its shares.
const TITLE: Rect = rect(0.0, 0.0, 1.0, 0.08);
const PLOT: Rect = rect(0.0, 0.15, 1.0, 0.34);
const FIGURES: Rect = rect(0.0, 0.58, 1.0, 0.42);
const FIGURE_ROWS: usize = 6;
const BAR_LABEL: Size = size(9.0, 4.0);
const MOST_BAR_LABELS: usize = 13;

pub fn report(composer: &Composer, findings: &Findings, verdict: Message) -> Document {
    let (mut page, language) = (Frame::new(CANVAS), composer.deck.language);
    let body = Style::body(BODY).backed_by(&composer.deck.fonts);
    page.heading(&language.say(verdict), VERDICT);
    page.put(body.set(&language.say_all(&findings.summary), SUMMARY.size()), SUMMARY.origin());
    faces(composer, &mut page, findings);

    page.heading(&language.say(say::details::HEADING), CHARTS_HEADING);
    for (tally, area) in findings.tallies.iter().zip(CHARTS.cells(COLUMNS, 1, GAP)) {
        chart(composer, &mut page, tally, area);
    }
    page.write(&language.say_all(&details::method(findings.trial)), &Style::body(SMALL), METHOD);
    let to_change = findings.to_change();
    let rest = to_change.get(COLUMNS..).unwrap_or_default().chunks(COLUMNS * MORE_ROWS);
    let pages = [page].into_iter().chain(rest.map(|faces| more_faces(composer, faces)));
    composer.document(&language.say(say::details::TITLE), pages.collect())
}

fn more_faces(composer: &Composer, to_change: &[&Confusion]) -> Frame {
    let mut page = Frame::new(CANVAS);
    page.heading(&composer.deck.language.say(say::plain::TO_CHANGE), VERDICT);
    for (confusion, area) in to_change.iter().zip(MORE_FACES.cells(COLUMNS, MORE_ROWS, 1.5 * GAP)) {
        side_by_side(composer, &mut page, confusion, area);
    }
    page
}

/// What needs a change; or else the closest pairs, which do not; or else the deck, to judge by eye.
fn faces(composer: &Composer, page: &mut Frame, findings: &Findings) {
    let (to_change, language) = (findings.to_change(), composer.deck.language);
    let (heading, shown) = match (to_change.is_empty(), findings.confused.is_empty()) {
        (false, _) => (say::plain::TO_CHANGE, to_change),
        (true, false) => (say::plain::CLOSEST, findings.confused.iter().collect()),
        (true, true) => (say::plain::BY_EYE, Vec::new()),
    };
    page.heading(&language.say(heading), FACES_HEADING);
    if shown.is_empty() {
        page.spread(composer.faces_up(0, Format::Small, 0..composer.deck.faces.len()), FACES);
    }
    for (confusion, area) in shown.into_iter().zip(FACES.cells(COLUMNS, 1, 1.5 * GAP)) {
        side_by_side(composer, page, confusion, area);
    }
}

fn side_by_side(composer: &Composer, page: &mut Frame, confusion: &Confusion, area: Rect) {
    let cards = composer.faces_up(0, Format::Large, confusion.faces.clone());
    let places = page.spread(cards, area.part(CARDS));
    // More than a pair lie in rows, with no room for names.
    for (&face, card) in confusion.faces.iter().zip(places).filter(|_| confusion.faces.len() <= 2) {
        composer.name(page, face, SMALL, Rect { y: card.bottom() + 0.5, h: NAME_HEIGHT, ..card });
    }
    let share = details::percent(confusion.share, 0);
    let caption = match confusion.way_out.clone() {
        Some(way_out) if confusion.is_straight => say::plain::Straight { share, way_out }.into(),
        Some(way_out) => say::plain::OftenMixedUp { share, way_out }.into(),
        None if confusion.needs_change => say::plain::OftenMissed { share }.into(),
        None => Message::from(say::plain::SeldomMixedUp { share }),
    };
    let (caption, room) = (composer.deck.language.say(caption), area.part(CAPTION));
    page.put(Style::body(1.1 * SMALL).centred().set(&caption, room.size()), room.origin());
}

fn chart(composer: &Composer, page: &mut Frame, tally: &Tally, area: Rect) {
    let (inner, language) = (area.inset(GAP), composer.deck.language);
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

/// A bar for each score, with the tallest one's share above it.
fn bars(composer: &Composer, page: &mut Frame, shares: &[f64], plot: Rect) {
    let (tallest, style) = (shares.iter().copied().fold(0.0, f64::max), Style::body(2.8).centred());
    let half_label = point(0.0, BAR_LABEL.h / 2.0 + 0.2);
    let columns = plot.cells(shares.len(), 1, 0.0);
    for (score, (&share, column)) in shares.iter().zip(columns).enumerate() {
        let bar = column.part(rect(0.1, 1.0 - share / tallest, 0.8, share / tallest));
        page.fill(Path::rect(bar), TEAL);
        if share == tallest {
            let label = composer.deck.language.say(details::percent(share, 0));
            page.write(&label, &style, Rect::around(bar.at(0.5, 0.0) - half_label, BAR_LABEL));
        }
        if score.is_multiple_of(shares.len().div_ceil(MOST_BAR_LABELS)) {
            let below = Rect::around(column.at(0.5, 1.0) + half_label, BAR_LABEL);
            page.write(&score.to_string(), &style, below);
        }
    }
    page.stroke(Path::line(plot.at(0.0, 1.0), plot.at(1.0, 1.0)), Stroke::new(Rgb::LINE, 0.3));
}
