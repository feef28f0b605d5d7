//! A simulation's findings for the terminal: the verdict, plain words, and details on request.

use unicode_width::UnicodeWidthStr;

use super::terminal::{BAD, BOLD, GOOD, plain, wrapped};
use crate::check::findings::{Confusion, Findings, details};
use crate::game::sim::Tally;
use crate::words::spelling::shorten;
use crate::words::{Language, Message, say};

/// The width of one bar chart in the terminal, in characters. Three fill a line.
const COLUMN: usize = 25;
const BAR_ROWS: usize = 3;
const WIDEST_BAR: usize = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The width of a report table's column of face names, in characters.
const NAMES: usize = 24;

pub fn summary(
    verdict: Message,
    is_valid: bool,
    findings: &Findings,
    language: Language,
) -> String {
    let style = if is_valid { GOOD } else { BAD };
    let mut text = format!("{style}{}{style:#}\n", language.say(verdict));
    if !findings.summary.is_empty() {
        text += &format!("\n{}", wrapped(&language.say_all(&findings.summary)));
    }
    // Those that are too alike have had their warnings.
    for confusion in findings.to_change().into_iter().filter(|it| it.way_out.is_none()) {
        text += &format!("\n{}", wrapped(&language.say(confusion.advice())));
    }
    text
}

pub fn details(findings: &Findings, language: Language) -> String {
    if findings.tallies.is_empty() {
        return String::new();
    }
    let charts: Vec<Vec<String>> = findings.tallies.iter().map(|it| chart(it, language)).collect();
    let mut text = String::from("\n");
    for row in 0..charts.iter().map(Vec::len).max().unwrap_or(0) {
        let cell = |chart: &Vec<String>| padded(chart.get(row).map_or("", String::as_str), COLUMN);
        let line = charts.iter().map(cell).collect::<Vec<_>>().join("  ");
        let style = if row == 0 { BOLD } else { Default::default() };
        text += &format!("{style}{}{style:#}\n", line.trim_end());
    }
    let tables =
        [(say::details::HARDEST, &findings.hardest), (say::details::CONFUSED, &findings.confused)];
    for (heading, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &format!("\n{BOLD}{}{BOLD:#}\n", language.say(heading));
        text.extend(rows.iter().map(|confusion| table_row(confusion, language)));
    }
    text + "\n" + &wrapped(&language.say_all(&details::method(findings.trial, findings.draw)))
}

fn chart(tally: &Tally, language: Language) -> Vec<String> {
    let mut lines = vec![language.say(details::heading(tally.mode))];
    lines.extend(bars(&tally.score_shares()));
    for (label, figure) in details::figures(tally) {
        let figure = language.say(figure);
        lines.push(padded(&language.say(label), COLUMN.saturating_sub(figure.width())) + &figure);
    }
    lines
}

/// A bar chart of `shares`, as rows of blocks and an axis. Many scores share a bar; few get wide
/// ones.
fn bars(shares: &[f64]) -> Vec<String> {
    let groups = shares.chunks(shares.len().div_ceil(COLUMN));
    let bars: Vec<f64> = groups.map(|group| group.iter().sum()).collect();
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let width = (COLUMN / bars.len()).min(WIDEST_BAR);
    let block = |share: f64, row: usize| {
        let eighths = (share / tallest * (8 * BAR_ROWS) as f64).round() as usize;
        EIGHTHS[eighths.saturating_sub(8 * row).min(8)]
    };
    let row =
        |row| bars.iter().flat_map(|&it| std::iter::repeat_n(block(it, row), width)).collect();
    let (best, length) = (shares.len() - 1, bars.len() * width - 1);
    (0..BAR_ROWS).rev().map(row).chain([format!("0{best:─>length$}")]).collect()
}

fn table_row(confusion: &Confusion, language: Language) -> String {
    let room = NAMES / confusion.names.len();
    let names: Vec<String> = confusion.names.iter().map(|it| plain(shorten(it, room))).collect();
    let share = language.say(details::percent(confusion.share, 1));
    format!("  {}{share:>7}\n", padded(&names.join(" + "), NAMES + 5))
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
