//! The settings that browsers honour and usvg ignores, of those that are not rewritten for it.

use usvg::roxmltree::Node;

use super::xml::{has_text, listed};

/// The CSS properties that cannot be drawn, each with its values that change nothing.
const PROPERTIES: [(&str, &str); 14] = [
    ("animation", ""),
    ("animation-name", ""),
    ("background", ""),
    ("background-image", ""),
    ("clip", ""),
    ("color-interpolation", "sRGB srgb"),
    ("mask-image", ""),
    ("-webkit-mask", ""),
    ("-webkit-mask-image", ""),
    ("mask-mode", "match-source"),
    ("mask-composite", "add"),
    ("mask-size", ""),
    ("offset-path", ""),
    ("perspective", ""),
];

/// The CSS properties of text that cannot be drawn, each with its values that change nothing.
const TEXT_PROPERTIES: [(&str, &str); 18] = [
    ("direction", "ltr"),
    ("font", "inherit"),
    ("font-feature-settings", ""),
    ("font-size-adjust", ""),
    ("font-variant-caps", ""),
    ("font-variant-east-asian", ""),
    ("font-variant-ligatures", ""),
    ("font-variant-numeric", ""),
    ("font-variant-position", ""),
    ("glyph-orientation-vertical", ""),
    ("side", "left"),
    ("text-decoration-style", "solid"),
    ("text-emphasis", ""),
    ("text-orientation", "mixed"),
    ("text-shadow", ""),
    ("text-transform", ""),
    ("unicode-bidi", "embed isolate"),
    ("vector-effect", ""),
];

const NEUTRAL: &str = " none normal auto initial inherit unset";

/// The name of an unsupported property as a static string, if `name` is one.
pub fn property(name: &str) -> Option<&'static str> {
    PROPERTIES.iter().chain(&TEXT_PROPERTIES).map(|(own, _)| *own).find(|own| *own == name)
}

pub fn is_ignored(node: Node, name: &str, value: &str) -> bool {
    let changes = |table: &[(&str, &str)]| {
        let is_neutral = |neutral| listed(neutral, value) || listed(NEUTRAL, value);
        table.iter().any(|(own, neutral)| *own == name && !is_neutral(neutral))
    };
    let element = node.tag_name().name();
    let is_text = |it: Node| listed("text tspan textPath", it.tag_name().name()) && has_text(it);
    match name {
        "in" | "in2" => listed("BackgroundImage BackgroundAlpha FillPaint StrokePaint", value),
        "edgeMode" => element == "feGaussianBlur" && value != "none",
        "opacity" if element == "tspan" => value != "1",
        "filter" | "mask" | "clip-path" if element == "tspan" => value != "none",
        "filter" => {
            value != "none" && svgtypes::FilterValueListParser::from(value).any(|it| it.is_err())
        }
        // `vector-effect` is not inherited, and on shapes it has been rewritten by now.
        "vector-effect" => changes(&TEXT_PROPERTIES) && is_text(node),
        _ => changes(&PROPERTIES) || (changes(&TEXT_PROPERTIES) && node.descendants().any(is_text)),
    }
}
