//! Finds what usvg would drop without a word. Any style must be in attributes by now.

use usvg::roxmltree::{Document, Node};

use super::context::Context;
use super::losses::{cosmetic, missing, outside, quote};
use super::unsupported;
use super::xml::{Ids, has_text, href, is_svg, listed, urls};
use crate::base::problem::Problem;
use crate::words::say::svg as say;

const DRAWN: &str = "path g circle ellipse rect line polygon polyline a clipPath defs filter image \
    linearGradient marker mask pattern radialGradient stop svg switch symbol text textPath tref \
    tspan use";
/// Elements that put nothing on the page by themselves, with all that is inside them.
const SILENT: &str = "title desc metadata view cursor color-profile font font-face \
    meshgradient meshGradient mesh hatch solidcolor solidColor";
/// The HTML elements that show something other than text.
const HTML_PICTURES: &str = "img svg video canvas iframe object embed input math";

pub fn check<'a, 'input>(document: &'a Document<'input>, ids: &Ids<'a, 'input>, context: &Context) {
    Audit { ids, context }.visit(document.root_element());
}

struct Audit<'a, 'input> {
    ids: &'a Ids<'a, 'input>,
    context: &'a Context<'a>,
}

impl Audit<'_, '_> {
    fn visit(&self, node: Node) {
        let element = node.tag_name().name();
        if node.attribute("display") == Some("none") || !is_svg(node) || !is_offered(node) {
            return;
        }
        let report = |problem| self.context.report(node, problem);
        if !is_drawn(node) {
            return undrawn(node).into_iter().for_each(report);
        }
        for attribute in node.attributes().filter(|it| it.namespace().is_none()) {
            let (name, value) = (attribute.name(), attribute.value().trim());
            if ["d", "points", "href"].contains(&name) {
            } else if unsupported::is_ignored(node, name, value) {
                report(cosmetic(say::Ignored { property: name, value: quote(value), element }));
            } else {
                urls(value).filter_map(|url| self.follow(element, url)).for_each(report);
            }
        }
        let copied = href(node).filter(|_| !listed("a image feImage", element));
        copied.and_then(|url| self.follow(element, url)).into_iter().for_each(report);

        let children = node.children().filter(Node::is_element);
        if element == "switch" {
            self.choose(children);
        } else {
            children.for_each(|child| self.visit(child));
        }
    }

    /// The child that a `<switch>` shows: the first that can be drawn. The others are no loss.
    fn choose<'a, 'input: 'a>(&self, choices: impl Iterator<Item = Node<'a, 'input>> + Clone) {
        match choices.clone().find(|&it| is_svg(it) && is_drawn(it) && is_offered(it)) {
            Some(chosen) => self.visit(chosen),
            None => choices.for_each(|choice| self.visit(choice)),
        }
    }

    fn follow(&self, element: &str, url: &str) -> Option<Problem> {
        let Some(id) = url.strip_prefix('#') else {
            return Some(outside(say::UsesOutside { element, link: quote(url) }, say::PASTE_PART));
        };
        match self.ids.get(id).map(|target| target.tag_name().name()) {
            Some(kind) if listed(SILENT, kind) => {
                Some(missing(say::PaintedWith { element, kind }, say::PLAIN_PAINT))
            }
            Some(_) => None,
            // No viewer draws a missing target either, so the card will be as its author saw it.
            None => Some(cosmetic(say::UsesNothing { element, link: quote(url) })),
        }
    }
}

pub fn is_drawn(node: Node) -> bool {
    let element = node.tag_name().name();
    listed(DRAWN, element) || element.starts_with("fe")
}

/// Whether an element's conditional attributes hold, in a browser set to English.
pub fn is_offered(node: Node) -> bool {
    let is_english =
        |list: &str| list.split(',').any(|it| it.trim().split('-').next() == Some("en"));
    let is_html = |extension| extension == "http://www.w3.org/1999/xhtml" && !is_drawn(node);
    node.attribute("requiredExtensions").is_none_or(is_html)
        && node.attribute("systemLanguage").is_none_or(is_english)
}

fn undrawn(node: Node) -> Option<Problem> {
    let element = node.tag_name().name();
    let cannot_draw = say::CannotDraw { element };
    let has_pictures = || node.descendants().any(|it| listed(HTML_PICTURES, it.tag_name().name()));
    match element {
        _ if listed(SILENT, element) => None,
        "flowRoot" => has_text(node).then(|| missing(cannot_draw, say::UNFLOW)),
        // Figma and Penpot blur what is behind a shape with an empty box of HTML.
        "foreignObject" if !has_text(node) && !has_pictures() => {
            node.first_element_child().map(|_| cosmetic(say::HTML_EFFECT))
        }
        "foreignObject" | "video" | "canvas" | "iframe" | "textArea" => {
            Some(missing(cannot_draw, say::AS_PNG))
        }
        "script" | "set" | "animate" | "animateColor" | "animateMotion" | "animateTransform" => {
            Some(cosmetic(say::AtRest { element }))
        }
        _ => Some(cosmetic(cannot_draw)),
    }
}
