//! usvg only logs the values that it cannot read. This listens, and turns them into problems.

use std::cell::RefCell;
use std::collections::BTreeSet;

use usvg::roxmltree::{Document, Node};

use super::losses::{cosmetic, missing, quote};
use super::reader::Reader;
use super::xml::listed;
use crate::base::problem::{Code, Problem};
use crate::draw::is_invisible;
use crate::words::say::svg as say;

thread_local!(static LINES: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) });

struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("usvg")
    }

    fn log(&self, record: &log::Record) {
        LINES.with_borrow_mut(|lines| {
            if let Some(lines) = lines.as_mut().filter(|_| self.enabled(record.metadata())) {
                lines.insert(record.args().to_string());
            }
        });
    }

    fn flush(&self) {}
}

/// Runs `work`, which reads `document`, and reports the losses that it logs on this thread.
pub fn listen<T>(document: &Document, reader: &Reader, work: impl FnOnce() -> T) -> T {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    let outer = LINES.replace(Some(BTreeSet::new()));
    let result = work();
    for line in LINES.replace(outer).unwrap_or_default() {
        explain(&line, document, reader);
    }
    result
}

/// Other lines tell of what the audit reports, or of what every viewer skips.
fn explain(line: &str, document: &Document, reader: &Reader) -> Option<()> {
    if let Some(rest) = line.strip_prefix("No fonts with a ") {
        missing_glyph(rest.chars().next().filter(|&c| !is_invisible(c))?, document, reader);
    } else if let Some(rest) = line.strip_prefix("Failed to parse ") {
        let (property, rest) = rest.split_once(" value: '")?;
        let (value, _) = rest.rsplit_once('\'')?;
        if !listed(" none normal auto initial inherit unset", value) {
            unread_value(property, value, document, reader);
        }
    } else if line.starts_with("Failed to") {
        reader.report(document.root_element(), missing(say::PART_LOST, say::AS_PNG));
    }
    Some(())
}

fn missing_glyph(character: char, document: &Document, reader: &Reader) {
    let has_it =
        |node: Node| node.is_text() && node.text().is_some_and(|it| it.contains(character));
    let mut texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let message = say::NoGlyph { character, code: format!("U+{:04X}", u32::from(character)) };
    let problem = Problem::error(Code::MissingGlyph, message, say::TEXT_TO_PATHS);
    reader.report_once(|| texts.find(|text| text.descendants().any(has_it)), problem);
}

fn unread_value(property: &str, value: &str, document: &Document, reader: &Reader) {
    let is_paint = listed("fill stroke stop-color", property);
    reader.findings.add(is_paint, format!("{property} {value}"), || {
        let node = document.descendants().find(|node| node.attribute(property) == Some(value));
        let element = node.map_or("svg", |node| node.tag_name().name());
        let message = say::NotUnderstood { property, value: quote(value), element };
        let problem =
            if is_paint { missing(message, say::PLAIN_COLOUR) } else { cosmetic(message) };
        problem.at(node.map(|node| reader.place_of(node)))
    });
}
