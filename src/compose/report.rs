//! A simulation's findings on one page: the charts, and the troublesome faces side by side.

use super::{CANVAS, Kit, TEAL};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, rect};
use crate::check::findings::{self, Findings, Trouble};
use crate::deck::Format;
use crate::draw::Style;
use crate::draw::{Document, Frame, Path, Stroke};
use crate::game::sim::Tally;

pub fn report(kit: &Kit, findings: &Findings, verdict: &str) -> Document {
    let mut page = Frame::new(CANVAS);
    page.heading(verdict, rect(0.0, 0.0, CANVAS.w, 10.0));
    page.write(
        &format!("{}: {}.", kit.deck.title, findings.cards()),
        &Style::bold(3.8).backed_by(&kit.deck.fonts),
        rect(0.0, 13.0, CANVAS.w, 10.0),
    );
    page.write(&findings.players(), &Style::body(3.4), rect(0.0, 23.0, CANVAS.w, 10.0));
    for (tally, area) in
        findings.tallies.iter().zip(rect(0.0, 36.0, CANVAS.w, 82.0).cells(3, 1, 4.0))
    {
        chart(kit, &mut page, tally, area);
    }
    let sections = [
        ("Most confused pairs", &findings.confused, "mixed up", 124.0),
        ("Hardest faces", &findings.hardest, "missed", 198.0),
    ];
    for (title, troubles, verb, top) in sections {
        page.heading(title, rect(0.0, top, CANVAS.w, 9.0));
        if troubles.is_empty() {
            let note = "Blind and perfect players tell nothing about the faces: use --skill child or --skill adult.";
            page.write(note, &Style::body(3.8), rect(0.0, top + 12.0, CANVAS.w, 8.0));
        }
        for (trouble, area) in
            troubles.iter().zip(rect(0.0, top + 12.5, CANVAS.w, 55.5).cells(3, 1, 6.0))
        {
            show(kit, &mut page, trouble, verb, area);
        }
    }
    Document { language: "en", ..kit.document("Simulation", vec![page]) }
}

fn chart(kit: &Kit, page: &mut Frame, tally: &Tally, area: Rect) {
    kit.panel(page, area);
    let inner = area.inset(4.0);
    page.write(&findings::heading(tally.mode), &Style::heading(4.2), Rect { h: 5.5, ..inner });
    let (shares, plot) = (tally.score_shares(), rect(inner.x, inner.y + 11.0, inner.w, 25.0));
    let (tallest, label) = (shares.iter().copied().fold(0.0, f64::max), Style::body(2.8).centred());
    for (score, (&share, column)) in shares.iter().zip(plot.cells(shares.len(), 1, 0.0)).enumerate()
    {
        let bar = column.part(rect(0.1, 1.0 - share / tallest, 0.8, share / tallest));
        let beside = |y| rect(column.centre().x - 4.5, y, 9.0, 4.0);
        page.fill(Path::rect(bar), TEAL);
        if share == tallest {
            page.write(&findings::percent(share, 0), &label, beside(bar.y - 4.0));
        }
        if score.is_multiple_of(shares.len().div_ceil(13)) {
            page.write(&score.to_string(), &label, beside(plot.bottom() + 0.4));
        }
    }
    page.stroke(Path::line(plot.at(0.0, 1.0), plot.at(1.0, 1.0)), Stroke::new(Rgb::LINE, 0.3));
    for ((name, figure), row) in findings::figures(tally)
        .into_iter()
        .zip(rect(inner.x, plot.bottom() + 7.0, inner.w, 31.0).cells(1, 6, 0.0))
    {
        page.write(&name, &Style::body(3.4), row);
        page.write(&figure, &Style::bold(3.4).flush_right(), row);
    }
}

fn show(kit: &Kit, page: &mut Frame, trouble: &Trouble, verb: &str, area: Rect) {
    let places = page
        .spread(kit.faces_up(0, Format::Large, trouble.faces.clone()), Rect { h: 38.5, ..area });
    for (&face, place) in trouble.faces.iter().zip(places) {
        kit.name(page, face, 3.4, rect(place.x, place.bottom() + 0.5, place.w, 5.0));
    }
    let text = format!("{} {verb}; {}.", findings::percent(trouble.share, 1), trouble.advice);
    page.write(
        &text,
        &Style::body(3.4).centred(),
        rect(area.x, area.y + 44.5, area.w, area.h - 44.5),
    );
}
