//! Colours in every form of CSS Color 4, and the common ones of level 5.

use color::{ColorSpaceTag, DynamicColor, HueDirection, Srgb, parse_color};

use super::scope::Scope;
use super::syntax::{MAX_DEPTH, comma_separated, dimension, function, space_separated};

pub const FUNCTIONS: [&str; 12] = [
    "rgb",
    "rgba",
    "hsl",
    "hsla",
    "hwb",
    "lab",
    "lch",
    "oklab",
    "oklch",
    "color",
    "color-mix",
    "light-dark",
];

/// The colour in hex, which usvg reads. One beyond sRGB is clipped, as browsers do.
pub fn hex(text: &str, scope: &Scope) -> Option<String> {
    let colour = parse(&text.trim().to_ascii_lowercase(), scope, 0)?;
    Some(format!(
        "#{:08x}",
        u32::from_be_bytes(colour.to_alpha_color::<Srgb>().to_rgba8().to_u8_array())
    ))
}

fn parse(text: &str, scope: &Scope, depth: usize) -> Option<DynamicColor> {
    (depth < MAX_DEPTH).then_some(())?;
    match function(text) {
        Some(("light-dark", pair, "")) => {
            parse(comma_separated(pair).get(usize::from(scope.is_dark))?, scope, depth + 1)
        }
        Some(("color-mix", arguments, "")) => mix(&comma_separated(arguments), scope, depth + 1),
        _ if text == "currentcolor" => parse_color(scope.current_colour()).ok(),
        _ => parse_color(system(text).unwrap_or(text)).ok().or_else(|| lenient(text)),
    }
}

/// Reads the forms of colour that CSS forbids, and that usvg takes all the same.
fn lenient(text: &str) -> Option<DynamicColor> {
    let svgtypes::Color { red, green, blue, alpha } = text.parse().ok()?;
    Some(DynamicColor::from_alpha_color(color::AlphaColor::from_rgba8(red, green, blue, alpha)))
}

fn mix(arguments: &[&str], scope: &Scope, depth: usize) -> Option<DynamicColor> {
    let (method, [first, second]) = arguments.split_last_chunk()?;
    let (space, hue) = interpolation(method.first().unwrap_or(&"in oklab"))?;
    let part = |text| {
        let share = |word| dimension(word).map(|(percent, _)| percent as f32 / 100.0);
        let (shares, colour): (Vec<_>, Vec<_>) =
            space_separated(text).into_iter().partition(|word| word.ends_with('%'));
        Some((parse(colour.first()?, scope, depth)?, shares.first().copied().and_then(share)))
    };
    let ((first, a), (second, b)) = (part(first)?, part(second)?);
    let a = a.or(b.map(|b| 1.0 - b)).unwrap_or(0.5);
    let b = b.unwrap_or(1.0 - a);
    let mixed = (a + b > 0.0).then(|| first.interpolate(second, space, hue).eval(b / (a + b)))?;
    Some(mixed.multiply_alpha((a + b).min(1.0)))
}

fn interpolation(method: &str) -> Option<(ColorSpaceTag, HueDirection)> {
    let words = space_separated(method);
    let hue = match words.get(2).copied() {
        Some("longer") => HueDirection::Longer,
        Some("increasing") => HueDirection::Increasing,
        Some("decreasing") => HueDirection::Decreasing,
        _ => HueDirection::Shorter,
    };
    Some((words.get(1)?.parse().ok()?, hue))
}

/// The value of a CSS system colour, as a light desktop has it.
fn system(name: &str) -> Option<&'static str> {
    Some(match name {
        "canvas" | "field" | "window" | "menu" | "background" | "infobackground" | "scrollbar"
        | "appworkspace" | "activecaption" | "inactivecaption" | "highlighttext"
        | "selecteditemtext" | "accentcolortext" => "white",
        "canvastext" | "fieldtext" | "windowtext" | "menutext" | "infotext" | "captiontext"
        | "marktext" | "buttontext" | "buttonborder" | "activeborder" | "inactiveborder"
        | "windowframe" | "threeddarkshadow" | "threedhighlight" | "threedlightshadow"
        | "threedshadow" => "black",
        "buttonface" | "buttonhighlight" | "buttonshadow" | "threedface" => "#efefef",
        "graytext" | "inactivecaptiontext" => "gray",
        "highlight" | "selecteditem" | "accentcolor" => "#1967d2",
        "linktext" => "#0000ee",
        "visitedtext" => "#551a8b",
        "activetext" => "red",
        "mark" => "yellow",
        _ => return None,
    })
}
