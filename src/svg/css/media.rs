//! The conditions of `@media` and `@supports`, as a browser on a light screen answers them.

use super::syntax::{MAX_DEPTH, comma_separated, function, pixels, space_separated};
use crate::base::geom::Size;

/// Whether a media query list matches. None if it asks for a feature that is not known here.
pub fn matches(queries: &str, viewport: Size) -> Option<bool> {
    let queries = queries.to_ascii_lowercase();
    let answer = |query| condition(query, &|feature| has_feature(feature, viewport), 0);
    let answers: Option<Vec<bool>> = comma_separated(&queries).into_iter().map(answer).collect();
    answers.map(|answers| answers.is_empty() || answers.contains(&true))
}

/// Whether an `@supports` condition holds. All is supported but Firefox's and Edge's own prefixes.
pub fn is_supported(query: &str) -> Option<bool> {
    let is_standard = |feature: &str| Some(!feature.contains("-moz-") && !feature.contains("-ms-"));
    condition(&query.to_ascii_lowercase(), &is_standard, 0)
}

fn condition(text: &str, feature: &dyn Fn(&str) -> Option<bool>, depth: usize) -> Option<bool> {
    (depth < MAX_DEPTH).then_some(())?;
    let term = |word: &str| match word {
        "all" | "screen" => Some(true),
        _ if !word.contains('(') => Some(false),
        _ if !word.starts_with('(') => feature(word),
        _ => match function(word)?.1 {
            inner if inner.starts_with('(') || inner.starts_with("not ") => {
                condition(inner, feature, depth + 1)
            }
            inner => feature(inner),
        },
    };
    let words = space_separated(text);
    let terms = words.iter().filter(|word| !["and", "or", "not", "only"].contains(word));
    let answers: Vec<bool> = terms.map(|word| term(word)).collect::<Option<_>>()?;
    let holds =
        if words.contains(&"or") { answers.contains(&true) } else { !answers.contains(&false) };
    Some(holds != (words.first() == Some(&"not")))
}

fn has_feature(feature: &str, viewport: Size) -> Option<bool> {
    let side = |name: &str| match name.trim() {
        "width" => Some(viewport.w),
        "height" => Some(viewport.h),
        length => pixels(&length.replace("rem", "em").replace("em", "rem")),
    };
    if let Some((left, right)) = feature.split_once(['<', '>']) {
        let (left, limit) = (side(left)?, side(right.trim_start_matches('='))?);
        let is_met = if left == limit {
            right.starts_with('=')
        } else {
            (left < limit) == feature.contains('<')
        };
        return Some(is_met);
    }
    let (name, value) = feature.split_once(':').unwrap_or((feature, ""));
    let (name, value) = (name.trim(), value.trim());
    Some(match name {
        "min-width" | "min-height" => side(&name["min-".len()..])? >= side(value)?,
        "max-width" | "max-height" => side(&name["max-".len()..])? <= side(value)?,
        "orientation" => (value == "portrait") == (viewport.h >= viewport.w),
        "prefers-color-scheme" => value != "dark",
        "forced-colors" | "inverted-colors" => value == "none",
        "color" => true,
        "monochrome" => false,
        "color-gamut" => value == "srgb",
        "hover" | "any-hover" | "pointer" | "any-pointer" => !["none", "coarse"].contains(&value),
        _ if name.starts_with("prefers-") => value == "no-preference",
        _ => return None,
    })
}
