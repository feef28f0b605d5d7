//! From an SVG's text to usvg's tree, with every check on the way.

use std::sync::atomic::{AtomicUsize, Ordering};

use usvg::roxmltree::{Document, Error};
use usvg::{Resolvers, Tree};

use super::context::{Context, Findings};
use super::{audit, bounds, fonts, images, invalid, losses, references, restyle, xml};
use crate::base::limits::SVG_ELEMENTS;
use crate::base::problem::Problem;
use crate::formats::Kind;
use crate::words::{Message, say};

pub fn tree(context: &Context) -> Result<Tree, Problem> {
    bounds::check(context.text)?;
    let document = xml::parse(context.text).map_err(|error| malformed(&error, context))?;
    let root = document.root_element();
    if !root.has_tag_name("svg") || !xml::is_svg(root) {
        return Err(Kind::Svg.damaged_because(say::svg::NO_ROOT));
    }
    for node in document.root().children() {
        if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
            context.report(node, losses::outside_style());
        }
    }
    if !restyle::is_needed(&document) {
        return convert(&document, context);
    }
    // Restyling follows copies, so it must not meet a loop.
    references::count(&document, &xml::ids(&document), context)?;
    let draft = |text: &str| {
        let (findings, elements) = (&Findings::default(), &AtomicUsize::new(0));
        convert_rewritten(text, &Context { findings, elements, ..*context })
    };
    let rewritten = restyle::rewrite(&document, context, &draft)?;
    drop(document);
    convert_rewritten(&rewritten, context)
}

fn convert_rewritten(text: &str, context: &Context) -> Result<Tree, Problem> {
    convert(&xml::parse(text).map_err(|_| bounds::too_many_elements())?, context)
}

fn convert(document: &Document, context: &Context) -> Result<Tree, Problem> {
    let ids = xml::ids(document);
    let elements = references::count(document, &ids, context)?;
    if context.elements.fetch_add(elements, Ordering::Relaxed) + elements > SVG_ELEMENTS {
        return Err(bounds::too_many_elements());
    }
    audit::check(document, &ids, context);
    invalid::check(document, &ids, context);
    let fonts = fonts::Resolver { document, context };
    let resolvers =
        Resolvers { image_href: images::resolver(document, context, tree), font: &fonts };
    let options = usvg::Options { font_family: fonts::STAND_IN.into(), ..Default::default() };
    let tree = Tree::from_xmltree(document, &options, &resolvers).map_err(|error| match error {
        usvg::Error::InvalidSize => Kind::Svg.damaged_because(say::svg::NO_SIZE),
        _ => Kind::Svg.damaged(),
    })?;
    if document.descendants().any(|node| node.has_tag_name("text")) {
        fonts.report_missing_glyphs(tree.root());
    }
    Ok(tree)
}

/// The problem with a file that is not XML, without its place.
pub fn not_xml(error: &Error) -> Problem {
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
    Kind::Svg.damaged_because(cause)
}

fn malformed(error: &Error, context: &Context) -> Problem {
    let (row, column) = (error.pos().row as usize, error.pos().col as usize);
    let line: usize = context.text.split_inclusive('\n').take(row - 1).map(str::len).sum();
    // roxmltree gives row 1, column 1 to an error that has no position.
    let place = ((row, column) != (1, 1)).then(|| context.place(line + column - 1));
    not_xml(error).at(place)
}
