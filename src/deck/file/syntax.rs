//! From a deck file's text to TOML, or to a message that names what an editor did to it.

use std::path::Path;

use toml::de::DeTable;

use crate::base::problem::{Code, Place, Problem, Sink};
use crate::words::{Message, say};

const PATH_KEYS: [&str; 4] = ["art", "back", "font", "words"];
const MOST_ERRORS: usize = 10;

/// A line with its path's backslashes made slashes. In TOML, the `\f` of `"art\fish.svg"` is a form
/// feed, which in a path it never means.
pub fn with_forward_slashes(line: &str) -> String {
    let (mut mended, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(['"', '\'', '#']).filter(|_| rest.contains('\\')) {
        let (before, quote, after) = (&rest[..open], &rest[open..=open], &rest[open + 1..]);
        let is_path = quote == "\"" && ends_with_path_key(before);
        let Some(close) = closing(after, quote, is_path) else { break };
        let value = if is_path { unescaped_path(&after[..close]) } else { after[..close].into() };
        mended.extend([before, quote, &value, quote]);
        rest = &after[close + 1..];
    }
    mended + rest
}

fn ends_with_path_key(text: &str) -> bool {
    let before_equals = text.trim_end().strip_suffix('=').unwrap_or_default().trim_end();
    let key = before_equals.rsplit([' ', '\t', '{', ',', '.']).next().unwrap_or_default();
    PATH_KEYS.contains(&key)
}

/// The offset of the `quote` that closes a TOML string in `text`. A comment has no end.
fn closing(text: &str, quote: &str, is_path: bool) -> Option<usize> {
    let is_escaped = |at: usize| quote == "\"" && !is_path && text[..at].ends_with('\\');
    let mut quotes = text.match_indices(quote).map(|(at, _)| at);
    quotes.find(|&at| quote != "#" && !is_escaped(at))
}

fn unescaped_path(value: &str) -> String {
    let is_unicode = |part: &str| {
        let digits = [('u', 4), ('U', 8)]
            .into_iter()
            .find_map(|(mark, length)| part.strip_prefix(mark)?.get(..length));
        digits.is_some_and(|digits| digits.chars().all(|c| c.is_ascii_hexdigit()))
    };
    let doubled = value.replace("\\\\", "/");
    let mut parts = doubled.split('\\');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |path, part| path + if is_unicode(part) { "\\" } else { "/" } + part)
}

pub fn parse<'a>(file: &Path, text: &'a str, sink: &mut Sink) -> Option<DeTable<'a>> {
    let (table, mut errors) = DeTable::parse_recoverable(text);
    errors.sort_by_key(|error| error.span().map(|span| span.start));
    let mut lines = Vec::new();
    for error in errors.iter().take(10 * MOST_ERRORS) {
        let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        if !lines.contains(&start) && lines.len() < MOST_ERRORS {
            lines.push(start);
            let (message, hint) =
                diagnose(text[start..].lines().next().unwrap_or_default(), error.message());
            sink.push(
                Problem::error(Code::Syntax, message, hint).at(Place::within(file, text, offset)),
            );
        }
    }
    errors.is_empty().then(|| table.into_inner())
}

/// The likely cause of a TOML error in `line`, and how to mend it.
fn diagnose(line: &str, error: &str) -> (Message, Message) {
    use say::syntax::*;
    let (_, value) = line.split_once('=').unwrap_or_default();
    let value = value.split(" #").next().unwrap_or_default().trim();
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let is_odd_space =
        |c: char| c.is_whitespace() && !c.is_ascii() || "\u{200b}\u{feff}".contains(c);
    if line.contains(['“', '”', '„', '«', '»']) || value.starts_with(['‘', '’']) {
        (CURLY_QUOTES, CURLY_QUOTES_HINT)
    } else if line.contains(is_odd_space) {
        (ODD_SPACE, ODD_SPACE_HINT)
    } else if value.contains(['−', '–']) && !value.starts_with('"') {
        (DASH, DASH_HINT)
    } else if value.split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b)) {
        (DECIMAL_COMMA, DECIMAL_COMMA_HINT)
    } else if error.contains("duplicate") {
        (TWICE, TWICE_HINT)
    } else if ["true", "false", "yes", "no"].contains(&value.to_lowercase().as_str()) {
        (BARE_FLAG, BARE_FLAG_HINT)
    } else if value.matches('"').count() % 2 == 1 {
        (OPEN_QUOTE, OPEN_QUOTE_HINT)
    } else if value.contains('\\') {
        (BACKSLASH, BACKSLASH_HINT)
    } else if value.starts_with(|c: char| c.is_alphanumeric() || c == '#') {
        (NO_QUOTES, NO_QUOTES_HINT)
    } else {
        (OTHER, OTHER_HINT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslashes_are_slashes_in_paths_alone() {
        let cases = [
            (r#"art = "art\fish.svg" # a\b"#, r#"art = "art/fish.svg" # a\b"#),
            (r#"back="art\\new\zo\u00e9.png""#, r#"back="art/new/zo\u00e9.png""#),
            (
                r#"{ name = "a\"b\n", art = "x\tongue.svg" }"#,
                r#"{ name = "a\"b\n", art = "x/tongue.svg" }"#,
            ),
            (r#"title = 'art = "a\b"'"#, r#"title = 'art = "a\b"'"#),
        ];
        cases.into_iter().for_each(|(typed, meant)| assert_eq!(with_forward_slashes(typed), meant));
    }
}
