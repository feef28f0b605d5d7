//! A simulation's findings on one screen of 80 by 24.

use std::path::Path;

use super::terminal::{BAD, BOLD, GOOD, plain};
use crate::check::findings::{self, Findings, Trouble};
use crate::game::sim::Tally;
use crate::words::spelling::shorten;

const WIDTH: usize = 80;
const COLUMN: usize = 24;
const BAR_ROWS: usize = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn text(verdict: &str, is_valid: bool, findings: &Findings, pdf: Option<&Path>) -> String {
    let style = if is_valid { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{verdict}{style:#}")];
    lines.extend(wrap(&plain(findings.cards())));
    if !findings.tallies.is_empty() {
        let columns: Vec<Vec<String>> = findings.tallies.iter().map(column).collect();
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let cells: Vec<String> = columns
                .iter()
                .map(|column| format!("{:COLUMN$}", column.get(row).map_or("", String::as_str)))
                .collect();
            let line = cells.join("    ").trim_end().to_owned();
            lines.push(if row == 0 { format!("{BOLD}{line}{BOLD:#}") } else { line });
        }
        if !findings.hardest.is_empty() {
            let note = "(share of guesses; by pose, else pixels)";
            lines.push(format!("{BOLD}Hardest faces and most confused pairs{BOLD:#} {note}"));
        }
        lines.extend(troubles("Missed", &findings.hardest));
        lines.extend(troubles("Mixed up", &findings.confused));
        lines.extend(wrap(&findings.players()));
    }
    lines.extend(pdf.map(|path| format!("Wrote {}", plain(path.display()))));
    lines.join("\n") + "\n"
}

fn column(tally: &Tally) -> Vec<String> {
    let shares = tally.score_shares();
    let best = shares.len() - 1;
    // Many scores share a bar; few scores get wide ones.
    let bars: Vec<f64> =
        shares.chunks(shares.len().div_ceil(COLUMN)).map(|group| group.iter().sum()).collect();
    let (tallest, width) = (bars.iter().copied().fold(0.0, f64::max), (COLUMN / bars.len()).min(3));
    let row = |level: usize| {
        let block = |share: &f64| {
            EIGHTHS[((share / tallest * (8 * BAR_ROWS) as f64).round() as usize)
                .saturating_sub(8 * level)
                .min(8)]
        };
        bars.iter().flat_map(|share| std::iter::repeat_n(block(share), width)).collect()
    };
    let axis = format!("0{:─>1$}", best, (bars.len() * width).saturating_sub(1));
    let figures = findings::figures(tally)
        .into_iter()
        .map(|(name, figure)| format!("{name}{figure:>0$}", COLUMN - name.len()));
    [findings::heading(tally.mode)]
        .into_iter()
        .chain((0..BAR_ROWS).rev().map(row))
        .chain([axis])
        .chain(figures)
        .collect()
}

fn troubles(title: &str, troubles: &[Trouble]) -> Vec<String> {
    let line = |(i, trouble): (usize, &Trouble)| {
        let names: Vec<String> = trouble
            .names
            .iter()
            .map(|name| plain(shorten(name, 24 / trouble.names.len())))
            .collect();
        let title = if i == 0 { title } else { "" };
        format!(
            "{BOLD}{title:9}{BOLD:#}{:27}{:>6}  {}",
            names.join(" + "),
            findings::percent(trouble.share, 1),
            trouble.advice
        )
    };
    troubles.iter().enumerate().map(line).collect()
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.replace(" %", "\u{a0}%").split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines.into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
