//! Takes values apart at cssparser's tokens, and gives the parts as text, which is what usvg reads.

use cssparser::{ParseError, Parser, Token};

/// The limit on brackets within brackets, rules within rules, and variables that name variables.
pub const MAX_DEPTH: usize = 24;

/// Each component value of `text`: a token, or a whole function or block, with its source.
pub fn components(text: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    use Token::{CurlyBracketBlock, Function, ParenthesisBlock, SquareBracketBlock};
    let mut input = Parser::new(text);
    std::iter::from_fn(move || {
        let start = input.position();
        let token = input.next_including_whitespace_and_comments().ok()?.clone();
        if matches!(token, Function(_) | ParenthesisBlock | SquareBracketBlock | CurlyBracketBlock)
        {
            // The parser moves to the block's end, though nothing in it was read.
            let _: Result<(), ParseError<()>> = input.parse_nested_block(|_| Ok(()));
        }
        Some((token, input.slice_from(start)))
    })
}

fn split(text: &str, is_separator: fn(&Token) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for (token, source) in components(text) {
        if is_separator(&token) {
            parts.push(text[start..end].trim());
            start = end + source.len();
        }
        end += source.len();
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

pub fn comma_separated(text: &str) -> Vec<&str> {
    split(text, |token| *token == Token::Comma)
}

pub fn space_separated(text: &str) -> Vec<&str> {
    split(text, |token| matches!(token, Token::WhiteSpace(_) | Token::Comment(_)))
}

pub fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

/// The name and the arguments of the function that `text` starts with, and what follows it.
/// Bare parentheses count as a function with an empty name.
pub fn function(text: &str) -> Option<(&str, &str, &str)> {
    let (_, source) =
        components(text).next().filter(|_| !text.starts_with(['"', '\'', '[', '{']))?;
    let (name, arguments) = source.split_once('(')?;
    Some((name, arguments.strip_suffix(')').unwrap_or(arguments).trim(), &text[source.len()..]))
}

/// A callback that gives what stands for a CSS function, from its name and its arguments.
type Replace<'a> = &'a mut dyn FnMut(&str, &str) -> Option<String>;

/// `text` without its comments, and with each function that has one of the `names` replaced.
pub fn replace_functions(text: &str, names: &[&str], replace: Replace) -> Option<String> {
    fn within(text: &str, names: &[&str], replace: Replace, depth: usize) -> Option<String> {
        let rewritten = |(token, source): (Token, &str)| match token {
            Token::Comment(_) => Some(" ".into()),
            Token::Function(_) | Token::ParenthesisBlock => {
                let (name, arguments, _) = function(source).filter(|_| depth < MAX_DEPTH)?;
                match names.iter().find(|listed| listed.eq_ignore_ascii_case(name)) {
                    Some(name) => replace(name, arguments),
                    None => {
                        Some(format!("{name}({})", within(arguments, names, replace, depth + 1)?))
                    }
                }
            }
            _ => Some(source.into()),
        };
        components(text).map(rewritten).collect()
    }
    if text.contains(['(', '*']) { within(text, names, replace, 0) } else { Some(text.into()) }
}

/// A number and its unit, which is `%` for a percentage and empty for a bare number.
pub fn dimension(text: &str) -> Option<(f64, &str)> {
    // cssparser's own numbers have single precision, which would show in the rewritten file.
    let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    let number = digits.parse().ok().filter(|number: &f64| number.is_finite())?;
    Some((number, &text[digits.len()..]))
}

/// An absolute length in CSS pixels. `rem` is taken for the default size of text.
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
