//! An SVG's elements, and the links between them.

use std::borrow::Cow;
use std::collections::HashMap;

use usvg::roxmltree::{Document, Error, Node, ParsingOptions};

use crate::base::geom::{Rect, rect};
use crate::base::limits::SVG_ELEMENTS;

pub const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
pub const SHAPES: &str = "path rect circle ellipse line polyline polygon";
/// The attribute that tells where a rewritten element stands in the user's file.
pub const SOURCE_OFFSET: &str = "source-offset";

pub type Ids<'a, 'input> = HashMap<&'a str, Node<'a, 'input>>;

pub fn parse(text: &str) -> Result<Document<'_>, Error> {
    // roxmltree's limit on nodes counts text too, and an element can have one before it and one inside it.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: 3 * SVG_ELEMENTS as u32,
        entity_resolver: None,
    };
    Document::parse_with_options(text, options)
}

/// A document's elements by their ids. Of two with one id, the first counts.
pub fn ids<'a, 'input>(document: &'a Document<'input>) -> Ids<'a, 'input> {
    document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect()
}

/// An element's `href`, or else its `xlink:href`.
pub fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let links = node.attributes().filter(|attribute| attribute.name() == "href");
    links.min_by_key(|link| link.namespace().is_some()).map(|link| link.value().trim())
}

/// What each `url(…)` in a value points to.
pub fn urls(value: &str) -> impl Iterator<Item = &str> {
    (value.split("url(").skip(1))
        .filter_map(|rest| rest.split(')').next())
        .map(|url| url.trim_matches([' ', '"', '\'']))
}

/// The first element that a value points to.
pub fn target<'a, 'input>(value: &str, ids: &Ids<'a, 'input>) -> Option<Node<'a, 'input>> {
    urls(value).find_map(|url| ids.get(url.strip_prefix('#')?).copied())
}

pub fn is_svg(node: Node) -> bool {
    node.tag_name().namespace().is_none_or(|namespace| namespace == SVG_NAMESPACE)
}

pub fn has_text(node: Node) -> bool {
    let mut texts = node.descendants().filter(Node::is_text).filter_map(|text| text.text());
    texts.any(|text| !text.trim().is_empty())
}

pub fn view_box(node: Node) -> Option<Rect> {
    let view: svgtypes::ViewBox = node.attribute("viewBox")?.parse().ok()?;
    Some(rect(view.x, view.y, view.w, view.h))
}

/// Whether `name` is one of the space-separated words of `list`.
pub fn listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

/// `text` escaped for character data, or for an attribute value in double quotes.
pub fn escaped(text: &str) -> Cow<'_, str> {
    const ENTITIES: [(char, &str); 4] =
        [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    ENTITIES.into_iter().fold(text.into(), |text, (character, entity)| {
        if text.contains(character) { text.replace(character, entity).into() } else { text }
    })
}
