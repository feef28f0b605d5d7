//! Selectors from their text.

use super::model::{Combinator, Selector, Test};
use crate::art::svg::css::syntax::{DEEPEST, bracketed, is_name, list, unquoted, words};

/// Matching recurses once for each.
const MOST_COMPOUNDS: usize = 64;

impl Selector {
    pub fn parse(text: &str) -> Option<Self> {
        complex(text, Vec::new(), 0)
    }
}

/// `text` goes on from `compounds`.
fn complex(
    text: &str,
    mut compounds: Vec<(Combinator, Vec<Test>)>,
    depth: usize,
) -> Option<Selector> {
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let combinator = match first {
            '>' => Combinator::Child,
            '+' => Combinator::NextSibling,
            '~' => Combinator::LaterSibling,
            _ => Combinator::Descendant,
        };
        rest = rest[usize::from(combinator != Combinator::Descendant)..].trim_start();
        compounds.push((combinator, compound(&mut rest, depth)?));
        rest = rest.trim_start();
    }
    (1..=MOST_COMPOUNDS).contains(&compounds.len()).then_some(Selector(compounds))
}

fn compound(rest: &mut &str, depth: usize) -> Option<Vec<Test>> {
    let (mut tests, length) = (Vec::new(), rest.len());
    while let Some(first) = rest.chars().next() {
        match first {
            _ if first.is_ascii_whitespace() || matches!(first, '>' | '+' | '~') => break,
            '[' => tests.push(attribute(take_bracketed(rest))?),
            '*' | '|' | '#' | '.' | ':' => {
                *rest = &rest[1..];
                match first {
                    // What came before was a namespace, which can only be SVG's.
                    '*' | '|' => tests.clear(),
                    '#' => tests.push(Test::Id(name(rest)?)),
                    '.' => tests.push(Test::Class(name(rest)?)),
                    _ => tests.extend(pseudo_class(rest, depth)?),
                }
            }
            _ => tests.push(Test::Name(name(rest)?)),
        }
    }
    (rest.len() < length).then_some(tests)
}

fn take_bracketed<'a>(rest: &mut &'a str) -> &'a str {
    let inside;
    (inside, *rest) = bracketed(rest);
    inside
}

fn name(rest: &mut &str) -> Option<String> {
    let mut name = String::new();
    while let Some(next) = rest.chars().next().filter(|&c| is_name(c) || c == '\\') {
        *rest = &rest[next.len_utf8()..];
        name.push(if next == '\\' { escaped(rest)? } else { next });
    }
    (!name.is_empty()).then_some(name)
}

fn escaped(rest: &mut &str) -> Option<char> {
    let digits = rest.bytes().take(6).take_while(u8::is_ascii_hexdigit).count();
    let (hex, after) = rest.split_at(digits);
    let Ok(code) = u32::from_str_radix(hex, 16) else {
        let itself = rest.chars().next()?;
        *rest = &rest[itself.len_utf8()..];
        return Some(itself);
    };
    *rest = after.strip_prefix(' ').unwrap_or(after);
    char::from_u32(code)
}

fn attribute(text: &str) -> Option<Test> {
    const OPERATORS: [char; 5] = ['~', '|', '^', '$', '*'];
    let (left, right) = text.split_once('=').unzip();
    let operator = left.map(|left| left.chars().next_back().filter(|c| OPERATORS.contains(c)));
    let name = left.unwrap_or(text).trim_end_matches(OPERATORS).rsplit(['|', ':']).next()?;
    let right = words(right.unwrap_or_default());
    Some(Test::Attribute {
        name: name.trim().to_owned(),
        operator: operator.map(|operator| operator.unwrap_or('=')),
        value: unquoted(right.first().unwrap_or(&"")).to_owned(),
        ignores_case: right.get(1).is_some_and(|flag| flag.eq_ignore_ascii_case("i")),
    })
}

fn pseudo_class(rest: &mut &str, depth: usize) -> Option<Vec<Test>> {
    (depth < DEEPEST).then_some(())?;
    let is_pseudo_element = rest.starts_with(':');
    *rest = rest.trim_start_matches(':');
    let name = name(rest)?.to_ascii_lowercase();
    let argument = if rest.starts_with('(') { take_bracketed(rest) } else { "" };
    let inner = |start: fn() -> Vec<_>| -> Option<Vec<Selector>> {
        list(argument).into_iter().map(|text| complex(text, start(), depth + 1)).collect()
    };
    let of_type = name.ends_with("-of-type");
    let nth = |(step, first), from_end| Test::Nth { step, first, from_end, of_type };
    Some(vec![match &*name {
        _ if is_pseudo_element => Test::Never,
        "is" => Test::Is(inner(Vec::new)?),
        "where" => Test::Where(inner(Vec::new)?),
        "not" => Test::Not(inner(Vec::new)?),
        "has" => Test::Has(inner(|| vec![(Combinator::Descendant, vec![Test::Anchor])])?),
        "root" | "scope" => Test::Root,
        "empty" => Test::Empty,
        "lang" => Test::Language(unquoted(argument).to_ascii_lowercase()),
        "first-child" | "first-of-type" => nth((0, 1), false),
        "last-child" | "last-of-type" => nth((0, 1), true),
        "only-child" | "only-of-type" => return Some(vec![nth((0, 1), false), nth((0, 1), true)]),
        "nth-child" | "nth-of-type" => nth(series(argument)?, false),
        "nth-last-child" | "nth-last-of-type" => nth(series(argument)?, true),
        "hover" | "active" | "focus" | "focus-visible" | "focus-within" | "visited" | "target"
        | "checked" | "disabled" | "host" | "before" | "after" => Test::Never,
        _ => return None,
    }])
}

/// The two numbers of `2n + 1`.
fn series(text: &str) -> Option<(i64, i64)> {
    let text = text.to_ascii_lowercase().replace(' ', "");
    let text = text.replace("odd", "2n+1").replace("even", "2n");
    let (step, first) = text.split_once('n').unwrap_or(("0", &text));
    let number = |text: &str| text.parse::<i32>().ok().map(i64::from);
    let step = number(step).or_else(|| number(&format!("{step}1")))?;
    Some((step, if first.is_empty() { 0 } else { number(first)? }))
}
