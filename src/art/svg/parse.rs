//! From an SVG's text to usvg's tree, with every check on the way.

use std::sync::atomic::{AtomicUsize, Ordering};

use usvg::Tree;
use usvg::roxmltree::{Document, Error};

use super::reader::{Findings, Reader};
use super::{audit, bounds, fonts, images, log, losses, references, restyle, xml};
use crate::art::kind::Kind;
use crate::base::limits::SVG_ELEMENTS;
use crate::base::problem::Problem;
use crate::words::{Message, say};

pub fn tree(reader: &Reader) -> Result<Tree, Problem> {
    bounds::check(reader.text)?;
    let document = xml::parse(reader.text).map_err(|error| malformed(&error, reader))?;
    let root = document.root_element();
    if !root.has_tag_name("svg") || !xml::is_svg(root) {
        return Err(Kind::Svg.damaged_because(say::svg::NO_ROOT));
    }
    for node in document.root().children() {
        if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
            reader.report(node, losses::outside_style());
        }
    }
    if !restyle::is_needed(&document) {
        return convert(&document, reader);
    }
    // Restyling follows copies, so it must not meet a loop.
    references::count(&document, &xml::ids(&document), reader)?;
    let draft = |text: &str| {
        let (findings, elements) = (&Findings::default(), &AtomicUsize::new(0));
        convert_rewritten(text, &Reader { findings, elements, ..*reader })
    };
    let rewritten = restyle::rewrite(&document, reader, &draft)?;
    drop(document);
    convert_rewritten(&rewritten, reader)
}

fn convert_rewritten(text: &str, reader: &Reader) -> Result<Tree, Problem> {
    convert(&xml::parse(text).map_err(|_| bounds::too_many_elements())?, reader)
}

fn convert(document: &Document, reader: &Reader) -> Result<Tree, Problem> {
    let ids = xml::ids(document);
    let elements = references::count(document, &ids, reader)?;
    if reader.elements.fetch_add(elements, Ordering::Relaxed) + elements > SVG_ELEMENTS {
        return Err(bounds::too_many_elements());
    }
    audit::check(document, &ids, reader);
    let image_href_resolver = images::resolver(document, reader, tree);
    let mut options = usvg::Options { image_href_resolver, ..usvg::Options::default() };
    if document.descendants().any(|node| node.has_tag_name("text")) {
        fonts::enable(&mut options, document, reader);
    }
    let tree = log::listen(document, reader, || Tree::from_xmltree(document, &options));
    tree.map_err(|error| match error {
        usvg::Error::InvalidSize => Kind::Svg.damaged_because(say::svg::NO_SIZE),
        _ => Kind::Svg.damaged(),
    })
}

fn malformed(error: &Error, reader: &Reader) -> Problem {
    let cause: Message = match error {
        Error::NodesLimitReached => return bounds::too_many_elements(),
        Error::NoRootNode => say::svg::NO_ROOT,
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => say::svg::CUT_OFF,
        Error::UnexpectedCloseTag(element, ..) => say::svg::Unclosed { element }.into(),
        Error::UnknownNamespace(name, _) | Error::UnknownEntityReference(name, _) => {
            say::svg::Undeclared { name }.into()
        }
        _ => say::svg::NOT_XML,
    };
    let (row, column) = (error.pos().row as usize, error.pos().col as usize);
    let line: usize = reader.text.split_inclusive('\n').take(row - 1).map(str::len).sum();
    // Errors with no position of their own claim the very first.
    let place = ((row, column) != (1, 1)).then(|| reader.place(line + column - 1));
    Kind::Svg.damaged_because(cause).at(place)
}
