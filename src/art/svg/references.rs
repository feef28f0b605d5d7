//! Counts an SVG's elements with every copy, clip, mask, marker and pattern written out, and
//! finds the loops that usvg would follow for ever.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};
use usvg::roxmltree::{Document, Node};

use super::bounds::{too_deep, too_many_elements};
use super::{Ids, Reader, href, lost, urls};
use crate::base::limits::{SVG_DEPTH, SVG_ELEMENTS};
use crate::base::problem::Problem;

const SHAPES: [&str; 8] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"];
const COPYING: [&str; 6] =
    ["use", "pattern", "linearGradient", "radialGradient", "filter", "feImage"];
const OWN: [&str; 3] = ["clip-path", "mask", "filter"];
const INHERITED: [&str; 6] =
    ["fill", "stroke", "marker-start", "marker-end", "marker-mid", "marker"];

pub fn check<'a, 'input>(
    document: &'a Document<'input>,
    ids: &'a Ids<'a, 'input>,
    reader: &Reader,
) -> Result<(), Problem> {
    let mut styles = StyleSheet::new();
    document
        .descendants()
        .filter(|node| node.has_tag_name("style"))
        .filter_map(|node| node.text())
        .for_each(|css| styles.parse_more(css));
    let is_drawn_again = |target: &Node| {
        ["pattern", "marker", "mask", "clipPath", "filter"].contains(&target.tag_name().name())
    };
    let has_effects = ids.values().any(is_drawn_again);
    let mut expansion = Expansion { ids, styles, has_effects, known: HashMap::new(), reader };
    let elements = expansion.measure(document.root_element(), 0)?.elements;
    if reader.elements.fetch_add(elements, Ordering::Relaxed) + elements > SVG_ELEMENTS {
        Err(too_many_elements())
    } else {
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Extent {
    elements: usize,
    levels: usize,
}

struct Expansion<'a, 'input> {
    ids: &'a Ids<'a, 'input>,
    styles: StyleSheet<'a>,
    has_effects: bool,
    /// The elements that can be pointed to. One that is still being measured has `None`.
    known: HashMap<u32, Option<Extent>>,
    reader: &'a Reader<'a>,
}

impl<'a, 'input> Expansion<'a, 'input> {
    fn measure(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<Extent, Problem> {
        let key = node.has_attribute("id").then(|| node.id().get());
        let known = key.and_then(|key| self.known.get(&key).copied());
        if depth + known.flatten().map_or(0, |extent| extent.levels) > SVG_DEPTH {
            return Err(too_deep());
        }
        if let Some(known) = known {
            let message = || {
                format!("This <{}> is drawn inside itself, without end.", node.tag_name().name())
            };
            let hint = "Remove the copy or link that points back to it.";
            return known.ok_or_else(|| lost(message(), hint).at(self.reader.place_of(node)));
        }
        self.known.extend(key.map(|key| (key, None)));
        let mut extent = Extent { elements: 1, levels: 0 };
        for (inner, times) in node
            .children()
            .filter(Node::is_element)
            .map(|child| (child, 1))
            .chain(self.targets(node))
        {
            let inner = self.measure(inner, depth + 1)?;
            extent.elements = extent.elements.saturating_add(inner.elements.saturating_mul(times));
            extent.levels = extent.levels.max(inner.levels + 1);
            if extent.elements > SVG_ELEMENTS {
                return Err(too_many_elements());
            }
        }
        self.known.extend(key.map(|key| (key, Some(extent))));
        Ok(extent)
    }

    /// The elements that are drawn again for this one, and how many times.
    fn targets(&self, node: Node<'a, 'input>) -> Vec<(Node<'a, 'input>, usize)> {
        let (name, find) =
            (node.tag_name().name(), |url: &str| self.ids.get(url.strip_prefix('#')?).copied());
        let mut targets: Vec<(Node, usize)> = href(node)
            .filter(|_| COPYING.contains(&name))
            .and_then(find)
            .map(|copied| (copied, 1))
            .into_iter()
            .collect();
        if self.has_effects {
            let own = OWN.map(|property| (property, self.property(node, property)));
            let inherited = INHERITED.iter().filter(|_| SHAPES.contains(&name) || name == "use");
            let inherited = inherited.map(|&property| {
                (property, node.ancestors().find_map(|node| self.property(node, property)))
            });
            for (property, value) in own.into_iter().chain(inherited) {
                let target = value
                    .and_then(|value| urls(value).find_map(find))
                    .filter(|target| !target.tag_name().name().ends_with("Gradient"));
                // Viewers put no marker on a marker's own shapes.
                let target = target.filter(|&target| {
                    !target.has_tag_name("marker") || node.ancestors().all(|outer| outer != target)
                });
                targets.extend(target.map(|target| {
                    (
                        target,
                        if ["marker", "marker-mid"].contains(&property) {
                            corners(node)
                        } else {
                            1
                        },
                    )
                }));
            }
        }
        targets
    }

    /// By CSS's order of precedence.
    fn property(&self, node: Node<'a, 'input>, name: &str) -> Option<&'a str> {
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default())
            .filter(|declaration| declaration.name == name)
            .last();
        let from_sheet = || {
            self.styles.rules.iter().rev().find_map(|rule| {
                rule.declarations
                    .iter()
                    .rfind(|declaration| declaration.name == name)
                    .filter(|_| rule.selector.matches(&Styled(node)))
                    .copied()
            })
        };
        inline
            .or_else(from_sheet)
            .map(|declaration| declaration.value)
            .or_else(|| node.attribute(name))
    }
}

fn corners(node: Node) -> usize {
    let points =
        node.attribute("points").map(|points| svgtypes::PointsParser::from(points).count());
    points.unwrap_or_else(|| {
        svgtypes::PathParser::from(node.attribute("d").unwrap_or_default())
            .map_while(Result::ok)
            .count()
    })
}

struct Styled<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
