//! The properties that matter to a drawing, and their values in forms that usvg reads.

use std::borrow::Cow;

use crate::svg::css::syntax::{
    dimension, function, pixels, replace_functions, space_separated, unquoted,
};
use crate::svg::css::{Scope, colour, simplified};
use crate::svg::xml::listed;

#[derive(Clone, Copy, PartialEq)]
pub enum ValueType {
    Paint,
    Colour,
    /// A CSS value that is one or more lengths or numbers.
    Measure,
    /// A length such as `r` or `width`, which CSS can set only on shapes that have that attribute.
    Geometry,
    Keyword,
    Filter,
    Transform,
    Verbatim,
}

/// The property's name as a static string, and the type of value that it takes.
pub fn property(name: &str) -> Option<(&'static str, ValueType)> {
    macro_rules! value_types {
        ($($value_type:ident: $($name:literal)*;)*) => {
            match name { $($($name => Some(($name, ValueType::$value_type)),)*)* _ => None }
        };
    }
    value_types! {
        Paint: "fill" "stroke";
        Colour: "color" "stop-color" "flood-color" "lighting-color" "background-color";
        Measure: "opacity" "fill-opacity" "stroke-opacity" "stop-opacity" "flood-opacity"
            "stroke-width" "stroke-miterlimit" "stroke-dasharray" "stroke-dashoffset" "font-size"
            "letter-spacing" "word-spacing" "baseline-shift" "transform-origin";
        Geometry: "x" "y" "width" "height" "cx" "cy" "r" "rx" "ry";
        Keyword: "display" "visibility" "overflow" "fill-rule" "clip-rule" "stroke-linecap"
            "stroke-linejoin" "paint-order" "vector-effect" "transform-box" "mask-type"
            "mix-blend-mode" "isolation" "font-style" "font-variant" "font-weight" "font-stretch"
            "font-kerning" "text-anchor" "text-decoration" "writing-mode" "white-space"
            "alignment-baseline" "dominant-baseline";
        Filter: "filter";
        Transform: "transform";
        Verbatim: "d" "clip-path" "mask" "marker-start" "marker-mid" "marker-end" "font-family"
            "font-variation-attributes" "font-optical-sizing"
            "color-interpolation-filters" "shape-rendering" "text-rendering" "image-rendering";
    }
}

/// Whether CSS can set this part of the element's geometry.
pub fn has_geometry(element: &str, property: &str) -> bool {
    let own = match element {
        "rect" => "x y width height rx ry",
        "image" | "foreignObject" => "x y width height",
        "circle" => "cx cy r",
        "ellipse" => "cx cy rx ry",
        _ => "",
    };
    listed(own, property)
}

/// Whether usvg reads this attribute as a browser does.
pub fn is_plain(name: &str, value: &str) -> bool {
    match property(name) {
        None | Some(("d", _)) => true,
        Some(_) if is_blank(value) => false,
        Some((_, ValueType::Transform)) => value.parse::<svgtypes::Transform>().is_ok(),
        Some((_, value_type)) => {
            !has_variable(value)
                && resolved(name, value_type, value, &Scope::default())
                    .is_some_and(|same| same == value)
        }
    }
}

/// Whether a value is one that editors in a browser write for a property that was never set.
pub fn is_blank(value: &str) -> bool {
    ["", "null", "undefined"].contains(&value.trim())
}

pub fn has_variable(value: &str) -> bool {
    value.as_bytes().windows(4).any(|window| window.eq_ignore_ascii_case(b"var("))
}

/// A value in a form that usvg reads, if it is understood. Its variables must be substituted first.
pub fn resolved<'v>(
    name: &str,
    value_type: ValueType,
    value: &'v str,
    scope: &Scope,
) -> Option<Cow<'v, str>> {
    let value = value.trim();
    if value.eq_ignore_ascii_case("inherit") {
        return Some("inherit".into());
    }
    match value_type {
        ValueType::Paint => paint(value, scope),
        ValueType::Colour => colour(value, scope),
        ValueType::Measure | ValueType::Geometry => measure(value),
        ValueType::Keyword => Some(lower_case(value)),
        ValueType::Transform => simplified(value).map(Cow::Owned),
        ValueType::Filter => {
            let mut hex =
                |name: &str, inside: &str| colour::hex(&format!("{name}({inside})"), scope);
            replace_functions(&simplified(value)?, &colour::FUNCTIONS, &mut hex).map(Cow::Owned)
        }
        ValueType::Verbatim => Some(match function(value) {
            Some(("path", data, "")) if name == "d" => unquoted(data).replace('\\', " ").into(),
            _ => value.into(),
        }),
    }
}

fn paint<'v>(value: &'v str, scope: &Scope) -> Option<Cow<'v, str>> {
    let keywords = ["none", "currentColor", "context-fill", "context-stroke"];
    if let Some(keyword) = keywords.into_iter().find(|it| it.eq_ignore_ascii_case(value)) {
        return Some(keyword.into());
    }
    let Some((_, url, rest)) =
        function(value).filter(|(name, ..)| name.eq_ignore_ascii_case("url"))
    else {
        return colour(value, scope);
    };
    let rest = rest.trim();
    if rest.is_empty() {
        return Some(format!("url({url})").into());
    }
    let fallback = if rest.contains("url(") { None } else { paint(rest, scope) }?;
    let is_here = unquoted(url).starts_with('#');
    Some(if is_here { format!("url({url}) {fallback}").into() } else { fallback })
}

fn colour<'v>(value: &'v str, scope: &Scope) -> Option<Cow<'v, str>> {
    if !value.contains(['(', ' ']) && value.parse::<svgtypes::Color>().is_ok() {
        return Some(value.into());
    }
    // SVG 1.1 follows a colour with the same for a press: `#c00 icc-color(…)`.
    let own = *space_separated(value).first()?;
    let hex = |text| colour::hex(&simplified(text)?, scope);
    hex(value).or_else(|| hex(own)).map(Cow::Owned)
}

fn measure(value: &str) -> Option<Cow<'_, str>> {
    if value.parse::<svgtypes::Length>().is_ok() {
        return Some(value.into());
    }
    let value = simplified(&lower_case(value))?;
    let known = |word: &str| match dimension(word) {
        Some(_) if word.parse::<svgtypes::Length>().is_err() => Some(pixels(word)?.to_string()),
        _ => Some(word.to_owned()),
    };
    let words: Option<Vec<String>> = space_separated(&value).into_iter().map(known).collect();
    Some(words?.join(" ").into())
}

fn lower_case(value: &str) -> Cow<'_, str> {
    match value.bytes().any(|byte| byte.is_ascii_uppercase()) {
        true => value.to_ascii_lowercase().into(),
        false => value.into(),
    }
}
