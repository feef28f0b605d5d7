//! Finds the attribute values that usvg cannot parse. usvg only logs them, and a log belongs to the
//! program that uses this crate, so they are parsed here too, with the parsers that usvg uses.

use std::collections::HashSet;
use std::str::FromStr;

use svgtypes::{
    AspectRatio, Color, FuncIRI, Length, LengthListParser, Number, NumberListParser, Paint,
    Transform, TransformOrigin, ViewBox,
};
use usvg::roxmltree::{Document, Node};

use super::audit::{is_drawn, is_offered};
use super::context::Context;
use super::losses::{cosmetic, missing, quote};
use super::xml::{Ids, SHAPES, href, is_svg, listed, target};
use crate::words::say::svg as say;

/// Elements that are rendered only where another element refers to them.
const NEVER_RENDERED: &str =
    "defs symbol clipPath mask marker pattern linearGradient radialGradient filter";
const TEXT: &str = "text tspan tref textPath";

/// Reports the invalid values of the elements that are rendered. Any style must be in attributes.
pub fn check<'a, 'input>(document: &'a Document<'input>, ids: &Ids<'a, 'input>, context: &Context) {
    let mut visited = HashSet::new();
    let mut pending = vec![document.root_element()];
    while let Some(node) = pending.pop() {
        if node.has_attribute("id") && !visited.insert(node.id()) {
            continue;
        }
        pending.extend(href(node).and_then(|link| ids.get(link.strip_prefix('#')?)));
        for attribute in node.attributes().filter(|it| it.namespace().is_none()) {
            let (name, value) = (attribute.name(), attribute.value());
            if !is_valid(node, name, value) {
                report(node, name, value, context);
            } else if value.starts_with("url(") {
                pending.extend(target(value, ids));
            }
        }
        let first_child = pending.len();
        pending.extend(rendered_children(node));
        pending[first_child..].reverse();
    }
}

fn rendered_children<'a, 'input>(node: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
    let children = node.children().filter(|&it| is_svg(it) && is_drawn(it) && is_offered(it));
    (children.take(if node.has_tag_name("switch") { 1 } else { usize::MAX }))
        .filter(|child| child.attribute("display") != Some("none"))
        .filter(|child| !listed(NEVER_RENDERED, child.tag_name().name()))
}

fn report(node: Node, property: &str, value: &str, context: &Context) {
    let element = node.tag_name().name();
    let message = say::NotUnderstood { property, value: quote(value), element };
    match property {
        _ if listed(" none normal auto initial inherit unset", value) => {}
        "fill" | "stroke" if !is_painted_with(node, property) => {}
        "fill" | "stroke" | "stop-color" => {
            context.report(node, missing(message, say::PLAIN_COLOUR))
        }
        _ => context.report(node, cosmetic(message)),
    }
}

/// Whether the `fill` or `stroke` of `node` reaches a shape, and is not overridden on the way.
fn is_painted_with(node: Node, property: &str) -> bool {
    let name = node.tag_name().name();
    let inherits = |child: Node| !child.has_attribute(property) && is_painted_with(child, property);
    let is_shape = listed(SHAPES, name) || listed(TEXT, name) || name == "use";
    let is_clip = node.parent().is_some_and(|parent| parent.has_tag_name("clipPath"));
    !is_clip && (is_shape || rendered_children(node).any(inherits))
}

fn is_valid(node: Node, name: &str, value: &str) -> bool {
    fn is<T: FromStr>(value: &str) -> bool {
        value.parse::<T>().is_ok()
    }
    match name {
        "fill" | "stroke" => Paint::from_str(value).is_ok(),
        "color" | "stop-color" | "flood-color" | "lighting-color" => {
            value == "currentColor" || is::<Color>(value)
        }
        "x" | "y" | "dx" | "dy" if listed(TEXT, node.tag_name().name()) => {
            LengthListParser::from(value).all(|length| length.is_ok())
        }
        "x" | "y" | "width" | "height" | "cx" | "cy" | "r" | "rx" | "ry" | "x1" | "y1" | "x2"
        | "y2" | "fx" | "fy" | "fr" | "refX" | "refY" | "markerWidth" | "markerHeight"
        | "offset" | "startOffset" | "textLength" | "stroke-width" | "stroke-dashoffset"
        | "letter-spacing" | "word-spacing" | "opacity" | "fill-opacity" | "stroke-opacity"
        | "stop-opacity" | "flood-opacity" => is::<Length>(value),
        "stroke-miterlimit" | "pathLength" => is::<Number>(value),
        "rotate" | "baseFrequency" | "kernelMatrix" | "tableValues" | "values" => {
            NumberListParser::from(value).all(|number| number.is_ok())
        }
        "transform" | "gradientTransform" | "patternTransform" => is::<Transform>(value),
        "transform-origin" => is::<TransformOrigin>(value),
        "viewBox" => is::<ViewBox>(value),
        "preserveAspectRatio" => is::<AspectRatio>(value),
        "clip-path" | "mask" | "marker-start" | "marker-mid" | "marker-end" => {
            FuncIRI::from_str(value).is_ok()
        }
        "font-family" => svgtypes::parse_font_families(value).is_ok(),
        _ => keywords(name).is_none_or(|keywords| listed(keywords, value)),
    }
}

/// The values of an attribute that takes a keyword.
fn keywords(name: &str) -> Option<&'static str> {
    Some(match name {
        "fill-rule" | "clip-rule" => "nonzero evenodd",
        "stroke-linecap" => "butt round square",
        "stroke-linejoin" => "miter miter-clip round bevel",
        "visibility" => "visible hidden collapse",
        "text-anchor" => "start middle end",
        "font-style" => "italic oblique",
        "spreadMethod" => "pad reflect repeat",
        "gradientUnits"
        | "patternUnits"
        | "patternContentUnits"
        | "clipPathUnits"
        | "maskUnits"
        | "maskContentUnits"
        | "filterUnits"
        | "primitiveUnits" => "userSpaceOnUse objectBoundingBox",
        "mix-blend-mode" | "mode" => {
            "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light \
            difference exclusion hue saturation color luminosity plus-lighter"
        }
        _ => return None,
    })
}
