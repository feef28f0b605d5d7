//! Finds what usvg would drop without a word.

use usvg::roxmltree::{Document, Node};

use super::{Ids, Reader, href, images, lost, urls};
use crate::base::problem::Problem;
use crate::words::spelling::shorten;

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const AS_PNG: &str = "Remove it, or export the drawing as a PNG.";
/// A file with one fault often has it a thousand times.
const MOST_PROBLEMS: usize = 20;

const DRAWN: &str = "a circle clipPath defs ellipse filter g image line linearGradient marker mask path pattern \
    polygon polyline radialGradient rect stop style svg switch symbol text textPath tref tspan use";
/// Elements that put nothing on the page by themselves, with all that is inside them.
const SILENT: &str = "title desc metadata view cursor color-profile font font-face \
    meshgradient meshGradient mesh hatch solidcolor solidColor";

pub fn check<'a, 'input>(
    document: &'a Document<'input>,
    ids: &'a Ids<'a, 'input>,
    reader: &Reader,
) {
    let mut audit = Audit { ids, reader, found: 0 };
    for instruction in document
        .root()
        .children()
        .filter(|node| node.pi().is_some_and(|pi| pi.target == "xml-stylesheet"))
    {
        audit.report(instruction, outside_style());
    }
    audit.visit(document.root_element());
}

struct Audit<'a, 'input> {
    ids: &'a Ids<'a, 'input>,
    reader: &'a Reader<'a>,
    found: usize,
}

impl Audit<'_, '_> {
    fn visit(&mut self, node: Node) {
        let name = node.tag_name().name();
        let is_hidden = node.attribute("display") == Some("none")
            || node
                .attribute("style")
                .is_some_and(|style| style.replace(' ', "").contains("display:none"));
        if is_hidden
            || node.tag_name().namespace().is_some_and(|namespace| namespace != SVG_NAMESPACE)
            || listed(SILENT, name)
        {
            return;
        }
        if !listed(DRAWN, name) && !name.starts_with("fe") {
            return unsupported(node).into_iter().for_each(|problem| self.report(node, problem));
        }
        let style_sheet = node.text().filter(|_| name == "style");
        if style_sheet.is_some_and(|css| {
            css.split("@import")
                .skip(1)
                .any(|rule| !rule.split(';').take(1).any(|url| url.contains("fonts.")))
        }) {
            self.report(node, outside_style());
        }
        let values = node.attributes().filter(|attribute| {
            attribute.namespace().is_none() && !["d", "href"].contains(&attribute.name())
        });
        let rules = style_sheet
            .into_iter()
            .flat_map(|css| css.split('}'))
            .filter(|rule| !rule.contains('@'));
        let copied = href(node).filter(|_| !["a", "image", "feImage"].contains(&name));
        for url in
            values.map(|attribute| attribute.value()).chain(rules).flat_map(urls).chain(copied)
        {
            self.follow(node, url).into_iter().for_each(|problem| self.report(node, problem));
        }
        node.children().filter(Node::is_element).for_each(|child| self.visit(child));
    }

    fn follow(&self, node: Node, url: &str) -> Option<Problem> {
        let (name, shown) = (node.tag_name().name(), shorten(url, 60));
        let Some(id) = url.strip_prefix('#') else {
            let message = format!("This <{name}> uses `{shown}`, which is outside the drawing.");
            return Some(images::outside(message, "Paste that part into the drawing itself."));
        };
        match self.ids.get(id).map(|target| target.tag_name().name()) {
            Some(kind) if listed(SILENT, kind) => {
                let message =
                    format!("This <{name}> is painted with a <{kind}>, which cannot be drawn.");
                Some(lost(
                    message,
                    "Use a plain colour or gradient, or export the drawing as a PNG.",
                ))
            }
            Some(_) => None,
            // No viewer draws it either, so the card will be as its author saw it.
            None => {
                let message = format!("This <{name}> uses `{shown}`, which is not in the drawing.");
                Some(lost(message, "Look at its card before you print.").fatal_if(false))
            }
        }
    }

    fn report(&mut self, node: Node, problem: Problem) {
        self.found += 1;
        if self.found <= MOST_PROBLEMS || (problem.is_error() && self.found <= 50 * MOST_PROBLEMS) {
            self.reader.report(problem.at(self.reader.place_of(node)));
        }
    }
}

fn unsupported(node: Node) -> Option<Problem> {
    let name = node.tag_name().name();
    let cannot_draw = |hint| lost(format!("The <{name}> element cannot be drawn."), hint);
    let has_fallback = || {
        node.parent().is_some_and(|p| p.has_tag_name("switch"))
            && node.next_sibling_element().is_some()
    };
    match name {
        "flowRoot" => {
            let has_text = node.descendants().any(|inner| {
                inner.is_text() && inner.text().is_some_and(|text| !text.trim().is_empty())
            });
            has_text.then(|| {
                cannot_draw("In Inkscape, select the text and choose Text > Convert to Text, or Path > Object to Path.")
            })
        }
        "foreignObject" if has_fallback() => None,
        "foreignObject" | "video" | "canvas" | "iframe" | "textArea" => Some(cannot_draw(AS_PNG)),
        "script" | "set" | "animate" | "animateColor" | "animateMotion" | "animateTransform" => {
            let message = format!(
                "The <{name}> element does nothing on paper, so the drawing is printed at rest."
            );
            Some(lost(message, "Look at its card before you print.").fatal_if(false))
        }
        _ => Some(
            cannot_draw("Browsers leave it out too; look at its card before you print.")
                .fatal_if(false),
        ),
    }
}

fn outside_style() -> Problem {
    images::outside(
        "This drawing takes its style from another file.".into(),
        "Paste that style into a <style> element.",
    )
}

fn listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
