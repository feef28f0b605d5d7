//! From a deck file's bytes to TOML, or to a message that names what an editor did to it.

use std::io::{self, ErrorKind};
use std::path::Path;

use toml::de::DeTable;

use crate::art::Kind;
use crate::diag::{Code, Place, Problem, Sink};
use crate::{encoding, limits};

const PATH_KEYS: [&str; 3] = ["art", "back", "font"];
const MOST_ERRORS: usize = 10;

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let problem = |message: String| {
        Problem::error(
            Code::UnreadableDeck,
            message,
            "Give a deck file, or a folder of pictures, or neither for the built-in deck.",
        )
    };
    match error.kind() {
        ErrorKind::FileTooLarge => limits::too_many_bytes("This deck file", limits::DECK_BYTES),
        ErrorKind::NotFound => problem("There is no such file or folder.".into()),
        _ => problem(format!("This cannot be opened: {error}.")),
    }
    .at(Place::file(path))
}

pub fn text(file: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let refuse = |message, hint| Err(Problem::error(Code::UnreadableDeck, message, hint).at(Place::file(file)));
    if Kind::of(bytes).is_readable() {
        return refuse("This is a picture, not a deck.", "Give the folder that holds the pictures.");
    }
    if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"PK\x03\x04") {
        return refuse(
            "This is a word processor's document or a zip archive, not plain text.",
            "Save it as plain text, or unzip it.",
        );
    }
    let text = encoding::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_start_matches('\u{feff}').split_inclusive('\n').map(with_forward_slashes).collect())
}

/// In TOML, the `\f` of `"art\fish.svg"` is a form feed. In a path it never means that.
fn with_forward_slashes(line: &str) -> String {
    let (mut mended, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once(['"', '\'', '#']).filter(|_| rest.contains('\\')) {
        let quote = &rest[before.len()..=before.len()];
        let key = before
            .trim_end()
            .strip_suffix('=')
            .and_then(|key| key.trim_end().rsplit([' ', '\t', '{', ',', '.']).next());
        let is_path = key.is_some_and(|key| PATH_KEYS.contains(&key));
        let is_end = |&(at, _): &(usize, &str)| is_path || quote == "'" || !after[..at].ends_with('\\');
        let Some((end, _)) = after.match_indices(quote).find(is_end).filter(|_| quote != "#") else { break };
        let value = &after[..end];
        let value = if is_path && quote == "\"" { unescaped_path(value) } else { value.to_owned() };
        mended.extend([before, quote, &value, quote]);
        rest = &after[end + 1..];
    }
    mended + rest
}

fn unescaped_path(value: &str) -> String {
    let is_unicode = |part: &str| {
        let digits = [('u', 4), ('U', 8)].into_iter().find_map(|(mark, length)| part.strip_prefix(mark)?.get(..length));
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
            let (message, hint) = diagnose(text[start..].lines().next().unwrap_or_default(), error.message());
            sink.push(Problem::error(Code::Syntax, message, hint).at(Place::within(file, text, offset)));
        }
    }
    errors.is_empty().then(|| table.into_inner())
}

fn diagnose(line: &str, error: &str) -> (String, &'static str) {
    let value = line.split_once('=').map_or("", |(_, value)| value.split(" #").next().unwrap_or_default().trim());
    let is_number = |text: &str| !text.is_empty() && text.trim_start_matches('-').chars().all(|c| c.is_ascii_digit());
    let (cause, hint) = if line.contains(['“', '”', '„', '«', '»']) || value.starts_with(['‘', '’']) {
        ("it has curly quotes", "Use straight quotes (\"), and turn off smart quotes in your editor.")
    } else if line.chars().any(|c| c.is_whitespace() && !c.is_ascii() || ['\u{200b}', '\u{feff}'].contains(&c)) {
        ("it has a no-break or invisible space", "Type the spaces of this line again.")
    } else if value.contains(['−', '–']) && !value.starts_with('"') {
        ("it has a dash for a minus sign", "Use the plain hyphen (-).")
    } else if value.split_once(',').is_some_and(|(whole, part)| is_number(whole) && is_number(part)) {
        ("it has a decimal comma", "Use a point, as in 0.3.")
    } else if error.contains("duplicate") {
        ("this is given twice", "Remove one. Each face starts with [[face]], in double brackets.")
    } else if ["true", "false", "yes", "no"].contains(&value.to_lowercase().as_str()) {
        ("only `true` and `false` go without quotes", "Write it in lower case.")
    } else if value.matches('"').count() % 2 == 1 {
        ("a quote is missing", "Put a straight quote (\") at each end of the text.")
    } else if value.contains('\\') {
        ("a backslash starts an escape in TOML", "Double it, or use single quotes.")
    } else if value.starts_with(|c: char| c.is_alphanumeric() || c == '#') {
        ("the value has no quotes", "Put it in straight quotes, as in paper = \"a4\".")
    } else {
        (error, "Each line is a [section], or key = value, with text in straight quotes.")
    };
    (format!("This line is not TOML: {cause}."), hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslashes_are_slashes_in_paths_alone() {
        let cases = [
            (r#"art = "art\fish.svg" # a\b"#, r#"art = "art/fish.svg" # a\b"#),
            (r#"back="art\\new\zo\u00e9.png""#, r#"back="art/new/zo\u00e9.png""#),
            (r#"{ name = "a\"b\n", art = "x\tongue.svg" }"#, r#"{ name = "a\"b\n", art = "x/tongue.svg" }"#),
            (r#"title = 'art = "a\b"'"#, r#"title = 'art = "a\b"'"#),
        ];
        cases.into_iter().for_each(|(typed, meant)| assert_eq!(with_forward_slashes(typed), meant));
    }
}
