//! Decides how a drawing can travel: as plain shapes, as PDF vector art, or only as pixels.

use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node, Paint, SpreadMethod, Tree};

use crate::base::colour::Rgb;
use crate::base::geom::{Point, Transform, point};
use crate::draw::{Cap, Join, Path, Role, Segment, Shape, Stroke};

/// The drawing as flat, opaque shapes, if that is all it is.
pub fn shapes(tree: &Tree) -> Option<Vec<Shape>> {
    let mut shapes = Vec::new();
    collect(tree.root(), Transform::IDENTITY, Role::Unknown, &mut shapes)?;
    Some(shapes)
}

/// svg2pdf loses patterns and repeating gradients, and PDF has no filters.
pub fn survives_in_pdf(tree: &Tree) -> bool {
    /// PDF viewers promise only 28 levels of saved state, and the page takes some.
    const DEEPEST: usize = 16;
    fn survives(group: &Group, depth: usize) -> bool {
        let is_plain = |paint: &Paint| match paint {
            Paint::Color(_) => true,
            Paint::LinearGradient(gradient) => gradient.spread_method() == SpreadMethod::Pad,
            Paint::RadialGradient(gradient) => gradient.spread_method() == SpreadMethod::Pad,
            Paint::Pattern(_) => false,
        };
        let node_survives = |node: &Node| {
            let mut all = match node {
                Node::Group(group) => survives(group, depth + 1),
                Node::Path(path) => {
                    path.fill().is_none_or(|f| is_plain(f.paint()))
                        && path.stroke().is_none_or(|s| is_plain(s.paint()))
                }
                Node::Image(_) => false,
                Node::Text(_) => true,
            };
            node.subroots(|root| all = all && survives(root, depth + 2));
            all
        };
        depth <= DEEPEST && group.filters().is_empty() && group.children().iter().all(node_survives)
    }
    survives(tree.root(), 0)
}

fn collect(group: &Group, outer: Transform, role: Role, shapes: &mut Vec<Shape>) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    let t = group.transform();
    let transform = Transform([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from)).then(outer);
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
    let flat = |paint: &Paint, opacity: usvg::Opacity| match paint {
        Paint::Color(colour) if opacity == usvg::Opacity::ONE => {
            Some(Rgb([colour.red, colour.green, colour.blue]))
        }
        _ => None,
    };
    let mut shape = Shape { path: outline(path).transformed(transform), role, ..Shape::default() };
    if let Some(fill) = path.fill() {
        shape.fill = Some(flat(fill.paint(), fill.opacity())?);
        shape.even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    }
    if let Some(stroke) = path.stroke() {
        let cap = match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        };
        let join = match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Mitre,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        };
        let has_usual_corners =
            join != Join::Mitre || stroke.miterlimit().get() == Stroke::MITRE_LIMIT;
        if !has_usual_corners
            || stroke.dasharray().is_some()
            || path.paint_order() != usvg::PaintOrder::FillAndStroke
        {
            return None;
        }
        let width = f64::from(stroke.width().get()) * transform.uniform_scale()?;
        shape.stroke = Some(Stroke {
            colour: flat(stroke.paint(), stroke.opacity())?,
            width,
            cap,
            join,
            dash: None,
        });
    }
    Some(shape)
}

fn outline(path: &usvg::Path) -> Path {
    let at = |p: usvg::tiny_skia_path::Point| -> Point { point(p.x.into(), p.y.into()) };
    path.data().segments().fold(Path(Vec::with_capacity(path.data().len())), |mut path, segment| {
        match segment {
            PathSegment::MoveTo(to) => {
                path.0.push(Segment::Move(at(to)));
                path
            }
            PathSegment::LineTo(to) => path.line_to(at(to)),
            PathSegment::QuadTo(control, to) => path.quadratic(at(control), at(to)),
            PathSegment::CubicTo(first, second, to) => path.curve(at(first), at(second), at(to)),
            PathSegment::Close => path.closed(),
        }
    })
}
