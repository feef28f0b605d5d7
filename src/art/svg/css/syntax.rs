//! Splits CSS at its punctuation, but never inside brackets or quotes.

/// Of brackets within brackets, rules within rules, and variables that name variables.
pub const DEEPEST: usize = 24;

/// Each character that is not quoted or escaped, with its offset and the brackets open round it.
fn bare(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut depth, mut quote, mut is_escaped) = (0usize, None, false);
    text.char_indices().filter_map(move |(at, character)| {
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != character),
            '"' | '\'' => quote = Some(character),
            _ => {
                depth = depth.saturating_sub(matches!(character, ')' | ']' | '}').into());
                let around = depth;
                depth += usize::from(matches!(character, '(' | '[' | '{'));
                return Some((at, character, around));
            }
        }
        None
    })
}

fn find(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<(usize, char)> {
    let found = bare(text).find(|&(_, character, depth)| depth == 0 && is_wanted(character));
    found.map(|(at, character, _)| (at, character))
}

/// What is inside the bracket that `text` starts with, and what follows it.
pub fn bracketed(text: &str) -> (&str, &str) {
    match find(text, |character| matches!(character, ')' | ']' | '}')) {
        Some((end, _)) => (&text[1..end], &text[end + 1..]),
        None => (&text[1..], ""),
    }
}

pub fn split_once(text: &str, separator: char) -> Option<(&str, &str)> {
    let (at, _) = find(text, |character| character == separator)?;
    Some((text[..at].trim(), text[at + 1..].trim()))
}

fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let separators = bare(text).filter(|&(_, c, depth)| depth == 0 && is_separator(c));
    let mut start = 0;
    let part = |end| text[std::mem::replace(&mut start, end + 1)..end].trim();
    let ends = separators.map(|(at, ..)| at).chain([text.len()]);
    ends.map(part).filter(|part| !part.is_empty()).collect()
}

pub fn list(text: &str) -> Vec<&str> {
    split(text, |character| character == ',')
}

pub fn words(text: &str) -> Vec<&str> {
    split(text, |character| character.is_ascii_whitespace())
}

pub fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

/// The name and the arguments of the call that `text` starts with, and what follows it.
pub fn call(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.split_at(text.find(|c| !is_name(c))?);
    let (arguments, rest) = rest.starts_with('(').then(|| bracketed(rest))?;
    Some((name, arguments.trim(), rest))
}

pub fn is_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_') || !character.is_ascii()
}

/// `text` with each call of one of `names` replaced. `replace` gets its name and arguments.
pub fn replace_calls(
    text: &str,
    names: &[&str],
    mut replace: impl FnMut(&str, &str) -> Option<String>,
) -> Option<String> {
    let (mut replaced, mut done) = (String::new(), 0);
    for (bracket, ..) in bare(text).filter(|&(_, character, _)| character == '(') {
        let start = text[..bracket].trim_end_matches(is_name).len();
        let name = names.iter().find(|name| name.eq_ignore_ascii_case(&text[start..bracket]));
        if let Some(name) = name.filter(|_| start >= done) {
            let (arguments, rest) = bracketed(&text[bracket..]);
            replaced.extend([&text[done..start], &replace(name, arguments.trim())?]);
            done = text.len() - rest.len();
        }
    }
    Some(replaced + &text[done..])
}

pub fn without_comments(mut text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    while let Some((start, ..)) = bare(text).find(|&(at, ..)| text[at..].starts_with("/*")) {
        kept += &text[..start];
        text = text[start + 2..].split_once("*/").map_or("", |(_, rest)| rest);
    }
    kept + text
}

/// Each `head;` and each `head { block }`.
pub fn statements(mut text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    std::iter::from_fn(move || {
        // Old editors hide a sheet inside an HTML comment.
        let rest = text.trim_start().trim_start_matches("<!--").trim_start_matches("-->");
        let (end, mark) = find(rest, |c| c == ';' || c == '{').unwrap_or((rest.len(), ';'));
        let (head, tail) = rest.split_at(end);
        let block = (mark == '{').then(|| bracketed(tail));
        text = block.map_or(tail.get(1..).unwrap_or_default(), |(_, after)| after);
        (!rest.is_empty()).then(|| (head.trim(), block.map(|(inside, _)| inside)))
    })
}

/// A number, and the unit after it.
pub fn dimension(text: &str) -> Option<(f64, &str)> {
    let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    let number = digits.parse().ok().filter(|number: &f64| number.is_finite())?;
    Some((number, &text[digits.len()..]))
}

/// A length that depends on nothing but the default size of text.
pub fn pixels(text: &str) -> Option<f64> {
    const INCH: f64 = 96.0;
    let (number, unit) = dimension(text.trim())?;
    let unit = match &*unit.to_ascii_lowercase() {
        "" | "px" => 1.0,
        "in" => INCH,
        "cm" => INCH / 2.54,
        "mm" => INCH / 25.4,
        "q" => INCH / 101.6,
        "pt" => INCH / 72.0,
        "pc" | "rem" => 16.0,
        _ => return None,
    };
    Some(number * unit)
}
