//! Small repairs to an SVG's text, so that usvg reads it as a browser would. Every line keeps
//! its number.

use std::borrow::Cow;
use std::ops::Range;

use usvg::roxmltree::Document;

/// Figma follows each plain colour with a wide-gamut one, on which usvg would paint black.
/// A declaration after a blank line is also taken by viewers, though not by XML.
pub fn text(text: Cow<str>) -> Cow<str> {
    let wide_gamut = text.match_indices(":color(display-p3").filter_map(|(colon, _)| {
        let start = text[..colon].rfind(|c: char| !c.is_ascii_alphabetic() && c != '-')?;
        let end = colon + text[colon..].bytes().take(80).position(|byte| byte == b')')? + 1;
        text[start..].starts_with(';').then_some(start..end)
    });
    let indent = text.len() - text.trim_start().len();
    let late_declaration =
        text[indent..].find("?>").filter(|_| indent > 0 && text[indent..].starts_with("<?xml "));
    let faults: Vec<Range<usize>> =
        wide_gamut.chain(late_declaration.map(|end| indent..indent + end + 2)).collect();
    if faults.is_empty() { text } else { blank_out(&text, faults).into() }
}

/// The text without the root's own size, where that would pad or stretch its `viewBox`.
pub fn viewport(document: &Document) -> Option<String> {
    let root = document.root_element();
    root.attribute("viewBox")?.parse::<svgtypes::ViewBox>().ok()?;
    let sizing =
        root.attributes().filter(|attribute| ["width", "height"].contains(&attribute.name()));
    let ranges: Vec<Range<usize>> = sizing.map(|attribute| attribute.range()).collect();
    (!ranges.is_empty()).then(|| blank_out(document.input_text(), ranges))
}

fn blank_out(text: &str, ranges: Vec<Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8(bytes).expect("whole characters were replaced")
}
