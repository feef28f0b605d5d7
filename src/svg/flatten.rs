//! A drawing as plain shapes, which are the quickest to write and can be given other inks.

use usvg::{FillRule, Group, Node, Opacity, Paint, PaintOrder, Tree};

use crate::base::geom::Transform;
use crate::draw::{Join, Path, Role, Shape, Stroke};

/// The drawing as flat, opaque shapes, if that is all it is.
pub fn shapes(tree: &Tree) -> Option<Vec<Shape>> {
    let mut shapes = Vec::new();
    collect(tree.root(), Transform::IDENTITY, Role::Unknown, &mut shapes)?;
    Some(shapes)
}

fn collect(group: &Group, outer: Transform, role: Role, shapes: &mut Vec<Shape>) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    let transform = Transform::from(group.transform()).then(outer);
    for node in group.children() {
        match node {
            Node::Group(inner) => {
                // The convention of the built-in art: `hair` holds `hair-fill` and `hair-line`.
                let role = match inner.id().strip_prefix(group.id()) {
                    Some("-fill") => Role::Fill,
                    Some("-line") => Role::Outline,
                    _ => role,
                };
                collect(inner, transform, role, shapes)?;
            }
            Node::Text(text) => collect(text.flattened(), transform, role, shapes)?,
            Node::Path(path) if path.is_visible() => shapes.push(shape(path, transform, role)?),
            Node::Path(_) => {}
            Node::Image(_) => return None,
        }
    }
    Some(())
}

fn shape(path: &usvg::Path, transform: Transform, role: Role) -> Option<Shape> {
    let (mut shape, outline) = (Shape { role, ..Shape::default() }, Path::from(path.data()));
    if let Some(fill) = path.fill() {
        let Paint::Color(colour) = *fill.paint() else { return None };
        (fill.opacity() == Opacity::ONE).then_some(())?;
        (shape.fill, shape.even_odd) = (Some(colour.into()), fill.rule() == FillRule::EvenOdd);
    }
    if let Some(stroke) = path.stroke() {
        let pen = Stroke::of_svg(stroke, &outline, transform)?;
        let has_usual_corners =
            pen.join != Join::Mitre || stroke.miterlimit().get() == Stroke::MITRE_LIMIT;
        let is_on_top = path.paint_order() == PaintOrder::FillAndStroke;
        (has_usual_corners && is_on_top && stroke.opacity() == Opacity::ONE).then_some(())?;
        shape.stroke = Some(pen);
    }
    // A stroke hides the slivers of its own fill.
    let outline = if shape.stroke.is_some() { outline } else { outline.without_slivers() };
    Some(Shape { path: outline.transformed(transform), ..shape })
}
