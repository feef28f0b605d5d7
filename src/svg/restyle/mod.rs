//! Rewrites an SVG in the plain terms that usvg knows, so that it is drawn as a browser draws it.
//! What has no such terms stays in as an attribute, for the audit to report.

mod cascade;
mod element;
mod measure;
mod strokes;
mod transforms;
mod values;

use usvg::roxmltree::{Document, Node};

use super::context::Context;
use super::css::syntax::pixels;
use super::xml::view_box;
use crate::base::geom::{Size, size};
use crate::base::problem::Problem;

/// Whether the document uses anything that usvg would misread as it stands.
pub fn is_needed(document: &Document) -> bool {
    const REWRITTEN: [&str; 4] = ["style", "requiredFeatures", "vector-effect", "filter"];
    let needs_it = |node: Node| {
        node.has_tag_name("style")
            || node.attributes().any(|attribute| {
                REWRITTEN.contains(&attribute.name())
                    || !values::is_plain(attribute.name(), attribute.value())
            })
    };
    is_padded(document.root_element()) || document.descendants().any(needs_it)
}

/// Rewrites an SVG with its CSS resolved into attributes. `draw` parses a draft, for the rewrites
/// that need to measure it.
pub fn rewrite(
    document: &Document,
    context: &Context,
    draw: measure::Draw,
) -> Result<String, Problem> {
    let (stated, view) = (stated_size(document.root_element()), view_box(document.root_element()));
    let view_size = view.map(|view| view.size());
    let viewport = stated.or(view_size).unwrap_or(DEFAULT_VIEWPORT);
    let mut root = cascade::apply(document, viewport, context)?;
    transforms::resolve(&mut root, view_size.unwrap_or(viewport), draw)?;
    // With no size of its own, a drawing is enlarged to fill its viewport.
    let zoom = stated.map_or((DEFAULT_VIEWPORT.w / viewport.long_side()).max(1.0), |_| 1.0);
    strokes::resolve(&mut root, zoom, draw)?;
    if view.is_some() {
        root.take("width");
        root.take("height");
    }
    root.written()
}

/// The viewport that a browser gives to a picture that states no size.
const DEFAULT_VIEWPORT: Size = size(300.0, 150.0);

fn stated_size(root: Node) -> Option<Size> {
    Some(size(pixels(root.attribute("width")?)?, pixels(root.attribute("height")?)?))
}

/// Whether the root's own size would pad or stretch its `viewBox`, by which it is fitted.
fn is_padded(root: Node) -> bool {
    let is_sized = root.has_attribute("width") || root.has_attribute("height");
    let agrees = |view: Size| stated_size(root).is_some_and(|own| own.aspect() == view.aspect());
    view_box(root).is_some_and(|view| is_sized && !agrees(view.size()))
}
