//! `calc()`, `min()`, `max()` and `clamp()`, where they come to a number with one unit.

use super::syntax::{
    self, MAX_DEPTH, comma_separated, components, dimension, pixels, replace_functions,
};

/// `value` with its math functions evaluated.
pub fn simplified(value: &str) -> Option<String> {
    replace_functions(value, &["calc", "min", "max", "clamp"], &mut |name, arguments| {
        let (number, unit) = evaluate(name, arguments, 0)?;
        number.is_finite().then(|| format!("{number}{unit}"))
    })
}

/// A number and its unit. Absolute lengths are in `px`.
type Amount<'a> = (f64, &'a str);

fn evaluate<'a>(name: &str, arguments: &'a str, depth: usize) -> Option<Amount<'a>> {
    (depth < MAX_DEPTH).then_some(())?;
    let amounts = comma_separated(arguments).into_iter().map(|argument| sum(argument, depth + 1));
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

/// Evaluates a sum in `calc()`. CSS requires a space on each side of `+` and `-`, so each is a
/// component of its own.
fn sum(text: &str, depth: usize) -> Option<Amount<'_>> {
    let sources = components(text).map(|(_, source)| source.trim());
    let sources: Vec<&str> = sources.filter(|source| !source.is_empty()).collect();
    let (first, steps) = sources.split_first()?;
    let (steps, []) = steps.as_chunks() else { return None };
    let mut terms = vec![operand(first, depth)?];
    for &[operator, next] in steps {
        let (last, next) = (terms.pop()?, operand(next, depth)?);
        match (last, operator, next) {
            (_, "+", _) => terms.extend([last, next]),
            (_, "-", (b, unit)) => terms.extend([last, (-b, unit)]),
            ((a, unit), "*", (b, "")) | ((a, ""), "*", (b, unit)) => terms.push((a * b, unit)),
            ((a, unit), "/", (b, "")) => terms.push((a / b, unit)),
            _ => return None,
        }
    }
    let unit = terms[0].1;
    terms.iter().all(|term| term.1 == unit).then(|| (terms.iter().map(|term| term.0).sum(), unit))
}

fn operand(text: &str, depth: usize) -> Option<Amount<'_>> {
    if let Some((name, arguments, _)) = syntax::function(text) {
        return evaluate(name, arguments, depth);
    }
    let (number, unit) = dimension(text)?;
    Some(pixels(text).filter(|_| !unit.is_empty()).map_or((number, unit), |px| (px, "px")))
}
