//! Counts an SVG's elements with every copy, clip, mask, marker and pattern written out, and
//! finds the loops that usvg would follow for ever.

use std::collections::HashMap;

use usvg::roxmltree::{Document, Node};

use super::bounds::{too_deep, too_many_elements};
use super::context::Context;
use super::losses::missing;
use super::xml::{Ids, SHAPES, href, listed, target};
use crate::base::limits::{SVG_DEPTH, SVG_ELEMENTS};
use crate::base::problem::Problem;
use crate::words::say;

const COPYING: &str = "use pattern linearGradient radialGradient filter feImage";
const EFFECTS: &str = "pattern marker mask clipPath filter";
const OWN: [&str; 3] = ["clip-path", "mask", "filter"];
const INHERITED: [&str; 5] = ["fill", "stroke", "marker-start", "marker-end", "marker-mid"];

/// Counts an SVG's elements as if each `<use>` were expanded. Any style must be in attributes.
pub fn count<'a, 'input>(
    document: &'a Document<'input>,
    ids: &'a Ids<'a, 'input>,
    context: &Context,
) -> Result<usize, Problem> {
    let has_effects = ids.values().any(|node| listed(EFFECTS, node.tag_name().name()));
    let mut expansion = Expansion { ids, has_effects, known: HashMap::new(), context };
    Ok(expansion.measure(document.root_element(), 0)?.elements)
}

#[derive(Clone, Copy)]
struct Extent {
    elements: usize,
    levels: usize,
}

struct Expansion<'a, 'input> {
    ids: &'a Ids<'a, 'input>,
    has_effects: bool,
    /// The size of each element that can be pointed to. One that is still being measured has
    /// `None`.
    known: HashMap<u32, Option<Extent>>,
    context: &'a Context<'a>,
}

impl<'a, 'input> Expansion<'a, 'input> {
    fn measure(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<Extent, Problem> {
        let key = node.has_attribute("id").then(|| node.id().get());
        let known = key.and_then(|key| self.known.get(&key).copied());
        if depth + known.flatten().map_or(0, |extent| extent.levels) > SVG_DEPTH {
            return Err(too_deep());
        }
        if let Some(known) = known {
            let message = say::svg::InsideItself { element: node.tag_name().name() };
            let endless = || missing(message, say::svg::BREAK_LOOP).at(self.context.place_of(node));
            return known.ok_or_else(endless);
        }
        self.known.extend(key.map(|key| (key, None)));
        let mut extent = Extent { elements: 1, levels: 0 };
        let children = node.children().filter(Node::is_element).map(|child| (child, 1));
        let copied = self.copied(node).map(|original| (original, 1));
        for (inner, times) in children.chain(copied).chain(self.effects(node)) {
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

    fn copied(&self, node: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
        let link = href(node).filter(|_| listed(COPYING, node.tag_name().name()))?;
        self.ids.get(link.strip_prefix('#')?).copied()
    }

    /// The clips, masks and others that are drawn again for this element, and how many times.
    fn effects(&self, node: Node<'a, 'input>) -> Vec<(Node<'a, 'input>, usize)> {
        if !self.has_effects {
            return Vec::new();
        }
        let name = node.tag_name().name();
        let is_painted = listed(SHAPES, name) || listed("text use", name);
        let own = OWN.iter().map(|&property| (property, node.attribute(property)));
        let inherited = INHERITED.iter().filter(|_| is_painted).map(|&property| {
            (property, node.ancestors().find_map(|outer| outer.attribute(property)))
        });
        let effect = |(property, value): (&str, Option<&str>)| {
            let effect = target(value?, self.ids)?;
            // Viewers put no marker on a marker's own shapes.
            let is_own_marker =
                effect.has_tag_name("marker") && node.ancestors().any(|it| it == effect);
            let is_drawn = !is_own_marker && !effect.tag_name().name().ends_with("Gradient");
            is_drawn.then(|| (effect, if property == "marker-mid" { corners(node) } else { 1 }))
        };
        own.chain(inherited).filter_map(effect).collect()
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
