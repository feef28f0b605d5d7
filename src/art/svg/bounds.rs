//! The limits on an SVG, checked before anything recurses into it or expands it.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use usvg::roxmltree::{Document, Node};

use super::{Reader, href, lost, urls};
use crate::diag::Problem;
use crate::limits::{self, SVG_BYTES, SVG_DEPTH, SVG_ELEMENTS};

const SIMPLIFY: &str = "Simplify the drawing, or export it as a PNG.";

pub fn too_many_elements() -> Problem {
    limits::exceeded("This SVG has too many elements, with its copies counted", "a million", SIMPLIFY)
}

fn too_deep() -> Problem {
    limits::exceeded("This SVG nests its elements too deeply", &format!("{SVG_DEPTH} levels"), SIMPLIFY)
}

/// The XML parser itself recurses, and expands entities, so this much is read from the bare text.
pub fn check_text(text: &str) -> Result<(), Problem> {
    let (mut depth, mut elements, mut rest) = (0usize, 0, text);
    let mut entities = Entities::default();
    while let Some((_, tag)) = rest.split_once('<') {
        let skip_to = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = if tag.starts_with("!--") {
            skip_to("-->")
        } else if tag.starts_with("![CDATA[") {
            skip_to("]]>")
        } else if tag.starts_with(['!', '?']) {
            entities.declare(tag);
            tag
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
            tag
        } else {
            let end = tag_end(tag);
            elements += 1;
            depth += usize::from(!tag[..end].ends_with('/'));
            &tag[end..]
        };
        if depth > SVG_DEPTH {
            return Err(too_deep());
        }
    }
    if entities.expanded_length(text) > SVG_BYTES {
        return Err(limits::too_many_bytes("This SVG, with its entities written out,", SVG_BYTES));
    }
    if elements > SVG_ELEMENTS { Err(too_many_elements()) } else { Ok(()) }
}

/// The offset of the `>` that closes a tag, which is not one inside quotes.
fn tag_end(tag: &str) -> usize {
    let mut at = 0;
    while let Some(found) = tag[at..].find(['>', '"', '\'']) {
        at += found;
        match char::from(tag.as_bytes()[at]) {
            '>' => return at,
            quote => at = tag[at + 1..].find(quote).map_or(tag.len(), |length| at + length + 2),
        }
    }
    tag.len()
}

#[derive(Default)]
struct Entities<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Entities<'a> {
    fn declare(&mut self, tag: &'a str) {
        let parts = tag.strip_prefix("!ENTITY").and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
        self.0.extend(parts.and_then(|(name, rest)| {
            let mut value = rest.trim_start().chars();
            let quote = value.next().filter(|c| ['"', '\''].contains(c))?;
            Some((name, value.as_str().split(quote).next()?))
        }));
    }

    fn expanded_length(&self, text: &str) -> u64 {
        /// The parser follows no longer chain of entities.
        const CHAIN: usize = 10;
        let measure = |text: &str, lengths: &HashMap<&str, u64>| {
            let used = text.split('&').skip(1).filter_map(|rest| lengths.get(rest.split_once(';')?.0));
            used.fold(text.len() as u64, |sum, length| sum.saturating_add(*length))
        };
        if self.0.is_empty() {
            return 0;
        }
        let lengths = (0..CHAIN).fold(HashMap::new(), |known, _| {
            self.0.iter().rev().map(|&(name, value)| (name, measure(value, &known))).collect()
        });
        measure(text, &lengths)
    }
}

/// Counts the elements with every copy, clip, mask and pattern written out, and finds loops.
pub fn check_references(document: &Document, reader: &Reader) -> Result<(), Problem> {
    let mut ids = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(id).or_insert(node);
        }
    }
    let elements = Expansion { ids, known: HashMap::new(), reader }.measure(document.root_element(), 0)?.elements;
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
    ids: HashMap<&'a str, Node<'a, 'input>>,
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
            let message = || format!("This <{}> is drawn inside itself, without end.", node.tag_name().name());
            return known.ok_or_else(|| {
                lost(message(), "Remove the copy or link that points back to it.").at(self.reader.place_of(node))
            });
        }
        self.known.extend(key.map(|key| (key, None)));
        let mut extent = Extent { elements: 1, levels: 0 };
        for inner in node.children().filter(Node::is_element).chain(self.targets(node)) {
            let inner = self.measure(inner, depth + 1)?;
            extent = Extent { elements: extent.elements + inner.elements, levels: extent.levels.max(inner.levels + 1) };
            if extent.elements > SVG_ELEMENTS {
                return Err(too_many_elements());
            }
        }
        self.known.extend(key.map(|key| (key, Some(extent))));
        Ok(extent)
    }

    /// The elements that are drawn again for this one.
    fn targets(&self, node: Node<'a, 'input>) -> Vec<Node<'a, 'input>> {
        let find = |url: &str| self.ids.get(url.strip_prefix('#')?).copied();
        let copies = ["use", "pattern", "feImage"].contains(&node.tag_name().name());
        let copied = href(node).filter(|_| copies).and_then(find);
        let values = node.attributes().filter(|attribute| attribute.name() != "d");
        let painted_with = values.flat_map(|attribute| urls(attribute.value())).filter_map(find);
        painted_with.filter(|target| !target.tag_name().name().ends_with("Gradient")).chain(copied).collect()
    }
}
