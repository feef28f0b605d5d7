//! `calc()`, `min()`, `max()` and `clamp()`, where they come to a number with one unit.

use super::syntax::{DEEPEST, call, dimension, list, pixels, replace_calls};

/// `value` with its sums worked out.
pub fn simplified(value: &str) -> Option<String> {
    replace_calls(value, &["calc", "min", "max", "clamp"], |name, arguments| {
        let (number, unit) = function(name, arguments, 0)?;
        number.is_finite().then(|| format!("{number}{unit}"))
    })
}

/// A number and its unit. Absolute lengths are in `px`.
type Amount<'a> = (f64, &'a str);

fn function<'a>(name: &str, arguments: &'a str, depth: usize) -> Option<Amount<'a>> {
    (depth < DEEPEST).then_some(())?;
    let amounts = list(arguments).into_iter().map(|argument| sum(argument, depth + 1));
    let (numbers, units): (Vec<f64>, Vec<&str>) = amounts.collect::<Option<_>>()?;
    let unit = *units.first().filter(|first| units.iter().all(|unit| unit == *first))?;
    let number = match (name, &numbers[..]) {
        ("calc" | "", &[only]) => only,
        ("min", _) => numbers.into_iter().reduce(f64::min)?,
        ("max", _) => numbers.into_iter().reduce(f64::max)?,
        ("clamp", &[least, wanted, most]) => wanted.min(most).max(least),
        _ => return None,
    };
    Some((number, unit))
}

fn sum(mut text: &str, depth: usize) -> Option<Amount<'_>> {
    let (mut total, unit) = product(&mut text, depth)?;
    while let Some(sign) = operator(&mut text, ['+', '-']) {
        let (term, _) = product(&mut text, depth).filter(|(_, own)| *own == unit)?;
        total += if sign == '+' { term } else { -term };
    }
    text.trim().is_empty().then_some((total, unit))
}

fn product<'a>(text: &mut &'a str, depth: usize) -> Option<Amount<'a>> {
    let mut total = operand(text, depth)?;
    while let Some(sign) = operator(text, ['*', '/']) {
        total = match (total, sign, operand(text, depth)?) {
            ((a, unit), '*', (b, "")) | ((a, ""), '*', (b, unit)) => (a * b, unit),
            ((a, unit), '/', (b, "")) => (a / b, unit),
            _ => return None,
        };
    }
    Some(total)
}

fn operator(text: &mut &str, wanted: [char; 2]) -> Option<char> {
    let found = text.trim_start().chars().next().filter(|sign| wanted.contains(sign))?;
    *text = &text.trim_start()[1..];
    Some(found)
}

fn operand<'a>(text: &mut &'a str, depth: usize) -> Option<Amount<'a>> {
    let start = text.trim_start();
    if let Some((name, arguments, rest)) = call(start) {
        *text = rest;
        return function(name, arguments, depth);
    }
    let end = start.find(|c: char| c.is_whitespace() || c == '*' || c == '/');
    let word;
    (word, *text) = start.split_at(end.unwrap_or(start.len()));
    let (number, unit) = dimension(word)?;
    Some(pixels(word).filter(|_| !unit.is_empty()).map_or((number, unit), |px| (px, "px")))
}
