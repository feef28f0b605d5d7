//! usvg and resvg only log what they skip. This listens, and turns it into problems.

use std::cell::RefCell;

use super::{Reader, lost};
use crate::base::problem::{Code, Problem};
use crate::words::spelling::shorten;

const MOST_LINES: usize = 40;

thread_local!(static LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) });

struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        ["usvg", "resvg"].iter().any(|library| metadata.target().starts_with(library))
    }

    fn log(&self, record: &log::Record) {
        LINES.with_borrow_mut(|lines| {
            if let Some(lines) = lines
                .as_mut()
                .filter(|lines| lines.len() < MOST_LINES && self.enabled(record.metadata()))
            {
                let line = record.args().to_string();
                if is_loss(&line) && !lines.contains(&line) {
                    lines.push(line);
                }
            }
        });
    }

    fn flush(&self) {}
}

/// Runs `work`, and gives the losses that were logged on this thread meanwhile.
pub fn capture<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    LINES.set(Some(Vec::new()));
    (work(), LINES.take().unwrap_or_default())
}

/// The rest is what every viewer skips, such as a rectangle of no width.
fn is_loss(line: &str) -> bool {
    ["Failed to", "No fonts with", "not a valid filter", "isn't supported"]
        .iter()
        .any(|sign| line.contains(sign))
}

pub fn explain(line: &str, reader: &Reader) -> Option<Problem> {
    if let Some(character) =
        line.strip_prefix("No fonts with a ").and_then(|rest| rest.chars().next())
    {
        let message = format!(
            "No font has the character `{character}` (U+{:04X}) of this <text>.",
            u32::from(character)
        );
        let problem = Problem::error(
            Code::MissingGlyph,
            message,
            "Turn the text into paths in your drawing program.",
        );
        let place = reader.tag_with(&character.to_string()).map(|offset| reader.place(offset));
        return (!crate::draw::is_invisible(character)).then(|| problem.at(place));
    }
    let setting =
        line.strip_prefix("Failed to parse ").and_then(|rest| rest.split_once(" value: '"));
    let Some((property, (value, _))) =
        setting.and_then(|(property, rest)| Some((property, rest.rsplit_once('\'')?)))
    else {
        let message = format!("A part of this drawing cannot be drawn: {}", shorten(line, 160));
        return Some(lost(message, "Remove that part, or export the drawing as a PNG."));
    };
    if ["", "none", "normal", "auto", "initial", "unset"].contains(&value) {
        return None;
    }
    let tag = reader.tag_with(value);
    let element = tag
        .and_then(|at| reader.text[at + 1..].split([' ', '\t', '\r', '\n', '>']).next())
        .unwrap_or("svg");
    let message =
        format!("The {property} `{}` of this <{element}> is not understood.", shorten(value, 60));
    let is_paint = ["fill", "stroke", "stop-color"].contains(&property);
    let hint = if is_paint {
        "Use a plain colour such as #d7352f."
    } else {
        "It is ignored; look at its card before you print."
    };
    Some(lost(message, hint).fatal_if(is_paint).at(tag.map(|offset| reader.place(offset))))
}
